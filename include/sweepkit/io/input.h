// Where bytes come from.
#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "sweepkit/io/bitmap.h"
#include "sweepkit/support/callbacks.h"
#include "sweepkit/support/message.h"

namespace sweepkit {

/// Settles what the content of an input leaves open. Each may stay empty.
struct ReadOptions {
    /// A character or a word each. `space` stands for a blank.
    std::string mine_symbol{};
    std::string safe_symbol{};  ///< In a position, an open zero.
    std::string covered_symbol{};
    /// 0 or 1: what a list of mines counts rows and columns from.
    std::optional<std::int64_t> origin{};
    /// The encoding of players' names, and of the names in an archive, where the input does not
    /// state it.
    std::string name_encoding{};
    std::optional<PixelBox> crop{};  ///< Where to look in a picture. What lies off it is left out.
    /// The size of the board that is meant, where a picture or a text leaves that open.
    std::optional<std::int64_t> rows{};
    std::optional<std::int64_t> cols{};

    [[nodiscard]] bool has_symbols() const noexcept {
        return !mine_symbol.empty() || !safe_symbol.empty() || !covered_symbol.empty();
    }

    friend bool operator==(const ReadOptions&, const ReadOptions&) = default;
};

/// Something that holds boards. Nothing is opened until it is read.
class Input {
  public:
    /// Fills some of the buffer and returns how much, or 0 at the end.
    using Read = std::function<std::size_t(std::span<char> buffer)>;

    /// Gives the whole content of the input of that name. Any thread may call it, and more than
    /// once.
    using Load = std::function<std::string(const std::string& name)>;

    [[nodiscard]] static Input file(std::string path);
    [[nodiscard]] static Input standard_input();
    /// The content of a file, text or binary, or a link.
    [[nodiscard]] static Input bytes(std::string content, std::string name = "<bytes>");
    [[nodiscard]] static Input stream(Read read, std::string name = "<stream>");
    /// Content of this size that is only in memory while it is read, as a file of an archive is.
    [[nodiscard]] static Input on_demand(Load load, std::int64_t size, std::string name);

    /// A screenshot that is decoded already.
    [[nodiscard]] static Input pixels(Bitmap bitmap, std::string name = "<pixels>");
    /// Null for any other input.
    [[nodiscard]] const std::shared_ptr<const Bitmap>& bitmap() const noexcept { return bitmap_; }

    /// What messages and records call it.
    [[nodiscard]] const std::string& name() const noexcept { return name_; }

    /// Forces one of formats() instead of detecting it. With an unknown name, reading throws Error.
    Input& set_format(std::string_view format);
    /// The forced format, or nothing.
    [[nodiscard]] const std::string& format() const noexcept { return format_; }

    /// Throws Error for an unknown encoding, a wrong origin, or one symbol with two meanings.
    Input& set_options(ReadOptions options);
    [[nodiscard]] const ReadOptions& options() const noexcept;

    /// For a file that was met in a folder rather than named. If it is plainly no board or replay,
    /// reading it throws an Error with the code `passed-over`, which the commands make a note of.
    /// So does any picture that does not give what is asked of it, with `picture-passed-over`.
    Input& set_found_in_folder(bool found = true) noexcept {
        found_in_folder_ = found;
        return *this;
    }
    [[nodiscard]] bool found_in_folder() const noexcept { return found_in_folder_; }

    /// What a user should hear of the search that found it, such as an archive's hidden files.
    Input& set_notes(std::vector<Message> notes);
    [[nodiscard]] std::span<const Message> notes() const noexcept;

    /// Hears the remarks that come of reading it, on whichever thread does that.
    Input& set_hear_note(std::shared_ptr<const HearNote> hear) noexcept {
        hear_note_ = std::move(hear);
        return *this;
    }
    void note(const Message& message) const {
        if (hear_note_) (*hear_note_)(message);
    }

    /// Reports the bytes read.
    Input& set_progress(HearProgress progress);

  private:
    friend class Source;
    enum class Kind : std::uint8_t { kFile, kStandardInput, kBytes, kStream, kOnDemand };

    Input(Kind kind, std::string name);

    Kind kind_;
    bool found_in_folder_ = false;
    std::string name_;
    std::string format_;
    std::shared_ptr<const ReadOptions> options_;  // Null for most inputs, of which there are many.
    std::shared_ptr<const std::string> content_;  // Padded, as kernels read past its end.
    std::shared_ptr<const Bitmap> bitmap_;
    Read read_;
    std::shared_ptr<const std::pair<Load, std::int64_t>> on_demand_;
    HearProgress progress_;
    std::shared_ptr<const std::vector<Message>> notes_;
    std::shared_ptr<const HearNote> hear_note_;
};

}  // namespace sweepkit
