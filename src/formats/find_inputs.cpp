#include <cerrno>
#include <system_error>

#include "formats/archives.h"
#include "formats/puzzles.h"
#include "formats/tatham.h"
#include "io/files.h"
#include "rows/titles.h"
#include "support/lists.h"
#include "support/message.h"
#include "sweepkit/formats/find_inputs.h"

namespace sweepkit {
namespace {

/// The file, or if it is an archive, the files in it.
void add_file(std::vector<Input>& found, Input file, const std::string& name_encoding) {
    try {
        if (!is_archive(file)) {
            found.push_back(std::move(file));
            return;
        }
        for (Input& entry : inputs_in_archive(file, name_encoding))
            found.push_back(std::move(entry));
    } catch (const Error& error) {
        found.push_back(failing_input(file.name(), error.message()));
    }
}

/// Links to folders are not followed, as they can loop. Pipes and devices could wait for ever.
std::vector<Input> search_folder(const std::string& top, const std::string& name_encoding) {
    std::vector<Input> found;
    std::vector<std::string> folders{top};
    while (!folders.empty()) {
        const std::string folder = std::move(folders.back());
        folders.pop_back();
        std::vector<os::Entry> entries;
        if (!os::list(folder, entries)) {
            const std::string reason = std::generic_category().message(errno);
            found.push_back(failing_input(folder, message(Code::kCannotList, reason)));
        }
        for (const auto& [name, kind, is_link] : entries) {
            if (name.starts_with('.')) continue;
            if (kind == os::Kind::kFolder && !is_link) folders.push_back(os::join(folder, name));
            if (kind == os::Kind::kRegular)
                add_file(found, Input::file(os::join(folder, name)).set_found_in_folder(),
                         name_encoding);
        }
    }
    lists::sort_by(found, &Input::name);
    if (found.empty()) found.push_back(failing_input(top, message(Code::kEmptyFolder)));
    return found;
}

}  // namespace

std::vector<Input> find_inputs(const std::string& argument, const std::string& name_encoding) {
    if (argument == "-") return {Input::standard_input()};
    const std::optional status = os::status(argument);
    if (status && status->kind == os::Kind::kFolder) return search_folder(argument, name_encoding);
    if (!status && (is_tatham_id(argument) || is_puzzlink(argument)))
        return {Input::bytes(argument, argument)};
    if (!status && (has_web_scheme(argument) || has_board_query(argument))) {
        return {Input::bytes(argument, argument).set_format("link")};
    }
    std::vector<Input> found;
    add_file(found, Input::file(argument), name_encoding);
    return found;
}

}  // namespace sweepkit
