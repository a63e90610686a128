// Making messages. A test checks that each call has as many values as its message.
#pragma once

#include <functional>
#include <initializer_list>
#include <string_view>

#include "support/codes.h"
#include "sweepkit/support/error.h"

namespace sweepkit {

Message message_of(Code code, std::initializer_list<Data> values);

Data message_value(const Message& message);
/// A code stands for a message without values, such as "the header".
Data message_value(Code phrase);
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
[[gnu::cold, gnu::noinline]] Message message(Code code, const T&... values) {
    return message_of(code, {message_value(values)...});
}

/// For an error that does not know which input it is about.
Error with_source(const Error& error, std::string_view source, std::int64_t board = 0);

/// Throws Error for a name that is none of the choices.
[[noreturn]] void refuse_name(Code what, std::string_view name, const Data::List& choices);

/// The entry of a table that `name_of` gives the name for. Throws Error, and lists the names, if
/// there is none.
template <class Table, class NameOf>
const auto& find_named(const Table& table, NameOf name_of, std::string_view name, Code what) {
    for (const auto& entry : table) {
        if (std::invoke(name_of, entry) == name) return entry;
    }
    Data::List names;
    for (const auto& entry : table) names.emplace_back(std::invoke(name_of, entry));
    refuse_name(what, name, names);
}

}  // namespace sweepkit
