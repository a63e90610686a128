// Reading and writing boards. docs/inputs.md says how they may be written.
//
// A fault in an input throws Error with its place. Boards that were whole before the fault have
// been delivered by then.
#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "sweepkit/board/board.h"
#include "sweepkit/io/input.h"
#include "sweepkit/support/error.h"

namespace sweepkit {

struct Replay;

struct FormatInfo {
    std::string_view name;
    std::string_view summary;
    bool holds_hints = false;      ///< Whether it can be written with Content::kHints.
    std::string_view extension{};  ///< Without the dot. Empty for plain text.
};

/// Lists the formats that boards are written in. `screenshot` is only read.
[[nodiscard]] std::vector<FormatInfo> formats();

/// The only board of an input. Throws Error if it has none or several.
[[nodiscard]] Board read_board(const Input& input);
[[nodiscard]] std::vector<Board> read_boards(const Input& input);

/// Hands over each board with the name of its format, holding one at a time.
void for_each_board(const Input& input,
                    const std::function<void(Board board, std::string_view format)>& take);

/// Hands over the 3BV of each board, in order, in memory that grows with the columns alone.
/// `threads` is as in measure.h.
void for_each_bbbv(const Input& input, const std::function<void(std::int64_t bbbv)>& take,
                   int threads = 0);

enum class Content : std::uint8_t {
    kMines,  ///< The layout, as the format's own programs take it.
    kHints,  ///< The hint numbers, as the format's judge wants them.
};

/// Hears the names of the facts that a replay stored and its new file lacks.
using HearLostFacts = std::function<void(const std::vector<std::string>& names)>;

/// Writes boards one after another. It throws Error, with the reason, for a board that the format
/// cannot hold. After any Error it goes on with the next board.
class BoardWriter {
  public:
    /// With no format, copy() answers each input in kind, and write() writes `grid`.
    BoardWriter(Write write, std::string_view format, Content content = Content::kMines);
    BoardWriter(const BoardWriter&) = delete;
    BoardWriter& operator=(const BoardWriter&) = delete;
    /// A writer that was moved from may only be assigned to or destroyed.
    BoardWriter(BoardWriter&&) noexcept;
    BoardWriter& operator=(BoardWriter&&) noexcept;
    ~BoardWriter();

    /// The callback is called for each replay that is written as a replay.
    void set_hear_lost_facts(HearLostFacts hear);
    /// The callback is called for each board with a start, where the format has no place for that.
    void set_hear_lost_start(std::function<void(Cell start)> hear);
    /// Sets the threads, as in measure.h, for copy() of a file of many small boards. Callbacks stay
    /// on the calling thread.
    void set_threads(int threads);

    void write(const Board& board);

    /// Writes every board of an input, row by row as it is read where the format allows. A board
    /// with a fault is left out, unless over 4 MiB of it had been written: see torn().
    void copy(const Input& input);
    /// Copies too, but a board that the format cannot hold goes to `on_refusal`, with its number,
    /// and the later ones are still written.
    void copy(const Input& input, const std::function<void(const Error&)>& on_refusal);
    /// Writes the game in a format of replays, and its board in any other.
    void write_game(const Replay& replay);

    /// Sends the boards so far on their way, unless the format begins with their count.
    void flush();

    /// Writes the ending and all that is held back. The destructor does not.
    void finish();

    /// Whether the output has part of a board that turned out to have a fault.
    [[nodiscard]] bool torn() const noexcept;

  private:
    class State;
    std::unique_ptr<State> state_;
};

/// One board as a whole file.
[[nodiscard]] std::string write_board(const Board& board, std::string_view format,
                                      Content content = Content::kMines);

}  // namespace sweepkit
