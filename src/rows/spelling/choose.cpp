// The rules that choose a spelling. Every candidate is tried on the start of the input, by the same
// code that will read all of it, and then:
//
// 1. A reading accounts for every character. A candidate with a fault is none, and nor is one whose
//    blank would be a zero that a game had opened round.
// 2. It obeys the game. A position that no layout fits gives way to one that some layout does.
// 3. It drops nothing that could be cells, and has one symbol for each meaning. Each breach of that
//    is an objection, which the steps in sample.h count, and the readings with the fewest remain.
// 4. A reading that one slip of a key could have made is never taken unasked, but it may stand as a
//    rival.
// 5. If those that remain give different answers, the user is asked, with the option for each.
#include <algorithm>
#include <tuple>

#include "rows/spelling/sample.h"
#include "support/lists.h"
#include "support/message.h"

namespace sweepkit {
namespace {

struct Attempt {
    const Candidate* candidate;
    Reading reading{};
    std::optional<Error> fault{};
    int objections = 0;

    /// Lower is better.
    [[nodiscard]] auto rank() const {
        return std::tuple(reading.broken, objections, reading.misfits_count);
    }
    [[nodiscard]] bool needs_asking() const {
        return candidate->may_be_slip || candidate->guesses_width;
    }
};
using Attempts = std::vector<Attempt>;

Attempt attempt_with(const Candidate& candidate, const Input& nothing,
                     const TryReading& try_reading) {
    const TextSample& sample = *candidate.sample;
    const Place end{nothing.name(), sample.end.line, sample.end.column};
    std::size_t given = 0;
    Text text(nothing);
    respell(text, candidate.spelling, [&](FoldedLine& line) {
        if (given < sample.lines.size()) {
            line = sample.lines[given++];
            return true;
        }
        if (sample.fault || !sample.is_whole)
            throw sample.fault.value_or(Error(message(Code::kCancelled), end));
        line.reset(FoldedLine::Kind::kLine);
        line.end_at(sample.end);
        return false;
    });
    Attempt attempt{&candidate};
    try {
        try_reading(text, candidate.spelling, attempt.reading);
    } catch (const Error& error) {
        // To come to the end of a sample that is cut is no fault.
        if (error.code() != "cancelled") attempt.fault = error;
    }
    return attempt;
}

bool is_reading(const Attempt& attempt) {
    return !attempt.fault && attempt.candidate->misfits == 0 &&
           (!attempt.reading.has_unopened || attempt.candidate->spelling.alphabet[kBlank] != '0');
}

/// Readings of a sample that is cut may stop a row apart.
bool are_alike(const Attempt& one, const Attempt& other) {
    const std::string& a = one.reading.content;
    const std::string& b = other.reading.content;
    return one.reading.cols == other.reading.cols &&
           (one.candidate->sample->is_whole ? a == b : a.starts_with(b) || b.starts_with(a));
}

/// Keeps those that pass the test, if any does. Returns whether that left some out.
template <class Test>
bool prefer(Attempts& attempts, Test test) {
    return lists::any_of(attempts, test) && std::erase_if(attempts, std::not_fn(test)) > 0;
}

Message question_of_sizes(const Attempts& rivals) {
    Data::List sizes;
    for (const Attempt& rival : rivals) {
        const std::int64_t rows = rival.reading.rows;
        const std::int64_t cols = rival.reading.cols;
        const auto as_wide =
            lists::count_if(rivals, [&](const Attempt& some) { return some.reading.cols == cols; });
        const auto as_high =
            lists::count_if(rivals, [&](const Attempt& some) { return some.reading.rows == rows; });
        Message size = message(Code::kSizeByBoth, rows, cols);
        if (as_high == 1) size = message(Code::kSizeByRows, rows, cols);
        if (as_wide == 1 || as_high == std::ssize(rivals))
            size = message(Code::kSizeByCols, rows, cols);
        if (lists::count(sizes, message_value(size)) == 0) sizes.push_back(message_value(size));
    }
    return message(Code::kSeveralSizes, sizes);
}

/// Returns the question, and moves `where` to the symbol if it is about one.
Message question_between(const Attempts& rivals, TextPlace& where) {
    const Candidate& one = *rivals[0].candidate;
    const Candidate& other = *rivals[1].candidate;
    const FoundRows rows = find_rows(one);
    if (!rows.all.empty()) where = rows.all[0].line->places.at(0);
    Message of_blanks =
        rows.has_hints() && rows.counts[1] + rows.counts[kBlank] <
                                std::ssize(rows.all[0].tokens) * std::ssize(rows.all)
            ? message(Code::kZerosOrSpacing)
            : message(Code::kOnlyMines);
    const Candidate& with_blanks = one.has_blanks ? one : other;
    const char blank = with_blanks.spelling.alphabet[kBlank];
    if (rivals.size() == 2 && one.has_blanks != other.has_blanks && blank != 0 && blank != '?' &&
        with_blanks.spelling.separator.stride == 1 && with_blanks.spelling.separator.first == 0 &&
        one.spelling.frame.header_lines == other.spelling.frame.header_lines &&
        one.spelling.frame.heading == other.spelling.frame.heading)
        return of_blanks;
    if (!lists::all_of(rivals, [&](const Attempt& rival) {
            return rival.reading.rows == rivals[0].reading.rows &&
                   rival.reading.cols == rivals[0].reading.cols;
        }))
        return question_of_sizes(rivals);

    const Alphabet& alphabet = one.spelling.alphabet;
    for (const auto& [line, tokens] : rows.all) {
        for (const Token& token : tokens) {
            const std::string meanings{alphabet[token.symbol],
                                       other.spelling.alphabet[token.symbol]};
            if (meanings[0] == meanings[1]) continue;
            where = line->places.at(token.begin);
            const std::string symbol(token.symbol == kBlank ? "space" : line->text_of(token));
            if (meanings.find('*') == npos) return message(Code::kZeroOrCovered, symbol);
            return one.spelling.syntax.rows_of == RowsOf::kBoards
                       ? message(Code::kMineOrSafe, symbol)
                       : message(Code::kMineOrCovered, symbol);
        }
    }
    return of_blanks;
}

/// The candidate that comes nearest to a reading, so that its fault names the real cause.
ChosenSpelling nearest(Attempts attempts) {
    prefer(attempts,
           [](const Attempt& attempt) { return attempt.fault && !attempt.needs_asking(); });
    prefer(attempts, [](const Attempt& attempt) { return attempt.fault.has_value(); });
    const auto key = [](const Attempt& attempt) {
        const Place place = attempt.fault ? attempt.fault->place() : Place();
        const Candidate& candidate = *attempt.candidate;
        const Frame& frame = candidate.spelling.frame;
        const bool guesses_blanks = candidate.spelling.alphabet[kBlank] != 0;
        return std::tuple(
            candidate.misfits + static_cast<int>(guesses_blanks), !candidate.spelling.lists_mines,
            candidate.spelling.syntax.lists == Lists::kNone, candidate.sample->fault.has_value(),
            !frame.marks_rows(), -frame.header_lines, candidate.objections, -place.line);
    };
    const Candidate& best =
        *std::min_element(attempts.begin(), attempts.end(),
                          [&](const Attempt& a, const Attempt& b) { return key(a) < key(b); })
             ->candidate;
    // The plain readers would drop labels with their heading, and blanks that may be cells.
    const bool has_blanks = lists::any_of(attempts, [&](const Attempt& some) {
        return some.candidate->has_blanks && some.candidate->misfits <= best.misfits;
    });
    const Frame& frame = best.spelling.frame;
    return {best.spelling, best.is_plain && !has_blanks, true,
            !frame.first_label && (!has_blanks || frame.header_lines > 0)};
}

/// Rule 1, and the objections of rule 3.
Attempts readings_of(const Candidates& candidates, const Input& nothing,
                     const TryReading& try_reading) {
    Attempts rivals;
    for (const Candidate& candidate : candidates) {
        if (candidate.misfits == 0) rivals.push_back(attempt_with(candidate, nothing, try_reading));
    }
    std::erase_if(rivals, std::not_fn(is_reading));

    const bool has_blanks = lists::any_of(rivals, [](const Attempt& rival) {
        return rival.candidate->has_blanks && rival.reading.broken == 0;
    });
    for (Attempt& rival : rivals) {
        rival.objections = rival.candidate->objections +
                           static_cast<int>(rival.reading.has_unopened) +
                           static_cast<int>(rival.candidate->drops_blanks && has_blanks);
    }
    return rivals;
}

/// Asks, if nothing but its width is in doubt about some reading.
void ask_for_width(const Text& text, const Attempts& rivals) {
    for (const Attempt& rival : rivals) {
        if (!rival.candidate->guesses_width || rival.candidate->may_be_slip ||
            rival.reading.broken > 0)
            continue;
        text.fail(find_rows(*rival.candidate).all[0].line->places.at(0),
                  message(Code::kShortRows, rival.reading.cols));
    }
}

}  // namespace

ChosenSpelling choose_spelling(Text& text, RowsOf rows_of, const TryReading& try_reading) {
    const Candidates candidates = candidates_for(text, rows_of);
    if (candidates.size() == 1 && (candidates[0].is_plain || rows_of == RowsOf::kPosition))
        return {candidates[0].spelling, candidates[0].is_plain};

    const Input& input = text.input();
    const ReadOptions& options = input.options();
    const Input nothing =
        Input::bytes("", input.name()).set_options(options).set_format(input.format());
    Attempts rivals = readings_of(candidates, nothing, try_reading);

    // The options answer the questions.
    const auto has_size = [&](const Attempt& rival) {
        return options.rows.value_or(rival.reading.rows) == rival.reading.rows &&
               options.cols.value_or(rival.reading.cols) == rival.reading.cols;
    };
    const bool is_sized = (options.rows || options.cols) && lists::any_of(rivals, has_size);
    if (is_sized) prefer(rivals, has_size);

    const Attempt* best = nullptr;
    for (const Attempt& rival : rivals) {
        if ((is_sized || !rival.needs_asking()) && (best == nullptr || rival.rank() < best->rank()))
            best = &rival;
    }
    if (best == nullptr) {
        ask_for_width(text, rivals);
        Attempts failed;
        for (const Candidate& candidate : candidates)
            failed.push_back(attempt_with(candidate, nothing, try_reading));
        const auto has_fault = [](const Attempt& some) { return some.fault.has_value(); };
        if (!rivals.empty() && !lists::any_of(failed, has_fault))
            text.fail(question_of_sizes(rivals));
        return nearest(std::move(failed));
    }

    Attempts remaining{*best};
    for (const Attempt& rival : rivals) {
        const auto is_alike = [&](const Attempt& some) { return are_alike(some, rival); };
        if (rival.rank() <= best->rank() && best->reading.broken == 0 &&
            !lists::any_of(remaining, is_alike))
            remaining.push_back(rival);
    }
    if (!input.format().empty()) {
        prefer(remaining, [](const Attempt& rival) { return !rival.candidate->has_blanks; });
        if (prefer(remaining, [](const Attempt& rival) { return rival.candidate->is_plain; }) ||
            remaining[0].candidate->is_plain)
            remaining.resize(1, remaining[0]);
    }
    if (remaining.size() > 1) {
        TextPlace where;
        const Message question = question_between(remaining, where);
        text.fail(where, question);
    }
    return {remaining[0].candidate->spelling, remaining[0].candidate->is_plain && !is_sized};
}

std::optional<Spelling> spelling_of_late_mine(Text& text, std::int64_t cols) {
    Candidate rest{{Symbols(text.input().options())}, nullptr};
    rest.spelling.frame.is_of_later_rows = true;
    TextSample sample = sample_of(text, rest.spelling);
    std::erase_if(sample.lines, [](const SampleLine& line) {
        return is_like_header(line.text) && fields_of(line.text).size() == 2;
    });
    rest.sample = std::make_shared<const TextSample>(std::move(sample));
    Candidates separated;
    Candidates candidates;
    add_separators(rest, separated);
    for (const Candidate& candidate : separated) add_alphabets(candidate, candidates);
    for (const Candidate& candidate : candidates) {
        const FoundRows rows = find_rows(candidate);
        if (!candidate.is_plain && !candidate.has_blanks && !rows.all.empty() &&
            std::ssize(rows.all[0].tokens) == cols)
            return candidate.spelling;
    }
    return std::nullopt;
}

}  // namespace sweepkit
