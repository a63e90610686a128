// The one list of formats, which drives detection, `--from`, `--to` and the help text.
#include <algorithm>
#include <array>
#include <string>

#include "formats/format.h"
#include "support/lists.h"
#include "support/message.h"

namespace sweepkit {

// NOLINTBEGIN(readability-redundant-declaration): only where the folder is compiled as one file.
extern const Format kAbc075b, kBoardFile, kExercism, kGrid, kJanko, kJsMinesweeper, kJson,
    kJsonLines, kKickstart, kLink, kMatrix, kMbf, kMbfHex, kMineFile, kPtta, kPuzzlink, kScreenshot,
    kTatham, kUnderscore, kUva;
extern const Format kAvf, kEvf, kEvfs, kMvf, kRawvf, kRmv;
// NOLINTEND(readability-redundant-declaration)

namespace {

// Detection takes the first that recognises the input, so the more telling come first.
constexpr std::array kFormats{
    &kScreenshot, &kMbf,        &kRmv,      &kMvf,           &kAvf,       &kEvfs,   &kEvf,
    &kRawvf,      &kTatham,     &kPuzzlink, &kJanko,         &kBoardFile, &kJson,   &kJsonLines,
    &kExercism,   &kLink,       &kPtta,     &kJsMinesweeper, &kMineFile,  &kMbfHex, &kUva,
    &kKickstart,  &kUnderscore, &kAbc075b,  &kGrid,          &kMatrix,
};

std::vector<FormatInfo> list_formats(bool of_replays) {
    std::vector<FormatInfo> list;
    for (const Format* format : kFormats) {
        if (of_replays ? format->read_replays == nullptr : format->make_writer == nullptr) continue;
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
    return *find_named(kFormats, &Format::name, name, Code::kFormat);
}

std::vector<FormatInfo> formats() {
    return list_formats(false);
}

std::vector<FormatInfo> replay_formats() {
    return list_formats(true);
}

}  // namespace sweepkit
