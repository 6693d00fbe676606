/* Reads the terminal's input, and hands on the keys that are in it. */
#include "client/system/terminal.h"

#include <unistd.h>
#include <uv.h>
#include <wchar.h>

#include "client/keys/decoder.h"

enum { READ_SIZE = 8192, REPLACEMENT = 0xfffd };

/* A process has one keyboard. */
static struct {
    uv_tty_t input;
    uv_timer_t after_escape;
    mbstate_t partial; /* a character whose bytes are split between two reads */
    struct decoder decoder;
} keyboard;

static size_t characters_of(const char *bytes, size_t len, int *characters)
{
    size_t count = 0;

    for (size_t i = 0; i < len; i++) {
        wchar_t character;
        size_t status = mbrtowc(&character, &bytes[i], 1, &keyboard.partial);

        if (status == (size_t)-1) {
            keyboard.partial = (mbstate_t){ 0 };
            characters[count++] = (unsigned char)bytes[i] < 0x80 ? bytes[i] : REPLACEMENT;
        } else if (status != (size_t)-2) {
            characters[count++] = (int)character;
        }
    }
    return count;
}

static void on_silence(uv_timer_t *timer)
{
    (void)timer;
    if (decoder_take_escape(&keyboard.decoder))
        terminal_press(PRESS_ESCAPE);
}

static void lend_buffer(uv_handle_t *handle, size_t suggested, uv_buf_t *buffer)
{
    static char bytes[READ_SIZE];

    (void)handle;
    (void)suggested;
    *buffer = uv_buf_init(bytes, sizeof bytes);
}

static void on_input(uv_stream_t *input, ssize_t len, const uv_buf_t *buffer)
{
    static int keys[READ_SIZE];

    if (len < 0) {
        uv_read_stop(input);
        terminal_lose();
        return;
    }
    size_t count = characters_of(buffer->base, (size_t)len, keys);
    count = decoder_read(&keyboard.decoder, keys, count, uv_now(input->loop));
    if (keyboard.decoder.state == DECODER_ESCAPE)
        uv_timer_start(&keyboard.after_escape, on_silence, DECODER_ESCAPE_MS, 0);
    for (size_t i = 0; i < count; i++)
        terminal_press(keys[i]);
}

int keyboard_open(void)
{
    uv_loop_t *loop = uv_default_loop();
    int status = uv_tty_init(loop, &keyboard.input, STDIN_FILENO, 0);

    uv_timer_init(loop, &keyboard.after_escape);
    return status ? status : uv_read_start((uv_stream_t *)&keyboard.input, lend_buffer, on_input);
}
