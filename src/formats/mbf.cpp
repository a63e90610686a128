// Minesweeper X's MBF and Arbiter's ABF: width, height, a big-endian mine count, then x and y for
// each mine, a byte each. LlamaSweeper also passes the bytes round as hex text.
#include <algorithm>
#include <optional>
#include <string>
#include <utility>
#include <variant>
#include <vector>

#include "formats/format.h"
#include "rows/chars.h"
#include "rows/lines.h"
#include "rows/titles.h"
#include "support/format.h"
#include "support/lists.h"
#include "support/message.h"

namespace sweepkit {
namespace {

constexpr std::size_t kHeaderSize = 4;
constexpr int kMbfLongestSide = 255;

struct Fault {
    std::size_t offset;
    Message cause;
};

[[noreturn]] void fail_at_byte(const Text& text, const Fault& fault) {
    throw Error(fault.cause,
                {.source = text.input().name(), .offset = static_cast<std::int64_t>(fault.offset)});
}

int byte_at(std::string_view bytes, std::size_t offset) {
    return static_cast<unsigned char>(bytes[offset]);
}

/// The length that the header gives, or the header's own if it is not whole.
std::size_t due_size(std::string_view bytes) {
    if (bytes.size() < kHeaderSize) return kHeaderSize;
    return kHeaderSize + 2 * static_cast<std::size_t>(byte_at(bytes, 2) * 256 + byte_at(bytes, 3));
}

std::variant<Board, Fault> parse_mbf(std::string_view bytes) {
    if (bytes.size() < kHeaderSize) return Fault{bytes.size(), message(Code::kMbfHeaderCut)};
    if (bytes[0] == 0) return Fault{0, message(Code::kMbfNoWidth)};
    if (bytes[1] == 0) return Fault{1, message(Code::kMbfNoHeight)};
    const std::size_t due = due_size(bytes);
    if (bytes.size() != due) {
        const std::size_t mines = (due - kHeaderSize) / 2;
        return bytes.size() < due ? Fault{bytes.size(), message(Code::kMbfCut, due, mines)}
                                  : Fault{due, message(Code::kMbfTooLong, due, mines)};
    }
    Board board(byte_at(bytes, 1), byte_at(bytes, 0));
    for (std::size_t at = kHeaderSize; at < due; at += 2) {
        const Cell mine{byte_at(bytes, at + 1), byte_at(bytes, at)};
        if (!board.contains(mine)) {
            return Fault{
                at, message(Code::kMineOffBoard, mine.row, mine.col, board.rows(), board.cols())};
        }
        if (board.is_mine(mine)) {
            return Fault{at, message(Code::kMineTwice, mine.row, mine.col)};
        }
        board.set_mine(mine);
    }
    return board;
}

/// Parses the input as binary, without taking any of it.
std::variant<Board, Fault> parse_ahead(Text& text) {
    const std::size_t due = due_size(text.peek(kHeaderSize));
    return parse_mbf(text.peek(due + 1).substr(0, due + 1));
}

/// Whether the input is no text in any encoding. An MBF header nearly always has a control byte.
bool is_binary(Text& text) {
    text.decode();
    std::string_view head = text.peek(kHeaderSize).substr(0, kHeaderSize);
    return lists::any_of(
        head, [](unsigned char byte) { return byte < ' ' && kind_of(byte) == CharKind::kOther; });
}

void read_hex_board(Text& text, BoardSink& sink) {
    std::string bytes;
    std::vector<TextPlace> places;
    const auto take_digit = [&] {
        const Char next = text.peek_char();
        if (digit_value(next.code) >= 16) text.fail_unexpected(Code::kAHexDigit);
        text.take(next);
        return digit_value(next.code);
    };
    TextPlace end = text.position();
    while (bytes.size() <= due_size(bytes)) {
        skip_gaps(text);
        if (text.at_end()) break;
        if (text.take_line_end()) {
            if (bytes.size() == due_size(bytes)) break;
            continue;
        }
        places.push_back(text.position());
        const int high = take_digit();
        bytes += static_cast<char>(high * 16 + take_digit());
        end = text.position();
    }
    places.push_back(end);
    const auto parsed = parse_mbf(bytes);
    if (const auto* fault = std::get_if<Fault>(&parsed)) {
        text.fail(places[fault->offset], message(Code::kInMbfHex, fault->cause));
    }
    sink.add_board(std::get<Board>(parsed), text.input().name());
}

void read_hex(Text& text, BoardSink& sink) {
    do {
        read_hex_board(text, sink);
    } while (!only_comments_left(text));
}

bool recognises_binary(Text& text, const Preamble& /*preamble*/) {
    return std::holds_alternative<Board>(parse_ahead(text));
}

void read_mbf(Text& text, BoardSink& sink) {
    const auto parsed = parse_ahead(text);
    const auto* const fault = std::get_if<Fault>(&parsed);
    if (fault == nullptr) {
        sink.add_board(std::get<Board>(parsed), text.input().name());
        return;
    }
    if (is_binary(text) || text.at_end()) fail_at_byte(text, *fault);
    skip_titles(text);
    read_hex(text, sink);
}

bool recognises_hex(Text& text, const Preamble& /*preamble*/) {
    Lines lines(text);
    const Line line = lines.next();
    // The third byte is nearly always 00, and `rows cols mines` has no such number.
    if (line.is_numbers() && line.numbers[2] > 9) return false;
    if (line.fields > 1) {  // Pairs, whatever is in them: no other format has such cells.
        return line.fields >= 3 && 4 * line.cell_fields < line.fields &&
               line.chars <= 2 * line.fields + 1 && line.digits() >= line.fields;
    }
    if (!line.is_hex() || std::cmp_less(line.chars, 2 * kHeaderSize)) return false;
    if (line.hex_letters > 0)
        return line.high_digits + line.nines > 0 || line.hex_letters > 1 || !lines.next();
    if (lines.next()) return false;
    if (!line.is_binary()) return true;

    const Input trial = Input::bytes(std::string(line.text)).set_format("mbf");
    try {
        (void)read_board(trial);
    } catch (const Error&) {
        return false;
    }
    text.fail(message(Code::kHexOrRow));
}

class MbfWriter : public FormatWriter {
  public:
    using FormatWriter::FormatWriter;

    void write(const Board& board) override {
        context().allow_one();
        put(bytes_of(board));
    }

  protected:
    [[nodiscard]] std::string bytes_of(const Board& board) const {
        context().allow_sides(board.rows(), board.cols(), kMbfLongestSide);
        std::string bytes;
        const auto add = [&](std::int64_t first, std::int64_t second) {
            bytes += {static_cast<char>(first), static_cast<char>(second)};
        };
        add(board.cols(), board.rows());
        add(board.mines() / 256, board.mines() % 256);
        for (std::int64_t row = 0; row < board.rows(); ++row) {
            for (std::int64_t col = 0; col < board.cols(); ++col) {
                if (board.is_mine({row, col})) add(col, row);
            }
        }
        return bytes;
    }
};

class HexWriter final : public MbfWriter {
  public:
    using MbfWriter::MbfWriter;

    void write(const Board& board) override {
        std::string text;
        for (const unsigned char byte : bytes_of(board)) text += str_format("{:02x} ", byte);
        text.back() = '\n';
        put(text);
    }
};

}  // namespace

bool has_mbf_length(Text& text) {
    const std::string_view head = text.peek(kHeaderSize);
    if (head.size() < kHeaderSize || head[0] == 0 || head[1] == 0) return false;
    const std::size_t due = due_size(head);
    return text.peek(due + 1).size() == due;
}

bool begins_like_mbf(Text& text) {
    if (has_mbf_length(text)) return true;
    const std::size_t due = due_size(text.peek(kHeaderSize));
    std::string bytes(text.peek(due).substr(0, due));
    if (bytes.size() < kHeaderSize + 2) return false;
    const std::size_t mines = (bytes.size() - kHeaderSize) / 2;
    bytes.resize(kHeaderSize + 2 * mines);
    bytes[2] = static_cast<char>(mines / 256);
    bytes[3] = static_cast<char>(mines % 256);
    return byte_at(text.peek(kHeaderSize), 2) < '\t' &&
           std::holds_alternative<Board>(parse_mbf(bytes));
}

void refuse_binary(Text& text) {
    const auto parsed = parse_ahead(text);
    const auto* const fault = std::get_if<Fault>(&parsed);
    const bool damaged_mbf = has_mbf_length(text);
    if (fault == nullptr || !is_binary(text)) return;
    if (damaged_mbf) fail_at_byte(text, *fault);
    text.fail(message(Code::kBinaryData, fault->offset, fault->cause));
}

extern constexpr Format kMbf{
    .name = "mbf",
    .summary = "Minesweeper X's .mbf and Arbiter's .abf: binary, one board of up to 255x255",
    .extensions = "mbf abf",
    .as_text = "mbf-hex",
    .holds_hints = false,
    .answers_in_kind = false,
    .stage = Stage::kBytes,
    .recognises = recognises_binary,
    .read = read_mbf,
    .make_writer = make<MbfWriter>,
};

extern constexpr Format kMbfHex{
    .name = "mbf-hex",
    .summary = "mbf as hex text, a board a line",
    .dialect_of = "mbf",
    .holds_hints = false,
    .answers_in_kind = false,
    .recognises = recognises_hex,
    .read = read_hex,
    .make_writer = make<HexWriter>,
    .resembles_rows = true,
};

}  // namespace sweepkit
