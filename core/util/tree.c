/* A treap: a search tree by key and a heap by priority, which chance keeps balanced. */
#include "core/util/tree.h"

static uint32_t count(const struct node *node)
{
    return node ? node->count : 0;
}

static struct node *recount(struct node *node)
{
    node->count = 1 + count(node->left) + count(node->right);
    return node;
}

/* The address stands in for chance: it decides the shape, never the order, and players who
 * control the keys cannot see it. */
static uint32_t scramble(const struct node *node)
{
    uint64_t bits = (uintptr_t)node;
    for (int round = 0; round < 2; round++)
        bits = (bits ^ bits >> 29) * UINT64_C(0x9e3779b97f4a7c15);
    return (uint32_t)(bits >> 32);
}

/* Parts a subtree into the nodes below `key` and the rest. */
static void split(struct node *node, struct key key, struct node **low, struct node **high)
{
    if (!node) {
        *low = *high = NULL;
    } else if (key_before(node->key, key)) {
        split(node->right, key, &node->right, high);
        *low = recount(node);
    } else {
        split(node->left, key, low, &node->left);
        *high = recount(node);
    }
}

/* Every key in `low` is below every key in `high`. */
static struct node *join(struct node *low, struct node *high)
{
    if (!low || !high)
        return low ? low : high;
    if (low->priority > high->priority) {
        low->right = join(low->right, high);
        return recount(low);
    }
    high->left = join(low, high->left);
    return recount(high);
}

static struct node **towards(struct node *node, struct key key)
{
    return key_before(key, node->key) ? &node->left : &node->right;
}

void tree_put(struct tree *tree, struct node *node, struct key key)
{
    struct node **place = &tree->root;

    tree_remove(tree, node);
    node->key = key;
    node->priority = scramble(node);
    /* Go down to where its priority belongs, and share out what was there between its sides. */
    for (; *place && (*place)->priority > node->priority; place = towards(*place, key))
        (*place)->count++;
    split(*place, key, &node->left, &node->right);
    *place = recount(node);
}

void tree_remove(struct tree *tree, struct node *node)
{
    struct node **place = &tree->root;

    if (!node_in_tree(node))
        return;
    for (; *place != node; place = towards(*place, node->key))
        (*place)->count--;
    *place = join(node->left, node->right);
    node->count = 0;
}

struct node *tree_find(const struct tree *tree, struct key key)
{
    struct node *node = tree->root;
    while (node && !key_equal(node->key, key))
        node = *towards(node, key);
    return node;
}

struct node *tree_at(const struct tree *tree, size_t position)
{
    struct node *node = tree->root;

    while (node && position != count(node->left)) {
        if (position < count(node->left)) {
            node = node->left;
        } else {
            position -= count(node->left) + 1;
            node = node->right;
        }
    }
    return node;
}

size_t tree_position(const struct tree *tree, const struct node *node)
{
    return tree_count_before(tree, node->key);
}

size_t tree_count_before(const struct tree *tree, struct key key)
{
    size_t before = 0;

    for (const struct node *at = tree->root; at;) {
        bool is_before = key_before(at->key, key);
        before += is_before ? count(at->left) + 1 : 0;
        at = is_before ? at->right : at->left;
    }
    return before;
}
