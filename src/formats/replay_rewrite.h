// What the writers of replays need to know, and the check that they have kept the figures.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "formats/format_writer.h"
#include "sweepkit/replay/replay.h"

namespace sweepkit {

class ReplayRewrite {
  public:
    /// With `respell`, or where the replay has rules of its own for the mouse, each click is made
    /// anew from plain presses and releases, which mean the same to every reader.
    ReplayRewrite(const Replay& replay, const WriteContext& context, bool respell);

    /// Refuses the replay unless the file reads back to its figures.
    void check(const std::string& file, std::string_view format) const;

    std::vector<Event> events;
    std::size_t events_in_game = 0;
    bool question_marks;
    std::optional<Figures> figures;
    bool won;
    bool over = false;
    std::int64_t time_ms = 0;

  private:
    void respell_clicks(Playback& playback);

    const Replay& replay_;
    const WriteContext& context_;
};

/// The event at the place that stands for all that are off the board.
Event off_board(const Replay& replay, Event event);

}  // namespace sweepkit
