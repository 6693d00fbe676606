/* Rooms, seats, the host, settings and the start of a race. */
#include "tests/sim/talk.h"

TEST(a_newcomer_hears_the_room_and_the_standings)
{
    struct peer *ada = caller();

    asks(ada, "join Ada Lovelace ROOM=Attic tag=x",
         "WELCOME id=1 name=\"Ada Lovelace\" room=attic role=player tag=x");
    hears(ada, "ROOM name=attic phase=lobby race=1 host=1 size=4 target=2048 fixed_seed=1");
    hears(ada, "SCORES players=1 ready=0 watchers=0 rows=1");
    hears(ada, "ROW rank=1 id=1 state=waiting cells=\"\"");
    asks(ada, "JOIN again", "ERR code=seated");
    asks(ada, "WATCH", "ERR code=seated");
    asks(ada, "RESUME x", "ERR code=seated");
}

TEST(a_taken_name_gets_a_number)
{
    seated("JOIN Zoë");
    asks(caller(), "JOIN ZOE\u0308", "WELCOME name=ZOE\u03082");
}

TEST(a_refusal_names_the_key_at_fault)
{
    static const char *const cases[][2] = {
        { "JOIN", "ERR code=bad-value key=name" },
        { "JOIN a\u200fb", "ERR code=bad-value key=name" },
        { "JOIN a room=no/no", "ERR code=bad-value key=room" },
        { "JOIN a bot=maybe", "ERR code=bad-value key=bot" },
        { "JOIN a name=b", "ERR code=bad-value key=name" },
        { "JOIN a colour=red", "ERR code=unknown-key key=colour" },
        { "JOIN \"a", "ERR code=bad-value" },
        { "WATCH no/no", "ERR code=bad-value key=room" },
        { "RESUME", "ERR code=bad-value key=token" },
        { "RESUME main.zz", "ERR code=wrong-token" },
        { "FEED often", "ERR code=bad-value key=every" },
        { "FEED rows=101", "ERR code=bad-value key=rows" },
        { "PING tag=123456789012345678901234567890123", "ERR code=bad-value key=tag tag=\"\"" },
        { "QUIT now", "ERR code=bad-value" },
        { "MOVE left", "ERR code=not-seated" },
        { "left", "ERR code=unknown-command" },
    };
    struct peer *peer = caller();

    for (size_t i = 0; i < COUNT_OF(cases); i++)
        asks(peer, cases[i][0], cases[i][1]);
    says(peer, "PING %s", repeated("x", 257));
    hears(peer, "ERR code=bad-value key=text");
    asks(peer, "PING are you there", "PONG text=\"are you there\"");
    asks(peer, "STATS", "STATS connections=1 seats=0 rooms=0 moves=0");
}

TEST(the_countdown_begins_when_everyone_is_ready)
{
    sim.hub.config.countdown_ms = 3000;
    struct peer *ada = seated("JOIN ada");

    asks(ada, "READY", "OK");
    hears_nothing(ada); /* it takes two */
    struct peer *bob = seated("JOIN bob");
    asks(bob, "READY perhaps", "ERR code=bad-value key=on");
    asks(bob, "READY", "OK");
    hears(ada, "COUNTDOWN ms=3000");
    asks(ada, "MOVE left", "ERR code=wrong-phase");
    asks(ada, "READY", "ERR code=wrong-phase");
    asks(ada, "BOARD", "ERR code=wrong-phase");
    sim_advance_ms(2999);
    hears_nothing(ada);
    sim_advance_ms(1);
    hears(ada, "GO race=1 ms=0");
    hears(ada, "BOARD life=1 moves=0 cells=0,0,0,0/0,2,0,0/0,0,0,4/0,0,0,0");
}

TEST(the_last_who_is_not_ready_starts_the_race_by_leaving)
{
    struct peer *ada = seated("JOIN ada"), *bob = seated("JOIN bob"), *cy = seated("JOIN cy");

    asks(ada, "READY", "OK");
    asks(bob, "READY", "OK");
    hangs_up(cy);
    hears(ada, "GO");
}

TEST(a_ready_majority_may_start_without_the_host)
{
    seated("JOIN idle");
    struct peer *ada = seated("JOIN ada"), *bob = seated("JOIN bob");

    asks(ada, "READY", "OK");
    asks(ada, "START", "ERR code=not-allowed");
    asks(bob, "READY", "OK");
    asks(ada, "START", "OK");
    hears(bob, "GO");
}

TEST(a_countdown_is_called_off_by_stop_or_by_the_last_player_leaving)
{
    sim.hub.config.countdown_ms = 3000;
    struct peer *host = seated("WATCH");

    asks(host, "START", "ERR code=wrong-phase");
    asks(host, "STOP", "ERR code=wrong-phase");
    struct peer *ada = seated("JOIN ada");
    asks(host, "START", "OK");
    asks(host, "START", "ERR code=wrong-phase");
    asks(host, "STOP", "OK");
    hears(host, "ROOM phase=lobby race=1");
    asks(host, "START", "OK");
    hears(host, "COUNTDOWN");
    asks(ada, "QUIT", "BYE code=quit");
    hears(host, "ROOM phase=lobby race=1");
    sim_advance_ms(5000);
    hears_nothing(host);
}

TEST(settings_are_the_hosts_and_change_all_together)
{
    struct peer *host = seated("JOIN host"), *ada = seated("JOIN ada");

    asks(ada, "READY", "OK");
    asks(ada, "SET size=5", "ERR code=not-allowed");
    asks(host, "SET", "ERR code=bad-value");
    asks(host, "SET lives=2 size=3", "ERR code=bad-value key=target");
    asks(host, "ROOM", "ROOM lives=0 size=4");
    asks(host, "SET size=3 target=64", "OK");
    hears(ada, "ROOM size=3 target=64");
    asks(ada, "SCORES", "SCORES ready=0");
    start_race(host, ada);
    asks(host, "SET size=4", "ERR code=wrong-phase");
}

TEST(the_host_is_the_oldest_person_who_is_there)
{
    struct peer *bot = seated("JOIN bot bot=1"), *ada = seated("JOIN ada"),
                *bob = seated("JOIN bob");

    asks(bot, "ROOM", "ROOM host=2");
    sim_advance_ms(1000);
    forgets(bob);
    hangs_up(ada);
    sim_advance_ms(1000);
    hears(bob, "ROOM host=3");
    resumed(ada);
    sim_advance_ms(1000);
    hears(bob, "ROOM host=2");
}

TEST(with_a_host_key_only_its_holder_runs_the_room)
{
    sim.hub.config.host_key = "chalk";
    struct peer *ada = seated("JOIN ada"), *bob = seated("JOIN bob");

    asks(ada, "READY", "OK");
    asks(bob, "READY", "OK");
    asks(ada, "START", "ERR code=not-allowed");
    asks(caller(), "WATCH key=cheese", "ERR code=wrong-password key=key");
    start_race(seated("WATCH key=chalk"), ada);
    sim_advance_ms(100000);
    asks(ada, "STOP", "ERR code=not-allowed");
}

TEST(the_host_removes_a_seat_for_good)
{
    struct peer *host = seated("JOIN host"), *ada = seated("JOIN ada");

    asks(ada, "KICK 1", "ERR code=not-allowed");
    asks(host, "KICK 1", "ERR code=bad-value key=id");
    asks(host, "KICK 9", "ERR code=bad-value key=id");
    asks(host, "KICK 2", "OK");
    hears(ada, "BYE code=kicked");
    hears(resumed(ada), "ERR code=wrong-token");
}

TEST(a_watcher_becomes_a_player_on_the_same_seat)
{
    struct peer *eve = seated("WATCH b");

    asks(eve, "READY", "ERR code=not-allowed");
    asks(eve, "JOIN eve room=c", "ERR code=seated");
    asks(eve, "JOIN eve", "WELCOME id=1 room=b role=player");
}

TEST(rooms_are_listed_fullest_first_and_go_with_their_last_seat)
{
    struct peer *lone = seated("JOIN lone room=small"), *visitor = caller();

    seated("JOIN ada room=large");
    seated("WATCH large");
    asks(visitor, "ROOMS", "ROOMS count=2");
    hears(visitor, "LISTING name=large phase=lobby players=1 watchers=1");
    hears(visitor, "LISTING name=small");
    asks(lone, "QUIT", "BYE code=quit");
    asks(visitor, "ROOMS", "ROOMS count=1");
}

static bool invite(struct inviter *inviter, struct session *session, const char *room,
                   struct payload *out)
{
    (void)inviter, (void)session;
    payload_word(out, "url", room);
    return true;
}

TEST(only_a_server_with_a_page_invites)
{
    struct peer *ada = seated("JOIN ada");

    asks(ada, "INVITE", "ERR code=not-allowed");
    sim.io.inviter = &(struct inviter){ invite };
    asks(ada, "INVITE", "INVITE url=main");
}

TEST(a_preset_is_several_settings_and_the_other_keys_win)
{
    struct peer *ada = seated("JOIN ada");

    asks(ada, "ROOM", "ROOM preset=classic");
    asks(ada, "SET preset=marathon", "ERR code=bad-value key=preset");
    asks(ada, "SET preset=Sprint best_of=3", "OK");
    hears(ada, "ROOM preset=sprint target=512 lives=1 time_limit=180 best_of=3");
    asks(ada, "SET time_limit=60 preset=survival", "OK");
    hears(ada, "ROOM preset=custom target=131072 time_limit=60");
}

TEST(everyone_hears_who_called_a_countdown_off)
{
    sim.hub.config.countdown_ms = 3000;
    struct peer *ada = seated("JOIN ada"), *bob = seated("JOIN bob");

    says(ada, "START");
    says(ada, "STOP");
    hears_later(bob, "ROOM phase=lobby stopped_by=ada");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        CONVERSATION(a_newcomer_hears_the_room_and_the_standings),
        CONVERSATION(a_taken_name_gets_a_number),
        CONVERSATION(a_refusal_names_the_key_at_fault),
        CONVERSATION(the_countdown_begins_when_everyone_is_ready),
        CONVERSATION(the_last_who_is_not_ready_starts_the_race_by_leaving),
        CONVERSATION(a_ready_majority_may_start_without_the_host),
        CONVERSATION(a_countdown_is_called_off_by_stop_or_by_the_last_player_leaving),
        CONVERSATION(settings_are_the_hosts_and_change_all_together),
        CONVERSATION(the_host_is_the_oldest_person_who_is_there),
        CONVERSATION(with_a_host_key_only_its_holder_runs_the_room),
        CONVERSATION(the_host_removes_a_seat_for_good),
        CONVERSATION(a_watcher_becomes_a_player_on_the_same_seat),
        CONVERSATION(rooms_are_listed_fullest_first_and_go_with_their_last_seat),
        CONVERSATION(only_a_server_with_a_page_invites),
        CONVERSATION(a_preset_is_several_settings_and_the_other_keys_win),
        CONVERSATION(everyone_hears_who_called_a_countdown_off),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
