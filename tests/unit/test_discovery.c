/* The two datagrams of discovery, as bytes; nothing is sent. */
#include "proto/discovery.h"
#include "tests/unit/support/check.h"

#define SERVER "SERVER version=1 id=0011223344556677 "

TEST(a_query_is_known_by_its_verb_and_version)
{
    struct payload query;

    discovery_write_query(&query);
    assert_true(discovery_read_query((struct span){ query.text, query.len }));
    assert_true(discovery_read_query(BYTES("discover version=2 novelty=1\r\n")));
    assert_false(discovery_read_query(BYTES("DISCOVER")));
    assert_false(discovery_read_query(BYTES(SERVER "port=1")));
    assert_false(discovery_read_query(BYTES("\n")));
    assert_false(discovery_read_query(span_of(repeated("x", PAYLOAD_MAX + 1))));
}

TEST(the_longest_advert_is_read_back_and_is_no_longer_than_a_query)
{
    struct advert sent = { .id = { 1, [7] = 255 },
                           .port = 65535,
                           .players = UINT32_MAX,
                           .phase = PHASE_COUNTDOWN,
                           .locked = true,
                           .address = "ffff:ffff:ffff:ffff:ffff:ffff:255.255.255.255" };
    struct advert got;
    struct payload query, first, second;

    memset(sent.title, '"', TITLE_BYTES_MAX);
    discovery_write_query(&query);
    discovery_write_advert(&first, &sent);
    assert_true(first.len <= query.len);
    assert_true(discovery_read_advert((struct span){ first.text, first.len }, &got));
    assert_string_equal(got.title, sent.title);
    discovery_write_advert(&second, &got);
    assert_string_equal(second.text, first.text);
}

TEST(an_advert_from_a_later_release_is_understood)
{
    struct advert advert;

    assert_true(discovery_read_advert(BYTES(SERVER "port=7 phase=tea novelty=1"), &advert));
    assert_int_equal(advert.port, 7);
    assert_int_equal(advert.phase, PHASE_LOBBY);
}

TEST(a_hostile_advert_is_refused_or_made_harmless)
{
    static const char *const refused[] = {
        SERVER "port=0",
        SERVER "port=65537",
        SERVER "port=1 address=example.invalid",
        SERVER "port=1 title=\033[2J",
        "SERVER version=1 id=00 port=1",
    };
    struct advert advert;

    for (size_t i = 0; i < COUNT_OF(refused); i++)
        assert_false(discovery_read_advert(span_of(refused[i]), &advert));
    assert_true(discovery_read_advert(BYTES(SERVER "port=1 title=a\u200fb"), &advert));
    assert_string_equal(advert.title, "a?b");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_query_is_known_by_its_verb_and_version),
        cmocka_unit_test(the_longest_advert_is_read_back_and_is_no_longer_than_a_query),
        cmocka_unit_test(an_advert_from_a_later_release_is_understood),
        cmocka_unit_test(a_hostile_advert_is_refused_or_made_harmless),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
