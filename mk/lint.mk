# Checks that read the source. FILES='core/base/text.c core/base/text.h' limits them to those files.

SOURCE_FOLDERS := $(wildcard core api cli course server grader examples tests bench scripts docker packaging)
FILES = $(sort $(shell find $(SOURCE_FOLDERS) -type f)) .ci/run
C_FILES = $(filter %.c %.h,$(FILES))
# bst_debug.c has faults for students to find, so only its format is checked.
C_SOURCES = $(filter-out grader/starters/bst_debug.c,$(filter %.c,$(FILES)))
SHELL_FILES = $(filter %.sh .ci/run packaging/completions/% %/postinst %/prerm,$(FILES))
PYTHON_FILES = $(filter %.py,$(FILES))

# The example courses have gaps and faults on purpose, so all their files get the checks of style,
# and only the finished ones the rest.
COURSE_SOURCES = $(filter grader/courses/%,$(FILES))
COURSE_CXX = $(filter %.cpp,$(COURSE_SOURCES))
FINISHED = $(foreach file,$(COURSE_SOURCES),\
	$(if $(findstring /accepted/,$(file))$(findstring /drivers/,$(file)),$(file)))

# $(call on,FILES,COMMAND) runs the command on the files, if there are any.
on = $(if $(strip $(1)),$(2) $(1))

LINTS := lint-format lint-includes lint-shell lint-python lint-cppcheck lint-clang lint-circles lint-tidy
.PHONY: lint format $(LINTS)

lint: ## Check format, static analysis, layers and circles; FILES='...' picks files
	@$(SETUP) build test lint
	@$(MAKE) $(QUIETLY) --keep-going --output-sync $(LINTS)
	@echo 'lint: clean'

format: ## Format the C source; takes FILES too
	@$(call on,$(C_FILES) $(COURSE_CXX),clang-format -i)

lint-format:
	$(call on,$(C_FILES) $(COURSE_CXX),clang-format --dry-run --Werror)

lint-includes:
	$(call on,$(filter-out $(COURSE_SOURCES),$(C_FILES)),scripts/check-includes.sh)

lint-shell:
	$(call on,$(SHELL_FILES),shellcheck)

lint-python:
	$(call on,$(PYTHON_FILES),flake8)
	$(call on,$(filter-out tests/% $(COURSE_SOURCES),$(PYTHON_FILES)),mypy --strict --no-error-summary)
	$(call on,$(filter %.py,$(FINISHED)),mypy --strict --no-error-summary)

lint-cppcheck:
	$(call on,$(C_SOURCES),cppcheck --quiet --error-exitcode=1 --std=c11 --inline-suppr -I. \
		--enable=warning$(comma)performance$(comma)portability -DPUZZLED_VERSION='"0"' $(READER_FLAGS))
	$(call on,$(filter %.cpp,$(FINISHED)),cppcheck --quiet --error-exitcode=1 --std=c++17 \
		--enable=warning$(comma)portability)
comma := ,

lint-clang:
	$(call on,$(call objects_in,$(BUILD)/clang),$(MAKE) BUILD=$(BUILD)/clang CC=clang CFLAGS=-O0 CI=1)
objects_in = $(patsubst %.c,$(1)/%.o,$(C_SOURCES))

# It reads the objects of lint-clang, and sees only circles that lie wholly within FILES.
MODULES = $(filter-out $(STUDENT_PROGRAMS),\
	$(filter core/% api/% cli/% course/% server/% grader/%,$(C_SOURCES)))
lint-circles: lint-clang
	$(call on,$(MODULES),scripts/check-circles.sh $(BUILD)/clang)

# One target a file, so that they run side by side, each with the flags that build it.
lint-tidy: $(addprefix tidy/,$(C_SOURCES))
tidy/%: TIDY_FLAGS = $(LINUX_FLAGS) $(SERVER_FLAGS)
tidy/course/%: TIDY_FLAGS = $(LINUX_FLAGS) $(GRADER_FLAGS)
tidy/grader/%: TIDY_FLAGS = $(LINUX_FLAGS) $(GRADER_FLAGS)
tidy/core/%: TIDY_FLAGS =
tidy/tests/%: TIDY_FLAGS = $(LINUX_FLAGS) $(TEST_FLAGS) $(READER_FLAGS) -Wno-unused-parameter
tidy/%: %
	report=$$(clang-tidy --quiet $< -- $(BASE_FLAGS) $(TIDY_FLAGS) 2>&1) || { echo "$$report"; false; }
