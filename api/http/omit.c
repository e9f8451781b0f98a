/* Turns the names of large members into bits, and back. */
#include "api/http/omit.h"

/* 0 for a name that is not there. */
static unsigned bit_of(const char *const *names, pz_span name) {
    for (unsigned i = 0; i < MAX_LARGE_MEMBERS && names[i]; i++) {
        if (pz_span_is_like(name, names[i])) {
            return 1U << i;
        }
    }
    return 0;
}

bool omissions_include(omissions omitted, const char *name) {
    return omitted.bits == OMIT_ALL || (omitted.bits & bit_of(omitted.names, pz_span_of(name)));
}

static bool omit(omissions *omitted, pz_span name) {
    unsigned bit = bit_of(omitted->names, name);
    for (unsigned i = 0; bit && i < MAX_LARGE_MEMBERS; i++) {
        omitted->bits |= omitted->names[i] ? bit : 1U << i; /* so that the last gives OMIT_ALL */
    }
    return bit != 0;
}

static void list_names(const char *const *names, char *list, size_t room) {
    for (unsigned i = 0; i < MAX_LARGE_MEMBERS && names[i]; i++) {
        list_name(list, room, names[i]);
    }
}

bool omissions_read(pz_span list, omissions *members, omissions *extras, problem *fault) {
    while (list.size) {
        pz_span name = pz_span_trim(pz_span_cut(&list, ','));
        if (name.size && !omit(members, name) && !omit(extras, name)) {
            char known[160] = "";
            list_names(members->names, known, sizeof known);
            list_names(extras->names, known, sizeof known);
            return refuse(fault, PROBLEM_INVALID, "omit",
                          "omit lists \"%.*s\", but takes only large members; this kind has %s",
                          quoted_size(name), name.data, known[0] ? known : "none");
        }
    }
    return true;
}
