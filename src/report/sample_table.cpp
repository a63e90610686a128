// A sample as a table with bar charts.
#include <cmath>

#include "generate/request_text.h"
#include "render/bars.h"
#include "report/results.h"
#include "support/format.h"

namespace sweepkit {
namespace {

template <class T>
std::string text_of(const std::optional<T>& figure, const char* undefined) {
    return figure ? str_format("{}", *figure) : undefined;
}

std::string fixed(const std::optional<double>& figure) {
    return figure ? str_format("{:.4f}", *figure) : "-";
}

std::string quantile_cell(const Histogram& histogram, double percent) {
    const Quantile quantile = histogram.quantile(percent).value_or(Quantile{});
    if (quantile.low == quantile.value && quantile.high == quantile.value) {
        return std::to_string(quantile.value);
    }
    return str_format("{} ({}..{})", quantile.value, text_of(quantile.low, "?"),
                      text_of(quantile.high, "?"));
}

std::string bar_chart(const Histogram& histogram, const char* name) {
    constexpr double kLongestBar = 40;
    const Bars bars(histogram, 36);
    const auto label = [&](std::int64_t bar) {
        const std::int64_t least = bars.first + bar * bars.width;
        return bars.width > 1 ? str_format("{}-{}", least, least + bars.width - 1)
                              : std::to_string(least);
    };
    const std::size_t label_width = std::max<std::size_t>(label(std::ssize(bars.boards)).size(), 8);
    const std::size_t count_width = std::max<std::size_t>(std::to_string(bars.tallest).size(), 6);
    std::string text =
        str_format("\n{:>{}}  {:>{}}  percent\n", name, label_width, "boards", count_width);
    for (std::int64_t bar = 0; bar < std::ssize(bars.boards); ++bar) {
        const auto boards = static_cast<double>(bars.boards[bar]);
        const auto length = std::lround(kLongestBar * boards / static_cast<double>(bars.tallest));
        text += str_format("{:>{}}  {:>{}}  {:7.3f}", label(bar), label_width, bars.boards[bar],
                           count_width, 100 * boards / static_cast<double>(histogram.count()));
        text.append(length > 0 ? 2 : 0, ' ').append(length, '#').append("\n");
    }
    return text;
}

}  // namespace

std::string sample_table(const Sample& sample) {
    std::string text = request_text(sample.request) + '\n' + boards_text(sample) + '\n';
    if (sample.bbbv.count() == 0 || sample.openings.count() == 0) return text;

    const std::size_t width = 3 * std::to_string(*sample.bbbv.max()).size() + 12;
    text += str_format("\n{:10}{:{}}openings\n", "", "3BV", width);
    const auto row = [&](const std::string& name, auto cell) {
        text += str_format("{:10}{:{}}{}\n", name, cell(sample.bbbv) + ' ', width,
                           cell(sample.openings));
    };
    row("mean", [](const Histogram& of) { return fixed(of.mean()); });
    const bool exact = sample.bbbv.is_exact();
    if (!exact) row("its error", [](const Histogram& of) { return fixed(of.mean_error()); });
    row("sd", [](const Histogram& of) { return fixed(of.sd()); });
    row("min", [](const Histogram& of) { return text_of(of.min(), "-"); });
    for (const double percent : kSamplePercents) {
        row(str_format("{:g}%", percent),
            [&](const Histogram& of) { return quantile_cell(of, percent); });
    }
    row("max", [](const Histogram& of) { return text_of(of.max(), "-"); });
    if (!exact) {
        text +=
            "\nA quantile's 95% confidence interval is in brackets, where it has more than one "
            "value.\n";
    }
    return text + bar_chart(sample.bbbv, "3BV") + bar_chart(sample.openings, "openings");
}

}  // namespace sweepkit
