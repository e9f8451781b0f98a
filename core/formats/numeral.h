/* Numbers as spreadsheets show them: with a decimal point or comma, and thousands separators. */
#ifndef PZ_NUMERAL_H
#define PZ_NUMERAL_H

#include "core/base/span.h"

typedef struct {
    double value;
    bool is_grouped; /* it has a point or a comma as its thousands separator */
} pz_numeral;

/* Reads the whole span as a finite number whose decimal mark is `decimal`, '.' or ','. The other
 * mark, a space or an apostrophe may stand between groups of three digits. */
bool pz_numeral_read(pz_span text, char decimal, pz_numeral *numeral);

#endif
