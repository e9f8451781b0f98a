/* Advice where each line of the output answers a command or a query. */
#include "core/exercises/advice/advice.h"
#include "core/exercises/scanner.h"

static bool starts_with(pz_span line, const char *word) {
    return pz_span_is(pz_take_word(&line), word);
}

static void name_command(const pz_scanner *in, pz_text *origin) {
    pz_text_printf(origin, "That is the answer to %s on line %zu of the input. ",
                   pz_quote(in->line).text, in->number);
}

/* Whether a line up to the wrong one's command has that command. */
static bool came_before(const pz_mistake *mistake, const pz_scanner *found, const char *command) {
    pz_scanner in = pz_scanner_of(mistake->input);
    while (pz_scan_line(&in) && in.number < found->number) {
        if (starts_with(in.line, command)) {
            return true;
        }
    }
    return false;
}

/* Finds and names the command behind the wrong line. The command `silent` prints nothing. */
static pz_scanner find_command(const pz_mistake *mistake, const char *silent, pz_text *origin) {
    pz_scanner in = pz_scanner_of(mistake->input);
    pz_scan_line(&in);
    for (size_t answers = 0; answers <= mistake->line.index && pz_scan_line(&in);) {
        answers += !starts_with(in.line, silent);
    }
    name_command(&in, origin);
    return in;
}

const char *pz_advise_on_bst(const pz_mistake *mistake, pz_text *origin) {
    pz_scanner command = find_command(mistake, "", origin);
    if (pz_span_is(mistake->line.wanted, "empty")) {
        return "The tree has no nodes at that point, so print \"empty\". If you removed the last "
               "one, check that the root was cleared.";
    }
    if (came_before(mistake, &command, "remove")) {
        return "Draw the tree before and after each remove. An only child moves up with all below "
               "it; with two children the successor moves up, and its right child takes its old "
               "place.";
    }
    if (pz_span_is(mistake->line.wanted, "duplicate")) {
        return "That value is in the tree already. Test for an equal value at each node on the "
               "way down, and then add nothing.";
    }
    pz_span rest = command.line;
    pz_take_word(&rest);
    return rest.size ? "Draw the tree, and follow your code down from the root: smaller values go "
                       "left and larger ones right. Check that an insert links its node in."
                     : "Draw the tree, and check when your code prints a node: before its "
                       "subtrees in preorder, between them in inorder, after them in postorder. If "
                       "a value is garbled, check its type.";
}

/* NULL if the fault may be one of order. */
static const char *advise_on_container(const pz_mistake *mistake, const char *add,
                                       pz_text *origin) {
    enum { LONG_INPUT = 100 }; /* lines; so long an example means that no short one failed */
    pz_scanner command = find_command(mistake, add, origin);
    if (starts_with(command.line, "is-empty")) {
        return "Count the pairs added and removed up to there. Check that your size changes with "
               "each, but not with a peek or when there is nothing to remove.";
    }
    if (pz_span_is(mistake->line.wanted, "empty")) {
        return "No pair is left at that point, so print \"empty\" and change nothing. Check too "
               "that removing the last pair leaves none behind.";
    }
    if (command.number > LONG_INPUT) {
        return "Many pairs have been added by then. Check that your storage grows when it is "
               "full, and keeps the pairs in order as it does.";
    }
    if (pz_span_is(mistake->line.came, "empty")) {
        return "A pair is still there at that point. Check that a peek removes nothing, that 0 0 "
               "is a pair like any other, and that adding works after it has been empty.";
    }
    return NULL;
}

const char *pz_advise_on_stack(const pz_mistake *mistake, pz_text *origin) {
    const char *advice = advise_on_container(mistake, "push", origin);
    return advice ? advice
                  : "Write down the stack after each command. The top is the pair pushed last; "
                    "pop removes it, and peek leaves it there. An array must keep their order when "
                    "it grows.";
}

const char *pz_advise_on_queue(const pz_mistake *mistake, pz_text *origin) {
    const char *advice = advise_on_container(mistake, "enqueue", origin);
    return advice ? advice
                  : "Write down the queue after each command. The front is the pair that has "
                    "waited longest; dequeue removes it, and peek leaves it there. An array must "
                    "keep their order when it grows.";
}

static bool is_query(pz_span line) {
    return line.data[0] >= 'a' && line.data[0] <= 'z';
}

/* The leaves come first, so a query is found by counting back from the end of the output. */
static pz_scanner find_query(const pz_mistake *mistake) {
    size_t later = 0;
    for (pz_scanner after = pz_scanner_of(mistake->line.rest); pz_scan_line(&after);) {
        later++;
    }
    size_t queries = 0;
    for (pz_scanner all = pz_scanner_of(mistake->input); pz_scan_line(&all);) {
        queries += is_query(all.line);
    }
    pz_scanner in = pz_scanner_of(mistake->input);
    while (queries > later && pz_scan_line(&in)) {
        queries -= is_query(in.line);
    }
    return in;
}

const char *pz_advise_on_quadtree(const pz_mistake *mistake, pz_text *origin) {
    if (starts_with(mistake->line.wanted, "leaf") || starts_with(mistake->line.came, "leaf")) {
        pz_text_add(origin, "A leaf is printed as \"leaf depth x y side count\". ");
        return "Draw the points and split by hand. A point on a split line goes to the greater "
               "side, equal points share a leaf and each counts, and x changes before y among the "
               "children.";
    }
    pz_scanner query = find_query(mistake);
    name_command(&query, origin);
    if (starts_with(query.line, "box")) {
        return "It is the count of the points in the box, then the sum of their numbers, from 1. "
               "Test each point by hand: one on an edge is inside.";
    }
    return starts_with(query.line, "circle")
               ? "It is the count of the points in the circle, then the sum of their numbers. Test "
                 "each point by hand, in whole numbers: it is inside if dx*dx + dy*dy <= r*r."
               : "Work out dx*dx + dy*dy for each point. The least wins, even from another "
                 "square of the tree, and in a tie the lowest number, counting from 1.";
}
