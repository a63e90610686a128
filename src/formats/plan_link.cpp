// LlamaSweeper's `c=`: for each click two bits of kind and its cell by columns, in Base64.
#include <bit>
#include <string>

#include "board/bits.h"
#include "sweepkit/formats/boards.h"
#include "sweepkit/formats/plan_link.h"

namespace sweepkit {

std::string to_link(const Plan& plan) {
    if (plan.from) throw Error(message(Code::kPlanLinkFromMoment));
    constexpr std::string_view kDigits =
        "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_";
    constexpr int kEndOfList = 3;
    const Board& board = plan.board;
    std::string link = write_board(board, "link");
    link.pop_back();  // The line's end.

    std::vector<bool> bits;
    const auto put = [&](std::int64_t value, std::size_t count) {
        while (count-- > 0) bits.push_back((value >> count & 1) != 0);
    };
    const std::size_t cell_bits =
        std::bit_width(static_cast<std::uint64_t>(board.rows() * board.cols() - 1));
    for (const auto& [action, cell] : plan.moves) {
        check_on_board(cell, board.rows(), board.cols());
        put(static_cast<int>(action), 2);
        put(cell.col * board.rows() + cell.row, cell_bits);
    }
    put(kEndOfList, 2);
    bits.resize((bits.size() + 7) / 8 * 8);
    bits.resize((bits.size() + 5) / 6 * 6);

    link += "&c=";
    for (std::size_t first = 0; first < bits.size(); first += 6) {
        std::size_t digit = 0;
        for (std::size_t i = first; i < first + 6; ++i) digit = 2 * digit + (bits[i] ? 1 : 0);
        link += kDigits[digit];
    }
    return link;
}

}  // namespace sweepkit
