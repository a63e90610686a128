#include "clicks/planner.h"

#include <utility>

#include "measure/neighbours.h"

namespace sweepkit {
namespace {

/// Works from left to right, and follows each chain from chord to chord.
class Planner {
  public:
    Planner(const Game& game, const ChordMap& map, const Chords& chords)
        : game_(game), map_(map), to_chord_(game.board()) {
        for (const int index : chords) to_chord_[map.cell(index)] = 1;
    }

    std::vector<Move> moves() && {
        for_each_cell([&](Cell cell) {
            if (is_left(cell) && game_.cells()[cell] == CellState::kFlag)
                play({Action::kFlag, cell});
            if (to_chord_[cell] != 0 && !is_left(cell)) ready_.push_back(cell);
        });
        chord_all_ready();
        for_each_cell([&](Cell cell) {
            if (!is_left(cell) || to_chord_[cell] == 0 || !would_gain(cell)) return;
            play({Action::kLeft, cell});
            chord_all_ready();
        });
        for_each_cell([&](Cell cell) {
            if (is_left(cell) && map_.entries[map_.index_of(cell)].hubs.empty())
                play({Action::kLeft, cell});
        });
        return std::move(moves_);
    }

  private:
    template <class Visit>
    void for_each_cell(Visit visit) {
        for (std::int64_t col = 0; col < to_chord_.cols(); ++col) {
            for (std::int64_t row = 0; row < to_chord_.rows(); ++row) visit(Cell{row, col});
        }
    }

    /// Whether the cell is safe, and still to be opened.
    [[nodiscard]] bool is_left(Cell cell) const {
        return game_.cells()[cell] != CellState::kOpen && game_.hints()[cell] != kMineHint;
    }
    [[nodiscard]] bool would_gain(Cell number) const {
        bool gains = false;
        for_each_near(to_chord_, number,
                      [&](Cell near) { gains |= near != number && is_left(near); });
        return gains;
    }

    void play(const Move& move) {
        moves_.push_back(move);
        game_.play(move);
        for (const Cell cell : game_.last_opened()) {
            if (to_chord_[cell] != 0) ready_.push_back(cell);
        }
    }

    void chord_all_ready() {
        while (!ready_.empty()) {
            const Cell number = ready_.back();
            ready_.pop_back();
            if (!would_gain(number)) continue;
            for (const Move& move : with_flags(game_, {Action::kChord, number})) play(move);
        }
    }

    Game game_;
    const ChordMap& map_;
    CellMap<std::uint8_t> to_chord_;
    std::vector<Cell> ready_;  // Open, and still to be chorded.
    std::vector<Move> moves_;
};

}  // namespace

std::vector<Move> with_flags(const Game& game, const Move& move) {
    std::vector<Move> moves;
    for_each_near(game.board(), move.cell, [&](Cell near) {
        if (move.action != Action::kChord || !game.board().is_mine(near)) return;
        for (CellState state = game.cells()[near]; state != CellState::kFlag;
             state = after_right_click(state, game.question_marks()))
            moves.push_back({Action::kFlag, near});
    });
    moves.push_back(move);
    return moves;
}

std::vector<Move> moves_for(const Game& game, const ChordMap& map, const Chords& chords) {
    return Planner(game, map, chords).moves();
}

}  // namespace sweepkit
