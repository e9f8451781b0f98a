/* The words for a proof: step by step where it follows a pattern, and otherwise in short. */
#include <inttypes.h>

#include "core/mines/solver/hints/overlap.h"
#include "core/mines/solver/hints/wording.h"

/* A longer list of numbers is no longer read. */
enum { MAX_NAMED_NUMBERS = 6 };

/* The roles that numbers play, as bits of a region. The target touches the safe cell. */
enum { TARGET = 1, FIRST = 2, SECOND = 4 };

typedef struct {
    const pz_position *seen;
    uint32_t cell;
    uint32_t numbers[PZ_OVERLAP_NUMBERS]; /* the target, the first and the second */
    pz_overlap overlap;
    pz_text *out;
} story;

/* The cells that touch all the numbers `in` and none of those `out`. */
typedef struct {
    unsigned in, out;
} selection;

static bool selects(selection which, unsigned region) {
    return (region & which.in) == which.in && !(region & which.out);
}

static int size_of(const story *told, selection which) {
    int size = 0;
    for (size_t i = 0; i < told->overlap.count; i++) {
        size += selects(which, told->overlap.regions[i]);
    }
    return size;
}

static bool has_safe_cell(const story *told, selection which) {
    for (size_t i = 0; i < told->overlap.count; i++) {
        if (told->overlap.cells[i] == told->cell) {
            return selects(which, told->overlap.regions[i]);
        }
    }
    return false;
}

/* TARGET, FIRST and SECOND are the story's numbers 0, 1 and 2. */
static size_t index_of(unsigned role) {
    return role / 2;
}

static int needed_by(const story *told, unsigned role) {
    return told->overlap.needed[index_of(role)];
}

/* The fewest mines that a number can have among the target's cells. */
static int forced_by(const story *told, unsigned role) {
    return needed_by(told, role) - size_of(told, (selection){role, TARGET});
}

static const char *separator(size_t index, size_t count) {
    if (index == 0) {
        return "";
    }
    return index + 1 == count ? " and " : ", ";
}

static void add_number(const pz_position *seen, const char *before, uint32_t cell, pz_text *out) {
    int number = (int)seen->squares[cell].needed;
    pz_text_add(out, before);
    if (number) {
        pz_text_printf(out, "%d at ", number);
    } else {
        pz_text_add(out, "blank at ");
    }
    pz_word_cell(seen, cell, out);
}

static void say_number(const story *told, const char *before, unsigned role) {
    add_number(told->seen, before, told->numbers[index_of(role)], told->out);
}

/* In reading order. */
static uint32_t next_cell(const story *told, selection which, uint32_t after) {
    uint32_t next = UINT32_MAX;
    for (size_t i = 0; i < told->overlap.count; i++) {
        uint32_t cell = told->overlap.cells[i];
        if (selects(which, told->overlap.regions[i]) && cell > after && cell < next) {
            next = cell;
        }
    }
    return next;
}

static void say_cells(const story *told, const char *before, selection which) {
    size_t count = (size_t)size_of(told, which);
    pz_text_add(told->out, before);
    uint32_t cell = 0;
    for (size_t said = 0; said < count; said++) {
        cell = next_cell(told, which, cell);
        pz_text_add(told->out, separator(said, count));
        pz_word_cell(told->seen, cell, told->out);
    }
}

/* That so many of the cells, or all of them, are mines. */
static void say_mines_among(const story *told, int mines, selection which) {
    if (mines < size_of(told, which)) {
        pz_text_printf(told->out, "at least %d of ", mines);
    }
    say_cells(told, "", which);
    pz_text_add(told->out, mines == 1 ? " is a mine. " : " are mines. ");
}

/* Why a number puts mines among the target's cells. */
static void say_forced(const story *told, unsigned role) {
    int mines = needed_by(told, role);
    selection elsewhere = {role, TARGET};
    say_number(told, "The ", role);
    if (size_of(told, elsewhere) == 0 || size_of(told, (selection){role}) == mines) {
        say_cells(told, " has only ", (selection){role});
        pz_text_add(told->out, mines == 1 ? " to hold its mine. " : " to hold its mines. ");
    } else {
        pz_text_printf(told->out, " can have at most %d of its mines", size_of(told, elsewhere));
        say_cells(told, " in ", elsewhere);
        pz_text_add(told->out, ", so ");
        say_mines_among(told, forced_by(told, role), (selection){role | TARGET});
    }
}

static void add_conclusion(const pz_position *seen, uint32_t cell, pz_text *out) {
    pz_text_add(out, ", so ");
    pz_word_cell(seen, cell, out);
    pz_text_add(out, " is safe.");
}

/* `mentioned` is how many mines the story has spoken of. */
static void say_satisfied(const story *told, int mentioned) {
    int mines = needed_by(told, TARGET);
    if (mentioned > mines) {
        pz_text_printf(told->out, "Of those, %d %s next to", mines, mines == 1 ? "is" : "are");
        say_number(told, " the ", TARGET);
        pz_text_add(told->out, ". That is all it needs");
    } else {
        say_number(told,
                   mines == 1 ? "That mine also satisfies the " : "Those mines also satisfy the ",
                   TARGET);
    }
    add_conclusion(told->seen, told->cell, told->out);
}

/* How many mines `say_forced` speaks of. */
static int mentioned_for(const story *told, unsigned role) {
    int mines = needed_by(told, role);
    return size_of(told, (selection){role}) == mines ? mines : forced_by(told, role);
}

/* Each pattern tells its story and returns true if the numbers fit it in this order. */

static bool tell_blank(const story *told) {
    if (needed_by(told, TARGET) != 0 || !has_safe_cell(told, (selection){TARGET})) {
        return false;
    }
    say_number(told, "The ", TARGET);
    pz_text_add(told->out, " has no mine next to it");
    add_conclusion(told->seen, told->cell, told->out);
    return true;
}

/* One number forces all the mines that the target needs. */
static bool tell_pair(const story *told) {
    if (forced_by(told, FIRST) != needed_by(told, TARGET) ||
        !has_safe_cell(told, (selection){TARGET, FIRST})) {
        return false;
    }
    say_forced(told, FIRST);
    say_satisfied(told, mentioned_for(told, FIRST));
    return true;
}

/* Two numbers do so between them. A cell that touches both may have been counted twice. */
static bool tell_sum(const story *told) {
    int first = forced_by(told, FIRST);
    int second = forced_by(told, SECOND);
    int twice = size_of(told, (selection){TARGET | FIRST | SECOND});
    if (first <= 0 || second <= 0 || first + second - twice != needed_by(told, TARGET) ||
        !has_safe_cell(told, (selection){TARGET, FIRST | SECOND})) {
        return false;
    }
    say_forced(told, FIRST);
    say_forced(told, SECOND);
    if (mentioned_for(told, FIRST) + mentioned_for(told, SECOND) > first + second) {
        say_satisfied(told, mentioned_for(told, FIRST) + mentioned_for(told, SECOND));
        return true;
    }
    pz_text_printf(told->out, "Together they put %d mines next to", needed_by(told, TARGET));
    say_number(told, " the ", TARGET);
    pz_text_add(told->out, ". That is all it needs");
    add_conclusion(told->seen, told->cell, told->out);
    return true;
}

/* The first number limits the second, which pushes its other mines next to the target. */
static bool tell_chain(const story *told) {
    selection elsewhere = {SECOND, FIRST | TARGET};
    selection pushed = {SECOND | TARGET, FIRST};
    int mines = needed_by(told, SECOND) - needed_by(told, FIRST) - size_of(told, elsewhere);
    if (mines != needed_by(told, TARGET) || !has_safe_cell(told, (selection){TARGET}) ||
        has_safe_cell(told, pushed) || size_of(told, (selection){FIRST | SECOND}) == 0) {
        return false;
    }
    say_number(told, "The ", FIRST);
    pz_text_printf(told->out, " allows at most %d mine%s", needed_by(told, FIRST),
                   pz_plural((uint64_t)needed_by(told, FIRST)));
    say_cells(told, " in ", (selection){FIRST | SECOND});
    say_number(told, ". The ", SECOND);
    pz_text_printf(told->out, " needs %d more", needed_by(told, SECOND) - needed_by(told, FIRST));
    if (size_of(told, elsewhere)) {
        pz_text_printf(told->out, ", and only %d can be", size_of(told, elsewhere));
        say_cells(told, " in ", elsewhere);
    }
    pz_text_add(told->out, ", so ");
    say_mines_among(told, mines, pushed);
    say_satisfied(told, mines);
    return true;
}

static bool tell_pattern(const pz_position *seen, const pz_proof *proof, pz_text *out) {
    static const struct {
        size_t numbers;
        bool (*tell)(const story *told);
    } patterns[] = {{1, tell_blank}, {2, tell_pair}, {3, tell_sum}, {3, tell_chain}};
    size_t count = proof->numbers.count;
    for (size_t i = 0; i < PZ_COUNT(patterns); i++) {
        /* Every order of up to three is a rotation, forwards or backwards. */
        for (size_t order = 0; patterns[i].numbers == count && order < 2 * count; order++) {
            story told = {seen, proof->cell, .out = out};
            for (size_t k = 0; k < count; k++) {
                told.numbers[k] =
                    proof->numbers.items[(order < count ? order + k : order - k) % count];
            }
            told.overlap = pz_overlap_of(seen, told.numbers, count);
            if (patterns[i].tell(&told)) {
                return true;
            }
        }
    }
    return false;
}

static void add_numbers(const pz_position *seen, const pz_proof *proof, pz_text *out) {
    size_t count = proof->numbers.count;
    if (count > MAX_NAMED_NUMBERS) {
        pz_text_printf(out, "the %zu numbers involved", count);
        return;
    }
    for (size_t i = 0; i < count; i++) {
        pz_text_add(out, separator(i, count));
        add_number(seen, "the ", proof->numbers.items[i], out);
    }
}

void pz_word_proof(const pz_position *seen, const pz_proof *proof, pz_text *out) {
    if (!proof->needs_count && tell_pattern(seen, proof, out)) {
        return;
    }
    int64_t mines = seen->mines_left;
    if (proof->needs_count) {
        pz_text_printf(out, "The board has %" PRId64 " mine%s in all", mines,
                       pz_plural((uint64_t)mines));
        pz_text_add(out, proof->numbers.count ? ". " : "");
    }
    if (proof->numbers.count && pz_position_is_loose(seen, proof->cell)) {
        pz_text_add(out,
                    mines == 1 ? "It is needed to satisfy " : "They are all needed to satisfy ");
        add_numbers(seen, proof, out);
    } else if (proof->numbers.count) {
        pz_text_add(out, "A mine at ");
        pz_word_cell(seen, proof->cell, out);
        pz_text_add(out, " would leave no way to satisfy ");
        add_numbers(seen, proof, out);
        pz_text_add(out, proof->needs_count ? " with exactly that many" : " together");
    }
    add_conclusion(seen, proof->cell, out);
}
