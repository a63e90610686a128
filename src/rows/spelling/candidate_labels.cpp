// The heading and the labels that rows may have.
#include <algorithm>
#include <span>

#include "rows/spelling/sample.h"
#include "support/lists.h"
#include "support/unicode.h"

namespace sweepkit {
namespace {

using Fields = std::vector<std::string_view>;
using LabelledLines = std::span<const SampleLine* const>;

std::ptrdiff_t offset_in(const SampleLine& line, std::string_view field) {
    return field.data() - line.text.data();
}

class LabelFinder {
  public:
    LabelFinder(const Candidate& candidate, Candidates& found)
        : base_(candidate), symbols_(candidate.spelling.symbols), found_(found) {}

    /// Returns whether the rows surely have labels.
    bool run() {
        const std::vector<const SampleLine*> rows = likely_rows(base_);
        if (rows.empty()) return false;
        bool is_sure = add_headed(*rows[0], LabelledLines(rows).subspan(1));
        // A heading of words is one of the two lines above, as pandas may name the labels under it.
        int above = 0;
        for (const SampleLine* line = rows[0]; line != base_.sample->lines.data() && above < 2;) {
            --line;
            if (is_gap_line(line->text) || looks_like_rule(line->text)) continue;
            if (line->is_prose) is_sure |= add_headed(*line, rows);
            ++above;
        }
        for (const int step : {1, -1}) add_unheaded(series_in(rows, step), step);
        return is_sure;
    }

  private:
    /// The fields, or of a lone one its symbols.
    [[nodiscard]] Fields cells_of(const SampleLine& row, std::size_t labels) const {
        Fields cells = fields_of(row.text);
        cells.erase(cells.begin(), cells.begin() + std::ssize(cells) -
                                       std::max<std::ptrdiff_t>(std::ssize(cells) - labels, 0));
        if (cells.size() != 1 || (symbols_.find(cells[0]) != kNoSymbol && !parse_number(cells[0])))
            return cells;
        std::string_view rest = cells[0];
        for (cells.clear(); !rest.empty(); rest.remove_prefix(cells.back().size()))
            cells.push_back(rest.substr(0, symbols_.first_size(rest)));
        return cells;
    }

    /// Whether fewer than two of the labels are impossible as cells, with `beside` as the next row
    /// or column and `rest` as all the others.
    [[nodiscard]] bool could_be_cells(const Fields& labels, const Fields& beside,
                                      const Fields& rest) const {
        const auto is_hint = [&](std::string_view cell) { return symbols_.find(cell) < kNine; };
        const auto is_safe = [&](std::string_view cell) {
            return symbol_row(symbols_.find(cell)).on_board == OnBoard::kSafe;
        };
        const bool is_layout =
            base_.spelling.syntax.rows_of == RowsOf::kBoards && lists::any_of(rest, is_safe);
        if (!lists::any_of(rest, is_hint) && labels.size() >= (is_layout ? 2U : 3U)) return false;
        const bool binary =
            lists::all_of(rest, [&](std::string_view cell) { return symbols_.find(cell) <= 1; });
        int misfits = 0;
        for (std::size_t i = 0; i < labels.size(); ++i) {
            std::int64_t most = 0;
            for (std::size_t near = std::max<std::size_t>(i, 1) - 1;
                 near <= i + 1 && near < labels.size(); ++near)
                most += static_cast<int>(beside.size() != labels.size() || !is_hint(beside[near]));
            const AxisLabel label = label_of(labels[i]).value_or(AxisLabel());
            misfits += static_cast<int>(
                label.is_letter || label.is_marked ||
                (label.value > (binary ? 1 : most) && label.value != std::int64_t{kNine}));
        }
        return misfits < 2;
    }

    static std::optional<AxisLabel> label_in(const SampleLine& row) {
        return inside_of(row.text, {.first_label = AxisLabel()}).label;
    }

    /// The first rows, as far as their first fields count up from the start or down to it.
    static LabelledLines series_in(LabelledLines rows, int step) {
        const std::optional<AxisLabel> first = rows.empty() ? std::nullopt : label_in(*rows[0]);
        std::int64_t count = 0;
        for (; first && count < std::ssize(rows); ++count) {
            const std::optional<AxisLabel> label = label_in(*rows[count]);
            if (!label || !label->is(*first, step * count)) break;
        }
        if (count == 0) return {};
        const bool runs_on = count == std::ssize(rows) && count > 9;
        const bool has_end =
            step > 0 ? first->is_first()
                     : count > 1 && !first->is_letter && (first->value <= count || runs_on);
        return rows.first(has_end ? count : 0);
    }

    /// Labels that a slip in a board could give never win alone, and those that could be the
    /// options' symbols or a spreadsheet's mines give way to that reading.
    void add(const SampleLine* heading, LabelledLines series, int step, bool may_be_slip) {
        Candidate labelled = may_be_slip ? base_.objected() : base_;
        labelled.may_be_slip |= may_be_slip;
        Frame& frame = labelled.spelling.frame;
        if (heading != nullptr) frame.heading = heading->text;
        const Fields top = fields_of((heading != nullptr ? heading : series[0])->text);
        const bool may_be_size = series.empty() && top == Fields{"1", "2"};
        if (may_be_size || (heading != nullptr && top == Fields{"1"}) ||
            (!top.empty() && is_own(symbols_.find(top[0])) && is_own(symbols_.find(top.back()))))
            ++labelled.objections;
        if (!series.empty()) frame.first_label = label_in(*series[0]);
        frame.label_step = step;
        found_.push_back(labelled);
        frame.labels_on_both_sides =
            !series.empty() && lists::all_of(series, [](const SampleLine* row) {
                const Fields fields = fields_of(row->text);
                return fields.size() > 2 && fields.back() == fields.front();
            });
        if (frame.labels_on_both_sides) found_.push_back(labelled);
    }

    void add_unheaded(LabelledLines series, int step) {
        if (series.empty()) return;
        Fields labels;
        Fields beside;
        Fields rest;
        for (const SampleLine* row : series) {
            labels.push_back(fields_of(row->text)[0]);
            const Fields cells = cells_of(*row, 1);
            if (!cells.empty()) beside.push_back(cells[0]);
            rest.insert(rest.end(), cells.begin(), cells.end());
        }
        // A colon, the dot of a numbered list or the bar of a box sets a label apart from cells.
        const std::string& text = series[0]->text;
        const std::size_t end = offset_in(*series[0], labels[0]) + labels[0].size();
        const bool is_apart =
            label_in(*series[0])->is_marked ||
            (labels[0].ends_with('.') && !beside.empty() && !beside[0].ends_with('.')) ||
            (text.find('|') != npos && text.find('|') >= end &&
             lists::count(text, '|') != std::ssize(fields_of(text)) - 1);
        if (is_apart || series.size() > 1)
            add(nullptr, series, step, !is_apart && could_be_cells(labels, beside, rest));
    }

    /// Returns whether the line, with the empty or named corner before it, can only be a heading.
    bool add_headed(const SampleLine& heading, LabelledLines rows) {
        const Fields names = column_labels_in(heading.text);
        const Fields fields = fields_of(heading.text);
        add_heading_alone(heading, names, rows);
        bool is_sure = false;
        for (const int step : {1, -1}) {
            const LabelledLines series = series_in(rows, step);
            if (series.empty() || fields.empty()) continue;
            const Fields& columns = names.empty() ? fields : names;
            const std::ptrdiff_t first = offset_in(heading, columns[0]);
            const bool has_corner = first > offset_in(*series[0], fields_of(series[0]->text)[0]);
            const bool is_named = fields.size() > columns.size();
            const bool in_table = has_corner && !is_named &&
                                  std::cmp_less(heading.text.find_first_of(",;\t|"), first);
            const bool fits = cells_of(*series[0], 1).size() == columns.size() ||
                              fields_of(series[0]->text).size() == columns.size() + 1;
            const bool has_words = heading.is_prose && has_corner && fits && series.size() > 1;
            if (names.empty() && !has_words) continue;
            const bool is_short = names.size() < 3 && !names.empty() && parse_number(names[0]);
            const bool may_be_slip =
                is_named ? names.size() == 1 || (is_short && series.size() < 3)
                         : is_short && (!has_corner || (names.size() == 1 && !fits));
            add(&heading, series, step, may_be_slip);
            is_sure |= (heading.is_prose || (in_table && columns[0] == "0")) && !may_be_slip &&
                       series.size() > 1 && (in_table || (fits && has_corner && !names.empty()));
        }
        return is_sure;
    }

    void add_heading_alone(const SampleLine& heading, const Fields& names, LabelledLines rows) {
        const auto has_bar = [](const SampleLine& line) { return line.text.find('|') != npos; };
        const SampleLine* const below =
            &heading != &base_.sample->lines.back() ? &heading + 1 : &heading;
        const bool in_markdown = has_bar(heading) && has_bar(*below) &&
                                 looks_like_rule(below->text) && below->text.find('+') == npos;
        const auto is_word = [&](std::string_view field) {
            return symbols_.find(field) == kNoSymbol;
        };
        const Fields fields = fields_of(heading.text);
        if (in_markdown &&
            (!names.empty() || 2 * lists::count_if(fields, is_word) > std::ssize(fields) ||
             fields.empty())) {
            // A lone word may be a spoilt cell.
            add(&heading, {}, 1, names.empty() && fields.size() == 1 && !heading.is_prose);
        } else if (!names.empty() && !rows.empty()) {
            Fields rest;
            for (const SampleLine* row : rows) {
                const Fields cells = cells_of(*row, 0);
                rest.insert(rest.end(), cells.begin(), cells.end());
            }
            const bool over_box =
                has_bar(*rows[0]) && !has_bar(heading) && heading.text.starts_with(' ');
            add(&heading, {}, 1, !over_box && could_be_cells(names, cells_of(*rows[0], 0), rest));
        }
    }

    const Candidate& base_;
    const Symbols& symbols_;
    Candidates& found_;
};

}  // namespace

void add_labels(const Candidate& candidate, Candidates& found) {
    Candidates labelled;
    if (!candidate.spelling.frame.bullet.empty() || !LabelFinder(candidate, labelled).run())
        found.push_back(candidate);
    found.insert(found.end(), labelled.begin(), labelled.end());
}

}  // namespace sweepkit
