#!/bin/sh
# PrairieLearn's entrypoint, run as root. It reads the results only after exit status 0.

results=/grade/results/results.json

grade() {
    mkdir -p /grade/results && rm -f "$results" && chmod go-w /grade &&
        chmod 700 /grade/tests /grade/results || return

    # A lone file is given by its name, since it may be an archive.
    set -- /grade/student/*
    if [ $# != 1 ] || [ ! -f "$1" ] || [ -L "$1" ]; then
        set -- /grade/student
    fi
    set -- --submission "$1"

    # A grader is not told who the student is, but each has a variant of their own.
    if @IS_PER_STUDENT@; then
        student=$(python3 -I -c 'import json, sys
print(json.load(sys.stdin.buffer)["variant_seed"])' </grade/data/data.json) || return
        set -- "$@" --student "$student"
    fi
    sh /grade/tests/grade.sh "$@" --user nobody --seed-file /grade/tests/seed \
        --format prairielearn --output "$results"
}

grade
[ -s "$results" ] ||
    echo '{"gradable": false, "format_errors": ["The grader failed. Tell your instructor."]}' >"$results"
