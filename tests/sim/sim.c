#include "tests/sim/sim.h"

#include <sodium.h>

#include "server/commands/record.h"
#include "server/flow/goodbye.h"
#include "server/flow/restore.h"
#include "server/flow/shutdown.h"
#include "tests/unit/support/memory.h"
#include "tests/unit/support/scribe.h"

enum { START_MS = 1000000 };

/* Apart from its peer, so that the sanitizer sees any use after goodbye_finish. */
struct near_end {
    struct session session;
    struct peer *peer;
};

struct sim sim;

static struct peer *peer_of(struct session *session)
{
    return OWNER(session, struct near_end, session)->peer;
}

/* The world's own memory never runs out, whatever a test has in store for the server's. */
static void keep(struct buffer *buffer, struct span bytes)
{
    size_t failure = memory_fail_at(0);
    append(buffer, bytes);
    memory_fail_at(failure);
}

static void write_to(struct session *session, const char *bytes, size_t len)
{
    struct peer *peer = peer_of(session);

    if (sim.dead)
        return;
    peer->writes++;
    sim.bytes_written += len;
    if (sim.on_write)
        sim.on_write(peer, (struct span){ bytes, len });
    keep(peer->stalled ? &peer->stuck : &peer->received, (struct span){ bytes, len });
    session_set_backlog(session, peer->stuck.len);
}

static void set_reading(struct session *session, bool on)
{
    peer_of(session)->read_from = on;
}

static void shut(struct session *session)
{
    peer_of(session)->shut = true;
}

static void close_now(struct session *session)
{
    peer_of(session)->closed = true;
}

static void draw_random(void *bytes, size_t len)
{
    dice_fill(&sim.dice, bytes, len);
    if (sim.on_random)
        sim.on_random((struct span){ bytes, len });
}

static void log_line(const char *line)
{
    keep(&sim.log, span_of(line));
    keep(&sim.log, BYTES("\n"));
}

static void write_record(struct record_writer *record, const char *line, size_t len)
{
    if (!sim.dead)
        keep(&OWNER(record, struct sim_record, journal.record)->text, (struct span){ line, len });
}

static struct journal *open_journal(struct journals *journals, const char *room, uint32_t race,
                                    const char *suffix)
{
    struct sim_record *record = malloc(sizeof *record);

    (void)journals;
    if (!record)
        return NULL;
    *record = (struct sim_record){ .journal = { .record.write = write_record, .date = "today" },
                                   .open = true,
                                   .next = sim.records };
    snprintf(record->journal.name, sizeof record->journal.name, "%s-%u%s", room, race, suffix);
    sim.records = record;
    return &record->journal;
}

static const char *journal_fault(struct journal *journal)
{
    (void)journal;
    return sim.disk_fault;
}

static void close_journal(struct journal *journal, enum journal_end end)
{
    struct sim_record *record = OWNER(journal, struct sim_record, journal), **link = &sim.records;

    if (journal->counted_in)
        --*journal->counted_in;
    journal->counted_in = NULL;
    record->open = false;
    record->finished = end == JOURNAL_FINISHED;
    if (end != JOURNAL_UNWANTED)
        return;
    while (*link != record)
        link = &(*link)->next;
    *link = record->next;
    buffer_fini(&record->text);
    free(record);
}

static void read_later(struct journals *journals, struct part *part)
{
    (void)journals;
    list_append(&sim.parts, &part->place);
}

static void read_now(struct part *part)
{
    const struct sim_record *record = sim.records;

    while (record && strcmp(record->journal.name, part->name) != 0)
        record = record->next;
    if (record && record->finished) {
        part->size = record->text.len;
        part->bytes = contents(&record->text);
        span_skip(&part->bytes, MIN(part->from, part->size));
        part->bytes.len = MIN(part->bytes.len, PART_BYTES);
    } else {
        part->fault = "no such file or directory";
    }
    list_remove(&part->place);
    record_send_part(part);
}

static void put_evening(struct store *store, const char *room, struct span text)
{
    struct sim_evening *evening = sim.evenings;
    size_t failure = memory_fail_at(0);

    (void)store;
    while (evening && strcmp(evening->room, room) != 0)
        evening = evening->next;
    if (!evening) {
        evening = calloc(1, sizeof *evening);
        if (!evening)
            abort();
        text_copy(evening->room, sizeof evening->room, room);
        evening->next = sim.evenings;
        sim.evenings = evening;
    }
    if (!sim.dead) {
        evening->text.len = 0;
        append(&evening->text, text);
    }
    memory_fail_at(failure);
}

void sim_start(const struct config *config, uint64_t seed)
{
    static struct draws draws;
    static struct journals journals = { open_journal, journal_fault, close_journal, read_later };
    static struct store store = { put_evening };

    if (sodium_init() < 0)
        abort();
    sim = (struct sim){
        .io = { write_to, set_reading, shut, close_now, draw_random, log_line, &journals, &store,
                .draws = &draws },
        .dice = { seed },
        .read_bytes = READ_BYTES,
    };
    append(&sim.log, BYTES(""));
    list_init(&sim.parts);
    hub_init(&sim.hub, config, &sim.io, START_MS);
}

struct peer *sim_connect(const char *address)
{
    size_t failure = memory_fail_at(0);
    struct peer *peer = malloc(sizeof *peer);
    struct near_end *end = malloc(sizeof *end);

    if (!peer || !end)
        abort();
    memory_fail_at(failure);
    *peer = (struct peer){ .session = &end->session, .next = sim.peers };
    end->peer = sim.peers = peer;
    input_open(peer->session, &sim.hub, address, false);
    input_greet(peer->session);
    input_make_room(&sim.hub);
    return peer;
}

void peer_write(struct peer *peer, struct span bytes)
{
    if (!peer->ended)
        keep(&peer->unread, bytes);
}

void peer_send(struct peer *peer, const char *payload)
{
    char length[DIGITS_MAX + 2];

    if (!peer->typed)
        peer_write(peer, span_of(text_format(length, sizeof length, "%zu ", strlen(payload))));
    peer_write(peer, span_of(payload));
    peer_write(peer, BYTES("\n"));
}

void peer_stall(struct peer *peer, bool stalled)
{
    peer->stalled = stalled;
    if (stalled || peer->closed)
        return;
    keep(&peer->received, contents(&peer->stuck));
    buffer_fini(&peer->stuck);
    session_set_backlog(peer->session, 0);
}

void peer_drop(struct peer *peer)
{
    if (peer->session)
        session_abort(peer->session, NULL);
}

/* Does what libuv would in one turn of its loop; false if that is nothing. */
static bool serve(struct peer *peer)
{
    struct session *session = peer->session;
    size_t len = MIN(peer->unread.len, sim.read_bytes);

    if (!session)
        return false;
    if (peer->closed) {
        goodbye_finish(session);
        free(OWNER(session, struct near_end, session));
        peer->session = NULL;
    } else if (peer->read_from && len) {
        input_bytes(session, peer->unread.bytes, len);
        buffer_consume(&peer->unread, len);
    } else if (peer->read_from && peer->ended && !session->input_ended) {
        input_end(session);
    } else if (peer->shut && session->input_ended && !peer->stuck.len) {
        session_abort(session, NULL);
    } else {
        return false;
    }
    return true;
}

void sim_settle(void)
{
    for (bool busy = true; busy;) {
        busy = false;
        for (struct peer *peer = sim.peers; peer; peer = peer->next)
            busy |= serve(peer);
        for (struct list *first; !sim.disk_stalled && (first = list_first(&sim.parts));) {
            read_now(OWNER(first, struct part, place));
            busy = true;
        }
        while (alarms_next_ms(&sim.hub.alarms) <= hub_now(&sim.hub)) {
            alarms_ring(&sim.hub.alarms);
            busy = true;
        }
    }
}

void sim_advance_ms(uint64_t ms)
{
    struct alarms *alarms = &sim.hub.alarms;
    uint64_t until_ms = alarms->now_ms + ms;

    for (sim_settle(); alarms->now_ms < until_ms; sim_settle())
        alarms->now_ms = MIN(alarms_next_ms(alarms), until_ms);
}

static void shut_down(void)
{
    sim.disk_stalled = false;
    shutdown_hub(&sim.hub);
    for (struct peer *peer = sim.peers; peer; peer = peer->next)
        peer_drop(peer);
    sim_settle();
}

/* A finished record or an amendment. A record's number puts it after its race's amendments. */
struct finished {
    struct filed_amendment filed;
    const struct sim_record *record;
};

static int earliest_first(const void *first, const void *second)
{
    return amendment_compare(first, second);
}

static void catch_up(void)
{
    struct buffer all = { 0 };
    struct record_reader reader;
    const struct finished *next;

    for (const struct sim_record *record = sim.records; record; record = record->next) {
        struct finished finished = { .record = record };
        struct span text = contents(&record->text);
        struct message line;

        if (!record->finished || !record_take_line(&text, &(uint64_t){ 0 }, &line))
            continue;
        if (!amendment_read(&line, &finished.filed)) {
            record_read_header(&line, &finished.filed.header);
            finished.filed.number = UINT32_MAX;
        }
        if (restore_lacks_race(&sim.hub, &finished.filed.header))
            keep(&all, (struct span){ (const char *)&finished, sizeof finished });
    }
    buffer_sort(&all, sizeof *next, earliest_first);
    for (size_t i = 0; (next = buffer_item(&all, i, sizeof *next)); i++) {
        if (next->filed.number != UINT32_MAX) {
            restore_amendment(&sim.hub, &next->filed);
            continue;
        }
        if (read_record_text(&reader, contents(&next->record->text)) == RECORD_WHOLE)
            restore_finished_race(&sim.hub, &reader, next->record->journal.name);
        record_reader_fini(&reader);
    }
    buffer_fini(&all);
}

void sim_restart(bool killed, uint64_t downtime_ms)
{
    struct config config = sim.hub.config;
    struct record_reader reader;

    sim.dead = killed;
    shut_down();
    sim.dead = false;
    hub_init(&sim.hub, &config, &sim.io, hub_now(&sim.hub) + downtime_ms);
    for (struct sim_evening *evening = sim.evenings; evening; evening = evening->next)
        if (evening->text.len && restore_evening(&sim.hub, contents(&evening->text)))
            abort();
    catch_up();
    for (struct sim_record *record = sim.records; record; record = record->next) {
        if (record->finished)
            continue;
        read_record_text(&reader, contents(&record->text));
        record->open = true;
        if (!restore_race(&sim.hub, &reader, &record->journal)) {
            record_complete(&reader, &record->journal.record);
            close_journal(&record->journal, JOURNAL_FINISHED);
            if (reader.moves)
                restore_finished_race(&sim.hub, &reader, record->journal.name);
        }
        record_reader_fini(&reader);
    }
}

void sim_stop(void)
{
    memory_fail_at(0);
    shut_down();
    for (struct peer *peer; (peer = sim.peers); free(peer)) {
        sim.peers = peer->next;
        buffer_fini(&peer->unread);
        buffer_fini(&peer->received);
        buffer_fini(&peer->stuck);
    }
    for (struct sim_record *record; (record = sim.records); free(record)) {
        sim.records = record->next;
        buffer_fini(&record->text);
    }
    for (struct sim_evening *evening; (evening = sim.evenings); free(evening)) {
        sim.evenings = evening->next;
        buffer_fini(&evening->text);
    }
    buffer_fini(&sim.log);
}
