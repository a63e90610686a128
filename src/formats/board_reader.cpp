// Any input to whole boards or replays.
#include <optional>
#include <utility>

#include "formats/format.h"
#include "support/message.h"

namespace sweepkit {

void read_items(Text& text, const TakeReplay& take,
                const std::function<void(Board, std::string_view)>& take_board,
                const std::function<void(const BoardBatch&, std::string_view)>& take_batch) {
    const Format& format = open_format(text);
    const std::string_view name = format.dialect_of.empty() ? format.name : format.dialect_of;
    if (format.read_replays != nullptr) {
        format.read_replays(text, take);
    } else if (take_board) {
        BoardCollector collector(
            [&](Board board) { take_board(std::move(board), name); },
            take_batch ? TakeBatch([&](const BoardBatch& batch) { take_batch(batch, name); })
                       : nullptr);
        format.read(text, collector);
    } else {
        throw Error(message(Code::kNotAReplay, name), {.source = text.input().name()});
    }
}

void for_each_replay(const Input& input, const TakeReplay& take,
                     const std::function<void(Board, std::string_view)>& take_board) {
    Text text(input);
    read_items(text, take, take_board, {});
}

Replay read_replay(const Input& input) {
    std::optional<Replay> only;
    for_each_replay(input, [&](Replay replay) {
        if (only) throw Error(message(Code::kSeveralReplays), {.source = input.name()});
        only = std::move(replay);
    });
    return std::move(only).value();
}

void for_each_board(const Input& input, const std::function<void(Board, std::string_view)>& take) {
    for_each_replay(
        input,
        [&](Replay replay) { take(std::move(replay.board), find_format(replay.format).name); },
        take);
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
        if (only) throw Error(message(Code::kSeveralBoards), {.source = input.name()});
        only = std::move(board);
    });
    if (!only) throw Error(message(Code::kNoBoards), {.source = input.name()});
    return std::move(*only);
}

}  // namespace sweepkit
