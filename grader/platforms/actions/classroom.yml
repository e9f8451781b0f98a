name: Autograding Tests
on: [push, repository_dispatch, workflow_dispatch]
permissions:
  contents: read
jobs:
  run-autograding-tests:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4
        with:
          persist-credentials: false
      - name: Install the compilers
        run: sudo sh .github/puzzled/setup.sh
      - name: Grade
        timeout-minutes: @MINUTES@
        env:
          PUZZLED_SEED: ${{ secrets.PUZZLED_SEED }}
        run: sudo --preserve-env=PUZZLED_SEED,GITHUB_REPOSITORY sh .github/puzzled/run.sh
