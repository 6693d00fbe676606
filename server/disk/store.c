/* There are two sets of texts, each with at most one for a room: those that wait, and those that
 * the thread is writing. A job takes all that wait, and afterwards puts back what it could not
 * write. Jobs never overlap, and one with nothing to write shows the next server that this one was
 * alive. */
#include "server/disk/store.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "proto/option.h"
#include "server/flow/restore.h"
#include "server/flow/rooms.h"
#include "server/system/console.h"

#define ROOM_SUFFIX ".room"

enum { REST_MS = 20, BYTES_MAX = 64 * 1024 * 1024 };

/* A room's text on its way to the disk. An empty one removes the file. */
struct entry {
    struct node by_room;
    char name[ROOM_NAME_MAX + sizeof ROOM_SUFFIX];
    bool written;
    size_t len;
    char text[];
};

static struct entry *entry_at(const struct tree *entries, size_t position)
{
    return OWNER(tree_at(entries, position), struct entry, by_room);
}

static void free_entry(struct disk_store *store, struct tree *entries, struct entry *entry)
{
    tree_remove(entries, &entry->by_room);
    store->bytes -= sizeof *entry + entry->len;
    free(entry);
}

static int write_entry(const char *folder, const struct entry *entry)
{
    if (entry->len)
        return file_replace(path_in(folder, entry->name).text,
                            (struct span){ entry->text, entry->len }, 0600);
    return unlink(path_in(folder, entry->name).text) == 0 || errno == ENOENT ? 0 : errno;
}

static void run_job(uv_work_t *work)
{
    struct disk_store *store = OWNER(work, struct disk_store, work);
    struct entry *entry;

    store->was_gone = server_dir_is_gone(&store->server_dir);
    store->error = server_dir_touch(&store->server_dir);
    /* Without the lock, the files there are another server's. */
    if (store->server_dir.lock < 0)
        return;
    for (size_t i = 0; (entry = entry_at(&store->writing, i)); i++) {
        int error = write_entry(store->server_dir.folder.text, entry);
        entry->written = !error;
        if (error)
            store->error = error;
    }
}

/* An evening must not get ahead of its records, from which it can be brought up to date. */
static void hold_back(void *owner, const char *room)
{
    struct disk_store *store = owner;
    struct key key = key_of(room, strlen(room));
    struct node *node = tree_find(&store->writing, key);

    if (!node)
        return;
    tree_remove(&store->writing, node);
    tree_put(&store->waiting, node, key);
}

static void begin_job(struct disk_store *store)
{
    store->writing = store->waiting;
    store->waiting = (struct tree){ 0 };
    recorder_each_closing(store->recorder, hold_back, store);
    store->working = true;
}

/* What could not be written waits again, unless a newer text has come. */
static void end_job(struct disk_store *store)
{
    struct entry *entry;

    while ((entry = entry_at(&store->writing, 0))) {
        struct key room = entry->by_room.key;
        if (entry->written || tree_find(&store->waiting, room)) {
            free_entry(store, &store->writing, entry);
        } else {
            tree_remove(&store->writing, &entry->by_room);
            tree_put(&store->waiting, &entry->by_room, room);
        }
    }
    if (store->error && !store->failing)
        log_write(&store->hub->log, "evening",
                  "cannot store the evening (%s); until that works, a restart would lose it",
                  strerror(store->error));
    store->failing = store->error;
    store->working = false;
}

static void store_all_again(struct disk_store *store)
{
    log_write(&store->hub->log, "evening", "%s was deleted, so the evening is stored again",
              store->server_dir.folder.text);
    rooms_store_all(store->hub);
}

static void on_timer(uv_timer_t *timer);

static void on_job_done(uv_work_t *work, int status)
{
    struct disk_store *store = OWNER(work, struct disk_store, work);

    (void)status;
    loop_enter(work->loop);
    end_job(store);
    if (store->was_gone && store->server_dir.lock >= 0)
        store_all_again(store);

    /* A job with nothing to write is the heartbeat. */
    bool soon = store->waiting.root && !store->failing;
    uv_timer_start(&store->timer, on_timer, soon ? REST_MS : HEARTBEAT_MS, 0);
}

static void on_timer(uv_timer_t *timer)
{
    struct disk_store *store = OWNER(timer, struct disk_store, timer);

    begin_job(store);
    uv_queue_work(timer->loop, &store->work, run_job, on_job_done);
}

static void put(struct store *base, const char *room, struct span text)
{
    struct disk_store *store = OWNER(base, struct disk_store, store);
    struct key key = key_of(room, strlen(room));
    struct entry *older = OWNER(tree_find(&store->waiting, key), struct entry, by_room);
    size_t size = sizeof(struct entry) + text.len;
    struct entry *entry = store->bytes + size <= BYTES_MAX ? malloc(size) : NULL;

    if (!entry) {
        log_write(&store->hub->log, "evening",
                  "%s: a change is not stored: no more can be kept in memory for the disk", room);
        return;
    }
    if (!store->waiting.root && !store->working)
        uv_timer_start(&store->timer, on_timer, 0, 0);
    if (older)
        free_entry(store, &store->waiting, older);
    *entry = (struct entry){ .len = text.len };
    text_format(entry->name, sizeof entry->name, "%s" ROOM_SUFFIX, room);
    if (text.len)
        memcpy(entry->text, text.bytes, text.len);
    tree_put(&store->waiting, &entry->by_room, key);
    store->bytes += size;
}

static void restore_room(const char *path, void *context)
{
    struct disk_store *store = context;
    struct buffer text = { 0 };
    int error = file_read(path, BYTES_MAX, &text);
    const char *fault = error ? strerror(error)
                              : restore_evening(store->hub, (struct span){ text.bytes, text.len });

    if (fault)
        folder_set_aside(store->server_dir.folder.text, path_name(path), &store->hub->log, fault);
    else
        store->restored++;
    buffer_fini(&text);
}

static void forget_room(const char *path, void *unused)
{
    (void)unused;
    unlink(path);
}

static void restore_or_forget(struct disk_store *store)
{
    const char *folder = store->server_dir.folder.text;

    folder_each(folder, ROOM_SUFFIX, store->server_dir.carries_on ? restore_room : forget_room,
                store);
    if (!store->restored)
        return;
    log_write(&store->hub->log, "evening",
              "the evening of %d room%s is picked up from %s; --fresh starts without it",
              store->restored, text_plural(store->restored), folder);
    uv_timer_start(&store->timer, on_timer, 0, 0);
}

void store_open(struct disk_store *store, uv_loop_t *loop, struct recorder *recorder, uint16_t port,
                bool fresh, struct identity *identity)
{
    const char *records = recorder->folder;

    *store = (struct disk_store){ .store.put = put, .hub = loop_enter(loop), .recorder = recorder };
    uv_timer_init(loop, &store->timer);
    uv_unref((uv_handle_t *)&store->timer);

    /* A disk that is full now may have room later, and a race should not wait for that. */
    int error =
        server_dir_take(&store->server_dir, records, port, fresh, identity, &store->hub->log);
    if (error == EWOULDBLOCK)
        fail(STATUS_FAILED, "--records %s: too many servers use it; give another folder", records);
    if (error && error != ENOSPC && error != EDQUOT && error != EFBIG)
        fail(STATUS_FAILED, "--records %s: %s: %s; give a folder that you can write to", records,
             store->server_dir.folder.text, strerror(error));
    *identity = store->server_dir.identity;
    memcpy(recorder->journals.server, store->server_dir.id, ID_SIZE);
    if (store->server_dir.lock >= 0)
        restore_or_forget(store);
}

void store_prepare_to_close(struct disk_store *store)
{
    /* A job that is running may just be finding that out, and would end too late to say so. */
    if (store->hub && store->working)
        rooms_store_all(store->hub);
    else if (store->hub && server_dir_is_gone(&store->server_dir))
        store_all_again(store);
}

void store_close(struct disk_store *store)
{
    if (!store->hub)
        return;
    begin_job(store);
    run_job(&store->work);
    end_job(store);
    while (store->waiting.root)
        free_entry(store, &store->waiting, entry_at(&store->waiting, 0));
}
