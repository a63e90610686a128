// sweepkit play.
#include "sweepkit/play/play.h"

#include "api/request.h"
#include "report/results.h"
#include "sweepkit/formats/replays.h"
#include "sweepkit/internal/api/command_list.h"

namespace sweepkit::api {
namespace {

std::vector<Choice> replay_choices() {
    std::vector<Choice> choices = format_choices(FormatUse::kWriteAny);
    std::erase_if(choices, [](const Choice& choice) {
        return choice.name != "evf" && choice.name != "rawvf";
    });
    return choices;
}

void run_play(Call& call) {
    const Request request = request_of(call);
    RunOptions options = run_options_of(call, request);
    const PlayStyle style{effort_named(call.text("effort")), goal_of(call), !call.flag("no_flags")};
    const std::string to = call.text("to");
    const bool with_replay = !to.empty() || call.flag("replay");
    if (with_replay && !call.is_given("count")) options.count = 1;
    if (with_replay && options.count != 1) throw WrongCall(message(Code::kOneGameAReplay));

    const PlayResult result = play(request, options, style);
    std::string replay;
    if (with_replay && !result.partial) {
        const Limits limits{.time_limit = HUGE_VAL, .progress = call.progress()};
        replay = write_replay(played_game(request, options.first, style, limits),
                              to.empty() ? "rawvf" : to);
    }
    Data record = data_of(PlayRecord{result, call.flag("outcomes"), to.empty() ? replay : ""});
    const bool for_people = call.display().as_text && call.data_format() == DataFormat::kTable &&
                            !call.flag("outcomes") && !call.flag("replay");
    if (!to.empty()) call.write(replay);
    if (call.display().as_text && (!to.empty() || (result.partial && call.was_cancelled()))) {
        // These figures must not go into a replay, or replace a file with a part of a run.
        if (to.empty() || call.writes_file())
            call.front_end().write_aside(for_people ? play_table(result)
                                                    : json_text(record) + '\n');
    } else {
        for_people ? call.write(play_table(result)) : call.give(std::move(record));
    }
    call.front_end().take_result(result);
    if (result.partial) report_partial(call, result.games(), options.count);
}

}  // namespace

Command play_command() {
    return {
        .name = "play",
        .summary = "Play random boards, and give the win rate or the efficiency",
        .takes = Takes::kNothing,
        .gives = Gives::kRecord,
        .shapes = describe_shapes<PlayRecord>,
        .options = request_options(
            1000,
            {goal_option("What to play for: win, or efficiency, for the fewest clicks"),
             no_flags_option(),
             effort_option(),
             {"outcomes", Type::kFlag, "List whether each game was won"},
             {"replay", Type::kFlag, "With a count of 1, add the game as RAWVF text"},
             format_option(),
             shell_only(to_option("evf or rawvf, for the replay of one game", replay_choices)),
             output_option("Write here instead; an .evf or .rawvf gets one game's replay")}),
        .examples =
            "sweepkit play --level expert --seed 1 --count 10000\n"
            "sweepkit play --level expert --start 3,3 --start-rule opening --effort quick\n"
            "sweepkit play --level expert --goal efficiency\n"
            "sweepkit play --level intermediate --seed 1 --first 7 -o game.evf",
        .run = run_play,
        .details = "Without a start, a start rule or --no-guess, each game begins on a safe 0,0.",
    };
}

}  // namespace sweepkit::api
