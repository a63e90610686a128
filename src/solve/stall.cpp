#include "solve/stall.h"

#include "solve/corners.h"
#include "solve/pairs.h"
#include "support/lists.h"

namespace sweepkit {
namespace {

/// Opens only what the first click does, and returns a hint that then decides its cells.
std::optional<Inference> first_single(Deducer& deducer) {
    Knowledge& knowledge = deducer.knowledge();
    for (std::size_t next = 0; next < knowledge.hints().size(); ++next) {
        const int hint = knowledge.hints()[next];
        if (deducer.hint_shown(hint) != 0) continue;
        for (const int cell : knowledge.clue_of(hint).cells) knowledge.mark_safe(cell);
    }
    const std::optional<int> hint = knowledge.next_decisive_hint();
    if (!hint || deducer.is_cleared()) return std::nullopt;
    return Inference{Pattern::kSingle, {*hint}};
}

}  // namespace

std::optional<Inference> play_until_needed(Pattern pattern, const Board& board, Deducer& deducer,
                                           Budget& budget) {
    deducer.lay(board);
    deducer.begin();
    if (pattern == Pattern::kSingle) return first_single(deducer);
    Knowledge& knowledge = deducer.knowledge();
    GradedRules& rules = deducer.rules();
    const auto is_wanted = [&](const Inference& step) { return step.pattern == pattern; };
    while (knowledge.use_single_hints(), !deducer.is_cleared()) {
        std::vector<Inference> steps = all_pairs(knowledge, deducer.grid());
        if (steps.empty()) steps = all_corners(knowledge, deducer.grid());
        if (!steps.empty()) {
            if (lists::all_of(steps, is_wanted)) return steps.back();
            for (const Inference& step : steps) {
                if (!is_wanted(step)) mark_cells_of(step, knowledge);
            }
            continue;
        }
        if (pattern == Pattern::kGroup) {
            if (auto group = rules.groups().any_group(knowledge.clues(), budget)) return group;
        } else if (rules.use_every_hint(knowledge, false, budget)) {
            continue;
        }
        const Knowledge before = knowledge;
        if (!rules.use_every_hint(knowledge, true, budget)) break;
        if (pattern != Pattern::kCount) continue;
        knowledge = before;
        return Inference{Pattern::kCount};
    }
    return std::nullopt;
}

}  // namespace sweepkit
