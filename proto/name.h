/* What people make up: the names of players and of rooms, and secrets. */
#ifndef PROTO_NAME_H
#define PROTO_NAME_H

#include "core/racer.h"
#include "core/util/hash.h"

enum { NAME_CHARACTERS_MAX = 24, ROOM_NAME_MAX = 32, TITLE_BYTES_MAX = 96 };
enum { SECRET_BYTES_MAX = 160 };

#define DEFAULT_ROOM "main"
#define PASSWORD_VARIABLE "RACE2048_PASSWORD"
#define HOST_KEY_VARIABLE "RACE2048_HOST_KEY"

/* Each writes the name in its usual form and returns NULL, or returns what a name must be. */
const char *name_parse(const char *text, char name[NAME_BYTES_MAX + 1]);
const char *room_name_parse(const char *text, char name[ROOM_NAME_MAX + 1]);
/* As name_parse, for a name that is being chosen now: each run of blanks, also of those in
 * disguise, becomes one space.
 * Records may hold names that this would refuse. */
const char *name_parse_new(const char *text, char name[NAME_BYTES_MAX + 1]);
/* Whether a character passes for a letter or a symbol, yet is drawn as nothing. */
bool name_disguises_blank(int32_t code);
/* Makes `*secret` `otherwise` if it is NULL, and NULL if it is empty. Returns NULL, or what a
 * secret must be. */
const char *secret_settle(const char **secret, const char *otherwise);

/* Takes a proper name. The same for names that differ only in letter case, normal form, blanks,
 * invisible characters, or letters of other scripts that look the same. */
struct key name_key(const char *name);
/* A name for the bot with this number, from 0. */
const char *name_of_bot(size_t number);
/* `base` with a number added, shortened as far as the limits need. */
void name_numbered(char name[NAME_BYTES_MAX + 1], const char *base, uint32_t number);

#endif
