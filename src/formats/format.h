// A format of boards or replays, and the table of them all.
#pragma once

#include <cstdint>
#include <memory>
#include <span>
#include <string_view>

#include "formats/format_writer.h"
#include "formats/player_names.h"
#include "io/text.h"
#include "rows/board_sink.h"
#include "sweepkit/formats/positions.h"
#include "sweepkit/formats/replays.h"

namespace sweepkit {

/// How much has been done to an input before a format sees it.
enum class Stage : std::uint8_t {
    kBytes,
    kText,        ///< Converted to UTF-8.
    kPastTitles,  ///< Titles, comments and empty lines at the top are gone, and something is left.
    kRespelled,   ///< Before that, rows in another spelling were made plain.
};

/// What has been learnt of a text on the way to its rows.
struct Preamble {
    std::string title{};
    bool in_lists = false;
    bool has_hash_mines = false;
};

using TakeReplay = std::function<void(Replay)>;

struct Format {
    std::string_view name;
    std::string_view summary;
    /// Another name that it is asked for by.
    std::string_view extensions{};  ///< The usual extension comes first, with spaces between.
    /// For a binary format that is written: the format that holds the same as text.
    std::string_view as_text{};
    /// The format that this is a way of writing. That one's name is reported for what is read.
    std::string_view dialect_of{};
    std::string_view mine_symbol{};  ///< The symbol that forcing the format implies.
    bool holds_hints = true;
    bool holds_start = false;
    /// Whether an input's hints are written in this format unless another is asked for, rather
    /// than as a grid.
    bool answers_in_kind = true;

    Stage stage = Stage::kPastTitles;
    /// Looks ahead and takes nothing. It claims damaged input too, so that the message is its own.
    bool (*recognises)(Text& text, const Preamble& preamble) = nullptr;
    void (*read)(Text& text, BoardSink& sink) = nullptr;
    std::unique_ptr<FormatWriter> (*make_writer)(const WriteContext& context) = nullptr;

    /// Whether rows in another spelling can pass recognises(), so that only reading tells.
    bool resembles_rows = false;

    /// For a format that gives the size and the mine count of a position.
    Position (*read_position)(Text& text) = nullptr;

    /// A format of replays has no writer of boards.
    void (*read_replays)(Text& text, const TakeReplay& take) = nullptr;
    std::string (*write_replay)(const Replay& replay, const WriteContext& context) = nullptr;
};

template <void (*read_replays)(Text&, const TakeReplay&)>
constexpr Format replay_format(std::string_view name, std::string_view summary,
                               decltype(Format::recognises) recognises,
                               decltype(Format::write_replay) write_replay = nullptr,
                               Stage stage = Stage::kBytes) {
    return {
        .name = name,
        .summary = summary,
        .extensions = name,
        .as_text = stage == Stage::kBytes ? "rawvf" : "",
        .holds_hints = false,
        .stage = stage,
        .recognises = recognises,
        .read =
            [](Text& text, BoardSink& sink) {
                read_replays(text, [&](const Replay& replay) {
                    sink.add_board(replay.board, text.input().name());
                });
            },
        .read_replays =
            [](Text& text, const TakeReplay& take) {
                read_replays(text, [&](Replay replay) {
                    decode_assumed_names(replay, text.input());
                    take(std::move(replay));
                });
            },
        .write_replay = write_replay,
    };
}

template <class SomeWriter>
std::unique_ptr<FormatWriter> make(const WriteContext& context) {
    return std::make_unique<SomeWriter>(context);
}

/// Whether the input is just as long as it says, if its first bytes are taken as an MBF's header.
bool has_mbf_length(Text& text);

/// Whether it is an MBF as far as it goes, though that may not be far enough.
bool begins_like_mbf(Text& text);

/// Fails if an input that no binary format has claimed is no text either.
void refuse_binary(Text& text);

/// Reads a `grid` or a `matrix`, whichever the text is.
void read_grid_or_matrix(Text& text, BoardSink& sink);

/// In the order of detection.
std::span<const Format* const> all_formats();

/// Throws Error for an unknown name.
const Format& find_format(std::string_view name);

/// Finds the format of an input and leaves the text where that format's reader begins.
const Format& open_format(Text& text);

/// Opens the format too, but passes over no file of a folder.
const Format& open_format_of_any_file(Text& text);

/// Opens the format without skipping titles. Unless a format is forced, those that need the skip
/// are not found.
const Format* open_early_format(Text& text);

using TakeBbbvs = std::function<void(std::span<const std::int64_t>)>;

/// Does the work of for_each_bbbv(), some boards at a time. `declared` gets the count of boards, if
/// the input begins with one.
void read_bbbvs(const Input& input, const TakeBbbvs& take, int threads, std::int64_t& declared);

/// Does the work of for_each_replay(), but same-size boards may go to `take_batch` if there is one.
void read_items(Text& text, const TakeReplay& take,
                const std::function<void(Board, std::string_view format)>& take_board,
                const std::function<void(const BoardBatch&, std::string_view format)>& take_batch);

}  // namespace sweepkit
