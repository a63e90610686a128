// Making messages. The compiler checks each code, and the number of its values, in the catalogue.
#pragma once

#include <cstddef>
#include <initializer_list>
#include <span>
#include <string_view>
#include <vector>

#include "support/catalogue.h"
#include "sweepkit/support/error.h"

namespace sweepkit {

/// The name in the next `{name}` or `{name|noun}` from `at` on, which it moves past. Empty at the
/// end.
constexpr std::string_view next_placeholder(std::string_view text, std::size_t& at) {
    while (at < text.size() && text[at] != '{') ++at;
    if (at < text.size()) ++at;
    const std::size_t begin = at;
    while (at < text.size() && text[at] != '}' && text[at] != '|') ++at;
    return {text.data() + begin, at - begin};
}

/// Visits each name of a pattern once, in the order in which they first appear.
template <class Visit>
constexpr void for_each_value_name(std::string_view text, Visit visit) {
    std::size_t at = 0;
    for (std::string_view name; name = next_placeholder(text, at), !name.empty();) {
        std::size_t first = 0;
        while (next_placeholder(text, first) != name) {
        }
        if (first == at) visit(name);
    }
}

/// It is never defined, so that the compiler names it in its error.
void the_catalogue_has_no_such_code_with_so_many_values();

template <std::size_t kValues>
struct MessageCode {
    template <std::size_t kSize>
    consteval MessageCode(const char (&code)[kSize]) {
        for (const CatalogueRow& some : kCatalogue) {
            if (some.code[0] != code[0] || some.code != std::string_view(code, kSize - 1)) continue;
            std::size_t values = 0;
            for_each_value_name(some.text, [&](std::string_view) { ++values; });
            if (values != kValues) break;
            row = &some;
            return;
        }
        the_catalogue_has_no_such_code_with_so_many_values();
    }

    const CatalogueRow* row = nullptr;
};

/// A message without values, such as "the header". It costs a pointer until it is worded.
using Phrase = MessageCode<0>;

Message message_of(const CatalogueRow& row, std::initializer_list<Data> values);

Data message_value(const Message& message);
Data message_value(Phrase phrase);
inline Data message_value(char symbol) {
    return std::string(1, symbol);
}
template <std::convertible_to<Data> T>
Data message_value(const T& value) {
    return value;
}

/// The values go to the placeholders, in the order in which those first appear. It stays out of
/// line, so that the checks that call it stay small.
template <class... T>
[[gnu::cold, gnu::noinline]] Message message(MessageCode<sizeof...(T)> code, const T&... values) {
    return message_of(*code.row, {message_value(values)...});
}

/// For an error that does not know which input it is about.
Error with_source(const Error& error, std::string_view source, std::int64_t board = 0);

/// Throws Error for a name that is none of the choices.
[[noreturn]] void refuse_name(Phrase what, std::string_view name, const Data::List& choices);

/// The entry of a table that `name_of` gives the name for. Throws Error, and lists the names, if
/// there is none.
template <class Table, class NameOf>
const auto& find_named(const Table& table, NameOf name_of, std::string_view name, Phrase what) {
    for (const auto& entry : table) {
        if (std::invoke(name_of, entry) == name) return entry;
    }
    Data::List names;
    for (const auto& entry : table) names.emplace_back(std::invoke(name_of, entry));
    refuse_name(what, name, names);
}

}  // namespace sweepkit
