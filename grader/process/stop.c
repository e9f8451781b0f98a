/* A deferred request is a blocked signal, which stays pending. */
#include "grader/process/stop.h"

#include "core/base/memory.h"

sigset_t stop_signals(void) {
    static const int numbers[] = {SIGINT, SIGTERM, SIGHUP, SIGQUIT};
    sigset_t set;
    sigemptyset(&set);
    for (size_t i = 0; i < PZ_COUNT(numbers); i++) {
        struct sigaction action;
        if (sigaction(numbers[i], NULL, &action) == 0 && action.sa_handler != SIG_IGN) {
            sigaddset(&set, numbers[i]);
        }
    }
    return set;
}

void stop_defer(void) {
    sigset_t signals = stop_signals();
    sigprocmask(SIG_BLOCK, &signals, NULL);
}

bool stop_is_requested(void) {
    sigset_t signals = stop_signals(), pending;
    sigpending(&pending);
    for (int number = 1; number < NSIG; number++) {
        if (sigismember(&signals, number) == 1 && sigismember(&pending, number) == 1) {
            return true;
        }
    }
    return false;
}

void stop_if_requested(void) {
    sigset_t signals = stop_signals();
    sigprocmask(SIG_UNBLOCK, &signals, NULL);
}
