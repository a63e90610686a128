#include "formats/archives.h"

#include <algorithm>
#include <memory>

#include "formats/player_names.h"
#include "io/zip_archive.h"
#include "support/lists.h"

namespace sweepkit {
namespace {

constexpr std::uint64_t kMebibyte = 1 << 20;
constexpr std::uint64_t kMostFiles = 1'000'000;
constexpr int kMostLevels = 3;
constexpr std::uint64_t kLargestFile = 256 * kMebibyte;
/// An archive within another stays in memory for as long as its files do.
constexpr std::uint64_t kMostInnerArchiveBytes = 1024 * kMebibyte;
/// Replays pack to about a fifth of their size, and a bomb to a thousandth.
constexpr std::uint64_t kMostRatio = 100;
constexpr std::uint64_t kAlwaysUnpacked = 1024 * kMebibyte;

bool has_zip_name(std::string_view name) {
    return name.size() > 4 && lower_case(name.substr(name.size() - 4)) == ".zip";
}

/// As a search of a folder passes over, and the resource forks that macOS adds.
bool is_hidden(const std::string& name) {
    for (std::size_t begin = 0, end = 0; end != std::string::npos; begin = end + 1) {
        end = name.find_first_of("/\\", begin);
        const std::string part = name.substr(begin, end - begin);
        if (part == "__MACOSX" || (part.starts_with('.') && part != "." && part != ".."))
            return true;
    }
    return name.empty() || name.ends_with('/') || name.ends_with('\\');
}

class Search {
  public:
    explicit Search(const Input& top)
        : top_(top.name()),
          most_bytes_(std::max<std::uint64_t>(kAlwaysUnpacked,
                                              kMostRatio * Source::size_of(top).value_or(0))),
          waiting_{{std::make_shared<const Input>(top), 1}} {}

    std::vector<Input> run() {
        while (!waiting_.empty()) {
            const Archive archive = std::move(waiting_.back());
            waiting_.pop_back();
            const std::vector<ZipEntry> entries = entries_of(archive);
            count(entries);
            for (const ZipEntry& entry : entries) add(archive, entry);
        }
        if (found_.empty()) refuse(message("empty-archive"));
        lists::sort_by(found_, &Input::name);
        return std::move(found_);
    }

  private:
    struct Archive {
        std::shared_ptr<const Input> input;
        int level;
    };

    [[noreturn]] void refuse(const Message& cause) const { throw Error(cause, {top_}); }

    std::vector<ZipEntry> entries_of(const Archive& archive) {
        try {
            return list_zip(*archive.input, kMostFiles);
        } catch (const Error& error) {
            if (archive.level == 1) throw;
            found_.push_back(failing_input(archive.input->name(), error.message()));
            return {};
        }
    }

    /// Before anything is unpacked.
    void count(const std::vector<ZipEntry>& entries) {
        files_ += entries.size();
        if (files_ > kMostFiles) refuse(message("archive-too-many-files", kMostFiles));
        for (const ZipEntry& entry : entries) {
            const bool is_inner = has_zip_name(entry.name);
            if (is_inner && entry.size > kMostInnerArchiveBytes - inner_bytes_)
                refuse(message("inner-archives-too-large", kMostInnerArchiveBytes / kMebibyte));
            inner_bytes_ += is_inner ? entry.size : 0;
            bytes_ += is_inner || entry.size <= kLargestFile ? entry.size : 0;
            if (bytes_ > most_bytes_) refuse(message("archive-too-large", most_bytes_ / kMebibyte));
        }
    }

    void add(const Archive& archive, const ZipEntry& entry) {
        if (is_hidden(entry.name)) return;
        const std::string name = archive.input->name() + '/' + guess_name(entry.name).text;
        if (has_zip_name(entry.name)) {
            if (archive.level == kMostLevels) refuse(message("archive-too-deep", kMostLevels));
            try {
                waiting_.push_back({std::make_shared<const Input>(
                                        Input::bytes(unpack(*archive.input, entry, name), name)),
                                    archive.level + 1});
            } catch (const Error& error) {
                found_.push_back(failing_input(name, error.message()));
            }
        } else if (entry.size > kLargestFile) {
            found_.push_back(failing_input(
                name,
                message("entry-too-large", std::to_string(entry.size), kLargestFile / kMebibyte)));
        } else {
            ZipEntry place = entry;
            place.name = {};
            const auto load = [zip = archive.input, place](const std::string& source) {
                return unpack(*zip, place, source);
            };
            found_.push_back(Input::on_demand(load, static_cast<std::int64_t>(entry.size), name)
                                 .set_found_in_folder());
        }
    }

    std::string top_;
    std::uint64_t most_bytes_;
    std::vector<Archive> waiting_;
    std::vector<Input> found_;
    std::uint64_t files_ = 0;
    std::uint64_t bytes_ = 0;
    std::uint64_t inner_bytes_ = 0;
};

}  // namespace

bool is_archive(const Input& input) {
    return has_zip_name(input.name()) && is_zip(input);
}

std::vector<Input> inputs_in_archive(const Input& archive) {
    return Search(archive).run();
}

Input failing_input(const std::string& name, const Message& cause) {
    return Input::stream(
        [=](std::span<char>) -> std::size_t { throw Error(cause, {.source = name}); }, name);
}

}  // namespace sweepkit
