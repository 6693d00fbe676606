/* Addresses as people paste them. */
#include "client/model/address.h"
#include "core/util/text.h"
#include "tests/unit/support/check.h"

/* "HOST PORT ROOM", or the fault. */
static const char *reading_of(const char *text)
{
    static char reading[512];
    char room[ROOM_NAME_MAX + 1] = "";
    struct address address;
    const char *fault = address_parse_pasted(&address, room, text);

    if (fault)
        return fault;
    return text_format(reading, sizeof reading, "%s %u %s", address.host, address.port, room);
}

TEST(blanks_of_every_kind_are_passed_over)
{
    static const char *const pasted[] = {
        "10.0.0.5:2050",
        " 10.0.0.5:2050\r\n",
        "10.0.0.5 2050",
        "10.0.0.5 : 2050",
        "10.0.0.5:\t2050",
        "\u00a010.0.0.5\u30002050",
        "\ufeff10.0.0.5:2050\u200b",
    };

    for (size_t i = 0; i < COUNT_OF(pasted); i++)
        assert_string_equal(reading_of(pasted[i]), "10.0.0.5 2050 ");
    assert_string_equal(reading_of(" [::1] : 9 "), "::1 9 ");
    assert_string_equal(reading_of(" fe80::1 "), "fe80::1 2048 ");
}

TEST(the_pages_address_leads_to_its_port_and_room)
{
    assert_string_equal(reading_of("http://10.0.0.5:8048/"), "10.0.0.5 8048 ");
    assert_string_equal(reading_of("10.0.0.5:8048/screen"), "10.0.0.5 8048 ");
    assert_string_equal(reading_of("http://10.0.0.5:8048/index.html"), "10.0.0.5 8048 ");
    assert_string_equal(reading_of("http://10.0.0.5:8048/."), "10.0.0.5 8048 ");
    assert_string_equal(reading_of("10.0.0.5:8048/join/attic"), "10.0.0.5 8048 attic");
    assert_string_equal(reading_of("HTTP://[::1]:8048/screen/?a=b&room=Den#top"), "::1 8048 den");
}

TEST(behind_a_proxy_it_leads_to_the_usual_port_or_the_one_given)
{
    assert_string_equal(reading_of("http://race.local/"), "race.local 2048 ");
    assert_string_equal(reading_of("https://race.example:8443/?room=b"), "race.example 2048 b");
    assert_string_equal(reading_of("http://race.local:81/2048/"), "race.local 2048 ");
    assert_string_equal(reading_of("https://race.example/2048/ 2050"), "race.example 2050 ");
}

TEST(what_is_no_address_is_explained)
{
    assert_contains(reading_of("ftp://10.0.0.5/"), "only http and https");
    assert_contains(reading_of("10.0.0.5:70000"), "from 1 to 65535");
    assert_contains(reading_of("10.0.0.5:1 2"), "host:port");
    assert_contains(reading_of(" "), "host:port");
    assert_contains(reading_of("[10.0.0.5:2050]"), "[IPv6]:port");
    assert_contains(reading_of("http://10.0.0.5/?room=a%20b"), "a room name is");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(blanks_of_every_kind_are_passed_over),
        cmocka_unit_test(the_pages_address_leads_to_its_port_and_room),
        cmocka_unit_test(behind_a_proxy_it_leads_to_the_usual_port_or_the_one_given),
        cmocka_unit_test(what_is_no_address_is_explained),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
