// The steps of an explanation, and the grades of boards that follow from them.
#include <map>
#include <set>

#include "layouts.h"
#include "solve/reference.h"
#include "support/catalogue.h"
#include "support/chinese.h"
#include "support/message.h"

namespace sweepkit::test {
namespace {

using Cells = std::vector<Cell>;
using Steps = std::vector<Deduction>;
using Decided = reference::Fillings::Decided;

Steps steps_of(const Position& position, Explain explain = Explain::kAll) {
    return solve(position, {.limits = kPatient, .explain = explain}).steps;
}

/// The grade that a step of this kind gives a board.
Difficulty grade_of(const Deduction& step) {
    if (step.rule == Rule::kCount || step.hints.size() > 4) return Difficulty::kEvil;
    return kDifficulties.at(std::min<std::size_t>(step.hints.size(), 3) - 1);
}

void expect_needs_all_its_hints(const Deduction& step, const reference::Fillings& fillings) {
    for (const Cell left_out : step.hints) {
        Cells others = step.hints;
        std::erase(others, left_out);
        EXPECT_EQ(fillings.decided_by(others, step.rule == Rule::kCount), Decided()) << step.text;
    }
}

void expect_easiest(const Deduction& step, const reference::Fillings& fillings) {
    if (step.rule == Rule::kCount) {
        EXPECT_EQ(fillings.fewest_deciding(32), std::nullopt) << step.text;
        return;
    }
    const auto size = static_cast<int>(step.hints.size());
    EXPECT_EQ(static_cast<int>(step.rule), std::min(size, 3) - 1) << step.text;
    EXPECT_EQ(fillings.fewest_deciding(std::min(size - 1, 4)), std::nullopt) << step.text;
}

/// Visits each step with every filling of what the steps before it leave open.
template <class Visit>
void follow(Position position, const Steps& steps, Visit visit) {
    Cells safe;
    for (const Deduction& step : steps) {
        visit(step, reference::Fillings(position, safe));
        safe.insert(safe.end(), step.safe.begin(), step.safe.end());
        for (const Cell cell : step.mines) position.set(cell, Position::kMine);
    }
}

std::set<std::pair<std::int64_t, std::int64_t>> set_of(const Cells& cells) {
    std::set<std::pair<std::int64_t, std::int64_t>> set;
    for (const Cell cell : cells) EXPECT_TRUE(set.emplace(cell.row, cell.col).second);
    return set;
}

void expect_decide_the_solution(const Position& position, const Steps& steps) {
    Decided all;
    for (const Deduction& step : steps) {
        all.first.insert(all.first.end(), step.safe.begin(), step.safe.end());
        all.second.insert(all.second.end(), step.mines.begin(), step.mines.end());
    }
    const Solution solution = solve(position, {.limits = kPatient});
    EXPECT_EQ(set_of(all.first), set_of(solution.safe));
    EXPECT_EQ(set_of(all.second), set_of(solution.sure_mines));
}

void expect_way_to_a_safe_cell(const Position& position, const Steps& all) {
    const Steps next = steps_of(position, Explain::kNext);
    // The first safe cell of the whole list is by the easiest rules that give one.
    std::optional<Difficulty> needed;
    Difficulty so_far = Difficulty::kEasy;
    for (const Deduction& step : all) {
        so_far = std::max(so_far, grade_of(step));
        if (!needed && !step.safe.empty()) needed = so_far;
    }
    std::optional<Difficulty> hardest;
    follow(position, next, [&](const Deduction& step, const reference::Fillings& fillings) {
        const auto [safe, mines] = fillings.decided_by(step.hints, step.rule == Rule::kCount);
        EXPECT_EQ(step.safe, safe) << step.text;
        EXPECT_THAT(step.mines, testing::IsSubsetOf(mines)) << step.text;
        EXPECT_EQ(step.safe.empty(), &step != &next.back());
        hardest = std::max(hardest, std::optional(grade_of(step)));
    });
    EXPECT_EQ(hardest, needed);
}

Steps checked_steps_of(const Position& position) {
    SCOPED_TRACE(write_position(position) + std::to_string(position.mines()));
    Steps steps = steps_of(position);
    follow(position, steps, [&](const Deduction& step, const reference::Fillings& fillings) {
        EXPECT_EQ(fillings.decided_by(step.hints, step.rule == Rule::kCount),
                  Decided(step.safe, step.mines));
        EXPECT_FALSE(step.safe.empty() && step.mines.empty());
        expect_needs_all_its_hints(step, fillings);
        expect_easiest(step, fillings);
    });
    expect_decide_the_solution(position, steps);
    expect_way_to_a_safe_cell(position, steps);
    return steps;
}

TEST(Reasons, EqualBruteForce) {
    Random random(1);
    std::map<std::pair<Rule, std::size_t>, int> kinds;
    for (int done = 0; done < 1500 && !HasFailure();) {
        const int rows = random.between(1, 4);
        const Board board =
            random.board(rows, random.between(3, 24 / rows), random.between(150, 450));
        Position position = partly_open(board, random.between(40, 75), random);
        const auto cells = position.cells().values();
        if (std::count(cells.begin(), cells.end(), Position::kCovered) > 13) continue;
        if (++done % 5 == 0) position.set_mines(std::nullopt);
        for (const Deduction& step : checked_steps_of(position))
            ++kinds[{step.rule, step.hints.size()}];
    }
    for (const auto& kind : {std::pair(Rule::kSingle, 1),
                             {Rule::kPair, 2},
                             {Rule::kGroup, 3},
                             {Rule::kGroup, 4},
                             {Rule::kCount, 0},
                             {Rule::kCount, 3}})
        EXPECT_GT(kinds[kind], 3) << name_of(kind.first) << kind.second;
}

TEST(Reasons, LargeGroupsEqualBruteForce) {
    for (const auto& [rows, mines, size] : {std::tuple("0???2?/002?3?/111?3?/?1?1??", 5, 5U),
                                            {"?1????23?3?1/01?22??????1", 7, 5},
                                            {"?1?22???2??1/0?????2?2?21", 6, 6},
                                            {"??2?????1000/1??2?22???00", 5, 6}}) {
        EXPECT_THAT(checked_steps_of(position_of(rows, mines)),
                    testing::Contains(testing::Field(&Deduction::hints, testing::SizeIs(size))));
    }
}

TEST(Reasons, DecideTheSolutionOfLargePositions) {
    Random random(2);
    for (int i = 0; i < 30; ++i) {
        const Position position = partly_open(random.board(16, 30, 200), 50 + i, random);
        expect_decide_the_solution(position, steps_of(position));
    }
}

TEST(Reasons, NameThePatterns) {
    for (const auto& [rows, mines, text] : std::vector<std::tuple<std::string, int, std::string>>{
             {"????/11??", 3,
              "That fills the 1 at (1,1), so (0,2) and (1,2) are safe (the 1-1 pattern)."},
             {"?????/11211", 2,
              "The 2 at (1,2) needs 2 more mines, but the cells that it shares with the 1 at (1,3) "
              "hold "
              "at most 1. So (0,1) is a mine, and the other 1 must fill the 1 at (1,3), so (0,4) "
              "is safe "
              "(the 1-2-1 pattern)."},
             {"????/1221", 2, "(the 1-2-2-1 pattern)"},
             {"???/121/000", 2, "(the 1-2-1 pattern)"},
             {"???/232/1*1", 3, "(the 1-2-1 pattern, once known mines are taken off)"},
             {"?????/1222?", 3, "(the 1-2 pattern)"}}) {
        EXPECT_THAT(steps_of(position_of(rows, mines)).at(0).text, HasSubstr(text)) << rows;
    }
}

TEST(Reasons, PointOutAWrongFlag) {
    const Steps steps = steps_of(position_of("?F?/121", 2), Explain::kNext);
    EXPECT_EQ(steps.back().wrong_flags, (Cells{{0, 1}}));
    EXPECT_THAT(steps.back().text, HasSubstr("so (0,1) is safe: the flag at (0,1) is wrong."));
}

TEST(Reasons, StartFromTheMinesThatAreGiven) {
    const Steps steps =
        solve(position_of("F1?", 1), {true, {}, Explain::kAll, Language::kChinese}).steps;
    ASSERT_EQ(steps.size(), 1);
    EXPECT_EQ(steps[0].text, "(0,1)的1周围已有1颗雷，在(0,0)，所以(0,2)安全。");
    EXPECT_EQ(text_of(steps[0].reason),
              "The 1 at (0,1) already has 1 mine, at (0,0), so (0,2) is safe.");
}

TEST(Reasons, ChineseHasTheValuesOfEnglish) {
    const auto names_in = [](std::string_view text) {
        const std::vector<std::string_view> names = value_names(text);
        return std::set(names.begin(), names.end());
    };
    std::map<std::string_view, std::string_view> english;
    for (const CatalogueRow& row : catalogue()) english[row.code] = row.text;
    for (const Translation& row : chinese_catalogue()) {
        EXPECT_EQ(names_in(row.text), names_in(english.at(row.code))) << row.code;
        english.erase(row.code);
    }
    EXPECT_THAT(english, testing::IsEmpty()) << "These have no Chinese.";
}

/// Follows the hint button to the end.
std::optional<Difficulty> grade_by_playing(const Board& board, Cell start) {
    Difficulty hardest = Difficulty::kEasy;
    const bool cleared = reference::is_no_guess(board, start, [&](const Position& position) {
        const Steps steps = steps_of(position, Explain::kNext);
        for (const Deduction& step : steps) hardest = std::max(hardest, grade_of(step));
        return steps.empty() ? Cells() : steps.back().safe;
    });
    return cleared ? std::optional(hardest) : std::nullopt;
}

TEST(Difficulty, IsTheHardestStepOfAGame) {
    std::map<std::optional<Difficulty>, int> grades;
    for (int i = 0; i < 400; ++i) {
        const Request request{.size = {6, 7, 7 + i % 5}, .seed = 1, .no_guess = i % 8 != 0};
        const Board board = generate_board(request, i);
        const std::optional<Difficulty> grade = difficulty_of(board, {3, 3}, kPatient);
        ASSERT_EQ(grade, grade_by_playing(board, {3, 3})) << testing::PrintToString(board);
        ++grades[grade];
    }
    EXPECT_EQ(grades.size(), 5);
}

TEST(Difficulty, MinesThatAreWalledInNeedNoCount) {
    EXPECT_EQ(difficulty_of(board_of("**../**../..../...."), {3, 3}), Difficulty::kEasy);
    EXPECT_EQ(difficulty_of(board_of(".*../**../..../...."), {3, 3}), Difficulty::kEvil);
}

TEST(Difficulty, RejectionIsUniformWithinAGrade) {
    Request request{.size = {3, 5, 3}, .start = Start{{0, 0}, StartRule::kOpening}};
    std::map<std::string, int> counts;
    for (const Board& board : boards_of(request, {.count = 3000})) {
        if (difficulty_of(board, {0, 0}) == Difficulty::kMedium) counts[grid_text(board)] = 0;
    }
    constexpr int kEach = 100;
    const auto kinds = static_cast<int>(counts.size());
    ASSERT_GT(kinds, 10);
    request.no_guess = true;
    request.difficulty = Difficulty::kMedium;
    for (const Board& board : boards_of(request, {.count = std::int64_t{kEach} * kinds}))
        ++counts.at(grid_text(board));
    double chi_square = 0;
    for (const auto& [layout, count] : counts) chi_square += std::pow(count - kEach, 2) / kEach;
    EXPECT_LT(std::abs(chi_square - (kinds - 1)), 4 * std::sqrt(2 * (kinds - 1)));
}

TEST(Difficulty, BothMethodsMakeEachGrade) {
    for (const Difficulty grade : kDifficulties) {
        for (const auto& [size, method] :
             {std::pair(BoardSize{16, 30, 99}, Method::kReject), {{12, 12, 45}, Method::kRepair}}) {
            const Request request{
                .size = size, .seed = 2, .no_guess = true, .method = method, .difficulty = grade};
            const Boards boards = boards_of(request, {.count = 2, .threads = 1});
            for (const Board& board : boards)
                EXPECT_EQ(grade_by_playing(board, centre(size)), grade);
            EXPECT_EQ(boards_of(request, {.count = 2, .threads = 3}), boards);
        }
    }
}

TEST(Difficulty, ImpossibleRequestsAreRefused) {
    Request request{.size = {1, 6, 1}, .no_guess = true, .difficulty = Difficulty::kHard};
    EXPECT_THAT(error_of([&] { boards_of(request, {}); }), HasSubstr("difficulty hard"));
    request.no_guess = false;
    EXPECT_EQ(error_of([&] { boards_of(request, {}); }), "only no-guess boards have a difficulty");
}

}  // namespace
}  // namespace sweepkit::test
