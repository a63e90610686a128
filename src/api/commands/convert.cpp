// sweepkit convert and sweepkit hints, which write the same boards anew.
#include <set>
#include <utility>

#include "api/single_input.h"
#include "formats/doubts_line.h"
#include "support/unicode.h"
#include "sweepkit/formats/boards.h"
#include "sweepkit/formats/positions.h"
#include "sweepkit/internal/api/command_list.h"

namespace sweepkit::api {
namespace {

void rewrite(Call& call, Content content) {
    BoardWriter writer =
        from_options([&] { return BoardWriter(call.writer(), call.text("to"), content); });
    writer.set_threads(call.threads());
    // The games of one source mostly lose the same facts, which need saying once.
    std::string source;
    std::set<std::vector<std::string>> told;
    writer.set_hear_lost_facts([&](const std::vector<std::string>& names) {
        if (names.empty() || !told.insert(names).second) return;
        call.front_end().note(message(Code::kFactsLost, printable(source), call.text("to"),
                                      Data::List(names.begin(), names.end())));
    });
    writer.set_hear_lost_start([&](Cell start) {
        if (content == Content::kMines && told.insert({"start"}).second)
            call.front_end().note(message(Code::kStartLost, printable(source), call.text("to"),
                                          start.row, start.col));
    });
    const auto copy = [&](Input input) {
        source = input.name();
        told.clear();
        input.set_progress(call.progress());
        call.guard_input(input.name(), [&] {
            writer.copy(input, [&](const Error& refusal) { call.report(refusal); });
        });
    };
    for_each_board_input(
        call.inputs(), copy,
        [&](const Board& board) {
            source = "<board>";
            call.guard_input({}, [&] { writer.write(board); });
        },
        [&](const Replay& game) {
            source = "<replay>";
            call.guard_input({}, [&] { writer.write_game(game); });
        });
    writer.finish();
    if (writer.torn()) call.front_end().spoil_output();
}

std::vector<Choice> targets() {
    std::vector<Choice> choices = with_pictures(format_choices(FormatUse::kWriteAny));
    for (Choice& choice : choices) choice.offered |= choice.name == "puzzlink";
    choices.push_back({"position",
                       "what a player sees: digits, ? covered, F a flag, * a mine, X a wrong flag",
                       "Formats of positions"});
    return choices;
}

/// Several have their names above them, and an empty line between.
void write_positions(Call& call) {
    const char* gap = "";
    for_each_position(call, [&](const FoundPosition& found, std::string_view source) {
        if (call.text("to") == "puzzlink") {
            call.write(to_puzzlink(found.position) + '\n');
            if (found.position.mine_count()) call.front_end().note(message(Code::kCountLost));
            return;
        }
        if (call.input_count() > 1)
            call.write(std::exchange(gap, "\n") + ("# " + printable(source)) + '\n');
        if (!found.screenshot) {
            call.write(write_position(found.position));
            return;
        }
        for (const std::string& row : found.screenshot->rows) call.write(row + '\n');
        if (const Doubts& doubts = found.position.doubts(); doubts.is_cut()) {
            const std::string line = doubts_line({.edges = doubts.edges});
            call.front_end().note(message(Code::kKeepDoubtsLine, trimmed(line)));
        }
    });
}

void run_convert(Call& call) {
    const std::string to = call.text("to");
    if (to.empty() && call.display().as_text) throw WrongCall(message(Code::kNoTarget));
    if (to == "position" || to == "puzzlink") {
        write_positions(call);
    } else if (!is_picture(to)) {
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
        .options =
            with_reading_options({to_option("Write this format instead of the input's own",
                                            [] { return format_choices(FormatUse::kWriteHints); }),
                                  output_option(), shell_only(threads_option())}),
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
        .options = with_reading_options(
            {to_option("The format to write, or svg or png for a picture of one board or position",
                       targets),
             {"hints", Type::kFlag, "Write the hints, as the format's judge wants them"},
             mine_count_option(),
             moment_option(),
             output_option(),
             shell_only(threads_option())}),
        .examples =
            "sweepkit convert board.csv --to link\n"
            "sweepkit convert game.mvf -o game.evf\n"
            "sweepkit convert shot.png --to position\n"
            "sweepkit convert board.txt -o board.mbf",
        .run = run_convert,
        .also_positions = true,
    };
}

}  // namespace sweepkit::api
