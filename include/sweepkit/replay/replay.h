// Recorded games: playing them back, and the players' figures, which docs/replays.md defines.
#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "sweepkit/board/event.h"
#include "sweepkit/game/game.h"
#include "sweepkit/support/message.h"

namespace sweepkit {

struct Name {
    std::string text{};  ///< Valid UTF-8. It may hold any character.
    std::string raw{};   ///< The bytes as the file has them.

    friend bool operator==(const Name&, const Name&) = default;
};

/// What the game itself wrote down, right or wrong.
struct StoredFigures {
    std::optional<std::int64_t> bbbv{};
    std::optional<std::int64_t> solved_bbbv{};
    std::optional<std::int64_t> time_ms{};  ///< Without the extra second of old counters.
    std::optional<bool> won{};
    std::optional<std::int64_t> left{};
    std::optional<std::int64_t> right{};
    std::optional<std::int64_t> chord{};

    friend bool operator==(const StoredFigures&, const StoredFigures&) = default;
};

struct DateTime {
    std::int64_t microseconds = 0;  ///< The time since 1970.
    bool is_utc = false;            ///< Otherwise it is the player's clock, in an unknown zone.

    friend bool operator==(const DateTime&, const DateTime&) = default;
};

/// ISO 8601 to the microsecond, with `Z` only for UTC.
[[nodiscard]] std::string iso_text(DateTime time);

/// What a file says of a game, beside its figures. Each is empty where the file has none.
struct Facts {
    std::optional<int> level{};  ///< 3 for beginner to 6 for custom.
    std::optional<DateTime> start_time{};
    std::optional<DateTime> end_time{};
    Name country{};
    Name race_id{};
    Name unique_id{};  ///< The id tells namesakes apart.
    Name device_id{};
    std::string checksum{};  ///< Bytes, which are never verified and never written again.
    std::optional<bool> fair{};
    std::optional<bool> official{};
    std::optional<bool> pointer_confined{};
    std::optional<bool> restarts_on_loss{};
    std::string mode_name{};         ///< RAWVF's, where it says more than the number.
    std::string unread_timestamp{};  ///< RAWVF's, where it is in no known form.

    friend bool operator==(const Facts&, const Facts&) = default;
};

struct Rules {
    bool question_marks = false;
    bool super_click = false;  ///< A left click on an open cell is a chord.
    /// Releasing left after a chord is a left click too, as in Arbiter up to 0.44.
    bool left_after_chord = false;
    int mode = 0;                      ///< By EVF's numbers; 0 is the standard game.
    std::string cheat{};               ///< The name of a cheat that changes what clicks do.
    bool openings_lift_flags = false;  ///< See Game::set_openings_lift_flags().

    friend bool operator==(const Rules&, const Rules&) = default;
};

struct Replay {
    Board board{};
    std::vector<Event> events{};
    int cell_size = 16;  ///< In pixels.
    Rules rules{};
    /// The game's time, where the format gives it. Otherwise it is that of the game's last event.
    std::optional<std::int32_t> time_ms{};
    Name player{};
    Name program{};
    StoredFigures stored{};
    std::string format{};   ///< The name of one of replay_formats().
    std::string dialect{};  ///< Such as `rmv-v2` or `mvf-0.97`.
    bool cut = false;       ///< The file ends early, though after its last event.
    Facts facts{};
    /// The encoding that was assumed for the player's name, ids and country, if the file does not
    /// state it and they are not ASCII. Their text may then be wrong.
    std::string assumed_encoding{};

    friend bool operator==(const Replay&, const Replay&) = default;
};

/// A figure whose divisor is 0 is empty.
struct Figures {
    Score score{};
    bool won = false;
    double time_s = 0;
    double path = 0;  ///< In pixels of 16 to a cell.
    std::optional<double> bbbv_per_s{};
    std::optional<double> ioe{};
    std::optional<double> correctness{};
    std::optional<double> throughput{};
    std::optional<double> est_time_s{};
    std::optional<double> rqp{};
    std::optional<double> qg{};
    std::optional<double> stnb{};  ///< For 8x8/10, 16x16/40 and 16x30/99 only.

    friend bool operator==(const Figures&, const Figures&) = default;
};

struct Click {
    Event event{};  ///< The mouse's event that made the click.
    Move move{};
    Outcome outcome{};
};

/// Whether the engine plays by the replay's rules.
[[nodiscard]] bool is_playable(const Replay& replay) noexcept;

/// A replay at one moment of its game.
class Playback {
  public:
    /// The replay must outlive the playback. Throws Error unless it is_playable().
    explicit Playback(const Replay& replay);
    explicit Playback(Replay&&) = delete;
    Playback(const Playback&) = delete;
    Playback& operator=(const Playback&) = delete;
    /// A playback that was moved from may only be assigned to or destroyed.
    Playback(Playback&&) noexcept;
    Playback& operator=(Playback&&) noexcept;
    ~Playback();

    /// Plays up to and with the next click, or to the end if there is none.
    std::optional<Click> next_click();
    /// Goes forwards or back to just after the events of this moment.
    void seek(std::int64_t time_ms);
    void finish();

    /// How many events have been played. None after the end of the game ever is.
    [[nodiscard]] std::size_t events_played() const noexcept;
    /// From what time to what time the clock has gone back the furthest since the first opening.
    [[nodiscard]] std::pair<std::int64_t, std::int64_t> longest_step_back() const noexcept;
    [[nodiscard]] const Game& game() const noexcept;
    [[nodiscard]] Figures figures() const;

  private:
    class State;
    std::unique_ptr<State> state_;
};

struct Analysis {
    std::optional<Figures> figures{};  ///< At the end; empty unless the replay is_playable().
    bool complete = true;              ///< Neither the file nor the game stops early.
    /// What is incomplete, a mode that is not covered, and stored figures that differ.
    std::vector<Message> messages{};
    /// Whether the events deny the game's time: its clock steps back, or it is the stored one and
    /// differs from theirs.
    bool time_is_false = false;
};

[[nodiscard]] Analysis analyse(const Replay& replay);

/// Just after the events of that moment. Throws Error unless the replay is_playable().
[[nodiscard]] Game game_at(const Replay& replay, double seconds);

}  // namespace sweepkit
