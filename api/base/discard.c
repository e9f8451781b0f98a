/* Only whole pages can go, and they come back as zeros when the block is next used. */
#include "api/base/discard.h"

#include <stdint.h>
#include <sys/mman.h>
#include <unistd.h>

void discard_bytes(pz_span bytes) {
    size_t page = (size_t)sysconf(_SC_PAGESIZE);
    size_t before_page = (page - (uintptr_t)bytes.data % page) % page;
    if (bytes.size >= before_page + page) {
        size_t size = (bytes.size - before_page) / page * page;
        (void)madvise((char *)bytes.data + before_page, size, MADV_DONTNEED);
    }
}
