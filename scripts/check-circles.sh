#!/bin/sh
# Usage: check-circles.sh BUILD SOURCE...   (a/b.c has been compiled to BUILD/a/b.o)
# Fails on modules that use each other, directly or through others, and names each circle.
#
# A module is a .c file and its .h, if it has one. It uses another if it needs one of that module's
# symbols, or includes its header. To include the header that declares one's own symbols is no use.
set -eu

build=$1
shift

# Lines of "BUILD/a/b.o: SYMBOL TYPE ...".
symbols=$(for source; do echo "$build/${source%.c}.o"; done | xargs nm -A -P -g)
files=$(for source; do
    echo "$source"
    if [ -f "${source%.c}.h" ]; then echo "${source%.c}.h"; fi
done)

# shellcheck disable=SC2086 # The paths hold no spaces.
echo "$symbols" | awk -v build="$build/" '
function module_of(path) {
    sub(/\.[cho]:?$/, "", path)
    return path
}

function add_use(user, used, how) {
    if (used == "" || used == user || (user, used) in reason) return
    reason[user, used] = how
    uses[user, ++use_count[user]] = used
}

function print_circle(first, last,    i) {
    print "these modules use each other in a circle:"
    path[last + 1] = path[first]
    for (i = first; i <= last; i++)
        printf "  %s uses %s (%s)\n", path[i], path[i + 1], reason[path[i], path[i + 1]]
    failed = 1
}

# Depth first: a use that leads back to a module on the path closes a circle.
function visit(module, depth,    i) {
    if (module in depth_of) return print_circle(depth_of[module], depth - 1)
    if (module in visited) return
    visited[module] = 1
    path[depth] = module
    depth_of[module] = depth
    for (i = 1; i <= use_count[module]; i++) visit(uses[module, i], depth + 1)
    delete depth_of[module]
}

FILENAME == "-" {
    module = module_of(substr($1, length(build) + 1))
    if ($3 == "U") needs[++need_count] = module " " $2
    else if (NF > 2) definer[$2] = module
    next
}

FNR == 1 { module = modules[++module_count] = module_of(FILENAME) }

/^#include "/ { includes[++include_count] = module " " substr($2, 2, length($2) - 2) }

# Declarations start in the first column, and comments do not.
FILENAME ~ /\.h$/ && /^[a-zA-Z]/ && !/^static/ {
    for (i = split($0, words, /[^a-zA-Z0-9_]+/); i > 0; i--)
        if (words[i] in definer) declares_symbol_of[module, definer[words[i]]] = 1
}

END {
    for (i = 1; i <= need_count; i++) {
        split(needs[i], pair)
        add_use(pair[1], definer[pair[2]], pair[2])
    }
    for (i = 1; i <= include_count; i++) {
        split(includes[i], pair)
        if (!((module_of(pair[2]), pair[1]) in declares_symbol_of))
            add_use(pair[1], module_of(pair[2]), "includes its header")
    }
    for (i = 1; i <= module_count; i++) visit(modules[i], 1)
    exit failed
}
' - $files >&2
