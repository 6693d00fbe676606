/* The lists of people that the server sends: a race's standings, and the evening's table. */
#ifndef CLIENT_MODEL_TABLE_H
#define CLIENT_MODEL_TABLE_H

#include "core/scorebook.h"
#include "core/util/text.h"
#include "proto/message.h"
#include "proto/record/writer.h"
#include "proto/words.h"

/* The most that the server sends: the top ones, and the reader's own. */
enum { TABLE_TOP_ROWS = 100, TABLE_ROWS = TABLE_TOP_ROWS + 1 };

/* Copies a message's text into an array. */
#define COPY_FIELD(array, message, key) text_copy(array, sizeof(array), message_text(message, key))

struct row {
    uint32_t rank, place, id, score, best, tile, moves, life, wins;
    uint32_t points; /* in the match */
    uint32_t handicap_s;
    uint32_t won_ms; /* when it made the target, if its state is RACER_WON */
    enum racer_state state;
    bool ready, away, bot, lagging;
    bool waits;         /* for the next race */
    bool close;         /* to the target */
    struct board board; /* of size 0 if it is not shown */
    char name[NAME_BYTES_MAX + 1];
    char claims[NAME_BYTES_MAX + 1]; /* whom they say that they are; or empty */
};

struct table {
    uint32_t players, ready, watchers;
    uint32_t present; /* the players whom the start waits for */
    struct row lead;  /* who is about to win, as far as is known; its id is 0 if nobody is */
    struct row ahead; /* the name and the best score of the rival just above this seat's row */
    size_t count;
    struct row rows[TABLE_ROWS];
};

/* Takes what SCORES says of the leader, whose row may not follow. */
void table_read_lead(struct table *table, const struct message *message);
/* Once all rows are there: fills in `lead` and `ahead` from them, where they are among them. */
void table_complete(struct table *table, uint32_t own_id);
/* Adds a ROW or a PLACE. A `final` row shows its best life, which need not be its last. */
void table_add(struct table *table, const struct message *message, bool final);
/* NULL if there is no such row. */
const struct row *table_find(const struct table *table, uint32_t id);
/* Its place in `rows`, or SIZE_MAX. */
size_t table_position(const struct table *table, uint32_t id);
/* Of two rows with this name, the one that has not left. */
const struct row *table_find_name(const struct table *table, const char *name);

/* What a person has done in this room, under one name. */
struct tally_entry {
    uint32_t place;
    struct tally has;
    char name[NAME_BYTES_MAX + 1];
};

/* The top of the match's table or the evening's. */
struct tally_table {
    uint32_t races, people, target;
    char evening[ID_SIZE];
    size_t count;
    struct tally_entry entries[TABLE_ROWS];
};

/* Adds an ENTRY. */
void tally_table_add(struct tally_table *table, const struct message *message);
/* The place of this name in `entries`, or SIZE_MAX. */
size_t tally_table_position(const struct tally_table *table, const char *name);

bool field_is(const struct message *message, const char *key, const char *value);
/* The place of a field's value in `words`; `otherwise` for a value that a later release added. */
int field_choice(const struct message *message, const char *key, const char *const *words,
                 int otherwise);

#endif
