#include "server/commands/record.h"

#include <stdlib.h>
#include <string.h>

#include "server/flow/rooms.h"
#include "server/tell/tell.h"

enum { PART_COST = 15 }; /* so that the largest record fits in the commands that may come at once */

bool command_record(struct request *request)
{
    const struct result *result = request->room->evening.result;
    struct journals *journals = request->hub->io->journals;
    struct session *session = request->session;
    const char *race_text = message_get(&request->message, "race");
    uint64_t from = 0, race = result ? result->race : 0;

    if (request->argument && !text_to_number(request->argument, UINT32_MAX, &from))
        return refuse(request, "bad-value", "from", "from is 0, or the next= of the last PART");
    if (race_text && !text_to_number(race_text, UINT32_MAX, &race))
        return refuse(request, "bad-value", "race", "race is a number, as END gives it");
    if (!journals)
        return refuse(request, "not-allowed", NULL, "this server keeps no records");
    if (!result)
        return refuse(request, "not-allowed", NULL, "no race has ended here yet");

    const char *name = result_record_of(result, (uint32_t)race);
    if (!*name)
        return refuse(request, "not-allowed", NULL,
                      "that race has no record, or is not among the last %d", EARLIER_RECORDS + 1);
    if (session->part)
        return refuse(request, "wrong-phase", NULL, "a part is still on its way; wait for PART");

    session->part = calloc(1, sizeof *session->part);
    if (!session->part)
        return refuse(request, "full", NULL, "the server is out of memory; try again later");
    session->part->session = session;
    session->part->from = from;
    text_copy(session->part->name, sizeof session->part->name, name);
    journals->read(journals, session->part);
    request->cost += PART_COST;
    return answer_ok(request);
}

bool command_amendments(struct request *request)
{
    request->session->wants_amendments = true;
    return answer_ok(request);
}

/* Takes a line from `bytes`, without its line end. False if no whole line is left. */
static bool next_line(struct span *bytes, struct span *line)
{
    const char *end = bytes->len ? memchr(bytes->bytes, '\n', bytes->len) : NULL;

    if (!end)
        return false;
    *line = (struct span){ bytes->bytes, (size_t)(end - bytes->bytes) };
    span_skip(bytes, line->len + 1);
    return true;
}

static void send_failure(struct session *session, const char *why)
{
    struct payload message;
    char text[LOG_LINE_MAX];

    payload_start(&message, "PART");
    payload_text(&message, "error",
                 text_format(text, sizeof text, "the server cannot send the record: %s", why));
    tell(session, &message);
}

static void send_lines(struct session *session, const struct part *part)
{
    struct span rest = part->bytes, line;
    struct payload message;
    char text[PAYLOAD_MAX];
    size_t count = 0;

    while (next_line(&rest, &line))
        count++;
    if (!count && part->from != part->size) {
        send_failure(session, "no line begins at that byte");
        return;
    }
    payload_start(&message, "PART");
    payload_text(&message, "name", part->name);
    payload_number(&message, "size", part->size);
    payload_number(&message, "from", part->from);
    payload_number(&message, "next", part->from + part->bytes.len - rest.len);
    payload_number(&message, "count", count);
    tell(session, &message);

    for (rest = part->bytes; next_line(&rest, &line);) {
        payload_start(&message, "LINE");
        payload_text(&message, "text",
                     text_format(text, sizeof text, "%.*s", (int)line.len, line.bytes));
        tell(session, &message);
    }
}

void record_send_part(struct part *part)
{
    struct session *session = part->session;
    char why[80];

    if (session)
        session->part = NULL;
    if (!part->fault && part->size > (uint64_t)RECORD_MIB_MAX << 20)
        part->fault =
            text_format(why, sizeof why, "it is over %d MiB; ask the host for it", RECORD_MIB_MAX);
    if (session && session->seat && session->state == SESSION_OPEN) {
        if (part->fault)
            send_failure(session, part->fault);
        else
            send_lines(session, part);
        tell_done(session);
    }
    free(part);
}

void record_lost(struct hub *hub, const struct journal *journal, const char *why)
{
    bool known = room_find(hub, journal->room) || room_find_empty(hub, journal->room);
    /* An empty room has to be opened to be changed. Its update puts it away again. */
    struct room *room = known && journal->announced ? rooms_open(hub, journal->room) : NULL;

    if (!room)
        return;

    struct result *result = room->evening.result;
    if (result && strcmp(result->record, journal->name) == 0) {
        result->record[0] = '\0';
        text_copy(result->record_error, sizeof result->record_error, why);
        room_announce(room);
    }
    if (host_acting(room))
        tell_notice(host_acting(room)->session, "The race's record could not be written: %s", why);
}
