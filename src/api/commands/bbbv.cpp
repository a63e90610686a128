// sweepkit 3bv. It streams, so it writes its lines itself.
#include <utility>

#include "api/call.h"
#include "api/table.h"
#include "formats/format.h"

namespace sweepkit::api {
namespace {

void run_bbbv(Call& call) {
    const std::string judge = call.text("to");
    const std::string_view before = judge == "kickstart" ? "Case #" : "#";
    const std::string_view after = judge == "kickstart" ? ": " : " ";
    const int threads = call.threads();
    std::string text;
    std::string label;
    std::uint64_t number = 0;
    const auto flush = [&] { call.write(std::exchange(text, {})); };
    const auto print = [&](std::int64_t value) {
        ++number;
        if (!label.empty()) text += label;
        if (!judge.empty()) text.append(before).append(std::to_string(number)).append(after);
        text.append(std::to_string(value)).push_back('\n');
        if (text.size() >= 1 << 16) flush();
    };
    const auto read = [&](const Input& input) {
        label = call.source_label(input.name());
        const std::uint64_t earlier = number;
        std::int64_t declared = 0;
        call.guard_input(input.name(), [&] {
            try {
                read_bbbvs(input, print, threads, declared);
            } catch (const Error&) {
                flush();  // So that the message stands where the answer would.
                // The boards that are lost keep their numbers.
                number = std::max(number + 1, earlier + declared);
                throw;
            }
        });
    };
    for_each_input(call.inputs(),
                   Overloaded{read, [&](const Board& board) { print(bbbv(board, threads)); },
                              [&](const Replay& game) { print(bbbv(game.board, threads)); },
                              [](const Position& /*refused_already*/) {}});
    flush();
}

}  // namespace

Command bbbv_command() {
    return {
        .name = "3bv",
        .summary = "Give each board's 3BV: the fewest left clicks that clear it",
        .takes = Takes::kBoards,
        .gives = Gives::kStream,
        .options = {from_option(),
                    to_option("Label the answers as kickstart or swea does",
                              [] { return std::vector<Choice>{{"kickstart"}, {"swea"}}; }),
                    with_source_option(), no_source_option(),
                    output_option("Replace this file once the output is whole"), threads_option()},
        .examples =
            "sweepkit 3bv board.txt\n"
            "sweepkit 3bv --to kickstart < tests.in",
        .run = run_bbbv,
    };
}

}  // namespace sweepkit::api
