// The calls about games in play.
#include "call.h"
#include "render/replay_summary.h"
#include "report/fields.h"
#include "report/plan_text.h"

namespace sweepkit::web {
namespace {

std::string symbols_of(const Game& game) {
    std::string symbols;
    const std::int64_t cols = game.board().cols();
    for (std::int64_t i = 0; i < game.board().rows() * cols; ++i)
        symbols += symbol_in(game, {i / cols, i % cols});
    return symbols;
}

double in_cells(std::int32_t pixels, const Replay& replay) {
    return (pixels + 0.5) / replay.cell_size;
}

}  // namespace

Json clicks(Call& call) {
    const Plan plan = fewest_clicks(call.board(), call.limits());
    Json reply{{"clicks", plan.clicks()},
               {"proved", plan.proved},
               {"plan", Json::parse(plan_json(plan.moves))}};
    try {
        reply["link"] = to_link(plan);
    } catch (const Error&) {
        reply["link"] = nullptr;  // LlamaSweeper takes no board so large.
    }
    return reply;
}

Json play(Call& call) {
    Game game(call.board());
    for (const Json& move : call.arguments.at("moves"))
        game.play({action_named(move.at("action").get<std::string>()),
                   {whole_of(move.at("row"), "the row"), whole_of(move.at("col"), "the column")}});
    constexpr std::array kStatuses{"ready", "playing", "won", "lost"};
    return {{"cells", symbols_of(game)},
            {"status", kStatuses.at(static_cast<std::size_t>(game.status()))},
            {"solved_bbbv", game.score().solved_bbbv}};
}

Json solve_position(Call& call) {
    PositionOptions options;
    if (call.arguments.contains("mines")) options.mines = call.whole("mines");
    if (call.arguments.contains("at")) options.at_seconds = call.arguments.at("at").get<double>();
    const Position position = call.arguments.contains("index")
                                  ? position_at(call.replay(), options.at_seconds.value_or(0))
                                  : read_position(call.input(), options);
    return Json::parse(
        to_json(solve(position, {call.arguments.value("trustFlags", false), call.limits()})));
}

Json story(Call& call) {
    const Replay replay = call.replay();
    const ReplaySummary told(replay);
    Json pace = Json::array();
    for (const auto [time_s, solved] : told.pace) pace.push_back({time_s, solved});
    Json path = Json::array();
    for (const Event& event : told.path)
        path.push_back(
            {event.time_ms / 1000.0, in_cells(event.x, replay), in_cells(event.y, replay)});
    return {{"pace", pace}, {"path", path}};
}

Json moment(Call& call) {
    const Replay replay = call.replay();
    Playback playback(replay);
    playback.seek(call.whole("timeMs"));
    Subject subject{replay.board, {}, {}, 1, std::make_unique<Recording>(replay)};
    subject.game->figures_then = playback.figures();
    Percentiles percentiles(OtherSizes::kUndefined, 1);
    subject.percentiles = &percentiles;
    return {{"cells", symbols_of(playback.game())},
            {"figures", json_of(make_record(select_fields({}, Report::kStats), subject))}};
}

}  // namespace sweepkit::web
