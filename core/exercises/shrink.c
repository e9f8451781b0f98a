/* Tries an exercise's probes, and then cuts ever smaller pieces out of the input while it still
 * fails: the method known as delta debugging. */
#include "core/exercises/shrink.h"

#include "core/exercises/shrinking/shrinker.h"

/* Bounds the work on candidates that turn out invalid, which cost no trial. */
enum { MAX_CANDIDATES = 2 * PZ_MAX_TRIALS };

static const struct {
    const char *exercise;
    const pz_shrinker *shrinker;
} shrinkers[] = {
    {"bst", &pz_bst_shrinker},
    {"stack", &pz_stack_shrinker},
    {"queue", &pz_queue_shrinker},
    {"maze-dfs", &pz_maze_shrinker},
    {"maze-bfs", &pz_maze_shrinker},
    {"quadtree", &pz_quadtree_shrinker},
    {"mines-reveal", &pz_mines_reveal_shrinker},
    {"mines-game", &pz_mines_game_shrinker},
    {"checkerboard", &pz_checkerboard_shrinker},
    {"checkerboard-drawing", &pz_checkerboard_drawing_shrinker},
    {"checkers-moves", &pz_checkers_moves_shrinker},
};

typedef struct {
    const pz_exercise *exercise;
    const pz_shrinker *shrinker;
    pz_allocator *scratch;
    pz_trial *trial;
    void *context;
    pz_text *input; /* the smallest so far that fails */
    pz_text candidate;
    uint64_t seen[MAX_CANDIDATES]; /* hashes, so that nothing is run twice */
    size_t seen_count, trials;
    bool is_told_to_stop;
    pz_status status;
} search;

static bool may_go_on(const search *run) {
    return run->status == PZ_OK && !run->is_told_to_stop && run->trials < PZ_MAX_TRIALS &&
           run->seen_count < MAX_CANDIDATES;
}

/* False if the text was seen before. The hash is FNV-1a. */
static bool remember(search *run, const pz_text *text) {
    uint64_t hash = 0xCBF29CE484222325U;
    for (size_t i = 0; i < text->size; i++) {
        hash = (hash ^ (unsigned char)text->data[i]) * 0x100000001B3U;
    }
    for (size_t i = 0; i < run->seen_count; i++) {
        if (run->seen[i] == hash) {
            return false;
        }
    }
    run->seen[run->seen_count++] = hash;
    return true;
}

static bool is_valid(search *run, const pz_text *input) {
    pz_text output = {.memory = run->scratch};
    pz_status status =
        pz_exercise_solve(run->exercise, run->scratch, pz_text_span(input), &output, NULL);
    pz_text_free(&output);
    if (status == PZ_NO_MEMORY) {
        run->status = status;
    }
    return status == PZ_OK;
}

/* If the candidate fails alike, it becomes the input. */
static bool try_candidate(search *run) {
    if (run->candidate.failed) {
        run->status = PZ_NO_MEMORY;
    }
    if (!may_go_on(run) || !remember(run, &run->candidate) || !is_valid(run, &run->candidate)) {
        return false;
    }
    run->trials++;
    pz_trial_result result = run->trial(run->context, pz_text_span(&run->candidate));
    run->is_told_to_stop = result == PZ_TRIAL_STOP;
    if (result != PZ_TRIAL_FAILS_ALIKE) {
        return false;
    }
    pz_text larger = *run->input;
    *run->input = run->candidate;
    run->candidate = larger;
    return true;
}

static bool is_short(const pz_text *input) {
    pz_scanner in = pz_scanner_of(pz_text_span(input));
    while (in.number <= PZ_SHORT_INPUT_LINES && pz_scan_line(&in)) {
    }
    return in.number <= PZ_SHORT_INPUT_LINES;
}

static void try_probes(search *run) {
    for (const char *const *probe = run->shrinker->probes; probe && *probe; probe++) {
        if (!is_short(run->input)) {
            pz_text_clear(&run->candidate);
            pz_text_add(&run->candidate, *probe);
            try_candidate(run);
        }
    }
}

static bool read_draft(search *run, pz_draft *draft) {
    *draft = (pz_draft){.memory = run->scratch};
    pz_scanner in = pz_scanner_of(pz_text_span(run->input));
    if (!run->shrinker->read(draft, &in)) {
        run->status = PZ_NO_MEMORY;
    }
    return run->status == PZ_OK;
}

static size_t count_units(search *run, const pz_reduction *reduction) {
    pz_draft draft;
    size_t count = read_draft(run, &draft) ? reduction->count(&draft) : 0;
    pz_draft_free(&draft);
    return count;
}

static bool try_without(search *run, const pz_reduction *reduction, size_t first, size_t end) {
    pz_draft draft;
    pz_text_clear(&run->candidate);
    if (read_draft(run, &draft)) {
        reduction->remove(&draft, first, end);
        run->shrinker->write(&draft, &run->candidate);
    }
    pz_draft_free(&draft);
    return try_candidate(run);
}

/* Tries without each piece, the last first: what follows a failure is seldom needed for it. */
static bool cut_pieces(search *run, const pz_reduction *reduction, size_t count, size_t pieces) {
    size_t size = (count + pieces - 1) / pieces;
    bool has_shrunk = false;
    for (size_t end = count; end > 0 && may_go_on(run);) {
        size_t first = end > size ? end - size : 0;
        if (try_without(run, reduction, first, end)) {
            has_shrunk = true;
            count = count_units(run, reduction);
        }
        end = first < count ? first : count;
    }
    return has_shrunk;
}

/* The reductions take turns, so that all have made their large cuts before any makes small ones. */
static void reduce(search *run) {
    for (size_t pieces = 2; may_go_on(run);) {
        bool has_shrunk = false;
        bool can_cut_finer = false;
        for (const pz_reduction *each = run->shrinker->reductions; each->count; each++) {
            size_t count = may_go_on(run) ? count_units(run, each) : 0;
            can_cut_finer |= count > pieces;
            has_shrunk |= cut_pieces(run, each, count, pieces);
        }
        if (!has_shrunk && !can_cut_finer) {
            return;
        }
        pieces *= has_shrunk ? 1 : 2;
    }
}

pz_status pz_exercise_shrink(const pz_exercise *exercise, pz_allocator *scratch, pz_text *input,
                             pz_trial *trial, void *context) {
    search run = {.exercise = exercise,
                  .scratch = scratch,
                  .trial = trial,
                  .context = context,
                  .input = input,
                  .candidate = {.memory = input->memory}};
    for (size_t i = 0; i < PZ_COUNT(shrinkers); i++) {
        if (pz_span_is(pz_span_of(exercise->name), shrinkers[i].exercise)) {
            run.shrinker = shrinkers[i].shrinker;
        }
    }
    if (run.shrinker && is_valid(&run, input)) {
        remember(&run, input);
        try_probes(&run);
        reduce(&run);
    }
    pz_text_free(&run.candidate);
    return run.status;
}
