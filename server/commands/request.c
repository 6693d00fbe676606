#include "server/commands/request.h"

#include "server/tell/tell.h"

bool answer(struct request *request, struct payload *payload)
{
    if (request->tag)
        payload_text(payload, "tag", request->tag);
    tell(request->session, payload);
    return true;
}

bool answer_ok(struct request *request)
{
    struct payload ok;
    payload_start(&ok, "OK");
    return answer(request, &ok);
}

void refusal_start(struct payload *error, struct request *request, const char *code,
                   const char *key, const char *text)
{
    char short_key[QUOTE_MAX + 1];

    health_count(&request->hub->sessions.health.refusals, code);
    payload_start(error, "ERR");
    payload_word(error, "code", code);
    payload_text(error, "text", text);
    if (key)
        payload_text(error, "key", text_copy(short_key, sizeof short_key, key));
}

bool refuse(struct request *request, const char *code, const char *key, const char *format, ...)
{
    struct payload error;
    char text[320];

    FORMAT_INTO(text, format);
    /* Reasons are written in lower case so that they can stand inside a sentence too. */
    if (text[0] >= 'a' && text[0] <= 'z')
        text[0] = (char)(text[0] - 'a' + 'A');
    refusal_start(&error, request, code, key, text_copy(text, sizeof text, text));
    answer(request, &error);
    return false;
}

uint32_t request_cost_of_seats(const struct request *request)
{
    enum { COST_MAX = 1000 };

    /* The sender's own seat is in the price of the command. */
    return (uint32_t)MIN(tree_count(&request->room->seats), COST_MAX) - 1;
}

struct seat *request_find_seat(const struct request *request, const char *text)
{
    uint64_t id;
    struct seat *seat = text && text_to_number(text, UINT32_MAX, &id)
                            ? seat_with_id(request->room, (uint32_t)id)
                            : NULL;

    return seat && !seat->racer.removed ? seat : NULL;
}

bool refuse_seat_id(struct request *request, const char *key)
{
    const char *verb = request->message.verb;

    return refuse(request, "bad-value", key,
                  "%s needs the id of a seat, which SCORES shows; HELP %s has the form", verb,
                  verb);
}

struct seat *request_named_seat(struct request *request, const char *key, const char *text)
{
    struct seat *seat = request_find_seat(request, text);

    if (!seat)
        refuse_seat_id(request, key);
    return seat;
}
