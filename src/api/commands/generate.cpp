// sweepkit generate.
#include "api/request.h"
#include "report/results.h"
#include "sweepkit/formats/boards.h"
#include "sweepkit/internal/api/command_list.h"

namespace sweepkit::api {
namespace {

/// What the user needs to make the same boards again, and to play them.
void note_choices(Call& call, const Request& request) {
    if (!call.is_given("seed"))
        call.front_end().note(message(Code::kChosenSeed, Data::seed(request.seed)));
    if (const std::optional<Start> start = start_of(request); start && !call.is_given("start"))
        call.front_end().note(message(Code::kChosenStart, start->cell.row, start->cell.col));
}

/// The boards that were found stand, even if the run ends early.
void write_boards(const Request& request, RunOptions options, BoardWriter& writer) {
    options.progress = [&writer, tell = options.progress](const Progress& so_far) {
        writer.flush();
        return tell(so_far);
    };
    std::int64_t found = 0;
    try {
        generate(request, options, [&](const Board& board) {
            writer.write(board);
            ++found;
        });
    } catch (const Error&) {
        if (found > 0) writer.finish();
        throw;
    }
    writer.finish();
}

void run_generate(Call& call) {
    const Request request = request_of(call);
    const RunOptions options = run_options_of(call, request);
    const std::string to = call.text("to");
    if (is_picture(to) && options.count != 1) throw WrongCall(message(Code::kOneBoardAPicture));
    BoardWriter writer =
        from_options([&] { return BoardWriter(call.writer(), is_picture(to) ? "" : to); });
    generate(request, {.count = 0}, {});  // A refusal must come first, and alone.
    note_choices(call, request);
    try {
        if (!call.display().as_text) {
            const std::optional<Start> start = start_of(request);
            call.give(Data::Object{{"seed", Data::seed(request.seed)},
                                   {"start", start ? data_of(start->cell) : Data()}});
            generate(request, options,
                     [&](Board board) { call.front_end().take_board(std::move(board)); });
        } else if (is_picture(to)) {
            generate(request, options, [&](const Board& board) { call.draw(board); });
        } else {
            write_boards(request, options, writer);
        }
    } catch (const TimeLimit& limit) {
        call.front_end().mark_partial();
        call.report(limit);
    } catch (const Cancelled& stop) {
        if (!call.writes_file()) throw;
        call.front_end().mark_partial();
        call.report(stop);
    }
}

}  // namespace

Command generate_command() {
    return {
        .name = "generate",
        .summary = "Make random boards to order; a seed gives the same ones everywhere",
        .takes = Takes::kNothing,
        .gives = Gives::kBoards,
        .options = request_options(
            1, {shell_only(to_option(
                    "The format to write, grid by default, or svg or png",
                    [] { return with_pictures(format_choices(FormatUse::kWriteBoards)); })),
                output_option()}),
        .examples =
            "sweepkit generate --level expert --3bv 120..130 --to link\n"
            "sweepkit generate --level expert --3bv 60 --method walk\n"
            "sweepkit generate --level expert --no-guess -o board.mbf\n"
            "sweepkit generate --rows 20 --cols 30 --mines 130 --start 0,0 --count 100 --seed 7",
        .run = run_generate,
    };
}

}  // namespace sweepkit::api
