# libFuzzer on api/, assignment files and gradebooks. To run one input again: build/fuzz/tests/fuzz/fuzz_api FILE

FUZZ_SECONDS ?= 300
FUZZ_RUNS ?= 20000
FUZZ_BUILD := $(BUILD)/fuzz
FUZZER := tests/fuzz/fuzz_api
FILE_FUZZER := tests/fuzz/fuzz_assignment
BOOK_FUZZER := tests/fuzz/fuzz_gradebook

# Tracing comparisons costs a third of the time, and addresses in them make runs differ.
COVERAGE := -fsanitize=fuzzer-no-link -fno-sanitize-coverage=trace-cmp,stack-depth
FUZZ_CFLAGS = $(SANITIZED_CFLAGS) -fsanitize=address,undefined,float-cast-overflow $(COVERAGE)

# The first folder that follows gets the new inputs, and the seeds stay as they are.
RUN_FUZZER = UBSAN_OPTIONS=print_stacktrace=1 $(FIXED_ADDRESSES) $(FUZZ_BUILD)/$(FUZZER) \
	-dict=tests/fuzz/dictionary.txt -max_len=512 -timeout=30 -len_control=0 -entropic=0 \
	-artifact_prefix=$(FUZZ_BUILD)/
RUN_FILE_FUZZER = $(FIXED_ADDRESSES) $(FUZZ_BUILD)/$(FILE_FUZZER) -max_len=1024 -timeout=30 \
	-artifact_prefix=$(FUZZ_BUILD)/
RUN_BOOK_FUZZER = $(subst $(FILE_FUZZER),$(BOOK_FUZZER),$(RUN_FILE_FUZZER))

# Coverage of the harness would only mislead the search.
$(BUILD)/tests/%.o: override CFLAGS := $(filter-out $(COVERAGE),$(CFLAGS))

FUZZER_SOURCES := $(filter-out $(FILE_FUZZER).c $(BOOK_FUZZER).c,$(call sources_in,tests/fuzz)) tests/support/direct.c
$(BUILD)/$(FUZZER): $(call objects_of,$(FUZZER_SOURCES)) $(BUILD)/libsupport.a $(SERVER) $(API) $(CORE)
$(BUILD)/$(FILE_FUZZER): $(BUILD)/$(FILE_FUZZER).o $(COURSE) $(API_WITHOUT_ASSETS) $(CORE)
BOOK_SOURCES := $(BOOK_FUZZER).c course/pool.c $(addprefix grader/,batch/entry_name.c batch/gradebook.c \
	batch/roster.c batch/sheet.c submission/scratch.c submission/files/file_list.c submission/files/paths.c)
$(BUILD)/$(BOOK_FUZZER): $(call objects_of,$(BOOK_SOURCES)) $(API_WITHOUT_ASSETS) $(CORE)
$(BUILD)/$(FUZZER) $(BUILD)/$(FILE_FUZZER) $(BUILD)/$(BOOK_FUZZER):
	$(LINK) -fsanitize=fuzzer $(call libraries,$(TEST_PACKAGES))

.PHONY: fuzzer fuzz test-fuzz

fuzzer:
	@$(SETUP) build test fuzz
	@$(MAKE) $(QUIETLY) $(FUZZ_BUILD)/$(FUZZER) $(FUZZ_BUILD)/$(FILE_FUZZER) $(FUZZ_BUILD)/$(BOOK_FUZZER) \
		BUILD=$(FUZZ_BUILD) CC=clang CFLAGS='$(FUZZ_CFLAGS)'

fuzz: fuzzer ## Fuzz the API, assignment files and gradebooks, for FUZZ_SECONDS each, going on from earlier runs
	@mkdir -p $(FUZZ_BUILD)/corpus $(FUZZ_BUILD)/assignments $(FUZZ_BUILD)/gradebooks
	$(RUN_FUZZER) -max_total_time=$(FUZZ_SECONDS) $(FUZZ_BUILD)/corpus tests/fuzz/corpus
	$(RUN_FILE_FUZZER) -max_total_time=$(FUZZ_SECONDS) $(FUZZ_BUILD)/assignments tests/fuzz/assignments
	$(RUN_BOOK_FUZZER) -max_total_time=$(FUZZ_SECONDS) $(FUZZ_BUILD)/gradebooks tests/fuzz/gradebooks

test-fuzz: fuzzer ## Fuzz each briefly, from a fixed seed
	@$(RM) -r $(FUZZ_BUILD)/short && mkdir -p $(addprefix $(FUZZ_BUILD)/short/,api files books)
	@$(RUN_FUZZER) -seed=1 -runs=$(FUZZ_RUNS) -reload=0 $(FUZZ_BUILD)/short/api tests/fuzz/corpus \
		>$(FUZZ_BUILD)/short.log 2>&1 && \
		$(RUN_FILE_FUZZER) -seed=1 -runs=$(FUZZ_RUNS) $(FUZZ_BUILD)/short/files tests/fuzz/assignments \
		>>$(FUZZ_BUILD)/short.log 2>&1 && \
		$(RUN_BOOK_FUZZER) -seed=1 -runs=$(FUZZ_RUNS) $(FUZZ_BUILD)/short/books tests/fuzz/gradebooks \
		>>$(FUZZ_BUILD)/short.log 2>&1 || { tail -n 60 $(FUZZ_BUILD)/short.log; false; }
	@grep DONE $(FUZZ_BUILD)/short.log
