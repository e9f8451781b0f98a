# The course platforms of docs/platforms.md: the templates of `pack`, and its tests.

TEMPLATES := $(filter-out %.c %.h,$(wildcard grader/platforms/*.* grader/platforms/*/*))

$(BUILD)/puzzled-grade: $(BUILD)/templates.o
$(BUILD)/templates.o: $(TEMPLATES) scripts/embed.sh
	@mkdir -p $(@D)
	@scripts/embed.sh $(foreach file,$(TEMPLATES),$(file:grader/platforms/%=%)=$(file)) > $(BUILD)/templates.c
	$(CC) $(BASE_FLAGS) $(CPPFLAGS) $(CFLAGS) -Dassets=platform_templates -c -o $@ $(BUILD)/templates.c

# What `make build/puzzled-grade` needs. setup.sh drops the first part of each path, here the dot.
RUNNER_SOURCE := $(addprefix ./,LICENSE Makefile mk scripts/embed.sh core api cli course grader)

.PHONY: gradescope test-platforms

gradescope: ## Write a Gradescope autograder zip for ASSIGNMENT; takes SEED, OPTIONS, SANITIZE, ZIP
	@: "$${ASSIGNMENT:?name it, like: make gradescope ASSIGNMENT=data-structures}"
	@$(SETUP) build
	@$(MAKE) $(QUIETLY) $(BUILD)/puzzled-grade
	@tar -czf $(BUILD)/runner-source.tar.gz $(RUNNER_SOURCE)
	@$(BUILD)/puzzled-grade pack "$$ASSIGNMENT" --for gradescope $${SEED:+--seed "$$SEED"} \
		--runner-source $(BUILD)/runner-source.tar.gz \
		--output "$${ZIP:-$(BUILD)/$$(basename "$$ASSIGNMENT" .yaml)-autograder.zip}" \
		-- $(OPTIONS) $${SANITIZE:+--sanitize "$$SANITIZE"}

test-platforms: ## As root: run each platform's pack in a scratch root
	@$(MAKE) $(QUIETLY) test TESTS=tests/grader/platforms.py
