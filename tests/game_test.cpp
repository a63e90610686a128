// The game engine, and the mouse in front of it.
#include <sstream>

#include "../fuzz/check_game.h"
#include "helpers.h"
#include "replay_files.h"

namespace sweepkit::test {
namespace {

/// Plays lines such as "lc 8 8", with a RAWVF header's further keys.
Replay scripted(const std::string& events, const std::string& keys = "") {
    std::string text = "Width: 3\nHeight: 3\n" + keys + "Board:\n00*\n000\n*00\nEvents:\n";
    std::istringstream words(events);
    std::string place = "(24 24)";
    int seconds = 0;
    for (std::string word; words >> word;) {
        if (word[0] == '(') {
            place = replaced(word, ",", " ");
        } else {
            text.append(std::to_string(seconds++))
                .append(".000 ")
                .append(word)
                .append(" ")
                .append(place) += '\n';
        }
    }
    return read_replay(input_of(text));
}

std::array<std::int64_t, 3> clicks_of(const std::string& events, const std::string& keys = "") {
    const Score score = analyse(scripted(events, keys)).figures->score;
    return {score.left, score.right, score.chord};
}

TEST(Game, AChordSolvesBothOpenings) {
    Game game(board_of("..*/.../*.."));
    EXPECT_EQ(game.status(), GameStatus::kReady);
    EXPECT_EQ(game.play({Action::kLeft, {1, 1}}), (Outcome{Effect::kOpened, true}));
    EXPECT_EQ(game.play({Action::kChord, {1, 1}}), Outcome{});
    EXPECT_EQ(game.play({Action::kFlag, {0, 2}}), (Outcome{Effect::kFlagged, true}));
    game.play({Action::kFlag, {2, 0}});
    EXPECT_EQ(game.score().solved_bbbv, 0);
    EXPECT_EQ(game.play({Action::kChord, {1, 1}}), (Outcome{Effect::kOpened, true}));
    EXPECT_EQ(game.last_opened().size(), 6U);
    EXPECT_EQ(game.status(), GameStatus::kWon);
    EXPECT_EQ(game.play({Action::kLeft, {0, 0}}), Outcome{});
    EXPECT_EQ(game.score(), (Score{.bbbv = 2,
                                   .solved_bbbv = 2,
                                   .left = 1,
                                   .right = 2,
                                   .chord = 2,
                                   .ce = 4,
                                   .lce = 1,
                                   .rce = 2,
                                   .dce = 1,
                                   .flags = 2}));
}

TEST(Game, FlagsAndQuestionMarks) {
    Game game(board_of("....*"), true);
    const auto flag = [&](int col) { return game.play({Action::kFlag, {0, col}}); };
    EXPECT_EQ(flag(4), (Outcome{Effect::kFlagged, true}));
    EXPECT_EQ(game.play({Action::kLeft, {0, 4}}), Outcome{});
    EXPECT_EQ(flag(4).effect, Effect::kQuestioned);
    EXPECT_EQ(flag(4).effect, Effect::kUnmarked);
    EXPECT_EQ(flag(4), (Outcome{Effect::kFlagged, false}));

    // A wrong flag blocks the flood and keeps the opening unsolved. A question mark does neither.
    EXPECT_EQ(flag(3), (Outcome{Effect::kFlagged, false}));
    flag(1);
    flag(1);
    game.play({Action::kLeft, {0, 0}});
    EXPECT_EQ(game.last_opened().size(), 3U);
    EXPECT_EQ(game.score().solved_bbbv, 0);
    flag(3);
    game.play({Action::kChord, {0, 2}});
    EXPECT_EQ(game.status(), GameStatus::kWon);
}

TEST(Game, AFatalChordStillOpensTheRest) {
    Game game(board_of("*../..."));
    game.play({Action::kLeft, {1, 1}});
    game.play({Action::kFlag, {1, 0}});
    EXPECT_EQ(game.play({Action::kChord, {1, 1}}), (Outcome{Effect::kExploded, true}));
    EXPECT_EQ(game.status(), GameStatus::kLost);
    EXPECT_EQ(game.score().solved_bbbv, 1);
    EXPECT_EQ(Game(board_of("*.")).play({Action::kLeft, {0, 0}}),
              (Outcome{Effect::kExploded, false}));
}

TEST(Game, AHugeOpeningNeedsNoStack) {
    Game game(Board(1000, 1000));
    EXPECT_EQ(game.play({Action::kLeft, {INT64_MAX, -1}}), Outcome{});
    game.play({Action::kLeft, {500, 500}});
    EXPECT_EQ(game.status(), GameStatus::kWon);
    EXPECT_EQ(game.score().left, 2);
}

TEST(Game, RandomEventsPlayAsThePlainEngineAndAreWrittenFaithfully) {
    Random random(1);
    for (int i = 0; i < 1500; ++i) {
        std::string bytes(random.between(0, 150), '\0');
        for (char& byte : bytes) byte = static_cast<char>(random.between(0, 255));
        ASSERT_NO_THROW(fuzz::check_replay(fuzz::replay_of_bytes(bytes))) << i;
    }
}

TEST(Mouse, Gestures) {
    using Clicks = std::array<std::int64_t, 3>;
    EXPECT_EQ(clicks_of("lc lr lc rc lr rr"), (Clicks{1, 0, 1}));
    EXPECT_EQ(clicks_of("lc lr rc lc rr lr"), (Clicks{1, 0, 1}));
    EXPECT_EQ(clicks_of("lc lr (40,8) rc (24,24) mv lc lr rr"), (Clicks{1, 1, 1}));
    EXPECT_EQ(clicks_of("lc lr rc lc lr lc lr rr"), (Clicks{1, 0, 2}));
    EXPECT_EQ(clicks_of("lc lr sc lr mc mr"), (Clicks{1, 0, 2}));
    EXPECT_EQ(clicks_of("lc (-1,5) lr rc rr mc mr"), (Clicks{1, 1, 1}));
    EXPECT_EQ(clicks_of("lr rr"), (Clicks{0, 0, 0}));
    EXPECT_EQ(clicks_of("lc lr lc lr", "SuperClick: On\n"), (Clicks{1, 0, 1}));
    EXPECT_EQ(clicks_of("lc lr lc rc rr lr", "Program: Minesweeper Arbiter\nVersion: 0.44.1\n"),
              (Clicks{2, 0, 1}));
    EXPECT_EQ(clicks_of("lc lr lc rc rr lr", "Program: Minesweeper Arbiter\nVersion: 0.45\n"),
              (Clicks{1, 0, 1}));

    // A right press on an open cell flags nothing, wherever it is released.
    const Replay dragged = scripted("lc lr rc (40,8) rr mt (8,40) rc rr rc rr");
    Playback playback(dragged);
    playback.finish();
    EXPECT_EQ(playback.game().score().right, 3);
    EXPECT_EQ((playback.game().cells()[{0, 2}]), CellState::kCovered);
    EXPECT_EQ((playback.game().cells()[{2, 0}]), CellState::kQuestion);
}

TEST(Playback, FiguresWorkedByHand) {
    const Replay replay = scripted(
        "(0,0) lc (2,1) lr (5,5) mv (99,0) mv (0,0) mt (5,17) lc lr (41,32) lc lr (0,0) mv");
    const Figures figures = *analyse(replay).figures;
    EXPECT_TRUE(figures.won);
    EXPECT_EQ(figures.time_s, 8);
    EXPECT_EQ(figures.path, 5 + 12 + 39);
    EXPECT_EQ(figures.bbbv_per_s, 0.25);
    EXPECT_EQ(figures.ioe, 2.0 / 3);
    EXPECT_EQ(figures.correctness, 2.0 / 3);
    EXPECT_EQ(figures.throughput, 1);
    EXPECT_EQ(figures.est_time_s, 8);
    EXPECT_EQ(figures.rqp, 36);
    EXPECT_NEAR(*figures.qg, 17.1484, 1e-4);
    EXPECT_EQ(figures.stnb, std::nullopt);

    Playback playback(replay);
    playback.seek(2500);
    const Figures midway = playback.figures();
    EXPECT_EQ(midway.score.solved_bbbv, 1);
    EXPECT_EQ(midway.est_time_s, 5);
    EXPECT_EQ(midway.path, 5);
    playback.seek(99'000);
    EXPECT_EQ(playback.figures(), figures);
    playback.seek(2500);
    EXPECT_EQ(playback.figures(), midway);
    playback.seek(-1);
    EXPECT_EQ(playback.game().status(), GameStatus::kReady);
    EXPECT_EQ(playback.figures().bbbv_per_s, std::nullopt);
    EXPECT_EQ(playback.figures().qg, std::nullopt);
}

TEST(Playback, StnbHasAConstantForEachLevel) {
    for (const auto& [level, constant] :
         {std::pair{"classic-beginner", 47.299}, {"intermediate", 153.73}, {"expert", 435.001}}) {
        const Figures figures =
            *analyse(simulated_game(generate_board({level_size(level)}), 1, 100)).figures;
        EXPECT_DOUBLE_EQ(*figures.stnb, constant / *figures.qg);
    }
}

}  // namespace
}  // namespace sweepkit::test
