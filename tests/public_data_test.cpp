// Other people's answers. They are not part of the project, so these tests skip where the folder
// SWEEPKIT_TEST_DATA is absent.
#include <sstream>

#include <nlohmann/json.hpp>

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
};

TEST_F(PublicData, LuoguP4961) {
    EXPECT_THAT(bbbvs_in(input_of(file("judges/p4961.in"))),
                testing::ElementsAre(std::stoll(file("judges/p4961.ans"))));
}

TEST_F(PublicData, NineByNineHints) {
    EXPECT_EQ(hints_text(file("judges/underscore.in")), file("judges/underscore.ans"));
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
    std::istringstream table(file("boards/boards.tsv"));
    int checked = 0;
    for (std::string line; std::getline(table, line);) {
        int rows = 0;
        int cols = 0;
        int mines = 0;
        int value = 0;
        int openings = 0;
        int island_count = 0;
        std::string layout;
        if (!(std::istringstream(line) >> rows >> cols >> mines >> layout >> value >> openings >>
              island_count))
            continue;
        const Board board = board_where(
            rows, cols, [&](Cell cell) { return layout[cell.row * cols + cell.col] == '1'; });
        EXPECT_EQ(board.mines(), mines);
        EXPECT_EQ(bbbv_parts(board), (BbbvParts{openings, value - openings})) << line;
        EXPECT_EQ(islands(board), island_count) << line;
        ++checked;
    }
    EXPECT_EQ(checked, 300);
}

}  // namespace
}  // namespace sweepkit::test
