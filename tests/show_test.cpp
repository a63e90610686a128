// What the pictures say.
#include <png.h>

#include <numbers>

#include "helpers.h"
#include "measure/reference.h"
#include "render/board_image.h"
#include "render/rasteriser.h"
#include "render/sheet.h"
#include "render/system_font.h"

namespace sweepkit::test {
namespace {

const Board& sample() {
    static const Board board = board_of("..*./..../*...");
    return board;
}

std::int64_t occurrences(const std::string& text, std::string_view part) {
    return (std::ssize(text) - std::ssize(replaced(text, part, ""))) / std::ssize(part);
}

std::int64_t pixels_of(const Image& image, Colour colour) {
    std::int64_t count = 0;
    for (std::int64_t i = 0; i < image.width() * image.height(); ++i) {
        const std::uint8_t* const pixel = &image.bytes()[3 * i];
        count +=
            static_cast<int>((Colour{pixel[0]} << 16 | Colour{pixel[1]} << 8 | pixel[2]) == colour);
    }
    return count;
}

TEST(Show, TheTerminalNeedsNoColour) {
    const std::string plain = to_terminal(sample());
    EXPECT_THAT(plain, StartsWith(" a  1  * (1)\n 1  2  1  1 \n *  1  b  b \n\n"));
    EXPECT_THAT(plain, HasSubstr("(2) lone number"));
    EXPECT_THAT(plain, testing::EndsWith("3x4, 2 mines\n3BV 3 = 2 openings + 1 lone number\n"));
    EXPECT_THAT(to_terminal(sample(), {.columns = 8}), StartsWith("a 1 * 1'\n"));

    std::string coloured = to_terminal(sample(), {.colour = true});
    EXPECT_THAT(coloured, HasSubstr("38;5;21;48;5;231m(1)"));
    for (std::size_t at = 0; (at = coloured.find('\x1b')) != std::string::npos;) {
        coloured.erase(at, coloured.find('m', at) + 1 - at);
    }
    EXPECT_EQ(coloured, plain);
}

TEST(Show, TheTerminalGetsNoFlood) {
    EXPECT_FALSE(fits_terminal(Board(1, 41)));
    EXPECT_FALSE(fits_terminal(Board(201, 1)));
    EXPECT_EQ(to_terminal(Board(1000, 1000)),
              "1000x1000, 0 mines\n3BV 1 = 1 opening + 0 lone numbers\n");
}

TEST(Show, TheMarksAddUpToThe3bv) {
    Random random(1);
    for (int i = 0; i < 100; ++i) {
        const Board board = random.board(16, 30);
        const Explanation explanation(board);
        BbbvParts marks;
        for (std::int64_t cell = 0; cell < 480; ++cell) {
            const CellStyle style = explanation.style({cell / 30, cell % 30});
            marks.openings += static_cast<int>(style.marked);
            marks.lone_numbers += static_cast<int>(style.kind == CellClass::kLone);
        }
        EXPECT_EQ(marks, reference::bbbv_parts(board));
    }
}

TEST(Show, ARimHasTheTintOfEachOpeningThatItTouches) {
    const Explanation explanation(sample());
    const std::uint8_t first = explanation.style({0, 0}).tints[0];
    const std::uint8_t second = explanation.style({2, 3}).tints[0];
    EXPECT_NE(first, second);
    EXPECT_THAT(explanation.style({0, 1}).tints, testing::ElementsAre(first, first));
    EXPECT_THAT(explanation.style({1, 1}).tints, testing::ElementsAre(first, second));
    EXPECT_EQ(explanation.style({0, 1}).borders, kNorth | kEast);
}

TEST(Show, Svg) {
    const std::string svg = to_svg(sample());
    EXPECT_THAT(svg, StartsWith("<svg xmlns=\"http://www.w3.org/2000/svg\""));
    EXPECT_THAT(svg, HasSubstr(">3BV 3 = 2 openings + 1 lone number</text>"));
    EXPECT_EQ(occurrences(svg, "<use "), 12 + 4);
    for (std::size_t at = svg.find("href=\"#"); at != std::string::npos;
         at = svg.find("href=\"#", at + 1)) {
        const std::string id = svg.substr(at + 7, svg.find('"', at + 7) - at - 7);
        EXPECT_EQ(occurrences(svg, "id=\"" + id + '"'), 1);
    }
    EXPECT_THAT(error_of([] { (void)to_svg(Board(2000, 2000)); }), HasSubstr("use PNG"));
}

TEST(Show, APngDecodesToTheImage) {
    const std::string bytes = to_png(sample());
    png_image png{};
    png.version = PNG_IMAGE_VERSION;
    ASSERT_NE(png_image_begin_read_from_memory(&png, bytes.data(), bytes.size()), 0);
    std::vector<std::uint8_t> pixels(PNG_IMAGE_SIZE(png));
    ASSERT_NE(png_image_finish_read(&png, nullptr, pixels.data(), 0, nullptr), 0);
    const Image image = board_image(sample());
    ASSERT_EQ(std::ssize(pixels), image.width() * image.height() * Image::kChannels);
    EXPECT_TRUE(std::equal(pixels.begin(), pixels.end(), image.bytes().begin()));
}

TEST(Show, ALargeBoardHasABlockOfColourForEachLoneNumber) {
    const Colour lone = flat_colour({CellClass::kLone});
    const Board board = Random(2).board(40, 1000, 200);
    // Both have the same legend, and cells of 3x3 pixels.
    EXPECT_EQ(pixels_of(board_image(board), lone) - pixels_of(board_image(Board(40, 1000)), lone),
              9 * reference::bbbv_parts(board).lone_numbers);
}

TEST(Show, AnyShapeGivesAPictureOfBoundedSize) {
    for (const Board& board :
         {Board(), Board(1, 1), Board(1, 100'000), Board(100'000, 1), Board(4001, 7)}) {
        const Image image = board_image(board);
        EXPECT_THAT(image.width(), testing::AllOf(testing::Gt(300), testing::Lt(4500)));
        EXPECT_THAT(image.height(), testing::AllOf(testing::Gt(200), testing::Lt(4500)));
    }
}

TEST(Show, ShapesCoverTheirArea) {
    const auto ink = [](const Figure& figure) {
        Image image(60, 60);
        rasterise({figure}, {10, 10}, 2, image);
        double pixels = 0;
        for (std::int64_t i = 0; i < 60 * 60; ++i) pixels += 1 - image.bytes()[3 * i] / 255.0;
        return pixels / 4;
    };
    constexpr double kPi = std::numbers::pi;
    EXPECT_NEAR(ink({Rectangle{{1.3, 2.2}, 10, 5}, 0}), 50, 0.1);
    EXPECT_NEAR(ink({Rectangle{{-100, -100}, 500, 500}, 0}), 900, 0.1);
    EXPECT_NEAR(ink({Polygon{{{0, 0}, {10, 0}, {0, 10}}}, 0}), 50, 0.1);
    EXPECT_NEAR(ink({Circle{{10, 10}, 5}, 0}), 25 * kPi, 1);
    EXPECT_NEAR(ink({Circle{{10, 10}, 5, 2}, 0}), 20 * kPi, 1);
    EXPECT_NEAR(ink({Stroke{{2, 2}, {8, 10}, 2}, 0}), 20 + kPi, 0.3);
    EXPECT_EQ(ink({Label{{0, 15}, " ", 16}, 0}), 0);
    EXPECT_GT(ink({Label{{0, 15}, "Ж", 16, true}, 0}), ink({Label{{0, 15}, "Ж", 16}, 0}));
}

TEST(Show, ARectangleIsAsItsPolygonAndAKeptShapeAsANewOne) {
    Random random(2);
    const auto somewhere = [&] { return random.between(-80, 400) / 8.0; };
    Image quick(48, 48);
    Image plain(48, 48);
    Drawing circles;
    for (int i = 0; i < 300; ++i) {
        const Point corner{somewhere(), somewhere()};
        const Point end{corner.x + random.between(1, 160) / 8.0,
                        corner.y + random.between(1, 160) / 8.0};
        quick = plain = Image(48, 48);
        rasterise({{Rectangle{corner, end.x - corner.x, end.y - corner.y}, 0}}, {}, 1, quick);
        rasterise({{Polygon{{corner, {end.x, corner.y}, end, {corner.x, end.y}}}, 0}}, {}, 1,
                  plain);
        ASSERT_TRUE(std::equal(quick.bytes().begin(), quick.bytes().end(), plain.bytes().begin(),
                               [](int a, int b) { return std::abs(a - b) <= 1; }));
        const auto colour = static_cast<Colour>(random.between(0, 0xFFFFFF));
        circles.push_back({Circle{corner, 2.0 + i % 3}, colour});
        circles.push_back({Label{end, std::to_string(i % 12), 9.0 + i % 2, i % 5 == 0}, colour});
    }
    quick = plain = Image(48, 48);
    rasterise(circles, {}, 1, quick);
    for (const Figure& figure : circles) rasterise({figure}, {}, 1, plain);
    EXPECT_TRUE(std::equal(quick.bytes().begin(), quick.bytes().end(), plain.bytes().begin()));
}

TEST(Show, BandsMakeUpTheWholeImage) {
    Random random(3);
    const auto somewhere = [&] {
        return Point{random.between(-80, 500) / 8.0, random.between(-200, 3000) / 8.0};
    };
    Drawing drawing;
    for (int i = 0; i < 60; ++i) {
        const auto colour = static_cast<Colour>(random.between(0, 0xFFFFFF));
        const double size = random.between(4, 160) / 8.0;
        const Point corner = somewhere();
        drawing.insert(
            drawing.end(),
            {{Rectangle{somewhere(), size, size}, colour},
             {Polygon{{corner, {corner.x + size, corner.y}, {corner.x, corner.y + size}}}, colour},
             {Circle{somewhere(), size, i % 2 * 3.0}, colour},
             {Stroke{somewhere(), somewhere(), size / 8}, colour},
             {Trail{{somewhere(), somewhere(), somewhere()}, 0.5}, colour},
             {Label{somewhere(), "Åjg", size}, colour}});
    }
    Image whole(90, 500);
    rasterise(drawing, {}, 1.5, whole);
    std::vector<std::uint8_t> joined;
    rasterise_in_bands(drawing, 1.5, whole.width(), whole.height(), [&](const Image& band) {
        joined.insert(joined.end(), band.bytes().begin(), band.bytes().end());
    });
    EXPECT_TRUE(
        std::equal(joined.begin(), joined.end(), whole.bytes().begin(), whole.bytes().end()));
}

TEST(Show, TheFontHasEuropeanScripts) {
    for (char letter = ' '; letter <= '~'; ++letter) EXPECT_TRUE(font_has({&letter, 1})) << letter;
    EXPECT_TRUE(font_has("Łódź Ωμέγα Сапёр"));
    EXPECT_EQ(font_has("扫雷"), !read_chinese_font().bytes.empty());
    EXPECT_FALSE(font_has("\U00010900"));
}

}  // namespace
}  // namespace sweepkit::test
