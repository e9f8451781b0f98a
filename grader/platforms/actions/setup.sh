#!/bin/sh
# Installs the compilers that the assignment's languages need. Run it as root.
set -eu

export DEBIAN_FRONTEND=noninteractive
apt-get update
apt-get install -y --no-install-recommends @PACKAGES@
