#include "formats/documents.h"

#include <algorithm>

#include "formats/format.h"
#include "io/file_names.h"
#include "io/pictures.h"
#include "rows/lines.h"
#include "rows/spelling/spelling.h"
#include "rows/titles.h"
#include "support/lists.h"
#include "support/message.h"

namespace sweepkit {
namespace {

/// Whether the name says that the file is a board or a replay. JSON holds much else.
bool has_telling_extension(const std::string& name) {
    const std::string extension = extension_of(name);
    return !extension.empty() && lists::any_of(all_formats(), [&](const Format* format) {
        return format->name != "json" && format->dialect_of.empty() &&
               has_word(format->extensions, extension);
    });
}

bool is_binary(std::string_view head) {
    return lists::any_of(
        head, [](unsigned char byte) { return byte < '\t' || (byte > '\r' && byte < 0x1A); });
}

/// Whether a text format other than rows claims it.
bool is_claimed(Text& text, Stage stage) {
    return lists::any_of(all_formats(), [&](const Format* format) {
        return format->stage == stage && format->recognises != nullptr &&
               format->recognises(text, {});
    });
}

/// A document has no rows, or many words beside them.
bool is_document(Text& text) {
    constexpr std::int64_t kMostWordsOfTitles = 24;
    Lines lines(text);
    if (!Lines(lines).next()) return false;  // An empty file may be a board that was never written.
    std::int64_t words = 0;
    std::int64_t bytes_of_rows = 0;
    const Symbols symbols(text.input().options());
    for (Line line = lines.next(); line; line = lines.next()) {
        if (is_link(line) || is_mostly_cells(line.text, symbols)) {
            bytes_of_rows += std::ssize(line.text);
        } else {
            words += line.fields;
        }
    }
    const std::int64_t bytes = std::ssize(Lines(text).rest());
    return bytes_of_rows == 0 || (words > kMostWordsOfTitles && 2 * bytes_of_rows < bytes);
}

bool looks_like_no_board(const Input& input) {
    Text text(input);
    if (is_claimed(text, Stage::kBytes) || begins_like_mbf(text)) return false;
    text.decode();
    const std::string_view head = Lines(text).rest();
    if (is_binary(head.substr(0, 64))) return true;
    return !is_claimed(text, Stage::kText) && is_document(text);
}

}  // namespace

void pass_over_if_no_board(Text& text) {
    if (!text.input().found_in_folder() || has_telling_extension(text.input().name())) return;
    // Most files are a few symbols over and over, which no document is.
    const std::string_view head = text.peek(256).substr(0, 256);
    if (head.find_first_not_of("0123456789*._?x ,\t\r\n") == std::string_view::npos) return;

    // A board in it is an example, and not one of the folder's.
    if (stem_of(text.input().name()) == "readme")
        throw Error(message(Code::kPassedOver), {text.input().name()});
    if (is_picture_file(head)) return;  // Only the picture's reader knows whether it shows a board.

    const Input input = Input(text.input()).set_found_in_folder(false).set_progress({});
    if (!looks_like_no_board(input)) return;
    try {
        Text trial(input);
        NoSink nowhere;
        open_format_of_any_file(trial).read(trial, nowhere);
    } catch (const Error&) {
        throw Error(message(Code::kPassedOver), {input.name()});
    }
}

}  // namespace sweepkit
