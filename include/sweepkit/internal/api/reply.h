// The one call and the one reply of C, Python and WebAssembly.
#pragma once

#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "sweepkit/api/front_end.h"

namespace sweepkit::api {

/// Keeps all that a command gives. A front end passes one to run(), and then hands its members to
/// its own language.
class Reply final : public FrontEnd {
  public:
    /// With `keep_going`, a fault in one input goes to `errors`, and the other inputs are still
    /// done.
    explicit Reply(bool keep_going = false, HearProgress progress = {})
        : keep_going_(keep_going), progress_(std::move(progress)) {}

    Data::List records;
    std::vector<Board> boards;
    std::string output;  ///< The bytes of a picture, or of a converted file.
    std::optional<Result> result;
    std::vector<Message> notes;
    std::vector<Error> errors;

    void write(std::string_view bytes) override { output += bytes; }
    void take_record(Data&& record) override { records.push_back(std::move(record)); }
    void take_board(Board&& board) override { boards.push_back(std::move(board)); }
    void take_result(Result&& whole) override { result = std::move(whole); }
    void note(const Message& message) override { notes.push_back(message); }
    void report(const Error& error) override {
        keep_going_ ? errors.push_back(error) : FrontEnd::report(error);
    }
    bool go_on(const Progress& progress) override { return !progress_ || progress_(progress); }

  private:
    bool keep_going_;
    HearProgress progress_;
};

/// A message as an object of its `text`, `code` and `values`.
[[nodiscard]] Data note_record(const Message& message, std::string text);

/// Gives an input the reading options of the commands, such as `from` and `crop`, by their names.
/// Throws WrongCall.
[[nodiscard]] Input with_reading(Input input, const Data& options);

}  // namespace sweepkit::api
