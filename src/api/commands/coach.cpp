// sweepkit coach.
#include "review/coach.h"

#include <set>

#include "api/game_choice.h"
#include "api/records.h"
#include "render/coach_picture.h"
#include "replay/modes.h"
#include "report/coach_shapes.h"
#include "sweepkit/internal/api/command_list.h"

namespace sweepkit::api {
namespace {

Data time_spent_of(FieldContext& of) {
    const Replay& replay = of.game->replay;
    if (!is_playable(replay)) throw Error(message(Code::kNoReview, unplayable_cause(replay)));
    return packed(time_spent_in(reasons_by_click(replay, *of.limits), replay.board));
}

constexpr FieldRule kTimeSpent{
    {"time_spent", "", false, FieldOf::kReplay}, time_spent_of, "list", true, FieldSearch::kWhole};

/// A row with the cost of each ClickWaste, or an empty one.
Data costs_of(FieldContext& of) {
    const std::vector<ClickPrice>* const prices = of.game->prices(*of.limits, {});
    if (prices == nullptr) return Data::Matrix{};
    Data::Matrix costs{1, kClickWastes, std::vector<double>(kClickWastes)};
    for (const ClickPrice& price : *prices) {
        if (price.waste)
            costs.values.at(static_cast<std::size_t>(*price.waste)) +=
                static_cast<double>(price.cost.value_or(0));
    }
    return costs;
}

constexpr FieldRule kCosts{
    {"costs", "", false, FieldOf::kReplay}, costs_of, "list", true, FieldSearch::kAsTimeAllows};

void give_coaching(Call& call, const Coaching& coaching) {
    const auto text = [&] {
        const DataFormat format = call.data_format();
        if (format == DataFormat::kTable) return coach_text(coaching);
        return format == DataFormat::kCsv
                   ? write_records(data_of(coaching.patterns).get<Data::List>(), format)
                   : json_text(data_of(coaching)) + '\n';
    };
    if (!call.display().as_text) {
        call.give(data_of(coaching));
    } else if (const std::string picture = call.text("to"); is_picture(picture)) {
        call.write(picture == "svg" ? svg_of(coach_picture(coaching, PictureKind::kSvg))
                                    : png_of(coach_picture(coaching, PictureKind::kPng)));
        if (call.writes_file()) call.front_end().write_aside(text());
    } else {
        call.write(text());
    }
}

void run_coach(Call& call) {
    GameChoice choice(call);
    FieldRules rules = played_game_fields();
    rules.list.push_back(&kTimeSpent);
    const bool is_priced = goal_named(call.text("goal")) == PlayGoal::kEfficiency;
    if (is_priced) rules.list.push_back(&kCosts);
    Coach coach;
    std::set<std::int64_t> hashes;  // A game that was saved twice counts once.
    std::set<std::string> players;
    take_records(call, rules, {}, [&](const Data& record) {
        const std::optional<PlayedGame> game = choice.game_of(record);
        if (!game || choice.is_of_other_date(*game) || !hashes.insert(game->hash).second) return;
        if (is_priced) coach.add_costs(record["costs"].get<Data::Matrix>().values);
        players.insert(player_key(game->player));
        coach.add({{game->source, game->number, game->time_s.value_or(0)},
                   game->won,
                   game->date,
                   unpacked(record["time_spent"])});
    });
    if (hashes.empty() && call.has_faults() && call.display().as_text) return;
    give_coaching(call, coach.coaching(call.language()));
    choice.note_left_out(call.front_end());
    if (!call.flag("merge_players") && players.size() > 1)
        call.front_end().note(message(Code::kPlayersTogether, players.size()));
}

}  // namespace

Command coach_command() {
    return {
        .name = "coach",
        .summary = "Say where a player's time goes, and what to practise",
        .takes = Takes::kBoards,
        .gives = Gives::kRecord,
        .shapes = describe_shapes<Coaching>,
        .options = game_choice_options(
            {goal_option("With efficiency, also price every click, which takes far longer"),
             language_option(), format_option(),
             shell_only(to_option("svg or png, for a picture of the report",
                                  [] { return with_pictures({}); })),
             output_option(
                 "Write here instead; a .svg or .png gets a picture, and the report is printed"),
             threads_option(), time_limit_option(), memory_limit_option()}),
        .examples =
            "sweepkit coach games.zip\n"
            "sweepkit coach games/ --since 2024-05 --language zh -o report.svg",
        .run = run_coach,
    };
}

}  // namespace sweepkit::api
