#!/bin/sh
# Runs the packed puzzled-grade on the packed assignment, with these further options. It brings its
# own loader and libraries, so the image's may be of any age.
set -eu

cd "$(dirname "$0")"
if [ -x puzzled/build/puzzled-grade ]; then # setup.sh has built it for this processor.
    exec puzzled/build/puzzled-grade @ARGUMENTS@ "$@"
fi
if [ "$(uname -m)" != '@MACHINE@' ]; then
    echo "This was packed on @MACHINE@, and cannot run on $(uname -m). Pack it there." >&2
    exit 2
fi
chmod +x runner/ld.so # An upload may lose the mode.
export GCONV_PATH="$PWD/runner"
exec runner/ld.so --library-path "$PWD/runner" runner/puzzled-grade @ARGUMENTS@ "$@"
