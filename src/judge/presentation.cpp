#include "judge/presentation.h"

#include "judge/answers.h"
#include "support/digits.h"
#include "support/lists.h"
#include "support/unicode.h"

namespace sweepkit {
namespace {

Message spacing_reason(std::string_view expected, std::string_view got) {
    if (without_white_space(expected) != without_white_space(got))
        return message(Code::kOtherLineBreaks);
    if (!got.empty() && is_white_space(got.front()))
        return expected.empty() ? message(Code::kSpaceInEmptyLine)
                                : message(Code::kSpaceAtLineStart);
    if (trimmed(got) == expected) return message(Code::kSpaceAtLineEnd);
    if (!lists::any_of(expected, is_white_space)) return message(Code::kSpacesInLine);
    if (!lists::any_of(trimmed(got), is_white_space)) return message(Code::kNoSpacesInLine);
    return message(Code::kOtherSpacing);
}

Message extra_space_reason(Code noun, std::string_view expected) {
    if (expected.empty()) return message(Code::kSpaceWithoutBoards);
    return expected.ends_with("\n\n") ? message(Code::kSecondEmptyLineAtEnd, noun)
                                      : message(Code::kEmptyLineAtEnd, noun);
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

    const Code noun = problem.board_noun;
    if (!want && !have) {
        finding.reason = message(Code::kNoLastLineEnd);
    } else if (!want) {
        finding.reason = extra_space_reason(noun, expected);
    } else if (!have) {
        finding.reason = message(Code::kNoEmptyLineAtEnd, noun);
    } else if (want->text.empty() && !trimmed(have->text).empty()) {
        finding.reason = message(Code::kNoEmptyLineAfter, noun, board + 1);
    } else if (!want->text.empty() && trimmed(have->text).empty()) {
        const bool is_first = answers.first_line(board).value_or(TextLine{}).number == number;
        finding.reason = is_first ? message(Code::kEmptyLineBefore, noun, board + 1)
                                  : message(Code::kEmptyLineWithin, noun, board + 1);
    } else {
        finding.reason = spacing_reason(want->text, have->text);
    }
    return finding;
}

}  // namespace sweepkit
