/* The routes below /assignments. */
#ifndef API_GRADING_ASSIGNMENT_ROUTES_H
#define API_GRADING_ASSIGNMENT_ROUTES_H

#include "api/kind.h"

enum {
    MAX_OUTPUTS = 1000, /* several times the cases of any built-in assignment */
    /* Twice the right outputs of a file with every exercise, scale cases included. */
    MAX_GRADE_BODY = 32 * 1024 * 1024,
};

extern const query assignment_routes[];

#endif
