/* Those who wait for a session to change: its streams and its long polls.
 *
 * A change is written once, as a frame that all streams share. Each stream has a short backlog of
 * frames, and one that falls too far behind keeps only the latest. */
#ifndef API_AUDIENCE_H
#define API_AUDIENCE_H

#include <stdatomic.h>

#include "api/base/task.h"
#include "core/base/text.h"

/* A session at one version, as JSON members. They leave out `id`, so watchers can share it. */
typedef struct {
    atomic_size_t users;
    uint64_t version;
    pz_text members;
} frame;

/* With one user. NULL if memory ran out. */
frame *frame_new(pz_allocator *memory, uint64_t version);

/* `shared` may be NULL. */
void frame_release(frame *shared);

typedef enum { WANTS_FULL, WANTS_BRIEF, WANTS_NOTICE } interest;
enum { FRAME_SORTS = WANTS_NOTICE };

/* Enough for the bursts of a bot, while a reader that has stopped holds little. */
enum { MAX_BACKLOG_FRAMES = 64, MAX_BACKLOG_SIZE = 256 * 1024 };

typedef struct audience audience;

/* Starts zeroed but for the first three. The rest belongs to the audience's lock. */
typedef struct listener {
    interest wants;
    task *wake; /* posted to `home` to end a sleep */
    executor *home;

    audience *joined;
    struct listener *previous, *next;
    bool is_asleep;
    bool is_behind; /* there was a change for which it got no frame */
    size_t first, count, backlog_size;
    frame *backlog[MAX_BACKLOG_FRAMES];
} listener;

/* For the holder of the session. */

/* NULL if memory ran out. */
audience *audience_new(pz_allocator *memory);
void audience_join(audience *crowd, listener *member);
bool audience_wants(audience *crowd, interest sort);

/* Tells everyone of a change, and takes over the frames. Either may be NULL. */
void audience_publish(audience *crowd, frame *frames[FRAME_SORTS]);

/* Gives the listener the present state: `present`, which it takes over, or if that is NULL the
 * frame that the audience has kept. False if there is none. */
bool listener_catch_up(listener *member, frame *present);

bool audience_is_empty(audience *crowd);

/* The store may hold changes that the session lacks: has one listener load it, which tells all. Any
 * thread may call this. */
void audience_doubt(audience *crowd);
void audience_reassure(audience *crowd);

/* Tells everyone that the session is gone. The last to leave frees the audience. */
void audience_end(audience *crowd);

/* For the listener, at its home. */

typedef enum { NEWS_NONE, NEWS_FRAME, NEWS_BEHIND, NEWS_DOUBT, NEWS_END } news;

news listener_news(listener *member);

/* The oldest frame of the backlog, which the caller releases, or NULL. */
frame *listener_take(listener *member);

/* `wake` is posted once: at the next news or `listener_rouse`, or now if there is news. */
void listener_sleep(listener *member);
void listener_rouse(listener *member);

/* It must not be asleep. */
void listener_leave(listener *member);

#endif
