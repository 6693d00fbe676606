/* The small parsers, each given the same text: names, cells, flags, settings, proofs and discovery.
 * What one accepts must be harmless, and must be accepted again once it is written out. */
#include "proto/discovery.h"
#include "proto/proof.h"
#include "proto/settings.h"
#include "tests/fuzz/fuzz.h"

static void try_names(const char *text)
{
    char name[NAME_BYTES_MAX + 1], numbered[NAME_BYTES_MAX + 1], again[NAME_BYTES_MAX + 1];

    if (!room_name_parse(text, name))
        assert(!strpbrk(name, "./ "));
    if (name_parse(text, name))
        return;
    assert(is_harmless(name));
    name_numbered(numbered, name, (uint32_t)name_key(name).minor >> strlen(name) % 32);
    assert(!name_parse(numbered, again) && strcmp(numbered, again) == 0);
}

static void try_cells(const char *text)
{
    struct board board, again;

    if (board_parse(text, &board))
        assert(board_parse(cells_of(&board), &again) && board_equal(&board, &again));
}

static void try_flags(char *text)
{
    static const struct option seconds = { "s", "", "", OPTION_THOUSANDTHS, .max = 86400 };
    char *arguments[] = { text, text, NULL }, **argv = arguments;
    struct rules rules = rules_default;
    struct option_text error;
    uint32_t ms;

    if (flag_take(settings, &rules, &argv, &error) == FLAG_BAD)
        assert(is_harmless(error.text));
    if (option_set(&seconds, &ms, text, &error))
        assert(ms == (uint32_t)(strtod(text, NULL) * 1000 + 0.25));
}

static void try_settings(const char *text)
{
    struct rules rules;
    struct payload written;

    if (strlen(text) > PAYLOAD_MAX || !settings_read(&rules, message_of(text)))
        return;
    payload_start(&written, "ROOM");
    settings_describe(&rules, &written);
    assert(settings_read(&rules, message_of(written.text)));
}

/* The seeds hold a true proof, but of another address. */
static void try_proof(const char *text)
{
    struct challenge challenge = { .host = "192.0.2.1", .port = 2048 };
    struct server_key key;

    if (strlen(text) <= PAYLOAD_MAX)
        assert(!proof_holds(message_of(text), &challenge, &key));
}

static void try_discovery(struct span datagram)
{
    struct advert advert;
    struct payload written;

    if (!discovery_read_advert(datagram, &advert))
        return;
    assert(!discovery_read_query(datagram) && is_harmless(advert.title));
    discovery_write_advert(&written, &advert);
    assert(written.len <= DISCOVERY_QUERY_BYTES);
    assert(discovery_read_advert(span_of(written.text), &advert));
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    struct span input = { (const char *)data, size };
    struct buffer text = { 0 };

    append(&text, input);
    try_names(text.bytes);
    try_cells(text.bytes);
    try_flags(text.bytes);
    try_settings(text.bytes);
    try_proof(text.bytes);
    try_discovery(input);
    buffer_fini(&text);
    return 0;
}
