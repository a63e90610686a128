// sweepkit review.
#include "api/records.h"
#include "api/single_input.h"
#include "replay/modes.h"
#include "report/reviews.h"
#include "sweepkit/internal/api/command_list.h"

namespace sweepkit::api {
namespace {

void draw_moment(Call& call, const StatsOptions& options) {
    std::optional<Item> item = choose_board(call, Others::kPassedOver);
    if (!item) return;
    call.guard_input(item->source, [&] {
        try {
            if (!item->replay) throw Error(message(Code::kNoReview, Code::kBoardNotReplay));
            if (!is_playable(*item->replay))
                throw Error(message(Code::kNoReview, unplayable_cause(*item->replay)));
            const Limits limits = call.limits().running();
            FieldContext context = context_of(std::move(*item->replay), item->source, item->number);
            context.limits = &limits;
            context.options = &options;
            const Review& game = *context.priced_review();
            call.draw(game);
            if (call.writes_file()) call.front_end().write_aside(story_of(game, &context.plan()));
        } catch (const Cancelled&) {
            throw;
        } catch (const Error& error) {
            throw with_source(error, item->source);
        }
    });
}

void give_totals(Call& call, StatsOptions options) {
    options.fields = {"verdict"};
    ReviewTotals totals;
    take_records(call, select_fields(options), options,
                 [&](const Data& record) { totals.add(record); });
    for (Data& record : totals.records()) call.give(std::move(record));
}

/// One game gets its story, and several a line each and then their totals.
void write_for_people(Call& call, StatsOptions options) {
    options.fields = {"source",     "verdict", "time_s",           "risk",
                      "least_risk", "guesses", "needless_guesses", "wasted"};
    DataWriter table(call.writer(), DataFormat::kTable, columns_of(options));
    // Whether a file holds several games is only known once it is read.
    if (call.input_count() == 1) options.fields.emplace_back("story");
    ReviewTotals totals;
    Data first;
    std::int64_t games = 0;
    take_records(call, select_fields(options), options, [&](const Data& record) {
        totals.add(record);
        if (++games == 2) table.write(first);
        games == 1 ? static_cast<void>(first = record) : table.write(record);
    });
    if (const auto* const story = first["story"].get_if<std::string>();
        story != nullptr && games == 1) {
        call.write(*story);
    } else if (games > 0) {
        if (games == 1) table.write(first);
        table.finish();
        call.write('\n' + write_records(totals.records(), DataFormat::kTable));
    }
}

void run_review(Call& call) {
    const bool as_picture = is_picture(call.text("to"));
    if (call.is_given("board") && !as_picture) throw WrongCall(message(Code::kBoardWithoutPicture));
    StatsOptions options;
    options.report = Report::kReview;
    options.language = call.language();
    if (as_picture) {
        draw_moment(call, options);
    } else if (call.flag("totals")) {
        give_totals(call, options);
    } else if (call.display().as_text && call.data_format() == DataFormat::kTable &&
               !call.is_given("fields")) {
        write_for_people(call, options);
    } else {
        give_fields(call, options);
    }
}

}  // namespace

Command review_command() {
    return {
        .name = "review",
        .summary = "Judge each game: why it was lost, its guesses, pauses and wasted clicks",
        .takes = Takes::kBoards,
        .gives = Gives::kRecords,
        .options = with_reading_options(
            {fields_option(),
             {"totals", Type::kFlag, "A record for each verdict, with its share of the games"},
             language_option(),
             format_option(),
             shell_only(to_option("svg or png, for the decisive moment",
                                  [] { return with_pictures({}); })),
             board_option(),
             output_option("Write here instead; a .svg or .png gets the decisive moment"),
             threads_option(),
             time_limit_option(),
             memory_limit_option()}),
        .examples =
            "sweepkit review game.avf\n"
            "sweepkit review game.avf -o moment.png\n"
            "sweepkit review games/ --fields source,verdict,risk -o games.csv",
        .run = run_review,
    };
}

}  // namespace sweepkit::api
