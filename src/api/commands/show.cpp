// sweepkit show.
#include "api/single_input.h"
#include "support/lists.h"
#include "sweepkit/internal/api/command_list.h"

namespace sweepkit::api {
namespace {

void run_show(Call& call) {
    const std::string to = call.text("to");
    if (to.empty() && call.writes_file() && call.output_extension() != "txt")
        throw WrongCall(message(Code::kNoPictureName));
    const std::optional<Item> item = choose_board(call, Others::kPassedOver);
    if (!item) return;

    if (item->position && !is_picture(to)) {
        call.write(to_terminal(*item->position, call.display().terminal));
        return;
    }

    // A game has no percentile in its picture, but a replay that cannot be played is shown as a
    // board.
    const bool as_board = !item->replay || (!is_picture(to) && !is_playable(*item->replay));
    const auto others = [&](std::string_view field) {
        const bool sampled =
            as_board && lists::any_of(call.names("fields"),
                                      [&](const std::string& name) { return name == field; });
        return sampled ? OtherSizes::kSample : OtherSizes::kUndefined;
    };
    const PictureOptions figures{others("bbbv_percentile"), others("rarity")};
    if (is_picture(to)) {
        draw_item(call, *item, figures);
        return;
    }
    TerminalOptions options = call.display().terminal;
    options.percentile = figures.percentile;
    options.rarity = figures.rarity;
    call.write(item->replay ? to_terminal(*item->replay, options)
                            : to_terminal(item->board, options));
    if (!fits_terminal(item->board, options) && call.display().as_text)
        call.write(text_of(message(Code::kTooLargeToDraw, "board.png")) + '\n');
}

}  // namespace

Command show_command() {
    return {
        .name = "show",
        .summary = "Draw why a board's 3BV is what it is, how a replay went, or a position",
        .takes = Takes::kBoard,
        .gives = Gives::kBytes,
        .options = with_reading_options(
            {to_option("text, which is the default, svg or png",
                       [] { return with_pictures({{"text"}}); }),
             {.name = "fields",
              .type = Type::kChoices,
              .help = "bbbv_percentile, rarity: sample them for a size that is no level",
              .placeholder = "NAME",
              .choices = [] { return std::vector<Choice>{{"bbbv_percentile"}, {"rarity"}}; }},
             board_option(),
             output_option("Write a picture to this .svg or .png file"),
             idle_threads_option()}),
        .examples =
            "sweepkit show board.txt\n"
            "sweepkit show game.rmv -o game.svg\n"
            "sweepkit show boards.txt --board 3 -o third.png",
        .run = run_show,
        .also_positions = true,
    };
}

}  // namespace sweepkit::api
