#!/bin/sh
# Usage: embed.sh [NAME=]FILE...
# Prints C source that defines the `assets` of api/playground/assets.h. A file's name there is its
# path, unless NAME gives another.
set -eu

echo '#include "api/playground/assets.h"'
index=0
for file; do
    echo "static const unsigned char file_$((index += 1))[] = {"
    od -An -v -tu1 "${file#*=}" | sed 's/[0-9][0-9]*/&,/g'
    echo '0};'
done

echo 'const asset assets[] = {'
index=0
for file; do
    name=file_$((index += 1))
    echo "{\"${file%%=*}\", {(const char *)$name, sizeof $name - 1}},"
done
echo '{0}};'
