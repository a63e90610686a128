// The fair modes.
#include <cmath>
#include <map>

#include "helpers.h"

namespace sweepkit::test {
namespace {

/// The clicks are made before the rule is set.
Game game_under(std::string_view rule, std::uint64_t seed, std::string_view board,
                const std::vector<Move>& moves) {
    Game game(board_of(board));
    for (const Move& move : moves) game.play(move);
    game.set_guess_rule(guess_rule(rule, seed, kPatient));
    return game;
}

Move left_at(int row, int col) {
    return {Action::kLeft, {row, col}};
}

/// How often each board is the one after the move, over many seeds.
std::map<std::string, int> boards_after(const Move& move, std::string_view rule,
                                        std::string_view board, const std::vector<Move>& moves) {
    std::map<std::string, int> counts;
    for (int seed = 0; seed < 900; ++seed) {
        Game game = game_under(rule, seed, board, moves);
        game.play(move);
        ++counts[grid_text(game.board())];
    }
    return counts;
}

void expect_uniform(const std::map<std::string, int>& counts, int kinds) {
    EXPECT_EQ(std::ssize(counts), kinds);
    for (const auto& [board, count] : counts)
        EXPECT_NEAR(count, 900.0 / kinds, 4 * std::sqrt(900.0 / kinds)) << board;
}

TEST(GuessRules, MinesMoveToAUniformLayout) {
    const std::vector seen{left_at(0, 1), left_at(0, 3)};  // ?1?1????
    const auto only = boards_after(left_at(0, 2), "forgive", "..*..*..", seen);
    EXPECT_THAT(only, testing::ElementsAre(testing::Pair(grid_text(board_of("*...*...")), 900)));
    expect_uniform(boards_after(left_at(0, 0), "forgive", "*...*...", seen), 3);
    expect_uniform(boards_after(left_at(0, 2), "punish", "*...*...", seen), 3);
    // The 1 has five cells round it, and the chord loses wherever its mine is but under the flag.
    const std::vector<Move> flagged{left_at(0, 1), {Action::kFlag, {0, 0}}};
    expect_uniform(boards_after({Action::kChord, {0, 1}}, "punish", "*..*/....", flagged), 4 * 2);
}

TEST(GuessRules, EachRuleTreatsForcedAndNeedlessGuessesAsItsTableSays) {
    struct Row {
        const char* rule;
        Ruling forced;
        Ruling needless;
    };
    using enum Ruling;
    for (const auto [rule, forced, needless] : {Row{"chance", kNone, kNone},
                                                {"punish", kPunished, kPunished},
                                                {"kaboom", kForgiven, kPunished},
                                                {"forgive-forced", kForgiven, kChance},
                                                {"forgive", kForgiven, kForgiven}}) {
        SCOPED_TRACE(rule);
        const auto expect = [](Game game, const Move& move, Ruling due) {
            const Board before = game.board();
            game.play(move);
            EXPECT_EQ(game.ruling(), due);
            const bool is_by_chance = due == kNone || due == kChance;
            EXPECT_EQ(game.status() == GameStatus::kLost,
                      is_by_chance ? before.is_mine(move.cell) : due == kPunished);
            EXPECT_TRUE(game.board() == before ||
                        before.is_mine(move.cell) != (game.status() == GameStatus::kLost));
        };
        for (const int col : {5, 6}) {
            expect(game_under(rule, 1, "..*..*..", {left_at(0, 1), left_at(0, 3)}), left_at(0, col),
                   forced);
            // The 1 at the left has its mine, so (0,3) is safe.
            expect(game_under(rule, 1, ".*...*..", {left_at(0, 0), left_at(0, 2)}), left_at(0, col),
                   needless);
        }
        Game proved = game_under(rule, 1, ".*...*..", {left_at(0, 0), left_at(0, 2)});
        proved.play(left_at(0, 3));
        EXPECT_EQ(proved.ruling(), forced == kNone ? kNone : kProved);
        proved.play(left_at(0, 1));  // No layout can forgive a sure mine.
        EXPECT_EQ(proved.status(), GameStatus::kLost);
        expect(game_under(rule, 1, "*...", {}), left_at(0, 0), forced == kNone ? kNone : kForgiven);
    }
    EXPECT_THAT(error_of([] { (void)guess_rule("fair"); }), HasSubstr("unknown guess rule 'fair'"));
}

TEST(GuessRules, AnUnavoidableFiftyFiftyIsForcedWheneverItIsTaken) {
    // The left column is a 50/50 behind two sure mines, and (0,5) is safe under its flag.
    const std::vector<Move> seen{{Action::kFlag, {0, 5}}, left_at(0, 1), left_at(1, 1),
                                 left_at(0, 3),           left_at(1, 3), left_at(0, 4)};
    for (const int row : {0, 1}) {
        Game game = game_under("kaboom", 1, "*.*....*/..*.....", seen);
        ASSERT_FALSE(solve(Position(game)).safe.empty());
        game.play(left_at(row, 0));
        EXPECT_EQ(game.ruling(), Ruling::kForgiven);
        EXPECT_NE(game.status(), GameStatus::kLost);
    }
}

TEST(GuessRules, TheMineCountCanMakeAFiftyFifty) {
    const Solution solution =
        solve(position_of("1?3?1/23?21/??210/??100", 5), {.best = PlayEffort::kQuick});
    EXPECT_EQ(solution.best->fifty_fifties,
              (std::vector<std::vector<Cell>>{{{2, 0}, {2, 1}, {3, 0}, {3, 1}}}));
}

TEST(GuessRules, NothingThatWasShownChangesAndTheReplayPlaysBack) {
    Random random(1);
    std::map<Ruling, int> rulings;
    for (int trial = 0; trial < 120; ++trial) {
        const std::string_view rule = kGuessRules.at(1 + trial % 4);
        const Board given = random.board(5, 7, 220);
        Game game(given);
        Recorder recorder(given, 1);
        game.set_guess_rule(guess_rule(rule, trial, kPatient));
        recorder.set_guess_rule(guess_rule(rule, trial, kPatient));
        for (int time = 0; !game.is_over() && time < 300; ++time) {
            const Position before(game);
            Move move{static_cast<Action>(random.between(0, 2)),
                      {random.between(0, 4), random.between(0, 6)}};
            if (const auto safe = solve(before).safe; !safe.empty() && time % 4 > 0)
                move = {Action::kLeft, random.pick(safe)};
            game.play(move);
            const int press =
                static_cast<int>(EventKind::kLeftPress) + 2 * static_cast<int>(move.action);
            for (const int kind : {press, press + 1})
                recorder.step(static_cast<EventKind>(kind), static_cast<int>(move.cell.col),
                              static_cast<int>(move.cell.row), time);
            ++rulings[game.ruling()];
            ASSERT_EQ(game.board().mines(), given.mines());
            ASSERT_TRUE(
                std::ranges::equal(before.cells().values(), game.hints().values(),
                                   [](int seen, int hint) { return seen < 0 || seen == hint; }));
            // The recorder plays the whole game again on the new board, where the game counts anew.
            ASSERT_EQ(recorder.game().board(), game.board());
            ASSERT_EQ(recorder.game().cells(), game.cells());
            if (game.status() == GameStatus::kReady) continue;
            ASSERT_EQ(recorder.game().score().solved_bbbv, game.score().solved_bbbv);
            ASSERT_EQ(recorder.game().score().bbbv, game.score().bbbv);
            ASSERT_EQ(recorder.game().score().lce, game.score().lce);
        }
        const Replay saved = read_replay(input_of(write_replay(recorder.replay(), "evf")));
        EXPECT_EQ(saved.rules.mode, (std::array{6, 7, 8, 10}.at(trial % 4)));
        EXPECT_EQ(analyse(saved).figures->score, recorder.game().score());
        recorder.reset();
        EXPECT_EQ(recorder.game().board(), given);
    }
    for (const Ruling ruling :
         {Ruling::kProved, Ruling::kChance, Ruling::kForgiven, Ruling::kPunished})
        EXPECT_GT(rulings[ruling], 10) << name_of(ruling);
}

TEST(GuessRules, AFlagIsEffectiveIfItsCellIsAMineInTheEnd) {
    Game game = game_under(
        "forgive", 1, "..*..*..",
        {left_at(0, 1), left_at(0, 3), {Action::kFlag, {0, 0}}, {Action::kFlag, {0, 4}}});
    EXPECT_EQ(game.score().rce, 0);
    game.play(left_at(0, 2));
    EXPECT_EQ(game.score().rce, 2);
    EXPECT_EQ(game.score().ce, 5);
}

TEST(GuessRules, TheModeFollowsTheBoardUnlessOneWasSet) {
    Recorder recorder(generate_board({.size = {9, 9, 10}, .no_guess = true}));
    recorder.set_guess_rule(guess_rule("forgive"));
    EXPECT_EQ(recorder.replay().rules.mode, 9);
    recorder.set_fact("mode", 2);
    EXPECT_EQ(recorder.replay().rules.mode, 2);
}

TEST(GuessRules, AClickThatIsTooHardToJudgeTakesItsChance) {
    Game game(board_of("..*..*.."));
    game.play(left_at(0, 1));
    game.set_guess_rule(guess_rule("punish", 1, {.memory_limit = 1}));
    game.play(left_at(0, 7));
    EXPECT_EQ(game.ruling(), Ruling::kTooHard);
    EXPECT_EQ(game.status(), GameStatus::kPlaying);
}

}  // namespace
}  // namespace sweepkit::test
