// Other people's answers. They are not part of the project, so these tests skip where the folder
// SWEEPKIT_TEST_DATA is absent.
#include <map>
#include <set>
#include <sstream>

#include <nlohmann/json.hpp>

#include "formats/rmv.h"
#include "helpers.h"

namespace sweepkit::test {
namespace {

class PublicData : public testing::Test {
  protected:
    void SetUp() override {
        if (!std::filesystem::exists(SWEEPKIT_TEST_DATA)) GTEST_SKIP() << "no " SWEEPKIT_TEST_DATA;
    }

    static std::string file(const std::string& name) {
        std::string content = read_file(SWEEPKIT_TEST_DATA "/" + name);
        EXPECT_FALSE(content.empty()) << name;
        return content;
    }

    struct KnownBoard {
        Board board;
        int mines = 0;
        int bbbv = 0;
        int openings = 0;
        int islands = 0;
        std::array<int, 3> zini_family{};
        int optimum = 0;
        std::string line;
    };

    static std::vector<KnownBoard> known_boards() {
        std::istringstream table(file("boards/boards.tsv"));
        std::vector<KnownBoard> all;
        for (KnownBoard known; std::getline(table, known.line);) {
            int rows = 0;
            int cols = 0;
            std::string layout;
            if (!(std::istringstream(known.line) >> rows >> cols >> known.mines >> layout >>
                  known.bbbv >> known.openings >> known.islands >> known.zini_family[0] >>
                  known.zini_family[1] >> known.zini_family[2]))
                continue;
            known.board = board_where(
                rows, cols, [&](Cell cell) { return layout[cell.row * cols + cell.col] == '1'; });
            known.optimum = std::stoi(known.line.substr(known.line.rfind('\t')));
            all.push_back(known);
        }
        EXPECT_EQ(all.size(), 300);
        return all;
    }
};

TEST_F(PublicData, LuoguP4961) {
    EXPECT_THAT(bbbvs_in(input_of(file("judges/p4961.in"))),
                testing::ElementsAre(std::stoll(file("judges/p4961.ans"))));
}

TEST_F(PublicData, NineByNineHints) {
    EXPECT_EQ(hints_text(file("judges/underscore.in")), file("judges/underscore.ans"));
}

TEST_F(PublicData, TheOnlineZinisAddUpToLlamaSweepers) {
    std::array<std::int64_t, 2> sums{};
    for (const KnownBoard& known : known_boards()) {
        sums[0] += online_zini(known.board);
        sums[1] += online_human_zini(known.board);
    }
    EXPECT_THAT(sums, testing::ElementsAre(17738, 18516));
}

TEST_F(PublicData, KickStart) {
    std::string answer;
    int number = 0;
    for (const std::int64_t value : bbbvs_in(input_of(file("judges/kickstart.in")))) {
        answer += "Case #" + std::to_string(++number) + ": " + std::to_string(value) + '\n';
    }
    EXPECT_EQ(answer, file("judges/kickstart.ans"));
}

TEST_F(PublicData, Exercism) {
    const auto cases = nlohmann::json::parse(file("judges/exercism.json")).at("cases");
    ASSERT_GE(cases.size(), 12U);
    for (const auto& one : cases) {
        for (const int indent : {-1, 2}) {
            EXPECT_EQ(hints_text(one.at("input").at("garden").dump(indent)),
                      one.at("expected").dump() + '\n');
        }
    }
}

TEST_F(PublicData, BoardsAsOtherToolsMeasureThem) {
    for (const KnownBoard& known : known_boards()) {
        SCOPED_TRACE(known.line);
        const Board& board = known.board;
        EXPECT_EQ(board.mines(), known.mines);
        EXPECT_EQ(bbbv_parts(board), (BbbvParts{known.openings, known.bbbv - known.openings}));
        EXPECT_EQ(islands(board), known.islands);
        EXPECT_THAT(known.zini_family,
                    testing::ElementsAre(zini(board), human_zini(board), zini_8way(board)));
    }
}

// A suite of its own, which runs once: the Sweep suite tries each instruction set.
using PublicClicks = PublicData;

TEST_F(PublicClicks, AreTheKnownOptimum) {
    for (const KnownBoard& known : known_boards()) {
        SCOPED_TRACE(known.line);
        const Plan plan = fewest_clicks(known.board, kPatient);
        expect_clears(plan);
        EXPECT_TRUE(plan.proved);
        EXPECT_EQ(plan.clicks(), known.optimum);
    }
}

using Row = std::map<std::string, std::string>;

std::vector<Row> replay_table(const std::string& text) {
    std::istringstream lines(text);
    std::vector<std::string> names;
    std::vector<Row> rows;
    for (std::string line; std::getline(lines, line);) {
        std::istringstream cells(line);
        const bool heading = names.empty();
        if (!heading) rows.emplace_back();
        for (std::string cell; std::getline(cells, cell, '\t');) {
            if (heading) names.push_back(cell);
            if (!heading) rows.back()[names[rows.back().size()]] = cell;
        }
    }
    return rows;
}

TEST_F(PublicData, ReplayFigures) {
    // Where other readers disagree, the table is empty.
    const std::map<std::string, Row> settled{
        {"arbiter-beginner-question-marks.avf", {{"solved_bbbv", "16"}, {"won", "1"}}},
        {"arbiter-intermediate-off-board.avf", {{"left", "7"}}},
        {"vienna-v1-beginner-off-board.rmv", {{"left", "19"}}},
        {"arbiter-expert-lost-wasted-clicks.avf", {{"chord", "163"}}},
        {"clone-097-expert-1.mvf", {{"time_s", "37.82"}}},
        {"arbiter-beginner-unfinished.rawvf", {{"time_s", "0.99"}}},
    };
    const std::vector<std::string> fields{"rows",     "cols",    "mines",       "bbbv",
                                          "openings", "islands", "solved_bbbv", "time_s",
                                          "won",      "left",    "right",       "chord"};
    const std::vector<Row> rows = replay_table(file("replays/expected.tsv"));
    EXPECT_GE(rows.size(), 39U);
    for (const Row& row : rows) {
        SCOPED_TRACE(row.at("file"));
        const Input input = input_of(file("replays/" + row.at("file")));
        for_each_record(std::array{input}, {fields}, [&](const Data& record) {
            for (const auto& [name, value] : record.get<Data::Object>()) {
                std::string due = row.at(std::string(name));
                if (due.empty()) due = settled.at(row.at("file")).at(std::string(name));
                const double ours = std::visit(
                    [](const auto& figure) -> double {
                        if constexpr (std::is_arithmetic_v<std::decay_t<decltype(figure)>>)
                            return figure;
                        return -1;
                    },
                    value.variant());
                EXPECT_EQ(ours, std::stod(due)) << name;
            }
        });
        const Replay replay = read_replay(input);
        EXPECT_EQ(replay.dialect, row.at("format"));
        for (const char* format : {"rawvf", "evf"}) {
            EXPECT_EQ(analyse(read_replay(input_of(write_replay(replay, format)))).figures,
                      analyse(replay).figures);
        }
    }
}

TEST_F(PublicData, WorkedReplayFigures) {
    const Figures lost =
        *analyse(read_replay(input_of(file("replays/freesweeper-intermediate-lost.rawvf"))))
             .figures;
    EXPECT_EQ(lost.score.ce, 66);
    EXPECT_NEAR(*lost.est_time_s, 32.450, 5e-4);
    EXPECT_NEAR(*lost.rqp, 16.961, 5e-4);
    EXPECT_NEAR(*lost.qg, 5.210, 5e-4);
    EXPECT_NEAR(*lost.stnb, 27.355, 5e-4);
    EXPECT_NEAR(lost.path, 3963.3, 0.05);
}

TEST_F(PublicData, TheEngineOpensTheCellsThatViennaDid) {
    using Cells = std::set<std::pair<std::int64_t, std::int64_t>>;
    int files = 0;
    for (const Row& row : replay_table(file("replays/expected.tsv"))) {
        if (!row.at("format").starts_with("rmv")) continue;
        ++files;
        const Input input = input_of(file("replays/" + row.at("file")));
        Text text(input);
        std::vector<std::pair<std::size_t, Cell>> heard;
        const Replay replay =
            parse_rmv(ByteReader::rest_of(text),
                      [&](std::size_t events, Cell cell) { heard.emplace_back(events, cell); });
        std::map<std::size_t, Cells> theirs;
        for (auto [events, cell] : heard) {
            while (replay.events[events - 1].kind == EventKind::kMove) --events;
            theirs[events].insert({cell.row, cell.col});
        }
        std::map<std::size_t, Cells> ours;
        for (Playback playback(replay); playback.next_click();) {
            for (const Cell cell : playback.game().last_opened())
                ours[playback.events_played()].insert({cell.row, cell.col});
        }
        EXPECT_EQ(ours, theirs) << row.at("file");
    }
    EXPECT_GT(files, 0);
}

TEST_F(PublicData, ReplaysCutShort) {
    for (const Row& row : replay_table(file("replays/expected.tsv"))) {
        const std::string bytes = file("replays/" + row.at("file"));
        const Replay whole = read_replay(input_of(bytes));
        if (whole.format == "rawvf") continue;  // Lines may follow the end of its game.
        const auto figures = analyse(whole).figures;
        for (std::size_t lost = 1; lost <= bytes.size(); lost += lost / 12 + 1) {
            expect_cut_shows(bytes, bytes.size() - lost, whole.format, figures);
        }
    }
}

}  // namespace
}  // namespace sweepkit::test
