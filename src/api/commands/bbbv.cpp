// sweepkit 3bv. It streams, so it writes its lines itself.
#include <array>

#include "api/call.h"
#include "formats/documents.h"
#include "formats/format.h"
#include "judge/problems.h"
#include "sweepkit/internal/api/command_list.h"

namespace sweepkit::api {
namespace {

void run_bbbv(Call& call) {
    const std::string judge = call.text("to");
    const AnswerForm form = judge.empty() ? AnswerForm() : find_problem(judge).answer;
    const int threads = call.threads();
    std::string text;
    std::string label;
    std::uint64_t number = 0;
    const auto flush = [&] {
        call.write(text);
        text.clear();
    };
    const auto print = [&](std::span<const std::int64_t> values) {
        append_bbbv_lines(text, label, form, number + 1, values);
        number += values.size();
        if (text.size() >= 1 << 16) flush();
    };
    const auto read = [&](const Input& input) {
        label = call.source_label(input.name());
        const std::uint64_t earlier = number;
        std::int64_t declared = 0;
        call.guard_input(input.name(), [&] {
            try {
                read_bbbvs(input, print, threads, declared);
            } catch (const Error& error) {
                flush();  // The message then stands where the answer would.
                // The boards that are lost keep their numbers.
                if (!is_passed_over(error)) number = std::max(number + 1, earlier + declared);
                throw;
            }
        });
    };
    for_each_board_input(
        call.inputs(), read, [&](const Board& board) { print(std::array{bbbv(board, threads)}); },
        [&](const Replay& game) { print(std::array{bbbv(game.board, threads)}); });
    flush();
}

std::vector<Choice> labelling_judges() {
    std::vector<Choice> choices;
    for (const Problem& problem : problems()) {
        if (!problem.answer.before_number.empty()) choices.push_back({problem.name});
    }
    return choices;
}

}  // namespace

Command bbbv_command() {
    return {
        .name = "3bv",
        .summary = "Give each board's 3BV: the fewest left clicks that clear it",
        .takes = Takes::kBoards,
        .gives = Gives::kStream,
        .options = with_reading_options(
            {to_option("Label the answers as kickstart or swea does", labelling_judges),
             with_source_option(), no_source_option(),
             output_option("Replace this file once the output is whole"), threads_option()}),
        .examples =
            "sweepkit 3bv board.txt\n"
            "sweepkit 3bv --to kickstart < tests.in",
        .run = run_bbbv,
    };
}

}  // namespace sweepkit::api
