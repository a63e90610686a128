// A picture of a game: a position, and once the game is finished a board too.
#include "formats/screenshot.h"

#include "formats/format.h"
#include "io/pictures.h"
#include "support/message.h"

namespace sweepkit {
namespace {

/// An uncompressed picture of kMaxPixels, and some more.
constexpr std::size_t kMostMebibytes = 260;

bool recognises_screenshot(Text& text, const Preamble& /*preamble*/) {
    return is_picture_file(text.peek(kPictureHead));
}

Bitmap decode(Text& text) {
    constexpr std::size_t kMostBytes = kMostMebibytes << 20;
    if (!recognises_screenshot(text, {})) throw Error(message(Code::kNotAPicture));
    const Source* const source = text.seekable();
    if ((source != nullptr && source->size() > std::int64_t{kMostBytes}) ||
        text.peek(kMostBytes + 1).size() > kMostBytes)
        throw Error(message(Code::kPictureFileTooLarge, kMostMebibytes));
    return decode_picture(text.peek(kMostBytes));
}

/// Names the input in an error. A folder may hold any picture, so there each is only a note.
template <class Work>
auto reading(const Input& input, Work work) {
    try {
        return work();
    } catch (const Cancelled&) {
        throw;
    } catch (const Error& error) {
        const Message& cause = error.message();
        if (!input.found_in_folder()) throw Error(cause, {input.name()});
        const bool has_no_board = cause.code == "no-board-in-picture";
        throw Error(
            has_no_board ? message(Code::kPassedOver) : message(Code::kPicturePassedOver, cause),
            {input.name()});
    }
}

void read_finished_game(Text& text, BoardSink& sink) {
    const FoundPosition found = find_screenshot(text);
    sink.add_board(reading(text.input(), [&] { return finished_board(*found.screenshot); }),
                   text.input().name());
}

}  // namespace

FoundPosition find_screenshot(Text& text) {
    const Input& input = text.input();
    return reading(input, [&]() -> FoundPosition {
#ifdef __EMSCRIPTEN__
        // The reader is a module of its own there, so that a page loads it only when it is used.
        throw Error(message(Code::kPixelsInJavascript));
#else
        const auto picture = input.bitmap() ? input.bitmap() : std::make_shared<Bitmap>(decode(text));
        const Screenshot screenshot = read_screenshot(*picture, input.options());
        return {screenshot.position, screenshot, picture};
#endif
    });
}

Bitmap read_bitmap(const Input& input) {
    if (input.bitmap()) return *input.bitmap();
    Text text(input);
    return reading(input, [&] { return decode(text); });
}

Screenshot read_screenshot(const Input& input) {
    Text text(input);
    return *find_screenshot(text).screenshot;
}

extern constexpr Format kScreenshot{
    .name = "screenshot",
    .summary = "a PNG, JPEG, WebP, GIF or BMP of a finished game; it is only read",
    .holds_hints = false,
    .answers_in_kind = false,
    .stage = Stage::kBytes,
    .recognises = recognises_screenshot,
    .read = read_finished_game,
};

}  // namespace sweepkit
