#include "support/message.h"

#include <algorithm>
#include <cassert>
#include <unordered_map>

#include "support/catalogue.h"
#include "support/chinese.h"
#include "support/format.h"
#include "support/lists.h"

namespace sweepkit {
namespace {

template <class Row>
auto by_code(std::span<const Row> rows) {
    std::unordered_map<std::string_view, const Row*> index(rows.size());
    for (const Row& row : rows) index.emplace(row.code, &row);
    return index;
}

// NOLINTBEGIN(misc-no-recursion): messages nest only as deep as the code that makes them.
struct Wording {
    Language language;
    const SpellOption& spell;

    [[nodiscard]] std::string of(const std::string& code, const Data& values) const {
        if (language == Language::kChinese) {
            static const auto chinese = by_code(chinese_catalogue());
            if (const auto row = chinese.find(code); row != chinese.end())
                return filled(row->second->text, values);
        }
        static const auto english = by_code(catalogue());
        const auto row = english.find(code);
        if (row == english.end()) return code;
        return filled(row->second->text, values) +
               (spell ? filled(row->second->way_on, values) : "");
    }

    [[nodiscard]] std::string value_text(const Data& value) const {
        if (const auto* const text = value.get_if<std::string>()) return *text;
        if (const auto* const whole = value.get_if<std::int64_t>()) return std::to_string(*whole);
        if (const auto* const seed = value.get_if<std::uint64_t>()) return std::to_string(*seed);
        if (const auto* const real = value.get_if<double>()) return str_format("{:g}", *real);
        if (const auto* const code = value["code"].get_if<std::string>())
            return of(*code, value["values"]);
        std::string text;
        if (const auto* const list = value.get_if<Data::List>()) {
            const char* const comma = language == Language::kChinese ? "、" : ", ";
            for (const Data& item : *list) text += (text.empty() ? "" : comma) + value_text(item);
        }
        return text;
    }

    /// Only the pattern is searched for placeholders, so a user's text in a value stays text.
    [[nodiscard]] std::string filled(std::string_view pattern, const Data& values) const {
        std::string text;
        for (std::size_t open = 0; open = pattern.find_first_of("{<"), open != std::string::npos;) {
            const bool is_option = pattern[open] == '<';
            const std::size_t close = pattern.find(is_option ? '>' : '}', open);
            const std::string_view inside = pattern.substr(open + 1, close - open - 1);
            const std::string_view name = inside.substr(0, inside.find_first_of("=|"));
            const std::string_view rest = inside.substr(std::min(name.size() + 1, inside.size()));
            text += pattern.substr(0, open);
            pattern.remove_prefix(close + 1);
            if (is_option) {
                const std::string option = filled(name, values);
                text += spell ? spell(option, filled(rest, values)) : option;
            } else if (const auto* const count = values[name].get_if<std::int64_t>();
                       count != nullptr && !rest.empty()) {
                text += count_of(*count, rest);
            } else if (language == Language::kChinese &&
                       (name == "level" || name == "difficulty")) {
                text += chinese_name(value_text(values[name]));
            } else {
                text += value_text(values[name]);
            }
        }
        return text.append(pattern);
    }
};
// NOLINTEND(misc-no-recursion)

}  // namespace

std::string text_of(const Message& message, const SpellOption& spell) {
    return Wording{Language::kEnglish, spell}.of(message.code, message.values);
}

std::string text_in(Language language, const Message& message) {
    return Wording{language, {}}.of(message.code, message.values);
}

std::vector<std::string_view> value_names(std::string_view text) {
    std::vector<std::string_view> names;
    for (std::size_t at = 0; at = text.find('{', at), at != std::string_view::npos;) {
        ++at;
        const std::string_view name = text.substr(at, text.find_first_of("}|", at) - at);
        if (lists::count(names, name) == 0) names.push_back(name);
    }
    return names;
}

Message message_of(Code code, std::initializer_list<Data> values) {
    const CatalogueRow& row = catalogue()[static_cast<std::size_t>(code)];
    const std::vector<std::string_view> names = value_names(row.text);
    assert(names.size() == values.size());
    Data::Object named;
    named.reserve(names.size());
    for (std::size_t i = 0; i < std::min(names.size(), values.size()); ++i)
        named.emplace_back(names[i], values.begin()[i]);
    return {std::string(row.code), std::move(named)};
}

Data message_value(const Message& message) {
    // A list in braces would copy the values twice.
    Data::Object object;
    object.reserve(2);
    object.emplace_back("code", message.code);
    object.emplace_back("values", message.values);
    return object;
}

Data message_value(Code phrase) {
    return message_value(message_of(phrase, {}));
}

void refuse_name(Code what, std::string_view name, const Data::List& choices) {
    throw Error(message(Code::kUnknownName, what, name, choices));
}

}  // namespace sweepkit
