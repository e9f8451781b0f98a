name: week-3
title: Data structures
seed: per-student
time_budget: 8m
feedback: full
parts:
  - exercise: stack
    points: 2.5
    folder: maze/src
    languages: [c++]
    include: own
    forbid: &banned ["<stack>", "<deque>"]
    skip: [one-pair]
    add_cases: own
  - {exercise: queue, bonus: true, forbid: *banned, build: make, run: ./a, sanitize: true}
  - {exercise: bst, time_limit: 2s, memory_limit: 64M, prompts: ignore}
