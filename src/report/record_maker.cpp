#include "report/record_maker.h"

#include <utility>

#include "replay/modes.h"
#include "support/message.h"

namespace sweepkit {

RecordMaker::RecordMaker(FieldRules rules, const StatsOptions& options, const Limits& limits,
                         int threads, const DataWriter* writer)
    : rules_(std::move(rules)),
      zini_players_(rules_.zini_players()),
      options_(options),
      limits_(limits),
      percentiles_(options.fields.empty() ? OtherSizes::kUndefined : OtherSizes::kSample, threads),
      blank_part_(writer != nullptr ? writer->part() : std::nullopt) {}

void RecordMaker::equip(Subject& subject) {
    subject.percentiles = &percentiles_;
    subject.limits = &limits_;
    subject.options = &options_;
    subject.zini_players = zini_players_;
}

/// Hands over the subject's record. If it has none, it hands over the error and returns false.
bool RecordMaker::take_record(Subject& subject, const TakeOutcome& take) const {
    Data record;
    try {
        record = make_record(rules_, subject);
    } catch (const Cancelled&) {
        throw;
    } catch (const Error& error) {
        take(with_source(error, subject.source));
        return false;
    }
    take(std::move(record));
    return true;
}

void RecordMaker::make(Subject& subject, const TakeOutcome& take) {
    equip(subject);
    if (plays() && (!subject.game || !is_playable(subject.game->replay))) {
        const Message why =
            subject.game ? unplayable_cause(subject.game->replay) : message("board-not-replay");
        take(Error(options_.events ? message("no-clicks", why) : message("no-review", why),
                   {.source = std::string(subject.source)}));
        return;
    }
    if (!options_.events) {
        take_record(subject, take);
        return;
    }
    Playback playback(subject.game->replay);
    subject.game->game_then = &playback.game();
    while ((subject.game->click = playback.next_click())) {
        subject.game->figures_then = playback.figures();
        if (!take_record(subject, take)) return;
        ++subject.game->clicks_before;
    }
}

void RecordMaker::make(const SubjectBatch& batch, const TakeOutcome& take) {
    std::optional<DataWriter> part = blank_part_;
    DataRow row;
    BatchFigures figures(batch.boards);
    Board board(batch.boards.rows, batch.boards.cols);  // Each subject borrows it.
    for (std::int64_t i = 0, count = batch.boards.count(); i < count; ++i) {
        board.set_bits(batch.boards.board(i));
        Subject subject{std::move(board), batch.source, batch.format, batch.earlier + i + 1};
        subject.batch = &figures;
        subject.in_batch = i;
        equip(subject);
        if (part) {
            make_row(rules_, subject, row);
            part->write(row);
        } else {
            take_record(subject, take);
        }
        board = std::move(subject.board);
    }
    if (part) take(part->take_written());
}

}  // namespace sweepkit
