/* The table of the @NAME@ words in a template, and what each stands for. */
#include "grader/platforms/templates.h"

#include <errno.h>
#include <inttypes.h>
#include <sodium.h>
#include <string.h>
#include <sys/utsname.h>

#include "api/grading/reports.h"
#include "api/playground/assets.h"
#include "grader/submission/languages.h"

extern const asset platform_templates[]; /* mk/platforms.mk makes it */

static bool allows_language(const assignment *task, const char *name) {
    static const char *const built_in[] = {"c", "c++", "java", "python", NULL};
    for (const assignment_part *part = task->parts; part->exercise; part++) {
        const char *const *names = task->is_file ? part->program.languages : built_in;
        while (names && *names && strcmp(*names, name) != 0) {
            names++;
        }
        if (!names || *names) {
            return true;
        }
    }
    return false;
}

/* Our scripts use Python, a part's `build` may use make, and most validators are in C++. */
static void write_packages(const template_values *values, pz_text *out) {
    pz_text_add(out, values->has_package ? "make libc6-dev python3 g++" : "make libc6-dev python3");
    for (size_t i = 0; language_at(i); i++) {
        if (allows_language(values->task, language_at(i)->name)) {
            pz_text_printf(out, " %s", language_at(i)->package);
        }
    }
}

static void write_arguments(const template_values *values, pz_text *out) {
    pz_text_add_span(out, values->arguments);
}

static void write_image(const template_values *values, pz_text *out) {
    pz_text_add(out, values->target->image);
}

static void write_is_per_student(const template_values *values, pz_text *out) {
    pz_text_add(out, values->task->seed == SEED_PER_STUDENT ? "true" : "false");
}

static void write_is_practice(const template_values *values, pz_text *out) {
    pz_text_add(out, values->is_practice ? "true" : "false");
}

static void write_seconds(const template_values *values, pz_text *out) {
    pz_text_printf(out, "%" PRId64, values->seconds);
}

static void write_minutes(const template_values *values, pz_text *out) {
    pz_text_printf(out, "%" PRId64, (values->seconds + 59) / 60);
}

static void write_machine(const template_values *values, pz_text *out) {
    (void)values;
    struct utsname system;
    uname(&system);
    pz_text_add(out, system.machine);
}

static void write_title(const template_values *values, pz_text *out) {
    pz_text title = {0};
    json_string(&title, NULL, assignment_title(values->task));
    pz_text_add_span(out, pz_text_span(&title));
    out->failed |= title.failed;
    pz_text_free(&title);
}

/* A random one, of version 4. */
static void write_uuid(const template_values *values, pz_text *out) {
    (void)values;
    for (const char *at = "xxxxxxxx-xxxx-4xxx-8xxx-xxxxxxxxxxxx"; *at; at++) {
        pz_text_add_char(out,
                         (char)(*at == 'x' ? "0123456789abcdef"[randombytes_uniform(16)] : *at));
    }
}

static const struct {
    const char *word;
    void (*write)(const template_values *values, pz_text *out);
} words[] = {
    {"@ARGUMENTS@", write_arguments},
    {"@IMAGE@", write_image},
    {"@IS_PER_STUDENT@", write_is_per_student},
    {"@IS_PRACTICE@", write_is_practice},
    {"@MACHINE@", write_machine},
    {"@MINUTES@", write_minutes},
    {"@PACKAGES@", write_packages},
    {"@SECONDS@", write_seconds},
    {"@TITLE@", write_title},
    {"@UUID@", write_uuid},
};

/* Writes one word or else one character, and returns what follows it. */
static const char *fill_next(const char *at, const template_values *values, pz_text *out) {
    for (size_t i = 0; i < PZ_COUNT(words); i++) {
        if (strncmp(at, words[i].word, strlen(words[i].word)) == 0) {
            words[i].write(values, out);
            return at + strlen(words[i].word);
        }
    }
    pz_text_add_char(out, *at);
    return at + 1;
}

void templates_add(bundle *out, const platform_file *files, const template_values *values) {
    for (; files->source; files++) {
        const asset *template = platform_templates;
        while (strcmp(template->path, files->source) != 0) {
            template ++;
        }
        pz_text text = {0};
        for (const char *at = template->content.data; *at;) {
            at = fill_next(at, values, &text);
        }
        if (text.failed) {
            bundle_fail(out, files->name, strerror(ENOMEM));
        }
        bundle_add_text(out, files->name, pz_text_span(&text),
                        strstr(files->source, ".sh") ? 0755 : 0644);
        pz_text_free(&text);
    }
}
