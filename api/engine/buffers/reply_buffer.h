/* The allocator of one text that may wait long for its reader: a reply, or a stream's frame.
 *
 * A large one moves to the spool, or else draws on a bounded share of the memory, so that readers
 * who have stopped cannot take what games need. Its writer sees an ordinary pz_text. */
#ifndef API_REPLY_BUFFER_H
#define API_REPLY_BUFFER_H

#include "api/base/budget.h"
#include "api/spool.h"
#include "core/base/text.h"

enum {
    /* A smaller reply fits the socket's own buffer, so it does not wait. */
    LARGE_REPLY = 64 * 1024,
    /* Below this, making a file takes longer than writing the reply, so memory is tried first. */
    SPOOLED_REPLY = 1024 * 1024,
};

/* Where all the large replies of a server are. */
typedef struct {
    spool *files; /* may be NULL */
    memory_budget *budget;
    _Atomic size_t in_memory; /* bytes */
} reply_space;

/* Neither it nor its text may move. */
typedef struct {
    pz_allocator allocator;
    pz_text *text;
    pz_allocator *memory;
    reply_space *space;
    size_t share; /* its part of `space->in_memory` */
    spool_file file;
    bool lacked_space; /* a large block was refused */
} reply_buffer;

/* Becomes the allocator of `text`, which is empty. Other blocks that are asked of it, and the
 * text's first, come straight from `memory`. */
void reply_buffer_init(reply_buffer *self, pz_text *text, pz_allocator *memory, reply_space *space);

/* Once the text is written, gives back the spare room of a file, and the memory of its pages. */
void reply_buffer_finish(reply_buffer *self);

/* Gives back the memory that reading a file has taken. */
void reply_buffer_page_out(const reply_buffer *self);

#endif
