/* Matches the names in a query string, a form or a JSON object to a route's fields. */
#include "api/http/input/arguments.h"

#include <assert.h>
#include <sodium.h>
#include <stdio.h>
#include <string.h>

#include "api/http/input/file_type.h"
#include "api/http/input/strict_json.h"
#include "api/http/input/values/values.h"

enum { RANDOM_SEED_BYTES = 16 };

/* One of the names that a part of the request may hold. */
typedef struct {
    const field *row;
    value *out;
    bool seen;
} slot;

typedef struct {
    const route *target;
    const char *noun;           /* for messages: "field" or "query parameter" */
    slot slots[MAX_FIELDS + 5]; /* with format, brief, omit, from and charset */
    size_t count;
    arena *pool;
    problem *fault;
} reader;

static const field format_field = {"format", FIELD_TEXT};
static const field from_field = {"from", FIELD_TEXT};
static const field charset_field = {"charset", FIELD_TEXT};
static const field brief_field = {"brief", FIELD_BOOL};
static const field omit_field = {"omit", FIELD_TEXT};

static void expect_fields(reader *in, const field *fields, arguments *out) {
    for (const field *row = fields; row && row->name; row++) {
        assert(row->offset < sizeof out->values && in->count < PZ_COUNT(in->slots));
        in->slots[in->count++] = (slot){row, &out->values[row->offset / sizeof(value)]};
    }
}

static bool has_field(const field *fields, const char *name) {
    while (fields && fields->name && strcmp(fields->name, name) != 0) {
        fields++;
    }
    return fields && fields->name;
}

static bool refuse_unknown(const reader *in, const char *name) {
    if (has_field(in->target->fields, name)) {
        return refuse(in->fault, PROBLEM_INVALID, name,
                      "%s belongs in the body (curl -d), not in the query string", name);
    }
    char names[200] = "";
    for (size_t i = 0; i < in->count; i++) {
        list_name(names, sizeof names, in->slots[i].row->name);
    }
    bool is_reply_option = strcmp(name, format_field.name) == 0 ||
                           strcmp(name, brief_field.name) == 0 ||
                           strcmp(name, omit_field.name) == 0;
    return refuse(in->fault, PROBLEM_INVALID, name, "unknown %s \"%.*s\"; %s takes %s%s", in->noun,
                  quoted_size(pz_span_of(name)), name, in->target->pattern,
                  in->count ? names : "none",
                  is_reply_option && in->target->takes_brief ? " (put it after a ? instead)" : "");
}

/* In a form, its items come with commas between, or each under the name again. */
static bool is_list(const field *row) {
    return row->type == FIELD_INTS || row->type == FIELD_NUMBERS || row == &omit_field;
}

/* Finds the name's slot. cJSON's own look-up would ignore case and repeats. */
static bool claim_slot(reader *in, const char *name, bool in_form, value_reader *out) {
    for (slot *each = in->slots; each < in->slots + in->count; each++) {
        if (strcmp(each->row->name, name) == 0) {
            bool is_repeat = each->seen;
            each->seen = true;
            *out = (value_reader){each->row, each->out, in->pool, in->fault};
            return !is_repeat || (in_form && is_list(each->row)) ||
                   refuse(in->fault, PROBLEM_INVALID, name, "%s is given twice; give it once",
                          name);
        }
    }
    refuse_unknown(in, name);
    return false;
}

static bool percent_decode(const reader *in, pz_span *text) {
    char *decoded = arena_take(in->pool, text->size + 1, 1);
    if (!decoded) {
        return refuse_for_memory(in->fault);
    }
    size_t size = 0;
    for (size_t i = 0; i < text->size; i++) {
        int byte = text->data[i] == '+' ? ' ' : text->data[i];
        if (byte == '%') {
            byte = pz_hex_byte(pz_span_after(*text, i + 1));
            if (byte < 0) {
                return refuse(in->fault, PROBLEM_MALFORMED, NULL,
                              "a %s has a %% without two hex digits; write it as %%25", in->noun);
            }
            i += 2;
        }
        decoded[size++] = (char)byte;
    }
    decoded[size] = '\0';
    *text = (pz_span){decoded, size};
    return pz_span_is_text(*text) || refuse(in->fault, PROBLEM_MALFORMED, NULL,
                                            "a %s must be UTF-8 text with no NUL", in->noun);
}

/* Joins the parts of a list in its value's `text`. The first part takes room for all, since the
 * others can be no longer than the `rest` of the form. */
static bool gather_list(const value_reader *list, pz_span part, pz_span rest) {
    pz_span *joined = &list->out->text;
    bool is_first = !list->out->given;
    char *bytes =
        is_first ? arena_take(list->pool, part.size + rest.size + 1, 1) : (char *)joined->data;
    if (!bytes) {
        return refuse_for_memory(list->fault);
    }
    if (!is_first) {
        bytes[joined->size++] = ',';
    }
    memcpy(bytes + joined->size, part.data, part.size + 1); /* with its NUL */
    *joined = (pz_span){bytes, joined->size + part.size};
    return true;
}

static bool read_gathered_lists(const reader *in) {
    for (const slot *each = in->slots; each < in->slots + in->count; each++) {
        value_reader list = {each->row, each->out, in->pool, in->fault};
        if (each->seen && is_list(each->row) && !value_from_text(&list, each->out->text)) {
            return false;
        }
    }
    return true;
}

static bool read_form(reader *in, pz_span form) {
    bool has_lists = false;
    while (form.size) {
        pz_span text = pz_span_cut(&form, '&');
        if (text.size == 0) {
            continue;
        }
        pz_span name = pz_span_cut(&text, '=');
        value_reader one;
        if (!percent_decode(in, &name) || !percent_decode(in, &text) ||
            !claim_slot(in, name.data, true, &one) ||
            !(is_list(one.row) ? gather_list(&one, text, form) : value_from_text(&one, text))) {
            return false;
        }
        one.out->given = true;
        has_lists |= is_list(one.row);
    }
    return !has_lists || read_gathered_lists(in);
}

/* The most JSON values to parse: twice what a valid request holds, so that a list that is a little
 * too long gets a refusal that names its field. */
static size_t most_values(const reader *in) {
    enum { FEW = 1000 };
    size_t most = FEW;
    for (size_t i = 0; i < in->count; i++) {
        most += 2 * in->slots[i].row->max_items * (in->slots[i].row->width + 1);
    }
    return most;
}

static const char *field_taking_nul(const reader *in) {
    for (size_t i = 0; i < in->count; i++) {
        if (in->slots[i].row->takes_nul) {
            return in->slots[i].row->name;
        }
    }
    return NULL;
}

static bool read_members(reader *in, const json_document *document) {
    /* An unknown or repeated member ends the loop, so `spelling` never passes the last field's. */
    const pz_span *spelling = document->spellings;
    for (const cJSON *item = document->root->child; item; item = item->next, spelling++) {
        value_reader one;
        if (!claim_slot(in, item->string, false, &one)) {
            return false;
        }
        one.out->given = !cJSON_IsNull(item);
        if (one.out->given && !value_from_json(&one, item, *spelling)) {
            return false;
        }
    }
    return true;
}

static bool read_json(reader *in, pz_span body) {
    json_document document = {0};
    if (!strict_json_parse(body, most_values(in), field_taking_nul(in), in->pool, &document,
                           in->fault)) {
        return false;
    }
    if (!cJSON_IsObject(document.root)) {
        return refuse(in->fault, PROBLEM_MALFORMED, NULL,
                      "the body must be a JSON object, like {\"name\": value}");
    }
    return read_members(in, &document);
}

/* Tells JSON from a form by content, since curl -d labels every body as a form. */
static bool read_body(reader *in, pz_span body) {
    body = pz_span_skip_bom(body);
    pz_span trimmed = pz_span_trim(body);
    if (trimmed.size == 0) {
        return true;
    }
    const file_type *type = trimmed.data[0] == '{' ? NULL : file_type_of(body);
    if (type) {
        return refuse(in->fault, PROBLEM_MALFORMED, NULL,
                      "the body is %s; send plain JSON or a form, with no Content-Encoding",
                      type->name);
    }
    if (trimmed.data[0] == '\'') {
        return refuse(in->fault, PROBLEM_MALFORMED, NULL,
                      "the body starts with a single quote, which Windows' cmd does not remove; "
                      "send a form (-d name=value) or use double quotes");
    }
    if (trimmed.size >= 2 && memcmp(trimmed.data, "--", 2) == 0) {
        return refuse(in->fault, PROBLEM_MALFORMED, NULL,
                      "the body looks like a multipart form (FormData, curl -F); send JSON, or a "
                      "plain form (URLSearchParams, curl -d)");
    }
    bool is_form = !strchr("{[\"", trimmed.data[0]) && memchr(trimmed.data, '=', trimmed.size);
    return is_form ? read_form(in, trimmed) : read_json(in, body);
}

static bool draw_seed(const value_reader *one) {
    unsigned char bits[RANDOM_SEED_BYTES];
    size_t size = 2 * sizeof bits;
    char *digits = arena_take(one->pool, size + 1, 1);
    if (!digits) {
        return refuse_for_memory(one->fault);
    }
    randombytes_buf(bits, sizeof bits);
    one->out->text = (pz_span){sodium_bin2hex(digits, size + 1, bits, sizeof bits), size};
    return true;
}

static bool apply_default(const reader *in, const slot *absent) {
    const field *row = absent->row;
    value_reader one = {row, absent->out, in->pool, in->fault};
    if (row->required) {
        return refuse(in->fault, PROBLEM_INVALID, row->name, "%s is missing; %s needs it as a %s",
                      row->name, in->target->pattern, in->noun);
    }
    if (row->fallback) {
        return value_from_text(&one, pz_span_of(row->fallback));
    }
    return row->type != FIELD_SEED || draw_seed(&one);
}

static bool apply_defaults(const reader *in) {
    for (size_t i = 0; i < in->count; i++) {
        if (!in->slots[i].out->given && !apply_default(in, &in->slots[i])) {
            return false;
        }
    }
    return true;
}

bool arguments_read_omissions(const kind *shown, arguments *out, problem *fault) {
    unsigned bits = out->brief.truth ? OMIT_ALL : 0;
    out->omitted = (omissions){shown->large_members, bits};
    out->omitted_extras = (omissions){shown->large_extras, bits};
    return omissions_read(out->omit.text, &out->omitted, &out->omitted_extras, fault);
}

static bool answers_with_a_game(const route *row) {
    return row->kind->hosts_contests && is_join(row);
}

bool arguments_read(const route *row, pz_span query_string, pz_span body, arena *pool,
                    arguments *out, problem *fault) {
    reader in = {row, "query parameter", .pool = pool, .fault = fault};
    expect_fields(&in, has_fields_in_body(row) ? NULL : row->fields, out);
    if (row->readers) {
        in.slots[in.count++] = (slot){&from_field, &out->from};
        in.slots[in.count++] = (slot){&charset_field, &out->charset};
    }
    if (row->formats[0]) {
        in.slots[in.count++] = (slot){&format_field, &out->format};
    }
    if (row->takes_brief) {
        in.slots[in.count++] = (slot){&brief_field, &out->brief};
        in.slots[in.count++] = (slot){&omit_field, &out->omit};
    }
    if (!read_form(&in, query_string) || !apply_defaults(&in)) {
        return false;
    }
    if ((out->brief.given || out->omit.given) && !answers_with_a_game(row) &&
        !arguments_read_omissions(row->kind, out, fault)) {
        return false;
    }
    if (row->readers) {
        return true;
    }
    in.noun = "field";
    in.count = 0;
    expect_fields(&in, row->max_body ? row->fields : NULL, out);
    return read_body(&in, body) && apply_defaults(&in);
}

bool arguments_read_object(const char *name, const field *fields, const cJSON *object, arena *pool,
                           arguments *out, problem *fault) {
    route holder = {0};
    snprintf(holder.pattern, sizeof holder.pattern, "%s", name);
    reader in = {&holder, "field", .pool = pool, .fault = fault};
    expect_fields(&in, fields, out);
    return (!object || read_members(&in, &(json_document){object})) && apply_defaults(&in);
}
