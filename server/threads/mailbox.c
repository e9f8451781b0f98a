/* A queue of tasks and an eventfd. */
#include "server/threads/mailbox.h"

#include <sys/eventfd.h>
#include <unistd.h>

static bool post(executor *self, task *item) {
    mailbox *box = (mailbox *)self;
    pthread_mutex_lock(&box->lock);
    /* Written under the lock: this task may let the loop end and close the descriptor. */
    if (!box->waiting.last) {
        eventfd_write(box->wakeup_fd, 1);
    }
    task_queue_add(&box->waiting, item);
    pthread_mutex_unlock(&box->lock);
    return true;
}

bool mailbox_open(mailbox *box) {
    *box = (mailbox){{post}, eventfd(0, EFD_NONBLOCK | EFD_CLOEXEC), PTHREAD_MUTEX_INITIALIZER};
    return box->wakeup_fd >= 0;
}

void mailbox_close(mailbox *box) {
    if (box->wakeup_fd >= 0) {
        close(box->wakeup_fd);
    }
}

void mailbox_run(mailbox *box) {
    eventfd_t wakeups = 0;
    eventfd_read(box->wakeup_fd, &wakeups);
    pthread_mutex_lock(&box->lock);
    task_queue due = box->waiting;
    box->waiting = (task_queue){0};
    pthread_mutex_unlock(&box->lock);
    for (task *item = task_queue_take(&due); item; item = task_queue_take(&due)) {
        item->run(item);
    }
}
