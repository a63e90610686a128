#include "support/message.h"

#include <algorithm>

#include "support/format.h"
#include "support/lists.h"

namespace sweepkit {
namespace {

// NOLINTBEGIN(misc-no-recursion): messages nest only as deep as the code that makes them.
std::string value_text(const Data& value, const SpellOption& spell) {
    if (const auto* const text = value.get_if<std::string>()) return *text;
    if (const auto* const whole = value.get_if<std::int64_t>()) return std::to_string(*whole);
    if (const auto* const seed = value.get_if<std::uint64_t>()) return std::to_string(*seed);
    if (const auto* const real = value.get_if<double>()) return str_format("{:g}", *real);
    if (const auto* const code = value["code"].get_if<std::string>())
        return text_of({*code, value["values"]}, spell);
    std::string text;
    if (const auto* const list = value.get_if<Data::List>()) {
        for (const Data& item : *list) text += (text.empty() ? "" : ", ") + value_text(item, spell);
    }
    return text;
}

/// Only the pattern is searched for placeholders, so a user's text in a value stays text.
std::string filled(std::string_view pattern, const Data& values, const SpellOption& spell) {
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
            const std::string option = filled(name, values, spell);
            text += spell ? spell(option, filled(rest, values, spell)) : option;
        } else if (const auto* const count = values[name].get_if<std::int64_t>();
                   count != nullptr && !rest.empty()) {
            text += count_of(*count, rest);
        } else {
            text += value_text(values[name], spell);
        }
    }
    return text.append(pattern);
}

}  // namespace

std::string text_of(const Message& message, const SpellOption& spell) {
    const std::span rows(kCatalogue);
    const auto row = lists::find_by(rows, message.code, &CatalogueRow::code);
    if (row == rows.end()) return message.code;
    return filled(row->text, message.values, spell) +
           (spell ? filled(row->way_on, message.values, spell) : "");
}
// NOLINTEND(misc-no-recursion)

Message message_of(const CatalogueRow& row, std::initializer_list<Data> values) {
    Data::Object named;
    for_each_value_name(row.text, [&](std::string_view name) {
        named.emplace_back(name, values.begin()[named.size()]);
    });
    return {std::string(row.code), std::move(named)};
}

Data message_value(const Message& message) {
    return Data::Object{{"code", message.code}, {"values", message.values}};
}

Data message_value(Phrase phrase) {
    return message_value(message_of(*phrase.row, {}));
}

void refuse_name(Phrase what, std::string_view name, const Data::List& choices) {
    throw Error(message("unknown-name", what, name, choices));
}

}  // namespace sweepkit
