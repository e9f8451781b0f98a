# The released commit, built from git history. tests/released/ and bench/released.py compare with it.

RELEASED_COMMIT := d58e1c7
RELEASED := $(BUILD)/released-$(RELEASED_COMMIT)

.PHONY: released test-released

released: $(RELEASED)/build/puzzled

# It gets this build's CC and CFLAGS, so that their speeds can be compared.
$(RELEASED)/build/puzzled:
	@git cat-file -e '$(RELEASED_COMMIT)^{commit}' || \
		{ echo 'This needs a git clone with its history: try git fetch --unshallow' >&2; exit 1; }
	mkdir -p $(RELEASED)
	git archive $(RELEASED_COMMIT) | tar -x -C $(RELEASED)
	$(MAKE) -C $(RELEASED) BUILD=build CI= CFLAGS='$(CFLAGS)' build/puzzled-grade
	$(MAKE) -C $(RELEASED) BUILD=build CI= CFLAGS='$(CFLAGS)' build/puzzled

test-released:
	@$(SETUP) build test
	@$(MAKE) $(QUIETLY) released
	@RELEASED='$(RELEASED)' $(MAKE) $(QUIETLY) run-tests TESTS='$(RELEASED_TESTS)'
