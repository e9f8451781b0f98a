/* Writes Markdown, and turns it into a page to print. This module alone knows cmark-gfm. */
#ifndef API_GRADING_MARKDOWN_H
#define API_GRADING_MARKDOWN_H

#include "core/base/text.h"

/* Each appends someone else's text so that it stays text: within a line, or as a block of code. */
void markdown_add_text(pz_text *out, const char *text);
void markdown_add_block(pz_text *out, pz_span text);

/* Appends a whole HTML page with its own style. Raw HTML in the Markdown is left out. The caller
 * checks `out` for failure. A build without cmark-gfm fails, and names the package. */
pz_status markdown_to_page(const char *title, pz_span markdown, pz_text *out, pz_error *error);

#endif
