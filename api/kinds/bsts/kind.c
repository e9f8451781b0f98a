/* Binary search trees over the API. This is the smallest kind, and the one to copy for a new one.
 *
 * The rules and the drawings are in core/. A kind declares its fields, and splits each change in
 * two: `decide` checks the request and writes a payload, and `apply` changes the state from that
 * payload alone, now and in every replay. `apply` also writes an inverse, from which `revert` takes
 * the change back. The struct at the end ties it all together.
 *
 * Payloads are stored, so their layout is fixed:
 *     create            the number of values (unsigned), then each in the order given (signed)
 *     insert, remove    the value (signed) */
#include <inttypes.h>

#include "api/kinds/bsts/kind.h"
#include "core/bst/draw.h"

enum {
    /* A value takes up to 18 bytes with its comma; the rest is for a line end and indentation. */
    MAX_CREATE_BODY = DEFAULT_MAX_BODY + PZ_BST_MAX_COUNT * 40,

    /* The work for each node, in the units of SHORT_WORK. */
    WORK_TO_LIST = 2,
    WORK_TO_BUILD = 15,
    WORK_TO_DRAW = 100,
};

/* Fields. The engine checks a request against its table before any function here sees it. */

typedef struct {
    value values;
} create_args;

static const field create_fields[] = {
    {"values", FIELD_INTS, offsetof(create_args, values), .max_items = PZ_BST_MAX_COUNT},
    {0},
};

typedef struct {
    value value;
} value_args;

static const field value_fields[] = {
    {"value", FIELD_INT, offsetof(value_args, value), .required = true, .in_history = true},
    {0},
};

static int64_t value_of(const call *request) {
    const value_args *args = request->args;
    return args->value.integer;
}

/* Reading payloads. A store can be damaged, so they get the checks that their requests got. */

static int64_t take_value(decoder *payload) {
    int64_t taken = take_signed(payload);
    payload->failed |= taken < -(int64_t)MAX_SAFE_INTEGER || taken > (int64_t)MAX_SAFE_INTEGER;
    return taken;
}

static bool was_read_whole(const decoder *payload) {
    return !payload->failed && payload->rest.size == 0;
}

/* Creating. The state is the tree itself. */

static decision decide_create(const call *request, proposal *out) {
    const create_args *args = request->args;
    put_unsigned(out->payload, args->values.count);
    for (size_t i = 0; i < args->values.count; i++) {
        put_signed(out->payload, (int64_t)args->values.numbers[i]);
    }
    return CHANGED;
}

static size_t work_to_create(const call *request) {
    const create_args *args = request->args;
    return args->values.count * WORK_TO_BUILD;
}

static pz_status start(pz_allocator *memory, change *entry, void **state) {
    size_t count = (size_t)take_unsigned(&entry->payload, PZ_BST_MAX_COUNT);
    int64_t *values = pz_allocate(memory, count, sizeof *values);
    if (!values) {
        return PZ_NO_MEMORY;
    }
    for (size_t i = 0; i < count; i++) {
        values[i] = take_value(&entry->payload);
    }
    pz_bst *tree = NULL;
    pz_status status =
        was_read_whole(&entry->payload) ? pz_bst_create(memory, values, count, &tree) : PZ_INVALID;
    pz_free(memory, values);
    *state = tree;
    return status;
}

static void destroy(void *state) {
    pz_bst_destroy(state);
}

/* Taking a change back. An inverse is never stored, so its layout is free to change. The engine
 * passes NULL when it wants none. */

enum { WAS_INSERTED, WAS_REMOVED };

static void put_insertion(pz_text *inverse, int64_t added) {
    put_unsigned(inverse, WAS_INSERTED);
    put_signed(inverse, added);
}

/* Inserting the value again would make it a leaf, so this also says where it was. */
static void put_removal(pz_text *inverse, pz_bst_removal removal) {
    put_unsigned(inverse, WAS_REMOVED);
    put_signed(inverse, removal.value);
    put_unsigned(inverse, removal.depth);
    put_unsigned(inverse, removal.freed_depth);
}

static pz_status revert(void *state, decoder *inverse) {
    if (take_unsigned(inverse, WAS_REMOVED) == WAS_INSERTED) {
        return pz_bst_remove(state, take_signed(inverse)) ? PZ_OK : PZ_INVALID;
    }
    pz_bst_removal removal;
    removal.value = take_signed(inverse);
    removal.depth = (size_t)take_unsigned(inverse, PZ_BST_MAX_COUNT);
    removal.freed_depth = (size_t)take_unsigned(inverse, PZ_BST_MAX_COUNT);
    return was_read_whole(inverse) ? pz_bst_restore(state, removal) : PZ_INVALID;
}

static size_t work_to_revert(const void *state, decoder inverse) {
    (void)inverse;
    return pz_bst_height(state) * WORK_TO_LIST;
}

/* Actions: POST /bsts/{id}/insert and /remove. */

static void write_path(const pz_bst *tree, int64_t sought, pz_text *out) {
    json_begin_array(out, "path");
    for (const pz_bst_node *node = pz_bst_root(tree); node; node = pz_bst_toward(node, sought)) {
        json_integer(out, NULL, node->value);
    }
    json_end_array(out);
}

/* Ends either action's `decide`. The path is written now, while the tree is as the search met it.
 * UNCHANGED still answers 200, but logs nothing and keeps the version. */
static decision propose(const call *request, proposal *out, bool changes, const char *outcome) {
    int64_t sought = value_of(request);
    if (out->reply.members) {
        json_bool(out->reply.members, "changed", changes);
        write_path(request->state, sought, out->reply.members);
    }
    if (out->reply.note) {
        pz_text_printf(out->reply.note, "%s %" PRId64 ": ", outcome, sought);
        pz_bst_describe_path(request->state, sought, out->reply.note);
        pz_text_add_char(out->reply.note, '\n');
    }
    put_signed(out->payload, sought);
    return changes ? CHANGED : UNCHANGED;
}

static decision decide_insert(const call *request, proposal *out) {
    bool is_new = !pz_bst_contains(request->state, value_of(request));
    if (is_new && pz_bst_count(request->state) == PZ_BST_MAX_COUNT) {
        return refuse(request->fault, PROBLEM_INVALID, "value",
                      "this tree has %d values, the most that one can hold; remove one first",
                      PZ_BST_MAX_COUNT);
    }
    return propose(request, out, is_new, is_new ? "inserted" : "already had");
}

static pz_status apply_insert(void *state, change *entry) {
    int64_t added = take_value(&entry->payload);
    if (!was_read_whole(&entry->payload)) {
        return PZ_INVALID;
    }
    size_t count = pz_bst_count(state);
    pz_status status = pz_bst_insert(state, added);
    if (entry->inverse && pz_bst_count(state) > count) {
        put_insertion(entry->inverse, added);
    }
    return status;
}

static decision decide_remove(const call *request, proposal *out) {
    bool found = pz_bst_contains(request->state, value_of(request));
    return propose(request, out, found, found ? "removed" : "did not find");
}

static pz_status apply_remove(void *state, change *entry) {
    int64_t removed = take_value(&entry->payload);
    if (!was_read_whole(&entry->payload)) {
        return PZ_INVALID;
    }
    if (entry->inverse && pz_bst_contains(state, removed)) {
        put_removal(entry->inverse, pz_bst_plan_removal(state, removed));
    }
    return pz_bst_remove(state, removed) ? PZ_OK : PZ_INVALID;
}

static size_t work_to_search(const call *request) {
    return pz_bst_height(request->state) * WORK_TO_LIST;
}

static const action actions[] = {
    {"insert", value_fields, decide_insert, apply_insert, work_to_search},
    {"remove", value_fields, decide_remove, apply_remove, work_to_search},
    {0},
};

/* The session in each format. Writers need not check `out`: the engine does. */

static void describe(const void *state, session_view shown, pz_text *out) {
    json_integer(out, "count", (int64_t)pz_bst_count(state));
    json_integer(out, "height", (int64_t)pz_bst_height(state));
    if (is_omitted(shown.omitted, "preorder")) {
        return;
    }
    json_begin_array(out, "preorder");
    for (pz_bst_walk at = pz_bst_first(state, PZ_BST_PREORDER); at.node; pz_bst_next(&at)) {
        json_integer(out, NULL, at.node->value);
    }
    json_end_array(out);
}

static bool write_tree_text(const call *request, pz_text *out) {
    pz_bst_draw_text(request->state, NULL, out);
    return true;
}

static bool write_tree_svg(const call *request, pz_text *out) {
    pz_bst_draw_svg(request->state, NULL, out);
    return true;
}

static const format tree_formats[] = {
    {"text", MEDIA_TEXT, write_tree_text},
    {"svg", MEDIA_SVG, write_tree_svg},
    {0},
};

static size_t work_to_describe(const void *state) {
    return pz_bst_count(state) * WORK_TO_LIST;
}

static size_t work_to_draw(const void *state) {
    return pz_bst_count(state) * WORK_TO_DRAW;
}

/* A query, which changes nothing and has formats of its own: GET /bsts/{id}/find. */

static bool write_find_json(const call *request, pz_text *out) {
    json_bool(out, "found", pz_bst_contains(request->state, value_of(request)));
    write_path(request->state, value_of(request), out);
    return true;
}

static bool write_find_text(const call *request, pz_text *out) {
    int64_t sought = value_of(request);
    pz_bst_draw_text(request->state, &sought, out);
    return true;
}

static bool write_find_svg(const call *request, pz_text *out) {
    int64_t sought = value_of(request);
    pz_bst_draw_svg(request->state, &sought, out);
    return true;
}

static const format find_formats[] = {
    {"json", MEDIA_JSON, write_find_json},
    {"text", MEDIA_TEXT, write_find_text},
    {"svg", MEDIA_SVG, write_find_svg},
    {0},
};

static size_t work_to_find(const call *request) {
    return request->format->write == write_find_json ? work_to_search(request)
                                                     : work_to_draw(request->state);
}

static const query queries[] = {
    {"find", value_fields, find_formats, work_to_find},
    {0},
};

/* Listed in api/kinds/catalog.c. Ids, versions, undo, history and storage come from the engine. */
const kind bsts_kind = {
    .name = "bsts",
    .create = {"create", create_fields, decide_create, .work = work_to_create,
               .max_body = MAX_CREATE_BODY},
    .start = start,
    .destroy = destroy,
    .actions = actions,
    .queries = queries,
    .describe = describe,
    .large_members = {"preorder"},
    .formats = tree_formats,
    .size = work_to_draw,
    .json_size = work_to_describe,
    .revert = revert,
    .revert_work = work_to_revert,
};
