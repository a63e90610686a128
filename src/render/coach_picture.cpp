#include "render/coach_picture.h"

#include <algorithm>

#include "render/paragraph.h"
#include "render/step_pictures.h"
#include "review/coach_words.h"
#include "support/format.h"
#include "support/message.h"

namespace sweepkit {
namespace {

constexpr double kReportWidth = 720;
constexpr double kBarsLeft = 210;
constexpr double kLongestBar = 430;
constexpr double kBarRow = 22;
constexpr Colour kTimeBar = kHues[0];
constexpr Colour kLostBar = kFlatLone;

class CoachPicture {
  public:
    CoachPicture(const Coaching& coaching, PictureKind kind) : coaching_(coaching), kind_(kind) {}

    Picture draw() && {
        picture_.title = words(games_message(coaching_));
        write(picture_.title, 20, true);
        if (!coaching_.advice.empty()) heading(words(message(Code::kWhatToWorkOn)));
        for (std::size_t i = 0; i < coaching_.advice.size(); ++i) {
            write(str_format("{}. {}", i + 1, words(coaching_.advice[i].message)));
            write(words(message(Code::kDrillToDo, coaching_.advice[i].drill)), 12);
        }
        if (coaching_.games > 0) draw_parts();
        draw_months();
        heading("");
        write(words(luck_message(coaching_)));
        for (const Message& caveat : coaching_.caveats) write(words(caveat), 12);
        picture_.height += kMargin;
        return std::move(picture_);
    }

  private:
    [[nodiscard]] std::string words(const Message& message) const {
        return text_for(kind_, text_in(coaching_.language, message), message);
    }

    void write(const std::string& text, double size = 14, bool bold = false) {
        picture_.height += draw_paragraph(picture_.drawing, {kMargin, picture_.height},
                                          kReportWidth - 2 * kMargin, text, size, bold);
    }

    void heading(const std::string& text) {
        picture_.height += kMargin;
        if (!text.empty()) write(text, 16, true);
    }

    /// The lengths are in seconds, of which `longest` fill the room.
    void draw_bar(const std::string& name, double seconds, double lost, double longest) {
        const double top = picture_.height;
        const double scale = kLongestBar / std::max(longest, 0.01);
        Drawing& drawing = picture_.drawing;
        drawing.push_back({Label{{kMargin, top + 15}, name, 13}, kInk});
        drawing.push_back({Rectangle{{kBarsLeft, top + 3}, scale * seconds, 15}, kTimeBar});
        lost = std::clamp(lost, 0.0, seconds);
        drawing.push_back(
            {Rectangle{{kBarsLeft + scale * (seconds - lost), top + 3}, scale * lost, 15},
             kLostBar});
        drawing.push_back(
            {Label{
                 {kBarsLeft + scale * seconds + 6, top + 15}, str_format("{:.2f} s", seconds), 13},
             kFaintInk});
        picture_.height += kBarRow;
    }

    void draw_parts() {
        heading(words(message(Code::kWhereTimeGoes)));
        const auto games = static_cast<double>(coaching_.games);
        const std::vector<NamedPart> parts = largest_parts(coaching_);
        for (const NamedPart& part : parts) {
            const double lost =
                part.pattern
                    ? coaching_.patterns.at(static_cast<std::size_t>(*part.pattern)).lost_s.value
                    : 0;
            draw_bar(words(part.words), part.seconds / games, lost, parts.front().seconds / games);
        }
        picture_.drawing.push_back({Rectangle{{kBarsLeft, picture_.height + 6}, 12, 12}, kLostBar});
        picture_.drawing.push_back(
            {Label{{kBarsLeft + 18, picture_.height + 17}, words(message(Code::kPartLost)), 12},
             kFaintInk});
        picture_.height += kBarRow;
    }

    void draw_months() {
        const auto mean_of = [](const MonthFigures& month) {
            return month.time_s / static_cast<double>(month.games);
        };
        double longest = 0;
        for (const MonthFigures& month : coaching_.months)
            longest = std::max(longest, mean_of(month));
        if (!coaching_.months.empty()) heading(words(message(Code::kTimeByMonth)));
        for (const MonthFigures& month : coaching_.months) {
            double lost = 0;
            for (const PatternFigures& pattern : month.patterns) lost += pattern.lost_s.value;
            draw_bar(month.month, mean_of(month), lost, longest);
        }
    }

    const Coaching& coaching_;
    PictureKind kind_;
    Picture picture_{kReportWidth, kMargin, {}, {}};
};

}  // namespace

Picture coach_picture(const Coaching& coaching, PictureKind kind) {
    return CoachPicture(coaching, kind).draw();
}

}  // namespace sweepkit
