// Windows has the encodings, but knows them by numbers.
#include <array>

#include "io/hosted/iconv.h"
#include "io/windows/win32.h"
#include "support/digits.h"
#include "support/unicode.h"

namespace sweepkit {
namespace {

/// 0 for an unknown name.
UINT code_page_named(std::string_view encoding) {
    std::string name = lower_case(encoding);
    std::erase_if(name, [](char c) { return c == '-' || c == '_'; });
    using Row = std::pair<std::string_view, UINT>;
    constexpr std::array<Row, 13> kNames{{{"ascii", 20127},
                                          {"big5", 950},
                                          {"eucjp", 20932},
                                          {"euckr", 949},
                                          {"gb18030", 54936},
                                          {"gb2312", 936},
                                          {"gbk", 936},
                                          {"koi8r", 20866},
                                          {"koi8u", 21866},
                                          {"latin1", 28591},
                                          {"shiftjis", 932},
                                          {"sjis", 932},
                                          {"utf8", CP_UTF8}}};
    for (const auto& [known, code_page] : kNames) {
        if (name == known) return code_page;
    }
    for (const auto& [prefix, base] : {Row{"cp", 0}, Row{"windows", 0}, Row{"iso8859", 28590}}) {
        if (name.starts_with(prefix)) {
            const std::int64_t number = parse_number(name.substr(prefix.size())).value_or(0);
            return number > 0 && number <= UINT16_MAX ? base + static_cast<UINT>(number) : 0;
        }
    }
    return 0;
}

}  // namespace
}  // namespace sweepkit

int sweepkit_decode(const char* encoding, std::size_t encoding_size, const char* from,
                    std::size_t size, char* to, std::size_t room) {
    using namespace sweepkit;
    UINT code_page = code_page_named({encoding, encoding_size});
    if (code_page == 54936 && IsValidCodePage(code_page) == 0)
        code_page = 936;  // Wine has only GBK.
    if (code_page == 0 || IsValidCodePage(code_page) == 0) return -1;
    if (size == 0) return 0;
    const std::string text =
        win32::utf8(win32::wide({from, size}, code_page, MB_ERR_INVALID_CHARS));
    return text.empty() || text.size() > room ? -1 : static_cast<int>(text.copy(to, room));
}
