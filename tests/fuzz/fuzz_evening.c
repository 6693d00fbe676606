/* Stored evenings, with their sums put right, and the label of their folder. Whatever the server
 * takes up, it must be able to tell a guest about, race on from, and store again. */
#include <stdlib.h>
#include <unistd.h>

#include "server/disk/server_dir.h"
#include "server/flow/restore.h"
#include "server/state/evening_file.h"
#include "tests/fuzz/fuzz.h"
#include "tests/sim/sim.h"
#include "tests/unit/support/scribe.h"

static void visit(const char *room)
{
    static const char *const commands[] = { "RESULT",        "TALLY", "RECORD",
                                            "RECORD race=1", "START", "MOVE left",
                                            "MOVE up",       "STOP",  "TALLY" };
    struct peer *ada = sim_connect("192.0.2.1");
    char join[64];

    ada->typed = true;
    peer_send(ada, text_format(join, sizeof join, "JOIN ada room=%s", room));
    for (size_t i = 0; i < COUNT_OF(commands); i++) {
        peer_send(ada, commands[i]);
        sim_advance_ms(5000);
    }
    /* The simulator stops the program if what was stored cannot be taken up. */
    sim_restart(false, 0);
}

/* However bad a label is, the server starts, and the next one finds the same identity. */
static void try_label(struct span label)
{
    static const char *const leftovers[] = { ".evenings/1/server", ".evenings/1/server.damaged",
                                             ".evenings/1", ".evenings", "" };
    char records[] = "/tmp/race2048-fuzz-XXXXXX";
    struct server_dir first, next;

    assert(mkdtemp(records));
    struct path folder = path_in(records, ".evenings/1");
    assert(!folder_make(folder.text) &&
           !file_replace(path_in(folder.text, "server").text, label, 0600));
    sim_start(&config_default, 1);
    assert(!server_dir_take(&first, records, 1, false, &(struct identity){ { 1 } }, &sim.hub.log));
    close(first.lock);
    assert(!server_dir_take(&next, records, 1, false, &(struct identity){ { 2 } }, &sim.hub.log));
    close(next.lock);
    assert(memcmp(&first.identity, &next.identity, sizeof next.identity) == 0);
    sim_stop();
    for (size_t i = 0; i < COUNT_OF(leftovers); i++)
        remove(path_in(records, leftovers[i]).text);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    struct span input = { (const char *)data, size };
    struct scribe forger = scribe_new();
    char room[ROOM_NAME_MAX + 1];

    if (size && *data == 'S')
        try_label(input);
    evening_file_check(input, room);
    scribe_forge(&forger, input);
    if (!evening_file_check(contents(&forger.text), room)) {
        sim_start(&config_default, 1);
        sim.on_write = check_output;
        assert(!restore_evening(&sim.hub, contents(&forger.text)));
        visit(room);
        sim_stop();
    }
    buffer_fini(&forger.text);
    return 0;
}
