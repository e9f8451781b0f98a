/* The checkpoints of each thread. */
#include "api/base/checkpoint.h"

_Thread_local const checkpoints *current_checkpoints;

bool checkpoint_passes(size_t bytes) {
    const checkpoints *own = current_checkpoints;
    if (!own->work->reason) {
        own->pool->pace(own->pool, own->work, bytes);
    }
    return !own->work->reason;
}
