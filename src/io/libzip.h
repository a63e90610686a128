// The functions of libzip that sweepkit calls. Where libzip is not linked, they are looked up when
// the first archive is met, so that it does not slow the start of every run.
#pragma once

#if SWEEPKIT_ZIP

#include <zip.h>

namespace sweepkit {

// clang-format off
#define SWEEPKIT_FOR_EACH_ZIP_FUNCTION(X)                                                          \
    X(zip_close) X(zip_discard) X(zip_error_to_data) X(zip_fclose) X(zip_file_add)                 \
    X(zip_file_get_external_attributes) X(zip_file_set_dostime) X(zip_fopen_index) X(zip_fread)    \
    X(zip_get_name) X(zip_get_num_entries) X(zip_open_from_source) X(zip_source_buffer_create)     \
    X(zip_source_close) X(zip_source_free) X(zip_source_function_create) X(zip_source_keep)        \
    X(zip_source_open) X(zip_source_read) X(zip_source_seek_compute_offset) X(zip_stat_index)
// clang-format on

struct Libzip {
// NOLINTNEXTLINE(bugprone-macro-parentheses): it is the name of a member.
#define SWEEPKIT_DECLARE(name) decltype(&::name) name;
    SWEEPKIT_FOR_EACH_ZIP_FUNCTION(SWEEPKIT_DECLARE)
#undef SWEEPKIT_DECLARE
};

/// Throws Error if libzip is not installed.
const Libzip& libzip();

}  // namespace sweepkit

#endif
