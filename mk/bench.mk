# Each Python module in bench/ is a topic. Each bench/NAME.c is a program, build/bench/NAME, for one.

BENCH_PROGRAMS := $(patsubst %.c,$(BUILD)/%,$(sort $(wildcard bench/*.c)))

$(BUILD)/bench/%.o: LAYER_FLAGS = $(LINUX_FLAGS)
$(BENCH_PROGRAMS): $(BUILD)/bench/%: $(BUILD)/bench/%.o $(API) $(CORE)
	$(LINK) $(call libraries,$(API_PACKAGES))

# A bench/NAME.cpp has peers in C++. They get the same CFLAGS as core/, and lose their assertions.
BENCH_CXX_PROGRAMS := $(patsubst %.cpp,$(BUILD)/%,$(sort $(wildcard bench/*.cpp)))

$(BUILD)/bench/%.o: bench/%.cpp
	@mkdir -p $(@D)
	$(CXX) -std=c++17 -ffp-contract=off -I. -Wall -DNDEBUG -DBOOST_ALLOW_DEPRECATED_HEADERS \
		$(CPPFLAGS) $(CFLAGS) -MMD -MP -c -o $@ $<
$(BENCH_CXX_PROGRAMS): %: %.o $(CORE)
	$(CXX) $(CFLAGS) $(LDFLAGS) -o $@ $^ -pthread

.PHONY: bench win-rates

bench: ## Measure against the targets; ONLY='streams memory' picks topics, SOAK_SECONDS=600
	@$(SETUP) build bench
	@$(MAKE) $(QUIETLY) all $(BENCH_PROGRAMS) $(BENCH_CXX_PROGRAMS)
	$(if $(filter checkers clicks perft,$(or $(ONLY),clicks)),@$(MAKE) $(QUIETLY) node_modules/.package-lock.json)
	$(if $(filter released quadtree_memory,$(or $(ONLY),released)),@$(MAKE) $(QUIETLY) released)
	@BUILD='$(BUILD)' RELEASED='$(RELEASED)' $(PYTHON) -m bench $(ONLY)

win-rates: ## Play the 100,000 expert games of each sort that the solver is never tuned on
	@SOLVER_SEEDS=final SOLVER_GAMES=100000 $(MAKE) --no-print-directory bench ONLY=solver
