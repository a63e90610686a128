// The calls about layouts, positions and records.
#include "call.h"
#include "sweepkit/internal/formats/list_archive.h"

namespace sweepkit::web {

Data read(Call& call) {
    const std::optional only =
        call.has("index") ? std::optional(call.whole("index")) : std::nullopt;
    std::int64_t count = 0;
    bool replays = false;
    const auto take = [&](Board board) {
        if (only.value_or(count) == count) call.reply.take_board(std::move(board));
        ++count;
    };
    const auto take_game = [&](Replay replay) {
        replays = true;
        take(std::move(replay.board));
    };
    const auto hear = std::make_shared<const HearNote>([&](const Message& note) {
        if (call.reply.notes.empty()) call.reply.note(note);
    });
    try {
        for_each_replay(call.input().set_hear_note(hear), take_game,
                        [&](Board board, std::string_view /*format*/) { take(std::move(board)); });
    } catch (const Error& error) {
        call.reply.report(error);
    }
    return Data::Object{{"count", count}, {"replays", replays}};
}

Data list_archive(Call& call) {
    std::vector<ArchiveEntry> entries;
    std::string_view names = call.data;
    for (const Data& entry : call.list("entries")) {
        const std::string_view name = names.substr(0, whole_of(entry["nameSize"], "nameSize"));
        entries.push_back({std::string(name), entry["isStatedUtf8"] == true,
                           entry["isFromUnix"] == true,
                           static_cast<std::uint64_t>(whole_of(entry["size"], "size"))});
        names.remove_prefix(name.size());
    }
    const ArchiveListing listing = sweepkit::list_archive(
        call.text("archive"), entries, call.has("nameEncoding") ? call.text("nameEncoding") : "");
    call.reply.notes = listing.notes;
    return Data::List(listing.names.begin(), listing.names.end());
}

Data position(Call& call) {
    Position seen = read_position(call.input());
    const Doubts doubts = seen.doubts();
    seen.set_doubts({});
    std::string cells = write_position(seen);
    std::erase(cells, '\n');
    Data::Object found{{"rows", seen.rows()},
                       {"cols", seen.cols()},
                       {"mines", seen.mine_count()},
                       {"cells", std::move(cells)}};
    if (doubts == Doubts()) return found;
    Data::List places;
    for (const Cell cell : doubts.cells) places.emplace_back(Data::List{cell.row, cell.col});
    const std::vector<std::string_view> edges = doubts.cut_edges();
    found.emplace_back("doubts", Data::Object{{"cells", places},
                                              {"edges", Data::List(edges.begin(), edges.end())},
                                              {"count", doubts.count}});
    return found;
}

Data wording(Call& call) {
    return text_in(call.text("language") == "zh" ? Language::kChinese : Language::kEnglish,
                   {call.text("code"), call.arguments["values"]});
}

Data rare_bbbvs(Call& call) {
    const auto* const real = call.arguments["oneIn"].get_if<double>();
    const double one_in = real != nullptr ? *real : static_cast<double>(call.whole("oneIn"));
    return api::rare_bbbvs(call.text("level"), one_in, call.text("end") == "high");
}

Data problem_input(Call& call) {
    return api::problem_input(call.text("problem"), call.board());
}

Data csv(Call& call) {
    StatsOptions options;
    for (const Data& field : call.list("fields"))
        options.fields.push_back(field.get<std::string>());
    call.reply.write(write_stats(call.list("records"), "csv", options));
    return {};
}

Data write(Call& call) {
    const std::string& format = call.text("to");
    if (call.arguments["kind"] == "board") {
        const Content content = call.arguments["hints"] == true ? Content::kHints : Content::kMines;
        call.reply.write(format == "svg" ? to_svg(call.board())
                                         : write_board(call.board(), format, content));
        return {};
    }
    const Replay replay = call.replay();
    call.reply.write(format == "svg" ? to_svg(replay) : write_replay(replay, format));
    if (format != "svg") call.note_lost_facts(replay, format);
    return {};
}

Data list_formats(Call& /*call*/) {
    Data::List list;
    for (const FormatInfo& format : formats())
        list.emplace_back(Data::Object{
            {"name", format.name}, {"summary", format.summary}, {"extension", format.extension}});
    return list;
}

Data explain(Call& call) {
    const std::vector<std::uint16_t> styles = api::cell_styles(call.board());
    call.reply.write({reinterpret_cast<const char*>(styles.data()), 2 * styles.size()});
    return {};
}

Data hint_numbers(Call& call) {
    const CellMap<std::int8_t> numbers = hints(call.board(), 1);
    call.reply.output.assign(numbers.values().begin(), numbers.values().end());
    return {};
}

}  // namespace sweepkit::web
