// 10,000x10,000 in memory on one thread, against OpenCV.
#include <memory>

#include <benchmark/benchmark.h>
#include <opencv2/imgproc.hpp>

#include "contest.h"
#include "support/format.h"
#include "sweepkit/measure.h"

namespace sweepkit::bench {
namespace {

constexpr int kSide = 10'000;

/// OpenCV's buffers, kept from run to run. It is timed on the openings alone, and is given the safe
/// cells, so that eroding those is all that dilating the mines takes.
class OpenCv {
  public:
    int openings(const cv::Mat& safe, int algorithm) {
        cv::erode(safe, zeros_, cv::Mat());
        return cv::connectedComponents(zeros_, labels_, 8, CV_32S, algorithm) - 1;
    }

    [[nodiscard]] int lone_numbers(const cv::Mat& safe) const {
        cv::Mat opened;
        cv::dilate(zeros_, opened, cv::Mat());
        return cv::countNonZero(safe & ~opened);
    }

  private:
    cv::Mat zeros_;
    cv::Mat labels_;
};

cv::Mat safe_cells(const Board& board) {
    cv::Mat safe(kSide, kSide, CV_8U);
    for (int row = 0; row < kSide; ++row) {
        for (int col = 0; col < kSide; ++col)
            safe.at<uchar>(row, col) = board.is_mine({row, col}) ? 0 : 255;
    }
    return safe;
}

}  // namespace

void add_large_boards(Contests& contests) {
    cv::setNumThreads(0);
    const auto peer = std::make_shared<OpenCv>();
    std::mt19937_64 random(1);
    for (const double density : {kExpertDensity, 0.0, 0.01, 0.05, 0.1, 0.5}) {
        const auto board =
            std::make_shared<const Board>(random_board(kSide, kSide, density, random));
        const cv::Mat safe = safe_cells(*board);
        Contest contest{
            .work = str_format("10,000x10,000 in memory, {:g}% mines, one thread", density * 100),
            .peer = "OpenCV " CV_VERSION,
            .target = 20,
            .ours = [board] { benchmark::DoNotOptimize(bbbv(*board, 1)); },
            .theirs = {},
        };
        const BbbvParts parts = bbbv_parts(*board, 1);
        for (const int algorithm : {cv::CCL_SPAGHETTI, cv::CCL_BBDT, cv::CCL_SAUF}) {
            check(peer->openings(safe, algorithm) == parts.openings, contest.work);
            contest.theirs.emplace_back(
                [=] { benchmark::DoNotOptimize(peer->openings(safe, algorithm)); });
        }
        check(peer->lone_numbers(safe) == parts.lone_numbers, contest.work);
        contests.push_back(std::move(contest));
    }
}

}  // namespace sweepkit::bench
