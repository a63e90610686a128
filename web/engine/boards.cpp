// The calls about layouts.
#include <charconv>

#include "call.h"
#include "render/explanation.h"

namespace sweepkit::web {
namespace {

Value value_of(const Json& value) {
    if (value.is_boolean()) return value.get<bool>();
    if (value.is_number_integer()) return value.get<std::int64_t>();
    if (value.is_number()) return value.get<double>();
    if (value.is_null()) return {};
    return value.is_string() ? value.get<std::string>() : value.dump();
}

std::uint64_t seed_of(const std::string& text) {
    std::uint64_t seed = 0;
    const char* const end = text.data() + text.size();
    const auto parsed = std::from_chars(text.data(), end, seed);
    if (parsed.ec == std::errc{} && parsed.ptr == end) return seed;
    throw Error("the seed is '" + text + "', expected a whole number from 0 to 2^64 - 1");
}

Request request_of(const Call& call) {
    const Json& given = call.arguments;
    Request request{given.contains("level")
                        ? level_size(given.at("level").get<std::string>())
                        : BoardSize{call.whole("rows"), call.whole("cols"), call.whole("mines")},
                    seed_of(given.at("seed"))};
    const Json bbbv = given.value("bbbv", Json::object());
    if (bbbv.contains("least")) request.bbbv.least = whole_of(bbbv.at("least"), "the least 3BV");
    if (bbbv.contains("most")) request.bbbv.most = whole_of(bbbv.at("most"), "the most 3BV");
    const Json percent = given.value("efficiency", Json::object());
    request.efficiency = {percent.value("least", request.efficiency.least),
                          percent.value("most", request.efficiency.most)};
    request.no_guess = given.value("noGuess", false);
    request.method = method_named(given.value("method", "reject"));
    std::optional<Cell> start;
    if (given.contains("start"))
        start = {whole_of(given.at("start").at("row"), "the row"),
                 whole_of(given.at("start").at("col"), "the column")};
    set_start(request, start, given.value("startRule", ""));
    return request;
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
    for_each_replay(
        call.input(),
        [&](const Replay& replay) {
            replays = true;
            take(replay.board);
        },
        [&](const Board& board, std::string_view /*format*/) { take(board); });
    return {{"boards", boards}, {"count", count}, {"replays", replays}};
}

Json stats(Call& call) {
    const StatsOptions options{.fields = call.arguments.value("fields", std::vector<std::string>()),
                               .threads = 1,
                               .limits = call.limits()};
    Json records = Json::array();
    const auto take = [&](const Record& record) { records.push_back(json_of(record)); };
    if (call.arguments.contains("rows")) {
        for_each_board_record(std::array{call.board()}, options, take);
    } else {
        for_each_record(std::array{call.input()}, options, take);
    }
    return records;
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
    } else {
        call.reply_data =
            format == "svg" ? to_svg(call.replay()) : write_replay(call.replay(), format);
    }
    return {};
}

Json list_formats(Call& /*call*/) {
    Json list = Json::array();
    for (const FormatInfo& format : formats())
        list.push_back({{"name", format.name}, {"summary", format.summary}});
    return list;
}

/// Sixteen bits a cell, as explain() in api/index.ts has them.
Json explain(Call& call) {
    constexpr unsigned kMarked = 15;
    const Board board = call.board();
    const Explanation explanation(board);
    call.reply_data.reserve(2 * call.data.size());
    for (Cell cell; cell.row < board.rows() && board.cols() > 0; ++cell.row) {
        for (cell.col = 0; cell.col < board.cols(); ++cell.col) {
            const CellStyle style = explanation.style(cell);
            const unsigned hint = style.marked ? kMarked : std::max<int>(style.hint, 0);
            const unsigned bits = static_cast<unsigned>(style.kind) | hint << 2 |
                                  style.tints[0] << 6 | style.tints[1] << 9 | style.borders << 12;
            call.reply_data += static_cast<char>(bits);
            call.reply_data += static_cast<char>(bits >> 8);
        }
    }
    return {};
}

Json hint_numbers(Call& call) {
    const CellMap<std::int8_t> numbers = hints(call.board(), 1);
    call.reply_data.assign(numbers.values().begin(), numbers.values().end());
    return {};
}

Json generate_boards(Call& call) {
    const Request request = request_of(call);
    RunOptions options{call.whole("first"), call.whole("count"), 1};
    if (call.arguments.contains("timeLimit")) options.time_limit = call.limits().time_limit;
    options.progress = [](const Effort& effort) {
        return sweepkit_progress(static_cast<double>(effort.found),
                                 static_cast<double>(effort.tried), effort.seconds);
    };
    Json boards = Json::array();
    generate(request, options,
             [&](const Board& board) { boards.push_back(call.reply_board(board)); });
    Json reply{{"boards", boards}, {"seed", std::to_string(request.seed)}, {"start", nullptr}};
    if (const std::optional<Start> start = start_of(request))
        reply["start"] = {{"row", start->cell.row}, {"col", start->cell.col}};
    return reply;
}

}  // namespace sweepkit::web
