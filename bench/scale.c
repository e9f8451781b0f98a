/* Students with the wrong data structure, written as efficiently as it allows. Each knows only what
 * its exercise's scale case needs, and leaves out any other work.
 *
 * `scale EXERCISE` answers that case, and `scale --case EXERCISE` prints it. */
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "core/exercises/exercise.h"

enum {
    MAX_ITEMS = 1 << 20,
    INPUT_SIZE = 16 << 20,
    BLOCK = 64, /* -O2 vectorises only a loop whose length it knows */
};

static char input[INPUT_SIZE];
static char *unread = input;
static int items[MAX_ITEMS];

static int number(void) {
    return (int)strtol(unread, &unread, 10);
}

static const char *word(void) {
    char *start = unread + strspn(unread, " \n");
    unread = start + strcspn(start, " \n");
    return start;
}

static size_t first_at_least(int value, size_t count) {
    size_t low = 0;
    for (size_t high = count; low < high;) {
        size_t middle = (low + high) / 2;
        low = items[middle] < value ? middle + 1 : low;
        high = items[middle] < value ? high : middle;
    }
    return low;
}

static void sorted_list(void) {
    size_t count = 0;
    for (int left = number(); left > 0; left--) {
        char command = *word();
        int value = number();
        size_t at = first_at_least(value, count);
        bool found = at < count && items[at] == value;
        if (command == 'i' && !found) {
            memmove(items + at + 1, items + at, (count++ - at) * sizeof *items);
            items[at] = value;
            puts("inserted");
        } else if (command == 'r' && found) {
            memmove(items + at, items + at + 1, (--count - at) * sizeof *items);
            puts("removed");
        } else {
            puts(found ? "found" : "missing");
        }
    }
}

/* A pair is packed in one int, which halves the copying. */
static int read_pair(void) {
    int row = number();
    return row << 16 | number();
}

static void print_pair(int pair) {
    printf("%d %d\n", pair >> 16, pair & 0xFFFF);
}

static void copied_stack(void) {
    static int spare[MAX_ITEMS];
    int *pairs = items;
    size_t count = 0;
    for (int left = number(); left > 0; left--) {
        if (word()[1] == 'u') {
            pairs = memcpy(pairs == items ? spare : items, pairs, count * sizeof *pairs);
            pairs[count++] = read_pair();
        } else {
            print_pair(pairs[--count]);
        }
    }
}

static void shifted_queue(void) {
    size_t count = 0;
    for (int left = number(); left > 0; left--) {
        if (*word() == 'e') {
            items[count++] = read_pair();
        } else {
            print_pair(items[0]);
            memmove(items, items + 1, --count * sizeof *items);
        }
    }
}

static short xs[MAX_ITEMS], ys[MAX_ITEMS];

static int squared_distance(int point, short x, short y) {
    short dx = (short)(xs[point] - x);
    short dy = (short)(ys[point] - y);
    return dx * dx + dy * dy;
}

static void scan_nearest(int count, short x, short y) {
    int least = INT_MAX;
    int best = 0;
    for (int start = 0; start < count; start += BLOCK) {
        int before = least;
        for (int i = 0; i < BLOCK; i++) {
            int distance = squared_distance(start + i, x, y);
            least = distance < least ? distance : least;
        }
        best = least < before ? start : best;
    }
    while (squared_distance(best, x, y) != least) {
        best++;
    }
    printf("%d\n", best + 1);
}

static void scan_region(int count, bool is_box, short x, short y) {
    short right = (short)number(); /* or the radius */
    short bottom = (short)(is_box ? number() : 0);
    int found = 0;
    int sum = 0;
    for (int start = 0; start < count; start += BLOCK) {
        for (int i = 0; is_box && i < BLOCK; i++) {
            int at = start + i;
            int inside = (xs[at] >= x) & (xs[at] <= right) & (ys[at] >= y) & (ys[at] <= bottom);
            found += inside;
            sum += -inside & (at + 1);
        }
        for (int i = 0; !is_box && i < BLOCK; i++) {
            int inside = squared_distance(start + i, x, y) <= right * right;
            found += inside;
            sum += -inside & (start + i + 1);
        }
    }
    printf("%d %d\n", found, sum);
}

/* Prints no leaves. The number of points is a multiple of BLOCK. */
static void scanned_points(void) {
    number();
    int count = number();
    int queries = number();
    for (int i = 0; i < count; i++) {
        xs[i] = (short)number();
        ys[i] = (short)number();
    }
    for (; queries > 0; queries--) {
        char kind = *word();
        short x = (short)number();
        short y = (short)number();
        if (kind == 'n') {
            scan_nearest(count, x, y);
        } else {
            scan_region(count, kind == 'b', x, y);
        }
    }
}

static bool is_listed(int cell, int count) {
    int i = 0;
    while (i < count && items[i] != cell) {
        i++;
    }
    return i < count;
}

/* Breadth first, toward a goal that is out of reach. */
static void listed_visits(void) {
    static const char *sides[MAX_ITEMS];
    int width = number();
    int cells = width * number();
    items[0] = number();
    items[0] += number() * width;
    read_pair();
    for (int cell = 0; cell < cells; cell++) {
        sides[cell] = word();
    }
    int count = 1;
    for (int i = 0; i < count; i++) {
        for (const char *side = sides[items[i]]; *side > ' '; side++) {
            int down = (*side == 'S') - (*side == 'N');
            int next = items[i] + down * width + (*side == 'E') - (*side == 'W');
            if (!is_listed(next, count)) {
                items[count++] = next;
            }
        }
    }
    printf("visited %d\n", count);
    for (int i = 0; i < count; i++) {
        printf("%d %d\n", items[i] % width, items[i] / width);
    }
    puts("path 0");
}

static int print_case(const pz_case *recipe) {
    pz_rng rng = pz_rng_from_number(1);
    pz_text text = {0};
    recipe->generate(NULL, &rng, recipe->size, &text);
    bool written = !text.failed && fputs(text.data, stdout) >= 0;
    pz_text_free(&text);
    return written ? EXIT_SUCCESS : EXIT_FAILURE;
}

int main(int count, char **words) {
    static const struct {
        const char *exercise;
        void (*answer)(void);
    } students[] = {
        {"bst", sorted_list},         {"stack", copied_stack},     {"queue", shifted_queue},
        {"quadtree", scanned_points}, {"maze-bfs", listed_visits},
    };
    for (size_t i = 0; i < PZ_COUNT(students); i++) {
        if (strcmp(words[count - 1], students[i].exercise) != 0) {
            continue;
        }
        if (strcmp(words[1], "--case") == 0) {
            return print_case(pz_exercise_named(pz_span_of(students[i].exercise))->scale_cases);
        }
        input[fread(input, 1, sizeof input - 1, stdin)] = '\0';
        students[i].answer();
        return EXIT_SUCCESS;
    }
    fputs("Usage: scale [--case] EXERCISE\n", stderr);
    return EXIT_FAILURE;
}
