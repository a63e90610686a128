#include "judge/lines.h"

#include <algorithm>

#include "io/text.h"

namespace sweepkit {

std::string read_whole_text(const Input& input, std::size_t most_bytes) {
    Text source(input);
    source.decode();
    std::string text;
    while (!source.at_end()) {
        const std::string_view ahead = source.peek(1);
        const std::string_view part = ahead.substr(0, ahead.find_first_of("\r\n"));
        text += part;
        source.skip(static_cast<std::int64_t>(part.size()), 0);
        if (source.take_line_end()) text += '\n';
        if (text.size() > most_bytes)
            throw Error(message(Code::kTooLargeToJudge, most_bytes >> 20), {input.name()});
    }
    // DOS programs end a file with Ctrl-Z.
    if (text.ends_with('\x1a')) text.pop_back();
    return text;
}

std::optional<TextLine> TextLines::next() {
    if (rest_.empty()) return std::nullopt;
    const std::string_view text = rest_.substr(0, rest_.find('\n'));
    rest_.remove_prefix(std::min(text.size() + 1, rest_.size()));
    return TextLine{text, ++number_};
}

std::optional<TextLine> TextLines::next_filled() {
    std::optional<TextLine> line = next();
    while (line && std::all_of(line->text.begin(), line->text.end(), is_white_space)) line = next();
    return line;
}

bool is_white_space(char byte) {
    return byte == ' ' || (byte >= '\t' && byte <= '\r');
}

std::string without_white_space(std::string_view text) {
    std::string kept(text);
    std::erase_if(kept, is_white_space);
    return kept;
}

std::vector<std::string_view> words_of(std::string_view text, std::size_t most) {
    std::vector<std::string_view> words;
    for (std::size_t begin = 0, end = 0; begin < text.size() && words.size() < most;
         begin = ++end) {
        while (end < text.size() && !is_white_space(text[end])) ++end;
        if (end > begin) words.push_back(text.substr(begin, end - begin));
    }
    return words;
}

}  // namespace sweepkit
