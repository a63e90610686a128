#include "api/overwriting.h"

#include <algorithm>

#include "api/options.h"
#include "formats/documents.h"
#include "formats/format.h"
#include "io/files.h"
#include "support/lists.h"
#include "support/unicode.h"

namespace sweepkit::api {
namespace {

/// Sums up a text but for its gaps and line ends, so that no file need be held to be compared.
struct Digest {
    std::uint64_t hash = 0;

    void add(std::string_view bytes, bool is_text) {
        for (const unsigned char byte : bytes) {
            if (is_text && std::string_view(" \t\r\n,").find(static_cast<char>(byte)) !=
                               std::string_view::npos)
                continue;
            hash = (hash ^ byte) * 0x100'0000'01B3 + 1;
        }
    }
};

/// Whether the file has nothing that sweepkit would not write again from what the new format keeps:
/// no title, comment, checksum or other such thing.
bool survives_conversion(const Input& input, const std::string& to) {
    if (to.empty() || is_picture(to) || to == "position") return false;
    Text text(input);
    const Format& format = open_format(text);
    if ((format.read_replays != nullptr) != (find_format(to).read_replays != nullptr)) return false;
    bool loses = false;
    BoardWriter converter([](std::string_view) {}, to);
    converter.set_hear_lost_facts(
        [&](const std::vector<std::string>& names) { loses |= !names.empty(); });
    converter.set_hear_lost_start([&](Cell /*start*/) { loses = true; });
    converter.copy(input);

    const bool is_text = format.stage != Stage::kBytes;
    Digest old;
    Source source(input);
    std::string part(1 << 16, '\0');
    while (const std::size_t size = source.read(part))
        old.add(std::string_view(part).substr(0, size), is_text);
    const auto is_written_again = [&](Content content) {
        Digest again;
        BoardWriter writer([&](std::string_view bytes) { again.add(bytes, is_text); }, format.name,
                           content);
        writer.copy(input);
        writer.finish();
        return again.hash == old.hash;
    };
    return !loses && (is_written_again(Content::kMines) ||
                      (format.holds_hints && is_written_again(Content::kHints)));
}

bool would_lose(Input input, const std::string& converted_to) {
    input.set_hear_note(nullptr);
    try {
        // A search of a folder also finds what is no input, such as the output of the last run. A
        // screenshot of a game in play is no board, but it is a position.
        Text text(input);
        if (input.found_in_folder() && open_format(text).name == "screenshot")
            (void)read_position(input);
        return !survives_conversion(input, converted_to);
    } catch (const Error& error) {
        return !is_passed_over(error);
    }
}

}  // namespace

bool holds_board_or_position(const std::string& path) {
    const std::optional status = os::status(path);
    if (!status || status->kind != os::Kind::kRegular) return false;
    const Input input = Input::file(path);
    bool has_board = false;
    try {
        // A list of 3BVs may pass for a column of cells.
        for_each_board(
            input, [&](const Board& board, std::string_view) { has_board |= board.cols() > 1; });
    } catch (const Error&) {
        try {
            const Position position = read_position(input);
            has_board |= lists::count(position.cells().values(), Position::kCovered) > 0;
        } catch (const Error&) {
            return has_board;
        }
    }
    return has_board;
}

void refuse_output_over_input(const Inputs& inputs, const std::string& output,
                              const std::string& converted_to) {
    const std::optional status = os::status(output);
    if (!status || status->kind != os::Kind::kRegular || status->size == 0) return;
    for (const InputGroup& group : inputs) {
        const auto* const files = std::get_if<std::vector<Input>>(&group);
        for (const Input& input : files != nullptr ? std::span(*files) : std::span<const Input>()) {
            const std::string& name = input.name();
            const bool is_redirected =
                name == Input::standard_input().name() && os::are_same("/dev/stdin", output);
            // The files of an archive are named after it.
            const std::size_t archive_end = lower_case(name).find(".zip/");
            const bool is_in_it = archive_end != std::string::npos &&
                                  os::are_same(name.substr(0, archive_end + 4), output);
            if (is_redirected || is_in_it ||
                (os::are_same(name, output) && would_lose(input, converted_to)))
                throw WrongCall(message(Code::kOutputIsInput, printable(output)));
        }
    }
}

}  // namespace sweepkit::api
