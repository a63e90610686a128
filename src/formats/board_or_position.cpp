#include "formats/board_or_position.h"

#include "formats/documents.h"
#include "solve/contradiction.h"
#include "support/lists.h"

namespace sweepkit {
namespace {

/// Dots beside mines could be covered cells, so known mines count only beside a `?`.
bool is_plainly_a_position(const Position& position, std::string_view bytes) {
    const std::span cells = position.cells().values();
    const bool has_mines = lists::count(cells, Position::kMine) > 0;
    return lists::count(cells, Position::kCovered) > 0 &&
           lists::any_of(cells, [](int cell) { return !Position::is_covered(cell); }) &&
           (!has_mines || (lists::count(bytes, '?') > 0 && hints_can_hold(position, {})));
}

}  // namespace

std::optional<Position> read_items_or_position(
    const Input& input, const TakeReplay& take,
    const std::function<void(Board, std::string_view)>& take_board) {
    // A pipe cannot be read twice, so the start of the input is kept. No text of a position is
    // longer.
    constexpr std::size_t kLongest = 1 << 20;
    Text text(input);
    const std::string head(text.peek(kLongest + 1).substr(0, kLongest + 1));
    bool has_items = false;
    try {
        read_items(
            text,
            [&](Replay replay) {
                has_items = true;
                take(std::move(replay));
            },
            [&](Board board, std::string_view format) {
                has_items = true;
                take_board(std::move(board), format);
            },
            {});
        return std::nullopt;
    } catch (const Cancelled&) {
        throw;
    } catch (const Error& error) {
        const bool is_whole = head.size() <= kLongest && !input.bitmap();
        if (has_items || is_passed_over(error) || (!is_whole && !Source::size_of(input))) throw;
        const Input again = is_whole ? Input::bytes(head, input.name())
                                           .set_options(input.options())
                                           .set_format(input.format())
                                     : input;
        if (has_word("position-not-board link-of-position", error.code()))
            return read_position(again);
        try {
            Position position = read_position(again);
            if (is_plainly_a_position(position, head)) return position;
        } catch (const Error&) {  // NOLINT(bugprone-empty-catch)
            // The board's fault is the one to tell.
        }
        throw;
    }
}

}  // namespace sweepkit
