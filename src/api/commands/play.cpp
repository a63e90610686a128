// sweepkit play.
#include "sweepkit/play/play.h"

#include "api/request.h"
#include "api/table.h"
#include "report/play_results.h"
#include "sweepkit/formats/replays.h"

namespace sweepkit::api {
namespace {

std::vector<Choice> replay_choices() {
    std::vector<Choice> choices = format_choices(FormatUse::kWriteAny);
    std::erase_if(choices, [](const Choice& choice) {
        return choice.name != "evf" && choice.name != "rawvf";
    });
    return choices;
}

/// The proxy that libc++ gives for a bit would become a number, so each is made a bool first.
Data::List outcomes_of(const PlayResult& result) {
    Data::List outcomes;
    for (const bool won : result.won) outcomes.emplace_back(won);
    return outcomes;
}

void run_play(Call& call) {
    const Request request = request_of(call);
    RunOptions options = run_options_of(call, request, Status::Work::kPlaying);
    const PlayEffort effort = effort_named(call.text("effort"));
    const std::string to = call.text("to");
    const bool with_replay = !to.empty() || call.flag("replay");
    if (with_replay && !call.is_given("count")) options.count = 1;
    if (with_replay && options.count != 1) throw WrongCall(message("one-game-a-replay"));

    const PlayResult result = play(request, options, effort);
    std::string replay;
    if (with_replay && !result.partial) {
        const Limits limits{.time_limit = HUGE_VAL, .progress = [&](std::int64_t, std::int64_t) {
                                return call.go_on({Status::Work::kSearching});
                            }};
        replay = write_replay(played_game(request, options.first, effort, limits),
                              to.empty() ? "rawvf" : to);
    }
    Data::Object record = data_of(result);
    if (call.flag("outcomes")) record.emplace_back("outcomes", outcomes_of(result));
    if (!replay.empty() && to.empty()) record.emplace_back("replay", replay);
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
    if (result.partial) report_partial(call, result.games(), options.count);
}

}  // namespace

Command play_command() {
    return {
        .name = "play",
        .summary = "Play random boards to win, and give the win rate",
        .takes = Takes::kNothing,
        .gives = Gives::kRecord,
        .options = request_options(
            1000,
            {effort_option(),
             {"outcomes", Type::kFlag, "List whether each game was won"},
             {"replay", Type::kFlag, "With a count of 1, add the game as RAWVF text"},
             format_option(),
             shell_only(to_option("evf or rawvf, for the replay of one game", replay_choices)),
             output_option("Write here instead; an .evf or .rawvf gets one game's replay")}),
        .examples =
            "sweepkit play --level expert --seed 1 --count 10000\n"
            "sweepkit play --level expert --start 3,3 --start-rule opening --effort quick\n"
            "sweepkit play --level intermediate --seed 1 --first 7 -o game.evf",
        .run = run_play,
        .details = "Without a start, a start rule or --no-guess, each game begins on a safe 0,0.",
    };
}

}  // namespace sweepkit::api
