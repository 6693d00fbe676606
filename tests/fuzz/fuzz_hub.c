/* The whole of the server's logic: framing, line mode's shorthand, every command and the trace.
 * The input goes to one of three connections; the bytes 1 to 5 steer. */
#include "tests/fuzz/fuzz.h"
#include "tests/sim/sim.h"

enum { PEERS = 3 };
enum { NEXT_PEER = 1, DROP, END_INPUT, WAIT, RESTART };

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    struct config config = config_default;
    struct peer *peers[PEERS] = { 0 }, **peer = peers;

    config.rules.target = 16;
    config.countdown_ms = size % 2 * 1000;
    config.password = size % 7 ? NULL : "p";
    config.trace = size % 5 == 0;
    sim_start(&config, 1);
    sim.on_write = check_output;
    for (const uint8_t *byte = data; byte < data + size; byte++) {
        if (!*peer || (*peer)->shut || (*peer)->closed)
            *peer = sim_connect("192.0.2.1");
        if (*byte == NEXT_PEER)
            peer = peers + (peer - peers + 1) % PEERS;
        else if (*byte == DROP)
            peer_drop(*peer);
        else if (*byte == END_INPUT)
            (*peer)->ended = true;
        else if (*byte == RESTART)
            sim_restart(true, 0);
        else if (*byte != WAIT)
            peer_write(*peer, (struct span){ (const char *)byte, 1 });
        if (*byte < ' ')
            sim_advance_ms(*byte == WAIT ? 20000 : 0);
    }
    sim_settle();
    assert(!strchr(sim.log.bytes, '\033'));
    sim_stop();
    assert(!sim.hub.seats && alarms_next_ms(&sim.hub.alarms) == NEVER);
    return 0;
}
