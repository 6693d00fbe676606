/* The best solo games. Each set of rules has a folder with copies of the few records that hold a
 * best, so bests are read from records, and yet in no time however many games were played. */
#ifndef CLIENT_TOOLS_SOLO_BESTS_H
#define CLIENT_TOOLS_SOLO_BESTS_H

#include "client/tools/solo/splits.h"
#include "proto/files/file.h"

struct bests {
    struct milestones milestones;
    struct path record; /* the fastest to the target, or else the highest score; may be empty */
};

struct bests bests_read(const struct rules *rules);
/* Keeps a whole record, on unknown tiles, for as long as it holds a best. Returns 0 or an errno. */
int bests_offer(const struct rules *rules, const char *name, struct span record);
/* Changes `rules` to those of the last game that was offered, if there was one. */
void bests_latest_rules(struct rules *rules);

#endif
