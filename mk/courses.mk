# The example courses: built into puzzled-grade for `init`, and checked with `verify`.

COURSE_PATHS := $(sort $(shell find grader/courses -name __pycache__ -prune -o -print 2>/dev/null))
COURSE_FILES := $(foreach path,$(COURSE_PATHS),$(if $(wildcard $(path)/.),,$(path)))
COURSES := $(notdir $(wildcard grader/courses/*))
# The starters for every exercise are built in with them, for `handout`.
STARTERS := $(addprefix grader/starters/,main.c Main.java main.py)

# It depends on the folders too, which change when a file is removed.
$(BUILD)/courses.o: $(COURSE_PATHS) $(STARTERS) scripts/embed.sh
	@mkdir -p $(@D)
	@scripts/embed.sh $(foreach file,$(COURSE_FILES),$(file:grader/courses/%=%)=$(file)) \
		$(foreach file,$(STARTERS),$(file:grader/%=%)=$(file)) > $(BUILD)/courses.c
	$(CC) $(BASE_FLAGS) $(CPPFLAGS) $(CFLAGS) -c -o $@ $(BUILD)/courses.c

.PHONY: test-courses

test-courses: ## Write each example course with `init`, and `verify` it
	@$(SETUP) build test
	@$(MAKE) $(QUIETLY) $(BUILD)/puzzled-grade
	@$(RM) -r $(BUILD)/courses
	@for course in $(COURSES); do \
		$(BUILD)/puzzled-grade init $(BUILD)/courses/$$course --from $$course >/dev/null && \
		$(BUILD)/puzzled-grade verify $(BUILD)/courses/$$course/assignment.yaml || exit; \
	done

tests/grader/test_structures.py: $(BUILD)/bench/scale
