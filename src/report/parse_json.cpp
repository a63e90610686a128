#include <nlohmann/json.hpp>

#include "support/message.h"
#include "sweepkit/report/json.h"

namespace sweepkit {
namespace {

constexpr int kDeepestJson = 32;

// NOLINTNEXTLINE(misc-no-recursion): the depth is bounded.
Data data_of_json(const nlohmann::json& json, int depth) {
    if (depth > kDeepestJson) throw Error(message(Code::kJsonTooDeep, kDeepestJson));
    if (json.is_null()) return {};
    if (json.is_boolean()) return json.get<bool>();
    if (json.is_string()) return json.get<std::string>();
    if (json.is_number_float()) return json.get<double>();
    if (json.is_number_unsigned() && json.get<std::uint64_t>() > INT64_MAX)
        return Data::seed(json.get<std::uint64_t>());
    if (json.is_number()) return json.get<std::int64_t>();
    if (json.is_array()) {
        Data::List list;
        for (const nlohmann::json& item : json) list.push_back(data_of_json(item, depth + 1));
        return list;
    }
    Data::Object object;
    for (const auto& [name, member] : json.get_ref<const nlohmann::json::object_t&>())
        object.emplace_back(name, data_of_json(member, depth + 1));
    return object;
}

}  // namespace

Data parse_json(std::string_view text) {
    try {
        return data_of_json(nlohmann::json::parse(text), 0);
    } catch (const nlohmann::json::exception& fault) {
        // The parser's messages begin with an id in brackets.
        const std::string_view words = fault.what();
        throw Error(message(Code::kNotJson, words.substr(words.find(' ') + 1)));
    }
}

}  // namespace sweepkit
