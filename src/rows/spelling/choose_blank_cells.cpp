// A blank is spacing in most text, and a cell in text that has no other way to write a zero.
#include <algorithm>
#include <numeric>
#include <set>

#include "rows/chars.h"
#include "rows/spelling/sample.h"
#include "support/lists.h"
#include "support/message.h"
#include "support/unicode.h"

namespace sweepkit {
namespace {

constexpr std::int64_t kMostCells = 1 << 20;

using Cells = std::vector<SymbolId>;

bool is_mark(SymbolId symbol) {
    return symbol >= kNine && symbol != kBlank;
}

/// The rows of the first board, read with their blanks.
struct Grid {
    std::vector<Cells> rows;
    std::int64_t cols = 0;
    std::int64_t left = 0;  ///< The columns at each side that are all blank.
    std::int64_t right = 0;
    bool ragged = false;
    bool has_blank_row = false;
    bool has_inner_blank = false;

    [[nodiscard]] SymbolId at(std::int64_t row, std::int64_t col) const {
        const bool there =
            row >= 0 && row < std::ssize(rows) && col >= 0 && col < std::ssize(rows[row]);
        return there ? rows[row][col] : kBlank;
    }

    [[nodiscard]] bool column_has_mark(std::int64_t col) const {
        for (std::int64_t row = 0; row < std::ssize(rows); ++row) {
            if (is_mark(at(row, col))) return true;
        }
        return false;
    }

    /// Whether the blanks between the margins can be zeros, which touch no mine or covered cell.
    [[nodiscard]] bool blanks_can_be_zeros() const {
        for (std::int64_t row = 0; row < std::ssize(rows); ++row) {
            for (std::int64_t col = left; col < cols - right; ++col) {
                for (int near = 0; near < 9 && at(row, col) == kBlank; ++near) {
                    if (is_mark(at(row + near / 3 - 1, col + near % 3 - 1))) return false;
                }
            }
        }
        return true;
    }
};

class BlankJudge {
  public:
    BlankJudge(TextSample& sample, Spelling& spelling)
        : sample_(sample),
          spelling_(spelling),
          trial_(spelling),
          told_(spelling.symbols.find(" ") != kBlank),
          of_position_(spelling.rows_of == RowsOf::kPosition) {}

    bool run() {
        // Forcing a format asks for the blanks of bare rows to be spacing.
        const bool is_forced =
            !sample_.input.format().empty() && !of_position_ && !spelling_.marks_rows();
        if ((is_forced && !told_) || !take_census()) return false;
        find_rows();
        if (lines_.empty() || !choose_geometry()) return spelling_.question.has_value();
        add_blank_rows();
        grid_ = read_grid();
        // Short rows are filled up with blanks, which a few bytes must not make many of.
        const std::int64_t widest =
            std::max({grid_.cols, trial_.blanks.count, sample_.header_cols.value_or(0)});
        if (grid_.cols == 0 || widest > kMostCells / std::ssize(sample_.lines)) return false;
        if (told_)
            return accept(sample_.header_cols.value_or(std::max(grid_.cols, trial_.blanks.count)));
        return has_hints_ ? judge_among_hints() : judge_among_mines();
    }

  private:
    /// Returns whether blanks may be cells, going by the symbols alone.
    bool take_census() {
        const Alphabet alphabet = choose_alphabet(sample_, spelling_);
        bool has_marks = false;
        bool has_nines = false;
        has_hints_ = of_position_;
        for (const SampleLine& line : sample_.lines) {
            const bool is_numbers = sample_.may_be_header(line) && !of_position_;
            for (const Token& token : line.cells()) {
                const bool is_zero =
                    token.symbol == 0 || token.symbol == kOwnSafe ||
                    (!of_position_ && is_safe_symbol(alphabet.cells[token.symbol]));
                if (is_zero && !told_) return false;
                has_marks |= token.symbol > kNine && !is_numbers;
                has_nines |= token.symbol == kNine;
                const std::string_view text = line.text_of(token);
                has_words_ |=
                    token.symbol != kNoSymbol && spelling_.symbols.first_size(text) < text.size();
                has_hints_ |= token.symbol < kNine;
            }
        }
        return told_ || has_marks || (has_nines && has_hints_) ||
               (spelling_.frame.marks_rows() && (!has_hints_ || of_position_));
    }

    [[nodiscard]] bool is_blank_row(const SampleLine& line) const {
        if (line.is_frame || line.is_header || !line.tokens.empty() || line.text.empty())
            return false;
        if (!spelling_.frame.marks_rows()) return true;
        const Inside inside = inside_of(line.text, spelling_.frame);
        return line.in_list() || inside.label || inside.after_bar;
    }

    void find_rows() {
        for (SampleLine& line : sample_.lines) {
            const bool is_spacing = of_position_ && line.text.empty();
            if (line.is_frame || line.is_header || is_spacing || (line.cut && !lines_.empty()))
                continue;
            const bool counts = line.is_row || (is_blank_row(line) &&
                                                (!lines_.empty() || spelling_.frame.marks_rows()));
            if (counts) {
                lines_.push_back(&line);
            } else if (!lines_.empty()) {
                break;
            }
        }
        while (!lines_.empty() && !lines_.back()->is_row && !spelling_.frame.marks_rows())
            lines_.pop_back();
    }

    /// A line of nothing but blanks above or below is a row only if it is just as long as one.
    void add_blank_rows() {
        if (spelling_.frame.marks_rows()) return;
        const std::int64_t cols = read_grid().cols;
        const auto is_row = [&](const SampleLine& line) {
            return is_blank_row(line) && std::ssize(cells_of(line)) == cols;
        };
        while (lines_.front() != &sample_.lines.front() && is_row(lines_.front()[-1]))
            lines_.insert(lines_.begin(), lines_.front() - 1);
        while (lines_.back() != &sample_.lines.back() && is_row(lines_.back()[1]))
            lines_.push_back(lines_.back() + 1);
    }

    [[nodiscard]] Cells cells_of(const SampleLine& line) const {
        std::vector<Token> tokens;
        trial_.split(line.text, tokens);
        Cells cells;
        for (const Token& token : tokens)
            cells.push_back(token.symbol == trial_.symbols.find(" ") ? kBlank : token.symbol);
        return cells;
    }

    [[nodiscard]] Grid read_grid() const {
        Grid grid;
        for (const SampleLine* line : lines_)
            grid.cols = std::max<std::int64_t>(grid.cols,
                                               std::ssize(grid.rows.emplace_back(cells_of(*line))));
        grid.left = grid.right = grid.cols;
        const auto is_written = [](SymbolId symbol) { return symbol != kBlank; };
        for (const Cells& row : grid.rows) {
            grid.ragged |= std::ssize(row) != grid.cols;
            const auto first = std::find_if(row.begin(), row.end(), is_written);
            grid.has_blank_row |= first == row.end();
            if (first == row.end()) continue;
            grid.left = std::min<std::int64_t>(grid.left, first - row.begin());
            grid.right = std::min<std::int64_t>(
                grid.right,
                grid.cols - (row.rend() - std::find_if(row.rbegin(), row.rend(), is_written)));
        }
        for (const Cells& row : grid.rows) {
            const std::int64_t blanks = lists::count(row, kBlank) + grid.cols - std::ssize(row);
            grid.has_inner_blank |= blanks > grid.left + grid.right && blanks < grid.cols;
        }
        return grid;
    }

    /// Finds the delimiters, or the columns that the cells stand in.
    bool choose_geometry() {
        const Frame& frame = spelling_.frame;
        const bool ruled = frame.bars &&
                           (frame.heading || (lines_.size() > 1 && lines_[0][1].is_frame)) &&
                           (!frame.heading || frame.heading->find('|') != npos);
        const bool delimited =
            ruled || lists::any_of(lines_, [&](const SampleLine* line) {
                const Inside inside = inside_of(line->text, frame);
                return line->text.find_first_of(kDelimited.gaps, inside.begin) < inside.end;
            });
        trial_.separator = delimited ? kDelimited : kInColumns;
        if (delimited || has_words_) return delimited;

        const Inside inside = inside_of(lines_[0]->text, frame);
        if (frame.heading && !frame.bars) {
            const std::vector<std::string_view> labels = column_labels_in(*frame.heading);
            const auto column = [&](std::size_t i) {
                return labels[i].data() + labels[i].size() - 1 - frame.heading->data();
            };
            if (labels.size() < 2 || std::ssize(labels) > kMostCells / std::ssize(sample_.lines))
                return false;
            trial_.blanks = {column(0), column(1) - column(0), std::ssize(labels)};
            return true;
        }
        if (frame.first_label && !inside.after_bar) return false;

        return choose_stride(inside);
    }

    /// From the columns that are written in.
    bool choose_stride(const Inside& inside) {
        std::set<std::int64_t> written;
        for (const Cells& row : read_grid().rows) {
            for (std::int64_t col = 0; col < std::ssize(row); ++col) {
                if (row[col] != kBlank) written.insert(col);
            }
        }
        for (const std::int64_t col : written) stride_ = std::gcd(stride_, col - *written.begin());
        // A hint stands beside each mine, so only hints show the distance between cells.
        if (has_hints_ && stride_ > 1) trial_.blanks = {*written.begin() % stride_, stride_};
        if (!has_hints_ && sample_.header_cols > 0 && !written.empty()) {
            const std::int64_t stride =
                (read_grid().cols + *sample_.header_cols - 1) / *sample_.header_cols;
            if (stride_ % stride == 0) trial_.blanks = {*written.begin() % stride, stride};
            return true;
        }
        if (has_hints_ || told_ || stride_ < 2 || lines_[0]->in_list() || !inside.after_bar)
            return true;
        // In a box, mines that leave every second column empty may be spaced out.
        constexpr std::size_t kTooManyForChance = 4;
        const bool all_mines = lines_.size() > 1 && *written.begin() == 0 &&
                               lists::all_of(lines_, [&](const SampleLine* line) {
                                   return line->tokens.size() == written.size();
                               });
        return (written.size() < kTooManyForChance && !all_mines) || !ask();
    }

    /// Whether the header's size is that of the rows without their blanks.
    [[nodiscard]] bool header_says_spacing() const {
        return spelling_.header_ends > 0 &&
               sample_.header_cols.value_or(spelling_.width) == spelling_.width &&
               lists::all_of(lines_, [&](const SampleLine* line) {
                   return std::ssize(line->tokens) == spelling_.width;
               });
    }

    /// An editor that drops the blanks at the ends of lines leaves short rows, or empty lines.
    [[nodiscard]] bool may_be_trimmed() const {
        const auto hides_row = [&](const SampleLine& line, const Cells& row) {
            return line.text.empty() && (!has_hints_ || !lists::any_of(row, is_mark));
        };
        return grid_.ragged ||
               (lines_.front() != &sample_.lines.front() &&
                hides_row(lines_.front()[-1], grid_.rows.front())) ||
               (lines_.back() != &sample_.lines.back() &&
                hides_row(lines_.back()[1], grid_.rows.back()));
    }

    bool judge_among_hints() {
        if (header_says_spacing() || !grid_.blanks_can_be_zeros()) return false;
        // A margin beside a mine is an indent, and not zeros.
        const std::int64_t indent = grid_.column_has_mark(grid_.left) ? grid_.left : 0;
        const bool ends_here = grid_.column_has_mark(grid_.cols - grid_.right - 1);
        const std::int64_t cols = grid_.cols - indent - (ends_here ? grid_.right : 0);
        trial_.blanks.first += indent * trial_.blanks.stride;
        const bool has_left = grid_.left > indent;
        const bool has_right = grid_.right > 0 && !ends_here;
        const bool has_more = grid_.has_inner_blank || grid_.has_blank_row;

        if (sample_.header_cols) return accept(*sample_.header_cols);
        if (!has_left && !has_right && !has_more) return false;
        if (spelling_.frame.marks_rows()) return accept(cols);
        if (of_position_) {
            // Zeros at the right change no answer. At the left they may be an indent: Markdown's
            // four, or any in the plain grid, which usually has its zeros written.
            const bool is_plain = lists::all_of(lines_, [](const SampleLine* line) {
                return line->text.find_first_not_of("12345678?HhFf ") == npos;
            });
            const std::int64_t indent_from = is_plain ? 2 : 4;
            if (has_more) return accept(cols);
            if (!has_left || trial_.separator != kInColumns) return false;
            return grid_.left * trial_.blanks.stride < indent_from ? accept(cols) : ask();
        }
        const bool may_be_padding =
            trial_.separator == kDelimited && (has_left || has_right || grid_.has_blank_row);
        if (!has_more || may_be_padding || may_be_trimmed()) return ask();
        return accept(cols != grid_.cols ? cols : 0);
    }

    bool judge_among_mines() {
        const bool has_margins = grid_.left + grid_.right > 0 || grid_.has_blank_row;
        if (spelling_.frame.marks_rows())
            return (has_margins || grid_.has_inner_blank) && accept(0);
        if ((!has_margins && !grid_.has_inner_blank) || header_says_spacing()) return false;
        if (sample_.header_cols) return accept(*sample_.header_cols);
        // The 9x9 problem's answer for a board of nothing but mines.
        if (grid_.rows.size() == 9 && spelling_.width == 9 && stride_ == 2 && grid_.cols == 17 &&
            !has_margins &&
            lists::all_of(lines_, [](const SampleLine* line) { return line->tokens.size() == 9; }))
            return false;
        const bool shows_edges = trial_.separator == kDelimited ? !has_margins : stride_ == 1;
        return grid_.has_inner_blank && !may_be_trimmed() && shows_edges ? accept(0) : ask();
    }

    bool accept(std::int64_t cols) {
        spelling_.separator = trial_.separator;
        spelling_.blanks = trial_.blanks;
        for (SampleLine* line : lines_) line->is_row = true;
        if (spelling_.blanks.count == 0) spelling_.blanks.count = cols;
        spelling_.width = spelling_.blanks.count > 0 ? spelling_.blanks.count : grid_.cols;
        return true;
    }

    bool ask() {
        if (!sample_.input.format().empty()) return false;
        const TextPlace where = lines_[0]->places.at(0);
        spelling_.question.emplace(has_hints_ ? message("zeros-or-spacing") : message("only-mines"),
                                   Place{sample_.input.name(), where.line, where.column});
        return true;
    }

    TextSample& sample_;
    Spelling& spelling_;
    Spelling trial_;
    bool told_;
    bool of_position_;
    bool has_hints_ = false;
    bool has_words_ = false;   // Such as -1, which is wider than a blank.
    std::int64_t stride_ = 0;  // Of what is written.
    std::vector<SampleLine*> lines_;
    Grid grid_;
};

}  // namespace

bool choose_blank_cells(TextSample& sample, Spelling& spelling) {
    return BlankJudge(sample, spelling).run();
}

}  // namespace sweepkit
