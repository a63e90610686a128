// A student's solution to each of the judges' problems, which shares no code with the library.
//
//     solution PROBLEM [FAULT]
//
// A fault makes it wrong in one way.
#include <array>
#include <cstdint>
#include <cstdlib>
#include <iostream>
#include <set>
#include <string>
#include <utility>
#include <vector>

namespace {

constexpr int kMine = -1;

class Solution {
  public:
    Solution(std::string problem, std::string fault)
        : problem_(std::move(problem)), fault_(std::move(fault)) {}

    void run() {
        int count = problem_ == "uva10189" ? INT32_MAX : 1;
        if (problem_ == "underscore" || is_square()) std::cin >> count;
        if (fault_ == "no-boards" && count == 0) count = 1;
        for (int number = 1; number <= count && read(); ++number) {
            count_hints();
            if (problem_ == "kickstart") std::cout << "Case #" << number << ": ";
            if (problem_ == "swea") std::cout << '#' << number << ' ';
            if (problem_ == "p4961" || is_square()) {
                print_bbbv();
            } else {
                print_hints(number);
            }
        }
    }

  private:
    [[nodiscard]] bool is_square() const { return problem_ == "kickstart" || problem_ == "swea"; }

    bool read() {
        rows_ = cols_ = 9;
        if (problem_ != "underscore") std::cin >> rows_;
        if (is_square()) cols_ = rows_;
        if (problem_ != "underscore" && !is_square()) std::cin >> cols_;
        if (fault_ == "swapped") std::swap(rows_, cols_);
        if (fault_ == "one-cell" && rows_ * cols_ == 1) std::abort();
        if (fault_ == "largest" && rows_ >= 100) std::abort();
        if (fault_ != "old-mines") cells_.clear();
        for (int row = 0; row < rows_; ++row) {
            if (std::cmp_equal(cells_.size(), row)) cells_.emplace_back();
            if (std::cmp_less(cells_[row].size(), cols_)) cells_[row].resize(cols_);
            for (int col = 0; col < cols_; ++col) {
                char symbol = 0;
                std::cin >> symbol;
                cells_[row][col] = symbol == '*' || symbol == '1' || symbol == '#' ? kMine : 0;
            }
        }
        return rows_ > 0;
    }

    [[nodiscard]] bool is_held(int row, int col) const {
        return row >= 0 && std::cmp_less(row, cells_.size()) && col >= 0 &&
               std::cmp_less(col, cells_[row].size());
    }

    template <class Visit>
    void for_each_neighbour(int row, int col, bool sides_only, Visit visit) const {
        for (int step = 0; step < 9; ++step) {
            if (step == 4 || (sides_only && step % 2 == 0)) continue;
            int r = row + (step / 3) - 1;
            int c = col + (step % 3) - 1;
            if (fault_ == "wraps") r = (r + rows_) % rows_;
            if (fault_ == "wraps") c = (c + cols_) % cols_;
            if (is_held(r, c)) visit(r, c);
        }
    }

    void count_hints() {
        const bool sides_only = fault_ == "side-hints";
        for (int row = 0; row < rows_; ++row) {
            for (int col = 0; col < cols_; ++col) {
                if (cells_[row][col] == kMine) continue;
                int hint = 0;
                for_each_neighbour(row, col, sides_only,
                                   [&](int r, int c) { hint += cells_[r][c] == kMine ? 1 : 0; });
                cells_[row][col] = hint == 8 && fault_ == "eight" ? lost_eight() : hint;
            }
        }
    }

    /// For a 3BV, anything that is neither a zero, a number nor a mine.
    [[nodiscard]] int lost_eight() const { return problem_ == "p4961" || is_square() ? -2 : 0; }

    void print_hints(int number) const {
        const bool spaced = problem_ == "lanqiao549" || problem_ == "underscore";
        if (problem_ == "uva10189") {
            if (number > 1 && fault_ != "empty-line") std::cout << '\n';
            std::cout << "Field #" << (fault_ == "16-bits" ? number % 65536 : number) << ":\n";
        }
        for (int row = 0; row < rows_; ++row) {
            for (int col = 0; col < cols_; ++col)
                std::cout << (spaced && col > 0 ? " " : "") << symbol_of(cells_[row][col]);
            std::cout << (fault_ == "end-space" ? " \n" : "\n");
        }
        if (problem_ == "underscore" || fault_ == "empty-line") std::cout << '\n';
    }

    [[nodiscard]] char symbol_of(int hint) const {
        if (hint == kMine && problem_ == "lanqiao549") return '9';
        if (hint == kMine) return problem_ == "abc075b" ? '#' : '*';
        return hint == 0 && problem_ == "underscore" ? '_' : static_cast<char>('0' + hint);
    }

    /// Returns how many numbers it meets that an earlier opening has uncovered.
    int flood(int row, int col) {
        std::vector<std::array<int, 2>> queue{{row, col}};
        std::set<std::array<int, 2>> rim;
        int shared = 0;
        open_[row][col] = true;
        const bool joins_by_sides = fault_ == "side-joins";
        for (std::size_t next = 0; next < queue.size(); ++next) {
            const int from_row = queue[next][0];
            const int from_col = queue[next][1];
            for_each_neighbour(from_row, from_col, fault_ == "side-flood", [&](int r, int c) {
                const bool is_zero = cells_[r][c] == 0;
                if (is_zero && joins_by_sides && r != from_row && c != from_col) return;
                if (!is_zero && rim.insert({r, c}).second && open_[r][c]) ++shared;
                if (is_zero && !open_[r][c]) queue.push_back({r, c});
                open_[r][c] = true;
            });
        }
        if (fault_ == "short-queue" && queue.size() > 10'000) std::abort();
        return shared;
    }

    void print_bbbv() {
        if (fault_ != "running-total") clicks_ = 0;
        open_.assign(rows_, std::vector<bool>(cols_));
        for (int row = 0; row < rows_; ++row) {
            for (int col = 0; col < cols_; ++col) {
                if (cells_[row][col] != 0 || open_[row][col]) continue;
                const int shared = flood(row, col);
                clicks_ += fault_ == "shared" ? 1 - shared : 1;
            }
        }
        for (int row = 0; row < rows_; ++row) {
            for (int col = 0; col < cols_; ++col)
                clicks_ += cells_[row][col] > 0 && !open_[row][col] ? 1 : 0;
        }
        if (fault_ == "all-mines" && clicks_ == 0) clicks_ = 1;
        std::cout << (fault_ == "16-bits" ? clicks_ % 65536 : clicks_) << '\n';
    }

    std::string problem_;
    std::string fault_;
    int rows_ = 0;
    int cols_ = 0;
    int clicks_ = 0;
    std::vector<std::vector<int>> cells_;
    std::vector<std::vector<bool>> open_;
};

}  // namespace

int main(int argc, char** argv) {
    if (argc < 2) return EXIT_FAILURE;
    std::ios::sync_with_stdio(false);
    std::cin.tie(nullptr);
    Solution(argv[1], argc > 2 ? argv[2] : "").run();
}
