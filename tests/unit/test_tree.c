/* The ordered set, against an array of flags. */
#include "core/util/hash.h"
#include "tests/unit/support/check.h"

static size_t depth(const struct node *node)
{
    size_t left = node ? depth(node->left) : 0, right = node ? depth(node->right) : 0;
    return node ? 1 + MAX(left, right) : 0;
}

/* Both halves of the key take part in the order. */
static struct key key_at(size_t slot)
{
    return (struct key){ slot / 8, slot % 8 };
}

TEST(random_changes_keep_order_and_positions)
{
    enum { NODES = 60, SLOTS = 100 };
    struct node nodes[NODES] = { 0 }, *slots[SLOTS] = { 0 };
    struct tree tree = { 0 };
    struct dice dice = { 1 };

    for (int step = 0; step < 5000; step++) {
        struct node *node = &nodes[dice_roll(&dice, NODES)];
        size_t slot = dice_roll(&dice, SLOTS), position = 0;

        if (node_in_tree(node))
            slots[node->key.major * 8 + node->key.minor] = NULL;
        if (slots[slot])
            tree_remove(&tree, node);
        else
            tree_put(&tree, slots[slot] = node, key_at(slot));

        for (slot = 0; slot < SLOTS; slot++) {
            assert_ptr_equal(tree_find(&tree, key_at(slot)), slots[slot]);
            if (!slots[slot])
                continue;
            assert_int_equal(tree_position(&tree, slots[slot]), position);
            assert_ptr_equal(tree_at(&tree, position++), slots[slot]);
        }
        assert_int_equal(tree_count(&tree), position);
        assert_null(tree_at(&tree, position));
    }
}

TEST(keys_in_order_leave_it_shallow)
{
    static struct node nodes[1 << 14];
    struct tree tree = { 0 };

    for (size_t i = 0; i < COUNT_OF(nodes); i++)
        tree_put(&tree, &nodes[i], key_at(i));
    /* A random tree of this size is about 33 deep, give or take 2. */
    assert_in_range(depth(tree.root), 14, 64);
}

TEST(a_key_survives_being_written_as_bytes)
{
    struct key key = key_of("ada", 3), other = key_of("adb", 3);
    uint8_t bytes[KEY_BYTES];

    assert_memory_not_equal(&key, &other, sizeof key);
    key_to_bytes(key, bytes);
    other = key_from_bytes(bytes);
    assert_memory_equal(&key, &other, sizeof key);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(random_changes_keep_order_and_positions),
        cmocka_unit_test(keys_in_order_leave_it_shallow),
        cmocka_unit_test(a_key_survives_being_written_as_bytes),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
