#include "check_input.h"

#include <algorithm>
#include <stdexcept>
#include <string>
#include <vector>

#include "check_game.h"
#include "io/pictures.h"
#include "measure/reference.h"
#include "support/unicode.h"
#include "sweepkit/error.h"
#include "sweepkit/formats.h"
#include "sweepkit/screenshot.h"

namespace sweepkit::fuzz {
namespace {

// A few bytes of a link can name a board that takes the plain reference long.
constexpr std::int64_t kMostCells = 4096;

template <class Work>
std::string fault_of(Work work) {
    try {
        work();
    } catch (const Error& error) {
        require(error.place().source == "in", "an error names its input");
        require(printable(error.what()) == error.what(), "a message is printable");
        const bool past_memory = error.cause().find("2^32") != std::string::npos;
        require(error.place().line > 0 || error.place().offset || past_memory,
                std::string("an error has a place: ") + error.what());
        return past_memory ? "too large" : error.what();
    }
    return {};
}

struct Reading {
    std::vector<Board> boards;
    std::string fault;

    explicit Reading(const Input& input)
        : fault(fault_of([&] {
              for_each_board(input, [&](Board board, std::string_view) {
                  boards.push_back(std::move(board));
              });
          })) {}
};

Input byte_by_byte(std::string_view bytes) {
    return Input::stream(
        [bytes](std::span<char> buffer) mutable {
            const std::size_t count = bytes.copy(buffer.data(), 1);
            bytes.remove_prefix(count);
            return count;
        },
        "in");
}

/// A picture's faults have no line or offset, and it need only end in a reading or an Error.
void check_picture(const Input& input) {
    try {
        const Screenshot shot = read_screenshot(input);
        require(std::ssize(shot.rows) == shot.position.rows(), "a screenshot has all its rows");
    } catch (const Error& error) {
        require(error.place().source == "in", "an error names its input");
    }
}

void check_read_back(const std::vector<Board>& boards, const FormatInfo& format, Content content) {
    std::string text;
    BoardWriter writer([&](std::string_view part) { text += part; }, format.name, content);
    try {
        for (const Board& board : boards) writer.write(board);
    } catch (const Error&) {
        return;  // The format cannot hold them.
    }
    writer.finish();
    const bool as_grid = content == Content::kHints && format.name == "kickstart";
    const auto reads_back = [&](std::string_view forced) {
        const Reading back(Input::bytes(text, "in").set_format(forced));
        return back.fault.empty() && back.boards == boards;
    };

    // These hints begin as a judge's count or size does, and the judge wins.
    const Board& first = boards.front();
    const bool like_a_header =
        content == Content::kHints && first.rows() == 1 &&
        (text == "0\n" || (format.name == "matrix" &&
                           (first.cols() <= 2 || first.cols() == 11 || first.cols() == 83)));
    if (like_a_header && boards.size() > 1 && first.cols() == 2) return;
    require(reads_back(as_grid ? "grid" : format.name), "it reads back what it wrote:\n" + text);
    // With no size above them, rows that begin with # may be comments.
    const bool like_comments =
        content == Content::kHints && format.name == "abc075b" && boards.size() > 1;
    // Columns of nothing but mines are also one column, with its safe cells left blank.
    const bool like_one_column = text.find_first_not_of("*\n") == std::string::npos &&
                                 text.find("**") == std::string::npos && boards.size() > 1;
    require(like_a_header || like_comments || like_one_column || reads_back(""),
            "it recognises what it wrote:\n" + text);
}

}  // namespace

void require(bool holds, const std::string& promise) {
    if (!holds) throw std::logic_error("broken: " + promise);
}

void check_input(std::string_view bytes, std::string_view format) {
    const Input input = Input::bytes(std::string(bytes), "in").set_format(format);
    if (format.empty() && is_picture_file(bytes)) {
        check_picture(input);
        return;
    }
    const Reading whole(input);
    std::int64_t cells = 0;
    for (const Board& board : whole.boards) cells += board.rows() * board.cols();
    if (cells > kMostCells || whole.fault == "too large") return;

    const Reading pieces(byte_by_byte(bytes).set_format(format));
    require(pieces.boards == whole.boards && pieces.fault == whole.fault, "a pipe reads as a file");

    std::vector<std::int64_t> counted;
    const std::string fault = fault_of(
        [&] { for_each_bbbv(input, [&](std::int64_t value) { counted.push_back(value); }); });
    require(fault == whole.fault && counted.size() == whole.boards.size(),
            "3bv sees the same boards");
    for (std::size_t i = 0; i < counted.size(); ++i) {
        require(counted[i] == reference::bbbv_parts(whole.boards[i]).bbbv(), "the 3BV is right");
    }

    BoardWriter hints([](std::string_view) {}, "", Content::kHints);
    require(fault_of([&] { hints.copy(input); }) == whole.fault, "hints sees the same fault");

    if (whole.boards.empty()) return;
    std::vector<Replay> replays;
    fault_of([&] {
        for_each_replay(
            input, [&](Replay replay) { replays.push_back(std::move(replay)); },
            [](const Board&, std::string_view) {});
    });
    for (const Replay& replay : replays) check_replay(replay);

    static const std::vector<FormatInfo> all = formats();
    const FormatInfo& target = all[bytes.size() % all.size()];
    check_read_back(whole.boards, target, Content::kMines);
    if (target.holds_hints) check_read_back(whole.boards, target, Content::kHints);
}

}  // namespace sweepkit::fuzz
