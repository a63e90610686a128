#include "io/temporary_folder.h"

#include <algorithm>
#include <array>
#include <filesystem>

#include "io/pipes.h"
#include "support/message.h"

namespace sweepkit {
namespace {

std::filesystem::path system_path(const std::string& utf8) {
    return std::u8string(utf8.begin(), utf8.end());
}

std::string utf8_of(const std::filesystem::path& path) {
    const std::u8string text = path.generic_u8string();
    return {text.begin(), text.end()};
}

}  // namespace

TemporaryFolder::TemporaryFolder() {
#if SWEEPKIT_RUN
    std::array<char, 4096> parent{};
    std::size_t size = parent.size();
    check_uv(uv_os_tmpdir(parent.data(), &size));
    const std::string pattern =
        utf8_of(std::filesystem::absolute(system_path(parent.data())) / "sweepkit-XXXXXX");
    uv_fs_t request{};
    const int status = uv_fs_mkdtemp(nullptr, &request, pattern.c_str(), nullptr);
    if (status == 0) path_ = request.path;
    uv_fs_req_cleanup(&request);
    check_uv(status);
#else
    throw Error(message(Code::kBuiltWithout, "libuv"));
#endif
}

TemporaryFolder::~TemporaryFolder() {
    std::error_code ignored;
    std::filesystem::remove_all(system_path(path_), ignored);
}

std::vector<std::string> TemporaryFolder::files() const {
    const std::filesystem::path folder = system_path(path_);
    std::vector<std::string> names;
    for (const auto& entry : std::filesystem::recursive_directory_iterator(folder)) {
        if (entry.is_regular_file())
            names.push_back(utf8_of(entry.path().lexically_relative(folder)));
    }
    std::sort(names.begin(), names.end());
    return names;
}

}  // namespace sweepkit
