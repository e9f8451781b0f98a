#!/bin/sh
# Usage: report-skips.sh LOG
# Shows what a run of .ci/run skipped on its GitHub Actions page: a warning, and a list in the summary.
set -eu

skips=$(grep -aE '^[^ ]+: skipped' "$1" | sort -u)
[ -n "$skips" ] || exit 0

echo '::warning title=Some checks were skipped::The summary of this run lists them.'
{
    echo '### Skipped checks'
    echo 'These lack public data sets, a program or a privilege: see CONTRIBUTING.md.'
    printf '%s\n' '```' "$skips" '```'
} >>"$GITHUB_STEP_SUMMARY"
