# The slower checks: the API document, deployment files, a browser and the sanitizers.

SANITIZED_CFLAGS := -O1 -g -fno-omit-frame-pointer -fno-sanitize-recover=all
test-asan: SANITIZERS := address,undefined,float-cast-overflow
test-tsan: SANITIZERS := thread
# The others have one thread.
test-tsan: LEFT_OUT_TESTS := CORE_TESTS= API_TESTS= COURSE_TESTS=

# The sanitizers of gcc 12 crash at random on kernels with wide address randomisation, so it is
# turned off for the tests where the system allows that.
FIXED_ADDRESSES = $(shell setarch -R true 2>/dev/null && echo setarch -R)

# The oldest Node that Redocly supports.
NODE_VERSION := 20.19

.PHONY: check lint-openapi lint-compose lint-workflow test-data-sets test-peers \
	test-operations test-libmicrohttpd test-asan test-tsan

check: ## Lint everything, and test in a browser and under the sanitizers (needs Node 20)
	@$(MAKE) --no-print-directory lint
	@$(MAKE) --no-print-directory lint-openapi
	@$(MAKE) --no-print-directory lint-web
	@$(MAKE) --no-print-directory lint-compose
	@$(MAKE) --no-print-directory lint-workflow
	@$(MAKE) --no-print-directory test-examples
	@$(MAKE) --no-print-directory test-clients
	@$(MAKE) --no-print-directory test-courses
	@$(MAKE) --no-print-directory test-platforms
	@$(MAKE) --no-print-directory test-data-sets
	@$(MAKE) --no-print-directory test-peers
	@$(MAKE) --no-print-directory test-operations
	@$(MAKE) --no-print-directory test-libmicrohttpd
	@$(MAKE) --no-print-directory test-browser
	@$(MAKE) --no-print-directory test-asan
	@$(MAKE) --no-print-directory test-tsan
	@$(MAKE) --no-print-directory test-fuzz

test-data-sets: node_modules/.package-lock.json ## Import the real tables of vega-datasets (needs Node 20)
	@$(MAKE) $(QUIETLY) test TESTS='$(wildcard tests/data_sets/test_*.py)'

CHECKERS_GAMES := $(BUILD)/tests/peers/checkers_games
$(CHECKERS_GAMES): %: %.o $(CORE)
	$(LINK) -lm

test-peers: node_modules/.package-lock.json ## Compare the rules of checkers with rapid-draughts (needs Node 20)
	@$(SETUP) build test
	@$(MAKE) $(QUIETLY) $(CHECKERS_GAMES)
	@CHECKERS_GAMES='$(CHECKERS_GAMES)' node --test --test-reporter=spec tests/peers/checkers.test.js

test-operations: ## Test beside nginx and Prometheus, under a memory cap, and with kills
	@$(SETUP) build test operate
	@$(MAKE) $(QUIETLY) run-tests TESTS='$(OPERATIONS_TESTS)'

# Debian 12 has version 0.9, and 1.0 calls back at other times. .ci/run installs that here.
LATER_LIBRARIES = $(abspath $(BUILD)/libmicrohttpd/lib)
test-libmicrohttpd: ## Run the HTTP tests on libmicrohttpd 1.0, if .ci/run has installed it
	@[ -e '$(LATER_LIBRARIES)/libmicrohttpd.so.12' ] || { \
		echo 'test-libmicrohttpd: skipped, since it needs libmicrohttpd 1.0'; exit; }; \
	$(MAKE) $(QUIETLY) test TESTS='$(HTTP_TESTS)' STORE_RUNS= \
		TEST_WRAPPER='LD_LIBRARY_PATH="$(LATER_LIBRARIES)"'

test-asan: ## Run the C tests under AddressSanitizer and UBSan
test-tsan: ## Run the C tests that have threads under ThreadSanitizer
test-asan test-tsan: test-%:
	@$(SETUP) build test
	@echo 'Testing with -fsanitize=$(SANITIZERS)'
	@UBSAN_OPTIONS=print_stacktrace=1 TSAN_OPTIONS=halt_on_error=1 $(MAKE) $(QUIETLY) run-tests \
		BUILD=$(BUILD)/$* CFLAGS='$(SANITIZED_CFLAGS) -fsanitize=$(SANITIZERS)' \
		PYTHON_TESTS= $(LEFT_OUT_TESTS) TEST_WRAPPER='$(FIXED_ADDRESSES)'

lint-openapi: node_modules/.package-lock.json ## Lint openapi.yaml with Redocly (needs Node 20)
	@REDOCLY_TELEMETRY=off REDOCLY_SUPPRESS_UPDATE_NOTICE=true \
		node_modules/.bin/redocly lint --format=stylish openapi.yaml

# Debian 12's docker-compose is version 1, which cannot read these files. .ci/run installs a later one.
lint-compose: export PATH := $(abspath $(BUILD)/compose/bin):$(PATH)
lint-compose: ## Check the Compose files, if Docker Compose is installed
	@for compose in docker-compose 'docker compose'; do \
		$$compose version 2>/dev/null | grep -q '^Docker Compose' || continue; \
		for file in docker/compose*.yaml; do $$compose -f $$file config --quiet || exit; done; \
		echo 'lint-compose: clean'; exit; \
	done; \
	echo 'lint-compose: skipped, since it needs Docker Compose 2.17 or later'

lint-workflow: export PATH := $(abspath $(BUILD)/actionlint/bin):$(PATH)
lint-workflow: ## Check the GitHub Actions workflow, if actionlint is installed
	@command -v actionlint >/dev/null || { echo 'lint-workflow: skipped, since it needs actionlint'; exit; }; \
	actionlint .github/workflows/*.yml && echo 'lint-workflow: clean'

node_modules/.package-lock.json: package-lock.json | need-node
	npm ci --ignore-scripts --no-audit --no-fund --no-update-notifier

.PHONY: need-node
need-node:
	@command -v npm >/dev/null && \
		printf '%s\n' v$(NODE_VERSION) "$$(node --version)" | sort -V -C || { \
		echo 'This check needs Node $(NODE_VERSION) or later, with npm. Debian 12 has' \
			'only 18: see https://nodejs.org. The C is checked without it:' \
			'make lint test-asan test-tsan' >&2; false; }
