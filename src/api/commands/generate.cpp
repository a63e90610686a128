// sweepkit generate.
#include "api/request.h"
#include "api/single_input.h"
#include "report/results.h"
#include "support/unicode.h"
#include "sweepkit/formats/boards.h"
#include "sweepkit/generate/fitting.h"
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

/// Makes the boards of a run, as generate() does.
using MakeBoards = std::function<void(const RunOptions&, const std::function<void(Board)>&)>;

/// The boards that were found stand, even if the run ends early.
void write_boards(const MakeBoards& make, RunOptions options, BoardWriter& writer) {
    options.progress = [&writer, tell = options.progress](const Progress& so_far) {
        writer.flush();
        return tell(so_far);
    };
    std::int64_t found = 0;
    try {
        make(options, [&](const Board& board) {
            writer.write(board);
            ++found;
        });
    } catch (const Error&) {
        if (found > 0) writer.finish();
        throw;
    }
    writer.finish();
}

void give_boards(Call& call, const Request& request, const RunOptions& options,
                 const MakeBoards& make) {
    const std::string to = call.text("to");
    if (is_picture(to) && options.count != 1) throw WrongCall(message(Code::kOneBoardAPicture));
    std::optional<BoardWriter> writer;
    if (call.display().as_text && !is_picture(to))
        from_options([&] { writer.emplace(call.writer(), to); });
    make({.count = 0, .time_limit = options.time_limit},
         {});  // A refusal must come first, and alone.
    note_choices(call, request);
    try {
        if (!call.display().as_text) {
            const std::optional<Start> start = start_of(request);
            call.give(Data::Object{{"seed", Data::seed(request.seed)},
                                   {"start", start ? data_of(start->cell) : Data()}});
            make(options, [&](Board board) { call.front_end().take_board(std::move(board)); });
        } else if (!writer) {
            make(options, [&](const Board& board) { call.draw(board); });
        } else {
            write_boards(make, options, *writer);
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

void give_fitting_boards(Call& call, const Position& position) {
    Request request =
        layouts_of(call, BoardSize{position.rows(), position.cols(), position.mines()});
    request.seed = seed_of(call);
    give_boards(call, request, run_options_of(call, {}),
                [&](const RunOptions& options, const auto& take) {
                    generate_fitting(position, request, options, take);
                });
    if (!position.mine_count()) call.front_end().note(message(Code::kFitsAnyCount));
    if (position.doubts().count)
        call.front_end().note(message(Code::kMinesAssumed, position.mines()));
}

void run_generate(Call& call) {
    if (call.inputs().empty()) {
        const Request request = request_of(call);
        give_boards(
            call, request, run_options_of(call, request),
            [&](const RunOptions& options, const auto& take) { generate(request, options, take); });
        return;
    }
    (void)call.option("fits");
    for (const char* const name : {"level", "rows", "cols", "method"}) {
        if (call.is_given(name) && call.option(name) != "reject")
            throw WrongCall(message(Code::kConflict, "fits", name));
    }
    std::optional<Position> position;
    with_position(call, [&](const FoundPosition& found, std::string_view /*source*/) {
        position = found.position;
    });
    if (position) give_fitting_boards(call, *position);
}

/// A position in memory has been read already, so only the command line has these.
std::vector<Option> options_of_fits() {
    std::vector<Option> options{{"fits", Type::kPath,
                                 "Only boards that fit this position: a file, a link, or -",
                                 "POSITION"}};
    for (const Option& option : position_options({})) {
        if (has_word("at from mine_symbol safe_symbol covered_symbol crop", option.name))
            options.push_back(option);
    }
    for (Option& option : options) option.shell_only = true;
    return options;
}

}  // namespace

Command generate_command() {
    std::vector<Option> more = options_of_fits();
    more.push_back(shell_only(to_option("The format to write, grid by default, or svg or png", [] {
        return with_pictures(format_choices(FormatUse::kWriteBoards));
    })));
    more.push_back(output_option());
    return {
        .name = "generate",
        .summary = "Make random boards to order; a seed gives the same ones everywhere",
        .takes = Takes::kFits,
        .gives = Gives::kBoards,
        .options = request_options(1, more),
        .examples =
            "sweepkit generate --level expert --3bv 120..130 --to link\n"
            "sweepkit generate --level expert --3bv 60 --method walk\n"
            "sweepkit generate --level expert --no-guess -o board.mbf\n"
            "sweepkit generate --fits position.txt --mines 99 --count 10\n"
            "sweepkit generate --rows 20 --cols 30 --mines 130 --start 0,0 --count 100 --seed 7",
        .run = run_generate,
    };
}

}  // namespace sweepkit::api
