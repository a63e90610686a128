#include "formats/archives.h"

#include <algorithm>
#include <memory>
#include <optional>

#include "io/source.h"
#include "io/zip_archive.h"
#include "support/lists.h"
#include "support/message.h"
#include "support/unicode.h"
#include "sweepkit/formats/find_inputs.h"
#include "sweepkit/internal/formats/list_archive.h"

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

class Search {
  public:
    Search(const Input& top, const std::string& name_encoding)
        : top_(top.name()),
          name_encoding_(name_encoding),
          most_bytes_(std::max<std::uint64_t>(kAlwaysUnpacked,
                                              kMostRatio * Source::size_of(top).value_or(0))),
          waiting_{{std::make_shared<const ZipArchive>(top), 1}} {}

    std::vector<Input> run() {
        count_all(waiting_.front());
        while (!waiting_.empty()) {
            const Archive archive = std::move(waiting_.back());
            waiting_.pop_back();
            const std::vector<ArchiveEntry> entries = archive.zip->entries();
            const ArchiveListing listing =
                list_archive(archive.zip->name(), entries, name_encoding_);
            notes_.insert(notes_.end(), listing.notes.begin(), listing.notes.end());
            for (std::size_t index = 0; index < entries.size(); ++index) {
                if (!listing.names[index].empty())
                    add(archive, index, listing.names[index], entries[index].size);
            }
        }
        if (found_.empty()) refuse(message(Code::kEmptyArchive));
        lists::stable_sort(found_,
                           [](const Input& a, const Input& b) { return a.name() < b.name(); });
        found_.front().set_notes(std::move(notes_));
        return std::move(found_);
    }

  private:
    struct Archive {
        std::shared_ptr<const ZipArchive> zip;
        int level;
    };

    [[noreturn]] void refuse(const Message& cause) const { throw Error(cause, {top_}); }

    static Archive open_inner(const Archive& outer, std::size_t index, const std::string& name) {
        return {
            std::make_shared<const ZipArchive>(Input::bytes(outer.zip->unpack(index, name), name)),
            outer.level + 1};
    }

    /// Checks the limits with one archive a level in memory, so that a refusal costs little.
    // NOLINTNEXTLINE(misc-no-recursion): the levels are bounded.
    void count_all(const Archive& archive) {
        files_ += archive.zip->entry_count();
        if (files_ > kMostFiles) refuse(message(Code::kArchiveTooManyFiles, kMostFiles));
        const std::vector<ArchiveEntry> entries = archive.zip->entries();
        count_bytes(entries);
        for (std::size_t index = 0; index < entries.size() && archive.level < kMostLevels;
             ++index) {
            const std::string& name = entries[index].name;
            if (!has_zip_name(name)) continue;
            std::optional<Archive> inner;
            try {
                inner = open_inner(archive, index, name);
            } catch (const Error&) {
                continue;  // add() makes it a fault of that file alone.
            }
            count_all(*inner);
        }
    }

    /// Before anything is unpacked.
    void count_bytes(const std::vector<ArchiveEntry>& entries) {
        for (const ArchiveEntry& entry : entries) {
            const bool is_inner = has_zip_name(entry.name);
            if (is_inner && entry.size > kMostInnerArchiveBytes - inner_bytes_)
                refuse(message(Code::kInnerArchivesTooLarge, kMostInnerArchiveBytes / kMebibyte));
            inner_bytes_ += is_inner ? entry.size : 0;
            bytes_ += is_inner || entry.size <= kLargestFile ? entry.size : 0;
            if (bytes_ > most_bytes_)
                refuse(message(Code::kArchiveTooLarge, most_bytes_ / kMebibyte));
        }
    }

    void add(const Archive& archive, std::size_t index, const std::string& name,
             std::uint64_t size) {
        if (has_zip_name(name) && size <= kMostInnerArchiveBytes) {
            if (archive.level == kMostLevels) refuse(message(Code::kArchiveTooDeep, kMostLevels));
            try {
                waiting_.push_back(open_inner(archive, index, name));
            } catch (const Error& error) {
                found_.push_back(failing_input(name, error.message()));
            }
        } else if (size > kLargestFile) {
            found_.push_back(failing_input(name, message(Code::kEntryTooLarge, std::to_string(size),
                                                         kLargestFile / kMebibyte)));
        } else {
            const auto load = [zip = archive.zip, index](const std::string& source) {
                return zip->unpack(index, source);
            };
            found_.push_back(Input::on_demand(load, static_cast<std::int64_t>(size), name)
                                 .set_found_in_folder());
        }
    }

    std::string top_;
    const std::string& name_encoding_;
    std::uint64_t most_bytes_;
    std::vector<Archive> waiting_;
    std::vector<Input> found_;
    std::vector<Message> notes_;
    std::uint64_t files_ = 0;
    std::uint64_t bytes_ = 0;
    std::uint64_t inner_bytes_ = 0;
};

}  // namespace

bool is_archive(const Input& input) {
    return has_zip_name(input.name()) && is_zip(input);
}

std::vector<Input> inputs_in_archive(const Input& archive, const std::string& name_encoding) {
    return Search(archive, name_encoding).run();
}

Input failing_input(const std::string& name, const Message& cause) {
    return Input::stream(
        [=](std::span<char>) -> std::size_t { throw Error(cause, {.source = name}); }, name);
}

}  // namespace sweepkit
