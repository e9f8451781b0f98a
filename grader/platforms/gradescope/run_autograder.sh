#!/bin/sh
# Gradescope runs this as root: it hides the secrets, and has puzzled-grade do the rest.
set -eu

PATH=/usr/bin:/bin
root=${AUTOGRADER_ROOT:-/autograder}
chmod 700 "$root/source" "$root/results"

if @IS_PER_STUDENT@; then
    # A group is named by its first address. An instructor's test run may have no user.
    student=$(python3 -I -c 'import json, sys
users = json.load(sys.stdin.buffer)["users"]
print(min((user["email"] for user in users), default="instructor"))' <"$root/submission_metadata.json")
    set -- --student "$student"
fi
exec sh "$root/source/grade.sh" "$@" --submission "$root/submission" --user nobody \
    --seed-file "$root/source/seed" --format gradescope --output "$root/results/results.json"
