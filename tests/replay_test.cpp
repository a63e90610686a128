// Reading, reporting, writing and drawing replays, on files that the tests build.
#include <nlohmann/json.hpp>

#include "helpers.h"
#include "replay_files.h"
#include "simd/event_records.h"
#include "simd/kernels.h"

namespace sweepkit::test {
namespace {

using namespace std::string_literals;

Replay game(const BoardSize& size = {8, 8, 10}, const std::string& player = "Ann Lee") {
    Replay replay = simulated_game(generate_board({size, 5}), 1, 100);
    replay.player = {player, player};
    return replay;
}

std::string stats_of(const std::string& file, const char* format,
                     const StatsOptions& options = {}) {
    return write_stats(records_of(std::array{input_of(file)}, options), format, {options.fields});
}

nlohmann::json record_of(const std::string& file) {
    return nlohmann::json::parse(stats_of(file, "jsonl"));
}

Replay read(const std::string& file) {
    return read_replay(input_of(file));
}

TEST(Records, TheKernelUnpacksAsThePlainFunctionDoes) {
    KindsByCode kinds;
    for (int code = 1; code < 250; ++code) kinds[code] = static_cast<EventKind>(code % 11);
    Random random(1);
    for (int i = 0; i < 3000; ++i) {
        const RecordLayout layout = random.pick(std::vector<RecordLayout>{
            {8, {2, 6, -1}, {3, 1, -1}, {7, 5, -1}, kinds, 4},
            {9, {3, 2, 1}, {6, 5, -1}, {8, 7, -1}, kinds, -1, 12, 56},
            {6, {1, -1, -1}, {3, 2, -1}, {5, 4, -1}, kinds, -1, 0, 0, true}});
        const std::size_t most = random.between(0, 30);
        std::string records(most * layout.size + kByteSlack, '\0');
        const int highest = random.pick(std::vector{3, 101, 255});
        for (char& byte : records) byte = static_cast<char>(random.between(i % 2, highest));
        std::vector<Event> plain(most + 1, {i % 3 == 0 ? kLatestTime - 900 : 5,
                                            {},
                                            i % 5 == 0 ? kFarthestPixel - 9000 : -7,
                                            i % 7 == 0 ? 9000 - kFarthestPixel : 0});
        std::vector<Event> fast = plain;
        std::size_t done = 0;
        while (done < most && unpack_record(&records[done * layout.size], layout, &plain[done + 1]))
            ++done;
        ASSERT_EQ(kernels().unpack_events(records.data(), most, layout, fast.data() + 1), done);
        ASSERT_EQ(fast, plain);
    }
}

// Seeking from one millisecond to the next gives too few events at a time for the kernel.
TEST(Records, ThePathIsThatOfThePlainWalk) {
    Random random(9);
    for (int i = 0; i < 60; ++i) {
        Replay replay{.board = board_of("*..../...*."),
                      .cell_size = random.pick(std::vector{16, 900, 1 << 22, 1 << 24})};
        const int size = replay.cell_size;
        replay.events = {{0, EventKind::kLeftPress, size, 0},
                         {0, EventKind::kLeftRelease, size, 0}};
        for (int time_ms = 1; time_ms <= 300; ++time_ms) {
            Event event{time_ms, EventKind::kMove, random.between(0, 5 * size - 1),
                        random.between(0, 2 * size - 1)};
            const int oddity = random.between(0, 150);
            if (oddity == 0) event.x = random.pick(std::vector{-1, 5 * size});
            if (oddity == 1) event.y = random.pick(std::vector{-1, 2 * size});
            if (oddity == 2) event.kind = EventKind::kToggleQuestionMarks;
            if (oddity == 3) event.time_ms -= random.between(2, 40);
            replay.events.push_back(event);
        }
        Playback whole(replay);
        whole.finish();
        Playback stepwise(replay);
        for (int time_ms = 0; time_ms <= 300; ++time_ms) stepwise.seek(time_ms);
        ASSERT_GT(whole.figures().path, 0);
        ASSERT_EQ(whole.figures().path, stepwise.figures().path);
        ASSERT_EQ(whole.longest_step_back(), stepwise.longest_step_back());
    }
}

TEST(Replays, EveryDialectGivesTheSameGame) {
    for (const char* level : {"classic-beginner", "intermediate", "expert"}) {
        const Replay played = game(level_size(level));
        for (const ReplayFile& file : in_every_dialect(played)) {
            SCOPED_TRACE(file.dialect + ' ' + testing::PrintToString(file.bytes.substr(0, 30)));
            const Replay replay = read_replay(trickle(file.bytes, 999, 1));
            EXPECT_EQ(replay.format, file.format);
            EXPECT_EQ(replay.dialect, file.dialect);
            EXPECT_EQ(replay.board, played.board);
            EXPECT_EQ(replay.player.text, file.has_player ? "Ann Lee" : "");
            EXPECT_EQ(replay.stored.time_ms, played.time_ms);
            EXPECT_EQ(analyse(replay).figures, analyse(played).figures);
            EXPECT_THAT(notes_of(analyse(replay)), testing::IsEmpty());
            EXPECT_EQ(read_replay(input_of(file.bytes, file.format)), replay);

            EXPECT_EQ(bbbvs_in(input_of(file.bytes)), std::vector{bbbv(played.board)});
            EXPECT_EQ(hints_text(file.bytes), write_board(played.board, "grid", Content::kHints));
            EXPECT_EQ(format_of(file.bytes), file.format);
            for (const char* format : {"rawvf", "evf", "evfs"}) {
                const Replay back = read(rewritten(input_of(file.bytes), format, Content::kMines));
                EXPECT_EQ(analyse(back).figures, analyse(played).figures);
                EXPECT_EQ(back.player.text, replay.player.text);
            }
        }
    }
}

TEST(Replays, CustomSizesCellsAndEarlyFlags) {
    Replay played = game({9, 40, 50});
    for (const std::string& file : {avf_file(played), rmv_file(played, 1), evf_file(played, 4),
                                    mvf_file(played, Clone::k2007)}) {
        EXPECT_EQ(analyse(read(file)).figures, analyse(played).figures);
    }
    played.cell_size = 25;
    played.rules.question_marks = true;
    for (Event& event : played.events)
        event = {event.time_ms, event.kind, event.x * 25 / 16 + 1, event.y * 25 / 16};
    played.events.insert(played.events.begin(), 3, {0, EventKind::kEarlyFlag, 12, 12});
    for (const std::string& file :
         {rmv_file(played, 2), evf_file(played, 3), write_replay(played, "rawvf")}) {
        EXPECT_EQ(analyse(read(file)).figures, analyse(played).figures);
        EXPECT_TRUE(read(file).rules.question_marks);
    }
    const Replay for_others =
        read(replaced(write_replay(played, "rawvf"), "SourcePixels", "Unknown"));
    EXPECT_EQ(for_others.cell_size, 16);
    EXPECT_EQ(analyse(for_others).figures->score, analyse(played).figures->score);
}

TEST(Replays, AvfBeginsAnywhereAndFreesweeperHasMilliseconds) {
    for (const int x : {5, 256, 300, 600, 770, 1300}) {
        Replay played = game({2, 100, 1});
        played.events.insert(played.events.begin(), 20, {0, EventKind::kMove, x, 3});
        played.events.back().time_ms += 7;
        EXPECT_EQ(read(avf_file(played, 0)).events, played.events) << x;
    }
    EXPECT_TRUE(read(avf_file(game(), 44)).rules.left_after_chord);
}

TEST(Replays, AnEvfsHoldsSeveral) {
    const std::string file = evfs_file({evf_file(game(), 4), evf_file(game({3, 4, 1}), 0)});
    const Boards boards{game().board, game({3, 4, 1}).board};
    EXPECT_EQ(boards_in(file), boards);
    EXPECT_THAT(boards_in(rewritten(input_of(file), "evfs", Content::kMines)),
                testing::UnorderedElementsAreArray(boards));
    EXPECT_THAT(error_of([&] { rewritten(input_of(file), "evf", Content::kMines); }),
                HasSubstr("evfs holds several"));
    EXPECT_THAT(error_of([&] { read(file); }), HasSubstr("several replays"));
}

TEST(Replays, RawvfAsPeopleSaveIt) {
    const std::string text = write_replay(game(), "rawvf");
    const auto due = analyse(game()).figures;
    for (const std::string& saved :
         {replaced(text, "\n", "\r\n"), replaced(text, "\n", "\r"), replaced(text, "\n", " \n\n\t"),
          "\xEF\xBB\xBF" + text, text.substr(0, text.size() - 1), text.substr(text.find("Width")),
          replaced(text, "Events:\n", "0.000 start\nnumber3 4 2\n0.000 sx 4\n"),
          replaced(replaced(text, "Board:", "BOARD:"), " lc ", " LC "),
          replaced(text, ")\n", ") (l)\n"), "# My game\n" + text}) {
        EXPECT_EQ(analyse(read(saved)).figures, due) << saved.substr(0, 300);
    }
}

TEST(Replays, ANameStaysTextInEveryOutput) {
    const std::string name = "=cmd|<script>&\x1b[2J\nBoard:\xEF\xBF\xBF";
    const std::string file = evf_file(game({8, 8, 10}, name), 4);
    EXPECT_EQ(record_of(file)["player"], name);
    EXPECT_EQ(stats_of(file, "csv", {{"player"}}),
              "player\n\"'=cmd|<script>&\\x1b[2J\nBoard:\xEF\xBF\xBF\"\n");
    for (const std::string& text :
         {stats_of(file, "table"), to_terminal(read(file)), write_replay(read(file), "rawvf")}) {
        EXPECT_THAT(text, HasSubstr("=cmd|<script>&\\x1b[2J\\x0aBoard:"));
    }
    EXPECT_THAT(to_svg(read(file)),
                HasSubstr("=cmd|&#60;script&#62;&#38;\\x1b[2J\\x0aBoard:\uFFFD</text>"));
    EXPECT_EQ(read(write_replay(read(file), "evf")).player.text, name);
}

TEST(Replays, StoredFiguresThatDifferAreNoted) {
    Replay played = game();
    EXPECT_EQ(record_of(avf_file(played))["note"], nullptr);
    const double time_s = *played.time_ms / 1000.0;
    played.stored.bbbv = 99;
    played.stored.time_ms = 1230;
    const nlohmann::json record = record_of(avf_file(played));
    EXPECT_EQ(record["bbbv"], bbbv(played.board));
    EXPECT_EQ(record["time_s"], time_s);
    EXPECT_THAT(record["note"], testing::ContainsRegex(
                                    "stored time is 1.230 s, but .*; the stored 3BV is 99, but"));
    EXPECT_EQ(stats_of(avf_file(played), "csv", {{"stored_bbbv", "stored_time_s"}}),
              "stored_bbbv,stored_time_s\n99,1.23\n");

    played.events.resize(4);
    EXPECT_EQ(record_of(evf_file(played, 3))["complete"], false);
    EXPECT_THAT(record_of(evf_file(played, 3))["note"],
                HasSubstr("stored as won, but the events do not win"));
}

TEST(Replays, AModeThatIsNotCoveredKeepsItsBoardFigures) {
    Replay played = game();
    played.rules.mode = 12;
    const std::string cheating =
        replaced(write_replay(game(), "rawvf"), "Marks:", "Lawnmower: On\nMarks:");
    for (const std::string& file :
         {evf_file(played, 4), rmv_file(played, 2), write_replay(played, "rawvf"),
          write_replay(played, "evf"), cheating, write_replay(read(cheating), "rawvf")}) {
        const nlohmann::json record = record_of(file);
        EXPECT_EQ(record["bbbv"], bbbv(played.board));
        EXPECT_EQ(record["player"], "Ann Lee");
        EXPECT_EQ(record.at("left"), nullptr);
        EXPECT_EQ(record.at("won"), nullptr);
        EXPECT_THAT(record["note"], StartsWith("the engine does not cover"));
    }
    EXPECT_THROW(Playback{played}, Error);
    EXPECT_EQ(to_svg(played), to_svg(played.board));
    EXPECT_THAT(error_of([&] { (void)write_replay(read(cheating), "evf"); }),
                HasSubstr("Lawnmower"));
}

TEST(Replays, EveryPrefixIsAnErrorOrIncomplete) {
    const Replay played = simulated_game(generate_board({{8, 8, 10}, 1, {}, {4, 4}}), 1, 200);
    std::vector<ReplayFile> files = in_every_dialect(played);
    files.push_back({"rawvf", "rawvf", write_replay(played, "rawvf")});
    for (const ReplayFile& file : files) {
        for (std::size_t size = 0; size < file.bytes.size(); ++size) {
            expect_cut_shows(file.bytes, size, file.format, analyse(played).figures);
        }
    }
}

TEST(Replays, DamageNamesItsByte) {
    const Replay played = game();
    const auto damaged = [](std::string file, std::size_t at, const std::string& bytes) {
        return reading_error(file.replace(at, bytes.size(), bytes));
    };
    EXPECT_EQ(damaged(avf_file(played), 6, "\x09\x01"),
              "in: byte 6: a mine at cell (8, 0) is off the 8x8 board");
    EXPECT_EQ(damaged(avf_file(played), 6, "\1\1\1\1"),
              "in: byte 8: the mine at cell (0, 0) is listed twice");
    EXPECT_THAT(damaged(rmv_file(played, 1), 22, "\xFF\xFF\xFF\xFF"),
                HasSubstr("expected 4294967295 for the event section"));
    EXPECT_EQ(damaged(rmv_file(played, 1), 5, "\3"),
              "in: byte 4: the version is 3, expected 1 or 2");
    EXPECT_EQ(damaged(evf_file(played, 4), 12, "\xFF"),
              "in: byte 12: the time is past the limit of 2^31 ms");
    EXPECT_THAT(damaged(evf_file(played, 3), 6, "\x0B"),
                HasSubstr("has 10 mines, expected the header's 11"));
    EXPECT_THAT(reading_error(evf_file(played, 3) + 'x'), HasSubstr("the data goes on"));
    EXPECT_THAT(damaged(mvf_file(played, Clone::k2007), 118, "\xFF\xFF\xFF"),
                HasSubstr("byte 121: the file ends after"));

    std::string pauses = write_replay(played, "evf");
    pauses.insert(pauses.size() - 3, 3 * 40'000, '\xFF');
    EXPECT_THAT(reading_error(pauses), HasSubstr("past the limit of 2^31 ms"));
    EXPECT_THAT(reading_error("*rmv" + std::string(64 << 20, '\1')), HasSubstr("64 MiB"));

    const std::string text = "Width: 2\nHeight: 1\nBoard:\n*0\n";
    EXPECT_EQ(reading_error(text + "99999999999999999999.0 lc (1 1)"),
              "in:5:1: byte 29: the time is past the limit of 2^31 ms");
    EXPECT_THAT(reading_error(text + "1.0 lc (1 99999999999)"),
                HasSubstr("in:5:11: byte 39: the position is past"));
    EXPECT_THAT(reading_error(text + "1.0 zz (1 1)"), HasSubstr("unknown kind of event"));
    EXPECT_THAT(reading_error(text + "00\n"), HasSubstr("in:5:1"));
    EXPECT_THAT(reading_error("Mines: 2\n" + text), HasSubstr("has 2 mines but the board has 1"));
    EXPECT_THAT(reading_error(replaced(text, "*", "1")), HasSubstr("expected '*' for a mine"));
    EXPECT_THAT(reading_error(replaced(text, "2", "2000000000")), HasSubstr("from 1 to 65536"));
}

TEST(Replays, ABoardIsNoReplay) {
    EXPECT_THAT(error_of([] { read("*.\n"); }), HasSubstr("expected a replay"));
    EXPECT_THAT(error_of([] { (void)write_board(Board(2, 2), "evf"); }), HasSubstr("only a board"));
    EXPECT_THAT(error_of([] { (void)write_replay(game(), "avf"); }),
                HasSubstr("rawvf, evf or evfs"));
    EXPECT_EQ(format_of(write_board(generate_board({{8, 8, 10}}), "mbf")), "mbf");
    EXPECT_EQ(format_of(write_board(Board(9, 52, {{4, 4}}), "mbf")), "mbf");
}

TEST(Replays, EventsListTheClicks) {
    const std::string file =
        "Width: 3\nHeight: 1\nBoard:\n0*0\n0 lc (1 1)\n0 lr (1 1)\n0.5 rc (17 1)\n0.6 rr (17 1)\n1 "
        "mr (-5 1)\n2.25 lc (40 1)\n2.25 lr (40 1)\n";
    EXPECT_EQ(stats_of(file, "csv", {.fields = event_fields(), .events = true}),
              "source,time_s,action,row,col,effect,effective,solved_bbbv,pattern,reduced,think_s,"
              "risk,cost\n"
              "in,0,left,0,0,opened,true,1,,,,,0\n"
              "in,0.5,flag,0,1,flagged,true,1,single,false,0.5,0,1\n"
              "in,1,chord,,,nothing,false,1,,,0.5,0,1\n"
              "in,2.25,left,0,2,opened,true,2,count,false,1.75,0,0\n");
    EXPECT_THAT(error_of([] { stats_of("*.\n", "csv", {.events = true}); }),
                HasSubstr("no clicks to list"));

    EXPECT_THAT(stats_of(file, "table"), HasSubstr("\ncl               4\nce               3\n"));
    EXPECT_THAT(to_terminal(read(file)),
                testing::AllOf(StartsWith("1 F 1 \n"), HasSubstr("1 wasted click of 4"),
                               testing::EndsWith("won in 2.250 s, 3BV 2, 0.89 3BV/s\n")));
    EXPECT_THAT(to_svg(read(file)), testing::AllOf(HasSubstr(R"(<polyline points="19.0,97.0 )"),
                                                   HasSubstr("solved 3BV")));
}

TEST(Replays, BoardsAndReplaysShareATableInOrder) {
    const std::string replay = avf_file(game({16, 30, 99}));
    std::string many;
    for (int i = 0; i < 30'000; ++i) many += "*.\n\n";
    const std::vector inputs{input_of("*..\n"), input_of(replay), input_of(many), input_of(replay),
                             input_of("!")};
    for (const int threads : {1, 3}) {
        std::vector<std::size_t> sizes;
        for_each_record(
            inputs, {.threads = threads, .on_error = [&](const Error&) { sizes.push_back(0); }},
            [&](const Data& record) { sizes.push_back(record.get<Data::Object>().size()); });
        ASSERT_EQ(sizes.size(), 30'004U);
        EXPECT_GT(sizes[1], sizes[0]);
        EXPECT_EQ(std::ranges::count(sizes, sizes[0]), 30'001);
        EXPECT_EQ(sizes[30'002], sizes[1]);
        EXPECT_EQ(sizes.back(), 0U);
    }
}

}  // namespace
}  // namespace sweepkit::test
