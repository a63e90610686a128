// A board format, and the table of them all.
#pragma once

#include <cstdint>
#include <memory>
#include <span>
#include <string_view>

#include "formats/writer.h"
#include "io/text.h"
#include "rows/board_sink.h"

namespace sweepkit {

/// How much has been done to an input before a format sees it.
enum class Stage : std::uint8_t {
    kBytes,
    kText,        ///< Converted to UTF-8.
    kPastTitles,  ///< Titles, comments and empty lines at the top are gone, and something is left.
};

struct Format {
    std::string_view name;
    std::string_view summary;
    /// The format that this is a way of writing. That one's name is reported for what is read.
    std::string_view dialect_of{};
    bool holds_hints = true;
    /// Whether an input's hints are written in this format unless another is asked for, rather
    /// than as a grid.
    bool answers_in_kind = true;

    Stage stage = Stage::kPastTitles;
    /// Looks ahead and takes nothing. It claims damaged input too, so that the message is its own.
    bool (*recognises)(Text& text, std::string_view title) = nullptr;
    void (*read)(Text& text, BoardSink& sink) = nullptr;
    std::unique_ptr<Writer> (*make_writer)(const Page& page) = nullptr;
};

template <class SomeWriter>
std::unique_ptr<Writer> make(const Page& page) {
    return std::make_unique<SomeWriter>(page);
}

/// Throws Error for an unknown name.
const Format& find_format(std::string_view name);

/// Finds the format of an input and leaves the text where that format's reader begins.
const Format& open_format(Text& text);

}  // namespace sweepkit
