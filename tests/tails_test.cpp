// Exact counts of small boards, the tails that are held against them, and rarity.
#include <nlohmann/json.hpp>

#include "layouts.h"

namespace sweepkit::test {
namespace {

void expect_as_all_layouts(const Request& request) {
    Sample plain;
    for (const Board& board : all_layouts(request)) {
        const BbbvParts parts = reference::bbbv_parts(board);
        plain.bbbv.add(parts.bbbv());
        plain.openings.add(parts.openings);
    }
    const Sample fast = exact_sample(request, {.time_limit = kPatient.time_limit});
    EXPECT_EQ(fast.bbbv.boards(), plain.bbbv.boards())
        << request.size.rows << 'x' << request.size.cols << '/' << request.size.mines;
    EXPECT_EQ(fast.openings.boards(), plain.openings.boards());
}

TEST(Walking, AnExactCountEqualsBruteForce) {
    Random random(1);
    for (int i = 0; i < 50; ++i) {
        const int rows = random.between(1, 6);
        const int cols = random.between(1, 12 / rows);
        Request request{{rows, cols, random.between(0, rows * cols - i % 2)}};
        if (i % 2 == 1)
            request.start = Start{{random.between(0, rows - 1), random.between(0, cols - 1)}};
        expect_as_all_layouts(request);
    }
    const Start corner{{0, 4}, StartRule::kOpening};
    expect_as_all_layouts({{4, 5, 3}, 0, corner, {3, 6}});
    expect_as_all_layouts({{1, 70, 2}, 0, Start{{0, 66}}});
    expect_as_all_layouts({{33, 34, 1}, 0, Start{{2, 1}, StartRule::kOpening}, {2}});
    expect_as_all_layouts({.size = {3, 5, 3}, .start = corner, .no_guess = true});
    expect_as_all_layouts({.size = {3, 5, 3}, .efficiency = {120}});
}

TEST(Exact, CountsEachLayoutOnceOnAnyThreads) {
    const Request request{{5, 6, 7}};
    const Sample whole = exact_sample(request, {.threads = 1});
    EXPECT_EQ(whole.bbbv.count(), 2'035'800);
    EXPECT_EQ(exact_sample(request, {.threads = 3}).bbbv, whole.bbbv);
    EXPECT_THROW((void)exact_sample({{6, 6, 12}}, {.time_limit = 0.001}), TimeLimit);
}

TEST(Exact, HasNoSamplingError) {
    // Of the 9 layouts, 4 have a 3BV of 1, 4 of 3 and 1 of 8.
    const auto json = nlohmann::json::parse(write_sample(exact_sample({{3, 3, 1}}), "json"));
    EXPECT_EQ(json["histogram"].dump(), R"({"1":4,"3":4,"8":1})");
    EXPECT_EQ(json["exact"], true);
    EXPECT_EQ(json["mean_error"], 0);
    EXPECT_DOUBLE_EQ(json["sd"], std::sqrt(40.0 / 9));
    for (const auto& quantile : json["quantiles"]) EXPECT_EQ(quantile["low"], quantile["high"]);
}

TEST(Exact, RefusesWhatIsOutOfReachWithItsSize) {
    EXPECT_THAT(error_of([] { (void)exact_sample({kExpert}); }), HasSubstr("has 5.6e104 layouts"));
    EXPECT_THAT(error_of([] { (void)exact_sample({{8, 8, 10}}); }), HasSubstr("1.5e11 layouts"));
    EXPECT_THAT(error_of([] { (void)exact_sample({{60'000, 60'000, 2}}); }), HasSubstr("6.5e18"));
}

TEST(Walking, TheTailsAgreeWithAnExactCount) {
    for (const Request& request :
         {Request{{5, 5, 6}, 1}, Request{{3, 9, 5}, 2, Start{{1, 0}, StartRule::kOpening}}}) {
        const Histogram exact = exact_sample(request).bbbv;
        const Tails found = tails(request, {.chains = 2});
        ASSERT_EQ(found.shares.size(), exact.boards().size());
        for (const auto& [value, layouts] : exact.boards()) {
            EXPECT_NEAR(found.shares.at(value).log10_probability,
                        std::log10(static_cast<double>(layouts) / exact.count()), 0.05)
                << value;
        }
    }
}

TEST(Tails, TheirErrorsAreOfTheRightSize) {
    const Request request{{5, 6, 7}, 3};
    const Histogram exact = exact_sample(request).bbbv;
    const Tails found = tails(request);
    double squares = 0;
    for (const auto& [value, share] : found.shares) {
        const double due =
            std::log10(static_cast<double>(exact.boards().at(value)) / exact.count());
        squares += std::pow((share.log10_probability - due) / *share.log10_error, 2);
    }
    const double ratio = std::sqrt(squares / found.shares.size());
    EXPECT_TRUE(ratio > 0.4 && ratio < 2.5) << ratio;
}

TEST(Tails, DependOnTheSeedAndNotOnTheThreads) {
    const Request request{{4, 4, 3}, 4};
    const Tails one = tails(request, {.chains = 2, .threads = 1});
    EXPECT_EQ(tails(request, {.chains = 2, .threads = 2}).shares, one.shares);
    EXPECT_NE(tails({request.size, 5}, {.chains = 2}).shares, one.shares);
    const Tails some = tails({request.size, 4, {}, {3, 3}}, {.chains = 2});
    EXPECT_EQ(some.shares, (std::map<std::int64_t, Share>{{3, one.shares.at(3)}}));
}

TEST(Tails, KeepTheChainsThatWereFinished) {
    const Request request{{4, 4, 3}, 6};
    const Tails stopped =
        tails(request, {.chains = 10, .threads = 1, .progress = [](const Progress& so_far) {
                            return so_far.done < so_far.total * 15 / 100;
                        }});
    EXPECT_TRUE(stopped.partial);
    EXPECT_EQ(stopped.chains, 1);
    EXPECT_EQ(stopped.shares, tails(request, {.chains = 1}).shares);
    EXPECT_EQ(stopped.shares.at(1).log10_error, std::nullopt);

    const Tails none = tails({kExpert}, {.time_limit = 0.001});
    EXPECT_TRUE(none.partial && none.shares.empty());
    EXPECT_THAT(to_svg(none), HasSubstr("partial"));
}

TEST(Tails, AreWrittenForPeopleAndPrograms) {
    const Tails given{{kExpert, 7}, 8, 1000, false, {{60, {-12.8, 0.01}}, {61, {-12.6}}}};
    const auto json = nlohmann::json::parse(write_tails(given, "json"));
    EXPECT_EQ(json["log10_probability"].dump(), R"({"60":-12.8,"61":-12.6})");
    EXPECT_EQ(json["log10_error"].dump(), R"({"60":0.01,"61":null})");
    EXPECT_THAT(write_tails(given, "csv"), HasSubstr("\n60,-12.8,0.01,7,8,false\n61,-12.6,,7"));
    EXPECT_THAT(write_tails(given, "table"), testing::ContainsRegex("60 +-12.800 +0.010 +6.3e12"));
    EXPECT_EQ(tails({{3, 3, 0}}).shares, (std::map<std::int64_t, Share>{{1, {0, 0}}}));
}

TEST(Tails, RefuseWhatTheyCannotEstimate) {
    EXPECT_THAT(error_of([] { (void)tails({{51, 50, 500}}); }), HasSubstr("2500"));
    EXPECT_THAT(error_of([] { (void)tails({.size = kExpert, .no_guess = true}); }),
                HasSubstr("no-guess"));
    EXPECT_THAT(error_of([] { (void)tails({kExpert}, {.chains = 0}); }), HasSubstr("from 1 to"));
}

TEST(Rarity, OfALevelRisesTowardsBothEnds) {
    for (const Level& level : levels()) {
        std::vector<double> rarities;
        for (int value = 1; rarity(level.size, value); ++value) {
            rarities.push_back(*rarity(level.size, value));
            EXPECT_GT(bbbv_percentile(level.size, value), 0);
            EXPECT_GE(bbbv_percentile(level.size, value), bbbv_percentile(level.size, value - 1));
        }
        const auto commonest = std::ranges::min_element(rarities);
        EXPECT_NEAR(*commonest, 2, 0.2);
        EXPECT_TRUE(std::is_sorted(rarities.begin(), commonest, std::greater())) << level.name;
        EXPECT_TRUE(std::is_sorted(commonest, rarities.end())) << level.name;
        // On every level the mines can be so spread that no cell is a zero, or nearly none.
        EXPECT_GE(std::ssize(rarities), level.size.rows * level.size.cols - level.size.mines - 1);
    }
}

TEST(Rarity, OfExpertBoards) {
    // An independent program's chains gave 10^-12.8 for a 3BV of 60.
    EXPECT_NEAR(std::log10(1 / *rarity(kExpert, 60) - 1 / *rarity(kExpert, 59)), -12.8, 0.06);
    EXPECT_NEAR(*bbbv_percentile(kExpert, 60) * *rarity(kExpert, 60), 100, 1e-6);
    EXPECT_NEAR(*rarity(kExpert, 231), 1e6 / 2743, 2);
    EXPECT_NE(rarity(kExpert, 381), std::nullopt);
    EXPECT_EQ(rarity(kExpert, 382), std::nullopt);
    const Board board =
        boards_of({.size = kExpert, .bbbv = {60, 60}, .method = Method::kWalk}, {})[0];
    EXPECT_THAT(to_terminal(board), testing::ContainsRegex("rarity 1 in (2\\.9|3\\.[01])e12"));
}

TEST(Rarity, OfAnotherSizeIsSampledWhenAskedFor) {
    const BoardSize size{10, 10, 25};
    EXPECT_EQ(rarity(size, 1), std::nullopt);
    const double due = tails({size, 1}, {.chains = 1}).shares.at(1).log10_probability;
    EXPECT_LT(due, -7);
    EXPECT_NEAR(std::log10(*rarity(size, 1, OtherSizes::kSample)), -due, 0.3);
    EXPECT_NEAR(*rarity({3, 3, 1}, 8, OtherSizes::kSample), 9, 0.1);
}

}  // namespace
}  // namespace sweepkit::test
