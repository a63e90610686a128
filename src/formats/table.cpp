// The one list of formats, which drives detection, `--from`, `--to` and the help text.
#include <algorithm>
#include <array>
#include <string>
#include <utility>

#include "formats/format.h"
#include "rows/titles.h"
#include "support/lists.h"
#include "support/message.h"

namespace sweepkit {

extern const Format kBoardFile, kExercism, kGrid, kJsMinesweeper, kJson, kKickstart, kLink, kMatrix,
    kMbf, kMbfHex, kMineFile, kPtta, kUnderscore, kUva;
extern const Format kAvf, kEvf, kEvfs, kMvf, kRawvf, kRmv;

namespace {

// Detection takes the first that recognises the input, so the more telling come first.
constexpr std::array kFormats{
    &kMbf,       &kRmv,  &kMvf,       &kAvf,        &kEvfs, &kEvf,           &kRawvf,
    &kBoardFile, &kJson, &kExercism,  &kLink,       &kPtta, &kJsMinesweeper, &kMineFile,
    &kMbfHex,    &kUva,  &kKickstart, &kUnderscore, &kGrid, &kMatrix,
};

/// Takes an input through the stages, each once.
class Preparation {
  public:
    explicit Preparation(Text& text) : text_(text) {}

    void reach(Stage stage) {
        if (stage >= Stage::kText) text_.decode();
        if (stage < Stage::kPastTitles || past_titles_) return;
        past_titles_ = true;
        title_ = skip_titles(text_);
        if (text_.at_end()) text_.fail(message("empty-input", Phrase("a-board")));
    }

    [[nodiscard]] std::string_view title() const { return title_; }

  private:
    Text& text_;
    bool past_titles_ = false;
    std::string title_;
};

/// AVF and EVF have no signature, so the header of an MBF can pass for theirs. Its length tells
/// more, unless the replay reads to its end. Only EVFS takes what it reads, and it never has that
/// length.
bool is_damaged_mbf(const Format& claimant, Text& text) {
    if (claimant.stage != Stage::kBytes || claimant.read_replays == nullptr ||
        !has_mbf_length(text))
        return false;
    try {
        claimant.read_replays(text, [](const Replay&) {});
        return false;
    } catch (const Cancelled&) {
        throw;
    } catch (const Error&) {
        return true;
    }
}

const Format* open_format_by(Stage last, Text& text) {
    Preparation preparation(text);
    if (const std::string& forced = text.input().format(); !forced.empty()) {
        const Format& named = find_format(forced);
        const Format& format = named.dialect_of.empty() ? named : find_format(named.dialect_of);
        preparation.reach(std::min(format.stage, last));
        return &format;
    }
    bool past_binary = false;
    for (const Format* format : kFormats) {
        if (format->recognises == nullptr || format->stage > last) continue;
        if (format->stage > Stage::kBytes && !std::exchange(past_binary, true)) refuse_binary(text);
        preparation.reach(format->stage);
        if (format->recognises(text, preparation.title()) && !is_damaged_mbf(*format, text))
            return format;
    }
    return nullptr;
}

std::vector<FormatInfo> list_formats(bool of_replays) {
    std::vector<FormatInfo> list;
    for (const Format* format : kFormats) {
        if ((format->read_replays != nullptr) != of_replays) continue;
        list.push_back({format->name, format->summary, format->holds_hints,
                        format->extensions.substr(0, format->extensions.find(' '))});
    }
    lists::sort_by(list, &FormatInfo::name);
    return list;
}

}  // namespace

std::span<const Format* const> all_formats() {
    return kFormats;
}

const Format& find_format(std::string_view name) {
    for (const Format* format : kFormats) {
        if (!name.empty() && format->alias == name) return *format;
    }
    return *find_named(kFormats, &Format::name, name, "format");
}

const Format& open_format(Text& text) {
    return *open_format_by(Stage::kPastTitles, text);  // The last format recognises anything.
}

const Format* open_early_format(Text& text) {
    return open_format_by(Stage::kText, text);
}

std::vector<FormatInfo> formats() {
    return list_formats(false);
}

std::vector<FormatInfo> replay_formats() {
    return list_formats(true);
}

Input& Input::set_format(std::string_view format) {
    format_ = format.empty() ? format : find_format(format).name;
    return *this;
}

}  // namespace sweepkit
