#include "client/model/download.h"

#include <string.h>

#include "core/util/text.h"

enum { RECORD_BYTES_MAX = RECORD_MIB_MAX << 20 };

void download_follow(struct download *download, uint32_t race)
{
    /* A number that goes down is that of a server which has begun afresh. */
    if (!download->next_race || race < download->next_race)
        download->next_race = race;
}

void download_want(struct download *download, uint32_t race, const char *name)
{
    bool fetched = download->next_race > race && strcmp(name, download->name) == 0;

    if (download->state != DOWNLOAD_IDLE || !*name || fetched)
        return;
    download->race = MIN(MAX(download->next_race, race - MIN(race, EARLIER_RECORDS)), race);
    download->next_race = download->race + 1;
    /* An earlier record's name comes with its first part. */
    text_copy(download->name, sizeof download->name, download->race == race ? name : "");
    download->state = DOWNLOAD_DUE;
}

void download_fail(struct download *download, const char *fault)
{
    download_fini(download);
    text_copy(download->fault, sizeof download->fault, fault);
    /* An earlier race may well have no record, which is nothing to tell of. */
    download->state = *download->name ? DOWNLOAD_FAILED : DOWNLOAD_IDLE;
}

static void on_part(struct download *download, const struct message *message)
{
    const char *name = message_text(message, "name");
    uint32_t from = message_number(message, "from"), count = message_number(message, "count");

    download->size = message_number(message, "size");
    if (!*download->name)
        text_copy(download->name, sizeof download->name, name);
    if (message_get(message, "error"))
        download_fail(download, message_text(message, "error"));
    else if (strcmp(name, download->name) != 0 || download->size > RECORD_BYTES_MAX ||
             from != download->text.len || !count)
        download_fail(download, "the server sent the wrong part of it");
    else
        download->lines_awaited = count;
}

static void on_line(struct download *download, const struct message *message)
{
    const char *line = message_text(message, "text");

    if (download->text.len + strlen(line) >= download->size)
        download_fail(download, "the server sent more than there is");
    else if (!buffer_append(&download->text, line, strlen(line)) ||
             !buffer_append(&download->text, "\n", 1))
        download_fail(download, "there is no memory for it");
    else if (--download->lines_awaited == 0)
        download->state = download->text.len == download->size ? DOWNLOAD_WHOLE : DOWNLOAD_DUE;
}

void download_hear(struct download *download, const struct message *message)
{
    if (download->state == DOWNLOAD_ASKED && message_is(message, "PART"))
        on_part(download, message);
    else if (download->lines_awaited && message_is(message, "LINE"))
        on_line(download, message);
}

/* The text ends with a whole line, so the next part can begin where it stops. */
void download_lose_link(struct download *download)
{
    download->lines_awaited = 0;
    if (download->state == DOWNLOAD_ASKED)
        download->state = DOWNLOAD_DUE;
}

void download_fini(struct download *download)
{
    buffer_fini(&download->text);
    download->lines_awaited = 0;
    download->state = DOWNLOAD_IDLE;
}
