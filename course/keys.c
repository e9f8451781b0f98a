/* Matches the keys of a map with a table's rows, and reads the values of common types. */
#include "course/keys.h"

#include "core/exercises/verdict.h"
#include "course/names.h"

enum { MAX_LIST_ITEMS = 200 };

static const char *key_name_at(const void *table, size_t index) {
    return ((const key_rule *)table)[index].name;
}

/* The place of its first use, or else the map's count. */
static size_t place_of_key(const tree_node *map, const char *name) {
    size_t place = 0;
    while (place < map->count && !pz_span_is_like(pz_span_of(map->items[place]->text), name)) {
        place += 2;
    }
    return place;
}

const tree_node *value_of_key(const tree_node *map, const char *name) {
    size_t place = place_of_key(map, name);
    return place < map->count ? map->items[place + 1] : NULL;
}

static pz_quotation describe(const tree_node *value) {
    static const pz_quotation kinds[] = {
        [NODE_EMPTY] = {"empty"}, [NODE_LIST] = {"a list"}, [NODE_MAP] = {"a map of keys"}};
    return value->kind == NODE_TEXT ? pz_quote(pz_span_of(value->text)) : kinds[value->kind];
}

static bool read_key(source *from, const tree_node *map, size_t place, const key_rule *table,
                     void *values) {
    const tree_node *key = map->items[place];
    const tree_node *value = map->items[place + 1];
    size_t row = 0;
    if (!find_name(from, key, "key", key_name_at, table, &row)) {
        return false;
    }
    const key_rule *rule = &table[row];
    size_t first = place_of_key(map, rule->name);
    if (first != place) {
        return source_refuse(from, key->line, "%s was already given on line %zu", rule->name,
                             map->items[first]->line);
    }
    if (value->kind == rule->type->kind &&
        rule->type->read(from, value, (char *)values + rule->offset)) {
        return true;
    }
    return from->status == PZ_OK &&
           source_refuse(from, key->line, "%s is %s, but it must be %s", rule->name,
                         describe(value).text, rule->type->expected);
}

bool keys_read(source *from, const tree_node *map, const char *noun, const key_rule *table,
               void *values) {
    bool is_map = map->kind == NODE_MAP;
    for (size_t place = 0; is_map && place < map->count; place += 2) {
        if (!read_key(from, map, place, table, values)) {
            return false;
        }
    }
    for (const key_rule *rule = table; rule->name; rule++) {
        if (rule->required && is_map && !value_of_key(map, rule->name)) {
            return source_refuse(from, map->line, "%s needs the key %s", noun, rule->name);
        }
        if (rule->required && !is_map) {
            return source_refuse(from, map->line, "%s is %s, but it must have keys, like `%s: ...`",
                                 noun, describe(map).text, rule->name);
        }
    }
    return is_map || source_refuse(from, map->line, "%s must have keys", noun);
}

static bool read_text(source *from, const tree_node *value, void *out) {
    (void)from;
    *(const char **)out = value->text;
    return true;
}

static bool read_bool(source *from, const tree_node *value, void *out) {
    (void)from;
    static const char *const words[] = {"false", "true", "no", "yes", "off", "on"};
    for (size_t i = 0; i < PZ_COUNT(words); i++) {
        if (pz_span_is_like(pz_span_of(value->text), words[i])) {
            *(bool *)out = i % 2;
            return true;
        }
    }
    return false;
}

static bool read_texts(source *from, const tree_node *list, void *out) {
    if (list->count > MAX_LIST_ITEMS) {
        return source_refuse(from, list->line, "this list has %zu items, and the limit is %d",
                             list->count, MAX_LIST_ITEMS);
    }
    const char **texts = pool_allocate(from->memory, list->count + 1, sizeof *texts);
    for (size_t i = 0; texts && i < list->count; i++) {
        const tree_node *item = list->items[i];
        if (item->kind != NODE_TEXT) {
            return source_refuse(
                from, item->line,
                "an item is %s, but it must be a text; quote one with # or :", describe(item).text);
        }
        texts[i] = item->text;
    }
    *(const char *const **)out = texts;
    return source_allocated(from, texts);
}

const key_type text_key = {"a text", NODE_TEXT, read_text};
const key_type bool_key = {"true or false", NODE_TEXT, read_bool};
const key_type texts_key = {"a list, like [one, two]", NODE_LIST, read_texts};
