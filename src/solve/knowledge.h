// What a player has seen and worked out, and the cheap rules that add to it.
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "solve/clue.h"
#include "solve/solver_grid.h"

namespace sweepkit {

class Knowledge {
  public:
    enum Status : std::uint8_t { kOff = 0, kUnknown = 1, kSafe = 2, kMine = 4 };

    explicit Knowledge(const SolverGrid& grid);

    /// Forgets everything. Each cell will open, with its hint by index, once it is known to be
    /// safe. Without hints, a cell opens only when told to.
    void reset(std::int64_t mines, const std::uint8_t* hints);
    /// Begins again from a Status for each index, with no cell open.
    void reset(std::int64_t mines, const std::vector<std::uint8_t>& status);

    [[nodiscard]] Status status(int index) const { return static_cast<Status>(status_[index]); }
    [[nodiscard]] bool is_open(int index) const { return due_[index] < 2 * kNoneDue; }
    /// In the cell's 3x3 block.
    [[nodiscard]] int unknown_near(int index) const { return unknown_near_[index]; }
    /// Returns the unknown cells of the 3x3 block, a byte of bits a row.
    [[nodiscard]] std::uint64_t unknown_block(int index) const;
    /// Open cells, among which are all that touch an unknown one.
    [[nodiscard]] const std::vector<int>& hints() const { return open_; }
    [[nodiscard]] int unknown_cells() const { return unknown_cells_; }
    [[nodiscard]] std::int64_t unknown_mines() const { return unknown_mines_; }

    /// Each takes a cell that is unknown.
    void mark_safe(int index);
    void mark_mine(int index);
    /// Takes a safe cell that is not open yet.
    void open(int index, int hint);
    /// Opens a cell that is no mine, whether or not it was known to be safe.
    void see(int index, int hint) {
        if (status(index) == kUnknown) mark_safe(index);
        open(index, hint);
    }
    /// Takes several safe cells, with their hints by index.
    void open(std::span<const int> cells, const std::uint8_t* hints);
    /// Does that and use_single_hints(), far quicker for a whole position. No other cell opens.
    void open_and_use(std::span<const int> cells, const std::uint8_t* hints);

    /// Marks what single hints decide, until they decide no more.
    void use_single_hints();
    /// Marks what two hints decide between them. Returns whether there was anything.
    bool use_pairs();

    // The next functions apply the same two rules, for a caller that marks the cells itself. This
    // one gives a hint that decides its cells alone. Each is given once, the latest first.
    std::optional<int> next_decisive_hint();
    /// The hints that get all their mines from this one, even if all its other cells are mines.
    [[nodiscard]] InplaceVector<int, 24> hints_filled_by(int hint) const;

    /// Whether the cell is open, and touches an unknown one.
    [[nodiscard]] bool is_active(int index) const {
        return unknown_near(index) > 0 && is_open(index);
    }
    [[nodiscard]] Clue clue_of(int hint) const;
    /// What the open hints still say, until the next change. A hint that has gone wrong is listed
    /// too, with too many or too few mines for its cells.
    const std::vector<Clue>& clues();

    /// For a layout that changes under the player, whose `hints` have changed already: a mine has
    /// come to the cell, or gone from it.
    void flip(int index, bool mine);

  private:
    /// due_ adds one of these to each count, so that even a wrong hint's count fits its byte.
    static constexpr std::uint8_t kNoneDue = 16;
    static constexpr std::uint8_t kCovered = 64;

    [[nodiscard]] int count_of(Status status) const;
    void forget_hints();
    template <bool kIsMine>
    void mark(int index);
    void note_if_decisive(int index);
    [[nodiscard]] bool is_decisive(int index) const;
    template <class Visit>
    bool find_pair(int index, Visit visit) const;
    bool use_pairs_with(int index);

    SolverGrid grid_;
    const std::uint8_t* hints_ = nullptr;
    std::vector<std::uint8_t> status_;
    std::vector<std::uint8_t> unknown_near_;  // In the 3x3 block.
    std::vector<std::uint8_t> due_;           // The unknown mines round an open cell.
    std::vector<std::uint8_t> paired_at_;     // A cell's unknown_near_ when pairs were last tried.
    std::vector<int> decisive_;
    std::vector<int> open_;     // The open cells that may still touch an unknown one.
    std::vector<int> telling_;  // The hints of clues_.
    std::vector<Clue> clues_;
    int unknown_cells_ = 0;
    std::int64_t unknown_mines_ = 0;
};

}  // namespace sweepkit
