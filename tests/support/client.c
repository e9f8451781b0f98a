/* What the two transports share: keeping answers, and looking into them. */
#include "tests/support/client.h"

#include <pthread.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

typedef struct kept_answer {
    answer reply;
    cJSON *json;
    struct kept_answer *next;
    char body[];
} kept_answer;

static kept_answer *answers;
static pthread_mutex_t answers_lock = PTHREAD_MUTEX_INITIALIZER;

const answer *keep_answer(int status, const char *headers, pz_span body) {
    kept_answer *kept = calloc(1, sizeof *kept + body.size + 1);
    if (!kept) {
        abort();
    }
    if (body.size) {
        memcpy(kept->body, body.data, body.size);
    }
    pthread_mutex_lock(&answers_lock);
    kept->json = cJSON_ParseWithOpts(kept->body, NULL, true);
    kept->next = answers;
    answers = kept;
    pthread_mutex_unlock(&answers_lock);
    kept->reply = (answer){status, formatted("%s", headers), kept->body, body.size, kept->json};
    return &kept->reply;
}

void forget_answers(void) {
    while (answers) {
        kept_answer *next = answers->next;
        cJSON_Delete(answers->json);
        free(answers);
        answers = next;
    }
    forget_strings();
}

const char *quoted(const char *json) {
    char *copy = (char *)formatted("%s", json);
    for (char *mark = strchr(copy, '\''); mark; mark = strchr(mark, '\'')) {
        *mark = '"';
    }
    return copy;
}

const answer *get(const char *target) {
    return ask("GET", target, NULL, pz_span_of(""));
}

const answer *post(const char *target, const char *body) {
    return ask("POST", target, NULL, pz_span_of(body ? quoted(body) : ""));
}

const char *create(const char *target, const char *body) {
    const answer *reply = post(target, body);
    assert_status(reply, 201);
    return header_of(reply, "Location");
}

const answer *act(const char *session, const char *rest, const char *body) {
    return post(formatted("%s/%s", session, rest), body);
}

const answer *look(const char *session, const char *rest) {
    return get(formatted("%s%s%s", session, rest[0] && rest[0] != '?' ? "/" : "", rest));
}

const char *header_of(const answer *reply, const char *name) {
    for (pz_span rest = pz_span_of(reply->headers); rest.size;) {
        pz_span line = pz_span_cut(&rest, '\n');
        if (pz_span_is_like(pz_span_cut(&line, ':'), name)) {
            line = pz_span_trim(line);
            return formatted("%.*s", (int)line.size, line.data);
        }
    }
    return NULL;
}

const cJSON *member(const answer *reply, const char *path) {
    const cJSON *item = reply->json;
    for (pz_span rest = pz_span_of(path); item && rest.size;) {
        pz_span name = pz_span_cut(&rest, '.');
        int64_t index = 0;
        bool is_index = cJSON_IsArray(item) && pz_span_to_integer(name, &index);
        for (item = item->child; item; item = item->next) {
            if (is_index ? index-- == 0 : item->string && pz_span_is(name, item->string)) {
                break;
            }
        }
    }
    return item;
}

static const cJSON *member_of_type(const answer *reply, const char *path, int type) {
    const cJSON *item = member(reply, path);
    if (!item || !(item->type & type)) {
        fail_msg("%s is missing or of another type in %d %.900s", path, reply->status, reply->body);
        abort();
    }
    return item;
}

double number_at(const answer *reply, const char *path) {
    return member_of_type(reply, path, cJSON_Number)->valuedouble;
}

const char *string_at(const answer *reply, const char *path) {
    return member_of_type(reply, path, cJSON_String)->valuestring;
}

const char *rows_at(const answer *reply, const char *path) {
    pz_text joined = {0};
    for (const cJSON *row = member_of_type(reply, path, cJSON_Array)->child; row; row = row->next) {
        pz_text_printf(&joined, "%s%s", cJSON_GetStringValue(row), row->next ? "/" : "");
    }
    const char *rows = formatted("%s", pz_text_span(&joined).data);
    pz_text_free(&joined);
    return rows;
}

void assert_status(const answer *reply, int status) {
    if (reply->status != status) {
        fail_msg("expected %d, but got %d %.900s", status, reply->status, reply->body);
    }
}

/* cJSON_Compare takes neighbouring doubles for equal. */
static bool same_json(const cJSON *left, const cJSON *right) { // NOLINT(misc-no-recursion)
    if (!left || !right || left->type != right->type ||
        cJSON_GetArraySize(left) != cJSON_GetArraySize(right)) {
        return false;
    }
    const cJSON *twin = right->child;
    for (const cJSON *item = left->child; item; item = item->next, twin = twin->next) {
        if (!same_json(item, item->string ? cJSON_GetObjectItemCaseSensitive(right, item->string)
                                          : twin)) {
            return false;
        }
    }
    return left->valuedouble == right->valuedouble &&
           (!cJSON_IsString(left) || strcmp(left->valuestring, right->valuestring) == 0);
}

void assert_member(const answer *reply, const char *path, const char *json) {
    cJSON *expected = cJSON_Parse(quoted(json));
    bool is_same = same_json(member(reply, path), expected);
    cJSON_Delete(expected);
    if (!is_same) {
        fail_msg("%s is not %.400s in %d %.900s", path, json, reply->status, reply->body);
    }
}

void assert_problem(const answer *reply, int status, const char *code, const char *field,
                    const char *words) {
    assert_status(reply, status);
    assert_non_null(header_of(reply, "Content-Type"));
    assert_string_equal(header_of(reply, "Content-Type"), "application/problem+json");
    assert_int_equal(number_at(reply, "status"), status);
    assert_string_equal(string_at(reply, "code"), code);
    assert_member(reply, "field", field ? formatted("'%s'", field) : "null");
    assert_contains(string_at(reply, "detail"), words);
}
