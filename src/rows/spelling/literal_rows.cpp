// The meaning of literals: which part of one is the board, and which way round it lies.
#include <algorithm>
#include <optional>

#include "rows/spelling/labels.h"
#include "rows/spelling/literals.h"
#include "support/format.h"
#include "support/lists.h"
#include "support/message.h"

namespace sweepkit {
namespace {

using Literals = std::vector<Literal>;
using LiteralKind = Literal::Kind;

// Keys and the names of functions are compared in lower case, without underscores or modules.
constexpr std::string_view kBoardKeys = "board grid minefield field cells layout data";
constexpr std::string_view kRowKeys = "rows nrow nrows numrows rowcount height";
constexpr std::string_view kColKeys =
    "cols columns ncol ncols ncolumns numcols numcolumns colcount width";
constexpr std::string_view kMineKeys = "mines nmines nummines minecount totalmines bombs";
constexpr std::string_view kOpenKeys = "revealed isrevealed open opened visible uncovered";
constexpr std::string_view kCoveredKeys = "hidden covered unrevealed";
/// These functions keep their items as they are, as does any with `array` or `list` in its name.
constexpr std::string_view kListMakers =
    "c rbind vstack stack vec! of tuple seq tensor constant matrix mat dataframe board position";

std::string plain_name(std::string_view name) {
    std::string plain = lower_case(name.substr(name.rfind('.') + 1));
    std::erase(plain, '_');
    return plain;
}

template <class Some>
Some* member(Some& object, std::string_view keys) {
    const auto found =
        std::find_if(object.items.begin(), object.items.end(), [&](const Literal& item) {
            return !item.key.empty() && has_word(keys, plain_name(item.key));
        });
    return found != object.items.end() ? &*found : nullptr;
}

bool is_row_of_cells(const Literal& literal) {
    return literal.kind == LiteralKind::kRow && literal.line.kind == FoldedLine::Kind::kListOfCells;
}

std::optional<std::int64_t> number_in(const Literal& object, std::string_view keys) {
    for (const Literal& item : object.items) {
        const auto number = parse_number(item.line.text);
        if (number && !is_row_of_cells(item) && has_word(keys, plain_name(item.key))) return number;
    }
    return std::nullopt;
}

bool is_table(const Literal& literal) {
    return literal.kind == LiteralKind::kList && !literal.items.empty() &&
           lists::all_of(literal.items, is_row_of_cells);
}

Literals cells_of(const Literal& row) {
    Literals cells;
    const std::string& text = row.line.text;
    for (std::size_t at = 0, end = 0; at <= text.size(); at = end + 1) {
        end = std::min(text.find(',', at), text.size());
        cells.push_back({.where = row.line.places.at(static_cast<std::int64_t>(at))});
        cells.back().line.text = text.substr(at, end - at);
    }
    return cells;
}

/// The cells go down each column in turn, or else along each row.
Literal laid_out(const Literals& cells, std::size_t rows, bool by_columns) {
    Literal table{LiteralKind::kList, cells.front().where};
    table.items.resize(rows, {LiteralKind::kRow, table.where});
    for (std::size_t i = 0; i < cells.size(); ++i) {
        table.items[by_columns ? i % rows : i / (cells.size() / rows)].line.add_cell(
            cells[i].line.text, cells[i].where);
    }
    return table;
}

/// The size that the keys of an object give, or those of one round it.
struct StatedSize {
    std::optional<std::int64_t> rows;
    std::optional<std::int64_t> cols;
    std::optional<std::int64_t> mines;
    bool is_of_object = false;
    /// The list is no coordinates: it is named as a board, or they could have the column first.
    bool has_rows = false;
};

// NOLINTBEGIN(misc-no-recursion): literals are only so deep.
class LiteralReader {
  public:
    LiteralReader(const Text& text, RowsOf rows_of) : text_(text), rows_of_(rows_of) {}

    /// Makes calls and pandas' dictionaries into the lists that they stand for.
    void evaluate(Literal& literal) const {
        for (Literal& item : literal.items) evaluate(item);
        std::string key = std::move(literal.key);
        if (literal.kind == LiteralKind::kCall) evaluate_call(literal);
        if (literal.kind == LiteralKind::kObject) evaluate_dictionary(literal);
        literal.key = std::move(key);
    }

    void add_boards(Literal& literal, const StatedSize& size) {
        if (literal.kind == LiteralKind::kCall)
            text_.fail(literal.where, message(Code::kUnknownCall, printable(literal.line.text)));
        if (literal.kind == LiteralKind::kScalar)
            text_.fail(literal.where,
                       message(Code::kUnexpected, describe_text(literal.line.text),
                               literal.line.text == "..." ? Code::kNoEllipsis : Code::kARow));
        if (literal.kind == LiteralKind::kObject) {
            add_board_of_object(literal, size);
        } else if (literal.kind == LiteralKind::kRow) {
            lines.push_back(std::move(literal.line));
        } else if (!literal.items.empty() && literal.items[0].kind == LiteralKind::kRow) {
            add_size(size, std::ssize(literal.items), literal.where);
            for (Literal& row : literal.items) add_boards(row, {});
            add_line(FoldedLine::Kind::kEndOfList, "", text_.position());
        } else {
            for (Literal& board : literal.items) add_boards(board, size);
        }
    }

    std::vector<FoldedLine> lines;

  private:
    [[nodiscard]] Literal transposed(const Literals& columns) const {
        Literals cells;
        const std::size_t rows = cells_of(columns.front()).size();
        for (const Literal& column : columns) {
            const Literals some = cells_of(column);
            if (some.size() != rows)
                text_.fail(column.where, message(Code::kRowLength, some.size(), rows));
            cells.insert(cells.end(), some.begin(), some.end());
        }
        return laid_out(cells, rows, true);
    }

    /// R's matrix() fills its columns first, unless it is told otherwise.
    [[nodiscard]] Literal matrix_of(const Literal& call) const {
        std::optional rows = number_in(call, "nrow");
        std::optional cols = number_in(call, "ncol");
        const Literal* const by_row = member(call, "byrow");
        std::string order = by_row != nullptr ? by_row->line.text : "F";
        for (const Literal& unnamed : std::span(call.items).subspan(1)) {
            for (const Literal& value : unnamed.key.empty() ? cells_of(unnamed) : Literals()) {
                if (rows && cols) order = value.line.text;
                if (!rows || !cols)
                    (rows ? cols : rows) = parse_number(value.line.text).value_or(0);
            }
        }
        const Literals cells = cells_of(call.items[0]);
        const std::int64_t count = std::ssize(cells);
        if (!rows && cols > 0) rows = count / *cols;
        if (!(rows > 0) || count % *rows != 0 || cols.value_or(count / *rows) != count / *rows ||
            !has_word("T TRUE F FALSE", order))
            text_.fail(call.where, message(Code::kMatrixShape, count));
        return laid_out(cells, *rows, order[0] == 'F');
    }

    /// An unknown call stays, as it is a fault only where the board is.
    void evaluate_call(Literal& call) const {
        const std::string name = plain_name(call.line.text);
        Literals& items = call.items;
        if (items.empty()) return;
        const bool has_only_rows = lists::all_of(items, is_row_of_cells);
        if (name == "matrix" && is_row_of_cells(items[0])) {
            call = matrix_of(call);
        } else if ((name == "cbind" || call.line.text == "data.frame") && has_only_rows) {
            call = transposed(items);
        } else if ((name == "t" || name == "transpose") && items.size() == 1 &&
                   is_table(items[0])) {
            call = transposed(items[0].items);
        } else if (has_word(kListMakers, name) || name.find("array") != npos ||
                   name.find("list") != npos) {
            const bool wraps_rows = items[0].kind != LiteralKind::kRow;
            const bool lists_rows = name == "rbind" || (items.size() > 1 && items[1].key.empty());
            if (wraps_rows
                    ? items.size() > 1 && items[1].kind == items[0].kind && items[1].key.empty()
                    : lists_rows) {
                call.kind = LiteralKind::kList;
                return;
            }
            if (const Literal* const mask = member(call, "mask")) cover(items[0], *mask, true);
            call = Literal(std::move(items[0]));
        }
    }

    /// pandas writes a dictionary for each column, by the labels of the rows. Where the labels are
    /// letters, they name the columns of a row.
    void evaluate_dictionary(Literal& object) const {
        const Literals& items = object.items;
        const std::optional<AxisLabel> first = label_of(items[0].key);
        const bool has_cells = lists::all_of(items, [](const Literal& item) {
            return item.items.empty() && !is_row_of_cells(item);
        });
        const bool has_lines = lists::all_of(items, [](const Literal& item) {
            return is_row_of_cells(item) && !item.items.empty();
        });
        if (!has_lines && !(has_cells && first && first->is_first())) return;
        for (std::int64_t i = 0; first && (has_cells || !first->is_letter) && i < std::ssize(items);
             ++i) {
            if (label_of(items[i].key).value_or(AxisLabel{-1}).value == first->value + i) continue;
            if (!parse_number(items[0].key)) return;
            text_.fail(items[i].where, message(Code::kKeysOutOfOrder));
        }
        if (has_cells) {
            // The members stay, to show that the row was a dictionary.
            object.kind = LiteralKind::kRow;
            for (const Literal& cell : items) object.line.add_cell(cell.line.text, cell.where);
        } else if (parse_number(items[0].items[0].key)) {
            object = transposed(items);
        } else {
            object.kind = LiteralKind::kList;
        }
    }

    /// Makes the cells covered ones where the mask has this value. Returns false if that hides a
    /// hint.
    bool cover(Literal& board, const Literal& mask, bool value) const {
        if (mask.kind == LiteralKind::kScalar && has_word("False nomask", mask.line.text))
            return true;
        if (!is_table(board) || !is_table(mask) || board.items.size() != mask.items.size())
            text_.fail(mask.where, message(Code::kSecondList));
        bool covers_hint = false;
        for (std::size_t row = 0; row < board.items.size(); ++row) {
            const Literals cells = cells_of(board.items[row]);
            const Literals marks = cells_of(mask.items[row]);
            if (cells.size() != marks.size()) text_.fail(mask.where, message(Code::kSecondList));
            FoldedLine& line = board.items[row].line = {};
            for (std::size_t col = 0; col < cells.size(); ++col) {
                const std::string& cell = cells[col].line.text;
                const bool is_covered =
                    has_word("1 true", lower_case(marks[col].line.text)) == value;
                const bool is_flag = has_word("F 🚩", cell);
                covers_hint |= is_covered && cell.size() == 1 && cell[0] >= '0' && cell[0] <= '8';
                line.add_cell(is_covered && !is_flag ? "--" : cell, cells[col].where);
            }
        }
        return !covers_hint;
    }

    /// A game's state may have the whole board, and beside it which cells the player sees. A list
    /// that is only called `mask` may mean either, so it must agree with the board.
    void cover_unseen(Literal& board, const Literal& object) const {
        for (const Literal& other : object.items) {
            const std::string key = plain_name(other.key);
            if (!is_table(other) || other.items.size() != board.items.size()) continue;
            if (has_word(kOpenKeys, key)) cover(board, other, false);
            if (has_word(kCoveredKeys, key)) cover(board, other, true);
            if (key != "mask") continue;
            Literal one = board;
            Literal another = board;
            if (!cover(one, other, true) && !cover(another, other, false))
                text_.fail(other.where, message(Code::kSecondList));
        }
    }

    static bool holds_rows(const Literal& literal) {
        if (literal.kind == LiteralKind::kObject) return lists::any_of(literal.items, holds_rows);
        if (literal.kind != LiteralKind::kList || literal.items.empty()) return false;
        // Tags and the like are words.
        const Literal& first = literal.items[0];
        return first.kind == LiteralKind::kRow
                   ? is_row_of_cells(first) || first.line.text.find(':') != npos ||
                         first.line.text.find_first_of("abcdegijklmnpqrstuvwyz") == npos
                   : holds_rows(first);
    }

    void add_board_of_object(Literal& object, StatedSize size) {
        for (const auto& [value, keys] :
             {std::tie(size.rows, kRowKeys), std::tie(size.cols, kColKeys),
              std::tie(size.mines, kMineKeys)}) {
            if (const auto number = number_in(object, keys)) value = number;
        }
        size.is_of_object = true;
        // A member that is named as a board is it, whatever stands beside it.
        std::vector<Literal*> boards;
        for (const std::string_view keys :
             {kBoardKeys.substr(0, kBoardKeys.find(' ')), kBoardKeys, {}}) {
            for (Literal& item : object.items) {
                const bool is_flat =
                    !keys.empty() && is_row_of_cells(item) && size.rows && size.cols;
                if ((keys.empty() || has_word(keys, plain_name(item.key))) &&
                    (is_flat || holds_rows(item)))
                    boards.push_back(&item);
            }
            if (!boards.empty()) break;
        }
        if (boards.size() > 1) text_.fail(boards[1]->where, message(Code::kSecondList));
        if (boards.empty()) return;
        Literal& board = *boards[0];
        if (board.kind == LiteralKind::kRow)
            board = {LiteralKind::kList, board.where, board.key, {}, {board}};
        if (rows_of_ == RowsOf::kPosition) cover_unseen(board, object);
        size.has_rows |=
            member(object, "width") != nullptr || has_word(kBoardKeys, plain_name(board.key));
        add_boards(board, size);
    }

    /// A size has no columns where it leaves those to the first row.
    void add_size(const StatedSize& size, std::int64_t rows, TextPlace where) {
        if (!size.is_of_object) return;
        std::string text = str_format("{}{}{}", size.rows.value_or(rows), size.has_rows ? ',' : ' ',
                                      size.cols.value_or(0));
        if (size.mines) text += str_format(" {}", *size.mines);
        add_line(FoldedLine::Kind::kSize, text, where);
    }

    void add_line(FoldedLine::Kind kind, std::string_view text, TextPlace where) {
        lines.emplace_back().reset(kind);
        lines.back().add(text, where);
    }

    const Text& text_;
    RowsOf rows_of_;
};
// NOLINTEND(misc-no-recursion)

}  // namespace

std::vector<FoldedLine> lines_of(Literal literal, const Text& text, RowsOf rows_of) {
    LiteralReader reader(text, rows_of);
    reader.evaluate(literal);
    reader.add_boards(literal, {});
    return std::move(reader.lines);
}

}  // namespace sweepkit
