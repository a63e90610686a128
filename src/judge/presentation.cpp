#include "judge/presentation.h"

#include "judge/answers.h"
#include "support/digits.h"
#include "support/lists.h"
#include "support/unicode.h"

namespace sweepkit {
namespace {

Message spacing_reason(std::string_view expected, std::string_view got) {
    if (without_white_space(expected) != without_white_space(got))
        return message("other-line-breaks");
    if (!got.empty() && is_white_space(got.front()))
        return expected.empty() ? message("space-in-empty-line") : message("space-at-line-start");
    if (trimmed(got) == expected) return message("space-at-line-end");
    if (!lists::any_of(expected, is_white_space)) return message("spaces-in-line");
    if (!lists::any_of(trimmed(got), is_white_space)) return message("no-spaces-in-line");
    return message("other-spacing");
}

Message extra_space_reason(Phrase noun, std::string_view expected) {
    if (expected.empty()) return message("space-without-boards");
    return expected.ends_with("\n\n") ? message("second-empty-line-at-end", noun)
                                      : message("empty-line-at-end", noun);
}

}  // namespace

bool differs_in_space_alone(const Problem& problem, std::string_view expected,
                            std::string_view got) {
    std::size_t at = 0;
    for (std::size_t i = 0; i < got.size(); ++i) {
        if (is_white_space(got[i])) continue;
        const bool splits_number = !problem.wants_hints() && at > 0 && at < expected.size() &&
                                   is_white_space(got[i - 1]) && is_digit(expected[at - 1]) &&
                                   is_digit(expected[at]);
        while (at < expected.size() && is_white_space(expected[at])) ++at;
        if (splits_number || at == expected.size() || expected[at] != got[i]) return false;
        ++at;
    }
    return lists::all_of(expected.substr(at), is_white_space);
}

Finding presentation_finding(const Problem& problem, const Boards& boards,
                             std::string_view expected, std::string_view got) {
    TextLines expected_lines(expected);
    TextLines got_lines(got);
    std::optional<TextLine> want;
    std::optional<TextLine> have;
    std::int64_t number = 0;
    do {
        ++number;
        want = expected_lines.next();
        have = got_lines.next();
    } while (want && have && want->text == have->text);

    Finding finding{.verdict = Verdict::kPresentation, .line = want || have ? number : number - 1};
    const Answers answers(problem, boards, expected);
    const std::size_t board = answers.board_at(number);
    if (!boards.empty()) finding.board = board;
    if (want) finding.expected = excerpt(want->text);
    if (have) finding.got = excerpt(have->text);

    const Phrase noun = problem.board_noun;
    if (!want && !have) {
        finding.reason = message("no-last-line-end");
    } else if (!want) {
        finding.reason = extra_space_reason(noun, expected);
    } else if (!have) {
        finding.reason = message("no-empty-line-at-end", noun);
    } else if (want->text.empty() && !trimmed(have->text).empty()) {
        finding.reason = message("no-empty-line-after", noun, board + 1);
    } else if (!want->text.empty() && trimmed(have->text).empty()) {
        const bool is_first = answers.first_line(board).value_or(TextLine{}).number == number;
        finding.reason = is_first ? message("empty-line-before", noun, board + 1)
                                  : message("empty-line-within", noun, board + 1);
    } else {
        finding.reason = spacing_reason(want->text, have->text);
    }
    return finding;
}

}  // namespace sweepkit
