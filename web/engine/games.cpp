// The calls about games in play.
#include "call.h"

namespace sweepkit::web {

Data play(Call& call) {
    Game game(call.board());
    game.set_guess_rule(guess_rule_of(call));
    for (const Data& move : call.list("moves"))
        game.play({action_named(move["action"].get<std::string>()), cell_of(move)});
    call.reply.take_board(Board(game.board()));
    return api::game_view(game);
}

Data story(Call& call) {
    return api::replay_course(call.replay());
}

Data lost(Call& call) {
    const std::vector<std::string> facts = lost_facts(call.replay(), call.text("to"));
    return Data::List(facts.begin(), facts.end());
}

Data moment(Call& call) {
    return api::replay_moment(call.replay(), call.whole("timeMs"));
}

}  // namespace sweepkit::web
