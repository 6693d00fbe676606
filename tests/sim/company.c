#include "tests/sim/company.h"

#include "tests/sim/caller.h"
#include "tests/sim/lookalike.h"
#include "tests/sim/warrant.h"
#include "tests/sim/witness.h"

struct company company;
struct sights seen;

struct known_seat *company_seat(uint32_t id)
{
    REQUIRE(id < IDS_MAX, "too many seats to follow");
    return &company.seats[id];
}

static bool is_seated(const struct member *member)
{
    return member->id && caller_is_connected(member->peer);
}

struct member *company_member_in(uint32_t id)
{
    for (size_t i = 0; i < company.member_count; i++)
        if (company.members[i].id == id && is_seated(&company.members[i]))
            return &company.members[i];
    return NULL;
}

bool company_take_seat(struct member *member, const struct message *answer)
{
    if (!message_is(answer, "WELCOME"))
        return false;
    member->id = message_number(answer, "id");
    text_copy(member->token, sizeof member->token, message_text(answer, "token"));
    text_copy(company_seat(member->id)->name, MINUTES_NAME_SIZE, message_text(answer, "name"));
    return true;
}

void company_connect(struct member *member)
{
    member->peer = sim_connect("192.0.2.1");
    member->id = 0;
    caller_ask(member->peer, "FEED off rows=%d cells=0",
               member == &company.observer ? ROWS_MAX : 1);
}

bool company_resume(struct member *member)
{
    company_connect(member);
    return *member->token &&
           company_take_seat(member, caller_ask(member->peer, "RESUME %s", member->token));
}

static void seat_observer(void)
{
    struct member *observer = &company.observer;

    if (company_resume(observer))
        return;
    REQUIRE(company_take_seat(observer, caller_ask(observer->peer, "WATCH main display=1")),
            "the observer gets no seat");
    company.observer_gives_way = true;
}

static void review_chair(void)
{
    struct candidate present[MEMBERS_MAX + 1] = {
        { company.observer.id, "", .gives_way = company.observer_gives_way },
    };
    size_t count = 1;

    for (size_t i = 0; i < company.member_count; i++) {
        const struct member *member = &company.members[i];

        if (is_seated(member))
            present[count++] =
                (struct candidate){ member->id, company_seat(member->id)->name, member->bot };
    }
    chair_review(&company.chair, present, count);
}

static void check_host(const struct message *room)
{
    struct chair *chair = &company.chair;
    uint32_t host = message_number(room, "host");
    bool stands_in = message_get(room, "standin_for") != NULL;

    /* Then the server has to be believed, until it has a host again. */
    if (company.chair_in_doubt) {
        *chair = (struct chair){ stands_in ? 0 : host, .due_ms = stands_in, .acting = host };
        company.chair_in_doubt = stands_in;
        if (stands_in)
            return;
    }
    review_chair();
    REQUIRE(host == chair->acting && stands_in == (chair->due_ms != 0), "seat %u should %s",
            chair->acting, chair->due_ms ? "stand in" : "be host");
    REQUIRE(!stands_in || message_number(room, "standin_for") == chair->holder,
            "it should stand in for seat %u", chair->holder);
}

/* A record marks neither a host who is waited for by name, nor a projector that only fills in. */
static bool can_be_recorded(const struct chair *chair)
{
    return chair->holder && !(chair->holder == company.observer.id && company.observer_gives_way);
}

void company_look_at_room(void)
{
    bool restarted = !caller_is_connected(company.observer.peer);
    uint32_t old_id = company.observer.id;

    if (restarted)
        seat_observer();

    const struct message *answer = caller_ask(company.observer.peer, "ROOM");
    company.room.lobby = has_field(answer, "phase", "lobby");
    company.room.racing = has_field(answer, "phase", "racing");
    company.room.paused = message_number(answer, "paused");
    company.room.closed = company.room.racing && message_number(answer, "lives");
    company.room.best_of = message_number(answer, "best_of");
    company.room.race = message_number(answer, "race");
    if (restarted && old_id) {
        if (company.room.racing)
            company.chair_in_doubt = !can_be_recorded(&company.chair);
        chair_restart(&company.chair, company.room.racing);
    }
    check_host(answer);
}

const struct sighting *company_row_named(const struct sightings *sightings, const char *name)
{
    for (const struct sighting *row = sightings->rows; row < sightings->rows + sightings->count;
         row++)
        if (row->is_seat && lookalike(company_seat(row->id)->name, name))
            return row;
    return NULL;
}

static struct sighting sighting_of(const struct message *message)
{
    struct sighting row = {
        .id = message_number(message, "id"),
        .left = has_field(message, "state", "left"),
        .away = message_number(message, "away"),
        .won = has_field(message, "state", "won"),
        .waits = message_number(message, "next"),
    };
    const struct known_seat *seat = company_seat(row.id);

    /* A row that says `won` may be a seat or what is left of one. */
    row.is_seat = !row.left && (row.away || company_member_in(row.id));
    text_copy(row.claims, sizeof row.claims, message_text(message, "claims"));
    REQUIRE(message_number(message, "removed") || has_field(message, "name", seat->name),
            "seat %u was welcomed as %s", row.id, seat->name);
    REQUIRE(row.waits == (company.room.racing && seat->waits_out == company.room.race),
            "seat %u should %s", row.id, row.waits ? "not have to wait" : "wait for the next race");
    return row;
}

void company_look_at_rows(struct sightings *sightings)
{
    struct peer *peer = company.observer.peer;

    sightings->count = message_number(caller_ask(peer, "SCORES"), "rows");
    for (size_t i = 0; i < sightings->count; i++)
        sightings->rows[i] = sighting_of(caller_read(peer));
    for (const struct sighting *row = sightings->rows; row < sightings->rows + sightings->count;
         row++) {
        const struct sighting *owner = company_row_named(sightings, row->claims);
        const char *name = company_seat(row->id)->name;

        REQUIRE(!row->is_seat || company_row_named(sightings, name) == row,
                "two seats are called %s", name);
        REQUIRE(!owner || owner->away, "seat %u claims %s, who is here", row->id, row->claims);
    }
}

const struct message *company_ask(struct member *member, const char *format, ...)
{
    bool acts = member->id == company.chair.acting;
    struct occasion occasion = {
        .host = acts && !company.chair.due_ms,
        .stand_in = acts && company.chair.due_ms,
        .player = member != &company.observer,
        .lobby = company.room.lobby,
        .racing = company.room.racing,
        .paused = company.room.paused,
    };
    char command[160];

    FORMAT_INTO(command, format);

    bool offered;
    const struct message *answer = warrant_ask(member->peer, occasion, command, &offered);
    if (occasion.host && !occasion.player && offered)
        company.observer_gives_way = false;
    return answer;
}

static struct member *acting_host(void)
{
    struct member *member = company_member_in(company.chair.acting);

    return member ? member : &company.observer;
}

struct member *company_host(void)
{
    return company.chair.due_ms ? NULL : acting_host();
}

bool company_order(const char *format, ...)
{
    struct member *member = &company.members[dice_roll(&company.dice, company.member_count)];
    char command[160];

    if (!is_seated(member) || !dice_one_in(&company.dice, 8))
        member = acting_host();
    FORMAT_INTO(command, format);

    bool agreed = message_is(company_ask(member, "%s", command), "OK");
    seen.refused_orders += !agreed && member != acting_host();
    seen.stand_in_orders += agreed && member == acting_host() && !company_host();
    return agreed;
}
