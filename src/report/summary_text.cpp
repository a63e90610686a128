// A player's record as text and as CSV.
#include <array>

#include "report/summary.h"
#include "support/format.h"
#include "support/message.h"

namespace sweepkit {
namespace {

constexpr std::array<std::pair<const char*, const char*>, 4> kFigureTitles{
    {{"time_s", "time"}, {"bbbv_per_s", "3BV/s"}, {"ioe", "IOE"}, {"stnb", "STNB"}}};

/// All the games, and then each style of play that some of them have and others lack.
std::vector<std::pair<const char*, const Data*>> styles_of(const Data& level, bool even_if_alike) {
    std::vector<std::pair<const char*, const Data*>> styles{{"all", &level}};
    const bool has_both = level["flagging"]["games"] != 0 && level["no_flag"]["games"] != 0;
    if (has_both || even_if_alike)
        styles.insert(styles.end(),
                      {{"flagging", &level["flagging"]}, {"no-flag", &level["no_flag"]}});
    return styles;
}

Data day_of(const Data& game) {
    const auto* const time = game["start_time"].get_if<std::string>();
    return time != nullptr ? Data(time->substr(0, time->find('T'))) : Data();
}

Data file_of(const Data& game) {
    const auto* const source = game["source"].get_if<std::string>();
    const auto number = game["board_number"].get<std::int64_t>();
    if (source == nullptr || number == 1) return game["source"];
    return str_format("{} (game {})", *source, number);
}

std::string indented_table(const Data::List& rows) {
    if (rows.empty()) return "";
    std::string text = "\n  ";
    for (const char byte : write_records(rows, DataFormat::kTable))
        text += byte == '\n' ? "\n  " : std::string(1, byte);
    return text.substr(0, text.size() - 2);
}

std::string bests_table(const Data& level) {
    Data::List rows;
    for (const auto& [style, record] : styles_of(level, false)) {
        for (const auto& [name, title] : kFigureTitles) {
            const Data& best = (*record)["best"][name];
            if (best.is_null()) continue;
            rows.emplace_back(Data::Object{{"games", style},
                                           {"figure", title},
                                           {"best", best["value"]},
                                           {"median", (*record)["median"][name]},
                                           {"date", day_of(best)},
                                           {"file", file_of(best)}});
        }
    }
    return indented_table(rows);
}

std::string history_table(const Data& level) {
    Data::List rows;
    for (const Data& game : level["history"].get<Data::List>()) {
        rows.emplace_back(Data::Object{
            {"new record", day_of(game)}, {"time", game["time_s"]}, {"file", file_of(game)}});
    }
    return indented_table(rows);
}

std::string bbbv_lines(const Data& level) {
    constexpr int kToALine = 6;
    std::string text;
    int count = 0;
    for (const Data& game : level["best_by_bbbv"].get<Data::List>()) {
        text += str_format("{}{:>5}: {:>7.3f}", count++ % kToALine == 0 ? "\n" : "",
                           game["bbbv"].get<std::int64_t>(), game["time_s"].get<double>());
    }
    return text.empty() ? "" : "\n  best time at each 3BV" + text + '\n';
}

std::string heading_of(const Data& level) {
    const auto count = [](const Data& number) { return number.get<std::int64_t>(); };
    std::string text =
        str_format("{}: {}, {} won ({} flagging, {} no-flag)\n", level["title"].get<std::string>(),
                   count_of(count(level["games"]), "game"), count(level["wins"]),
                   count(level["flagging"]["wins"]), count(level["no_flag"]["wins"]));
    const std::int64_t left_out = count(level["wins"]) - count(level["counted_wins"]);
    return left_out > 0 ? text + "  " + text_of(message(Code::kWinsNotCounted, left_out)) + '\n'
                        : text;
}

}  // namespace

std::string summary_text(const Data::List& levels) {
    std::string text;
    for (const Data& level : levels) {
        if (!text.empty()) text += '\n';
        text += heading_of(level) + bests_table(level) + history_table(level) + bbbv_lines(level);
    }
    return text.empty() ? text_of(message(Code::kNoGames)) + '\n' : text;
}

std::string summary_csv(const Data::List& levels) {
    Data::List rows;
    for (const Data& level : levels) {
        for (const auto& [style, record] : styles_of(level, true)) {
            Data::Object row{{"level", level["level"]},
                             {"style", style},
                             {"games", (*record)["games"]},
                             {"wins", (*record)["wins"]}};
            for (const auto& [name, best] : (*record)["best"].get<Data::Object>()) {
                row.emplace_back("best_" + name, best["value"]);
                row.emplace_back("best_" + name + "_source", best["source"]);
                row.emplace_back("median_" + name, (*record)["median"][name]);
            }
            row.insert(row.end(), {{"player", level["player"]}, {"mode", level["mode"]}});
            rows.emplace_back(std::move(row));
        }
    }
    return write_records(rows, DataFormat::kCsv);
}

}  // namespace sweepkit
