# Each test_*.c is a program. `make build/tests/core/base/test_rng` builds one.

tests_in = $(patsubst %.c,$(BUILD)/%,$(sort $(wildcard tests/$(1)/test_*.c tests/$(1)/*/test_*.c \
	tests/$(1)/*/*/test_*.c)))
CORE_TESTS := $(call tests_in,core)
API_TESTS := $(call tests_in,api)
COURSE_TESTS := $(call tests_in,course)
SERVER_TESTS := $(call tests_in,server)
HTTP_TESTS := $(call tests_in,http)
TEST_PROGRAMS := $(CORE_TESTS) $(API_TESTS) $(COURSE_TESTS) $(SERVER_TESTS) $(HTTP_TESTS)

# The two transports define the same functions, so they stay out of the archive.
TRANSPORTS := tests/support/direct.c tests/support/http.c
SUPPORT := $(BUILD)/libsupport.a
$(SUPPORT): $(call objects_of,$(filter-out $(TRANSPORTS),$(call sources_in,tests/support)))

# cmocka hands every test a state that few of ours need.
$(BUILD)/tests/%.o: LAYER_FLAGS = $(LINUX_FLAGS) $(TEST_FLAGS) -Wno-unused-parameter
$(COURSE_TESTS:=.o): override CPPFLAGS += $(READER_FLAGS)
$(COURSE_TESTS:=.o): $(READERS_MARK)

$(CORE_TESTS): %: %.o $(SUPPORT) $(CORE)
$(API_TESTS): %: %.o $(BUILD)/tests/support/direct.o $(SUPPORT) $(SERVER) $(API) $(CORE)
$(COURSE_TESTS): %: %.o $(SUPPORT) $(COURSE) $(API_WITHOUT_ASSETS) $(CORE)
$(SERVER_TESTS): %: %.o $(SUPPORT) $(SERVER) $(API) $(CORE)
$(HTTP_TESTS): %: %.o $(BUILD)/tests/support/http.o $(SUPPORT) $(CORE) | $(BUILD)/puzzled
$(TEST_PROGRAMS):
	$(LINK) $(call libraries,$(TEST_PACKAGES))

# The contract tests compare openapi.yaml with what this prints.
ROUTE_LISTER := $(BUILD)/tests/contract/list_routes
$(ROUTE_LISTER): %: %.o $(API) $(CORE)
	$(LINK) $(call libraries,$(API_PACKAGES))

# These need servers that Debian starts as it installs them, so they are left to `make check`.
OPERATIONS_TESTS := $(sort $(wildcard tests/operations/test_*.py))
# These need the git history, so they are left to `make release-check`.
RELEASED_TESTS := $(sort $(wildcard tests/released/test_*.py))
# So are these, which need four large compilers.
LANGUAGE_TESTS := tests/grader/test_other_languages.py
PYTHON_TESTS := $(filter-out $(OPERATIONS_TESTS) $(RELEASED_TESTS) $(LANGUAGE_TESTS),\
	$(sort $(wildcard tests/*/test_*.py)))
TESTS = $(TEST_PROGRAMS) $(PYTHON_TESTS)

# These run once more on each durable store of the build; see tests/support/stores.h.
ON_EVERY_STORE := $(HTTP_TESTS) $(BUILD)/tests/server/store/test_store
STORE_RUNS = $(foreach store,$(STORES),$(addsuffix @$(store),$(filter $(ON_EVERY_STORE),$(TESTS))))

# Far above what any test takes on a busy machine under a sanitizer: it is there to end a hang.
TEST_SECONDS ?= 300

# One more than there are cores, since the tests of servers spend much of their time waiting.
TEST_JOBS ?= $(shell expr $(JOBS) + 1)

# Tests that read public data sets skip where this folder lacks them.
PUZZLED_TEST_DATA ?= ../shared/data

.PHONY: test test-languages run-tests

test: ## Install what is missing, build and run the tests; TESTS='...' picks some
	@$(SETUP) build test
	@$(MAKE) $(QUIETLY) run-tests

test-languages: ## Grade submissions in Haskell, JavaScript, Rust and Go
	@$(SETUP) build test language
	@$(MAKE) $(QUIETLY) run-tests TESTS=$(LANGUAGE_TESTS)

run-tests: $(TESTS) all $(if $(filter %.py,$(TESTS)),$(ROUTE_LISTER))
	PUZZLED_BINARY='$(abspath $(BUILD)/puzzled)' PUZZLED_TEST_DATA='$(PUZZLED_TEST_DATA)' \
		PUZZLED_GRADE_BINARY='$(abspath $(BUILD)/puzzled-grade)' \
		$(TEST_WRAPPER) $(PYTHON) scripts/run_tests.py --jobs $(TEST_JOBS) \
		--seconds $(TEST_SECONDS) $(TESTS) $(STORE_RUNS)
