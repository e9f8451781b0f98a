CXXFLAGS = -std=c++17 -Wall -O2 -g

.PHONY: test

quadtree: main.cpp
testsuite: testsuite.cpp
quadtree testsuite: Quadtree.cpp Quadtree.h
	$(CXX) $(CXXFLAGS) -o $@ $(filter %.cpp,$^)

test: testsuite
	./testsuite
