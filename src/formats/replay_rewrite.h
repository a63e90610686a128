// What the writers of replays need to know, and the check that they have kept the game.
//
// Where other readers would play a game otherwise, each click is written as a plain press and
// release. That is so for `SuperClick`, for old Arbiter's extra click and for flags that an opening
// lifts, and in EVF for question marks, Shift clicks and the stray buttons that ms-toollib aborts
// on. A click that must then do nothing is made off the board, where it still counts. The first
// opening is put at time 0, so that a game has one time in every format.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "formats/format_writer.h"
#include "replay/evidence.h"

namespace sweepkit {

class ReplayRewrite {
  public:
    /// With `respell`, or where the replay has rules that other readers lack, each click is made
    /// anew from plain presses and releases, which mean the same to every reader.
    ReplayRewrite(const Replay& replay, const WriteContext& context, bool respell);

    /// Refuses the replay unless the file reads back to its figures, and shows a false time as
    /// false. Tells the context which facts the file lacks.
    void check(const std::string& file, std::string_view format) const;

    std::vector<Event> events;
    std::size_t events_in_game = 0;
    bool question_marks;
    std::optional<Figures> figures;
    Evidence evidence;
    /// The result and the 3BV are as the file stored them, right or wrong, if it did.
    bool won;
    std::int64_t bbbv;
    bool over = false;
    std::int64_t time_ms = 0;

  private:
    void fit_clock();

    const Replay& replay_;
    const WriteContext& context_;
};

/// Whether a right click makes a question mark.
bool uses_question_marks(const Replay& replay);

/// The event at the place that stands for all that are off the board.
Event off_board(const Replay& replay, Event event);

}  // namespace sweepkit
