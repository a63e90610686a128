// The games that sweepkit has played, as text.
#include "generate/request_text.h"
#include "report/results.h"
#include "support/format.h"

namespace sweepkit {
namespace {

double guesses_a_game(const PlayResult& result) {
    return static_cast<double>(result.guesses) / static_cast<double>(result.games());
}

}  // namespace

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
    if (const std::optional<MeanIoe> ioe = result.ioe()) {
        text += str_format("ioe       {:.3f} in the wins{}", ioe->mean,
                           result.uses_flags ? "" : ", without flags");
        text += ioe->low && ioe->high ? str_format(", with a 95% interval of {:.3f} to {:.3f}\n",
                                                   *ioe->low, *ioe->high)
                                      : "\n";
    }
    return text;
}

std::string write_play(const PlayResult& result, std::string_view format) {
    switch (data_format_named(format)) {
        case DataFormat::kTable: return play_table(result);
        case DataFormat::kCsv:
            return write_records({data_of(PlayRecord{result})}, DataFormat::kCsv);
        default: return json_text(data_of(PlayRecord{result})) + '\n';
    }
}

}  // namespace sweepkit
