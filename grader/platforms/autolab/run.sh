#!/bin/sh
# Grades the handin as Autolab's own user. Autolab mixes standard error into the output and reads
# the scores from the last line, so the report is held back until all else is printed.

for file in *; do
    case $file in
    Makefile | autograde.tar | settings.json | output.log) ;;
    student=*) set -- "$@" --student "${file#student=}" ;;
    *) handin=$file ;;
    esac
done
if @IS_PER_STUDENT@ && [ $# = 0 ]; then
    echo 'No student is named. The instructor must add student.rb to the config file.'
    exit 1
fi

# The student's program runs as this user too, so the seed is in no file or command line by then.
seed=$(cat .puzzled/seed) && rm .puzzled/seed || exit
report=$(printf '%s\n' "$seed" | sh .puzzled/grade.sh "$@" --seed-file /dev/stdin \
    --submission "$PWD/${handin:?there is no handin}" --format autolab)
printf '\n%s\n' "${report:?the grader failed}"
