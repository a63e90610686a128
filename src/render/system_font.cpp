// The places are listed, as fontconfig is not on Windows or macOS, and a static program cannot load
// it.
#include "render/system_font.h"

#include <array>
#include <utility>

#include "io/source.h"

namespace sweepkit {

FontFile read_chinese_font() {
    constexpr std::array<std::pair<const char*, int>, 12> kFonts{{
        {"/usr/share/fonts/opentype/noto/NotoSansCJK-Regular.ttc", 2},
        {"/usr/share/fonts/noto-cjk/NotoSansCJK-Regular.ttc", 2},
        {"/usr/share/fonts/noto/NotoSansCJK-Regular.ttc", 2},
        {"/usr/share/fonts/google-noto-cjk/NotoSansCJK-Regular.ttc", 2},
        {"/usr/share/fonts/google-noto-sans-cjk-fonts/NotoSansCJK-Regular.ttc", 2},
        {"/usr/share/fonts/truetype/wqy/wqy-microhei.ttc", 0},
        {"/usr/share/fonts/truetype/wqy/wqy-zenhei.ttc", 0},
        {"/usr/share/fonts/truetype/droid/DroidSansFallbackFull.ttf", 0},
        {"/System/Library/Fonts/Hiragino Sans GB.ttc", 0},
        {"/System/Library/Fonts/STHeiti Light.ttc", 0},
        {"C:/Windows/Fonts/msyh.ttc", 0},
        {"C:/Windows/Fonts/simsun.ttc", 0},
    }};
    for (const auto& [path, face] : kFonts) {
        const Input file = Input::file(path);
        std::string bytes(Source::size_of(file).value_or(0), '\0');
        if (!bytes.empty() && Source(file).read_at(0, bytes) == bytes.size())
            return {std::move(bytes), face};
    }
    return {};
}

}  // namespace sweepkit
