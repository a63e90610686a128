// The links of the PTTA calculator, LlamaSweeper and JSMinesweeper: `b` is the size and `m` the
// layout, five cells to a base-32 digit.
#include <algorithm>
#include <array>
#include <optional>
#include <string>

#include "formats/analysis_link.h"
#include "formats/format.h"
#include "rows/chars.h"
#include "rows/lines.h"
#include "rows/titles.h"
#include "support/format.h"
#include "support/lists.h"
#include "support/message.h"
#include "support/unicode.h"

namespace sweepkit {
namespace {

constexpr int kCellsADigit = 5;
constexpr int kLinkLongestSide = 100;  // The web sites open no larger board, but it is read.
constexpr std::size_t kLongestLink = 1 << 20;

struct Sides {
    std::int64_t rows;
    std::int64_t cols;

    friend bool operator==(const Sides&, const Sides&) = default;
};

/// What `b=1`, `b=2` and `b=3` stand for.
constexpr std::array kLinkLevels{Sides{9, 9}, Sides{16, 16}, Sides{16, 30}};

struct Parameter {
    std::string_view value;
    TextPlace where;
};

/// LlamaSweeper's parameters come after the `#`, so a URL parser would not find them.
std::optional<Parameter> find_parameter(std::string_view link, TextPlace start,
                                        std::string_view name) {
    for (std::size_t at = 0; at + 1 < link.size(); ++at) {
        // ';' ends the "&amp;" of a link that was copied from a page's source.
        const bool begins =
            at == 0 || link[at - 1] == '?' || link[at - 1] == '&' || link[at - 1] == ';';
        if (!begins || !link.substr(at).starts_with(name)) continue;
        const std::string_view rest = link.substr(at + name.size());
        start.column += static_cast<std::int64_t>(at + name.size());
        return Parameter{rest.substr(0, rest.find_first_of("&#>)")), start};
    }
    return std::nullopt;
}

Sides parse_sides(const Text& text, const Parameter& b) {
    const std::string_view digits = b.value;
    if (digits.size() == 1 && digits[0] >= '1' && digits[0] <= '3')
        return kLinkLevels[digits[0] - '1'];
    if (digits.size() >= 2 && digits.size() <= 6 && lists::all_of(digits, is_digit)) {
        const Sides sides{parse_number(digits.substr(digits.size() / 2)).value_or(0),
                          parse_number(digits.substr(0, digits.size() / 2)).value_or(0)};
        if (sides.rows > 0 && sides.cols > 0) return sides;
    }
    text.fail(b.where, message(Code::kLinkSize, digits.substr(0, 20)));
}

/// The sites pass over a layout of the wrong length, and then show a board that nobody meant.
void lay_mines(const Text& text, const Parameter& m, Board& board) {
    const std::int64_t cells = board.rows() * board.cols();
    const std::int64_t due = (cells + kCellsADigit - 1) / kCellsADigit;
    TextPlace where = m.where;
    std::int64_t cell = 0;
    for (const char digit : m.value) {
        const int bits = digit_value(digit);
        if (bits >= 1 << kCellsADigit) text.fail(where, message(Code::kLinkCharacter));
        for (int bit = kCellsADigit - 1; bit >= 0; --bit, ++cell) {
            if ((bits >> bit & 1) == 0) continue;
            if (cell >= cells) {
                text.fail(where, message(Code::kLinkMineOffBoard, board.rows(), board.cols()));
            }
            board.set_mine({cell / board.cols(), cell % board.cols()});
        }
        ++where.column;
    }
    if (!m.value.empty() && std::ssize(m.value) < due) {
        text.fail(where,
                  message(Code::kLinkCut, std::ssize(m.value), due, board.rows(), board.cols()));
    }
}

std::string take_link(Text& text) {
    std::string link;
    for (Char next; next = text.peek_char(), kind_of(next.code) == CharKind::kOther ||
                                                 next.code == ';' || next.code == ',';) {
        if (link.size() == kLongestLink) text.fail(message(Code::kLinkTooLong));
        link += next.size == 1 ? text.peek(1).front() : '\x7F';  // A byte a column.
        text.take(next);
    }
    link.erase(link.find_last_not_of(',') + 1);  // A spreadsheet adds these commas.
    return link;
}

/// The comma may be escaped, as it is in the links that sweepkit writes.
Cell parse_start(const Text& text, const Parameter& start, const Board& board) {
    const std::string value = lower_case(start.value);
    const std::size_t comma = std::min(value.find_first_of(",%"), value.size());
    const std::size_t col =
        std::min(comma + (value.substr(comma).starts_with("%2c") ? 3 : 1), value.size());
    const Cell cell{parse_number(value.substr(0, comma)).value_or(-1),
                    parse_number(value.substr(col)).value_or(-1)};
    if (!board.contains(cell))
        text.fail(start.where, message(Code::kLinkStart, printable(start.value.substr(0, 20)),
                                       board.rows(), board.cols()));
    return cell;
}

/// A site's address for a game or a page, such as minesweeper.online's, has no cells in it.
void refuse_bare_address(const Text& text, const std::string& link, TextPlace start) {
    if (has_web_scheme(link) && !find_parameter(link, start, "b=") &&
        !find_parameter(link, start, "analysis="))
        text.fail(start, message(Code::kAddressWithoutBoard));
}

Position read_link_position(Text& text) {
    skip_gaps(text);
    const TextPlace start = text.position();
    const std::string link = take_link(text);
    refuse_bare_address(text, link, start);
    const auto analysis = find_parameter(link, start, "analysis=");
    if (!analysis) throw Error(message(Code::kNotAPosition, "link"), {text.input().name()});
    Position position = decode_analysis(text, analysis->value, analysis->where);
    if (!only_comments_left(text)) text.fail_unexpected(Code::kOneLink);
    return position;
}

Board read_link(Text& text) {
    skip_gaps(text);
    const TextPlace start = text.position();
    const std::string link = take_link(text);
    if (!find_parameter(link, start, "m=")) refuse_bare_address(text, link, start);
    const auto b = find_parameter(link, start, "b=");
    if (!b && find_parameter(link, start, "analysis="))
        text.fail(start, message(Code::kLinkOfPosition));
    if (!b) text.fail(start, message(Code::kLinkWithoutSize));
    const Sides sides = parse_sides(text, *b);
    Board board(sides.rows, sides.cols);
    if (const auto m = find_parameter(link, start, "m=")) {
        lay_mines(text, *m, board);
    } else if (link.ends_with('&') || link.ends_with("&m")) {
        text.fail(message(Code::kLinkWithoutMines));
    }
    if (const auto first_click = find_parameter(link, start, "start="))
        board.set_start(parse_start(text, *first_click, board));
    end_line(text);
    return board;
}

bool recognises_link(Text& text, const Preamble& /*preamble*/) {
    const Line line = Lines(text, 1024).next();
    return is_link(line) || is_address(line);
}

void read_link(Text& text, BoardSink& sink) {
    do {
        sink.add_board(read_link(text), text.input().name());
        if (!skip_closing_words(text)) skip_titles(text);
    } while (!text.at_end());
}

std::string size_code(Sides sides) {
    const auto* const level = std::find(kLinkLevels.begin(), kLinkLevels.end(), sides);
    if (level != kLinkLevels.end()) return std::to_string(level - kLinkLevels.begin() + 1);
    const std::size_t width = std::to_string(std::max(sides.rows, sides.cols)).size();
    return str_format("{0:0{2}}{1:0{2}}", sides.cols, sides.rows, width);
}

std::string layout_code(const Board& board) {
    constexpr std::string_view kDigits = "0123456789abcdefghijklmnopqrstuv";
    const std::int64_t cells = board.rows() * board.cols();
    std::string code;
    for (std::int64_t first = 0; first < cells; first += kCellsADigit) {
        int bits = 0;
        for (std::int64_t cell = first; cell < first + kCellsADigit; ++cell) {
            const bool mine =
                cell < cells && board.is_mine({cell / board.cols(), cell % board.cols()});
            bits = bits * 2 + static_cast<int>(mine);
        }
        code += kDigits[bits];
    }
    return code;
}

template <const std::string_view& kSite>
class LinkWriter final : public FormatWriter {
  public:
    using FormatWriter::FormatWriter;

    void write(const Board& board) override {
        context().allow_sides(board.rows(), board.cols(), kLinkLongestSide);
        // The sites pass over the start. Its comma is escaped, as one would end a link in CSV.
        const std::optional<Cell> start = board.start();
        put(str_format("{}?b={}&m={}{}\n", kSite, size_code({board.rows(), board.cols()}),
                       layout_code(board),
                       start ? str_format("&start={}%2C{}", start->row, start->col) : ""));
    }
};

constexpr std::string_view kLlamaSweeperSite = "https://llamasweeper.com/#/game/zini-explorer";
constexpr std::string_view kPttaSite = "https://pttacgfans.github.io/Minesweeper-ZiNi-Calculator/";
constexpr std::string_view kJsSite = "https://davidnhill.github.io/JSMinesweeper/index.html";

}  // namespace

extern constexpr Format kLink{
    .name = "link",
    .summary = "a link a line, ...?b=SIZE&m=MINES, up to 100x100; written for LlamaSweeper",
    .holds_hints = false,
    .holds_start = true,
    .answers_in_kind = false,
    .recognises = recognises_link,
    .read = read_link,
    .make_writer = make<LinkWriter<kLlamaSweeperSite>>,
    .read_position = read_link_position,
};

extern constexpr Format kPtta{
    .name = "link-ptta",
    .summary = "link, written for the PTTA calculator",
    .dialect_of = "link",
    .holds_hints = false,
    .holds_start = true,
    .make_writer = make<LinkWriter<kPttaSite>>,
};

extern constexpr Format kJsMinesweeper{
    .name = "link-js",
    .summary = "link, written for JSMinesweeper",
    .dialect_of = "link",
    .holds_hints = false,
    .holds_start = true,
    .make_writer = make<LinkWriter<kJsSite>>,
};

}  // namespace sweepkit
