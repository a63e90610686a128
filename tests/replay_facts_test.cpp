// What replays store, their validity, what a conversion keeps, and recording.
#include <cmath>
#include <thread>

#include "clicks/reference.h"
#include "helpers.h"
#include "replay/dates.h"
#include "replay/modes.h"
#include "replay_files.h"

namespace sweepkit::test {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;

Replay example(const std::string& name) {
    return read_replay(Input::file(SWEEPKIT_REPLAYS "/" + name));
}

Replay converted(const Replay& replay, const char* format) {
    return read_replay(input_of(write_replay(replay, format)));
}

std::string when(std::optional<DateTime> time) {
    return time ? iso_text(*time) : "none";
}

std::string ruling_text(const Replay& replay) {
    const ValidityCheck check = check_validity(replay);
    return std::string(name_of(check.validity)) + ' ' + check.reason.code;
}

/// A win that Metasweeper might have saved.
Replay fair_game() {
    Replay replay = simulated_game(generate_board({level_size("classic-beginner")}), 1);
    replay.format = "evf";
    replay.program = {"元3.3.1", "元3.3.1"};
    replay.stored.time_ms = replay.time_ms;
    replay.facts = {.start_time = DateTime{1'700'000'000'123'456, true},
                    .end_time = DateTime{1'700'000'099'000'000, true},
                    .country = {"PL", "PL"},
                    .race_id = {"a,b", "a,b"},
                    .unique_id = {"雷", "雷"},
                    .device_id = {"0af3", "0af3"},
                    .checksum = "0123",
                    .fair = true,
                    .official = false,
                    .pointer_confined = true};
    return replay;
}

TEST(Dates, EveryFormIsRead) {
    for (const auto& [text, time] : std::vector<std::pair<std::string, std::string>>{
             {"17.4.2018.19:45:57:5503", "2018-04-17T19:45:57.503000"},
             {"3.9.2025.17:00:14:081", "2025-09-03T17:00:14.081000"},
             {"2021-05-23T17:55:44", "2021-05-23T17:55:44.000000"},
             {"2021/05/23 17:55:44,25Z", "2021-05-23T17:55:44.250000Z"},
             {"2021-01-01T00:30+08:00", "2020-12-31T16:30:00.000000Z"},
             {"1969-12-31T23:59:59.5", "1969-12-31T23:59:59.500000"},
             {"1600544477", "2020-09-19T19:41:17.000000Z"},
             {"1600544477001", "2020-09-19T19:41:17.001000Z"},
             {"1600544477000001", "2020-09-19T19:41:17.000001Z"}})
        EXPECT_EQ(when(parse_date_time(text)), time);
    for (const char* text : {"", "0", "2021", "2023-02-29", "2021-05-23T25:00", "17.19:45:57:5503",
                             "01/02/2024", "2021-05-23x", "999999999999999999999"})
        EXPECT_EQ(when(parse_date_time(text)), "none") << text;
    EXPECT_EQ(when(parse_end_time("1.00:00:02:0010", parse_date_time("31.12.2020.23:59:59:0000"))),
              "2021-01-01T00:00:02.010000");
    EXPECT_EQ(when(parse_period("2024-02")->second), "2024-02-29T23:59:59.999999");
}

TEST(Facts, GamesOfOtherModesAndProgramsArePlayed) {
    struct Due {
        const char* file;
        bool won;
        double time_s;
        std::int64_t solved;
    };
    for (const Due& due :
         {Due{"mode6-won.evf", true, 0.5, 2}, Due{"mode6-lost.evf", false, 0.5, 1},
          Due{"opening-lifts-flag.rawvf", true, 1.5, 2}, Due{"no-board-line.rawvf", true, 0.6, 2},
          Due{"late-first-click.rawvf", true, 2.5, 2}, Due{"other-program.avf", true, 2, 2}}) {
        const Replay replay = example(due.file);
        for (const Replay& copy : {replay, converted(replay, "evf"), converted(replay, "rawvf")}) {
            const Analysis analysis = analyse(copy);
            EXPECT_THAT(notes_of(analysis), IsEmpty()) << due.file;
            EXPECT_EQ(analysis.figures->won, due.won) << due.file;
            EXPECT_EQ(analysis.figures->time_s, due.time_s) << due.file;
            EXPECT_EQ(analysis.figures->score.solved_bbbv, due.solved) << due.file;
        }
    }
    EXPECT_EQ(boards_in("Width: 3\nHeight: 1\n00*\nEvents:\n"), Boards{board_of("..*")});
    EXPECT_THAT(notes_of(analyse(example("restarted.evf"))), ElementsAre(StartsWith("incomplete")));
    EXPECT_EQ(example("name-big5.evf").player.text, "測試玩家");
    const Facts facts = example("other-program.avf").facts;
    EXPECT_EQ(when(facts.end_time), "2020-01-01T10:00:02.000000");
    EXPECT_EQ(facts.checksum.size(), 16U);
}

TEST(Facts, NoOtherModeBecomesTheStandardOne) {
    for (const auto& [name, mode] :
         std::vector<std::pair<std::string, int>>{{"", 0},
                                                  {"classic", 0},
                                                  {"Classic NF", 0},
                                                  {"Cheat (hinted)", 2},
                                                  {"Classic NG", 5},
                                                  {"No-Guess", 5},
                                                  {"NG, hints", 2},
                                                  {"UPK", 1},
                                                  {"Density", 3},
                                                  {"EVF 10", 10},
                                                  {"Lucky", 65535},
                                                  {"Classic Plus", 65535},
                                                  {"EVF 99999999999", 65535}})
        EXPECT_EQ(mode_named(name), mode) << name;
    const Replay hinted = example("mode-hinted.rawvf");
    EXPECT_THAT(write_replay(hinted, "rawvf"), HasSubstr("\nMode: Cheat (hinted)\n"));
    EXPECT_EQ(converted(hinted, "evf").rules.mode, 2);
    EXPECT_THAT(lost_facts(hinted, "evf"), ElementsAre("mode_name"));
    EXPECT_EQ(converted(example("mode-no-guess.rawvf"), "evf").rules.mode, 5);
}

TEST(Facts, AConversionKeepsThemAndNamesWhatItCannot) {
    Replay replay = fair_game();
    Facts kept = replay.facts;
    kept.checksum.clear();
    for (const char* format : {"evf", "evfs", "rawvf"}) {
        EXPECT_TRUE(converted(replay, format).facts == kept) << format;
        EXPECT_THAT(lost_facts(replay, format), ElementsAre("checksum"));
        EXPECT_EQ(ruling_text(converted(replay, format)), "invalid no-checksum");
    }
    replay.facts = {.start_time = DateTime{1'700'000'000'000'000}, .country = {"Poland", "Poland"}};
    EXPECT_THAT(lost_facts(replay, "evf"), ElementsAre("country", "local_time"));
    EXPECT_THAT(lost_facts(replay, "rawvf"), IsEmpty());
    replay.program.text = "Minesweeper Arbiter 0.52";
    EXPECT_EQ(converted(replay, "evf").facts.start_time, replay.facts.start_time);
}

TEST(Validity, WhatTheEventsDenyIsNotedAndNotHiddenByAConversion) {
    for (const auto& [file, code] : {std::pair{"status-loss.rawvf", "stored-as-not-won"},
                                     {"stored-3bv-key.rawvf", "stored-bbbv-differs"}}) {
        for (const char* format : {"rawvf", "evf"})
            EXPECT_EQ(check_validity(converted(example(file), format)).reason.code, code);
    }
    const Replay back = converted(example("time-steps-back.rawvf"), "rawvf");
    EXPECT_THAT(notes_of(analyse(back)),
                ElementsAre("the clock steps back from 9.000 s to 0.500 s"));
    EXPECT_TRUE(analyse(back).time_is_false);
    EXPECT_THAT(error_of([&] { (void)write_replay(back, "evf"); }), HasSubstr("it would hide"));

    Replay early = fair_game();
    for (Event& event : early.events) event.time_ms -= 1000;
    early.time_ms = early.stored.time_ms = *early.time_ms - 1000;
    EXPECT_EQ(ruling_text(early), "invalid clock-steps-back");

    Replay quick = fair_game();
    quick.time_ms = quick.stored.time_ms = 500;
    for (const char* format : {"rawvf", "evf"})
        EXPECT_EQ(ruling_text(converted(quick, format)), "invalid stored-time-differs");

    // AVF has the time twice, and either may be wrong.
    const std::string avf = avf_file(fair_game());
    EXPECT_EQ(ruling_text(read_replay(input_of(avf))), "valid all-checks-passed");
    EXPECT_EQ(ruling_text(read_replay(input_of(replaced(avf, "RealTime: ", "RealTime: 1")))),
              "invalid stored-time-differs");
}

TEST(Validity, FollowsTheRulesOfTheSites) {
    const auto ruling_if = [](const std::function<void(Replay&)>& change) {
        Replay replay = fair_game();
        change(replay);
        return ruling_text(replay);
    };
    EXPECT_EQ(ruling_if([](Replay&) {}), "valid all-checks-passed");
    EXPECT_EQ(ruling_if([](Replay& r) { r.program.text = "元3.3.0"; }),
              "invalid program-not-ranked");
    EXPECT_EQ(ruling_if([](Replay& r) { r.facts.checksum = "7777"; }), "invalid no-checksum");
    EXPECT_EQ(ruling_if([](Replay& r) { r.facts.fair = false; }), "invalid stored-as-unfair");
    EXPECT_EQ(ruling_if([](Replay& r) { r.rules.mode = 6; }), "valid all-checks-passed");
    EXPECT_EQ(ruling_if([](Replay& r) { r.rules.mode = 7; }), "undecided mode-not-ranked");
    EXPECT_EQ(ruling_if([](Replay& r) {
                  r.rules.mode = 10;
                  r.program.text = "元3.1.9";
              }),
              "undecided mode-not-ranked");
    EXPECT_EQ(ruling_if([](Replay& r) {
                  std::erase_if(r.events,
                                [](Event event) { return event.kind == EventKind::kMove; });
              }),
              "undecided too-few-events");
    EXPECT_EQ(ruling_if([](Replay& r) {
                  r.events.resize(r.events.size() - 5);
                  r.stored.won = false;
              }),
              "invalid not-won");
    EXPECT_EQ(ruling_if([](Replay& r) { r.cut = true; }), "undecided file-cut-short");
}

TEST(TimeLimit, IsSharedByAGamesSearchesOfWhichTheFewestClicksComeLast) {
    const std::vector games{simulated_game(board_of("*.../..../...*"), 1)};
    StatsOptions options{
        .fields = {"proved", "verdict"}, .threads = 1, .limits = {.time_limit = 1}};
    options.find_plan = [](const Board& board, const Replay* /*replay*/, const Limits& limits) {
        std::this_thread::sleep_until(limits.began.value() + std::chrono::seconds(1));
        return Plan{board};
    };
    Data record;
    for_each_record(games, options, [&](Data made) { record = std::move(made); });
    EXPECT_EQ(json_text(record), R"({"proved":false,"verdict":"won"})");
}

TEST(RandomZini, IsThePlainSearchWithTheSameTies) {
    Random random(4);
    bool beats_zini = false;
    for (std::uint64_t seed = 0; seed < 40; ++seed) {
        const Board board = random.board(random.between(1, 12), random.between(1, 12), 180);
        std::mt19937_64 ties(seed);
        const std::int64_t first = reference::zini(board, false, &ties);
        EXPECT_EQ(random_zini(board, seed, 1), first);
        EXPECT_EQ(random_zini(board, seed, 2),
                  std::min(first, reference::zini(board, false, &ties)));
        beats_zini = beats_zini || random_zini(board, seed) < zini(board);
    }
    EXPECT_TRUE(beats_zini);
}

TEST(RandomZini, HasTheSameTiesOverManyBlocksAndHeedsTheLimit) {
    Random random(5);
    for (const auto& [rows, cols] : {std::pair{70, 64}, {3, 300}, {300, 3}}) {
        const Board board = random.board(rows, cols, 150);
        std::mt19937_64 ties(1);
        EXPECT_EQ(random_zini(board, 1, 1), reference::zini(board, false, &ties));
    }
    EXPECT_THROW((void)random_zini(random.board(200, 200, 200), 1, 1'000'000, {.time_limit = 0.01}),
                 TooHard);
}

void click(Recorder& recorder, EventKind press, Cell cell, std::int64_t time_ms) {
    const auto release = static_cast<EventKind>(static_cast<int>(press) + 1);
    for (const EventKind kind : {press, release}) {
        recorder.step(kind, static_cast<int>(16 * cell.col), static_cast<int>(16 * cell.row),
                      time_ms);
    }
}

TEST(Pluck, AChordIsAsLuckyAsAllItsFlagsTogether) {
    // The 2 has five covered neighbours, so its two flags are one of ten pairs.
    Recorder recorder(board_of("*.*/..."));
    click(recorder, EventKind::kLeftPress, {0, 1}, 0);
    click(recorder, EventKind::kRightPress, {0, 0}, 0);
    click(recorder, EventKind::kRightPress, {0, 2}, 0);
    click(recorder, EventKind::kMiddlePress, {0, 1}, 0);
    EXPECT_THAT(pluck_by_click(recorder.replay()), ElementsAre(0, 0, 0, testing::DoubleEq(1)));
    recorder.reset();
    click(recorder, EventKind::kLeftPress, {0, 1}, 0);
    click(recorder, EventKind::kLeftPress, {1, 1}, 0);
    click(recorder, EventKind::kLeftPress, {0, 0}, 0);
    EXPECT_THAT(pluck_by_click(recorder.replay()),
                ElementsAre(0, testing::DoubleEq(-std::log10(0.6)), HUGE_VAL));
}

TEST(Recorder, ShowsAfterEachStepWhatAPlaybackOfItsFileDoes) {
    for (std::uint32_t seed = 0; seed < 20; ++seed) {
        const Replay game =
            simulated_game(generate_board({level_size("beginner"), seed}), seed, 50);
        Recorder recorder(Board(9, 9));
        for (const Event& event : game.events) {
            if (recorder.status() == RecorderStatus::kReady &&
                !recorder.would_open(event.kind, event.x, event.y).empty())
                recorder.set_board(game.board);
            recorder.step(event.kind, event.x, event.y, 5'000'000'000 + event.time_ms);
            if (event.kind != EventKind::kMove && recorder.status() == RecorderStatus::kPlaying) {
                ASSERT_EQ(analyse(recorder.replay()).figures, recorder.figures());
            }
        }
        EXPECT_EQ(recorder.status(), RecorderStatus::kWon);
        EXPECT_EQ(recorder.figures(), analyse(game).figures);
        const Replay file = converted(recorder.replay(), "evf");
        EXPECT_EQ(file.events, game.events);
        EXPECT_EQ(file.facts.end_time, later_by(file.facts.start_time, *game.time_ms));
    }
}

TEST(Recorder, BeginsAtAPressAndAnewOnceAllIsUndone) {
    Recorder recorder(board_of("..*/..."));
    recorder.step(EventKind::kMove, 3, 3, 10);
    click(recorder, EventKind::kLeftPress, {9, 9}, 20);
    EXPECT_THAT(recorder.replay().events, IsEmpty());
    click(recorder, EventKind::kRightPress, {0, 2}, 30);
    EXPECT_EQ(recorder.status(), RecorderStatus::kFlagging);
    click(recorder, EventKind::kRightPress, {0, 2}, 40);
    EXPECT_EQ(recorder.figures().score.right, 0);
    click(recorder, EventKind::kRightPress, {0, 2}, 1000);
    recorder.step(EventKind::kLeftPress, 0, 0, 1400);
    EXPECT_TRUE(recorder.buttons().left);
    recorder.step(EventKind::kLeftRelease, 0, 0, 1500);
    EXPECT_EQ(recorder.replay().events.front().time_ms, -500);
    EXPECT_THAT(error_of([&] { recorder.step(EventKind::kMove, 0, 0, 1499); }),
                HasSubstr("before"));
    recorder.abandon(4500);
    EXPECT_EQ(recorder.status(), RecorderStatus::kLost);
    const Analysis analysis = analyse(converted(recorder.replay(), "evf"));
    EXPECT_EQ(analysis.figures->time_s, 3);
    const Score& score = analysis.figures->score;
    EXPECT_THAT((std::array{score.lce, score.rce, score.dce, score.flags}),
                ElementsAre(1, 1, 0, 1));
    EXPECT_THAT(notes_of(analysis), ElementsAre(StartsWith("incomplete")));
}

TEST(Recorder, MinesMoveInPlayOnlyWhereTheGameStaysTheSame) {
    Recorder recorder(board_of("..*/..."));
    click(recorder, EventKind::kLeftPress, {0, 0}, 0);
    click(recorder, EventKind::kRightPress, {1, 2}, 100);
    EXPECT_THAT(error_of([&] { recorder.set_board(board_of("*../...")); }),
                HasSubstr("other cells"));
    EXPECT_EQ(recorder.figures().score.rce, 0);
    recorder.set_board(board_of(".../..*"));
    EXPECT_EQ(recorder.figures().score.rce, 1);
    recorder.step(EventKind::kMiddlePress, 16, 0, 200);
    EXPECT_THAT(recorder.would_open(EventKind::kMiddleRelease, 16, 0), ElementsAre(Cell{0, 2}));
}

}  // namespace
}  // namespace sweepkit::test
