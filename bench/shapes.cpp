// The program on judges' files of many sizes, and on a large board in other spellings.
#include <fstream>

#include "measure/reference.h"
#include "programs.h"
#include "support/format.h"

namespace sweepkit::bench {
namespace {

void add_uva(Contests& contests, const std::string& folder, std::mt19937_64& random) {
    std::string bbbvs;
    std::string hints;
    BoardWriter one_by_one([&](std::string_view text) { hints += text; }, "uva", Content::kHints);
    std::uniform_int_distribution side(3, 30);
    const std::string path = make_file(folder + "/uva", "uva", 200'000, [&] {
        const int rows = side(random);
        Board board = random_board(rows, side(random), kExpertDensity, random);
        bbbvs += std::to_string(bbbv(board)) + '\n';
        one_by_one.write(board);
        return board;
    });
    one_by_one.finish();
    check(output_of({SWEEPKIT_PROGRAM, "3bv"}, path, folder) == bbbvs, path);
    check(output_of({SWEEPKIT_PROGRAM, "hints"}, path, folder) == hints, path);
    const std::string what = "200,000 UVa boards of 3x3 to 30x30";
    contests.push_back(against_wc("hints", what, 8, path));
    contests.push_back(against_wc("3bv", what, 5, path));
}

void add_kick_start(Contests& contests, const std::string& folder, std::mt19937_64& random) {
    std::string answers;
    int number = 0;
    std::uniform_int_distribution sides(3, 50);
    const std::string path = make_file(folder + "/kickstart", "kickstart", 100'000, [&] {
        const int side = sides(random);
        Board board = random_board(side, side, kExpertDensity, random);
        answers += str_format("Case #{}: {}\n", ++number, bbbv(board));
        return board;
    });
    check(output_of({SWEEPKIT_PROGRAM, "3bv", "--to", "kickstart"}, path, folder) == answers, path);
    contests.push_back(against_wc("3bv", "100,000 Kick Start squares of 3 to 50", 3, path));
}

void add_spellings(Contests& contests, const std::string& folder, std::mt19937_64& random) {
    struct Spelling {
        const char* name;
        std::array<const char*, 2> cells;  // A safe one, and a mine.
        const char* between;
        std::array<const char*, 2> round_row;
        const char* between_rows;
        std::array<const char*, 2> round_board;
    };
    constexpr int kSide = 3000;
    const Board board = random_board(kSide, kSide, kExpertDensity, random);
    const std::string answer = std::to_string(reference::bbbv_parts(board).bbbv()) + '\n';
    for (const Spelling& spelling :
         {Spelling{"JSON", {"0", "1"}, ", ", {"[", "]"}, ",\n", {"[", "]\n"}},
          {"emoji", {"⬜", "💣"}, "", {"", ""}, "\n", {"", "\n"}},
          {"Markdown", {".", "*"}, " | ", {"| ", " |"}, "\n", {"", "\n"}}}) {
        std::string text = spelling.round_board[0];
        for (int row = 0; row < kSide; ++row) {
            text.append(row > 0 ? spelling.between_rows : "") += spelling.round_row[0];
            for (int col = 0; col < kSide; ++col)
                text.append(col > 0 ? spelling.between : "") +=
                    spelling.cells.at(board.is_mine({row, col}) ? 1 : 0);
            text += spelling.round_row[1];
        }
        const std::string path = folder + '/' + spelling.name;
        std::ofstream(path, std::ios::binary) << text << spelling.round_board[1];
        check(output_of({SWEEPKIT_PROGRAM, "3bv"}, path, folder) == answer, path);
        contests.push_back(
            against_wc("3bv", str_format("a 3000x3000 board as {}", spelling.name), 10, path));
    }
}

}  // namespace

void add_shapes(Contests& contests, const std::string& folder) {
    std::mt19937_64 random(8);
    add_uva(contests, folder, random);
    add_kick_start(contests, folder, random);
    add_spellings(contests, folder, random);
}

}  // namespace sweepkit::bench
