/* A hostile server. Each line of the input reaches the client as a frame, or if it begins with !
 * as keys; the bot thinks, and the screen is drawn in a window of some odd size. */
#include <curses.h>
#include <locale.h>

#include "client/screen/screen.h"
#include "client/tools/bot/bot.h"
#include "proto/sentences.h"
#include "tests/fuzz/fuzz.h"

static void do_nothing(struct client *client)
{
    (void)client;
}

static void check_sent(struct client *client, const char *bytes, size_t len)
{
    (void)client;
    assert(memchr(bytes, '\n', len) == bytes + len - 1);
}

static void open_screen(void)
{
    FILE *nowhere = fopen("/dev/null", "r+");

    setlocale(LC_CTYPE, "C.UTF-8");
    assert(nowhere && newterm("xterm-256color", nowhere, nowhere));
    start_color();
    resize_term(64, 200);
}

static void try_address(struct span line)
{
    struct payload text = payload_of(line);
    struct address address, again;
    char room[ROOM_NAME_MAX + 1];

    if (address_parse_pasted(&address, room, text.text))
        return;
    assert(is_harmless(address.host) &&
           !address_parse(&again, address_format(&address).text, NULL));
    assert(strcmp(address.host, again.host) == 0 && address.port == again.port);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    static const struct client_io io = { do_nothing, check_sent, do_nothing };
    static struct client client;
    struct controls controls = { 0 };
    struct server_info server_info = { .count = 1 };
    struct screen screen = { &client, &client.view, &controls, &server_info, 1000 };
    struct bot bot = { .moves_per_1000_s = 9000, .follows = size % 2 };
    struct span input = { (const char *)data, size };
    char frame[FRAME_MAX];

    if (!stdscr)
        open_screen();
    ink_choose((int[]){ 256, 256, 8, 0 }[size % 4], size % 5);
    client_start(&client,
                 &(struct client_config){ "ada", "main", .follows_evening = true,
                                          .fetches_records = true, .patience_ms = NEVER },
                 &io);
    for (size_t lines = 0; input.len; lines++, screen.now_ms += 300) {
        const char *end = memchr(input.bytes, '\n', input.len);
        struct span line = { input.bytes,
                             MIN(end ? (size_t)(end - input.bytes) : input.len, PAYLOAD_MAX) };
        size_t len = frame_write(frame, line.bytes, line.len);

        span_skip(&input, MIN(line.len + 1, input.len));
        try_address(line);
        if (client.state == CLIENT_DIALLING)
            client_connected(&client, screen.now_ms);
        frame[len] = '\n';
        for (size_t i = 1; i < line.len && *line.bytes == '!'; i++)
            controls_press(&controls, &client, line.bytes[i], screen.now_ms);
        client_input(&client, frame, len + 1, screen.now_ms);
        client_tick(&client, screen.now_ms);
        controls_update(&controls, &client);
        bot_think(&bot, &client, screen.now_ms);
        if (!input.len || (size + lines) % 8 == 0)
            compose_screen(&screen,
                           (struct box){ 0, 0, (int)(size * 7 % 200), (int)(size * 3 % 64) });
    }
    assert(
        is_harmless(sentence_result(&client.view.result.winner, client.view.result.reason).text));
    assert(is_harmless(client.trouble) && is_harmless(client.view.title));
    client_fini(&client);
    return 0;
}
