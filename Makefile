# `make help` lists the targets. The other parts of the build are in mk/.

VERSION := 0.1.0
BUILD ?= build
CFLAGS ?= -O2 -g
PKG_CONFIG ?= pkg-config

WARNINGS := -Wall -Wextra -Wconversion -Wshadow -Wstrict-prototypes -Wmissing-prototypes -Wvla \
	-Wno-missing-field-initializers $(if $(CI),-Werror)

# A store is built in where its library is found. STORES= leaves both out, and STORES=sqlite one.
PACKAGE_OF_sqlite := sqlite3
PACKAGE_OF_redis := hiredis openssl
ALL_STORES := $(notdir $(patsubst %/,%,$(wildcard server/store/*/)))
found = $(foreach name,$(1),\
	$(shell $(PKG_CONFIG) --exists $(PACKAGE_OF_$(name)) 2>/dev/null && echo $(name)))
STORES := $(call found,$(ALL_STORES))
STORE_PACKAGES := $(foreach store,$(STORES),$(PACKAGE_OF_$(store)))
STORE_FLAGS := $(if $(filter sqlite,$(STORES)),-DWITH_SQLITE) $(if $(filter redis,$(STORES)),-DWITH_REDIS)

# So are the readers of assignment files, archives and Markdown. READERS= leaves them out.
PACKAGE_OF_yaml := yaml-0.1
PACKAGE_OF_archive := libarchive
PACKAGE_OF_markdown := libcmark-gfm
READERS := $(call found,yaml archive markdown)
READER_PACKAGES := $(foreach reader,$(READERS),$(PACKAGE_OF_$(reader)))
READER_FLAGS := $(if $(filter yaml,$(READERS)),-DWITH_YAML) \
	$(if $(filter archive,$(READERS)),-DWITH_ARCHIVE) $(if $(filter markdown,$(READERS)),-DWITH_MARKDOWN)
package_if_built = $(PACKAGE_OF_$(filter $(1),$(READERS)))

API_PACKAGES := libcjson libsodium $(call package_if_built,markdown)
GRADER_PACKAGES := libsodium $(READER_PACKAGES)
SERVER_PACKAGES := $(API_PACKAGES) $(STORE_PACKAGES) $(call package_if_built,yaml) libmicrohttpd
TEST_PACKAGES := $(API_PACKAGES) $(STORE_PACKAGES) $(READER_PACKAGES) cmocka libcurl

# Asked once and only when needed, because `make run` may yet have to install the packages.
package_flags = $(patsubst -I%,-isystem %,$(shell $(PKG_CONFIG) --cflags $(1)))
API_FLAGS = $(eval API_FLAGS := $(READER_FLAGS) $$(call package_flags,$(API_PACKAGES)))$(API_FLAGS)
GRADER_FLAGS = $(eval GRADER_FLAGS := $(READER_FLAGS) \
	$$(call package_flags,$(API_PACKAGES) $(READER_PACKAGES)))$(GRADER_FLAGS)
SERVER_FLAGS = $(eval SERVER_FLAGS := $$(call package_flags,$(SERVER_PACKAGES)))$(SERVER_FLAGS)
TEST_FLAGS = $(eval TEST_FLAGS := $$(call package_flags,$(TEST_PACKAGES)))$(TEST_FLAGS)
libraries = $(shell $(PKG_CONFIG) --libs $(1)) -pthread -lm $(LDLIBS)

# A fused multiply-add rounds differently, and a seed must give the same result on every machine.
BASE_FLAGS := -std=c11 -ffp-contract=off -I. $(WARNINGS)
LINUX_FLAGS := -D_GNU_SOURCE -DPUZZLED_VERSION='"$(VERSION)"' -pthread
LINK = $(CC) $(CFLAGS) $(LDFLAGS) -o $@ $^

sources_in = $(sort $(wildcard $(1)/*.c $(1)/*/*.c $(1)/*/*/*.c $(1)/*/*/*/*.c))
objects_of = $(patsubst %.c,$(BUILD)/%.o,$(1))
CORE := $(BUILD)/libcore.a
API := $(BUILD)/libapi.a
API_WITHOUT_ASSETS := $(BUILD)/libapi-without-assets.a
CLI := $(call objects_of,$(call sources_in,cli))
COURSE := $(call objects_of,$(call sources_in,course))
SERVER := $(BUILD)/libserver.a
ASSETS := openapi.yaml $(sort $(wildcard web/*.html web/scripts/*.js web/scripts/*/*.js web/styles/*.css))

.DELETE_ON_ERROR:
.PHONY: all clean help

all: $(BUILD)/puzzled $(BUILD)/puzzled-grade ## Build the server and the grader

$(BUILD)/puzzled: $(BUILD)/server/main.o $(SERVER) $(COURSE) $(API) $(CORE)
	$(LINK) $(call libraries,$(SERVER_PACKAGES))

# These hold students' programs, and are no part of the grader.
STUDENT_PROGRAMS := grader/starters/% grader/courses/%
GRADER := $(call objects_of,$(filter-out $(STUDENT_PROGRAMS),$(call sources_in,grader)))
$(BUILD)/puzzled-grade: $(GRADER) $(BUILD)/courses.o $(COURSE) $(CLI) $(API_WITHOUT_ASSETS) $(CORE)
	$(LINK) $(call libraries,$(GRADER_PACKAGES))

$(CORE): $(call objects_of,$(call sources_in,core))
# The grader serves nothing, so it builds without web/, openapi.yaml and fy-tool.
$(API) $(API_WITHOUT_ASSETS): $(call objects_of,$(call sources_in,api))
$(API): $(BUILD)/assets.o
LEFT_OUT := server/main.c $(foreach store,$(filter-out $(STORES),$(ALL_STORES)),server/store/$(store)/%)
$(SERVER): $(call objects_of,$(filter-out $(LEFT_OUT),$(call sources_in,server))) $(CLI)
$(BUILD)/%.a:
	$(RM) $@
	$(AR) rcs $@ $^

# core/ gets no feature macro and no package, which holds it to C11 and libc.
$(BUILD)/api/%.o: LAYER_FLAGS = $(LINUX_FLAGS) $(API_FLAGS)
$(BUILD)/course/%.o $(BUILD)/grader/%.o: LAYER_FLAGS = $(LINUX_FLAGS) $(GRADER_FLAGS)
$(BUILD)/cli/%.o: LAYER_FLAGS = $(LINUX_FLAGS)
$(BUILD)/server/%.o: LAYER_FLAGS = $(LINUX_FLAGS) $(SERVER_FLAGS)
$(BUILD)/%.o: %.c
	@mkdir -p $(@D)
	$(CC) $(BASE_FLAGS) $(LAYER_FLAGS) $(CPPFLAGS) $(CFLAGS) -MMD -MP -c -o $@ $<

# A mark's name changes with its list, which has what depends on the list compiled again.
$(BUILD)/server/store/open.o: override CPPFLAGS += $(STORE_FLAGS)
STORES_MARK := $(BUILD)/stores$(subst $() ,-,$(strip $(STORES))).mark
$(BUILD)/server/store/open.o: $(STORES_MARK)
READERS_MARK := $(BUILD)/readers$(subst $() ,-,$(strip $(READERS))).mark
$(GRADER) $(COURSE) $(BUILD)/api/grading/markdown.o: $(READERS_MARK)
$(STORES_MARK): OLD_MARKS = $(BUILD)/stores*.mark
$(READERS_MARK): OLD_MARKS = $(BUILD)/readers*.mark
$(STORES_MARK) $(READERS_MARK):
	@mkdir -p $(@D) && $(RM) $(OLD_MARKS) && touch $@

$(BUILD)/openapi.json: openapi.yaml
	@mkdir -p $(@D)
	fy-tool --mode json-oneline $< > $@

$(BUILD)/assets.o: $(ASSETS) $(BUILD)/openapi.json scripts/embed.sh
	scripts/embed.sh $(ASSETS) openapi.json=$(BUILD)/openapi.json > $(BUILD)/assets.c
	$(CC) $(BASE_FLAGS) $(CPPFLAGS) $(CFLAGS) -c -o $@ $(BUILD)/assets.c

clean: ## Remove all that was built
	$(RM) -r $(BUILD)

help: ## List the targets
	@awk -F ':.*## ' '/^[a-z-]+:.*## / { printf "  %-19s%s\n", $$1, $$2 }' Makefile mk/*.mk

include $(sort $(wildcard mk/*.mk))
-include $(shell find $(addprefix $(BUILD)/,core api cli course server grader tests bench) -name '*.d' 2>/dev/null)
