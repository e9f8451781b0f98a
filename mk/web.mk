# The playground's checks. Building it needs none of this: web/ goes into the binary as it is.

BROWSER_TESTS = $(sort $(wildcard tests/browser/*.test.js))

.PHONY: lint-web test-browser test-browser-engines test-clients test-swagger-ui

lint-web: node_modules/.package-lock.json ## Lint the JavaScript and check its types (needs Node 20)
	@node_modules/.bin/eslint --max-warnings 0 .
	@node_modules/.bin/tsc --project tsconfig.json
	@node_modules/.bin/tsc --project bench/peers/tsconfig.json
	@echo 'lint-web: clean'

test-browser: node_modules/.package-lock.json ## Drive the playground in Chromium; BROWSER_TESTS='...' picks files
	@$(SETUP) build browser
	@$(MAKE) $(QUIETLY) $(BUILD)/puzzled
	@PUZZLED_BINARY='$(abspath $(BUILD)/puzzled)' node --test --test-reporter=spec $(BROWSER_TESTS)

test-browser-engines: ## Play each view briefly in Firefox and WebKit
	@$(SETUP) engines
	@$(MAKE) --no-print-directory test-browser BROWSER_TESTS=tests/browser/engines/play.test.js

test-clients: node_modules/.package-lock.json ## Play every kind from three generated TypeScript clients (needs Node 20)
	@$(MAKE) --no-print-directory test-browser BROWSER_TESTS=tests/clients/generated.test.js

test-swagger-ui: ## Try a route in Swagger UI, below a proxy's prefix (needs Node 20)
	@$(MAKE) --no-print-directory test-browser BROWSER_TESTS=tests/clients/swagger_ui.test.js
