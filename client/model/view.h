/* All that a seat knows, built from the server's messages and nothing else. The screen is drawn
 * from it and the bot plays from it. Its text is safe to show, whatever the server sent. */
#ifndef CLIENT_MODEL_VIEW_H
#define CLIENT_MODEL_VIEW_H

#include "client/model/audit.h"
#include "core/util/text.h"
#include "proto/message.h"
#include "proto/name.h"
#include "proto/words.h"

enum { TABLE_ROWS = 101, QR_SIDE_MAX = 64, TOKEN_SIZE = 128, NOTICE_SIZE = 256 };

/* A command's tag says what its OK means. */
#define TAG_READY "ready"
#define TAG_UNREADY "unready"
#define TAG_RESIGN "resign"
#define TAG_QUIET "q" /* a refusal is expected now and then, and is not shown */
#define TAG_OTHER "c"

struct row {
    uint32_t rank, id, score, best, tile, moves, life, wins;
    enum racer_state state;
    bool ready, away, bot;
    struct board board; /* of size 0 if it is not shown */
    char name[NAME_BYTES_MAX + 1];
};

struct table {
    uint32_t players, ready, watchers;
    size_t count;
    struct row rows[TABLE_ROWS];
};

struct winner {
    uint32_t id; /* 0 for nobody */
    struct figures life;
    char name[NAME_BYTES_MAX + 1];
};

struct race_result {
    bool known; /* from END until the next race begins; the rest lasts until the next END */
    enum end_reason reason;
    uint64_t ms;
    uint32_t target;
    struct winner winner;
    struct finding finding;
    char record[128];
    struct table table;
};

struct invitation {
    char url[160];
    char fetch[160];            /* the line that fetches a client and joins; or empty */
    int side;                   /* of the QR code; 0 if there is none */
    uint64_t dark[QR_SIDE_MAX]; /* a bit for each module of a row, the leftmost lowest */
};

/* Starts zeroed. */
struct view {
    char title[TITLE_BYTES_MAX + 1];
    char room[ROOM_NAME_MAX + 1];
    char name[NAME_BYTES_MAX + 1];
    char token[TOKEN_SIZE];
    uint32_t id;
    bool locked, is_player, ready;

    bool described; /* ROOM has come */
    enum phase phase;
    uint32_t race, host;
    struct rules rules;
    struct commit commit;
    bool fixed_seed;
    uint64_t go_ms; /* when the race clock shows 0, on the caller's clock */

    enum racer_state state;
    struct game game;
    struct turn turn; /* the last one that moved anything */

    struct table table, incoming;
    uint32_t rows_awaited;
    bool final_awaited;
    uint32_t leader;
    uint64_t lead_changed_ms;

    struct winner winner; /* from WINNER until END */
    uint32_t races_ended;
    struct race_result result;
    struct invitation invitation;
    struct audit audit;

    char notice[NOTICE_SIZE];
    uint64_t notice_ms;
};

/* Messages, keys and values that it does not know are skipped. */
void view_apply(struct view *view, const struct message *message, uint64_t now_ms);
/* A line for the user, shown for a few seconds. */
void view_notify(struct view *view, const char *text, uint64_t now_ms);
void view_fini(struct view *view);

/* NULL if there is no such row. */
const struct row *table_find(const struct table *table, uint32_t id);
/* `before` and the room's name; or nothing in the usual room, which goes without saying. */
struct room_text {
    char text[16 + ROOM_NAME_MAX];
};
struct room_text view_mention_room(const struct view *view, const char *before);
bool view_is_host(const struct view *view);
/* Whether this seat has a board to play, now or after a retry. */
bool view_in_play(const struct view *view);
/* The last race's result in one sentence. */
void view_tell_result(const struct view *view, char *text, size_t size);

#endif
