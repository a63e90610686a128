#include "report/play_results.h"

#include "generate/request_text.h"
#include "report/results.h"
#include "support/format.h"

namespace sweepkit {
namespace {

double guesses_a_game(const PlayResult& result) {
    return static_cast<double>(result.guesses) / static_cast<double>(result.games());
}

}  // namespace

Data::Object data_of(const BestMove& move) {
    Data::List runners_up;
    for (const auto& [cell, risk, win_probability] : move.runners_up) {
        runners_up.emplace_back(Data::Object{
            {"cell", data_of(cell)}, {"risk", risk}, {"win_probability", win_probability}});
    }
    Data::List fifty_fifties;
    for (const std::vector<Cell>& cells : move.fifty_fifties)
        fifty_fifties.push_back(data_of(cells));
    return {{"best", move.cell ? data_of(*move.cell) : Data()},
            {"win_probability", move.win_probability},
            {"exact", move.exact},
            {"runners_up", runners_up},
            {"dead", data_of(move.dead)},
            {"fifty_fifties", fifty_fifties},
            {"reason",
             Data::Object{
                 {"text", move.text}, {"code", move.reason.code}, {"values", move.reason.values}}}};
}

Data::Object data_of(const PlayResult& result) {
    const auto [rows, cols, mines] = result.request.size;
    const Start start = with_start(result.request).start.value();
    const std::optional<WinRate> rate = win_rate(result.wins(), result.games());
    const auto of_rate = [&](double WinRate::* part) { return rate ? (*rate).*part : Data(); };
    return {{"rows", rows},
            {"cols", cols},
            {"mines", mines},
            {"seed", Data::seed(result.request.seed)},
            {"first", result.first},
            {"start", data_of(start.cell)},
            {"start_rule", start.rule == StartRule::kSafe ? "safe" : "opening"},
            {"effort", name_of(result.effort)},
            {"games", result.games()},
            {"wins", result.wins()},
            {"win_rate", of_rate(&WinRate::rate)},
            {"low", of_rate(&WinRate::low)},
            {"high", of_rate(&WinRate::high)},
            {"guesses", result.guesses},
            {"guesses_per_game", rate ? guesses_a_game(result) : Data()},
            {"partial", result.partial}};
}

std::string play_table(const PlayResult& result) {
    std::string text = str_format("{}\n{} of seed {}, from board {}, at the {} effort\n",
                                  request_text(result.request), count_of(result.games(), "game"),
                                  result.request.seed, result.first, name_of(result.effort));
    if (const std::optional<WinRate> rate = win_rate(result.wins(), result.games())) {
        text += str_format(
            "\nwins      {}\nwin rate  {:.2f}%, with a 95% interval of {:.2f}% to {:.2f}%\n"
            "guesses   {:.2f} a game\n",
            result.wins(), 100 * rate->rate, 100 * rate->low, 100 * rate->high,
            guesses_a_game(result));
    }
    return text;
}

std::string write_play(const PlayResult& result, std::string_view format) {
    switch (data_format_named(format)) {
        case DataFormat::kTable: return play_table(result);
        case DataFormat::kCsv: return write_records({data_of(result)}, DataFormat::kCsv);
        default: return json_text(data_of(result)) + '\n';
    }
}

}  // namespace sweepkit
