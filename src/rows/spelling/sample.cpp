#include "rows/spelling/sample.h"

#include <algorithm>
#include <numeric>
#include <set>
#include <tuple>

#include "rows/chars.h"
#include "rows/lines.h"
#include "rows/spelling/row_finder.h"
#include "support/lists.h"
#include "support/unicode.h"

namespace sweepkit {
namespace {

/// The longest position, with a rule under each row.
constexpr std::size_t kMostLines = 1 << 17;
constexpr std::size_t kAllOfAnyPosition = 1 << 22;
/// A fault this near the end of a sample may come of its being cut there.
constexpr std::size_t kNearEnd = 300;

/// A label such as `Row 3:` is no word of a sentence.
bool is_prose_past_label(std::string_view line, const Symbols& symbols) {
    const std::size_t begin = std::min(line.find_first_not_of(kGaps), line.size());
    const std::size_t end = end_of_field(line, begin);
    const std::optional<AxisLabel> label = label_of(line.substr(begin, end - begin));
    return is_prose(label && label->is_marked ? line.substr(end) : line, symbols);
}

TextSample sample_of_size(Text& whole, const Spelling& spelling, std::size_t size) {
    TextSample sample{.is_whole = whole.peek(size + 1).size() <= size};
    const Input head =
        Input::bytes(std::string(whole.peek(size).substr(0, size)), whole.input().name());
    Text text(head);
    LineReader reader(text, spelling.syntax, spelling.symbols);
    try {
        SampleLine line;
        while (reader.next(line) && sample.lines.size() < kMostLines) {
            line.is_prose = !line.in_list() && is_prose_past_label(line.text, spelling.symbols);
            sample.lines.push_back(std::exchange(line, {}));
        }
        sample.is_whole &= text.at_end();
    } catch (const Error& error) {
        if (sample.is_whole || text.peek(kNearEnd).size() >= kNearEnd) sample.fault = error;
    }
    sample.end = text.position();
    if (!sample.is_whole && !sample.fault && !sample.lines.empty()) sample.lines.pop_back();
    return sample;
}

void add_row(const SampleLine& line, const RowFinder& finder, FoundRows& found) {
    const std::vector<Token>& tokens = finder.tokens();
    if (tokens.empty()) return;
    if (found.all.empty()) found.header_cols = finder.header_cols();
    if (!finder.is_first_row() && !found.all.empty() &&
        tokens.size() != found.all.back().tokens.size())
        ++found.faults;
    if (found.in_first_board == found.all.size() && (found.all.empty() || !finder.is_first_row()))
        ++found.in_first_board;
    for (const Token& token : tokens) ++found.counts[token.symbol];
    found.all.push_back({&line, tokens});
}

}  // namespace

TextSample sample_of(Text& text, const Spelling& spelling) {
    constexpr std::size_t kEnoughLines = 8;
    const bool of_position = spelling.syntax.rows_of == RowsOf::kPosition;
    // The sample grows until it has a whole row.
    for (std::size_t size = of_position ? kAllOfAnyPosition : Lines::kLookahead;; size *= 4) {
        TextSample sample = sample_of_size(text, spelling, size);
        const auto is_long = [](const SampleLine& line) { return line.text.size() > kNearEnd; };
        if (sample.is_whole || sample.fault || sample.lines.size() >= kEnoughLines ||
            lists::any_of(sample.lines, is_long))
            return sample;
    }
}

std::vector<const SampleLine*> likely_rows(const Candidate& candidate) {
    constexpr std::size_t kMostRows = 300;
    const Spelling& spelling = candidate.spelling;
    std::vector<const SampleLine*> rows;
    int headers = 0;
    std::int64_t stated_rows = kMostRows;
    for (const SampleLine& line : candidate.sample->lines) {
        const std::string& text = line.text;
        if (rows.size() == kMostRows || (line.is_prose && rows.size() > 1)) break;
        if (spelling.syntax.has_rows_in_lists()) {
            if (line.in_list()) rows.push_back(&line);
            continue;
        }
        const bool is_size = is_like_header(text) || (rows.empty() && sides_in(text));
        if (is_size && headers < spelling.frame.header_lines) {
            ++headers;
            stated_rows = parse_number(fields_of(text)[0]).value_or(kMostRows);
        } else if (is_size && std::ssize(rows) >= stated_rows) {
            break;
        } else if (!line.is_prose && !is_gap_line(text) && !looks_like_rule(text) &&
                   text != spelling.frame.heading) {
            rows.push_back(&line);
        }
    }
    for (const SampleLine& line : candidate.sample->lines) {
        // Lines of dashes are the rows where there are no others.
        const bool is_dashes = looks_like_rule(line.text) && line.text.find_first_of("+=") == npos;
        if (is_dashes && (rows.empty() || rows.back()->text == line.text)) rows.push_back(&line);
    }
    return rows;
}

template <class Meaning>
std::vector<SymbolId> FoundRows::with(Meaning meaning) const {
    std::vector<SymbolId> ids;
    for (SymbolId id = 0; id < kSymbolCount; ++id) {
        const auto meanings = std::tuple(symbol_row(id).on_board, symbol_row(id).in_position);
        if (counts[id] > 0 && std::get<Meaning>(meanings) == meaning) ids.push_back(id);
    }
    // The plain symbols count double.
    lists::sort_by(ids, [&](SymbolId id) {
        const std::string_view forms = symbol_row(id).forms;
        const bool is_plain = !forms.empty() && is_cell(forms[0]);
        return std::tuple(-counts[id] * (is_plain ? 2 : 1), !is_plain, id);
    });
    return ids;
}
template std::vector<SymbolId> FoundRows::with(OnBoard) const;
template std::vector<SymbolId> FoundRows::with(InPosition) const;

bool FoundRows::has_hints() const {
    return std::accumulate(&counts[1], &counts[kNine], std::int64_t{0}) > 0;
}

FoundRows find_rows(const Candidate& candidate) {
    const std::vector<SampleLine>& lines = candidate.sample->lines;
    const std::string no_name;
    RowFinder finder(candidate.spelling, no_name);
    FoundRows found{.faults = candidate.sample->fault ? 1 : 0};
    constexpr std::int64_t kEnoughFaults = 20;
    std::int64_t exceptions = 0;
    std::set<std::string_view> rules;
    for (const SampleLine& line : lines) {
        const SampleLine* const last = candidate.sample->is_whole ? nullptr : &line;
        try {
            const RowFinder::Role role =
                finder.take(line, &line != &lines.back() ? &line + 1 : last);
            // The plain readers know a title's underline, and code fences.
            const bool under_title =
                line.text.starts_with("```") ||
                (&line != lines.data() && (&line)[-1].is_prose && looks_like_rule(line.text));
            found.drops_lines |=
                role > RowFinder::Role::kAsItIs && !under_title && !is_gap_line(line.text);
            if (role == RowFinder::Role::kFrame && line.text.find('|') == npos)
                rules.insert(line.text);
            if (role != RowFinder::Role::kRow) continue;
        } catch (const Error& error) {
            if (++exceptions == kEnoughFaults) break;
            ++found.faults;
            if (error.code() == "row-outside-list") continue;
        }
        finder.take_size();
        add_row(line, finder, found);
    }
    // The same dashes are not a rule in one place and a row in another.
    found.faults += lists::count_if(found.all, [&](const FoundRows::Row& row) {
        return looks_like_rule(row.line->text) && rules.contains(row.line->text);
    });
    found.has_lone_rule = found.in_first_board == 1 && found.all.size() > 1 &&
                          looks_like_rule(found.all[0].line->text);
    return found;
}

}  // namespace sweepkit
