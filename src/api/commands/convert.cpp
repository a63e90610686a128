// sweepkit convert and sweepkit hints, which write the same boards anew.
#include "api/subjects.h"
#include "api/table.h"
#include "sweepkit/formats/boards.h"

namespace sweepkit::api {
namespace {

void rewrite(Call& call, Content content) {
    BoardWriter writer =
        from_options([&] { return BoardWriter(call.writer(), call.text("to"), content); });
    const auto copy = [&](Input input) {
        input.set_progress([&](std::int64_t done, std::int64_t total) {
            return call.go_on({Status::Work::kCopying, done, total});
        });
        call.guard_input(input.name(), [&] {
            writer.copy(input, [&](const Error& refusal) { call.report(refusal); });
        });
    };
    for_each_input(
        call.inputs(),
        Overloaded{
            copy, [&](const Board& board) { call.guard_input({}, [&] { writer.write(board); }); },
            [&](const Replay& game) { call.guard_input({}, [&] { writer.write_game(game); }); },
            [](const Position& /*refused_already*/) {}});
    writer.finish();
    if (writer.torn()) call.front_end().spoil_output();
}

void run_convert(Call& call) {
    const std::string to = call.text("to");
    if (to.empty() && call.display().as_text) throw WrongCall(message("no-target"));
    if (!is_picture(to)) {
        rewrite(call, call.flag("hints") ? Content::kHints : Content::kMines);
    } else if (const std::optional<Item> item = choose_board(call, Others::kRefused)) {
        draw_item(call, *item);
    }
}

}  // namespace

Command hints_command() {
    return {
        .name = "hints",
        .summary = "Give each board's hint numbers, as its judge wants them",
        .takes = Takes::kBoards,
        .gives = Gives::kStream,
        .options = {from_option(),
                    to_option("Write this format instead of the input's own",
                              [] { return format_choices(FormatUse::kWriteHints); }),
                    output_option(), idle_threads_option()},
        .examples =
            "sweepkit hints board.txt\n"
            "sweepkit hints board.mbf --to json",
        .run = [](Call& call) { rewrite(call, Content::kHints); },
    };
}

Command convert_command() {
    return {
        .name = "convert",
        .summary = "Write the same boards or replays in another format",
        .takes = Takes::kBoards,
        .gives = Gives::kBytes,
        .options = {to_option("The format to write, or svg or png for a picture of one board",
                              [] { return with_pictures(format_choices(FormatUse::kWriteAny)); }),
                    {"hints", Type::kFlag, "Write the hints, as the format's judge wants them"},
                    from_option(),
                    output_option(),
                    idle_threads_option()},
        .examples =
            "sweepkit convert board.csv --to link\n"
            "sweepkit convert game.mvf -o game.evf\n"
            "sweepkit convert board.txt -o board.mbf",
        .run = run_convert,
    };
}

}  // namespace sweepkit::api
