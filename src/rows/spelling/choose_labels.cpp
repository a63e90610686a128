// Labels are dropped, so a row or a column of cells must never pass for them, even with one spoilt.
#include <algorithm>
#include <span>

#include "rows/spelling/sample.h"
#include "support/digits.h"
#include "support/lists.h"
#include "support/unicode.h"

namespace sweepkit {
namespace {

using Fields = std::vector<std::string_view>;

constexpr std::size_t kMostLinesAbove = 12;
constexpr std::size_t kMostRowsLookedAt = 300;

struct Content {
    SampleLine* line;
    Fields fields;
    bool after_gap;
    bool under_markdown_rule;

    [[nodiscard]] std::ptrdiff_t offset_of(std::string_view field) const {
        return field.data() - line->text.data();
    }
};

/// The lines that are not empty and no rules.
std::vector<Content> content_of(TextSample& sample, bool decimal_commas) {
    std::vector<Content> content;
    bool after_gap = false;
    int rules = 0;
    bool markdown_rule = false;
    for (SampleLine& line : sample.lines) {
        if (content.size() == kMostRowsLookedAt) break;
        if (line.is_frame) {
            markdown_rule =
                ++rules == 1 && line.text.find('|') != npos && line.text.find('+') == npos;
        } else if (trimmed(line.text).empty()) {
            after_gap = true;
        } else {
            content.push_back({&line, fields_of(line.text, decimal_commas),
                               std::exchange(after_gap, false),
                               std::exchange(markdown_rule, false)});
        }
    }
    return content;
}

/// The fields, or of a lone one its symbols.
Fields cells_of(std::span<const std::string_view> fields, const Symbols& symbols) {
    if (fields.size() != 1 ||
        (symbols.find(fields[0]) != kNoSymbol && !lists::all_of(fields[0], is_digit)))
        return {fields.begin(), fields.end()};
    Fields cells;
    for (std::string_view rest = fields[0]; !rest.empty(); rest.remove_prefix(cells.back().size()))
        cells.push_back(rest.substr(0, symbols.first_size(rest)));
    return cells;
}

bool are_symbols(const Fields& cells, const Symbols& symbols) {
    return lists::all_of(cells,
                         [&](std::string_view cell) { return symbols.find(cell) != kNoSymbol; });
}

/// Whether two or more of the labels could not be cells, with `beside` as the next row or column
/// and `rest` as all the others.
bool cannot_be_cells(const Fields& labels, const Fields& beside, const Fields& rest,
                     const Symbols& symbols) {
    const auto is_hint = [&](std::string_view cell) { return symbols.find(cell) < kNine; };
    if (!lists::any_of(rest, is_hint) && labels.size() >= 3) return true;
    const bool binary =
        lists::all_of(rest, [&](std::string_view cell) { return symbols.find(cell) <= 1; });
    int misfits = 0;
    for (std::size_t i = 0; i < labels.size(); ++i) {
        std::int64_t most = 0;
        for (std::size_t near = std::max<std::size_t>(i, 1) - 1;
             near <= i + 1 && near < labels.size(); ++near)
            most += static_cast<int>(beside.size() != labels.size() || !is_hint(beside[near]));
        const AxisLabel label = label_of(labels[i]).value_or(AxisLabel());
        misfits += static_cast<int>(label.is_letter || label.is_marked ||
                                    (label.value > (binary ? std::int64_t{1} : most) &&
                                     label.value != std::int64_t{kNine}));
    }
    return misfits >= 2;
}

class LabelFinder {
  public:
    LabelFinder(TextSample& sample, Spelling& spelling)
        : sample_(sample),
          content_(content_of(sample, spelling.separator.decimal_commas)),
          symbols_(spelling.symbols),
          frame_(spelling.frame) {}

    void run() {
        // A heading can pass for the first row of a series, so headings are looked for first.
        for (const bool headed : {true, false}) {
            for (std::size_t top = 0; top < std::min(content_.size(), kMostLinesAbove); ++top) {
                const bool has_above =
                    top > 0 &&
                    (!content_[top].after_gap ||
                     (headed && column_labels_in(content_[top - 1].line->text).size() > 3));
                const Content* const above = has_above ? &content_[top - 1] : nullptr;
                if (take_row_labels(top, above, 1, headed) ||
                    take_row_labels(top, above, -1, headed))
                    return;
                if (!has_above) continue;
                // pandas gives the name of the rows' labels a line of its own.
                if (headed && top > 1 && above->fields.size() == 1 &&
                    above->fields[0] == trimmed(above->line->text) &&
                    length_of(above->fields[0]) > 1 && !is_row(*above) &&
                    take_row_labels(top, above - 1, 1, true)) {
                    take_caption(*above);
                    return;
                }
                if (!headed && is_heading(*above, top)) {
                    take_heading(*above);
                    return;
                }
                if (is_row(*above) && !is_like_header(above->line->text) &&
                    (!headed || column_labels_in(above->line->text).empty()))
                    break;
            }
        }
    }

  private:
    [[nodiscard]] bool is_row(const Content& line) const {
        return !line.fields.empty() && are_symbols(cells_of(line.fields, symbols_), symbols_);
    }

    void take_heading(const Content& heading) {
        frame_.heading = heading.line->text;
        heading.line->is_frame = true;
    }

    void take_caption(const Content& caption) {
        frame_.captions.push_back(caption.line->text);
        caption.line->is_frame = true;
    }

    /// The lines from `top` on whose first fields count up or down.
    [[nodiscard]] std::span<const Content> series_from(std::size_t top, int step) const {
        const auto label = [&](std::size_t i) {
            return content_[i].fields.empty() ? std::nullopt : label_of(content_[i].fields[0]);
        };
        const std::optional<AxisLabel> first = label(top);
        if (!first) return {};
        std::size_t end = top + 1;
        for (; end < content_.size(); ++end) {
            const std::optional<AxisLabel> next = label(end);
            if (!next || !next->is(*first, step * static_cast<std::int64_t>(end - top))) break;
            if (content_[end].after_gap && next->is_first()) break;
            if (top > 0 && content_[end].fields == content_[top - 1].fields) break;
        }
        const auto count = static_cast<std::int64_t>(end - top);
        const bool runs_on = end == content_.size() && (!sample_.whole || end == kMostRowsLookedAt);
        const bool has_end =
            step > 0 ? first->is_first()
                     : count > 1 && !first->is_letter && (first->value <= count || runs_on);
        return std::span(content_).subspan(top, has_end ? end - top : 0);
    }

    bool take_row_labels(std::size_t top, const Content* above, int step, bool headed) {
        const std::span<const Content> rows = series_from(top, step);
        if (rows.empty()) return false;
        const Fields columns =
            above != nullptr ? column_labels_in(above->line->text, above->line->cut) : Fields();
        const bool both_sides = lists::all_of(rows, [&](const Content& row) {
            return row.fields.size() > 2 && row.fields.back() == row.fields.front() &&
                   (columns.empty() ? rows.size() > 3 : row.fields.size() != columns.size() + 1);
        });
        std::vector<Fields> cells;
        for (const Content& row : rows)
            cells.push_back(
                cells_of(std::span(row.fields).subspan(1, row.fields.size() - (both_sides ? 2 : 1)),
                         symbols_));

        const bool found =
            headed ? above != nullptr && heads_labelled_rows(*above, columns, rows, cells)
                   : stand_alone(above, rows, cells);
        if (!found) return false;
        if (headed) take_heading(*above);
        const Content* const below = &rows.back() != &content_.back() ? &rows.back() + 1 : nullptr;
        if (below != nullptr && column_labels_in(below->line->text).size() == cells[0].size() &&
            cells[0].size() > 2)
            take_caption(*below);
        frame_.first_label = label_of(rows[0].fields[0]);
        sample_.first_labelled_line = rows[0].line->places.at(0).line;
        frame_.label_step = step;
        frame_.labels_on_both_sides = both_sides;
        return true;
    }

    /// Whether the series breaks off before the board ends.
    [[nodiscard]] bool row_follows(std::span<const Content> rows) const {
        if (&rows.back() == &content_.back()) return false;
        const Content& below = (&rows.back())[1];
        return !below.after_gap && is_row(below) && column_labels_in(below.line->text).size() < 3 &&
               (rows.data() == content_.data() || below.fields != (&rows.front() - 1)->fields);
    }

    /// Whether the line above names as many columns as the rows have cells after their labels.
    [[nodiscard]] bool heads_labelled_rows(const Content& above, const Fields& columns,
                                           std::span<const Content> rows,
                                           const std::vector<Fields>& cells) const {
        if (above.fields.empty()) return false;
        const Fields& names = columns.empty() ? above.fields : columns;
        const bool has_corner = above.offset_of(names[0]) > rows[0].offset_of(rows[0].fields[0]);
        const bool joined = rows[0].fields.size() == 2 && cells[0].size() == names.size();
        const bool fits = joined || rows[0].fields.size() == names.size() + 1 ||
                          (cells[0].size() == names.size() && names.size() > 1);
        const bool after_delimiter = above.line->text.find_first_of(",;\t|") <
                                     static_cast<std::size_t>(above.offset_of(names[0]));
        if (columns.empty()) {
            return has_corner && after_delimiter && fits && rows.size() > 1 && !is_row(above) &&
                   !parse_number(names[0]);
        }
        if (rows[0].line->cut) return has_corner;
        // A title may stand above a first column that happens to begin 0, 1.
        if (rows.size() < 3 && parse_number(rows[0].fields[0]) && !has_corner &&
            (rows.size() == 1 || row_follows(rows)))
            return false;
        // This is as likely a 0/1 matrix whose first cell is spoilt.
        const bool is_tiny = names.size() < 3 && rows.size() < 3 && parse_number(names[0]) &&
                             parse_number(rows[0].fields[0]);
        const bool has_cell_in_corner =
            symbols_.find(above.fields[0]) != kNoSymbol && names.size() < 3;
        if ((is_tiny || has_cell_in_corner) && above.fields.size() > names.size()) return false;
        const bool first_column_is_named = lists::all_of(
            rows, [&](const Content& row) { return row.fields.size() == names.size(); });
        if (first_column_is_named) {
            const bool aligned =
                above.offset_of(names.back()) == rows[0].offset_of(rows[0].fields.back()) &&
                above.offset_of(names[0]) >
                    rows[0].offset_of(rows[0].fields[0]) + std::ssize(rows[0].fields[0]);
            const bool has_empty_corner =
                after_delimiter && rows[0].offset_of(rows[0].fields[0]) == 0;
            return has_corner && names.size() > 1 &&
                   (joined || ((aligned || has_empty_corner) && rows.size() > 1));
        }
        // Blank cells leave fewer fields.
        const bool has_fewer =
            has_corner && rows.size() > 1 && rows[0].fields.size() <= names.size();
        return (fits && (has_corner || names.size() > 1)) || has_fewer;
    }

    /// Whether the first fields of the rows are labels, though the columns have none.
    [[nodiscard]] bool stand_alone(const Content* above, std::span<const Content> rows,
                                   const std::vector<Fields>& cells) const {
        if (rows.size() < 2 ||
            (above != nullptr && is_row(*above) && !is_like_header(above->line->text)))
            return false;
        if (row_follows(rows)) return false;
        const auto is_coordinates = [](const Content& row) {
            return is_like_header(row.line->text) && row.fields.size() == 2 &&
                   (row.fields[1] == "0" || row.fields[1][0] != '0');
        };
        if (is_like_header(rows[0].line->text) && lists::all_of(rows.subspan(1), is_coordinates))
            return false;

        Fields labels;
        Fields beside;
        Fields rest;
        bool before_bars = true;
        for (std::size_t i = 0; i < rows.size(); ++i) {
            const std::string_view text = rows[i].line->text;
            labels.push_back(rows[i].fields[0]);
            if (!cells[i].empty()) beside.push_back(cells[i][0]);
            rest.insert(rest.end(), cells[i].begin(), cells[i].end());
            before_bars &= text.find('|') != npos &&
                           std::cmp_greater(text.find('|'), rows[i].offset_of(labels.back())) &&
                           std::cmp_not_equal(lists::count(text, '|'), rows[i].fields.size() - 1);
        }
        const auto unknown = std::count_if(rest.begin(), rest.end(), [&](std::string_view cell) {
            return symbols_.find(cell) == kNoSymbol;
        });
        if (rest.empty() || unknown > 1) return false;  // A numbered list of words.
        return before_bars || cannot_be_cells(labels, beside, rest, symbols_);
    }

    /// Whether a line names the columns of rows that have no labels.
    [[nodiscard]] bool is_heading(const Content& above, std::size_t top) const {
        const Content& row = content_[top];
        const Fields columns = column_labels_in(above.line->text, above.line->cut);
        if (row.under_markdown_rule) {
            const auto is_word = [&](std::string_view field) {
                return symbols_.find(field) == kNoSymbol;
            };
            return (columns.size() > 1 && columns.size() == above.fields.size()) ||
                   (lists::all_of(above.fields, is_word) && above.fields.size() != 1) ||
                   (columns.size() == 1 && !is_row(above));
        }
        if (columns.size() < 2) return false;
        if (row.line->text.find('|') != npos && above.line->text.find('|') == npos)
            return !is_like_header(above.line->text) || above.offset_of(columns[0]) > 0;
        const Fields beside = cells_of(row.fields, symbols_);
        if (beside.size() != columns.size() && !row.line->cut) return false;
        Fields rest;
        for (std::size_t i = top; i < std::min(content_.size(), top + kMostLinesAbove); ++i) {
            const Fields cells = cells_of(content_[i].fields, symbols_);
            if (is_row(content_[i])) rest.insert(rest.end(), cells.begin(), cells.end());
        }
        return !rest.empty() && cannot_be_cells(columns, beside, rest, symbols_);
    }

    TextSample& sample_;
    std::vector<Content> content_;
    const Symbols& symbols_;
    Frame& frame_;
};

}  // namespace

void choose_labels(TextSample& sample, Spelling& spelling) {
    LabelFinder(sample, spelling).run();
}

}  // namespace sweepkit
