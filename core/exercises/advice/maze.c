/* Advice on a maze search. The checker's message already names the visit or the step. */
#include <string.h>

#include "core/exercises/advice/advice.h"

static const char *advise(const pz_mistake *mistake, const char *on_visits, const char *on_path) {
    const char *message = mistake->judgement->message;
    if (mistake->judgement->verdict == PZ_MALFORMED_OUTPUT) {
        return "Print \"visited\" and a count, then exactly that many lines \"x y\", with the "
               "column first. Then do the same for \"path\".";
    }
    if (strstr(message, "must stop")) {
        return "Test for the goal at each visit, and leave the whole search when you are on it.";
    }
    if (strstr(message, "path 0")) {
        return "Check whether the search found the goal before you build a path.";
    }
    return strstr(message, "path") ? on_path : on_visits;
}

const char *pz_advise_on_depth_first(const pz_mistake *mistake, pz_text *origin) {
    (void)origin;
    return advise(mistake,
                  "Draw the maze and follow your visits. Use a stack, mark a cell only when you "
                  "visit it, and back up only when no neighbour is left.",
                  "Drop a cell from the path when you back out of it, and print what is left from "
                  "the start to the goal.");
}

const char *pz_advise_on_breadth_first(const pz_mistake *mistake, pz_text *origin) {
    (void)origin;
    return advise(mistake,
                  "Draw the maze and follow your visits. Use a queue, mark a cell as you add it, "
                  "and visit it as you take it from the front.",
                  "Note which cell first added each cell to the queue. Follow those notes back "
                  "from the goal, and print that list reversed.");
}
