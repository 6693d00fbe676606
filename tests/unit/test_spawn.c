/* Seeds, spawns and whole lives. The figures for the seed "demo" are those in docs/protocol.md. */
#include "core/game.h"
#include "core/util/text.h"
#include "tests/unit/support/check.h"
#include "tests/unit/support/model.h"

#define DEMO_SEED "ed12e5be646834f46b3e5a24ce5b96b06ffaa2f8af6313cb6e4693af4655d08f"
#define DEMO_COMMIT "d7f0b37dcbf0e0fb354fab9981606c2c6e33bf92a2174447cc76ff023afcd946"

static bool is_hex_of(const char *hex, const uint8_t bytes[32])
{
    uint8_t expected[32];
    return text_to_bytes(hex, expected, sizeof expected) && memcmp(expected, bytes, 32) == 0;
}

TEST(text_is_hashed_but_64_hex_digits_are_the_seed)
{
    struct seed hashed = seed_from_text("demo"), spelled = seed_from_text(DEMO_SEED);
    char almost[] = DEMO_SEED;

    assert_true(is_hex_of(DEMO_SEED, hashed.bytes));
    assert_true(is_hex_of(DEMO_SEED, spelled.bytes));
    almost[63] = 'g';
    hashed = seed_from_text(almost);
    assert_memory_not_equal(hashed.bytes, spelled.bytes, 8);
}

TEST(a_commitment_holds_for_its_seed_alone)
{
    struct seed seed = seed_from_text("demo");
    struct commit commit = seed_commit(&seed);

    assert_true(is_hex_of(DEMO_COMMIT, commit.bytes));
    assert_true(seed_keeps(&seed, &commit));
    commit.bytes[31] ^= 1;
    assert_false(seed_keeps(&seed, &commit));
}

TEST(a_draw_takes_the_best_ranked_free_cell)
{
    static const struct {
        uint32_t tile;
        int cells[4];
    } draws[] = { { 4, { 11, 6, 15, 2 } }, { 2, { 5, 0, 11, 2 } }, { 2, { 4, 11, 3, 1 } } };
    struct seed seed = seed_from_text("demo");

    for (size_t draw = 0; draw < COUNT_OF(draws); draw++) {
        struct board board = { .size = 4 };
        for (int i = 0; i < 4; i++) {
            assert_int_equal(spawn_tile(&board, &seed, NULL, 1, draw), draws[draw].cells[i]);
            assert_int_equal(tile_value(board.cells[draws[draw].cells[i]]), draws[draw].tile);
        }
    }
}

TEST(the_documented_game_plays_out)
{
    struct seed seed = seed_from_text("demo");
    struct game game;

    game_deal(&game, &rules_default, &seed, 1);
    assert_board(&game.board, "0,0,0,0/0,2,0,0/0,0,0,4/0,0,0,0");
    assert_int_equal(game_move(&game, &seed, NULL, DIR_RIGHT).spawn, 4);
    assert_int_equal(game_move(&game, &seed, NULL, DIR_LEFT).spawn, 3);
    assert_int_equal(game_move(&game, &seed, NULL, DIR_UP).spawn, 1);
    assert_board(&game.board, "8,2,0,2/0,0,0,0/0,0,0,0/0,0,0,0");
    assert_int_equal(game.score, 12);
    assert_int_equal(game.moves, 3);
}

TEST(a_start_position_replaces_the_opening_and_a_blocked_move_is_no_turn)
{
    struct rules rules = { .size = 4, .start = board_of("2,0,0,0/0,0,0,0/0,0,0,0/0,0,0,0") };
    struct seed seed = seed_from_text("demo");
    struct game game, dealt;

    game_deal(&dealt, &rules, &seed, 1);
    game = dealt;
    assert_false(game_move(&game, &seed, NULL, DIR_LEFT).slide.moved);
    assert_true(game_equal(&game, &dealt));
    assert_int_equal(game_move(&game, &seed, NULL, DIR_RIGHT).spawn, 4); /* draw 2, as ever */
    assert_false(game_equal(&game, &dealt));
}

TEST(spawns_are_uniform_and_one_in_ten_is_a_four)
{
    enum { DRAWS = 60000, FREE = 12, EACH = DRAWS / FREE };
    struct board partly_full = board_of("8,0,0,0/0,8,0,0/0,0,0,0/0,0,8,8");
    struct seed seed = seed_from_text("uniform");
    int hits[16] = { 0 }, fours = 0;

    for (uint64_t draw = 0; draw < DRAWS; draw++) {
        struct board board = partly_full;
        int cell = spawn_tile(&board, &seed, NULL, 1, draw);
        hits[cell]++;
        fours += board.cells[cell] == 2;
    }
    /* 300 is a little over four standard deviations of either count. */
    for (int cell = 0; cell < 16; cell++) {
        if (partly_full.cells[cell])
            assert_int_equal(hits[cell], 0);
        else
            assert_in_range(hits[cell], EACH - 300, EACH + 300);
    }
    assert_in_range(fours, DRAWS / 10 - 300, DRAWS / 10 + 300);
}

TEST(two_boards_get_different_cells_only_where_one_is_taken)
{
    struct seed seed = seed_from_text("identical");
    struct dice dice = { 1 };

    for (uint64_t draw = 0; draw < 5000; draw++) {
        struct board a = { .size = 5 }, b = a;

        for (int i = 1; i < board_cells(&a); i++) {
            a.cells[i] = 3 * dice_roll(&dice, 2);
            b.cells[i] = 3 * dice_roll(&dice, 2);
        }
        int in_a = spawn_tile(&a, &seed, NULL, 1, draw),
            in_b = spawn_tile(&b, &seed, NULL, 1, draw);
        assert_int_equal(a.cells[in_a], b.cells[in_b]);
        assert_true(in_a == in_b || b.cells[in_a] == 3 || a.cells[in_b] == 3);
    }
}

TEST(lives_of_every_size_agree_with_the_model)
{
    for (uint32_t life = 1; life <= 300; life++) {
        struct rules rules = { .size = BOARD_SIZE_MIN + life % 6 };
        struct dice dice = { life };
        struct seed seed;
        struct game game;

        dice_fill(&dice, seed.bytes, sizeof seed.bytes);
        game_deal(&game, &rules, &seed, life);
        struct model model = model_deal((int)rules.size, seed.bytes, life);
        for (int i = 0; i < 400; i++) {
            enum direction direction = dice_roll(&dice, DIRECTIONS);
            if (game_move(&game, &seed, NULL, direction).slide.moved !=
                    model_move(&model, direction) ||
                !model_shows(&model, &game.board) || game.score != model.score ||
                game.moves != model.moves)
                fail_msg("life %u, move %d", life, i);
        }
    }
}

TEST(a_remembered_draw_is_the_same_for_any_seed_life_and_size)
{
    static struct draws draws;
    struct dice dice = { 7 };

    for (int i = 0; i < 20000; i++) {
        struct seed seed = { .bytes[31] = (uint8_t)dice_roll(&dice, 2) };
        struct board plain = { .size = 3 + dice_roll(&dice, 2) }, remembered = plain;
        uint32_t life = 1 + 4096 * dice_roll(&dice, 2), number = 2048 * dice_roll(&dice, 4);

        spawn_tile(&plain, &seed, NULL, life, number);
        spawn_tile(&remembered, &seed, &draws, life, number);
        assert_true(board_equal(&plain, &remembered));
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(text_is_hashed_but_64_hex_digits_are_the_seed),
        cmocka_unit_test(a_commitment_holds_for_its_seed_alone),
        cmocka_unit_test(a_draw_takes_the_best_ranked_free_cell),
        cmocka_unit_test(the_documented_game_plays_out),
        cmocka_unit_test(a_start_position_replaces_the_opening_and_a_blocked_move_is_no_turn),
        cmocka_unit_test(spawns_are_uniform_and_one_in_ten_is_a_four),
        cmocka_unit_test(two_boards_get_different_cells_only_where_one_is_taken),
        cmocka_unit_test(lives_of_every_size_agree_with_the_model),
        cmocka_unit_test(a_remembered_draw_is_the_same_for_any_seed_life_and_size),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
