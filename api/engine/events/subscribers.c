/* A list of listeners under a lock of its own, since they come and go on any thread. */
#include "api/engine/events/subscribers.h"

#include <pthread.h>

struct audience {
    pz_allocator *memory;
    pthread_mutex_t lock;
    listener *first;
    size_t counts[WANTS_NOTICE + 1];
    frame *present[FRAME_SORTS]; /* kept for whoever joins or falls behind; may be NULL */
    bool is_doubtful, is_ended;
};

frame *frame_new(pz_allocator *memory, uint64_t version) {
    frame *fresh = pz_allocate(memory, 1, sizeof *fresh);
    if (fresh) {
        *fresh = (frame){1, version, {.memory = memory}};
    }
    return fresh;
}

void frame_release(frame *shared) {
    if (shared && atomic_fetch_sub(&shared->users, 1) == 1) {
        pz_allocator *memory = shared->members.memory;
        pz_text_free(&shared->members);
        pz_free(memory, shared);
    }
}

/* What follows needs the lock. */

static frame *pop(listener *member) {
    if (member->count == 0) {
        return NULL;
    }
    frame *oldest = member->backlog[member->first];
    member->first = (member->first + 1) % MAX_BACKLOG_FRAMES;
    member->count--;
    member->backlog_size -= oldest->members.size;
    return oldest;
}

static void drop_backlog(listener *member) {
    while (member->count) {
        frame_release(pop(member));
    }
}

static void push(listener *member, frame *latest) {
    if (member->count == MAX_BACKLOG_FRAMES || member->backlog_size > MAX_BACKLOG_SIZE) {
        drop_backlog(member);
    }
    latest->users++;
    member->backlog[(member->first + member->count++) % MAX_BACKLOG_FRAMES] = latest;
    member->backlog_size += latest->members.size;
    member->is_behind = false;
}

static void wake(listener *member) {
    if (member->is_asleep) {
        member->is_asleep = false;
        member->home->post(member->home, member->wake);
    }
}

static void keep(audience *crowd, interest sort, frame *present) {
    frame_release(crowd->present[sort]);
    crowd->present[sort] = present;
}

static news news_for(const listener *member) {
    if (member->count) {
        return NEWS_FRAME;
    }
    if (member->joined->is_ended) {
        return NEWS_END;
    }
    if (member->is_behind) {
        return NEWS_BEHIND;
    }
    return member->joined->is_doubtful ? NEWS_DOUBT : NEWS_NONE;
}

/* Releases the lock, and frees the audience if neither its session nor a listener is left. */
static void unlock_or_free(audience *crowd) {
    bool is_unwanted = crowd->is_ended && !crowd->first;
    pthread_mutex_unlock(&crowd->lock);
    if (is_unwanted) {
        keep(crowd, WANTS_FULL, NULL);
        keep(crowd, WANTS_BRIEF, NULL);
        pthread_mutex_destroy(&crowd->lock);
        pz_free(crowd->memory, crowd);
    }
}

/* What follows takes the lock. */

audience *audience_new(pz_allocator *memory) {
    audience *crowd = pz_allocate(memory, 1, sizeof *crowd);
    if (crowd) {
        crowd->memory = memory;
        pthread_mutex_init(&crowd->lock, NULL);
    }
    return crowd;
}

void audience_join(audience *crowd, listener *member) {
    pthread_mutex_lock(&crowd->lock);
    member->joined = crowd;
    member->next = crowd->first;
    if (crowd->first) {
        crowd->first->previous = member;
    }
    crowd->first = member;
    crowd->counts[member->wants]++;
    pthread_mutex_unlock(&crowd->lock);
}

bool audience_wants(audience *crowd, interest sort) {
    pthread_mutex_lock(&crowd->lock);
    bool is_wanted = crowd->counts[sort] > 0;
    pthread_mutex_unlock(&crowd->lock);
    return is_wanted;
}

void audience_publish(audience *crowd, frame *frames[FRAME_SORTS]) {
    pthread_mutex_lock(&crowd->lock);
    keep(crowd, WANTS_FULL, frames[WANTS_FULL]);
    keep(crowd, WANTS_BRIEF, frames[WANTS_BRIEF]);
    for (listener *member = crowd->first; member; member = member->next) {
        if (member->wants != WANTS_NOTICE && frames[member->wants]) {
            push(member, frames[member->wants]);
        } else {
            member->is_behind = true;
        }
        wake(member);
    }
    pthread_mutex_unlock(&crowd->lock);
}

bool listener_catch_up(listener *member, frame *present) {
    audience *crowd = member->joined;
    pthread_mutex_lock(&crowd->lock);
    if (present) {
        keep(crowd, member->wants, present);
    }
    present = crowd->present[member->wants];
    if (present) {
        drop_backlog(member); /* it may hold this very frame */
        push(member, present);
    }
    pthread_mutex_unlock(&crowd->lock);
    return present != NULL;
}

bool audience_is_empty(audience *crowd) {
    pthread_mutex_lock(&crowd->lock);
    bool is_empty = !crowd->first;
    pthread_mutex_unlock(&crowd->lock);
    return is_empty;
}

void audience_doubt(audience *crowd) {
    pthread_mutex_lock(&crowd->lock);
    crowd->is_doubtful = true;
    /* If none is asleep, the first to try will find the news. */
    listener *member = crowd->first;
    while (member && !member->is_asleep) {
        member = member->next;
    }
    if (member) {
        wake(member);
    }
    pthread_mutex_unlock(&crowd->lock);
}

void audience_reassure(audience *crowd) {
    pthread_mutex_lock(&crowd->lock);
    crowd->is_doubtful = false;
    pthread_mutex_unlock(&crowd->lock);
}

void audience_end(audience *crowd) {
    pthread_mutex_lock(&crowd->lock);
    crowd->is_ended = true;
    for (listener *member = crowd->first; member; member = member->next) {
        wake(member);
    }
    unlock_or_free(crowd);
}

news listener_news(listener *member) {
    pthread_mutex_lock(&member->joined->lock);
    news latest = news_for(member);
    pthread_mutex_unlock(&member->joined->lock);
    return latest;
}

frame *listener_take(listener *member) {
    pthread_mutex_lock(&member->joined->lock);
    frame *oldest = pop(member);
    pthread_mutex_unlock(&member->joined->lock);
    return oldest;
}

void listener_sleep(listener *member) {
    pthread_mutex_lock(&member->joined->lock);
    member->is_asleep = true;
    if (news_for(member) != NEWS_NONE) {
        wake(member);
    }
    pthread_mutex_unlock(&member->joined->lock);
}

void listener_rouse(listener *member) {
    pthread_mutex_lock(&member->joined->lock);
    wake(member);
    pthread_mutex_unlock(&member->joined->lock);
}

void listener_leave(listener *member) {
    audience *crowd = member->joined;
    pthread_mutex_lock(&crowd->lock);
    *(member->previous ? &member->previous->next : &crowd->first) = member->next;
    if (member->next) {
        member->next->previous = member->previous;
    }
    drop_backlog(member);
    if (--crowd->counts[member->wants] == 0 && member->wants != WANTS_NOTICE) {
        keep(crowd, member->wants, NULL);
    }
    unlock_or_free(crowd);
}
