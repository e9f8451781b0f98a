# The programs of examples/, which docs/frontends.md describes.

.PHONY: examples lint-examples test-examples

examples: $(BUILD)/examples/mines ## Build the terminal minesweeper of examples/

EXAMPLE_PACKAGES := libcurl libcjson
EXAMPLE_FLAGS = $(LINUX_FLAGS) $(call package_flags,$(EXAMPLE_PACKAGES))
$(BUILD)/examples/%.o: LAYER_FLAGS = $(EXAMPLE_FLAGS)
tidy/examples/%: TIDY_FLAGS = $(EXAMPLE_FLAGS)
$(BUILD)/examples/mines: %: %.o
	$(LINK) $(call libraries,$(EXAMPLE_PACKAGES))

tests/examples/test_terminal.py: $(BUILD)/examples/mines

# Run outside the root, as a user would, where redocly.yaml's rules of style do not apply.
# A field with a default may be left out of a request, which takes the last flag.
$(BUILD)/examples/puzzled.d.ts: openapi.yaml node_modules/.package-lock.json
	@mkdir -p $(@D)
	cd $(@D) && $(CURDIR)/node_modules/.bin/openapi-typescript $(CURDIR)/$< --output $(@F) \
		--default-non-nullable=false >/dev/null

# The source is compiled beside its types.
$(BUILD)/examples/%.mjs: examples/%.mts $(BUILD)/examples/puzzled.d.ts
	cp $< $(@D)
	node_modules/.bin/tsc --strict --noUnusedLocals --noEmitOnError --skipLibCheck \
		--module nodenext --target es2022 $(@D)/$(<F)

# ESLint reads the page's script with the other lines blanked, under the rules of web/.
lint-examples: $(BUILD)/examples/searches.mjs ## Lint the TypeScript and web examples (needs Node 20)
	@sed '/^<script/,/^<\/script/!s/.*//; s/^<.*//' examples/maze.html | \
		node_modules/.bin/eslint --max-warnings 0 --stdin --stdin-filename web/examples/maze.html.js
	@echo 'lint-examples: clean'

test-examples: lint-examples ## Lint and run the examples (needs Node 20)
	@$(MAKE) --no-print-directory run-tests TESTS=tests/examples/test_terminal.py
	@$(MAKE) --no-print-directory test-browser BROWSER_TESTS='$(wildcard tests/examples/*.test.js)'
