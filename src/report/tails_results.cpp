// The tails as text.
#include "generate/request_text.h"
#include "report/results.h"
#include "support/format.h"

namespace sweepkit {
namespace {

std::string tails_table(const Tails& tails) {
    std::string text = request_text(tails.request) + '\n' + chains_text(tails) + '\n';
    if (!tails.shares.empty()) text += "\n 3BV  log10 of its share   error  one layout in\n";
    for (const auto& [bbbv, share] : tails.shares) {
        text += str_format("{:4}  {:18.3f}  {:>6}  {:>13}\n", bbbv, share.log10_probability,
                           share.log10_error ? str_format("{:.3f}", *share.log10_error) : "-",
                           power_of_ten_text(-share.log10_probability));
    }
    return text;
}

std::string tails_csv(const Tails& tails) {
    Data::List records;
    for (const auto& [bbbv, share] : tails.shares) {
        records.emplace_back(Data::Object{{"bbbv", bbbv},
                                          {"log10_probability", share.log10_probability},
                                          {"log10_error", share.log10_error},
                                          {"seed", Data::seed(tails.request.seed)},
                                          {"chains", tails.chains},
                                          {"partial", tails.partial}});
    }
    return write_records(
        records, DataFormat::kCsv,
        {{{"bbbv"}, {"log10_probability"}, {"log10_error"}, {"seed"}, {"chains"}, {"partial"}}});
}

}  // namespace

std::string write_tails(const Tails& tails, std::string_view format) {
    switch (data_format_named(format)) {
        case DataFormat::kTable: return tails_table(tails);
        case DataFormat::kCsv: return tails_csv(tails);
        default: return json_text(data_of(tails)) + '\n';
    }
}

}  // namespace sweepkit
