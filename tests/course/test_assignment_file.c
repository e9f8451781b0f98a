/* Assignment files: what each key means, and how a wrong file is refused. */
#include <ftw.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "course/assignment_file.h"
#include "tests/support/testing.h"

#define STACK "parts:\n  - exercise: stack\n"

static char folder[] = "/tmp/puzzled-course-XXXXXX";
static assignment_file *file;
static pz_error error;

static void save(const char *path, pz_span bytes) {
    FILE *out = fopen(path, "wb");
    assert_non_null(out);
    assert_int_equal(fwrite(bytes.data, 1, bytes.size, out), bytes.size);
    fclose(out);
}

static void save_case(const char *in, const char *name, pz_span input) {
    mkdir(in, 0700);
    save(formatted("%s/%s", in, name), input);
}

static pz_status try_file(pz_span text) {
    assignment_file_free(file);
    save("week.yaml", text);
    return assignment_file_read("week.yaml", &file, &error);
}

static const assignment *accepted(pz_span text) {
    if (try_file(text) != PZ_OK) {
        fail_msg("%s", error.message);
    }
    return assignment_in(file);
}

static void assert_refused(const char *text, const char *message) {
    assert_int_equal(try_file(pz_span_of(text)), PZ_INVALID);
    assert_null(file);
    assert_contains(error.message, formatted("week.yaml:%s", message));
}

#ifdef WITH_YAML

static void only_the_exercise_is_required(void **state) {
    const assignment *task = accepted(BYTES(STACK));
    assert_string_equal(task->name, "week");
    assert_true(task->is_file);
    assert_int_equal(task->seed, SEED_SHARED);
    assert_int_equal(task->time_budget, 300000);
    assert_true(assignment_points(task) == 100);
    assert_int_equal(task->parts->feedback, FEEDBACK_PRACTICE);
    assert_contains(assignment_file_folder(file), folder);
}

static void every_key_is_read(void **state) {
    mkdir("drivers", 0700);
    const assignment *task = accepted(BYTES(
        "name: w3\ntitle: Week three\nseed: per-student\ntime_budget: 8m\nparts:\n"
        "  - {exercise: bst, points: 0.1, forbid: &banned ['<set>', '<map>']}\n"
        "  - {exercise: queue, points: 0.2, feedback: practice, forbid: *banned}\n"
        "  - {exercise: stack, name: Mine, points: 3, bonus: true, folder: maze/src,\n"
        "     languages: [C++, java], build: make, run: ./a, include: drivers, sanitize: yes,\n"
        "     skip: [One-Pair], time_limit: 1.5s, memory_limit: 64M, prompts: ignore}\n"
        "feedback: full\n"));
    assert_string_equal(task->name, "w3");
    assert_string_equal(task->title, "Week three");
    assert_int_equal(task->seed, SEED_PER_STUDENT);
    assert_int_equal(task->time_budget, 480000);
    assert_true(assignment_points(task) == 0.3);
    assert_int_equal(task->parts[0].feedback, FEEDBACK_FULL);
    assert_int_equal(task->parts[1].feedback, FEEDBACK_PRACTICE);
    assert_string_equal(task->parts[1].program.forbid[1], "<map>");

    const assignment_part *part = &task->parts[2];
    assert_string_equal(part->name, "Mine");
    assert_true(part->is_bonus && part->ignores_prompts && part->program.sanitize);
    assert_string_equal(part->skip[0], "one-pair");
    assert_string_equal(part->program.folder, "maze/src");
    assert_string_equal(part->program.languages[0], "c++");
    assert_null(part->program.languages[2]);
    assert_string_equal(part->program.build, "make");
    assert_string_equal(part->program.run, "./a");
    assert_string_equal(part->program.include,
                        formatted("%s/drivers", assignment_file_folder(file)));
    assert_int_equal(part->program.milliseconds, 1500);
    assert_int_equal(part->program.memory_bytes, 64 << 20);
}

static void a_file_reads_the_same_however_it_was_saved(void **state) {
    const pz_span forms[] = {
        BYTES("\xEF\xBB\xBFtitle: Zo\xC3\xAB\r\nparts:\r\n\r\n  - exercise: stack  \r\n"),
        BYTES("title: Zo\xEB\rparts:\r- exercise: stack"),
        BYTES("---\n# Week 3\nTitle: Zo\xC3\xAB\nPARTS: [{Exercise: Stack}]\n---\n"),
        BYTES("{\"title\": \"Zo\\u00eb\", \"parts\": [{\"exercise\": \"stack\"}]}"),
    };
    for (size_t i = 0; i < PZ_COUNT(forms); i++) {
        const assignment *task = accepted(forms[i]);
        assert_string_equal(task->title, "Zo\xC3\xAB");
        assert_string_equal(task->parts->exercise, "stack");
    }
}

static void a_mistake_is_refused_with_its_line(void **state) {
    static const char *const rows[][2] = {
        {"", "1: the file is empty"},
        {"name: a\n", "1: the file needs the key parts"},
        {"parts: []\n", "1: there are 0 parts"},
        {"parts:\n  - bst\n", "2: a part is \"bst\", but it must have keys"},
        {"parts: &a [*a]\n", "1: a part is a list"},
        {"parts:\n  - points: 2\n", "2: a part needs the key exercise"},
        {"parts:\n  - exercise: stak\n", "2: unknown exercise \"stak\"; did you mean stack?"},
        {STACK "    pionts: 2\n", "3: unknown key \"pionts\"; did you mean points?"},
        {STACK "deadline: 2\n", "3: unknown key \"deadline\"; choose from name, title,"},
        {STACK "    points: 2\n    Points: 3\n", "4: points was already given on line 3"},
        {STACK "    points: 2,5\n", "3: points is \"2,5\", but it must be a number"},
        {STACK "    points: -1\n", "3: points is \"-1\""},
        {STACK "    points:\n", "3: points is empty"},
        {STACK "    points: 0\n", "2: at least one part must have points"},
        {STACK "    bonus: true\n", "2: at least one part must have points and be no bonus"},
        {STACK "    bonus: maybe\n", "3: bonus is \"maybe\", but it must be true or false"},
        {STACK "    name: a/b\n", "3: name is \"a/b\""},
        {STACK "    name: \"a\\eb\"\n", "3: name is \"a"},
        {STACK "    run: \"a\\0b\"\n", "3: a value must not hold a NUL"},
        {STACK "    folder: a/../..\n", "3: folder is \"a/../..\""},
        {STACK "    folder: maze\\src\n", "3: folder is"},
        {STACK "    languages: [pyton]\n", "3: unknown language \"pyton\"; did you mean python?"},
        {STACK "    languages: [cpp]\n", "3: unknown language \"cpp\"; did you mean c++?"},
        {STACK "    languages: []\n", "3: languages is empty"},
        {STACK "    forbid: <a>, <b>\n", "3: forbid is \"<a>, <b>\", but it must be a list"},
        {STACK "    forbid:\n      - #include <a>\n", "4: an item is empty"},
        {"name:\u00A0week\n" STACK, "1: this line has a no-break space"},
        {"name: week\ntitle:\u00A0One\n\n" STACK, "2: this line has a no-break space"},
        {"parts:\n  - exercise:\u00A0stack\n", "2: this line has a no-break space"},
        {"parts:\n  -\u00A0exercise: stack\n", "2: this line has a no-break space"},
        {STACK "\u00A0   points: 3\n", "3: this line has a no-break space"},
        {STACK "    forbid: [\xE2\x80\x9C<a>\xE2\x80\x9D]\n", "3: YAML does not know curly quotes"},
        {STACK "    skip: [one-par]\n", "3: unknown case \"one-par\"; did you mean one-pair?"},
        {STACK "    skip: [one-pair, one-pair]\n", "3: skip has one-pair twice"},
        {STACK "    include: absent\n", "3: there is no folder \"absent\""},
        {STACK "    include: week.yaml\n", "3: there is no folder \"week.yaml\""},
        {STACK "    add_cases: .\n", "3: add_cases has 0 files"},
        {STACK "    memory_limit: 256\n", "3: memory_limit is \"256\""},
        {STACK "    time_limit: 0\n", "3: time_limit is \"0\""},
        {STACK "    prompts: true\n", "3: prompts is \"true\""},
        {STACK "feedback: none\n", "3: feedback is \"none\", but it must be practice or full"},
        {STACK "seed: hunter2\n", "3: seed must be shared, per-student or practice"},
        {STACK "  - exercise: stack\n", "3: the part on line 2 is also called stack"},
        {STACK "---\n" STACK, "4: a second document"},
        {STACK "\tpoints: 2\n", "3: this is not YAML"},
        {STACK "title: \x01\n", "3: this is not YAML"},
        {STACK "title: [[[[[[[[[[[[[[[[[[[[\n", "3: this is nested more than 16 deep"},
    };
    for (size_t i = 0; i < PZ_COUNT(rows); i++) {
        assert_refused(rows[i][0], rows[i][1]);
    }
}

static void a_part_keeps_at_least_one_case(void **state) {
    const pz_exercise *stack = pz_exercise_named(BYTES("stack"));
    const pz_case *lists[] = {stack->cases, stack->scale_cases};
    const char *names = "";
    for (size_t i = 0; i < PZ_COUNT(lists); i++) {
        for (const pz_case *one = lists[i]; one && one->name; one++) {
            names = formatted("%s%s, ", names, one->name);
        }
    }
    assert_refused(formatted(STACK "    skip: [%s]\n", names),
                   "3: skip leaves stack with no cases");
    save_case("only", "mine.in", BYTES("1\npop\n"));
    accepted(pz_span_of(formatted(STACK "    skip: [%s]\n    add_cases: only\n", names)));
}

static void added_cases_get_plain_lines_and_a_natural_order(void **state) {
    save_case("own", "10.IN",
              BYTES("\xEF\xBB\xBF"
                    "1 \r\n\r\npop"));
    save_case("own", "9.in",
              BYTES("\xFF\xFE"
                    "1\0\n\0p\0o\0p\0"));
    save_case("own", "._9.in", BYTES("\0\5"));
    save_case("own", "9.ans", BYTES("empty\n"));
    const fixed_case *cases = accepted(BYTES(STACK "    add_cases: own\n"))->parts->added_cases;
    assert_string_equal(cases[0].name, "9");
    assert_string_equal(cases[1].name, "10");
    assert_null(cases[2].name);
    assert_true(pz_span_is(cases[0].input, "1\npop\n") && pz_span_is(cases[1].input, "1\npop\n"));
}

static void an_added_case_must_be_valid_and_new(void **state) {
    save_case("bad", "a.in", BYTES("1\n\njump\n"));
    assert_refused(STACK "    add_cases: bad\n", "3: a.in is not a case of stack: ");
    assert_contains(error.message, "line 3");
    save_case("twice", "one-pair.in", BYTES("1\npop\n"));
    assert_refused(STACK "    add_cases: twice\n", "3: stack already has a case one-pair");
}

#else

static void a_build_without_libyaml_names_the_package(void **state) {
    (void)accepted, (void)save_case;
    assert_refused(STACK, " this build cannot read YAML; install libyaml-dev");
}

#endif

static void only_a_small_regular_file_is_read(void **state) {
    assert_refused(formatted("%300000s", ""), " it has 300000 bytes, and the limit is 262144");
    assert_int_not_equal(assignment_file_read(".", &file, &error), PZ_OK);
    assert_string_equal(error.message, ".: it is a folder, not a file");
    assert_int_not_equal(assignment_file_read("absent.yaml", &file, &error), PZ_OK);
    assert_contains(error.message, "absent.yaml: No such file");
}

static int enter_folder(void **state) {
    return mkdtemp(folder) ? chdir(folder) : -1;
}

static int remove_entry(const char *path, const struct stat *about, int type, struct FTW *walk) {
    return remove(path);
}

static int remove_folder(void **state) {
    assignment_file_free(file);
    forget_strings();
    return nftw(folder, remove_entry, 4, FTW_DEPTH | FTW_PHYS);
}

int main(void) {
    const struct CMUnitTest tests[] = {
#ifdef WITH_YAML
        cmocka_unit_test(only_the_exercise_is_required),
        cmocka_unit_test(every_key_is_read),
        cmocka_unit_test(a_file_reads_the_same_however_it_was_saved),
        cmocka_unit_test(a_mistake_is_refused_with_its_line),
        cmocka_unit_test(a_part_keeps_at_least_one_case),
        cmocka_unit_test(added_cases_get_plain_lines_and_a_natural_order),
        cmocka_unit_test(an_added_case_must_be_valid_and_new),
#else
        cmocka_unit_test(a_build_without_libyaml_names_the_package),
#endif
        cmocka_unit_test(only_a_small_regular_file_is_read),
    };
    return cmocka_run_group_tests(tests, enter_folder, remove_folder);
}
