/* Shows the characters of a text that a reader could not see. */
#ifndef PZ_EXERCISES_SPELLING_H
#define PZ_EXERCISES_SPELLING_H

#include "core/base/text.h"

/* Appends any bytes as UTF-8 that is safe for a terminal and for XML. What is invisible, or looks
 * like a space or a minus sign and is none, becomes `<no-break space>`, `<U+2003>` or
 * `<byte 0xFF>`. Tabs and line feeds stay, and CR LF becomes LF. */
void pz_spell_out(pz_text *out, pz_span text);

/* Whether pz_spell_out would spell anything. */
bool pz_needs_spelling(pz_span text);

#endif
