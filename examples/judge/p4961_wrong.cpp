// A solution to Luogu P4961 with a typical mistake, for `sweepkit judge` to find.
#include <iostream>

namespace {

int rows = 0;
int cols = 0;
int mine[1000][1000];
int seen[1002][1002];

bool is_inside(int row, int col) {
    return row >= 1 && row <= rows && col >= 1 && col <= cols;
}

// NOLINTBEGIN(misc-no-recursion): students flood so, and judges have the stack for it.
template <class Test>
bool any_near(int row, int col, Test test) {
    for (int r = row - 1; r <= row + 1; ++r) {
        for (int c = col - 1; c <= col + 1; ++c) {
            if (is_inside(r, c) && test(r, c)) return true;
        }
    }
    return false;
}

bool is_zero(int row, int col) {
    return !any_near(row, col, [](int r, int c) { return mine[r][c] == 1; });
}

void flood(int row, int col) {
    seen[row][col] = 1;
    any_near(row, col, [](int r, int c) {
        if (seen[r][c] == 0 && is_zero(r, c)) flood(r, c);
        return false;
    });
}
// NOLINTEND(misc-no-recursion)

}  // namespace

int main() {
    std::cin >> rows >> cols;
    for (int row = 1; row <= rows; ++row) {
        for (int col = 1; col <= cols; ++col) std::cin >> mine[row][col];
    }
    int clicks = 0;
    for (int row = 1; row <= rows; ++row) {
        for (int col = 1; col <= cols; ++col) {
            if (mine[row][col] == 1 || seen[row][col] == 1) continue;
            if (is_zero(row, col)) flood(row, col);
            if (is_zero(row, col) || !any_near(row, col, is_zero)) ++clicks;
        }
    }
    std::cout << clicks;
}
