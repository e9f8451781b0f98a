# Line coverage of the C and Python tests, measured on a build of its own.

MEASURED_BUILD := $(BUILD)/coverage
MEASURED_FOLDERS := core api cli course server grader
LEAST_PERCENT := 90

# Only in GNU C does gcc know execvp, and save the counts of a child before it is replaced.
# It must not know fork, or it drops the earlier counts of a parent that ends by _exit.
MEASURED_CFLAGS := -O1 --coverage -std=gnu11 -fno-builtin-fork

# These test what is installed, and link programs of their own that lack gcov's runtime.
MEASURED_TESTS = $(filter-out tests/library/% tests/packaging/%,$(PYTHON_TESTS))

.PHONY: coverage

# The grader saves counts as another user too, and gcov's complaints would be a student's output.
# So a first run makes the grader's files, which are then opened to all.
coverage: export GCOV_ERROR_FILE := /dev/null
coverage: ## Print the share of lines that the tests run, and fail below 90% in any folder
	@$(SETUP) build test coverage
	@mkdir -p $(MEASURED_BUILD) && find $(MEASURED_BUILD) -name '*.gcda' -delete
	@$(MAKE) $(QUIETLY) all BUILD=$(MEASURED_BUILD) CFLAGS='$(MEASURED_CFLAGS)'
	@$(MEASURED_BUILD)/puzzled-grade --version >/dev/null
	@find $(MEASURED_BUILD) -name '*.gcda' -exec chmod a+w {} +
	@$(MAKE) $(QUIETLY) run-tests BUILD=$(MEASURED_BUILD) CFLAGS='$(MEASURED_CFLAGS)' \
		PYTHON_TESTS='$(MEASURED_TESTS)'
	@gcovr -j $(JOBS) --root . $(MEASURED_FOLDERS:%=--filter %/) --csv $(MEASURED_BUILD)/files.csv \
		--txt $(MEASURED_BUILD)/missed.txt $(MEASURED_FOLDERS:%=$(MEASURED_BUILD)/%)
	@scripts/check-coverage.sh $(LEAST_PERCENT) '$(MEASURED_FOLDERS)' $(MEASURED_BUILD)/files.csv
