/* A thread and an eventfd that is written once and never read. */
#include "server/threads/background.h"

#include <poll.h>
#include <sys/eventfd.h>
#include <unistd.h>

bool background_start(background *self, void *(*run)(void *context), void *context) {
    self->stop = eventfd(0, EFD_CLOEXEC);
    if (self->stop < 0) {
        return false;
    }
    self->is_running = pthread_create(&self->thread, NULL, run, context) == 0;
    if (!self->is_running) {
        close(self->stop);
    }
    return self->is_running;
}

bool background_sleep(const background *self, int milliseconds) {
    return poll(&(struct pollfd){self->stop, POLLIN}, 1, milliseconds) <= 0;
}

void background_stop(background *self) {
    if (self->is_running) {
        eventfd_write(self->stop, 1);
        pthread_join(self->thread, NULL);
        close(self->stop);
        self->is_running = false;
    }
}
