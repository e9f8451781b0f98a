# Installing and packaging, which docs/installing.md describes.

PREFIX ?= /usr/local
BINDIR ?= $(PREFIX)/bin
MANDIR ?= $(PREFIX)/share/man
COMPLETIONDIR ?= $(PREFIX)/share/bash-completion/completions
UNITDIR ?= $(PREFIX)/lib/systemd/system

PROGRAMS := puzzled puzzled-grade
TARBALL := $(BUILD)/puzzled-$(VERSION).tar.gz

# $(call fill_in,TEMPLATE,FILE) installs the template with its @NAMES@ replaced.
fill_in = sed -e 's|@VERSION@|$(VERSION)|g' -e 's|@BINDIR@|$(BINDIR)|g' $(1) | \
	install -D -m 644 /dev/stdin "$(DESTDIR)$(2)"

.PHONY: install install-programs uninstall uninstall-programs dist deb release-check

install: install-programs install-library ## Install the programs and the library; takes PREFIX, DESTDIR
uninstall: uninstall-programs uninstall-library ## Remove what `make install` put there

install-programs: all
	install -D -t "$(DESTDIR)$(BINDIR)" $(addprefix $(BUILD)/,$(PROGRAMS))
	install -D -m 644 -t "$(DESTDIR)$(COMPLETIONDIR)" $(addprefix packaging/completions/,$(PROGRAMS))
	$(call fill_in,packaging/puzzled.1.in,$(MANDIR)/man1/puzzled.1)
	$(call fill_in,packaging/puzzled-grade.1.in,$(MANDIR)/man1/puzzled-grade.1)
	$(call fill_in,packaging/puzzled.service.in,$(UNITDIR)/puzzled.service)

uninstall-programs:
	$(RM) "$(DESTDIR)$(UNITDIR)/puzzled.service" $(foreach name,$(PROGRAMS),\
		"$(DESTDIR)$(BINDIR)/$(name)" "$(DESTDIR)$(COMPLETIONDIR)/$(name)" \
		"$(DESTDIR)$(MANDIR)/man1/$(name).1")

dist: ## Write a source tarball of the last commit
	@mkdir -p $(BUILD)
	git archive --prefix=puzzled-$(VERSION)/ --output=$(TARBALL) HEAD

deb: ## Write a Debian package of both programs, and check it with lintian
	@$(SETUP) build deb
	@+packaging/debian/build.sh $(BUILD) $(VERSION) $(QUIETLY)

release-check: ## As root: play and grade with all that is shipped; ONLY='tarball image' picks steps
	@$(SETUP) build $(if $(filter-out released languages browsers,$(or $(ONLY),all)),release)
	@scripts/release-check.sh $(BUILD)/release $(ONLY)

tests/packaging/test_install.py: library
