/* Looks names up, and measures how near a misspelt one is by its edit distance. */
#include "course/names.h"

#include <ctype.h>
#include <string.h>

#include "core/exercises/spelling.h"
#include "core/exercises/verdict.h"

const char *name_in_array(const void *list, size_t index) {
    return ((const char *const *)list)[index];
}

static size_t smaller(size_t a, size_t b) {
    return a < b ? a : b;
}

size_t edit_distance(const char *word, const char *name) {
    size_t size = smaller(strlen(name), MAX_NAME_SIZE);
    size_t row[MAX_NAME_SIZE + 1];
    for (size_t k = 0; k <= size; k++) {
        row[k] = k;
    }
    for (; *word; word++) {
        size_t diagonal = row[0]++;
        for (size_t k = 1; k <= size; k++) {
            bool differs = tolower((unsigned char)*word) != tolower((unsigned char)name[k - 1]);
            size_t best = smaller(diagonal + differs, smaller(row[k], row[k - 1]) + 1);
            diagonal = row[k];
            row[k] = best;
        }
    }
    return row[size];
}

const char *nearest_name(const char *word, name_reader *name_at, const void *list) {
    const char *nearest = NULL;
    size_t least = strlen(word) / 3 + 2;
    for (size_t i = 0; strlen(word) <= MAX_NAME_SIZE && name_at(list, i); i++) {
        size_t distance = edit_distance(word, name_at(list, i));
        if (distance < least) {
            least = distance;
            nearest = name_at(list, i);
        }
    }
    return nearest;
}

bool find_name(source *from, const tree_node *word, const char *noun, name_reader *name_at,
               const void *list, size_t *index) {
    for (*index = 0; name_at(list, *index); ++*index) {
        if (pz_span_is_like(pz_span_of(word->text), name_at(list, *index))) {
            return true;
        }
    }
    const char *nearest = nearest_name(word->text, name_at, list);
    pz_text advice = {0};
    if (nearest) {
        pz_text_printf(&advice, "did you mean %s?", nearest);
    }
    for (size_t i = 0; !nearest && name_at(list, i); i++) {
        pz_text_printf(&advice, "%s%s", i ? ", " : "choose from ", name_at(list, i));
    }
    if (source_allocated(from, advice.data)) {
        source_refuse(from, word->line, "unknown %s %s; %s", noun,
                      pz_quote(pz_span_of(word->text)).text, advice.data);
    }
    pz_text_free(&advice);
    return false;
}

bool is_usable_name(const char *name) {
    return *name && *name != '.' && strlen(name) <= MAX_NAME_SIZE && !strpbrk(name, "/\t\r\n") &&
           !pz_needs_spelling(pz_span_of(name));
}
