/* Memory that lasts as long as a submission, and is freed all at once. */
#ifndef GRADER_SCRATCH_H
#define GRADER_SCRATCH_H

#include "core/base/text.h"
#include "course/pool.h"

/* Starts zeroed. Running out of memory sets `failed`, after which every string is empty and every
 * list stays as it is, so a caller checks once. */
typedef struct {
    pool blocks;
    bool failed;
} scratch;

void scratch_free(scratch *memory);

/* Zeroed, or NULL. */
void *scratch_allocate(scratch *memory, size_t count, size_t size);

/* Both end in a NUL. */
pz_span scratch_copy(scratch *memory, pz_span bytes);
const char *scratch_printf(scratch *memory, const char *format, ...) PZ_PRINTF(2, 3);

/* Starts zeroed. Once it has an item, `items` ends with NULL. It does not copy the words. */
typedef struct {
    const char **items;
    size_t count, capacity;
} word_list;

void words_add(scratch *memory, word_list *words, const char *word);
void words_add_all(scratch *memory, word_list *words, const char *const *more);

/* `words` ends with NULL, or is NULL. */
bool words_have(const char *const *words, const char *word);
const char *words_join(scratch *memory, const char *const *words, const char *separator);

#define WORDS(...) ((const char *const[]){__VA_ARGS__, NULL})

#endif
