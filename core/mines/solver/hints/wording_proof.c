/* The words for a proof: step by step where it follows a pattern, and otherwise in short. */
#include <inttypes.h>
#include <string.h>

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
    pz_shown_mines *shown;
} explanation;

/* The cells that touch all the numbers `in` and none of those `out`. */
typedef struct {
    unsigned in, out;
} selection;

static bool selects(selection which, unsigned region) {
    return (region & which.in) == which.in && !(region & which.out);
}

static int size_of(const explanation *reason, selection which) {
    int size = 0;
    for (size_t i = 0; i < reason->overlap.count; i++) {
        size += selects(which, reason->overlap.regions[i]);
    }
    return size;
}

static bool has_safe_cell(const explanation *reason, selection which) {
    for (size_t i = 0; i < reason->overlap.count; i++) {
        if (reason->overlap.cells[i] == reason->cell) {
            return selects(which, reason->overlap.regions[i]);
        }
    }
    return false;
}

/* TARGET, FIRST and SECOND are the explanation's numbers 0, 1 and 2. */
static size_t index_of(unsigned role) {
    return role / 2;
}

static int needed_by(const explanation *reason, unsigned role) {
    return reason->overlap.needed[index_of(role)];
}

/* The fewest mines that a number can have among the target's cells. */
static int forced_by(const explanation *reason, unsigned role) {
    return needed_by(reason, role) - size_of(reason, (selection){role, TARGET});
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

static void say_number(const explanation *reason, const char *before, unsigned role) {
    add_number(reason->seen, before, reason->numbers[index_of(role)], reason->out);
}

/* In reading order. */
static uint32_t next_cell(const explanation *reason, selection which, uint32_t after) {
    uint32_t next = UINT32_MAX;
    for (size_t i = 0; i < reason->overlap.count; i++) {
        uint32_t cell = reason->overlap.cells[i];
        if (selects(which, reason->overlap.regions[i]) && cell > after && cell < next) {
            next = cell;
        }
    }
    return next;
}

static void say_cells(const explanation *reason, const char *before, selection which) {
    size_t count = (size_t)size_of(reason, which);
    pz_text_add(reason->out, before);
    uint32_t cell = 0;
    for (size_t said = 0; said < count; said++) {
        cell = next_cell(reason, which, cell);
        pz_text_add(reason->out, separator(said, count));
        pz_word_cell(reason->seen, cell, reason->out);
    }
}

/* Notes that the explanation has shown them all to be mines. */
static void show_mines(const explanation *reason, selection which) {
    pz_shown_mines *shown = reason->shown;
    for (uint32_t cell = next_cell(reason, which, 0); cell != UINT32_MAX;
         cell = next_cell(reason, which, cell)) {
        size_t at = 0;
        while (at < shown->count && shown->cells[at] < cell) {
            at++;
        }
        if (at == shown->count || shown->cells[at] != cell) {
            memmove(&shown->cells[at + 1], &shown->cells[at], (shown->count++ - at) * sizeof cell);
            shown->cells[at] = cell;
        }
    }
}

/* That so many of the cells, or all of them, are mines. */
static void say_mines_among(const explanation *reason, int mines, selection which) {
    if (mines < size_of(reason, which)) {
        pz_text_printf(reason->out, "at least %d of ", mines);
    } else {
        show_mines(reason, which);
    }
    say_cells(reason, "", which);
    pz_text_add(reason->out, mines == 1 ? " is a mine. " : " are mines. ");
}

/* Why a number puts mines among the target's cells. */
static void say_forced(const explanation *reason, unsigned role) {
    int mines = needed_by(reason, role);
    selection elsewhere = {role, TARGET};
    bool are_all_mines = size_of(reason, (selection){role}) == mines;
    if (are_all_mines) {
        show_mines(reason, (selection){role});
    }
    say_number(reason, "The ", role);
    if (size_of(reason, elsewhere) == 0 || are_all_mines) {
        say_cells(reason, " has only ", (selection){role});
        pz_text_add(reason->out, mines == 1 ? " to hold its mine. " : " to hold its mines. ");
    } else {
        pz_text_printf(reason->out, " can have at most %d of its mines",
                       size_of(reason, elsewhere));
        say_cells(reason, " in ", elsewhere);
        pz_text_add(reason->out, ", so ");
        say_mines_among(reason, forced_by(reason, role), (selection){role | TARGET});
    }
}

static void add_conclusion(const pz_position *seen, uint32_t cell, pz_text *out) {
    pz_text_add(out, ", so ");
    pz_word_cell(seen, cell, out);
    pz_text_add(out, " is safe.");
}

/* `mentioned` is how many mines the explanation has named so far. */
static void say_satisfied(const explanation *reason, int mentioned) {
    int mines = needed_by(reason, TARGET);
    if (mentioned > mines) {
        pz_text_printf(reason->out, "Of those, %d %s next to", mines, mines == 1 ? "is" : "are");
        say_number(reason, " the ", TARGET);
        pz_text_add(reason->out, ". That is all it needs");
    } else {
        say_number(reason,
                   mines == 1 ? "That mine also satisfies the " : "Those mines also satisfy the ",
                   TARGET);
    }
    add_conclusion(reason->seen, reason->cell, reason->out);
}

/* How many mines `say_forced` speaks of. */
static int mentioned_for(const explanation *reason, unsigned role) {
    int mines = needed_by(reason, role);
    return size_of(reason, (selection){role}) == mines ? mines : forced_by(reason, role);
}

/* Each pattern writes its explanation and returns true if the numbers fit it in this order. */

static bool tell_blank(const explanation *reason) {
    if (needed_by(reason, TARGET) != 0 || !has_safe_cell(reason, (selection){TARGET})) {
        return false;
    }
    say_number(reason, "The ", TARGET);
    pz_text_add(reason->out, " has no mine next to it");
    add_conclusion(reason->seen, reason->cell, reason->out);
    return true;
}

/* One number forces all the mines that the target needs. */
static bool tell_pair(const explanation *reason) {
    if (forced_by(reason, FIRST) != needed_by(reason, TARGET) ||
        !has_safe_cell(reason, (selection){TARGET, FIRST})) {
        return false;
    }
    say_forced(reason, FIRST);
    say_satisfied(reason, mentioned_for(reason, FIRST));
    return true;
}

/* Two numbers do so between them. A cell that touches both may have been counted twice. */
static bool tell_sum(const explanation *reason) {
    int first = forced_by(reason, FIRST);
    int second = forced_by(reason, SECOND);
    int twice = size_of(reason, (selection){TARGET | FIRST | SECOND});
    if (first <= 0 || second <= 0 || first + second - twice != needed_by(reason, TARGET) ||
        !has_safe_cell(reason, (selection){TARGET, FIRST | SECOND})) {
        return false;
    }
    say_forced(reason, FIRST);
    say_forced(reason, SECOND);
    if (mentioned_for(reason, FIRST) + mentioned_for(reason, SECOND) > first + second) {
        say_satisfied(reason, mentioned_for(reason, FIRST) + mentioned_for(reason, SECOND));
        return true;
    }
    pz_text_printf(reason->out, "Together they put %d mines next to", needed_by(reason, TARGET));
    say_number(reason, " the ", TARGET);
    pz_text_add(reason->out, ". That is all it needs");
    add_conclusion(reason->seen, reason->cell, reason->out);
    return true;
}

/* The first number limits the second, which pushes its other mines next to the target. */
static bool tell_chain(const explanation *reason) {
    selection elsewhere = {SECOND, FIRST | TARGET};
    selection pushed = {SECOND | TARGET, FIRST};
    int mines = needed_by(reason, SECOND) - needed_by(reason, FIRST) - size_of(reason, elsewhere);
    if (mines != needed_by(reason, TARGET) || !has_safe_cell(reason, (selection){TARGET}) ||
        has_safe_cell(reason, pushed) || size_of(reason, (selection){FIRST | SECOND}) == 0) {
        return false;
    }
    say_number(reason, "The ", FIRST);
    pz_text_printf(reason->out, " allows at most %d mine%s", needed_by(reason, FIRST),
                   pz_plural((uint64_t)needed_by(reason, FIRST)));
    say_cells(reason, " in ", (selection){FIRST | SECOND});
    say_number(reason, ". The ", SECOND);
    pz_text_printf(reason->out, " needs %d more",
                   needed_by(reason, SECOND) - needed_by(reason, FIRST));
    if (size_of(reason, elsewhere)) {
        pz_text_printf(reason->out, ", and only %d can be", size_of(reason, elsewhere));
        say_cells(reason, " in ", elsewhere);
    }
    pz_text_add(reason->out, ", so ");
    say_mines_among(reason, mines, pushed);
    say_satisfied(reason, mines);
    return true;
}

static bool tell_pattern(const pz_position *seen, const pz_proof *proof, pz_text *out,
                         pz_shown_mines *shown) {
    static const struct {
        size_t numbers;
        bool (*tell)(const explanation *reason);
    } patterns[] = {{1, tell_blank}, {2, tell_pair}, {3, tell_sum}, {3, tell_chain}};
    size_t count = proof->numbers.count;
    for (size_t i = 0; i < PZ_COUNT(patterns); i++) {
        /* Every order of up to three is a rotation, forwards or backwards. */
        for (size_t order = 0; patterns[i].numbers == count && order < 2 * count; order++) {
            explanation reason = {seen, proof->cell, .out = out, .shown = shown};
            for (size_t k = 0; k < count; k++) {
                reason.numbers[k] =
                    proof->numbers.items[(order < count ? order + k : order - k) % count];
            }
            reason.overlap = pz_overlap_of(seen, reason.numbers, count);
            if (patterns[i].tell(&reason)) {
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

static void tell_in_short(const pz_position *seen, const pz_proof *proof, pz_text *out) {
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

pz_shown_mines pz_word_proof(const pz_position *seen, const pz_proof *proof, pz_text *out) {
    pz_shown_mines shown = {0};
    if (proof->needs_count || !tell_pattern(seen, proof, out, &shown)) {
        tell_in_short(seen, proof, out);
    }
    return shown;
}
