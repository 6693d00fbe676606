/* All that a seat knows, built by view_apply.c from the server's messages and from this seat's own
 * moves. The screen is drawn from it and the bot plays from it. Its text is safe to show, whatever
 * the server sent. */
#ifndef CLIENT_MODEL_VIEW_H
#define CLIENT_MODEL_VIEW_H

#include "client/board/prediction.h"
#include "client/model/invitation.h"
#include "client/model/result.h"
#include "proto/name.h"

enum { TOKEN_SIZE = 128, NOTICE_SIZE = 256 };

/* A command's tag says what its answer means. */
#define TAG_STEP "m" /* a move or a retry */
#define TAG_PING "p"
#define TAG_READY "ready"
#define TAG_RESIGN "resign"
#define TAG_DRAWS "draws"
#define TAG_RECORD "record"
#define TAG_NAME "name"
#define TAG_EVENING "evening" /* that table, beside the one on show */
#define TAG_QUIET "q"         /* a refusal is expected now and then, and is not shown */
#define TAG_OTHER "c"

/* Whether a command with this tag is a person's, which is not sent again after a lost link. */
bool tag_is_order(const char *tag);

/* A list whose rows are still coming. */
struct incoming {
    enum { INCOMING_STANDINGS, INCOMING_FINAL, INCOMING_RESULT, INCOMING_TALLY } kind;
    enum scope scope; /* of a tally */
    uint32_t awaited;
    struct table table;
};

/* Starts zeroed. Times that end in _ms are on the caller's clock, unless they say otherwise. */
struct view {
    uint64_t heard_ms; /* when the last message came */

    /* The server and the seat. */
    char title[TITLE_BYTES_MAX + 1];
    char room[ROOM_NAME_MAX + 1];
    char name[NAME_BYTES_MAX + 1];
    char token[TOKEN_SIZE];
    uint32_t id;
    uint32_t revision;        /* of the server's protocol; 0 for an older one */
    uint32_t readies_awaited; /* until they are answered, `ready` is as it was last asked for */
    bool locked, is_player, ready;
    bool new_seat;    /* it has seen no GO yet */
    bool renamed;     /* by its own wish; for the driver to remember, and then to clear */
    bool told_rights; /* an older server does not */
    char rights[160]; /* the verbs that it may give now, with commas between */
    struct invitation invitation;
    struct server_addresses server_addresses;

    /* The room. */
    bool described;   /* ROOM has come */
    bool has_matches; /* and with them pauses, handicaps and a tally: older servers have none */
    enum phase phase;
    uint32_t race, match_race;
    uint32_t host;
    bool stands_in;       /* that host does, */
    uint32_t absent_host; /* for this seat, or if it is 0 for someone who has none */
    uint32_t grace_ms;    /* 0 if the server does not say */
    struct rules rules;
    struct commit commit;
    bool fixed_seed;

    /* The race. */
    uint64_t go_ms; /* when the race clock shows 0 */
    bool paused;
    uint64_t resume_ms; /* when the pause will end; 0 until its countdown has begun */
    uint64_t paused_at_ms, own_start_ms, ends_ms; /* on the race clock; the last two may be 0 */
    struct winner winner;                         /* from WINNER until END */

    /* This seat's board, as it is to be shown. */
    enum racer_state state;
    struct game game;
    struct turn turn;       /* the last one that moved anything */
    bool board_withheld;    /* from a pause until the board is given again */
    bool board_due;         /* one has to be asked for, once no step is in flight */
    struct game last_shown; /* in a race that ended before the server had confirmed it */
    uint32_t last_shown_race;
    bool draws_granted;
    struct prediction prediction;
    struct audit audit;

    /* The others. */
    struct table table;
    bool counts_people; /* an older server does not */
    uint32_t people;    /* who are there, or expected back */
    uint32_t leader;
    uint64_t lead_changed_ms;
    struct tally_table tables[SCOPES];
    enum scope on_show;       /* which of them the server shows unasked */
    struct buffer amendments; /* of struct filed_amendment, for the driver to take and keep */
    struct incoming incoming;

    struct race_result result;
    uint32_t place_before; /* in the race before that one; 0 if none is known */
    uint32_t results;      /* how many different ones it has had */
    uint32_t races_ended;  /* of those, the ones of races that it saw */
    uint32_t champions;    /* whom it has heard being crowned */

    char notice[NOTICE_SIZE];
    uint64_t notice_ms;
};

/* Messages, keys and values that it does not know are skipped. */
void view_apply(struct view *view, const struct message *message, uint64_t now_ms);
/* Call when the standings have changed. */
void view_note_leader(struct view *view);
/* A line for the user, shown for a few seconds. */
void view_notify(struct view *view, const char *text, uint64_t now_ms);
void view_fini(struct view *view);

/* `before` and the room's name; or nothing in the usual room, which goes without saying. */
struct room_text {
    char text[32 + ROOM_NAME_MAX];
};
struct room_text view_mention_room(const struct view *view, const char *before);
/* The table that the server shows unasked. */
const struct tally_table *view_table(const struct view *view);
/* Whether the server would let this command through now. */
bool view_may(const struct view *view, const char *verb);
/* Whether it is the host, or stands in for them. */
bool view_is_host(const struct view *view);
/* Whether this seat has a board to play, now, after a retry or after a pause. */
bool view_in_play(const struct view *view);
/* Whether it is in play, and nothing keeps it from moving. */
bool view_can_move(const struct view *view);
/* Whether it is in play or is about to be, so that leaving would cost it a board. */
bool view_has_stake(const struct view *view);
/* How long the race has left, by its time limit or the time to finish; NEVER if it has neither. */
uint64_t view_left_ms(const struct view *view, uint64_t now_ms);
bool view_in_last_seconds(const struct view *view, uint64_t now_ms);
uint64_t view_clock_ms(const struct view *view, uint64_t now_ms);

#endif
