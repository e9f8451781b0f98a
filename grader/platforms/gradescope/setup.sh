#!/bin/bash
# Gradescope runs this once, as root, to build the image: it installs compilers and builds the runner.
set -eu

export DEBIAN_FRONTEND=noninteractive
apt-get update
apt-get install -y --no-install-recommends make gcc g++ libc6-dev pkg-config libcjson-dev \
    libsodium-dev python3 default-jdk-headless

make -s -j2 -C "${AUTOGRADER_ROOT:-/autograder}/source/puzzled" BUILD=build build/puzzled-grade
