#!/bin/sh
# Usage: check-includes.sh FILE...   (paths from the repository's root)
# Holds includes to one direction: server/ and grader/ -> course/ -> api/ and cli/ -> core/ -> standard C.
# Within api/ and core/, it holds the inner layers too.
set -eu

awk '
BEGIN {
    standard = "assert|complex|ctype|errno|fenv|float|inttypes|iso646|limits|math|stdalign|" \
        "stdarg|stdatomic|stdbool|stddef|stdint|stdio|stdlib|stdnoreturn|string|tgmath|uchar|" \
        "wchar|wctype"
    own = "(core|api|cli|course|server|grader|tests|bench)/"
    may_use["core"] = "core"
    may_use["api"] = "api|core"
    may_use["cli"] = "cli|core"
    may_use["course"] = "course|api|core"
    may_use["server"] = "server|course|api|cli|core"
    may_use["grader"] = "grader|course|api|cli|core"
    may_use["examples"] = "examples"

    only["core/base"] = "core/base"
    only["api/base"] = "api/base|core"
    never["api/http"] = "api/engine|api/kinds|api/grading|api/playground"
    never["api/engine"] = "api/kinds|api/grading|api/playground"
    never["api/kinds"] = never["api/grading"] = never["api/playground"] = "api/engine"
}

function in_words(choices) {
    gsub(/\|/, "/ or ", choices)
    return choices "/"
}

function refuse(reason) {
    printf "%s:%d: includes %s, but %s\n", FILENAME, FNR, header, reason
    failed = 1
}

/^[ \t]*#[ \t]*include/ {
    path = FILENAME
    sub(/^\.\//, "", path)
    split(path, folders, "/")
    layer = folders[1]
    inner = layer "/" folders[2]
    if (!(layer in may_use)) next
    header = match($0, /[<"][^>"]*[>"]/) ? substr($0, RSTART, RLENGTH) : "a macro"

    if (layer == "examples" && (header !~ /^</ || header ~ "^." own))
        refuse("an example stands alone, so that it can be copied")
    else if (header ~ /\.\.\// || (header !~ /^</ && header !~ "^\"" own))
        refuse("our own headers are named from the root, like \"core/base/text.h\"")
    else if (header ~ "^." own) {
        if (header !~ "^.(" may_use[layer] ")/")
            refuse("includes go server/ or grader/ -> course/ -> api/ or cli/ -> core/")
        else if (inner in only && header !~ "^.(" only[inner] ")/")
            refuse(inner "/ includes only " in_words(only[inner]))
        else if (inner in never && header ~ "^.(" never[inner] ")/")
            refuse(inner "/ never includes " in_words(never[inner]))
    } else if (layer == "core" && header !~ "^<(" standard ")\\.h>$")
        refuse("core/ uses only standard C, without its clock, locale, signals and threads")
    else if (layer != "server" && header ~ /microhttpd/)
        refuse("only server/ knows libmicrohttpd")
}

END { exit failed }
' "$@" </dev/null >&2
