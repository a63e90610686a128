// The separators that rows may have. A blank is spacing in most text, and a cell in text that has
// no other way to write a zero, a safe cell or a covered one.
#include <algorithm>
#include <numeric>
#include <set>

#include "rows/spelling/sample.h"
#include "support/lists.h"
#include "support/unicode.h"

namespace sweepkit {
namespace {

using SeparatorKind = Separator::Kind;

Candidate with_separator(Candidate candidate, const Separator& separator) {
    candidate.spelling.separator = separator;
    return candidate;
}

/// What stands between and round the cells of the first rows.
struct Gaps {
    std::set<char> delimiters;  ///< Anywhere in a row.
    std::set<char> inner_delimiters;
    bool has_spaces = false;
    bool has_joined = false;
    bool has_word = false;  ///< A row is one symbol of several characters, such as True or 10.
    bool has_spoilers = false;
    bool has_brackets = false;

    void add(std::string_view row, const Symbols& symbols) {
        constexpr std::string_view kMargin = " \t,;\"'";
        const std::size_t begin = std::min(row.find_first_not_of(kMargin), row.size());
        const std::string_view cells = row.substr(begin, row.find_last_not_of(kMargin) + 1 - begin);
        for (const char delimiter : {',', ';', '\t', '|'}) {
            if (row.find(delimiter) != npos) delimiters.insert(delimiter);
            if (cells.find(delimiter) != npos) inner_delimiters.insert(delimiter);
        }
        // Python writes a row of one empty cell so.
        if (row == "\"\"") delimiters.insert(',');
        if (cells.empty()) return;
        has_spoilers |= cells.starts_with("||") || cells.starts_with(">!");
        has_brackets |=
            cells.starts_with('[') && cells.ends_with(']') && cells.find_first_of("\"'") == npos;
        // Spaces may stand between numbers that have decimal commas.
        has_spaces |= cells.find(' ') != npos && cells.find_first_of(";\t|") == npos &&
                      cells.find(", ") == npos;
        has_joined |= cells.find_first_of(kGaps) == npos;
        has_word |= symbols.find(cells) != kNoSymbol && symbols.first_size(cells) < cells.size() &&
                    cells.find(',') == npos;
    }
};

Gaps gaps_of(const Candidate& candidate) {
    const Spelling& spelling = candidate.spelling;
    Gaps gaps;
    for (const SampleLine* row : likely_rows(candidate)) {
        if (row->kind != FoldedLine::Kind::kListOfCells)
            gaps.add(inside_of(row->text, spelling.frame).of(row->text), spelling.symbols);
    }
    for (const SampleLine& line : candidate.sample->lines) {
        const bool may_be_row =
            is_gap_line(line.text) || (is_run_of(line.text, "-") && line.text.find('|') == npos);
        if (may_be_row && !spelling.frame.marks_rows() && line.kind == FoldedLine::Kind::kLine)
            gaps.add(line.text, spelling.symbols);
    }
    return gaps;
}

Candidates with_spacing(const Candidate& candidate, const Gaps& gaps) {
    Candidates found;
    const auto add = [&](const Separator& separator) -> Candidate& {
        return found.emplace_back(with_separator(candidate, separator));
    };
    if (gaps.has_spoilers) add({SeparatorKind::kSpoilers});
    if (gaps.has_brackets) add({SeparatorKind::kBrackets});
    for (const char delimiter : gaps.inner_delimiters) {
        // Between two digits, a comma could part cells, where this takes it as a decimal point.
        const bool has_decimals = delimiter != ',' && gaps.inner_delimiters.contains(',');
        add({SeparatorKind::kDelimiter, delimiter}).objections += static_cast<int>(has_decimals);
    }
    if (gaps.has_spaces || gaps.has_word)
        add({SeparatorKind::kSpaces}).objections +=
            static_cast<int>(gaps.inner_delimiters.contains(','));
    if (gaps.has_joined || found.empty()) add({});
    return found;
}

bool blanks_may_be_cells(const Spelling& spelling, const FoundRows& rows) {
    if (spelling.symbols.blank() != kBlank) return true;
    if (rows.all.size() == 1 && rows.counts[kNoSymbol] > 0 &&
        is_like_header(rows.all[0].line->text))
        return false;
    if (spelling.syntax.rows_of == RowsOf::kPosition)
        return rows.counts[0] == 0 || rows.with(InPosition::kCovered).empty();
    std::vector<SymbolId> safe = rows.with(OnBoard::kSafe);
    std::erase(safe, kBlank);
    // Lines of dashes may be rules.
    if (lists::all_of(rows.all, [](const FoundRows::Row& row) {
            return row.line->text.find('-') == npos || looks_like_rule(row.line->text);
        }))
        std::erase(safe, kDash);
    // A 9 is a mine only among hints.
    return rows.counts[0] == 0 && safe.empty() && (rows.counts[kNine] == 0 || rows.has_hints());
}

class BlankFinder {
  public:
    BlankFinder(const Candidate& candidate, Candidates& found)
        : base_(candidate),
          frame_(candidate.spelling.frame),
          blank_(candidate.spelling.symbols.blank()),
          is_told_(blank_ != kBlank),
          found_(found) {}

    /// Returns whether to take the blanks for spacing would drop what could be cells.
    bool run(const Gaps& gaps, const FoundRows& spaced) {
        const bool in_lists = lists::any_of(spaced.all, [](const FoundRows::Row& row) {
            return row.line->kind == FoldedLine::Kind::kListOfCells;
        });
        if (gaps.has_brackets) add({SeparatorKind::kBrackets});
        for (const char delimiter : in_lists ? std::set{','} : gaps.delimiters)
            add({SeparatorKind::kDelimiter, delimiter});
        if (in_lists || gaps.has_brackets || !gaps.delimiters.empty()) return has_blanks_;

        // A word such as -1 is wider than a blank.
        const bool has_words = lists::any_of(spaced.all, [&](const FoundRows::Row& row) {
            return (spaced.all.size() > 1 || row.line->text.find("  ") == npos) &&
                   lists::any_of(row.tokens, [&](const Token& token) {
                       const std::string_view text = row.line->text_of(token);
                       return token.symbol != kNoSymbol && !text.empty() &&
                              base_.spelling.symbols.first_size(text) < text.size();
                   });
        });
        if (has_words && gaps.has_spaces && spaced.counts[kNoSymbol] + spaced.faults == 0)
            return false;
        if (base_.has_forced_format && !is_told_ && !frame_.marks_rows()) return false;
        add_columns_of_heading();
        const bool is_aligned = add_columns();
        return has_blanks_ && (is_told_ || frame_.marks_rows() || is_in_strings() || !is_aligned);
    }

  private:
    [[nodiscard]] bool is_in_strings() const { return base_.spelling.syntax.lists != Lists::kNone; }

    void add(Separator separator, int objections = 0) {
        separator.has_blank_cells = true;
        Candidate candidate = with_separator(base_, separator);
        const FoundRows rows = find_rows(candidate);
        std::int64_t widest = 0;
        bool is_ragged = false;
        bool is_filled = false;  // To the width of a header.
        bool ends_in_blank = separator.kind != SeparatorKind::kColumns;
        for (const auto& [line, tokens] : rows.first_board()) {
            is_ragged |= widest > 0 && widest != std::ssize(tokens);
            widest = std::max<std::int64_t>(widest, std::ssize(tokens));
            const auto last = std::find_if(tokens.rbegin(), tokens.rend(), [](const Token& token) {
                return token.end > token.begin;
            });
            ends_in_blank = ends_in_blank || (last != tokens.rend() && last->symbol == blank_);
            is_filled |= separator.kind == SeparatorKind::kColumns && separator.width == 0 &&
                         tokens.back().begin == tokens.back().end;
        }
        if (widest == 0 || (is_ragged && (widest > kWidestFilledRow || !frame_.right.empty() ||
                                          rows.all[0].line->in_list())))
            return;
        // Only rows that have lost their last blanks need filling.
        if (is_filled && (ends_in_blank || separator.first >= separator.stride)) return;
        const bool has_blanks = rows.counts[blank_] > 0 || is_ragged;
        if (!has_blanks && separator.kind != SeparatorKind::kColumns) return;
        candidate.objections +=
            objections + static_cast<int>(is_ragged || is_filled || (is_told_ && !has_blanks));
        candidate.guesses_width = is_ragged && !is_told_;
        if (is_ragged) candidate.spelling.separator.width = widest;
        found_.push_back(candidate);
        has_blanks_ |= has_blanks;
        if (!frame_.marks_rows())
            add_blank_lines(candidate, widest,
                            is_ragged || is_filled || (has_blanks && !ends_in_blank));
    }

    /// An editor that drops the blanks at the ends of lines leaves an empty line for a row of them.
    /// A spreadsheet may have an empty row that only sets a title apart.
    void add_blank_lines(Candidate candidate, std::int64_t widest, bool is_trimmed) {
        const std::vector<SampleLine>& lines = base_.sample->lines;
        const auto is_empty = [](const SampleLine& line) {
            return line.text.empty() && line.kind == FoldedLine::Kind::kLine;
        };
        const auto is_spacer = [](const SampleLine& one, const SampleLine& next) {
            const auto is_blank = [](const SampleLine& line) {
                return !line.text.empty() && is_gap_line(line.text);
            };
            return (one.is_prose && is_blank(next)) || (next.is_prose && is_blank(one));
        };
        if (std::adjacent_find(lines.begin(), lines.end(), is_spacer) != lines.end())
            found_.emplace_back(candidate).spelling.frame.has_spacer_rows = true;
        if (!lists::any_of(lines, is_empty) ||
            (!is_trimmed && widest != 1 && frame_.header_lines == 0))
            return;
        candidate.spelling.separator.has_empty_rows = true;
        candidate.spelling.separator.width = widest;
        if (is_told_ && widest == 1) {
            candidate.objections = base_.objections;
            has_blanks_ = true;
        }
        found_.push_back(std::move(candidate));
    }

    void add_columns_of_heading() {
        if (!frame_.heading || !frame_.left.empty()) return;
        const std::vector<std::string_view> labels = column_labels_in(*frame_.heading);
        const auto column = [&](std::size_t i) {
            return labels[i].data() + labels[i].size() - 1 - frame_.heading->data();
        };
        if (!labels.empty() && std::ssize(labels) <= kWidestFilledRow)
            add({.kind = SeparatorKind::kColumns,
                 .first = column(0),
                 .counts_frame = true,
                 .stride = labels.size() > 1 ? column(1) - column(0) : 1,
                 .width = std::ssize(labels)});
    }

    /// The distances that cells may have, if `cells` of them stand in the columns that are
    /// `written`.
    [[nodiscard]] std::set<std::int64_t> strides_of(const FoundRows& rows,
                                                    const std::set<std::int64_t>& written,
                                                    std::size_t cells) const {
        const std::int64_t margin = *written.begin();
        std::int64_t distance = 0;
        for (const std::int64_t col : written) distance = std::gcd(distance, col - margin);

        constexpr std::size_t kMostMinesInStripes = 64;
        const bool is_aligned = cells == written.size() * rows.in_first_board;
        const bool is_spaced_out =
            is_aligned && !is_told_ && rows.in_first_board > 1 && cells > kMostMinesInStripes;

        // A hint stands beside each mine, so only hints show the distance between cells, unless
        // blanks are covered cells. Ones at every second column are a plain matrix. In a string,
        // each character is a cell.
        const bool has_only_ones = std::cmp_equal(rows.counts[1], cells) &&
                                   base_.spelling.syntax.rows_of == RowsOf::kBoards;
        const bool is_matrix = has_only_ones && is_aligned && !is_told_ && distance == 2 &&
                               std::ssize(written) == (*written.rbegin() - margin) / 2 + 1;
        const bool hides_cells = base_.spelling.syntax.rows_of == RowsOf::kPosition &&
                                 rows.with(InPosition::kCovered).empty() &&
                                 rows.with(InPosition::kZeroOrCovered).empty() &&
                                 rows.with(InPosition::kCoveredOrZero).empty();
        const std::int64_t length = std::ssize(rows.all[0].tokens);
        std::set<std::int64_t> strides{std::max<std::int64_t>(distance, 1)};
        if ((!rows.has_hints() || has_only_ones || distance == 0 || hides_cells) && !is_matrix &&
            !is_spaced_out)
            strides.insert(
                {1, distance % 2 == 0 ? 2 : 1, distance % 3 == 0 && length % 3 == 1 ? 3 : 1});
        if (rows.header_cols > 1 && (length - 1) % (rows.header_cols - 1) == 0 && length > 1 &&
            distance % ((length - 1) / (rows.header_cols - 1)) == 0)
            strides.insert((length - 1) / (rows.header_cols - 1));
        if (!rows.has_hints() && is_in_strings()) strides = {1};
        return strides;
    }

    /// Goes by the columns that are written in. Returns whether every row has the same ones.
    bool add_columns() {
        const FoundRows rows = find_rows(
            with_separator(base_, {.kind = SeparatorKind::kColumns, .has_blank_cells = true}));
        std::set<std::int64_t> written;
        std::size_t cells = 0;
        for (const auto& [line, tokens] : rows.first_board()) {
            for (std::int64_t col = 0; col < std::ssize(tokens); ++col) {
                if (tokens[col].symbol == blank_) continue;
                written.insert(col);
                ++cells;
            }
        }
        const bool is_aligned = cells == written.size() * rows.in_first_board;
        if (written.empty()) {
            if (is_told_) add({.kind = SeparatorKind::kColumns});
            return true;
        }
        const std::int64_t margin = *written.begin();
        const std::int64_t length = std::ssize(rows.all[0].tokens);
        const std::set<std::int64_t> strides = strides_of(rows, written, cells);
        constexpr std::size_t kTooManyForChance = 4;
        for (const std::int64_t stride : strides) {
            // To be told that a blank is a cell speaks against any that is only spacing.
            const int is_spaced =
                static_cast<int>(is_told_ && stride > *strides.begin() &&
                                 (written.size() < kTooManyForChance || frame_.header_lines > 0));
            add({.kind = SeparatorKind::kColumns, .first = margin % stride, .stride = stride},
                is_spaced);
            if (!frame_.right.empty() && stride == 1 && margin > 0 &&
                *written.rbegin() < length - 1)
                add({.kind = SeparatorKind::kColumns, .first = 1, .width = length - 2},
                    static_cast<int>(is_told_));
            // A header shows how much of the margin is an indent.
            const std::int64_t indent =
                rows.header_cols > 0
                    ? std::min(margin, length - 1 - (rows.header_cols - 1) * stride)
                    : margin;
            if (frame_.left.empty() && indent >= stride && !is_in_strings())
                add({.kind = SeparatorKind::kColumns, .first = indent, .stride = stride},
                    is_spaced + static_cast<int>(is_told_ || indent == 1));
        }
        return is_aligned;
    }

    const Candidate& base_;
    const Frame& frame_;
    SymbolId blank_;
    bool is_told_;
    bool has_blanks_ = false;
    Candidates& found_;
};

}  // namespace

void add_separators(const Candidate& candidate, Candidates& found) {
    const Gaps gaps = gaps_of(candidate);
    const Candidates spaced = with_spacing(candidate, gaps);
    FoundRows best;
    for (const Candidate& some : spaced) {
        FoundRows rows = find_rows(some);
        if (&some == spaced.data() || rows.counts[kNoSymbol] < best.counts[kNoSymbol])
            best = std::move(rows);
    }
    Candidates with_blanks;
    const bool drops_cells = !gaps.has_spoilers && blanks_may_be_cells(candidate.spelling, best) &&
                             BlankFinder(candidate, with_blanks).run(gaps, best);
    const bool has_blank_line = lists::any_of(candidate.sample->lines, [](const SampleLine& line) {
        return !line.text.empty() && is_gap_line(line.text);
    });
    for (Candidate some : spaced) {
        some.drops_blanks = drops_cells || has_blank_line;
        // A sheet with one spoilt cell must not lose its empty ones instead.
        some.may_be_slip |= drops_cells && !gaps.delimiters.empty() &&
                            !candidate.spelling.frame.marks_rows() && !candidate.has_forced_format;
        found.push_back(std::move(some));
    }
    found.insert(found.end(), with_blanks.begin(), with_blanks.end());
}

}  // namespace sweepkit
