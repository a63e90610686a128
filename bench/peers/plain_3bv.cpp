// The peer for whole-process timings: Luogu P4961 as it is usually solved, with iostream and a
// flood fill, but with unsynchronised streams and a stack of its own so that it is at its best.
#include <cstddef>
#include <iostream>
#include <vector>

// NOLINTNEXTLINE(readability-function-cognitive-complexity): one function, as judges get them.
int main() {
    std::ios::sync_with_stdio(false);
    std::cin.tie(nullptr);
    int rows = 0;
    int cols = 0;
    std::cin >> rows >> cols;

    constexpr char mine = 9;
    constexpr char outside = 10;
    const int width = cols + 2;
    const std::vector<int> around{-width - 1, -width,    -width + 1, -1,
                                  1,          width - 1, width,      width + 1};
    std::vector<char> cell(static_cast<std::size_t>(rows + 2) * width, outside);
    std::vector<int> mines;
    for (int row = 1; row <= rows; ++row) {
        for (int col = 1; col <= cols; ++col) {
            int value = 0;
            std::cin >> value;
            cell[row * width + col] = value != 0 ? mine : 0;
            if (value != 0) mines.push_back(row * width + col);
        }
    }
    for (const int at : mines) {
        for (const int step : around) {
            if (cell[at + step] < mine) ++cell[at + step];
        }
    }

    long long clicks = 0;
    std::vector<char> open(cell.size());
    std::vector<int> pending;
    for (int start = 0; start < std::ssize(cell); ++start) {
        if (cell[start] != 0 || open[start] != 0) continue;
        ++clicks;
        open[start] = 1;
        pending.push_back(start);
        while (!pending.empty()) {
            const int at = pending.back();
            pending.pop_back();
            for (const int step : around) {
                if (open[at + step] != 0) continue;
                open[at + step] = 1;
                if (cell[at + step] == 0) pending.push_back(at + step);
            }
        }
    }
    for (std::size_t at = 0; at < cell.size(); ++at) {
        if (cell[at] < mine && open[at] == 0) ++clicks;
    }
    std::cout << clicks << '\n';
}
