// Files and folders, the same on every system. posix/ and windows/ have the two ways to them.
//
// Paths are UTF-8 on Windows. A file is a descriptor of the C library's, and its bytes are never
// translated. A function that fails returns -1, false or nothing, and sets errno.
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "sweepkit/internal/io/console.h"

namespace sweepkit::os {

enum class Kind : std::uint8_t {
    kRegular,
    kFolder,
    kOther,  ///< A pipe or a device.
};

struct Status {
    Kind kind;
    std::int64_t size = 0;
    unsigned permissions = 0;
};

[[nodiscard]] std::optional<Status> status(const std::string& path);
[[nodiscard]] std::optional<Status> status(int file);
[[nodiscard]] bool may_write(const std::string& path);
/// Returns whether a file is marked as a program, which no script is on Windows.
[[nodiscard]] bool may_run(const std::string& path);
[[nodiscard]] bool are_same(const std::string& one, const std::string& other);

[[nodiscard]] int open_to_read(const std::string& path);
/// Opening neither makes nor empties the file.
[[nodiscard]] int open_to_write(const std::string& path);
/// Fails if the file is there. It gets the permissions of the one that it is to replace, if any.
[[nodiscard]] int create(const std::string& path, const std::optional<Status>& replaced);
/// To write and to read. It is gone once it is closed.
[[nodiscard]] int create_temporary();
void close(int file);

/// Waits for some bytes, and returns how many, or 0 at the end.
[[nodiscard]] std::int64_t read(int file, std::span<char> buffer);
/// Reads at an offset. Threads may call it side by side, and it may move the file's position.
[[nodiscard]] std::int64_t read_at(int file, std::int64_t offset, std::span<char> buffer);
[[nodiscard]] bool write(int file, std::string_view bytes);
[[nodiscard]] std::int64_t position(int file);
[[nodiscard]] bool seek(int file, std::int64_t offset);

/// Brings the open file at `draft` to the disk, and then gives it the name `target` in one step.
[[nodiscard]] bool replace(int file, const std::string& draft, const std::string& target);
void remove(const std::string& path);

struct Entry {
    std::string name;
    /// For a link, the kind is that of its target, or a regular file if that is not known.
    Kind kind;
    bool is_link;
};

/// Adds to `entries` those that it has come to, even if it then fails.
[[nodiscard]] bool list(const std::string& folder, std::vector<Entry>& entries);
/// With the folders above it. One that is there is no failure.
[[nodiscard]] bool make_folder(const std::string& path);

/// The file that a path stands for.
[[nodiscard]] std::string follow_links(const std::string& path);
/// What follows the path's last separator.
[[nodiscard]] std::string_view last_name(std::string_view path);
[[nodiscard]] std::string join(const std::string& folder, std::string_view name);

[[nodiscard]] int process_id();

}  // namespace sweepkit::os
