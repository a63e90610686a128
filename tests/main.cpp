#include <iostream>

#include <gtest/gtest.h>

#include "sweepkit/error.h"
#include "sweepkit/version.h"

constexpr int kSkipped = 77;

int main(int argc, char** argv) {
    testing::InitGoogleTest(&argc, argv);
    try {
        std::cout << "SIMD target: " << sweepkit::simd_target() << '\n';
    } catch (const sweepkit::Error& error) {
        std::cout << error.what() << '\n';  // This machine does not run that target.
        return kSkipped;
    }
    const int status = RUN_ALL_TESTS();
    const testing::UnitTest& run = *testing::UnitTest::GetInstance();
    if (status != 0 || run.successful_test_count() > 0 || GTEST_FLAG_GET(list_tests)) return status;
    return run.skipped_test_count() > 0 ? kSkipped : 1;  // A filter that matches nothing fails.
}
