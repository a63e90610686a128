#include "report/record_maker.h"

#include <utility>

#include "replay/modes.h"
#include "support/message.h"

namespace sweepkit {

RecordMaker::RecordMaker(FieldRules rules, const StatsOptions& options, const Limits& limits,
                         int threads, const DataWriter* writer)
    : rules_(std::move(rules)),
      searches_(rules_.searches()),
      zini_players_(rules_.zini_players()),
      options_(options),
      limits_(limits),
      percentiles_(options.fields.empty() ? OtherSizes::kUndefined : OtherSizes::kSample, threads),
      blank_part_(writer != nullptr ? writer->part() : std::nullopt) {}

void RecordMaker::equip(FieldContext& context) {
    context.percentiles = &percentiles_;
    context.limits = &limits_;
    context.options = &options_;
    context.zini_players = zini_players_;
}

/// Hands over the subject's record. If it has none, it hands over the error and returns false.
bool RecordMaker::take_record(FieldContext& context, const TakeOutcome& take) const {
    Data record;
    try {
        record = make_record(rules_, context);
    } catch (const Cancelled&) {
        throw;
    } catch (const Error& error) {
        take(with_source(error, context.source));
        return false;
    }
    take(std::move(record));
    return true;
}

void RecordMaker::make(FieldContext& context, const TakeOutcome& take) {
    equip(context);
    std::optional<Limits> running;
    if (searches_) context.limits = &running.emplace(limits_.running());
    if (plays() && (!context.game || !is_playable(context.game->replay))) {
        const Message why =
            context.game ? unplayable_cause(context.game->replay) : message(Code::kBoardNotReplay);
        take(Error(options_.events ? message(Code::kNoClicks, why) : message(Code::kNoReview, why),
                   {.source = std::string(context.source)}));
        return;
    }
    if (!options_.events) {
        take_record(context, take);
        return;
    }
    Playback playback(context.game->replay);
    context.game->game_then = &playback.game();
    while ((context.game->click = playback.next_click())) {
        context.game->figures_then = playback.figures();
        if (!take_record(context, take)) return;
        ++context.game->clicks_before;
    }
}

void RecordMaker::make(const SourcedBatch& batch, const TakeOutcome& take) {
    std::optional<DataWriter> part = blank_part_;
    DataRow row;
    BatchFigures figures(batch.boards);
    Board board(batch.boards.rows, batch.boards.cols);  // Each subject borrows it.
    for (std::int64_t i = 0, count = batch.boards.count(); i < count; ++i) {
        board.set_bits(batch.boards.board(i));
        FieldContext context{std::move(board), batch.source, batch.format, batch.earlier + i + 1};
        context.batch = &figures;
        context.in_batch = i;
        equip(context);
        if (part) {
            make_row(rules_, context, row);
            part->write(row);
        } else {
            take_record(context, take);
        }
        board = std::move(context.board);
    }
    if (part) take(part->take_written());
}

}  // namespace sweepkit
