#!/bin/sh
# Grades the repository, as root. It passes only with a full score.
set -eu

if @IS_PRACTICE@; then
    export PUZZLED_SEED=practice
fi
: "${PUZZLED_SEED:?the instructor must add this Actions secret}"
chmod 700 .github/puzzled

status=0
report=$(sh .github/puzzled/grade.sh --submission "$PWD" --student "$GITHUB_REPOSITORY" \
    --user nobody --format text) || status=$?

# The report quotes the student's program, whose text must not pass for a workflow command.
token=$(od -An -N16 -tx1 /dev/urandom | tr -d ' ')
printf '::stop-commands::%s\n%s\n::%s::\n' "$token" "$report" "$token"
[ "$status" = 0 ] || exit "$status"

# GitHub Classroom reads the points from this notice.
printf '%s\n' "$report" | awk '/^Score: / { score = $2; most = $4 } END {
    print "::notice title=Autograding complete::Points " score "/" most
    exit score < most
}'
