#!/bin/bash
# Usage: release-check.sh FOLDER [STEP]...   (as root, from the repository's root)
# Plays a game and grades an assignment with each form in which the last commit is shipped. It needs
# no Docker engine and no image registry. FOLDER keeps the Debian bases between runs.
# The step `released` compares the checkout with the released commit, and needs no root.
set -euo pipefail

PATH=$PATH:/usr/sbin:/sbin
# Each make below starts as a user's would, without the flags of the make that runs this.
unset MAKEFLAGS MAKELEVEL MFLAGS BUILD DESTDIR
readonly all_steps=(released languages crashes browsers tarball clone package image autograder bare-run bare-test debian-13)
readonly start_seconds=600 # `make run` installs a compiler first

fail() {
    echo "release-check: $*" >&2
    exit 1
}

# Shows a command's output only if it fails.
quietly() {
    "$@" >"$work/step.log" 2>&1 || {
        tail -n 40 "$work/step.log" >&2
        fail "failed: $*"
    }
}

builder() {
    buildah --root "$work/storage" --runroot "$work/state" --storage-driver vfs "$@"
}

inside() {
    builder run --isolation chroot "$@"
}

# Makes the image localhost/SUITE, with nothing but the base of that Debian release.
make_base() {
    local suite=$1 base=$bases/$1.tar mirror
    ! builder inspect --type image "localhost/$suite" >/dev/null 2>&1 || return 0
    if [[ ! -f $base ]]; then
        # shellcheck disable=SC2016 # apt-get expands it
        mirror=$(apt-get indextargets --format '$(REPO_URI)' 'Label: Debian' | sed -n 1p)
        quietly debootstrap --variant=minbase "$suite" "$work/$suite" ${mirror:+"$mirror"}
        rm -rf "$work/$suite"/var/cache/apt/* "$work/$suite"/var/lib/apt/lists/*
        tar -C "$work/$suite" -cf "$work/base.tar" .
        mv "$work/base.tar" "$base"
    fi
    quietly builder from --name base scratch
    quietly builder add base "$base" /
    quietly builder commit --rm base "localhost/$suite"
}

# Takes the container's name and its Debian release.
make_container() {
    make_base "$2"
    quietly builder from --pull-never --name "$1" "localhost/$2"
    quietly inside "$1" apt-get update
}

# Unpacks the tarball into that folder.
unpack() {
    quietly make dist BUILD="$work"
    mkdir "$1"
    tar -xf "$work"/puzzled-*.tar.gz -C "$1" --strip-components=1
}

# Runs a command that serves, and sets `port` from the line that it prints. The container shares
# this machine's network, so callers ask for port 0.
start_server() {
    : >"$work/server.log"
    "$@" >"$work/server.log" 2>&1 </dev/null &
    server=$!
    local deadline=$((SECONDS + start_seconds))
    while ((SECONDS < deadline)) && kill -0 "$server" 2>/dev/null; do
        port=$(sed -n 's/^listening on http:.*:\([0-9]*\)$/\1/p' "$work/server.log")
        [[ -z $port ]] || return 0
        sleep 0.2
    done
    cat "$work/server.log" >&2
    fail "the server did not start"
}

# The server is some levels below buildah, which does not pass signals down to it.
descendants_of() {
    local child
    for child in $(pgrep -P "$1"); do
        descendants_of "$child"
        echo "$child"
    done
}

stop_server() {
    [[ -n $server ]] || return 0
    # A process with descendants is left to end after them, so that waiting for it waits for all.
    local below
    below=$(descendants_of "$server")
    xargs kill <<<"${below:-$server}" 2>/dev/null || true
    wait "$server" || true
    server=
}

post() {
    curl --silent --show-error --fail --noproxy '*' --max-time 10 "http://127.0.0.1:$port$1" \
        -d "$2" "${@:3}"
}

play_a_game() {
    local game
    game=$(post /mines '{"layout": ["*..", "...", "..."]}' -o /dev/null -w '%header{location}')
    post "$game/mark" '{"row": 0, "col": 0}' -o /dev/null
    [[ $(post "$game/click" '{"row": 2, "col": 2}') == *'"status":"won"'* ]] ||
        fail "the game was not won"
}

# Takes the command that starts the grader.
grade_an_assignment() {
    local grade=("$@" checkerboard --seed release --)
    quietly "${grade[@]}" awk "$(<tests/packaging/checkerboard.awk)"
    grep -q '^Score: 100 / 100' "$work/step.log" || fail "a right answer: $(<"$work/step.log")"
    quietly "${grade[@]}" true
    grep -q '^Score: 0 / 100' "$work/step.log" || fail "no answer: $(<"$work/step.log")"
}

# The build goes beside FOLDER, where make keeps the released commit between runs.
check_released() {
    make --no-print-directory test-released BUILD="$build"
}

check_languages() {
    make --no-print-directory test-languages BUILD="$build"
}

check_crashes() {
    CONTEST_KILLS=200 make --no-print-directory test BUILD="$build" \
        TESTS=tests/operations/test_contest_crashes.py
}

check_browsers() {
    make --no-print-directory test-browser-engines BUILD="$build"
    make --no-print-directory test-swagger-ui BUILD="$build"
}

# This is also the build that has neither SQLite nor hiredis.
check_tarball() {
    local bin=$work/prefix/bin store
    unpack "$work/tarball"
    quietly make -C "$work/tarball" -j"$(nproc)" install PREFIX="$work/prefix" STORES=
    rm -r "$work/tarball"
    [[ ! $(ldd "$bin/puzzled") =~ sqlite|hiredis ]] || fail "STORES= links a store's library"
    for store in "sqlite:$work/games.db" redis://127.0.0.1:0; do
        [[ $(timeout 10 "$bin/puzzled" --port 0 --store "$store" 2>&1) == *'not in this build'* ]] ||
            fail "a build with STORES= does not say that it lacks $store"
    done
    start_server "$bin/puzzled" --port 0
    play_a_game
    grade_an_assignment "$bin/puzzled-grade"
}

check_clone() {
    quietly git clone "file://$PWD" "$work/clone"
    quietly make -C "$work/clone" -j"$(nproc)"
    start_server make -C "$work/clone" run ARGS='--port 0'
    play_a_game
    grade_an_assignment "$work/clone/build/puzzled-grade"
}

check_package() {
    unpack "$work/package"
    quietly make -C "$work/package" deb
    make_container package bookworm
    quietly builder copy package "$work"/package/build/puzzled_*.deb /puzzled.deb
    quietly inside package apt-get -y install --no-install-recommends /puzzled.deb
    start_server inside package puzzled --port 0 --store sqlite:/tmp/games.db
    play_a_game
    grade_an_assignment inside package puzzled-grade
    quietly inside package dpkg --purge puzzled
}

check_image() {
    make_base trixie
    unpack "$work/image"
    quietly builder build --isolation chroot --format docker --pull-never \
        --build-arg BASE=localhost/trixie -f "$work/image/docker/Dockerfile" \
        -t localhost/puzzled "$work/image"
    quietly builder from --pull-never --name image localhost/puzzled
    [[ $(inside image id -u) != 0 ]] || fail "the image runs as root"
    inside image test -w /data || fail "the image's user cannot write to /data"
    inside image test -s /etc/ssl/certs/ca-certificates.crt ||
        fail "the image trusts no authority, so rediss:// would fail"

    local entrypoint health
    entrypoint=$(image_setting '{{index .Docker.Config.Entrypoint 0}}')
    health=$(image_setting '{{index .Docker.Config.Healthcheck.Test 1}}')
    start_server inside --env PUZZLED_PORT=0 image "$entrypoint"
    grep -q '^listening on http://0\.0\.0\.0:' "$work/server.log" ||
        fail "the image does not listen on 0.0.0.0"
    quietly inside --env "PUZZLED_PORT=$port" image "$health"
    play_a_game
    stop_server
    if inside --env "PUZZLED_PORT=$port" image "$health" 2>/dev/null; then
        fail "the health check passes with the server stopped"
    fi
    start_server inside --env PORT=0 image "$entrypoint"
    [[ $port != 8080 ]] || fail "the image does not listen on PORT"
    quietly inside --env "PORT=$port" image "$health"
    stop_server
    grade_an_assignment inside image puzzled-grade
}

# The pack brings or installs all that it needs, on a base with no compiler and none of our libraries.
check_autograder() {
    local top=$work/autograder
    mkdir -p "$top"/{source,submission,results}
    printf 'seed: shared\nparts: [{exercise: stack, languages: [python]}]\n' >"$work/stack.yaml"
    quietly make gradescope BUILD="$build" ASSIGNMENT="$work/stack.yaml" ZIP="$work/stack.zip"
    unzip -q "$work/stack.zip" -d "$top/source"
    cp tests/grader/solutions.py "$top/submission"
    make_container autograder bookworm
    quietly builder copy autograder "$top" /autograder
    quietly inside autograder bash /autograder/source/setup.sh
    quietly inside autograder /autograder/source/run_autograder
    quietly inside autograder cat /autograder/results/results.json
    grep -q '^{"score":100,' "$work/step.log" || fail "a right answer: $(<"$work/step.log")"
}

image_setting() {
    builder inspect --type image --format "$1" localhost/puzzled
}

# Makes a container, named after that Debian release, with only make added and the source in /src.
make_bare_root() {
    local source=$work/bare-$1
    [[ ! -d $source ]] || return 0
    unpack "$source"
    make_container "$1" "$1"
    quietly inside "$1" apt-get -y install --no-install-recommends make
    quietly builder copy --ignorefile /dev/null --contextdir "$source" "$1" "$source" /src
}

run_on_bare() {
    make_bare_root "$1"
    start_server inside --workingdir /src "$1" make run ARGS='--port 0'
    [[ $(head -n 1 "$work/server.log") == Installing* ]] ||
        fail "make run did not begin by saying what it installs: $(head -n 1 "$work/server.log")"
    play_a_game
    stop_server
}

test_on_bare() {
    make_bare_root "$1"
    quietly inside --workingdir /src "$1" make test
    tail -n 1 "$work/step.log"
}

check_bare_run() {
    run_on_bare bookworm
}

check_bare_test() {
    test_on_bare bookworm
}

# It has later major versions of the compiler, libmicrohttpd and hiredis.
check_debian_13() {
    run_on_bare trixie
    test_on_bare trixie
}

clean_up() {
    stop_server
    rm -rf --one-file-system "$work"
}

steps=("${@:2}")
((${#steps[@]})) || steps=("${all_steps[@]}")
for step in "${steps[@]}"; do
    [[ " ${all_steps[*]} " == *" $step "* ]] || fail "no step is named $step; try: ${all_steps[*]}"
done
[[ $EUID == 0 || ${steps[*]} =~ ^(released|languages|crashes|browsers)$ ]] ||
    fail "debootstrap needs root: run sudo make release-check"
mkdir -p "$1"
build=$(dirname "$1")
bases=$(realpath "$1")
work=$(mktemp -d)
chmod 755 "$work" # the image's user must reach its files
server=
trap clean_up EXIT

for step in "${steps[@]}"; do
    echo "release-check: trying $step"
    "check_${step//-/_}"
    stop_server
done
echo "release-check: passed ${steps[*]}"
