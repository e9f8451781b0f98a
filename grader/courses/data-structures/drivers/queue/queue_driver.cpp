// Carries out the commands of the exercise `queue` on the student's CoordinateQueue.
#include <cstdio>
#include <cstring>

#include "CoordinateQueue.h"

int main() {
    CoordinateQueue queue;
    char command[16];
    int count = 0;
    if (std::scanf("%d", &count) != 1) {
        return 1;
    }
    while (count-- > 0 && std::scanf("%15s", command) == 1) {
        Coordinate cell{};
        if (std::strcmp(command, "enqueue") == 0 &&
            std::scanf("%d %d", &cell.row, &cell.col) == 2) {
            queue.do_enqueue(cell);
        } else if (std::strcmp(command, "is-empty") == 0) {
            std::puts(queue.is_empty() ? "true" : "false");
        } else if (queue.is_empty()) {
            std::puts("empty");
        } else {
            cell = std::strcmp(command, "peek") == 0 ? queue.peek() : queue.do_dequeue();
            std::printf("%d %d\n", cell.row, cell.col);
        }
    }
}
