/* The fields `size` and `fen`, which creating and analysing share. */
#include "api/kinds/checkers/checkers.h"
#include "core/checkers/fen.h"

bool checkers_check_size(const value *size, problem *fault) {
    pz_error error;
    return succeeded(fault, pz_checkers_check_size((unsigned)size->integer, &error), "size",
                     &error);
}

bool checkers_read_fen(const value *size, const value *fen, pz_checkers_position *position,
                       problem *fault) {
    pz_error error;
    return checkers_check_size(size, fault) &&
           succeeded(fault,
                     pz_checkers_read_fen((unsigned)size->integer, fen->text, position, &error),
                     "fen", &error);
}
