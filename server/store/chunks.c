/* Each chunk links back to the one before it, and to one far back that makes a search short. */
#include "server/store/chunks.h"

chunk *chunk_create(pz_allocator *memory, size_t size, uint32_t end_version) {
    chunk *fresh = pz_reallocate(memory, NULL, sizeof *fresh + size, 1);
    if (fresh) {
        *fresh =
            (chunk){.far_back = fresh, .size = size, .end_version = end_version, .references = 1};
    }
    return fresh;
}

/* Two jumps back of equal length merge into one, as in a skew binary number. So any chunk is a
 * logarithmic number of steps from the last. */
static void link_after(chunk *last, chunk *fresh) {
    const chunk *middle = last->far_back;
    bool are_equal =
        last->position - middle->position == middle->position - middle->far_back->position;
    fresh->far_back = are_equal ? middle->far_back : last;
    fresh->previous = last;
    fresh->position = last->position + 1;
}

void chunks_add(chunk **last, chunk *fresh) {
    if (*last) {
        link_after(*last, fresh);
    }
    *last = fresh;
}

const chunk *chunks_find(const chunk *last, uint64_t version) {
    const chunk *at = last;
    while (chunks_end_version(at->previous) > version) {
        at = at->far_back->end_version > version ? at->far_back : at->previous;
    }
    return at;
}

chunk *chunks_retain(chunk *last) {
    if (last) {
        last->references++;
    }
    return last;
}

void chunks_release(pz_allocator *memory, chunk *last) {
    while (last && atomic_fetch_sub(&last->references, 1) == 1) {
        chunk *previous = last->previous;
        pz_free(memory, last);
        last = previous;
    }
}
