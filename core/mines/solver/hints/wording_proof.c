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
} explanation;

/* The cells that touch all the numbers `in` and none of those `out`. */
typedef struct {
    unsigned in, out;
} selection;

static bool selects(selection which, unsigned region) {
    return (region & which.in) == which.in && !(region & which.out);
}

static int size_of(const explanation *proof_text, selection which) {
    int size = 0;
    for (size_t i = 0; i < proof_text->overlap.count; i++) {
        size += selects(which, proof_text->overlap.regions[i]);
    }
    return size;
}

static bool has_safe_cell(const explanation *proof_text, selection which) {
    for (size_t i = 0; i < proof_text->overlap.count; i++) {
        if (proof_text->overlap.cells[i] == proof_text->cell) {
            return selects(which, proof_text->overlap.regions[i]);
        }
    }
    return false;
}

/* TARGET, FIRST and SECOND are the explanation's numbers 0, 1 and 2. */
static size_t index_of(unsigned role) {
    return role / 2;
}

static int needed_by(const explanation *proof_text, unsigned role) {
    return proof_text->overlap.needed[index_of(role)];
}

/* The fewest mines that a number can have among the target's cells. */
static int forced_by(const explanation *proof_text, unsigned role) {
    return needed_by(proof_text, role) - size_of(proof_text, (selection){role, TARGET});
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

static void say_number(const explanation *proof_text, const char *before, unsigned role) {
    add_number(proof_text->seen, before, proof_text->numbers[index_of(role)], proof_text->out);
}

/* In reading order. */
static uint32_t next_cell(const explanation *proof_text, selection which, uint32_t after) {
    uint32_t next = UINT32_MAX;
    for (size_t i = 0; i < proof_text->overlap.count; i++) {
        uint32_t cell = proof_text->overlap.cells[i];
        if (selects(which, proof_text->overlap.regions[i]) && cell > after && cell < next) {
            next = cell;
        }
    }
    return next;
}

static void say_cells(const explanation *proof_text, const char *before, selection which) {
    size_t count = (size_t)size_of(proof_text, which);
    pz_text_add(proof_text->out, before);
    uint32_t cell = 0;
    for (size_t said = 0; said < count; said++) {
        cell = next_cell(proof_text, which, cell);
        pz_text_add(proof_text->out, separator(said, count));
        pz_word_cell(proof_text->seen, cell, proof_text->out);
    }
}

/* That so many of the cells, or all of them, are mines. */
static void say_mines_among(const explanation *proof_text, int mines, selection which) {
    if (mines < size_of(proof_text, which)) {
        pz_text_printf(proof_text->out, "at least %d of ", mines);
    }
    say_cells(proof_text, "", which);
    pz_text_add(proof_text->out, mines == 1 ? " is a mine. " : " are mines. ");
}

/* Why a number puts mines among the target's cells. */
static void say_forced(const explanation *proof_text, unsigned role) {
    int mines = needed_by(proof_text, role);
    selection elsewhere = {role, TARGET};
    say_number(proof_text, "The ", role);
    if (size_of(proof_text, elsewhere) == 0 || size_of(proof_text, (selection){role}) == mines) {
        say_cells(proof_text, " has only ", (selection){role});
        pz_text_add(proof_text->out, mines == 1 ? " to hold its mine. " : " to hold its mines. ");
    } else {
        pz_text_printf(proof_text->out, " can have at most %d of its mines",
                       size_of(proof_text, elsewhere));
        say_cells(proof_text, " in ", elsewhere);
        pz_text_add(proof_text->out, ", so ");
        say_mines_among(proof_text, forced_by(proof_text, role), (selection){role | TARGET});
    }
}

static void add_conclusion(const pz_position *seen, uint32_t cell, pz_text *out) {
    pz_text_add(out, ", so ");
    pz_word_cell(seen, cell, out);
    pz_text_add(out, " is safe.");
}

/* `mentioned` is how many mines the explanation has named so far. */
static void say_satisfied(const explanation *proof_text, int mentioned) {
    int mines = needed_by(proof_text, TARGET);
    if (mentioned > mines) {
        pz_text_printf(proof_text->out, "Of those, %d %s next to", mines,
                       mines == 1 ? "is" : "are");
        say_number(proof_text, " the ", TARGET);
        pz_text_add(proof_text->out, ". That is all it needs");
    } else {
        say_number(proof_text,
                   mines == 1 ? "That mine also satisfies the " : "Those mines also satisfy the ",
                   TARGET);
    }
    add_conclusion(proof_text->seen, proof_text->cell, proof_text->out);
}

/* How many mines `say_forced` speaks of. */
static int mentioned_for(const explanation *proof_text, unsigned role) {
    int mines = needed_by(proof_text, role);
    return size_of(proof_text, (selection){role}) == mines ? mines : forced_by(proof_text, role);
}

/* Each pattern writes its explanation and returns true if the numbers fit it in this order. */

static bool tell_blank(const explanation *proof_text) {
    if (needed_by(proof_text, TARGET) != 0 || !has_safe_cell(proof_text, (selection){TARGET})) {
        return false;
    }
    say_number(proof_text, "The ", TARGET);
    pz_text_add(proof_text->out, " has no mine next to it");
    add_conclusion(proof_text->seen, proof_text->cell, proof_text->out);
    return true;
}

/* One number forces all the mines that the target needs. */
static bool tell_pair(const explanation *proof_text) {
    if (forced_by(proof_text, FIRST) != needed_by(proof_text, TARGET) ||
        !has_safe_cell(proof_text, (selection){TARGET, FIRST})) {
        return false;
    }
    say_forced(proof_text, FIRST);
    say_satisfied(proof_text, mentioned_for(proof_text, FIRST));
    return true;
}

/* Two numbers do so between them. A cell that touches both may have been counted twice. */
static bool tell_sum(const explanation *proof_text) {
    int first = forced_by(proof_text, FIRST);
    int second = forced_by(proof_text, SECOND);
    int twice = size_of(proof_text, (selection){TARGET | FIRST | SECOND});
    if (first <= 0 || second <= 0 || first + second - twice != needed_by(proof_text, TARGET) ||
        !has_safe_cell(proof_text, (selection){TARGET, FIRST | SECOND})) {
        return false;
    }
    say_forced(proof_text, FIRST);
    say_forced(proof_text, SECOND);
    if (mentioned_for(proof_text, FIRST) + mentioned_for(proof_text, SECOND) > first + second) {
        say_satisfied(proof_text,
                      mentioned_for(proof_text, FIRST) + mentioned_for(proof_text, SECOND));
        return true;
    }
    pz_text_printf(proof_text->out, "Together they put %d mines next to",
                   needed_by(proof_text, TARGET));
    say_number(proof_text, " the ", TARGET);
    pz_text_add(proof_text->out, ". That is all it needs");
    add_conclusion(proof_text->seen, proof_text->cell, proof_text->out);
    return true;
}

/* The first number limits the second, which pushes its other mines next to the target. */
static bool tell_chain(const explanation *proof_text) {
    selection elsewhere = {SECOND, FIRST | TARGET};
    selection pushed = {SECOND | TARGET, FIRST};
    int mines = needed_by(proof_text, SECOND) - needed_by(proof_text, FIRST) -
                size_of(proof_text, elsewhere);
    if (mines != needed_by(proof_text, TARGET) || !has_safe_cell(proof_text, (selection){TARGET}) ||
        has_safe_cell(proof_text, pushed) ||
        size_of(proof_text, (selection){FIRST | SECOND}) == 0) {
        return false;
    }
    say_number(proof_text, "The ", FIRST);
    pz_text_printf(proof_text->out, " allows at most %d mine%s", needed_by(proof_text, FIRST),
                   pz_plural((uint64_t)needed_by(proof_text, FIRST)));
    say_cells(proof_text, " in ", (selection){FIRST | SECOND});
    say_number(proof_text, ". The ", SECOND);
    pz_text_printf(proof_text->out, " needs %d more",
                   needed_by(proof_text, SECOND) - needed_by(proof_text, FIRST));
    if (size_of(proof_text, elsewhere)) {
        pz_text_printf(proof_text->out, ", and only %d can be", size_of(proof_text, elsewhere));
        say_cells(proof_text, " in ", elsewhere);
    }
    pz_text_add(proof_text->out, ", so ");
    say_mines_among(proof_text, mines, pushed);
    say_satisfied(proof_text, mines);
    return true;
}

static bool tell_pattern(const pz_position *seen, const pz_proof *proof, pz_text *out) {
    static const struct {
        size_t numbers;
        bool (*tell)(const explanation *proof_text);
    } patterns[] = {{1, tell_blank}, {2, tell_pair}, {3, tell_sum}, {3, tell_chain}};
    size_t count = proof->numbers.count;
    for (size_t i = 0; i < PZ_COUNT(patterns); i++) {
        /* Every order of up to three is a rotation, forwards or backwards. */
        for (size_t order = 0; patterns[i].numbers == count && order < 2 * count; order++) {
            explanation proof_text = {seen, proof->cell, .out = out};
            for (size_t k = 0; k < count; k++) {
                proof_text.numbers[k] =
                    proof->numbers.items[(order < count ? order + k : order - k) % count];
            }
            proof_text.overlap = pz_overlap_of(seen, proof_text.numbers, count);
            if (patterns[i].tell(&proof_text)) {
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
