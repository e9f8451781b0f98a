/* GET /quadtrees/{id}/nodes, and the list of nodes that a query's trace shares. A node's place in
 * the list, from 0, is what `after` and `next` count. */
#include <inttypes.h>

#include "api/kinds/quadtrees/quadtrees.h"
#include "core/quadtree/shape.h"

/* An outline stops indenting here, or a deep chain would run off the screen. */
enum { DEEPEST_INDENT = 16 };

typedef struct {
    value limit, after;
} nodes_args;

const field quadtree_nodes_fields[] = {PAGE_FIELDS(nodes_args), {0}};

typedef struct {
    node_page page; /* what is left of it */
    void (*write)(const pz_quadtree_node *node, pz_text *out);
    pz_text *out;
} listing;

static pz_quadtree_next list_node(const pz_quadtree_node *node, void *context) {
    listing *list = context;
    if (list->page.first > 0) {
        list->out->failed |= !pz_may_continue(list->out->memory, (size_t)list->page.first--);
        return list->out->failed ? PZ_QUADTREE_STOP : PZ_QUADTREE_DESCEND;
    }
    list->write(node, list->out);
    return --list->page.limit > 0 ? PZ_QUADTREE_DESCEND : PZ_QUADTREE_STOP;
}

static void write_node_json(const pz_quadtree_node *node, pz_text *out) {
    json_begin_object(out, NULL);
    json_box(out, "bounds", node->bounds);
    json_integer(out, "depth", node->depth);
    json_integer(out, "count", node->count);
    json_bool(out, "leaf", node->leaf);
    json_end_object(out);
}

static void write_node_line(const pz_quadtree_node *node, pz_text *out) {
    size_t indent = node->depth < DEEPEST_INDENT ? node->depth : DEEPEST_INDENT;
    pz_text_repeat(out, ' ', 2 * indent);
    pz_box_write(node->bounds, out);
    pz_text_printf(out, "  depth %" PRIu32 ", %s of %" PRIu32 "\n", node->depth,
                   node->leaf ? "leaf" : "branch", node->count);
}

void quadtree_nodes_json(const pz_quadtree *tree, node_page page, pz_text *out) {
    json_begin_array(out, "nodes");
    pz_quadtree_visit(tree, page.region, list_node, &(listing){page, write_node_json, out});
    json_end_array(out);
}

void quadtree_nodes_text(const pz_quadtree *tree, node_page page, pz_text *out) {
    pz_quadtree_visit(tree, page.region, list_node, &(listing){page, write_node_line, out});
}

static node_page page_asked(const nodes_args *args) {
    return (node_page){.first = args->after.given ? (uint64_t)args->after.integer + 1 : 0,
                       .limit = (uint64_t)args->limit.integer};
}

static bool count_nodes(const call *request, uint64_t *total) {
    pz_quadtree_shape shape;
    pz_status status = pz_quadtree_measure(tree_of(request->state), request->scratch, &shape);
    *total = shape.nodes;
    return succeeded(request->fault, status, NULL, NULL);
}

static bool write_json(const call *request, pz_text *out) {
    node_page page = page_asked(request->args);
    uint64_t total;
    if (!count_nodes(request, &total)) {
        return false;
    }
    json_integer(out, "total", (int64_t)total);
    quadtree_nodes_json(tree_of(request->state), page, out);
    if (page.first + page.limit < total) {
        json_integer(out, "next", (int64_t)(page.first + page.limit - 1));
    } else {
        json_null(out, "next");
    }
    return true;
}

static bool write_text(const call *request, pz_text *out) {
    node_page page = page_asked(request->args);
    uint64_t total;
    if (!count_nodes(request, &total)) {
        return false;
    }
    quadtree_nodes_text(tree_of(request->state), page, out);
    if (page.first >= total) {
        pz_text_printf(out, "no more nodes: the last is number %" PRIu64 "\n", total - 1);
    } else if (page.first + page.limit < total) {
        pz_text_printf(out, "more follow: add after=%" PRIu64 "\n", page.first + page.limit - 1);
    }
    return true;
}

const format quadtree_nodes_formats[] = {
    {"json", MEDIA_JSON, write_json},
    {"text", MEDIA_TEXT, write_text},
    {0},
};

size_t quadtree_nodes_work(const call *request) {
    (void)request;
    return NODES_WORK;
}
