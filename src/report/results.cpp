#include "report/results.h"

#include "report/play_results.h"
#include "support/format.h"

namespace sweepkit {
namespace {

using Object = Data::Object;

Object figures_of(const Histogram& histogram) {
    Data::List quantiles;
    for (const double percent : kSamplePercents) {
        if (const std::optional<Quantile> found = histogram.quantile(percent)) {
            quantiles.emplace_back(Object{{"percent", percent},
                                          {"value", found->value},
                                          {"low", found->low},
                                          {"high", found->high}});
        }
    }
    Object counts;
    for (const auto& [value, boards] : histogram.boards())
        counts.emplace_back(std::to_string(value), boards);
    return {{"mean", histogram.mean()},      {"mean_error", histogram.mean_error()},
            {"sd", histogram.sd()},          {"min", histogram.min()},
            {"max", histogram.max()},        {"quantiles", std::move(quantiles)},
            {"histogram", std::move(counts)}};
}

Data seed_if_any(const Sample& sample) {
    return sample.bbbv.is_exact() ? Data() : Data::seed(sample.request.seed);
}

/// A record for each value of each measure.
std::string sample_csv(const Sample& sample) {
    Data::List records;
    const auto add = [&](const char* measure, const Histogram& histogram) {
        const Data mean = histogram.mean();
        const Data sd = histogram.sd();
        for (const auto& [value, boards] : histogram.boards()) {
            records.emplace_back(Object{{"measure", measure},
                                        {"value", value},
                                        {"boards", boards},
                                        {"count", histogram.count()},
                                        {"seed", seed_if_any(sample)},
                                        {"mean", mean},
                                        {"sd", sd},
                                        {"min", histogram.min()},
                                        {"max", histogram.max()},
                                        {"partial", sample.partial}});
        }
    };
    add("bbbv", sample.bbbv);
    add("openings", sample.openings);
    return write_records(records, DataFormat::kCsv,
                         {{{"measure"},
                           {"value"},
                           {"boards"},
                           {"count"},
                           {"seed"},
                           {"mean"},
                           {"sd"},
                           {"min"},
                           {"max"},
                           {"partial"}}});
}

}  // namespace

Data data_of(Cell cell) {
    return Data::List{cell.row, cell.col};
}

Data data_of(const std::vector<Cell>& cells) {
    Data::List list;
    list.reserve(cells.size());
    for (const Cell cell : cells) list.push_back(data_of(cell));
    return list;
}

Data data_of(const std::vector<Deduction>& steps) {
    Data::List list;
    list.reserve(steps.size());
    for (const Deduction& step : steps) {
        list.emplace_back(Object{{"rule", name_of(step.rule)},
                                 {"hints", data_of(step.hints)},
                                 {"safe", data_of(step.safe)},
                                 {"mines", data_of(step.mines)},
                                 {"wrong_flags", data_of(step.wrong_flags)},
                                 {"pattern", step.pattern.empty() ? Data() : step.pattern},
                                 {"text", step.text},
                                 {"code", step.reason.code},
                                 {"values", step.reason.values}});
    }
    return list;
}

Data data_of(std::span<const Move> moves) {
    Data::List list;
    list.reserve(moves.size());
    for (const auto& [action, cell] : moves)
        list.emplace_back(
            Object{{"action", name_of(action)}, {"row", cell.row}, {"col", cell.col}});
    return list;
}

Data data_of(const Solution& solution) {
    const auto& probabilities = solution.probabilities;
    Data::List rows;
    for (std::int64_t row = 0; row < probabilities.rows(); ++row) {
        const auto cells =
            probabilities.values().subspan(row * probabilities.cols(), probabilities.cols());
        rows.emplace_back(Data::List(cells.begin(), cells.end()));
    }
    Object object{{"rows", probabilities.rows()},
                  {"cols", probabilities.cols()},
                  {"mines", solution.position.mine_count()}};
    if (solution.position.doubts().count) object.emplace_back("mines_assumed", true);
    object.emplace_back("probabilities", std::move(rows));
    object.emplace_back("safe", data_of(solution.safe));
    object.emplace_back("sure_mines", data_of(solution.sure_mines));
    if (solution.explained != Explain::kNothing)
        object.emplace_back("steps", data_of(solution.steps));
    if (solution.best) {
        for (auto& member : data_of(*solution.best)) object.push_back(std::move(member));
    }
    return object;
}

Data data_of(const Sample& sample) {
    const auto [rows, cols, mines] = sample.request.size;
    Object object{{"rows", rows},
                  {"cols", cols},
                  {"mines", mines},
                  {"seed", seed_if_any(sample)},
                  {"first", sample.first},
                  {"count", sample.bbbv.count()},
                  {"partial", sample.partial}};
    if (sample.bbbv.is_exact()) object.emplace_back("exact", true);
    for (auto& figure : figures_of(sample.bbbv)) object.push_back(std::move(figure));
    object.emplace_back("openings", figures_of(sample.openings));
    return object;
}

std::string plan_lines(const Data& moves) {
    constexpr std::size_t kClicksALine = 4;
    const auto& list = moves.get<Data::List>();
    std::string text;
    for (std::size_t i = 0; i < list.size(); ++i) {
        const std::string cell = str_format("{},{}", list[i]["row"].get<std::int64_t>(),
                                            list[i]["col"].get<std::int64_t>());
        const bool ends_line = i % kClicksALine == kClicksALine - 1 || i + 1 == list.size();
        text += str_format("{:5}. {:5} ", i + 1, list[i]["action"].get<std::string>());
        text += ends_line ? cell + '\n' : str_format("{:7}", cell);
    }
    return text;
}

std::string solution_csv(const Solution& solution) {
    // Each line says so, as a line of a table is often read without the rest.
    const bool assumes = solution.position.doubts().count;
    const auto with_count = [&](Object record) {
        if (assumes) record.emplace_back("assumed_mines", solution.position.mines());
        return Data(std::move(record));
    };
    if (solution.best)
        return write_records({with_count(data_of(*solution.best))}, DataFormat::kCsv);
    if (solution.explained != Explain::kNothing) {
        return write_records(
            data_of(solution.steps).get<Data::List>(), DataFormat::kCsv,
            {{{"rule"}, {"hints"}, {"safe"}, {"mines"}, {"wrong_flags"}, {"pattern"}, {"text"}}});
    }
    const auto& probabilities = solution.probabilities;
    Data::List records;
    for (Cell cell; cell.row < probabilities.rows(); ++cell.row) {
        for (cell.col = 0; cell.col < probabilities.cols(); ++cell.col) {
            const std::optional<double> chance = probabilities[cell];
            if (solution.position.cells()[cell] < 0)
                records.push_back(
                    with_count({{"row", cell.row}, {"col", cell.col}, {"probability", chance}}));
        }
    }
    if (assumes && !records.empty()) return write_records(records, DataFormat::kCsv);
    return write_records(records, DataFormat::kCsv, {{{"row"}, {"col"}, {"probability"}}});
}

std::string to_json(const Solution& solution) {
    return json_text(data_of(solution)) + '\n';
}

std::string write_sample(const Sample& sample, std::string_view format) {
    switch (data_format_named(format)) {
        case DataFormat::kTable: return sample_table(sample);
        case DataFormat::kCsv: return sample_csv(sample);
        default: return json_text(data_of(sample)) + '\n';
    }
}

}  // namespace sweepkit
