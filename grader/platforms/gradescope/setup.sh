#!/bin/sh
# Installs the compilers that the assignment's languages need. Run it as root.
set -eu

export DEBIAN_FRONTEND=noninteractive
apt-get update
apt-get install -y --no-install-recommends @PACKAGES@

# The packed runner is for one kind of processor. On another, grade.sh takes the one built here.
cd "${AUTOGRADER_ROOT:-/autograder}/source"
if [ "$(uname -m)" != '@MACHINE@' ] && [ -f runner-source.tar.gz ]; then
    apt-get install -y --no-install-recommends gcc pkgconf libcjson-dev libsodium-dev libyaml-dev \
        libarchive-dev
    mkdir -p puzzled
    tar -xzf runner-source.tar.gz -C puzzled --strip-components=1
    make -s -j2 -C puzzled BUILD=build build/puzzled-grade
fi
