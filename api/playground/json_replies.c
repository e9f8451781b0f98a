/* Parses the document with cJSON, prunes it, and prints it again. */
#include "api/playground/json_replies.h"

#include <math.h>
#include <stdbool.h>
#include <stdio.h>
#include <string.h>

/* NULL if there is no such member, or no `object`. A loop over NULL does nothing. */
static cJSON *member(const cJSON *object, const char *name) {
    return cJSON_GetObjectItemCaseSensitive(object, name);
}

static bool is_text(const cJSON *item, const char *text) {
    return cJSON_IsString(item) && strcmp(item->valuestring, text) == 0;
}

static void delete_all_but(cJSON *parent, const cJSON *kept) {
    cJSON *next = NULL;
    for (cJSON *child = parent->child; child; child = next) {
        next = child->next;
        if (child != kept) {
            cJSON_Delete(cJSON_DetachItemViaPointer(parent, child));
        }
    }
}

static void narrow_response(const cJSON *response) {
    cJSON *content = member(response, "content");
    const cJSON *json = member(content, "application/json");
    if (json) {
        delete_all_but(content, json);
    }
}

static void narrow_parameter(const cJSON *parameter) {
    cJSON *choices = member(member(parameter, "schema"), "enum");
    if (is_text(member(parameter, "name"), "format") &&
        is_text(cJSON_GetArrayItem(choices, 0), "json")) {
        delete_all_but(choices, choices->child);
    }
}

/* Takes an operation, or the components that operations share. */
static void narrow(const cJSON *holder) {
    const cJSON *responses = member(holder, "responses");
    const cJSON *parameters = member(holder, "parameters");
    const cJSON *each = NULL;
    cJSON_ArrayForEach(each, responses) {
        narrow_response(each);
    }
    cJSON_ArrayForEach(each, parameters) {
        narrow_parameter(each);
    }
}

static void narrow_document(const cJSON *document) {
    narrow(member(document, "components"));
    const cJSON *paths = member(document, "paths");
    const cJSON *path = NULL;
    cJSON_ArrayForEach(path, paths) {
        const cJSON *operation = NULL;
        cJSON_ArrayForEach(operation, path) {
            narrow(operation);
        }
    }
}

/* cJSON prints 15 digits, which would round a limit such as 2^53 - 1. False if memory runs out. */
/* NOLINTNEXTLINE(misc-no-recursion): no deeper than our own document */
static bool spell_long_numbers(cJSON *item) {
    enum { SPELLING_SIZE = 32 };
    if (cJSON_IsNumber(item) && fabs(item->valuedouble) >= 1e15) {
        item->type = cJSON_Raw;
        item->valuestring = cJSON_malloc(SPELLING_SIZE);
        return item->valuestring &&
               snprintf(item->valuestring, SPELLING_SIZE, "%.17g", item->valuedouble) > 0;
    }
    for (cJSON *child = item->child; child; child = child->next) {
        if (!spell_long_numbers(child)) {
            return false;
        }
    }
    return true;
}

char *with_json_replies(const char *text) {
    cJSON *document = cJSON_Parse(text);
    narrow_document(document);
    char *printed =
        document && spell_long_numbers(document) ? cJSON_PrintUnformatted(document) : NULL;
    cJSON_Delete(document);
    return printed;
}
