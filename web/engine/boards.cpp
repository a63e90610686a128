// The calls about layouts, positions and records.
#include "call.h"

namespace sweepkit::web {
namespace {

Value value_of(const Json& value) {
    if (value.is_boolean()) return value.get<bool>();
    if (value.is_number_integer()) return value.get<std::int64_t>();
    if (value.is_number()) return value.get<double>();
    if (value.is_null()) return {};
    return value.is_string() ? value.get<std::string>() : value.dump();
}

}  // namespace

Json read(Call& call) {
    const std::optional only =
        call.arguments.contains("index") ? std::optional(call.whole("index")) : std::nullopt;
    Json boards = Json::array();
    std::int64_t count = 0;
    bool replays = false;
    const auto take = [&](const Board& board) {
        if (only.value_or(count) == count) boards.push_back(call.reply_board(board));
        ++count;
    };
    const auto take_game = [&](const Replay& replay) {
        replays = true;
        take(replay.board);
    };
    const auto hear = std::make_shared<const HearNote>([&](const Message& note) {
        if (call.notes.empty()) call.note(note);
    });
    try {
        for_each_replay(call.input().set_hear_note(hear), take_game,
                        [&](const Board& board, std::string_view /*format*/) { take(board); });
    } catch (const Error& error) {
        if (!call.keep_fault(error)) throw;
    }
    return {{"boards", boards}, {"count", count}, {"replays", replays}};
}

Json list_archive(Call& call) {
    std::vector<ArchiveEntry> entries;
    std::string_view names = call.data;
    for (const Json& entry : call.arguments.at("entries")) {
        const std::string_view name = names.substr(0, entry.at("nameSize"));
        entries.push_back({std::string(name), entry.at("isStatedUtf8"), entry.at("isFromUnix"),
                           entry.at("size")});
        names.remove_prefix(name.size());
    }
    const ArchiveListing listing = sweepkit::list_archive(call.arguments.at("archive"), entries,
                                                          call.arguments.value("nameEncoding", ""));
    for (const Message& note : listing.notes) call.note(note);
    return listing.names;
}

Json position(Call& call) {
    Position seen = read_position(call.input(), {.needs_mine_count = false});
    const Doubts doubts = seen.doubts();
    seen.set_doubts({});
    std::string cells = write_position(seen);
    std::erase(cells, '\n');
    Json found = json_of(Data::Object{{"rows", seen.rows()},
                                      {"cols", seen.cols()},
                                      {"mines", seen.mine_count()},
                                      {"cells", std::move(cells)}});
    if (doubts == Doubts()) return found;
    Json places = Json::array();
    for (const Cell cell : doubts.cells) places.push_back({cell.row, cell.col});
    found["doubts"] = {{"cells", places}, {"edges", doubts.cut_edges()}, {"count", doubts.count}};
    return found;
}

Json wording(Call& call) {
    return text_in(call.arguments.at("language") == "zh" ? Language::kChinese : Language::kEnglish,
                   {call.arguments.at("code"), data_of(call.arguments.value("values", Json()))});
}

Json rare_bbbvs(Call& call) {
    return json_of(api::rare_bbbvs(call.arguments.at("level").get<std::string>(),
                                   call.arguments.at("oneIn"), call.arguments.at("end") == "high"));
}

Json csv(Call& call) {
    RecordWriter writer([&](std::string_view text) { call.reply_data += text; }, "csv",
                        call.arguments.value("fields", std::vector<std::string>()));
    for (const Json& object : call.arguments.at("records")) {
        Record record;
        for (const auto& [name, value] : object.get_ref<const Json::object_t&>())
            record.push_back({name, value_of(value)});
        writer.write(record);
    }
    writer.finish();
    return {};
}

Json write(Call& call) {
    const std::string format = call.arguments.at("to");
    if (call.arguments.contains("rows")) {
        const Content content =
            call.arguments.value("hints", false) ? Content::kHints : Content::kMines;
        call.reply_data =
            format == "svg" ? to_svg(call.board()) : write_board(call.board(), format, content);
        return {};
    }
    const Replay replay = call.replay();
    call.reply_data = format == "svg" ? to_svg(replay) : write_replay(replay, format);
    if (format != "svg") call.note_lost_facts(replay, format);
    return {};
}

Json list_formats(Call& /*call*/) {
    Json list = Json::array();
    for (const FormatInfo& format : formats())
        list.push_back(
            {{"name", format.name}, {"summary", format.summary}, {"extension", format.extension}});
    return list;
}

Json explain(Call& call) {
    const std::vector<std::uint16_t> styles = api::cell_styles(call.board());
    call.reply_data.assign(reinterpret_cast<const char*>(styles.data()), 2 * styles.size());
    return {};
}

Json hint_numbers(Call& call) {
    const CellMap<std::int8_t> numbers = hints(call.board(), 1);
    call.reply_data.assign(numbers.values().begin(), numbers.values().end());
    return {};
}

}  // namespace sweepkit::web
