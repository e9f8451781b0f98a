/* Has libyaml load a document, copies its nodes, and explains its errors. */
#include "course/yaml_tree.h"

#ifdef WITH_YAML

#include <ctype.h>
#include <string.h>
#include <yaml.h>

#include "core/formats/lines.h"

#define NO_BREAK_SPACE "\xC2\xA0"

enum { MAX_DEPTH = 16 }; /* libyaml's time grows with the square of the depth */

/* What most often lies behind its errors. */
static const struct {
    const char *problem, *cure;
} cures[] = {
    {"tab character", "; indent with spaces"},
    {"cannot start any token", "; indent with spaces, and quote a value that starts with a sign"},
    {"mapping values are not allowed", "; check the indentation, and quote a value with a colon"},
    {"did not find expected key", "; check the indentation"},
    {"did not find expected '-'", "; check the indentation"},
    {"unknown escape", "; put a value with a backslash in single quotes"},
};

static size_t line_at(pz_span text, size_t offset) {
    pz_lines lines = {{text.data, offset < text.size ? offset + 1 : text.size}};
    for (pz_span line; pz_lines_next(&lines, &line);) {
    }
    return lines.number;
}

/* Whether a no-break space stands in the indentation, or after the key that starts the text. */
static bool has_no_break_space(pz_span text) {
    size_t at = 0;
    while (at < text.size && (text.data[at] == ' ' || text.data[at] == '-')) {
        at++;
    }
    while (at < text.size && (islower((unsigned char)text.data[at]) || text.data[at] == '_')) {
        at++;
    }
    bool is_indent = at == 0 || text.data[at - 1] == ' ' || text.data[at - 1] == '-';
    bool is_key = at < text.size && text.data[at] == ':';
    pz_span rest = pz_span_after(text, at + is_key);
    return (is_indent || is_key) && rest.size >= strlen(NO_BREAK_SPACE) &&
           memcmp(rest.data, NO_BREAK_SPACE, strlen(NO_BREAK_SPACE)) == 0;
}

static bool refuse_no_break_space(source *from, size_t line) {
    return source_refuse(from, line,
                         "this line has a no-break space (U+00A0), which YAML does not take for a "
                         "space; type a plain one");
}

/* The line with such a space, if it is `last` or the filled one above, where libyaml still saw no
 * fault. Otherwise 0. */
static size_t find_no_break_space(pz_span text, size_t last) {
    size_t found = 0;
    pz_lines lines = {text};
    for (pz_span line; pz_lines_next_filled(&lines, &line) && lines.number <= last;) {
        if (line.data[0] != '#' && !(found && lines.number == last)) {
            found = has_no_break_space(line) ? lines.number : 0;
        }
    }
    return found;
}

static bool refuse_syntax(source *from, const yaml_parser_t *parser, pz_span text) {
    if (!source_allocated(from, parser->problem)) {
        return false;
    }
    const char *cure = "";
    for (size_t i = 0; i < PZ_COUNT(cures) && !*cure; i++) {
        cure = strstr(parser->problem, cures[i].problem) ? cures[i].cure : "";
    }
    size_t line = parser->error == YAML_READER_ERROR ? line_at(text, parser->problem_offset)
                                                     : parser->problem_mark.line + 1;
    size_t start = parser->context_mark.line + 1;
    size_t spaced = find_no_break_space(text, line);
    spaced = spaced || !parser->context ? spaced : find_no_break_space(text, start);
    if (spaced) {
        return refuse_no_break_space(from, spaced);
    }
    if (parser->context && start != line) {
        return source_refuse(from, line, "this is not YAML: %s %s from line %zu%s", parser->problem,
                             parser->context, start, cure);
    }
    return source_refuse(from, line, "this is not YAML: %s%s", parser->problem, cure);
}

static bool open_parser(source *from, yaml_parser_t *parser, pz_span text) {
    if (!yaml_parser_initialize(parser)) {
        return source_allocated(from, NULL);
    }
    yaml_parser_set_input_string(parser, (const yaml_char_t *)(text.size ? text.data : ""),
                                 text.size);
    return true;
}

/* The loader would take any depth, and overlook a second document. */
static bool check_outline(source *from, pz_span text) {
    yaml_parser_t parser;
    bool ok = open_parser(from, &parser, text);
    size_t depth = 0;
    size_t roots = 0;
    for (yaml_event_type_t type = YAML_NO_EVENT; ok && type != YAML_STREAM_END_EVENT;) {
        yaml_event_t event;
        if (!yaml_parser_parse(&parser, &event)) {
            ok = refuse_syntax(from, &parser, text);
            break;
        }
        type = event.type;
        size_t line = event.start_mark.line + 1;
        bool opens = type == YAML_SEQUENCE_START_EVENT || type == YAML_MAPPING_START_EVENT;
        roots += depth == 0 && (opens || (type == YAML_SCALAR_EVENT && event.data.scalar.length));
        depth += opens;
        depth -= type == YAML_SEQUENCE_END_EVENT || type == YAML_MAPPING_END_EVENT;
        yaml_event_delete(&event);
        if (depth > MAX_DEPTH) {
            ok = source_refuse(from, line, "this is nested more than %d deep", MAX_DEPTH);
        } else if (roots > 1) {
            ok = source_refuse(from, line, "a second document starts here; remove the ---");
        }
    }
    yaml_parser_delete(&parser);
    return ok;
}

static bool starts_with_curly_quote(pz_span text) {
    uint32_t first = 0;
    return pz_utf8_decode(text, &first) && first >= 0x2018 && first <= 0x201F;
}

static bool copy_scalar(source *from, const yaml_node_t *node, tree_node *copy) {
    pz_span text = {(const char *)node->data.scalar.value, node->data.scalar.length};
    bool is_plain = node->data.scalar.style == YAML_PLAIN_SCALAR_STYLE;
    if (!text.size || (is_plain && (pz_span_is(text, "~") || pz_span_is_like(text, "null")))) {
        return true;
    }
    if (!pz_span_is_text(text)) {
        return source_refuse(from, copy->line, "a value must not hold a NUL");
    }
    if (is_plain && starts_with_curly_quote(text)) {
        return source_refuse(from, copy->line, "YAML does not know curly quotes; write \" or '");
    }
    if (is_plain && has_no_break_space(text)) {
        return refuse_no_break_space(from, copy->line);
    }
    copy->kind = NODE_TEXT;
    copy->text = pool_copy(from->memory, text);
    return source_allocated(from, copy->text);
}

/* libyaml numbers its nodes from 1. */
static bool copy_items(source *from, const yaml_node_t *node, const tree_node *all,
                       tree_node *copy) {
    bool is_list = node->type == YAML_SEQUENCE_NODE;
    const yaml_node_item_t *items = node->data.sequence.items.start;
    const yaml_node_pair_t *pairs = node->data.mapping.pairs.start;
    copy->kind = is_list ? NODE_LIST : NODE_MAP;
    copy->count = (size_t)(is_list ? node->data.sequence.items.top - items
                                   : 2 * (node->data.mapping.pairs.top - pairs));
    copy->items = pool_allocate(from->memory, copy->count, sizeof(const tree_node *));
    for (size_t i = 0; copy->items && i < copy->count; i++) {
        int number = is_list ? items[i] : i % 2 ? pairs[i / 2].value : pairs[i / 2].key;
        copy->items[i] = &all[number - 1];
    }
    return source_allocated(from, copy->items);
}

static const tree_node *copy_document(source *from, const yaml_document_t *document) {
    size_t count = (size_t)(document->nodes.top - document->nodes.start);
    tree_node *all = pool_allocate(from->memory, count + 1, sizeof *all);
    if (!source_allocated(from, all)) {
        return NULL;
    }
    all[0] = (tree_node){NODE_EMPTY, 1, ""}; /* the root of an empty file */
    bool ok = true;
    for (size_t i = 0; ok && i < count; i++) {
        const yaml_node_t *node = &document->nodes.start[i];
        all[i] = (tree_node){NODE_EMPTY, node->start_mark.line + 1, ""};
        ok = node->type == YAML_SCALAR_NODE ? copy_scalar(from, node, &all[i])
                                            : copy_items(from, node, all, &all[i]);
    }
    return ok ? all : NULL;
}

const tree_node *yaml_tree_read(source *from, pz_span text) {
    yaml_parser_t parser;
    if (!check_outline(from, text) || !open_parser(from, &parser, text)) {
        return NULL;
    }
    const tree_node *root = NULL;
    yaml_document_t document;
    if (yaml_parser_load(&parser, &document)) {
        root = copy_document(from, &document);
        yaml_document_delete(&document);
    } else {
        refuse_syntax(from, &parser, text);
    }
    yaml_parser_delete(&parser);
    return root;
}

#else

const tree_node *yaml_tree_read(source *from, pz_span text) {
    (void)text;
    source_refuse(from, 0, "this build cannot read YAML; install libyaml-dev and build again");
    return NULL;
}

#endif
