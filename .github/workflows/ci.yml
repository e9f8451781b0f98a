name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  check:
    runs-on: ubuntu-24.04
    timeout-minutes: 60
    # Debian 12, whose packages scripts/packages.txt names, with the Node that the checks need.
    container:
      image: node:20-bookworm
      options: --init
    steps:
      - uses: actions/checkout@v4
        with:
          persist-credentials: false
      # Naming bash turns on pipefail, so that tee does not hide a failure.
      - run: .ci/run 2>&1 | tee "$RUNNER_TEMP/ci.log"
        shell: bash
      - name: Show what was skipped
        if: ${{ !cancelled() }}
        run: scripts/report-skips.sh "$RUNNER_TEMP/ci.log"
