/* cJSON is lenient, cuts a string at \u0000, and reports errors through a global. So the syntax is
 * checked first, and cJSON can then fail only for lack of memory. */
#include "api/http/input/strict_json.h"

#include <stdlib.h>
#include <string.h>

#include "api/base/json_syntax.h"

static bool refuse_syntax(const json_checker *in, problem *fault) {
    size_t line = 1;
    size_t column = 1;
    for (size_t i = 0; i < in->at; i++) {
        bool ends_line = in->text.data[i] == '\n';
        line += ends_line;
        column = ends_line ? 1 : column + 1;
    }
    return refuse(fault, PROBLEM_MALFORMED, NULL,
                  "the body is not valid JSON at line %zu, column %zu%s: %s", line, column,
                  in->at == in->text.size ? ", where it ends" : "", in->error);
}

/* cJSON's hooks are global and take no context, so the arena is passed in a thread-local. */
static _Thread_local arena *parsing_into;

static void *allocate_for_cjson(size_t size) {
    return parsing_into ? arena_take(parsing_into, size, 1) : malloc(size);
}

static void free_for_cjson(void *block) {
    if (!parsing_into) {
        free(block);
    }
}

void strict_json_init(void) {
    cJSON_InitHooks(&(cJSON_Hooks){allocate_for_cjson, free_for_cjson});
}

bool strict_json_parse(pz_span text, size_t most_values, const char *takes_nul, arena *pool,
                       json_document *out, problem *fault) {
    json_checker in = {text, .is_request = true, .takes_nul = takes_nul,
                       .spellings = out->spellings, .max_spellings = MAX_FIELDS};
    if (!json_check_document(&in)) {
        return refuse_syntax(&in, fault);
    }
    if (in.values > most_values) {
        return refuse(fault, PROBLEM_INVALID, NULL,
                      "the body holds %zu values, and this route reads at most %zu; send less",
                      in.values, most_values);
    }
    if (in.has_nul) {
        json_checker again = {text, .is_request = true, .takes_nul = takes_nul,
                              .copy = arena_take(pool, text.size, 1)};
        if (!again.copy) {
            return refuse_for_memory(fault);
        }
        text.data = memcpy(again.copy, text.data, text.size);
        json_check_document(&again);
    }
    parsing_into = pool;
    out->root = cJSON_ParseWithLength(text.data, text.size);
    parsing_into = NULL;
    return out->root || refuse_for_memory(fault);
}
