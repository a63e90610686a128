// sweepkit puzzle.
#include "api/request.h"
#include "report/puzzle_shape.h"
#include "support/format.h"
#include "support/unicode.h"
#include "sweepkit/internal/api/command_list.h"

namespace sweepkit::api {
namespace {

BoardSize puzzle_size(Call& call) {
    constexpr std::int64_t kCellsAMine = 5;
    BoardSize size{10, 10, 20};
    if (call.is_given("rows") != call.is_given("cols")) throw WrongCall(message(Code::kNoSize));
    if (call.is_given("rows")) {
        size = {*call.get<std::int64_t>("rows"), *call.get<std::int64_t>("cols")};
        check_cell_limit(std::max<std::int64_t>(size.rows, 1), std::max<std::int64_t>(size.cols, 1),
                         kMaxPuzzleCells, Code::kPuzzles);
        size.mines = (size.rows * size.cols + kCellsAMine / 2) / kCellsAMine;
    } else if (call.is_given("level") || call.is_given("pattern")) {
        size = level_size(call.get<std::string>("level").value_or("expert"));
    }
    size.mines = call.get<std::int64_t>("mines").value_or(size.mines);
    return size;
}

PuzzleRequest puzzle_request(Call& call, bool as_link) {
    PuzzleRequest request{
        .size = puzzle_size(call), .seed = seed_of(call), .language = call.language()};
    if (call.is_given("pattern")) {
        if (as_link) throw WrongCall(message(Code::kDrillWithLink));
        request.pattern = pattern_named(call.text("pattern"));
        return request;
    }
    if (call.is_given("difficulty")) request.difficulty = difficulty_named(call.text("difficulty"));
    request.gives_count = !call.flag("no_count") && !as_link;
    return request;
}

/// The text of one puzzle is an input for `solve`.
std::string puzzle_text(const Puzzle& puzzle) {
    const Position& position = puzzle.solution.position;
    std::string text = str_format(
        "# {} {} of seed {}: {}\n", puzzle.pattern ? "drill" : "puzzle", puzzle.index, puzzle.seed,
        puzzle.pattern ? name_of(*puzzle.pattern) : name_of(puzzle.difficulty));
    if (position.mine_count())
        text += str_format("{} {} {}\n", position.rows(), position.cols(), position.mines());
    return text + write_position(position);
}

void run_puzzle(Call& call) {
    const std::string to = call.text("to");
    if (!to.empty() && call.is_given("format") && call.given("format") != "table")
        throw WrongCall(message(Code::kConflict, "to", "format"));
    const PuzzleRequest request = puzzle_request(call, to == "link");
    const bool as_text =
        to.empty() && call.display().as_text && call.data_format() == DataFormat::kTable;
    const bool with_answers = as_text && call.flag("solutions");
    const RunOptions options = run_options_of(call, {});
    make_puzzles(request, {.count = 0}, {});  // A refusal must come first, and alone.
    if (!call.is_given("seed"))
        call.front_end().note(message(Code::kChosenSeed, Data::seed(request.seed)));

    std::vector<Puzzle> sheet;
    const char* gap = "";
    try {
        make_puzzles(request, options, [&](Puzzle puzzle) {
            if (as_text) {
                call.write(std::exchange(gap, "\n") + puzzle_text(puzzle));
                if (with_answers) call.write("\n# solution\n" + answer_text(puzzle.solution));
            } else if (to == "link") {
                call.write(to_puzzlink(puzzle.solution.position) + '\n');
            } else if (to.empty()) {
                call.give(data_of(puzzle));
            } else {
                puzzle.solution.steps = {};  // A sheet has no use for them.
                sheet.push_back(std::move(puzzle));
            }
        });
    } catch (const TimeLimit& limit) {
        call.front_end().mark_partial();
        call.report(limit);
    }
    if (has_word("svg pdf", to)) call.write(to == "svg" ? to_svg(sheet) : to_pdf(sheet));
}

std::vector<Choice> sheet_choices() {
    return {{.name = "svg", .extensions = "svg"},
            {.name = "pdf", .extensions = "pdf", .as_text = "svg"},
            {.name = "link"}};
}

}  // namespace

Command puzzle_command() {
    return {
        .name = "puzzle",
        .summary = "Make pencil puzzles, or drills of a pattern, with their answers",
        .takes = Takes::kNothing,
        .gives = Gives::kRecords,
        .shapes = describe_shapes<Puzzle>,
        .options = {{.name = "level",
                     .type = Type::kChoice,
                     .help = "A standard size; without any, 10x10, or expert for a drill's game",
                     .placeholder = "NAME",
                     .choices = level_choices,
                     .conflicts = "rows cols",
                     .positional = true},
                    {"rows", Type::kWhole, "The height", "N"},
                    {"cols", Type::kWhole, "The width", "N"},
                    {"mines", Type::kWhole,
                     "The number of mines; without it, the level's or a fifth of the cells", "N"},
                    {"count", Type::kWhole, "How many puzzles", "N", 1},
                    {"seed", Type::kSeed,
                     "From 0 to 2^64 - 1; without it, one is picked and reported", "N"},
                    {"first", Type::kWhole, "Begin at the seed's puzzle of this number", "I", 0},
                    {.name = "difficulty",
                     .type = Type::kChoice,
                     .help = "easy, medium, hard or evil; without it, no harder than medium",
                     .placeholder = "LEVEL",
                     .choices = difficulty_choices,
                     .conflicts = "pattern"},
                    {"no_count", Type::kFlag, "Do not tell the number of mines"},
                    {.name = "pattern",
                     .type = Type::kChoice,
                     .help = "Drills instead: pieces of games in which this is the easiest way on",
                     .placeholder = "NAME",
                     .choices = pattern_choices},
                    language_option(),
                    threads_option(),
                    {"time_limit", Type::kTimeLimit, "Stop then; without it, after 60 s",
                     "SECONDS"},
                    shell_only({"solutions", Type::kFlag, "Print each solution below its puzzle"}),
                    format_option(),
                    shell_only(to_option("svg or pdf for a sheet to print, or link for puzz.link",
                                         sheet_choices)),
                    output_option()},
        .examples =
            "sweepkit puzzle --difficulty hard --count 4 -o sheet.pdf\n"
            "sweepkit puzzle --rows 20 --cols 20 --to link\n"
            "sweepkit puzzle --pattern 1-2-1 --count 10 --format json",
        .run = run_puzzle,
    };
}

}  // namespace sweepkit::api
