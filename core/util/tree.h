/* An ordered set that also knows each member's position: the ranking of a race, and every index
 * and timer queue built on top of it. Nodes live inside their owners, so nothing here allocates
 * or fails, and every call takes O(log n). A zeroed tree is empty; a zeroed node is in no tree. */
#ifndef CORE_UTIL_TREE_H
#define CORE_UTIL_TREE_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* The `type` whose `member` is at `pointer`; NULL for NULL. */
#define OWNER(pointer, type, member) ((type *)owner_of(pointer, offsetof(type, member)))

static inline void *owner_of(const void *member, size_t offset)
{
    return member ? (char *)member - offset : NULL;
}

struct key {
    uint64_t major, minor;
};

static inline bool key_before(struct key a, struct key b)
{
    return a.major != b.major ? a.major < b.major : a.minor < b.minor;
}

static inline bool key_equal(struct key a, struct key b)
{
    return a.major == b.major && a.minor == b.minor;
}

struct node {
    struct node *left, *right;
    struct key key;
    uint32_t count; /* of this subtree */
    uint32_t priority;
};

struct tree {
    struct node *root;
};

static inline bool node_in_tree(const struct node *node)
{
    return node->count > 0;
}

static inline size_t tree_count(const struct tree *tree)
{
    return tree->root ? tree->root->count : 0;
}

/* Inserts `node`, or moves it if it is there already. No other node may have this key. */
void tree_put(struct tree *tree, struct node *node, struct key key);
/* Does nothing if `node` is in no tree. */
void tree_remove(struct tree *tree, struct node *node);
struct node *tree_find(const struct tree *tree, struct key key);
/* Positions count from 0, lowest key first. NULL past the end. */
struct node *tree_at(const struct tree *tree, size_t position);
size_t tree_position(const struct tree *tree, const struct node *node);
/* How many nodes have a lower key, whether or not any has this one. */
size_t tree_count_before(const struct tree *tree, struct key key);

#endif
