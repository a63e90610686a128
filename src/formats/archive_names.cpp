// What the files of a zip archive are called, and which of them count. The page, which unpacks
// archives itself, goes by the same rules.
#include <algorithm>

#include "formats/player_names.h"
#include "support/format.h"
#include "support/message.h"
#include "support/unicode.h"
#include "sweepkit/formats/find_inputs.h"
#include "sweepkit/internal/formats/list_archive.h"

namespace sweepkit {
namespace {

/// Hidden files are those that a search of a folder passes over, and the resource forks that macOS
/// adds. A backslash parts no folders here, as it may be a byte of a name in another encoding.
bool is_hidden(std::string_view name) {
    for (std::size_t begin = 0, end = 0; end != std::string::npos; begin = end + 1) {
        end = name.find('/', begin);
        const std::string_view part = name.substr(begin, end - begin);
        if (part == "__MACOSX" ||
            (part.starts_with('.') && part != "." && part != ".." && !part.starts_with(".\\")))
            return true;
    }
    return false;
}

}  // namespace

ArchiveListing list_archive(const std::string& archive, std::span<const ArchiveEntry> entries,
                            const std::string& name_encoding) {
    ArchiveListing listing;
    std::vector<std::string> hidden;
    for (const ArchiveEntry& entry : entries) {
        // Unix and macOS name files in UTF-8, and Windows in its code page, which for most players
        // whose names are not ASCII is the Chinese one.
        std::string encoding = entry.is_from_unix && is_utf8(entry.name) ? kUtf8 : kChineseCodePage;
        if (!name_encoding.empty()) encoding = name_encoding;
        const std::string name = name_in(entry.is_stated_utf8 ? kUtf8 : encoding, entry.name).text;
        const bool is_folder = entry.size == 0 && (name.ends_with('/') || name.ends_with('\\'));
        if (!is_folder && is_hidden(name)) hidden.push_back(name);
        listing.names.push_back(is_folder || is_hidden(name) ? ""
                                                             : str_format("{}/{}", archive, name));
        const bool is_assumed =
            !entry.is_stated_utf8 && name_encoding.empty() && !is_ascii(entry.name);
        if (is_assumed && !listing.names.back().empty() && listing.notes.empty())
            listing.notes.push_back(message(Code::kNameEncodingUnstated, printable(archive),
                                            printable(name), encoding));
    }
    if (!hidden.empty()) {
        listing.notes.push_back(
            message(Code::kAboutFile, printable(archive),
                    message(Code::kHiddenFilesPassedOver, hidden.size(), printable(hidden[0]))));
    }
    return listing;
}

}  // namespace sweepkit
