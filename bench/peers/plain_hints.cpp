// The peer for the 9x9 hint problem, as it is usually solved: iostream and a look at each cell's
// neighbours. Its streams are unsynchronised, its board has a frame, and it writes a board at once.
#include <array>
#include <iostream>
#include <string>

// NOLINTNEXTLINE(readability-function-cognitive-complexity): one function, as judges get them.
int main() {
    std::ios::sync_with_stdio(false);
    std::cin.tie(nullptr);
    constexpr int side = 9;
    int boards = 0;
    std::cin >> boards;

    std::array<std::array<int, side + 2>, side + 2> mine{};
    std::string text;
    for (; boards > 0; --boards) {
        for (int row = 1; row <= side; ++row) {
            for (int col = 1; col <= side; ++col) {
                char cell = 0;
                std::cin >> cell;
                mine[row][col] = static_cast<int>(cell == '*');
            }
        }
        text.clear();
        for (int row = 1; row <= side; ++row) {
            for (int col = 1; col <= side; ++col) {
                int near = 0;
                for (int down = -1; down <= 1; ++down) {
                    for (int across = -1; across <= 1; ++across)
                        near += mine[row + down][col + across];
                }
                text += mine[row][col] != 0 ? '*' : "_12345678"[near];
                text += col < side ? ' ' : '\n';
            }
        }
        std::cout << text << '\n';
    }
}
