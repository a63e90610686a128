// Compiles the kernels for each instruction set and picks one.
#include "simd/kernels.h"

#include <cstdlib>
#include <cstring>
#include <string>
#include <utility>

#include "simd/event_records.h"
#include "simd/processor.h"
#include "simd/recipe.h"
#include "support/lists.h"
#include "support/message.h"
#include "sweepkit/simd/targets.h"

#ifndef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "simd/kernels.cpp"
#define HWY_IS_DEBUG_BUILD 0  // Its assertions call into the library.
#ifdef __x86_64__
#define HWY_DISABLED_TARGETS \
    (~(HWY_AVX3 | HWY_AVX2 | HWY_SSE4 | HWY_BASELINE_TARGETS | HWY_EMU128 | HWY_SCALAR))
#else
#define HWY_COMPILE_ONLY_STATIC
#endif
#endif
#include <hwy/foreach_target.h>  // Includes this file again for each instruction set.
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace sweepkit::HWY_NAMESPACE {

// Each builds on those before it.
// clang-format off
#include "simd/ops-inl.h"
#include "simd/wide-inl.h"
#include "simd/hints-inl.h"
#include "simd/rows-inl.h"
#include "simd/scan-inl.h"
#include "simd/small-inl.h"
#include "simd/batch-inl.h"
#include "simd/islands-inl.h"
#include "simd/zini_board-inl.h"
#include "simd/zini-inl.h"
#include "simd/lay-inl.h"
#include "simd/events-inl.h"
#include "simd/path-inl.h"
#include "simd/rivals-inl.h"
#include "simd/convolution-inl.h"
#include "simd/matrix-inl.h"
// clang-format on

constexpr Kernels kKernels{
    .untouched = untouched,
    .count_bits = count_bits,
    .find_runs = find_runs,
    .list_links = list_links,
    .medium_parts = medium_parts,
    .small_batch = small_batch,
    .small_islands = small_islands,
    .play_zinis = play_zinis,
    .lay_block = lay_block,
    .measure_block = measure_block,
    .unpack_events = unpack_events,
    .add_path = add_path,
    .match_rivals = match_rivals,
    .hint_row = hint_row,
    .small_hints = small_hints,
    .mine_row = mine_row,
    .spell_row = spell_row,
    .spell_boards = spell_boards,
    .scan_rows = scan_rows,
    .scan_boards = scan_boards,
    .convolve = convolve,
    .add_product = add_product,
};

}  // namespace sweepkit::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace sweepkit {
namespace {

struct Target {
    std::string_view name;
    const Kernels* kernels;
};

constexpr std::string_view baseline_name() {
    if (HWY_STATIC_TARGET == HWY_SCALAR || HWY_STATIC_TARGET == HWY_EMU128) return "baseline";
    if (HWY_ARCH_ARM != 0) return "neon";
    return HWY_ARCH_WASM != 0 ? "wasm" : "baseline";
}

std::vector<Target> runnable_targets() {
    std::vector<Target> targets;
#ifdef __x86_64__
    [[maybe_unused]] const auto [sse4, avx2, avx512] = instruction_sets();
#if HWY_TARGETS & HWY_AVX3
    if (avx512) targets.push_back({"avx512", &N_AVX3::kKernels});
#endif
#if HWY_TARGETS & HWY_AVX2
    if (avx2) targets.push_back({"avx2", &N_AVX2::kKernels});
#endif
#if HWY_TARGETS & HWY_SSE4
    if (sse4) targets.push_back({"sse4", &N_SSE4::kKernels});
#endif
#endif
    targets.push_back({baseline_name(), &HWY_NAMESPACE::kKernels});
    return targets;
}

Target choose_target() {
    const std::vector<Target> targets = runnable_targets();
    const char* const forced = std::getenv("SWEEPKIT_TARGET");
    if (forced == nullptr || *forced == '\0') return targets.front();
    const auto named = lists::find_by(targets, std::string_view(forced), &Target::name);
    if (named != targets.end()) return *named;
    Data::List names;
    for (const Target& runnable : targets) names.emplace_back(runnable.name);
    throw Error(message(Code::kUnknownTarget, forced, names));
}

const Target& target() {
    static const Target chosen = choose_target();
    return chosen;
}

}  // namespace

const Kernels& kernels() {
    return *target().kernels;
}

std::string_view simd_target() {
    return target().name;
}

std::vector<std::string_view> simd_targets() {
    std::vector<std::string_view> names;
    for (const Target& runnable : runnable_targets()) names.push_back(runnable.name);
    return names;
}

}  // namespace sweepkit
#endif
