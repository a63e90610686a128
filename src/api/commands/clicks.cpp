// sweepkit clicks.
#include "api/records.h"
#include "api/single_input.h"
#include "report/results.h"
#include "sweepkit/formats/plan_link.h"
#include "sweepkit/internal/api/command_list.h"

namespace sweepkit::api {
namespace {

using FindPlan = decltype(StatsOptions::find_plan);

/// The search that the options ask for. It may be run on any thread.
FindPlan search_of(Call& call) {
    return [at = call.get<double>("at"), start = call.cell("start"),
            cells = call.get<std::string>("cells")](const Board& board, const Replay* replay,
                                                    const Limits& limits) {
        if (at && replay == nullptr) throw Error(message(Code::kMomentWithoutReplay));
        if (at) return fewest_clicks(game_at(*replay, *at), limits);
        if (start) return fewest_clicks_from(board, *start, limits);
        if (cells)
            return fewest_clicks(Game(board, cells_of_symbols(board, *cells), false), limits);
        return replay != nullptr ? fewest_clicks(*replay, limits) : fewest_clicks(board, limits);
    };
}

Plan plan_for(Call& call, const Item& item) {
    Plan plan = search_of(call)(item.board, item.replay ? &*item.replay : nullptr, call.limits());
    if (!plan.proved) call.front_end().note(message(Code::kNotProved, plan.clicks()));
    return plan;
}

void write_links(Call& call) {
    call.for_each_item([&](const Item& item) {
        (void)to_link({item.board});  // A refusal must come before the search.
        call.write(call.source_label(item.source) + to_link(plan_for(call, item)) + '\n');
    });
}

void run_clicks(Call& call) {
    const std::string to = call.text("to");
    if (to == "link" && is_picture(call.output_extension()))
        throw WrongCall(message(Code::kPictureOrText, "to", to));
    if (call.is_given("board") && !is_picture(to))
        throw WrongCall(message(Code::kBoardWithoutPicture));
    if (to == "link") {
        write_links(call);
    } else if (to.empty() && call.display().as_text) {
        StatsOptions options;
        options.report = Report::kClicks;
        options.find_plan = search_of(call);
        give_fields(call, options);
    } else if (const std::optional<Item> item = choose_board(call, Others::kPassedOver)) {
        Plan plan = plan_for(call, *item);
        is_picture(to) ? call.draw(plan) : call.give_result(std::move(plan));
    }
}

}  // namespace

Command clicks_command() {
    Option to = to_option("link, for a LlamaSweeper link that carries the plan, or svg or png",
                          [] { return with_pictures({{"link"}}); });
    to.conflicts = "format fields";
    Option at = moment_option();
    at.help = "Go on from this moment of a replay";
    at.conflicts = "start cells";
    Option start{"start", Type::kCell, "Begin with a left click here", "ROW,COL"};
    start.conflicts = "cells";
    const Option cells{"cells", Type::kText,
                       "Go on from a game's cells, row by row: . covered, F flag, ? question mark, "
                       "o or a hint open",
                       "TEXT"};
    return {
        .name = "clicks",
        .summary = "Find the fewest clicks with flags and chords, and the plan",
        .takes = Takes::kBoard,
        .gives = Gives::kRecord,
        .shapes = describe_shapes<Plan>,
        .options = with_reading_options(
            {at, start, cells, time_limit_option(), memory_limit_option(),
             shell_only(fields_option()), format_option(), shell_only(to), with_source_option(),
             no_source_option(), board_option(), output_option(), shell_only(threads_option())}),
        .examples =
            "sweepkit clicks board.txt\n"
            "sweepkit clicks game.avf -o plan.svg\n"
            "sweepkit clicks game.avf --at 20\n"
            "sweepkit clicks boards/ --format csv --fields source,bbbv,clicks,proved",
        .run = run_clicks,
    };
}

}  // namespace sweepkit::api
