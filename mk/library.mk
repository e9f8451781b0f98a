# libpuzzled, which docs/library.md describes: the part of core/ that core/public.map names.

PREFIX ?= /usr/local
LIBDIR ?= $(PREFIX)/lib
INCLUDEDIR ?= $(PREFIX)/include

LIBRARY := $(BUILD)/library
EXPORTS := core/public.map
# Its number rises only if a program linked with an earlier release would break.
SONAME := libpuzzled.so.0
SHARED_FILE := libpuzzled.so.$(VERSION)

# Each public header is cut from these, in this order, so that nothing is declared twice by hand.
PUBLIC_NAMES := base mines maze quadtree checkers
PARTS_OF_base := $(addprefix base/,status memory rng span text)
PARTS_OF_mines := $(addprefix mines/,rules changes minefield game solver/view solver/solver)
PARTS_OF_maze := $(addprefix maze/,maze generate search/search)
PARTS_OF_quadtree := $(addprefix quadtree/,geometry quadtree nodes search nearest)
PARTS_OF_checkers := $(addprefix checkers/,position moves game notation fen)
PUBLIC_HEADERS := $(PUBLIC_NAMES:%=$(LIBRARY)/include/puzzled/%.h)
parts_of = $(PARTS_OF_$(1):%=core/%.h)

$(foreach name,$(PUBLIC_NAMES),$(eval $(LIBRARY)/include/puzzled/$(name).h: $(call parts_of,$(name))))
$(PUBLIC_HEADERS): $(LIBRARY)/include/puzzled/%.h: $(EXPORTS) scripts/public-header.sh
	@mkdir -p $(@D)
	scripts/public-header.sh $* $(EXPORTS) $(call parts_of,$*) > $@

# No public function draws, reads a file, grades or stores.
NOT_IN_LIBRARY := core/exercises/% core/bst/% core/formats/% core/checkers/computer/% \
	core/standings/% \
	$(patsubst %,core/checkers/%.c,bitboard checkerboard) \
	$(patsubst %,core/maze/%.c,cells fog packing player) \
	$(wildcard core/*/drawing/*.c core/*/files/*.c)
LIBRARY_OBJECTS := $(patsubst %.c,$(LIBRARY)/%.o,$(filter-out $(NOT_IN_LIBRARY),$(call sources_in,core)))

$(LIBRARY_OBJECTS): $(LIBRARY)/%.o: %.c
	@mkdir -p $(@D)
	$(CC) $(BASE_FLAGS) $(CPPFLAGS) $(CFLAGS) -fPIC -fno-semantic-interposition -MMD -MP -c -o $@ $<
-include $(wildcard $(LIBRARY_OBJECTS:.o=.d))

$(LIBRARY)/libpuzzled.a: $(LIBRARY_OBJECTS)
$(LIBRARY)/$(SHARED_FILE): $(LIBRARY_OBJECTS) $(EXPORTS)
	$(CC) $(CFLAGS) $(LDFLAGS) -shared -Wl,-soname,$(SONAME),--version-script,$(EXPORTS),-z,defs \
		-o $@ $(LIBRARY_OBJECTS) -lm

.PHONY: library install-library uninstall-library

library: $(PUBLIC_HEADERS) $(LIBRARY)/libpuzzled.a $(LIBRARY)/$(SHARED_FILE) ## Build libpuzzled

install-library: library ## Install libpuzzled alone; takes PREFIX, LIBDIR and DESTDIR
	install -d '$(DESTDIR)$(INCLUDEDIR)/puzzled' '$(DESTDIR)$(LIBDIR)/pkgconfig'
	install -m 644 $(PUBLIC_HEADERS) '$(DESTDIR)$(INCLUDEDIR)/puzzled'
	install -m 644 $(LIBRARY)/libpuzzled.a $(LIBRARY)/$(SHARED_FILE) '$(DESTDIR)$(LIBDIR)'
	ln -sf $(SHARED_FILE) '$(DESTDIR)$(LIBDIR)/$(SONAME)'
	ln -sf $(SONAME) '$(DESTDIR)$(LIBDIR)/libpuzzled.so'
	printf '%s\n' 'prefix=$(PREFIX)' 'libdir=$(LIBDIR)' 'includedir=$(INCLUDEDIR)' '' \
		'Name: puzzled' 'Description: Minesweeper and its solver, mazes, quadtrees and checkers' \
		'Version: $(VERSION)' 'Cflags: -I$${includedir}' 'Libs: -L$${libdir} -lpuzzled' \
		'Libs.private: -lm' > '$(DESTDIR)$(LIBDIR)/pkgconfig/puzzled.pc'
	chmod 644 '$(DESTDIR)$(LIBDIR)/pkgconfig/puzzled.pc'

uninstall-library: ## Remove what install-library put there
	$(RM) $(foreach name,$(PUBLIC_NAMES),'$(DESTDIR)$(INCLUDEDIR)/puzzled/$(name).h') \
		$(foreach file,libpuzzled.a libpuzzled.so $(SONAME) $(SHARED_FILE) pkgconfig/puzzled.pc,\
			'$(DESTDIR)$(LIBDIR)/$(file)')
	! test -d '$(DESTDIR)$(INCLUDEDIR)/puzzled' || \
		rmdir --ignore-fail-on-non-empty '$(DESTDIR)$(INCLUDEDIR)/puzzled'

# The example includes the public headers, so linting it needs them too.
$(BUILD)/examples/library.o tidy/examples/library.c: $(PUBLIC_HEADERS)
$(BUILD)/examples/library.o: LAYER_FLAGS = -I$(LIBRARY)/include
tidy/examples/library.c: TIDY_FLAGS = -isystem $(LIBRARY)/include

tests/library/test_library.py: library
