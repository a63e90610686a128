#include "report/results.h"

#include "report/screenshot_shape.h"
#include "support/format.h"
#include "sweepkit/formats/plan_link.h"

namespace sweepkit {
namespace {

using Object = Data::Object;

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
                                        {"seed", data_of(seed_if_any(sample))},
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

std::optional<std::string> link_if_any(const Plan& plan) {
    try {
        return to_link(plan);
    } catch (const Error&) {
        return std::nullopt;
    }
}

Data record_of(const Screenshot& screenshot, const SpellOption& spell) {
    return RecordBuilder{&spell}.data_of(screenshot);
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
        return write_records({with_count(data_of(*solution.best).get<Object>())}, DataFormat::kCsv);
    if (solution.explained != Explain::kNothing) {
        return write_records(data_of(solution.steps).get<Data::List>(), DataFormat::kCsv,
                             {{{"rule"},
                               {"hints"},
                               {"safe"},
                               {"mines"},
                               {"wrong_flags"},
                               {"pattern"},
                               {"text"},
                               {"reduced"}}});
    }
    const auto& probabilities = solution.probabilities;
    Data::List records;
    for (Cell cell; cell.row < probabilities.rows(); ++cell.row) {
        for (cell.col = 0; cell.col < probabilities.cols(); ++cell.col) {
            const std::optional<double> chance = probabilities[cell];
            if (Position::is_covered(solution.position.cells()[cell]))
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
