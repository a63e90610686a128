// Any input to whole boards.
#include <optional>
#include <utility>

#include "formats/format.h"
#include "sweepkit/error.h"

namespace sweepkit {

void for_each_board(const Input& input, const std::function<void(Board, std::string_view)>& take) {
    Text text(input);
    const Format& format = open_format(text);
    const std::string_view name = format.dialect_of.empty() ? format.name : format.dialect_of;
    BoardCollector collector([&](Board board) { take(std::move(board), name); });
    format.read(text, collector);
}

std::vector<Board> read_boards(const Input& input) {
    std::vector<Board> boards;
    for_each_board(input,
                   [&](Board board, std::string_view) { boards.push_back(std::move(board)); });
    return boards;
}

Board read_board(const Input& input) {
    std::optional<Board> only;
    for_each_board(input, [&](Board board, std::string_view) {
        if (only) throw Error("there are several boards, expected one", {.source = input.name()});
        only = std::move(board);
    });
    if (!only) throw Error("there are no boards, expected one", {.source = input.name()});
    return std::move(*only);
}

}  // namespace sweepkit
