// Distributions of 3BV and openings, and the percentiles that come from them.
#include <cmath>

#include <nlohmann/json.hpp>

#include "layouts.h"
#include "pinned_boards.h"

namespace sweepkit::test {
namespace {

Histogram histogram_of(std::initializer_list<int> values) {
    Histogram histogram;
    for (const int value : values) histogram.add(value);
    return histogram;
}

void expect_as_plain_boards(const Request& request, const RunOptions& options) {
    Sample plain;
    generate(request, options, [&](const Board& board) {
        const BbbvParts parts = reference::bbbv_parts(board);
        plain.bbbv.add(parts.bbbv());
        plain.openings.add(parts.openings);
    });
    const Sample fast = sample(request, options);
    EXPECT_EQ(fast.bbbv.boards(), plain.bbbv.boards())
        << request.size.rows << 'x' << request.size.cols << '/' << request.size.mines;
    EXPECT_EQ(fast.openings.boards(), plain.openings.boards());
    EXPECT_FALSE(fast.partial);
}

TEST(Sampling, SeedsGiveThePinnedBoards) {
    for (const PinnedBoard& pinned : pinned_boards()) {
        const Board board = generate_board(pinned.request, pinned.index);
        EXPECT_EQ(board, read_board(Input::bytes(pinned.link))) << pinned.link;
        EXPECT_EQ(sample(pinned.request, {.first = pinned.index}).bbbv.min(), bbbv(board));
    }
}

TEST(Sampling, MeasuresTheBoardsThatGenerateMakes) {
    Random random(1);
    for (const int cols : {1, 8, 30, 31, 32, 33, 64, 65, 97, 130, 257}) {
        for (const int rows : {1, 3, 16, 33, 70}) {
            const int percent = random.pick(std::vector{0, 4, 12, 20, 20, 50, 80, 97});
            Request request{{rows, cols, std::max(rows * cols - 9, 0) * percent / 100},
                            static_cast<std::uint64_t>(random.between(0, 9999)) << 27};
            if (const int rule = random.between(0, 2); rule < 2) {
                request.start = {{random.between(0, rows - 1), random.between(0, cols - 1)},
                                 static_cast<StartRule>(rule)};
            }
            expect_as_plain_boards(request,
                                   {.first = (1LL << 32) - 5, .count = random.between(1, 21)});
        }
    }
    expect_as_plain_boards({kExpert, 2}, {.count = 1500});
    expect_as_plain_boards({{16, 30, 45}, 3}, {.count = 300});
    expect_as_plain_boards({{600, 20, 1500}, 4}, {.count = 3});
    expect_as_plain_boards({{70'000, 1, 20'000}, 5}, {.count = 2});
    expect_as_plain_boards({kExpert, 6, Start{{8, 29}, StartRule::kOpening}, {200, 210}},
                           {.count = 200});
}

TEST(Sampling, PartsAddUpToTheWholeOnAnyThreads) {
    for (const Range range : {Range{}, Range{170, 190}}) {
        const Request request{kExpert, 5, {}, range};
        const Sample whole = sample(request, {.count = 40'000, .threads = 3});
        Sample parts = sample(request, {.count = 12'345, .threads = 1});
        const Sample rest = sample(request, {.first = 12'345, .count = 40'000 - 12'345});
        EXPECT_EQ(parts.bbbv += rest.bbbv, whole.bbbv);
        EXPECT_EQ(parts.openings += rest.openings, whole.openings);
    }
}

TEST(Sample, OneThatIsStoppedIsPartialAndHasNoGap) {
    const Request request{kExpert, 1};
    const Sample stopped =
        sample(request, {.count = INT64_MAX, .threads = 3, .progress = [](const Progress& so_far) {
                             return so_far.found < 30'000;
                         }});
    EXPECT_TRUE(stopped.partial);
    EXPECT_GE(stopped.bbbv.count(), 30'000);
    EXPECT_EQ(stopped.bbbv, sample(request, {.count = stopped.bbbv.count()}).bbbv);
    EXPECT_TRUE(sample(request, {.count = INT64_MAX, .time_limit = 0.01}).partial);
    for (const char* format : {"table", "csv", "json"}) {
        EXPECT_THAT(write_sample(stopped, format),
                    testing::ContainsRegex("partial:|,true\n|\"partial\":true"));
    }
    EXPECT_THAT(to_svg(stopped), HasSubstr("partial"));
}

// Metasweeper's figures, from 10^8 boards a level.
struct Published {
    BoardSize size;
    double mean;
    double sd;
    double openings;
};
constexpr std::array kPublished{Published{{8, 8, 10}, 17.2029, 5.4809, 2.6684},
                                Published{{16, 16, 40}, 64.9224, 11.6972, 7.2055},
                                Published{kExpert, 173.5713, 19.4351, 13.3318}};

TEST(Sample, AgreesWithPublishedFigures) {
    for (const Published& level : kPublished) {
        const Sample ours = sample({level.size, 1}, {.count = 1'000'000});
        EXPECT_NEAR(*ours.bbbv.mean(), level.mean, 4 * *ours.bbbv.mean_error());
        EXPECT_NEAR(*ours.bbbv.sd(), level.sd, 3 * *ours.bbbv.mean_error());
        EXPECT_NEAR(*ours.openings.mean(), level.openings, 4 * *ours.openings.mean_error());
    }
}

TEST(Percentile, TablesAgreeWithPublishedFigures) {
    for (const Published& level : kPublished) {
        double mean = 0;
        for (int value = 0; value < 400; ++value)
            mean += 1 - *bbbv_percentile(level.size, value) / 100;
        EXPECT_NEAR(mean, level.mean, 4 * level.sd / 1e4);
    }
    // An independent run of 10^9 boards; each margin is four errors of the difference.
    EXPECT_NEAR(*bbbv_percentile(kExpert, 99) * 1e4, 10.0, 0.6);
    EXPECT_NEAR((100 - *bbbv_percentile(kExpert, 230)) * 1e4, 2743, 10);
}

TEST(Percentile, TablesAreThoseOfTheSampler) {
    for (const Level& level : levels()) {
        const Histogram fresh = sample({level.size, 2}, {.count = 200'000}).bbbv;
        for (int value = 0; value < 400; ++value) {
            EXPECT_NEAR(*bbbv_percentile(level.size, value), *fresh.percentile(value), 0.45);
        }
        EXPECT_EQ(bbbv_percentile(level.size, INT64_MIN), 0);
        EXPECT_EQ(bbbv_percentile(level.size, INT64_MAX), 100);
    }
    EXPECT_EQ(bbbv_percentile({30, 16, 99}, 150), bbbv_percentile(kExpert, 150));
}

TEST(Percentile, OtherSizesAreSampledWhenAskedFor) {
    // Of the 9 layouts, 4 have a 3BV of 1, 4 of 3 and 1 of 8.
    const Board board = board_of(".*./.../...");
    const auto field = [&](const std::vector<std::string>& fields) {
        return records_of(std::array{input_of(grid_text(board))}, {fields})
            .at(0)["bbbv_percentile"];
    };
    EXPECT_EQ(field({}), Data());
    EXPECT_NEAR(field({"bbbv_percentile"}).get<double>(), 800.0 / 9, 0.13);
    EXPECT_THAT(to_terminal(board), testing::Not(HasSubstr("percentile")));
    EXPECT_THAT(to_terminal(board, {.percentile = OtherSizes::kSample}),
                testing::ContainsRegex("percentile 88\\.[89]\n"));
    EXPECT_THAT(to_svg(generate_board({kExpert, 1, {}, {173, 173}})),
                HasSubstr("3BV percentile 50."));
    EXPECT_EQ(bbbv_percentile({0, 5, 0}, 0, OtherSizes::kSample), std::nullopt);
}

TEST(Histogram, Figures) {
    const Histogram values = histogram_of({2, 4, 4, 4, 5, 5, 7, 9});
    EXPECT_EQ(values.mean(), 5);
    EXPECT_DOUBLE_EQ(*values.sd(), std::sqrt(32.0 / 7));
    EXPECT_DOUBLE_EQ(*values.mean_error(), std::sqrt(4.0 / 7));
    EXPECT_EQ(values.percentile(4), 50);
    EXPECT_EQ(values.quantile(0)->value, 2);
    EXPECT_EQ(values.quantile(50)->value, 4);
    EXPECT_EQ(values.quantile(51)->value, 5);
    EXPECT_EQ(values.quantile(100)->value, 9);
    EXPECT_EQ(values.quantile(99)->high, std::nullopt);
    EXPECT_EQ(values.quantile(1)->low, std::nullopt);
    EXPECT_EQ(Histogram().mean(), std::nullopt);
    EXPECT_EQ(histogram_of({1}).sd(), std::nullopt);

    Histogram even;
    for (int value = 1; value <= 1000; ++value) even.add(value);
    EXPECT_EQ(even.quantile(99.9)->value, 999);
    EXPECT_EQ(even.quantile(50)->low, 469);  // As the binomial distribution has it.
    EXPECT_EQ(even.quantile(50)->high, 532);
}

TEST(Sample, IsWrittenForPeopleAndPrograms) {
    const Sample given{
        {{3, 3, 1}, UINT64_MAX}, 4, false, histogram_of({1, 1, 4}), histogram_of({1, 1, 1})};
    const auto json = nlohmann::json::parse(write_sample(given, "json"));
    EXPECT_EQ(json["seed"], UINT64_MAX);
    EXPECT_EQ(json["count"], 3);
    EXPECT_EQ(json["mean"], 2);
    EXPECT_EQ(json["sd"], std::sqrt(3));
    EXPECT_EQ(json["min"], 1);
    EXPECT_EQ(json["max"], 4);
    EXPECT_EQ(json["histogram"].dump(), R"({"1":2,"4":1})");
    EXPECT_EQ(json["openings"]["histogram"].dump(), R"({"1":3})");
    EXPECT_THAT(
        write_sample(given, "csv"),
        HasSubstr(
            "\nbbbv,4,1,3,18446744073709551615,2,1.7320508075688772,1,4,false\nopenings,1,3,"));
    EXPECT_THAT(write_sample(given, "table"),
                HasSubstr("       4       1   33.333  " + std::string(20, '#') + '\n'));
    EXPECT_THAT(to_svg(given), HasSubstr("3BV: mean 2.00, SD 1.73, median 1, from 1 to 4"));

    EXPECT_EQ(nlohmann::json::parse(write_sample({}, "json"))["mean"], nullptr);
    EXPECT_THAT(to_svg(Sample{}), HasSubstr("0 boards"));
    EXPECT_THROW((void)write_sample(given, "xml"), Error);
}

}  // namespace
}  // namespace sweepkit::test
