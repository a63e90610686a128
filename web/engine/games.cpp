// The calls about games in play.
#include "call.h"

namespace sweepkit::web {

Json play(Call& call) {
    Game game(call.board());
    for (const Json& move : call.arguments.at("moves"))
        game.play({action_named(move.at("action").get<std::string>()),
                   {whole_of(move.at("row"), "the row"), whole_of(move.at("col"), "the column")}});
    return json_of(api::game_view(game));
}

Json story(Call& call) {
    return json_of(api::replay_course(call.replay()));
}

Json lost(Call& call) {
    return lost_facts(call.replay(), call.arguments.at("to").get<std::string>());
}

Json moment(Call& call) {
    return json_of(api::replay_moment(call.replay(), call.whole("timeMs")));
}

}  // namespace sweepkit::web
