#include "support/format.h"
#include "sweepkit/report/results.h"

namespace sweepkit {
namespace {

std::string json_list(const std::vector<Cell>& cells) {
    std::string text;
    for (const Cell cell : cells)
        text += str_format("{}[{},{}]", text.empty() ? "" : ",", cell.row, cell.col);
    return '[' + text + ']';
}

}  // namespace

std::string to_json(const Solution& solution) {
    const auto& probabilities = solution.probabilities;
    std::string rows;
    for (std::int64_t row = 0; row < probabilities.rows(); ++row) {
        rows += row > 0 ? ",[" : "[";
        for (std::int64_t col = 0; col < probabilities.cols(); ++col) {
            const std::optional<double> chance = probabilities[{row, col}];
            rows.append(col > 0 ? "," : "").append(chance ? str_format("{}", *chance) : "null");
        }
        rows += ']';
    }
    return str_format(
        R"({{"rows":{},"cols":{},"mines":{},"probabilities":[{}],"safe":{},"sure_mines":{}}})"
        "\n",
        probabilities.rows(), probabilities.cols(), solution.position.mines(), rows,
        json_list(solution.safe), json_list(solution.sure_mines));
}

}  // namespace sweepkit
