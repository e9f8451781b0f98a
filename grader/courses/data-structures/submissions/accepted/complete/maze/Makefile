CXXFLAGS = -std=c++17 -Wall -g

.PHONY: test

testsuite: $(wildcard *.cpp *.h containers/*.cpp containers/*.h)
	$(CXX) $(CXXFLAGS) -o $@ $(filter %.cpp,$^)

test: testsuite
	./testsuite
