// Your own tests: `make test` runs them. The grader leaves this file out.
#include <cassert>
#include <cstdio>

#include "BreadthFirstSolver.h"
#include "DepthFirstSolver.h"
#include "containers/CoordinateQueue.h"
#include "containers/CoordinateStack.h"

template <typename Solver> static void test_a_corridor() {
    MazeGrid maze(1, 2, {0, 0}, {0, 1});
    maze.open({0, 0}, "E");
    maze.open({0, 1}, "W");
    Solver solver(maze);
    solver.solve();
    assert(solver.get_path().size() == 2);
}

int main() {
    const Coordinate first{1, 2}, second{3, 4};

    CoordinateStack stack;
    stack.do_push(first);
    stack.do_push(second);
    assert(stack.peek() == second);
    stack.do_pop();
    assert(stack.peek() == first);

    CoordinateQueue queue;
    queue.do_enqueue(first);
    queue.do_enqueue(second);
    assert(queue.peek() == first);
    queue.do_dequeue();
    assert(queue.peek() == second);

    test_a_corridor<DepthFirstSolver>();
    test_a_corridor<BreadthFirstSolver>();
    std::puts("All tests passed.");
}
