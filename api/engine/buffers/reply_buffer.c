/* Keeps a block in memory or in a file, and moves it when it has no room to grow where it is. */
#include "api/engine/buffers/reply_buffer.h"

#include <stdatomic.h>
#include <string.h>

#include "api/base/checkpoint.h"

/* Percentages of --max-memory. */
enum {
    /* For all large replies together. One that is alone may take more. */
    SHARE_PERCENT = 25,
    /* They stop short of the point at which new sessions are refused. */
    CEILING_PERCENT = 85,
};

/* Like realloc, but within the share. */
static void *resize_in_share(reply_buffer *self, void *block, size_t size) {
    reply_space *space = self->space;
    size_t held = self->share;
    size_t percent = space->budget->limit / 100;
    size_t others = atomic_fetch_add(&space->in_memory, size) - held;
    bool fits = (others == 0 || others + size <= SHARE_PERCENT * percent) &&
                space->budget->used - held + size <= CEILING_PERCENT * percent;
    void *resized = fits ? pz_reallocate(self->memory, block, size, 1) : NULL;
    space->in_memory -= resized ? held : size;
    self->share = resized ? size : held;
    return resized;
}

static void release(reply_buffer *self, void *block) {
    if (self->file.bytes) {
        self->space->files->resize(self->space->files, &self->file, 0);
        return;
    }
    pz_free(self->memory, block);
    if (self->share) {
        self->space->in_memory -= self->share;
        self->share = 0;
    }
}

static void *move(reply_buffer *self, void *block, void *destination) {
    memcpy(destination, block, self->text->capacity);
    release(self, block);
    return destination;
}

static void *resize_in_memory(reply_buffer *self, void *block, size_t size) {
    if (!self->file.bytes) {
        return resize_in_share(self, block, size);
    }
    void *fresh = resize_in_share(self, NULL, size);
    return fresh ? move(self, block, fresh) : NULL;
}

static void *resize_in_file(reply_buffer *self, void *block, size_t size) {
    spool *files = self->space->files;
    spool_file file = self->file;
    if (!files || !files->resize(files, &file, size)) {
        return NULL;
    }
    if (!self->file.bytes) {
        move(self, block, file.bytes);
    }
    self->file = file;
    files->page_out(&file);
    return file.bytes;
}

/* A file is outside the budget, whose allocator would otherwise be the checkpoint. */
static void *grow_in_file(reply_buffer *self, void *block, size_t size) {
    bool may_go_on = !current_checkpoints || checkpoint_passes(size - self->text->capacity);
    return may_go_on ? resize_in_file(self, block, size) : NULL;
}

static void *grow_large(reply_buffer *self, void *block, size_t size) {
    bool prefers_memory = size < SPOOLED_REPLY && !self->file.bytes;
    void *grown = (prefers_memory ? resize_in_memory : grow_in_file)(self, block, size);
    if (!grown) {
        grown = (prefers_memory ? grow_in_file : resize_in_memory)(self, block, size);
    }
    self->lacked_space = !grown && !work_is_cancelled();
    return grown;
}

/* A pz_text only grows, or is freed. A new block may be a writer's scratch, so it is left alone. */
static void *resize(pz_allocator *allocator, void *block, size_t size) {
    reply_buffer *self = (reply_buffer *)allocator;
    bool is_the_text = block && block == self->text->data;
    if (is_the_text && size == 0) {
        release(self, block);
        return NULL;
    }
    if (is_the_text && size >= LARGE_REPLY) {
        return grow_large(self, block, size);
    }
    return self->memory->resize(self->memory, block, size);
}

void reply_buffer_init(reply_buffer *self, pz_text *text, pz_allocator *memory,
                       reply_space *space) {
    *self = (reply_buffer){{resize}, text, memory, space};
    text->memory = &self->allocator;
}

void reply_buffer_finish(reply_buffer *self) {
    pz_text *text = self->text;
    size_t size = text->size < LARGE_REPLY ? LARGE_REPLY : text->size + 1;
    if (self->file.bytes && resize_in_file(self, text->data, size)) {
        text->data = self->file.bytes;
        text->capacity = size;
    }
}

void reply_buffer_page_out(const reply_buffer *self) {
    if (self->file.bytes) {
        self->space->files->page_out(&self->file);
    }
}
