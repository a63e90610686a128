// A private folder that is removed with all that it holds.
#pragma once

#include <string>
#include <vector>

namespace sweepkit {

class TemporaryFolder {
  public:
    /// Throws Error if the folder cannot be made, or the build has no libuv.
    TemporaryFolder();
    TemporaryFolder(const TemporaryFolder&) = delete;
    TemporaryFolder& operator=(const TemporaryFolder&) = delete;
    ~TemporaryFolder();

    [[nodiscard]] const std::string& path() const { return path_; }
    /// Lists the files in it and in its folders, in order, by their paths from it.
    [[nodiscard]] std::vector<std::string> files() const;

  private:
    std::string path_;
};

}  // namespace sweepkit
