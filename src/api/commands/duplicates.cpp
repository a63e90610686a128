// sweepkit duplicates.
#include "report/duplicates.h"

#include "api/records.h"
#include "support/unicode.h"
#include "sweepkit/internal/api/command_list.h"

namespace sweepkit::api {
namespace {

void run_duplicates(Call& call) {
    std::vector<Fingerprinted> games;
    take_records(call, fingerprint_fields(), {}, [&](const Data& record) {
        if (std::optional<Fingerprinted> game = fingerprinted(record))
            games.push_back(std::move(*game));
    });
    const std::size_t count = games.size();
    const std::vector<Duplicate> found = duplicates_among(std::move(games));
    if (call.display().as_text) {
        // A line of all the members would be too wide to read.
        const bool for_people = call.data_format() == DataFormat::kTable;
        const Data members = data_of(Duplicate());
        Columns columns;
        for (const auto& [name, value] : members.get<Data::Object>()) {
            if (!for_people ||
                has_word("kind source player time_s first_source first_player first_time_s", name))
                columns.list.push_back({name, true});
        }
        call.set_columns(columns);
        if (found.empty()) call.front_end().note(message(Code::kNoDuplicates, count));
    }
    for (const Duplicate& duplicate : found) call.give(data_of(duplicate));
}

}  // namespace

Command duplicates_command() {
    return {
        .name = "duplicates",
        .summary = "Find games that have been seen before, and boards that were played twice",
        .takes = Takes::kBoards,
        .gives = Gives::kRecords,
        .shapes = describe_shapes<Duplicate>,
        .options = with_reading_options({format_option(), output_option(), threads_option()}),
        .examples =
            "sweepkit duplicates uploads/\n"
            "sweepkit duplicates uploads.zip -o duplicates.csv",
        .run = run_duplicates,
        .details = "It leaves out boards as small as beginner's, which recur by chance.",
    };
}

}  // namespace sweepkit::api
