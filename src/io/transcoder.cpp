#include "io/transcoder.h"

#include <array>
#include <cerrno>
#include <cstdint>

#include "support/message.h"

namespace sweepkit {
namespace {

using namespace std::string_view_literals;

struct Encoding {
    const char* name;
    std::size_t unit;
    std::string_view mark;
    std::string_view unmarked;  // Two characters without a mark; 'a' is any ASCII text.
};

constexpr std::array kEncodings{
    Encoding{"UTF-32LE", 4, "\xFF\xFE\0\0"sv, "a\0\0\0a\0\0\0"sv},
    Encoding{"UTF-32BE", 4, "\0\0\xFE\xFF"sv, "\0\0\0a\0\0\0a"sv},
    Encoding{"UTF-16LE", 2, "\xFF\xFE"sv, "a\0a\0"sv},
    Encoding{"UTF-16BE", 2, "\xFE\xFF"sv, "\0a\0a"sv},
};

bool begins_like(std::string_view head, std::string_view shape) {
    if (head.size() < shape.size()) return false;
    for (std::size_t i = 0; i < shape.size(); ++i) {
        const auto byte = static_cast<unsigned char>(head[i]);
        const bool text =
            (byte >= ' ' && byte <= '~') || byte == '\t' || byte == '\n' || byte == '\r';
        if (shape[i] == 'a' ? !text : byte != 0) return false;
    }
    return true;
}

}  // namespace

std::optional<std::string> to_utf8(const std::string& encoding, std::string raw) {
    std::string text(4 * raw.size(), '\0');
    iconv_t converter = iconv_open("UTF-8", encoding.c_str());
    if (reinterpret_cast<std::intptr_t>(converter) == -1) return std::nullopt;
    char* from = raw.data();
    char* to = text.data();
    std::size_t left = raw.size();
    std::size_t room = text.size();
    const bool failed = iconv(converter, &from, &left, &to, &room) == SIZE_MAX;
    iconv_close(converter);
    text.resize(text.size() - room);
    return failed ? std::nullopt : std::optional(text);
}

std::unique_ptr<Transcoder> Transcoder::for_input(std::string_view head, const std::string& name) {
    for (const Encoding& encoding : kEncodings) {
        if (!head.starts_with(encoding.mark) && !begins_like(head, encoding.unmarked)) continue;
        iconv_t converter = iconv_open("UTF-8", encoding.name);
        if (reinterpret_cast<std::intptr_t>(converter) == -1) {
            throw Error(message(Code::kNoConverter, encoding.name), {name, 1, 1});
        }
        return std::make_unique<Transcoder>(converter, encoding.unit, head);
    }
    return nullptr;
}

std::size_t Transcoder::read(Source& source, std::span<char> buffer) {
    constexpr std::size_t kChunk = 1 << 14;
    while (true) {
        char* from = pending_.data();
        char* to = buffer.data();
        std::size_t left = pending_.size();
        std::size_t room = buffer.size();
        const bool failed = iconv(converter_, &from, &left, &to, &room) == SIZE_MAX;
        bool broken = failed && errno == EILSEQ;
        pending_.erase(0, pending_.size() - left);
        if (room < buffer.size()) return buffer.size() - room;

        if (!broken) {
            pending_.resize(left + kChunk);
            const std::size_t count = source.read(std::span(pending_).subspan(left));
            pending_.resize(left + count);
            if (pending_.empty()) return 0;
            broken = count == 0;
        }
        if (broken) {
            pending_.erase(0, unit_);
            return "\xEF\xBF\xBD"sv.copy(buffer.data(), buffer.size());
        }
    }
}

}  // namespace sweepkit
