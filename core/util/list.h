/* A ring of links that live inside their owners. A head needs list_init; a zeroed link is in no
 * list. */
#ifndef CORE_UTIL_LIST_H
#define CORE_UTIL_LIST_H

#include <stdbool.h>
#include <stddef.h>

struct list {
    struct list *prev, *next;
};

/* The body may remove `link`, but no other. */
#define LIST_EACH(link, head)                                                                 \
    for (struct list * (link) = (head)->next, *after; after = (link)->next, (link) != (head); \
         (link) = after)

static inline void list_init(struct list *head)
{
    head->prev = head->next = head;
}

static inline bool list_empty(const struct list *head)
{
    return head->next == head;
}

static inline struct list *list_first(const struct list *head)
{
    return list_empty(head) ? NULL : head->next;
}

static inline bool list_linked(const struct list *link)
{
    return link->next != NULL;
}

static inline void list_remove(struct list *link)
{
    if (!list_linked(link))
        return;
    link->prev->next = link->next;
    link->next->prev = link->prev;
    link->prev = link->next = NULL;
}

/* Takes `link` from whatever list it is in. */
static inline void list_append(struct list *head, struct list *link)
{
    list_remove(link);
    link->prev = head->prev;
    link->next = head;
    head->prev->next = link;
    head->prev = link;
}

#endif
