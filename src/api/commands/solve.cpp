// sweepkit solve.
#include "api/single_input.h"
#include "report/results.h"
#include "sweepkit/board/levels.h"
#include "sweepkit/internal/api/command_list.h"

namespace sweepkit::api {
namespace {

void write_heat_map(Call& call, const Solution& solution) {
    const TerminalOptions& terminal = call.display().terminal;
    call.write(to_terminal(solution, terminal));
    if (!solution.is_next_step() && !fits_terminal(solution, terminal))
        call.write(text_of(message(Code::kTooLargeToDraw, "map.png")) + '\n');
}

/// A level's count is only offered, as a custom board may have the same size.
Message odds_note(const Position& position) {
    for (const auto& [name, size] : levels()) {
        if (size.rows == position.rows() && size.cols == position.cols())
            return message(Code::kOddsNeedCountOfLevel, name, size.mines);
    }
    return message(Code::kOddsNeedCount);
}

SolveOptions options_of(Call& call, const Position& position) {
    SolveOptions options{call.flag("trust_flags"), call.limits()};
    options.partial = true;
    options.two_layouts = call.flag("solutions") || looks_like_puzzle(position);
    if (call.flag("explain")) options.explain = Explain::kAll;
    if (call.flag("next")) options.explain = Explain::kNext;
    options.goal = goal_of(call);
    options.uses_flags = !call.flag("no_flags");
    if (call.flag("best") || options.goal == PlayGoal::kEfficiency)
        options.best = effort_named(call.text("effort"));
    if (options.explain != Explain::kNothing || options.best) options.language = call.language();
    return options;
}

void note_mine_count(Call& call, const FoundPosition& found, const Solution& solution) {
    const Position& solved = solution.position;
    const bool is_written = found.screenshot && !call.is_given("mines") &&
                            found.screenshot->mines_from == MineCountSource::kWriting;
    if (solution.partial) {
        call.front_end().note(message(Code::kPartlySolved));
    } else if (solved.doubts().is_cut()) {
        call.front_end().note(message(Code::kOddsNeedWholeBoard));
    } else if (!solved.mine_count()) {
        if (!solution.is_unique()) call.front_end().note(odds_note(solved));
    } else if (solved.doubts().count) {
        const bool is_of_level =
            found.screenshot && found.screenshot->mines_from == MineCountSource::kLevel;
        call.front_end().note(is_of_level ? message(Code::kMinesOfLevel, solved.mines())
                                          : message(Code::kMinesAssumed, solved.mines()));
    } else if (is_written) {
        call.front_end().note(message(Code::kMinesOfWriting, solved.mines()));
    }
}

Data with_screenshot(const Solution& solution, const Screenshot& screenshot) {
    Data::Object record = data_of(solution).get<Data::Object>();
    record.emplace_back("screenshot", record_of(screenshot));
    return record;
}

void run_solve(Call& call) {
    const bool as_picture = is_picture(call.text("to"));
    if (as_picture && call.is_given("format") && call.given("format") != "table")
        throw WrongCall(message(Code::kPictureOrText, "format", call.text("format")));
    with_position(call, [&](const FoundPosition& found, std::string_view /*source*/) {
        Solution solution = solve(found.position, options_of(call, found.position));
        if (found.board && found.board->start())
            solution.no_guess = is_no_guess(*found.board, *found.board->start(), call.limits());
        if (found.screenshot && call.text("to") == "png") {
            call.write(to_png(solution, *found.screenshot, *found.picture));
        } else if (as_picture) {
            call.draw(solution);
        } else if (!call.display().as_text || call.data_format() >= DataFormat::kJson) {
            call.give(found.screenshot ? with_screenshot(solution, *found.screenshot)
                                       : data_of(solution));
        } else if (call.data_format() == DataFormat::kCsv) {
            call.write(solution_csv(solution));
        } else {
            write_heat_map(call, solution);
        }
        note_mine_count(call, found, solution);
        call.front_end().take_result(std::move(solution));
    });
}

}  // namespace

Command solve_command() {
    return {
        .name = "solve",
        .summary = "Find a position's safe cells, sure mines and exact probabilities",
        .takes = Takes::kPosition,
        .gives = Gives::kRecord,
        .shapes = describe_shapes<Solution>,
        .options = position_options(
            {{"trust_flags", Type::kFlag, "Take flags as mines, not as covered cells"},
             {"explain", Type::kFlag, "Give the reasons too, step by step, easiest first"},
             {"next", Type::kFlag, "Explain only the easiest way to one safe cell"},
             {"best", Type::kFlag, "Give the move that is most likely to win the game"},
             {"solutions", Type::kFlag,
              "Give two layouts that fit, as is done for a pencil puzzle"},
             goal_option("What the best move is for: win, or efficiency, for the fewest clicks"),
             no_flags_option(),
             effort_option(),
             language_option(),
             time_limit_option(),
             memory_limit_option(),
             format_option(),
             shell_only(to_option("svg or png, for a heat map; a png goes over a screenshot",
                                  [] { return with_pictures({}); })),
             output_option(),
             idle_threads_option()}),
        .examples =
            "echo '?1?1????' | sweepkit solve --mines 2\n"
            "sweepkit solve shot.png --explain -o answer.png\n"
            "sweepkit solve position.mine --format json\n"
            "sweepkit solve position.txt --explain --next\n"
            "sweepkit solve position.txt --mines 99 --best\n"
            "sweepkit solve game.avf --at 20 --best --goal efficiency\n"
            "sweepkit solve game.avf --at 20 -o map.svg",
        .run = run_solve,
        .details =
            "Positions:\n"
            "  grid              rows of hints, with ? # - or H covered, F a flag, * a mine, S "
            "safe\n"
            "  screenshot        a PNG, JPEG, WebP, GIF or BMP of a game\n"
            "  link              JSMinesweeper's, with analysis=\n"
            "  mine              JSMinesweeper's .mine\n"
            "  board             Metasweeper's .board, from its [view] section\n"
            "  puzzlink, janko   a pencil puzzle's address at puzz.link, or Janko's text\n"
            "  tatham            a game ID or a save file of Tatham's Mines\n"
            "  any replay        needs --at",
    };
}

}  // namespace sweepkit::api
