#include <filesystem>
#include <system_error>

#include "formats/archives.h"
#include "rows/titles.h"
#include "support/lists.h"
#include "support/message.h"
#include "sweepkit/formats/find_inputs.h"

namespace sweepkit {
namespace {

namespace fs = std::filesystem;

/// The file, or if it is an archive, the files in it.
void add_file(std::vector<Input>& found, Input file) {
    try {
        if (!is_archive(file)) {
            found.push_back(std::move(file));
            return;
        }
        for (Input& entry : inputs_in_archive(file)) found.push_back(std::move(entry));
    } catch (const Error& error) {
        found.push_back(failing_input(file.name(), error.message()));
    }
}

/// Links to folders are not followed, as they can loop. Pipes and devices could wait for ever.
std::vector<Input> search_folder(const fs::path& top) {
    std::vector<Input> found;
    std::vector<fs::path> folders{top};
    while (!folders.empty()) {
        const fs::path folder = std::move(folders.back());
        folders.pop_back();
        std::error_code failure;
        for (fs::directory_iterator entry(folder, failure), end; !failure && entry != end;
             entry.increment(failure)) {
            if (entry->path().filename().string().starts_with('.')) continue;
            std::error_code unknown;  // Reading the file will say what is wrong.
            if (entry->is_directory(unknown)) {
                if (!entry->is_symlink(unknown)) folders.push_back(entry->path());
            } else if (!entry->is_other(unknown)) {
                add_file(found, Input::file(entry->path().string()).set_found_in_folder());
            }
        }
        if (failure) {
            found.push_back(
                failing_input(folder.string(), message("cannot-list", failure.message())));
        }
    }
    lists::sort_by(found, &Input::name);
    if (found.empty()) found.push_back(failing_input(top.string(), message("empty-folder")));
    return found;
}

}  // namespace

std::vector<Input> find_inputs(const std::string& argument) {
    if (argument == "-") return {Input::standard_input()};
    std::error_code ignored;
    const fs::file_status status = fs::status(argument, ignored);
    if (fs::is_directory(status)) return search_folder(argument);
    if (!fs::exists(status) && (has_web_scheme(argument) || has_board_query(argument))) {
        return {Input::bytes(argument, argument).set_format("link")};
    }
    std::vector<Input> found;
    add_file(found, Input::file(argument));
    return found;
}

}  // namespace sweepkit
