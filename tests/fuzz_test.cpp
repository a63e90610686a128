// The fuzzers' checks, on the inputs that once broke them and on damaged copies of good files.
#include "../fuzz/check_input.h"
#include "../fuzz/check_position.h"
#include "helpers.h"

namespace sweepkit::test {
namespace {

void expect_no_broken_promise(const std::string& bytes) {
    EXPECT_NO_THROW(fuzz::check_input(bytes, "")) << testing::PrintToString(bytes);
    EXPECT_NO_THROW(fuzz::check_position(bytes)) << testing::PrintToString(bytes);
    std::vector<FormatInfo> all = formats();
    std::ranges::copy(replay_formats(), std::back_inserter(all));
    for (const FormatInfo& format : all) {
        EXPECT_NO_THROW(fuzz::check_input(bytes, format.name))
            << format.name << ' ' << testing::PrintToString(bytes);
    }
}

TEST(Fuzz, PastFinds) {
    int files = 0;
    for (const auto& entry : std::filesystem::directory_iterator(SWEEPKIT_FUZZ_FINDS)) {
        expect_no_broken_promise(read_file(entry));
        ++files;
    }
    EXPECT_GT(files, 0);
}

TEST(Fuzz, FilesCutShort) {
    const Board board = Random(1).board(9, 9, 150);
    for (const FormatInfo& format : formats()) {
        const std::string bytes = write_board(board, format.name);
        for (std::size_t size = 0; size <= bytes.size(); ++size) {
            EXPECT_NO_THROW(fuzz::check_input(bytes.substr(0, size), ""))
                << format.name << ' ' << size;
            EXPECT_NO_THROW(fuzz::check_position(bytes.substr(0, size))) << format.name << size;
        }
    }
}

}  // namespace
}  // namespace sweepkit::test
