#include "report/plan_text.h"

#include <nlohmann/json.hpp>

#include "support/format.h"

namespace sweepkit {

std::string plan_json(std::span<const Move> moves) {
    std::string text = "[";
    for (const Move& move : moves) {
        text += str_format(R"({}{{"action":"{}","row":{},"col":{}}})", text.size() > 1 ? "," : "",
                           name_of(move.action), move.cell.row, move.cell.col);
    }
    return text + ']';
}

std::optional<std::vector<Move>> parse_plan_json(const std::string& text) {
    std::vector<Move> moves;
    try {
        for (const nlohmann::json& click : nlohmann::json::parse(text)) {
            moves.push_back({action_named(click.at("action").get<std::string>()),
                             {click.at("row"), click.at("col")}});
        }
    } catch (const nlohmann::json::exception&) {
        return std::nullopt;
    }
    return moves;
}

std::string plan_lines(std::span<const Move> moves) {
    constexpr std::size_t kClicksALine = 4;
    std::string text;
    for (std::size_t i = 0; i < moves.size(); ++i) {
        const std::string cell = str_format("{},{}", moves[i].cell.row, moves[i].cell.col);
        const bool ends_line = i % kClicksALine == kClicksALine - 1 || i + 1 == moves.size();
        text += str_format("{:5}. {:5} ", i + 1, name_of(moves[i].action));
        text += ends_line ? cell + '\n' : str_format("{:7}", cell);
    }
    return text;
}

}  // namespace sweepkit
