/* Those who wait for a session to change: its streams and its long polls.
 *
 * A change is written once, as a frame that all streams with the same view share. Each stream has a
 * short backlog of frames, and one that falls too far behind keeps only the latest. */
#ifndef API_SUBSCRIBERS_H
#define API_SUBSCRIBERS_H

#include <stdatomic.h>

#include "api/base/ids.h"
#include "api/base/task.h"
#include "api/engine/buffers/reply_buffer.h"
#include "api/http/omit.h"

/* A session at one version, as JSON members. They leave out `id` and `code`, so they can be shared.
 */
typedef struct {
    atomic_size_t references;
    uint64_t version;
    bool shows_code;
    int64_t deadline; /* of the session, or NEVER */
    pz_text members;
    reply_buffer buffer; /* the memory of `members` */
} frame;

/* With one reference. NULL if memory ran out. */
frame *frame_new(pz_allocator *memory, reply_space *space, uint64_t version);

/* `shared` may be NULL. */
void frame_release(frame *shared);

/* What a subscriber wants. A stream wants the frames of one view, which is a viewer and a choice of
 * omitted members; views are numbered from 0. A long poll has WANTS_NOTICE: it only wants to be
 * woken. */
typedef unsigned interest;
enum { FRAME_TYPES = (OMIT_ALL + 1) * VIEWER_COUNT, WANTS_NOTICE = FRAME_TYPES };

/* Enough for the bursts of a bot, while a reader that has stopped holds little. */
enum { MAX_BACKLOG_FRAMES = 64, MAX_BACKLOG_SIZE = 256 * 1024 };

typedef struct subscriber_list subscriber_list;

/* Set the first three members, and zero the rest, which the list's lock guards. */
typedef struct subscriber {
    interest wants;
    task *wake; /* posted to `home` to end a sleep */
    executor *home;

    subscriber_list *list;
    struct subscriber *previous, *next;
    bool is_asleep;
    bool is_behind; /* there was a change for which it got no frame */
    size_t first, count, backlog_size;
    frame *backlog[MAX_BACKLOG_FRAMES];
} subscriber;

/* For the holder of the session. */

/* NULL if memory ran out. */
subscriber_list *subscribers_new(pz_allocator *memory);
void subscribers_add(subscriber_list *list, subscriber *member);

/* A bit for each view that a stream wants. */
uint64_t subscribers_wanted(subscriber_list *list);

/* Tells everyone of a change, and takes over the frames. Any may be NULL. */
void subscribers_publish(subscriber_list *list, frame *frames[FRAME_TYPES]);

/* Gives the subscriber the present state: `present`, which it takes over, or if that is NULL the
 * frame that the list has kept. False if there is none. */
bool subscriber_catch_up(subscriber *member, frame *present);

bool subscribers_are_none(subscriber_list *list);

/* The store may hold changes that the session lacks: wakes one subscriber to load the session,
 * which publishes them to all. Any thread may call this. */
void subscribers_mark_stale(subscriber_list *list);
void subscribers_mark_fresh(subscriber_list *list);

/* Tells everyone that the session is gone. The last to leave frees the list. */
void subscribers_end(subscriber_list *list);

/* For the subscriber, at its home. */

typedef enum {
    UPDATE_NONE,
    UPDATE_FRAME,  /* its backlog has one */
    UPDATE_BEHIND, /* the session has changed, and no frame was written for it */
    UPDATE_STALE,  /* another server may have changed the session */
    UPDATE_END,    /* the session is gone */
} update;

update subscriber_update(subscriber *member);

/* The oldest frame of the backlog, which the caller releases, or NULL. */
frame *subscriber_take(subscriber *member);

/* `wake` is posted once: at the next update or `subscriber_wake`, or now if an update is waiting.
 */
void subscriber_sleep(subscriber *member);
void subscriber_wake(subscriber *member);

/* It must not be asleep. */
void subscriber_leave(subscriber *member);

#endif
