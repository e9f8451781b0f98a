/* The random players. Some of their moves are refused, and that is part of the test. */
#include "tests/support/players.h"

#include "tests/support/testing.h"

static const char *random_cell(pz_rng *rng, uint32_t side) {
    uint32_t row = pz_rng_below(rng, side);
    return formatted("'row':%u,'col':%u", row, pz_rng_below(rng, side));
}

static move pick_mines(pz_rng *rng) {
    static const char *const actions[] = {"click", "click", "mark", "mark", "chord"};
    static const move assists[] = {{"step", "{}"}, {"step", "{'count':3}"}, {"solve", "{}"}};
    if (pz_rng_below(rng, 5) == 0) {
        return ONE_OF(rng, assists);
    }
    if (pz_rng_below(rng, 4) > 0) {
        const char *cell = random_cell(rng, 8);
        return (move){ONE_OF(rng, actions), formatted("{%s}", cell)};
    }
    const char *list = "";
    for (uint32_t left = 1 + pz_rng_below(rng, 6); left > 0; left--) {
        const char *cell = random_cell(rng, 3); /* few, so that a list comes back to a cell */
        list =
            formatted("%s%s{'action':'%s',%s}", list, *list ? "," : "", ONE_OF(rng, actions), cell);
    }
    return (move){"moves", formatted("{'moves':[%s]}", list)};
}

static move pick_maze(pz_rng *rng) {
    static const move moves[] = {
        {"step", "{}"},
        {"step", "{'algorithm':'dfs','count':3}"},
        {"step", "{'algorithm':'bfs','count':7}"},
        {"step", "{'algorithm':'astar','count':6}"},
        {"step", "{'algorithm':'greedy','count':4}"},
        {"step", "{'algorithm':'wall-follower','count':5}"},
        {"solve", "{}"},
        {"reset", "{}"},
        {"move", "{'directions':'E'}"},
        {"move", "{'directions':'S'}"},
        {"move", "{'directions':'W'}"},
        {"move", "{'directions':'N'}"},
    };
    return ONE_OF(rng, moves);
}

static move pick_quadtree(pz_rng *rng) {
    uint32_t number = pz_rng_below(rng, 10);
    const move moves[] = {
        {"insert", formatted("{'x':0.%u,'y':0.5,'label':'p%u'}", number, number)},
        {"insert", formatted("{'points':[[0.%u,0.25],[1,1]],'labels':['a','b']}", number)},
        {"insert", formatted("{'random':5,'seed':%u}", number)},
        {"remove", formatted("{'ids':[%u]}", number)},
        {"remove", formatted("{'ids':[%u,%u]}", 3 * number + 1, 3 * number)},
        {"move", formatted("{'ids':[%u],'points':[[0.%u,0.5]]}", number / 2, number)},
        {"move",
         formatted("{'ids':[%u,%u],'points':[[1,1],[0,0.%u]]}", number + 1, number, number)},
        {"reset", "{}"},
    };
    return ONE_OF(rng, moves);
}

static move pick_bst(pz_rng *rng) {
    static const char *const actions[] = {"insert", "remove"};
    uint32_t value = pz_rng_below(rng, 12);
    return (move){ONE_OF(rng, actions), formatted("{'value':%u}", value)};
}

/* Steps among the top two rows of the board, where the pieces start, so that many are legal. */
static move pick_checkers(pz_rng *rng) {
    static const char *const steps[] = {"1-5", "1-6", "2-6", "2-7", "3-7",  "3-8",  "4-8", "6-2",
                                        "7-2", "7-3", "8-3", "5-9", "6-10", "7-11", "8-12"};
    if (pz_rng_below(rng, 40) == 0) {
        return (move){"resign", "{}"};
    }
    return (move){"move", formatted("{'move':'%s'}", ONE_OF(rng, steps))};
}

const player players[] = {
    {"/mines",
     "{'preset':'intermediate','seed':'play'}",
     pick_mines,
     "",
     {"assisted", "elapsed_ms", "stats"}},
    {"/mazes", "{'width':6,'height':5,'seed':'play'}", pick_maze, ""},
    {"/quadtrees", "{'capacity':2}", pick_quadtree, "query?trace=true"},
    {"/bsts", "{'values':[6,3,9]}", pick_bst, ""},
    {"/checkers", "{'fen':'B:W29-32:BK2,K3,1,4','level':1,'seed':'play'}", pick_checkers, ""},
    /* Variants follow the kinds. This one is small, so that many games are won. */
    {"/mazes", "{'width':2,'height':1,'seed':'play','fog':true}", pick_maze, "", {"seed", "cells"}},
    {"/quadtrees", "{'metric':'earth'}", pick_quadtree, "nearest?x=180&y=0&k=5"},
    {0},
};
