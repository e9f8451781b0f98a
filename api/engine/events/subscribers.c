/* A list of subscribers under a lock of its own, since they come and go on any thread. */
#include "api/engine/events/subscribers.h"

#include <pthread.h>

struct subscriber_list {
    pz_allocator *memory;
    pthread_mutex_t lock;
    subscriber *first;
    unsigned counts[WANTS_NOTICE + 1];
    uint64_t wanted;             /* a bit for each view whose count is not 0 */
    frame *present[FRAME_TYPES]; /* kept for whoever joins or falls behind; may be NULL */
    bool is_stale, is_ended;
};

_Static_assert(FRAME_TYPES < 64, "each view must have a bit");

frame *frame_new(pz_allocator *memory, reply_space *space, uint64_t version) {
    frame *fresh = pz_allocate(memory, 1, sizeof *fresh);
    if (fresh) {
        *fresh = (frame){1, version};
        reply_buffer_init(&fresh->buffer, &fresh->members, memory, space);
    }
    return fresh;
}

void frame_release(frame *shared) {
    if (shared && atomic_fetch_sub(&shared->references, 1) == 1) {
        pz_allocator *memory = shared->buffer.memory;
        pz_text_free(&shared->members);
        pz_free(memory, shared);
    }
}

/* The functions below expect the lock to be held. */

static frame *pop(subscriber *member) {
    if (member->count == 0) {
        return NULL;
    }
    frame *oldest = member->backlog[member->first];
    member->first = (member->first + 1) % MAX_BACKLOG_FRAMES;
    member->count--;
    member->backlog_size -= oldest->members.size;
    return oldest;
}

static void drop_backlog(subscriber *member) {
    while (member->count) {
        frame_release(pop(member));
    }
}

static void push(subscriber *member, frame *latest) {
    if (member->count == MAX_BACKLOG_FRAMES || member->backlog_size > MAX_BACKLOG_SIZE) {
        drop_backlog(member);
    }
    latest->references++;
    member->backlog[(member->first + member->count++) % MAX_BACKLOG_FRAMES] = latest;
    member->backlog_size += latest->members.size;
    member->is_behind = false;
}

static void wake(subscriber *member) {
    if (member->is_asleep) {
        member->is_asleep = false;
        member->home->post(member->home, member->wake);
    }
}

static void keep(subscriber_list *list, interest wants, frame *present) {
    frame_release(list->present[wants]);
    list->present[wants] = present;
}

static update update_for(const subscriber *member) {
    if (member->count) {
        return UPDATE_FRAME;
    }
    if (member->list->is_ended) {
        return UPDATE_END;
    }
    if (member->is_behind) {
        return UPDATE_BEHIND;
    }
    return member->list->is_stale ? UPDATE_STALE : UPDATE_NONE;
}

/* Releases the lock, and frees the list if neither its session nor a subscriber is left. */
static void unlock_or_free(subscriber_list *list) {
    bool is_unwanted = list->is_ended && !list->first;
    pthread_mutex_unlock(&list->lock);
    if (is_unwanted) {
        for (interest wants = 0; wants < FRAME_TYPES; wants++) {
            keep(list, wants, NULL);
        }
        pthread_mutex_destroy(&list->lock);
        pz_free(list->memory, list);
    }
}

/* The functions below take the lock. */

subscriber_list *subscribers_new(pz_allocator *memory) {
    subscriber_list *list = pz_allocate(memory, 1, sizeof *list);
    if (list) {
        list->memory = memory;
        pthread_mutex_init(&list->lock, NULL);
    }
    return list;
}

void subscribers_add(subscriber_list *list, subscriber *member) {
    pthread_mutex_lock(&list->lock);
    member->list = list;
    member->next = list->first;
    if (list->first) {
        list->first->previous = member;
    }
    list->first = member;
    list->counts[member->wants]++;
    list->wanted |= member->wants == WANTS_NOTICE ? 0 : UINT64_C(1) << member->wants;
    pthread_mutex_unlock(&list->lock);
}

uint64_t subscribers_wanted(subscriber_list *list) {
    pthread_mutex_lock(&list->lock);
    uint64_t views = list->wanted;
    pthread_mutex_unlock(&list->lock);
    return views;
}

void subscribers_publish(subscriber_list *list, frame *frames[FRAME_TYPES]) {
    pthread_mutex_lock(&list->lock);
    for (interest wants = 0; wants < FRAME_TYPES; wants++) {
        if (frames[wants] || list->present[wants]) {
            keep(list, wants, frames[wants]);
        }
    }
    for (subscriber *member = list->first; member; member = member->next) {
        if (member->wants != WANTS_NOTICE && frames[member->wants]) {
            push(member, frames[member->wants]);
        } else {
            member->is_behind = true;
        }
        wake(member);
    }
    pthread_mutex_unlock(&list->lock);
}

bool subscriber_catch_up(subscriber *member, frame *present) {
    subscriber_list *list = member->list;
    pthread_mutex_lock(&list->lock);
    if (present) {
        keep(list, member->wants, present);
    }
    present = list->present[member->wants];
    if (present) {
        drop_backlog(member); /* it may hold this very frame */
        push(member, present);
    }
    pthread_mutex_unlock(&list->lock);
    return present != NULL;
}

bool subscribers_are_none(subscriber_list *list) {
    pthread_mutex_lock(&list->lock);
    bool is_empty = !list->first;
    pthread_mutex_unlock(&list->lock);
    return is_empty;
}

void subscribers_mark_stale(subscriber_list *list) {
    pthread_mutex_lock(&list->lock);
    list->is_stale = true;
    /* If none is asleep, the first to go to sleep will see the mark. */
    subscriber *member = list->first;
    while (member && !member->is_asleep) {
        member = member->next;
    }
    if (member) {
        wake(member);
    }
    pthread_mutex_unlock(&list->lock);
}

void subscribers_mark_fresh(subscriber_list *list) {
    pthread_mutex_lock(&list->lock);
    list->is_stale = false;
    pthread_mutex_unlock(&list->lock);
}

void subscribers_end(subscriber_list *list) {
    pthread_mutex_lock(&list->lock);
    list->is_ended = true;
    for (subscriber *member = list->first; member; member = member->next) {
        wake(member);
    }
    unlock_or_free(list);
}

update subscriber_update(subscriber *member) {
    pthread_mutex_lock(&member->list->lock);
    update latest = update_for(member);
    pthread_mutex_unlock(&member->list->lock);
    return latest;
}

frame *subscriber_take(subscriber *member) {
    pthread_mutex_lock(&member->list->lock);
    frame *oldest = pop(member);
    pthread_mutex_unlock(&member->list->lock);
    return oldest;
}

void subscriber_sleep(subscriber *member) {
    pthread_mutex_lock(&member->list->lock);
    member->is_asleep = true;
    if (update_for(member) != UPDATE_NONE) {
        wake(member);
    }
    pthread_mutex_unlock(&member->list->lock);
}

void subscriber_wake(subscriber *member) {
    pthread_mutex_lock(&member->list->lock);
    wake(member);
    pthread_mutex_unlock(&member->list->lock);
}

void subscriber_leave(subscriber *member) {
    subscriber_list *list = member->list;
    pthread_mutex_lock(&list->lock);
    *(member->previous ? &member->previous->next : &list->first) = member->next;
    if (member->next) {
        member->next->previous = member->previous;
    }
    drop_backlog(member);
    if (--list->counts[member->wants] == 0 && member->wants != WANTS_NOTICE) {
        list->wanted &= ~(UINT64_C(1) << member->wants);
        keep(list, member->wants, NULL);
    }
    unlock_or_free(list);
}
