CXXFLAGS = -std=c++17 -Wall -Wextra -g -fsanitize=address,undefined -no-pie

bst: bst.cpp
	$(CXX) $(CXXFLAGS) -o $@ $^
