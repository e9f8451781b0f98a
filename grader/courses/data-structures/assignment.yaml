# Search trees, stacks, queues, mazes and a quadtree, in C++
name: data-structures
title: Data structures
seed: practice # for real grading, write shared or per-student, and give --seed-file
parts:
  - exercise: bst
    points: 2
    folder: bst
    languages: [c, c++]
    sanitize: true
    # The starter passes these untouched, so cases that also reach its faults take their place.
    skip: [traversals, extreme-values, remove-one-child]
    add_cases: cases/bst

  - exercise: stack
    points: 2
    folder: maze/containers
    languages: [c++]
    include: drivers/stack
    forbid: &containers ["<stack>", "<queue>", "<deque>", "<vector>", "<list>", "<forward_list>",
                         "<bits/stdc++.h>"]

  - exercise: queue
    points: 2
    folder: maze/containers
    languages: [c++]
    include: drivers/queue
    forbid: *containers

  - exercise: maze-dfs
    points: 3
    folder: maze
    languages: [c++]
    include: drivers/maze

  - exercise: maze-bfs
    points: 3
    folder: maze
    languages: [c++]
    include: drivers/maze

  - exercise: quadtree
    points: 5
    folder: quadtree
    languages: [c++]

  - exercise: mines-reveal
    points: 3
    bonus: true
    folder: warmup
    languages: [haskell, python, c++]
