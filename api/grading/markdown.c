/* Escapes text for Markdown, and has cmark-gfm render it, with tables. */
#include "api/grading/markdown.h"

#include <string.h>

void markdown_add_text(pz_text *out, const char *text) {
    for (; *text; text++) {
        if (strchr("\\`*_[]<>&|#~", *text)) {
            pz_text_add_char(out, '\\');
        }
        pz_text_add_span(out, *text == '\n' ? pz_span_of(" ") : (pz_span){text, 1});
    }
}

void markdown_add_block(pz_text *out, pz_span text) {
    size_t fence = 3; /* longer than any run of backticks within */
    for (size_t i = 0, run = 0; i < text.size; i++) {
        run = text.data[i] == '`' ? run + 1 : 0;
        fence = run < fence ? fence : run + 1;
    }
    pz_text_repeat(out, '`', fence);
    pz_text_add_char(out, '\n');
    pz_text_add_span(out, text);
    pz_text_add(out, text.size && text.data[text.size - 1] != '\n' ? "\n" : "");
    pz_text_repeat(out, '`', fence);
    pz_text_add_char(out, '\n');
}

#ifdef WITH_MARKDOWN

#include <cmark-gfm-core-extensions.h>
#include <pthread.h>
#include <stdlib.h>

#include "core/formats/svg.h"

static const char style[] =
    "body{font:11pt/1.45 Georgia,serif;max-width:44em;margin:2em auto;padding:0 1em}\n"
    "h1,h2,h3{font-family:system-ui,sans-serif;line-height:1.2;break-after:avoid}\n"
    "h2{font-size:1.2em;margin:1.4em 0 .4em}\n"
    "code{font:.88em/1.35 ui-monospace,'DejaVu Sans Mono',monospace}\n"
    "pre{border:1px solid #999;padding:.5em .7em;white-space:pre-wrap;overflow-wrap:anywhere}\n"
    "table{border-collapse:collapse}\n"
    "th,td{border:1px solid #999;padding:.25em .6em;text-align:left;vertical-align:top}\n"
    "td:first-child code{white-space:nowrap}\n"
    "img{max-width:100%}\n"
    "pre,tr{break-inside:avoid}\n"
    "p:has(+pre){break-after:avoid;margin-bottom:.2em}\n"
    "p+pre{margin-top:0}\n"
    "@page{margin:2cm}\n"
    "@media print{body{margin:0;padding:0;max-width:none}}\n";

static void add_html(pz_span markdown, pz_text *out) {
    static pthread_once_t once = PTHREAD_ONCE_INIT;
    pthread_once(&once, cmark_gfm_core_extensions_ensure_registered);
    cmark_parser *parser = cmark_parser_new(CMARK_OPT_VALIDATE_UTF8);
    cmark_parser_attach_syntax_extension(parser, cmark_find_syntax_extension("table"));
    cmark_parser_feed(parser, markdown.data, markdown.size);
    cmark_node *document = cmark_parser_finish(parser);
    char *html =
        cmark_render_html(document, CMARK_OPT_DEFAULT, cmark_parser_get_syntax_extensions(parser));
    pz_text_add(out, html);
    free(html);
    cmark_node_free(document);
    cmark_parser_free(parser);
}

pz_status markdown_to_page(const char *title, pz_span markdown, pz_text *out, pz_error *error) {
    (void)error;
    pz_text_add(out, "<!doctype html>\n<html lang=\"en\">\n<meta charset=\"utf-8\">\n"
                     "<meta name=\"viewport\" content=\"width=device-width\">\n<title>");
    pz_svg_escape(out, pz_span_of(title));
    pz_text_printf(out, "</title>\n<style>\n%s</style>\n", style);
    add_html(markdown, out);
    pz_text_add(out, "</html>\n");
    return PZ_OK;
}

#else

pz_status markdown_to_page(const char *title, pz_span markdown, pz_text *out, pz_error *error) {
    (void)title, (void)markdown, (void)out;
    return pz_fail(error, PZ_INVALID,
                   "this build cannot write HTML; install libcmark-gfm-dev and "
                   "libcmark-gfm-extensions-dev, and build again");
}

#endif
