/* The chain is a stack of runs, from which an undo pops. */
#include "api/engine/log/chain.h"

void chain_free(entry_chain *chain) {
    pz_free(chain->memory, chain->runs.items);
    *chain = (entry_chain){chain->memory};
}

static chain_run *top_of(const entry_chain *chain) {
    return chain->runs.count ? &chain->runs.items[chain->runs.count - 1] : NULL;
}

bool chain_go_back(entry_chain *chain, uint64_t version) {
    if (!chain_holds(chain, version)) {
        return false;
    }
    while (chain->runs.items[chain->runs.count - 1].first > version) {
        chain->runs.count--;
    }
    chain->runs.items[chain->runs.count - 1].last = (uint32_t)version;
    return true;
}

static bool continues(const chain_run *run, const chain_run *added) {
    return run->last + 1 == added->first && run->is_move == added->is_move &&
           run->clears == added->clears;
}

log_result chain_add(entry_chain *chain, uint64_t version, const log_entry *entry, bool clears) {
    if (version >= UINT32_MAX || (entry->type == ENTRY_CREATE) != (version == 0) ||
        (entry->type == ENTRY_UNDO && !chain_go_back(chain, entry->back_to))) {
        return LOG_DAMAGED;
    }
    chain_run added = {(uint32_t)version, (uint32_t)version, entry->type == ENTRY_MOVE, clears};
    if (chain->runs.count > 0 && continues(top_of(chain), &added)) {
        top_of(chain)->last = added.last;
        return LOG_OK;
    }
    if (!PZ_ARRAY_RESERVE(chain->memory, chain->runs, 1)) {
        return LOG_NO_MEMORY;
    }
    chain->runs.items[chain->runs.count++] = added;
    return LOG_OK;
}

void chain_extend(entry_chain *chain, uint32_t last) {
    top_of(chain)->last = last;
}

bool chain_holds(const entry_chain *chain, uint64_t version) {
    size_t low = 0;
    size_t high = chain->runs.count;
    while (low < high) {
        size_t middle = low + (high - low) / 2;
        if (chain->runs.items[middle].last < version) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    return low < chain->runs.count && chain->runs.items[low].first <= version;
}

uint64_t chain_latest_move(const entry_chain *chain) {
    size_t count = chain->runs.count;
    while (count > 0 && !chain->runs.items[count - 1].is_move) {
        count--;
    }
    return count ? chain->runs.items[count - 1].last : 0;
}

uint64_t chain_latest_clear(const entry_chain *chain) {
    size_t count = chain->runs.count;
    while (count > 0 && !chain->runs.items[count - 1].clears) {
        count--;
    }
    return count ? chain->runs.items[count - 1].last : 0;
}

size_t chain_length(const entry_chain *chain) {
    size_t length = 0;
    for (size_t i = 0; i < chain->runs.count; i++) {
        length += chain->runs.items[i].last - chain->runs.items[i].first + 1;
    }
    return length;
}
