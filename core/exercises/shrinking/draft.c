/* Reads, edits and writes the lines and the grid of a draft. */
#include "core/exercises/shrinking/draft.h"

#include <string.h>

void pz_draft_free(pz_draft *draft) {
    pz_free(draft->memory, draft->lines.items);
    pz_free(draft->memory, draft->cells);
}

pz_draft_line pz_draft_take_line(pz_scanner *in) {
    pz_draft_line line = {0};
    pz_scan_line(in);
    while (in->line.size && line.count < PZ_DRAFT_MAX_NUMBERS) {
        pz_span word = pz_take_word(&in->line);
        if (pz_span_to_integer(word, &line.numbers[line.count])) {
            line.count++;
        } else {
            line.word = word;
        }
    }
    return line;
}

bool pz_draft_read_lines(pz_draft *draft, pz_scanner *in, size_t most) {
    for (; most > 0; most--) {
        pz_draft_line line = pz_draft_take_line(in);
        if (!line.word.size && !line.count) {
            break;
        }
        if (!PZ_ARRAY_RESERVE(draft->memory, draft->lines, 1)) {
            return false;
        }
        draft->lines.items[draft->lines.count++] = line;
    }
    return true;
}

bool pz_draft_read_head_and_lines(pz_draft *draft, pz_scanner *in) {
    draft->head = pz_draft_take_line(in);
    return pz_draft_read_lines(draft, in, SIZE_MAX);
}

bool pz_draft_add_grid(pz_draft *draft, int64_t rows, int64_t cols) {
    draft->rows = (size_t)rows;
    draft->cols = (size_t)cols;
    draft->cells = pz_allocate(draft->memory, draft->rows, draft->cols);
    return draft->cells != NULL;
}

void pz_draft_write_lines(const pz_draft *draft, pz_text *input) {
    for (size_t i = 0; i < draft->lines.count; i++) {
        const pz_draft_line *line = &draft->lines.items[i];
        pz_text_add_span(input, line->word);
        for (size_t k = 0; k < line->count; k++) {
            pz_text_add(input, k || line->word.size ? " " : "");
            pz_text_add_integer(input, line->numbers[k]);
        }
        pz_text_add_char(input, '\n');
    }
}

size_t pz_draft_count_lines(const pz_draft *draft) {
    return draft->lines.count;
}

size_t pz_draft_count_rows(const pz_draft *draft) {
    return draft->rows;
}

size_t pz_draft_count_cols(const pz_draft *draft) {
    return draft->cols;
}

void pz_draft_remove_lines(pz_draft *draft, size_t first, size_t end) {
    pz_draft_line *lines = draft->lines.items;
    memmove(lines + first, lines + end, (draft->lines.count - end) * sizeof *lines);
    draft->lines.count -= end - first;
}

void pz_draft_remove_rows(pz_draft *draft, size_t first, size_t end) {
    size_t cols = draft->cols;
    memmove(draft->cells + first * cols, draft->cells + end * cols, (draft->rows - end) * cols);
    draft->rows -= end - first;
}

void pz_draft_remove_cols(pz_draft *draft, size_t first, size_t end) {
    size_t kept = 0;
    for (size_t cell = 0; cell < draft->rows * draft->cols; cell++) {
        if (cell % draft->cols < first || cell % draft->cols >= end) {
            draft->cells[kept++] = draft->cells[cell];
        }
    }
    draft->cols -= end - first;
}

size_t pz_draft_count_one(const pz_draft *draft) {
    (void)draft;
    return 1;
}
