// Carries out the commands of the exercise `stack` on the student's CoordinateStack.
#include <cstdio>
#include <cstring>

#include "CoordinateStack.h"

int main() {
    CoordinateStack stack;
    char command[16];
    int count = 0;
    if (std::scanf("%d", &count) != 1) {
        return 1;
    }
    while (count-- > 0 && std::scanf("%15s", command) == 1) {
        Coordinate cell{};
        if (std::strcmp(command, "push") == 0 && std::scanf("%d %d", &cell.row, &cell.col) == 2) {
            stack.do_push(cell);
        } else if (std::strcmp(command, "is-empty") == 0) {
            std::puts(stack.is_empty() ? "true" : "false");
        } else if (stack.is_empty()) {
            std::puts("empty");
        } else {
            cell = std::strcmp(command, "peek") == 0 ? stack.peek() : stack.do_pop();
            std::printf("%d %d\n", cell.row, cell.col);
        }
    }
}
