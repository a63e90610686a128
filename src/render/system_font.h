// A font of the system's for Chinese, which is too large to build in.
#pragma once

#include <string>

namespace sweepkit {

struct FontFile {
    std::string bytes{};  ///< Empty if the system has none.
    int face = 0;         ///< That for Simplified Chinese, where the file has several.
};

FontFile read_chinese_font();

}  // namespace sweepkit
