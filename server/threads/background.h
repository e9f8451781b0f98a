/* A thread that waits in poll, and so is told to stop through a descriptor. */
#ifndef SERVER_BACKGROUND_H
#define SERVER_BACKGROUND_H

#include <pthread.h>
#include <stdbool.h>

/* Starts as zeros. */
typedef struct {
    pthread_t thread;
    int stop; /* stays readable once the thread is to end */
    bool is_running;
} background;

/* False if no thread or descriptor could be had. */
bool background_start(background *self, void *(*run)(void *context), void *context);

/* For the thread itself: sleeps that long, or returns false as soon as it is told to stop. */
bool background_sleep(const background *self, int milliseconds);

/* Tells the thread to end, and waits for it. Harmless if it never started. */
void background_stop(background *self);

#endif
