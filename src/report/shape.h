// The shape of a result is declared once, by an overload of declare_shape():
//
//     template <class Shape>
//     void declare_shape(Shape& shape, const Pause& pause) {
//         shape.name("Pause", "The time between two clicks.");
//         shape.add("length_s", pause.length_s, "How long the pause is.");
//     }
//
// data_of() runs that declaration to make the record. describe_shapes() runs it on an empty value
// to learn the names and the types, from which `make bindings` writes the Python and TypeScript
// types and the reference.
#pragma once

#include <algorithm>
#include <cmath>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <tuple>
#include <type_traits>
#include <utility>
#include <vector>

#include "sweepkit/board/board.h"
#include "sweepkit/support/message.h"

namespace sweepkit {

/// A seed may be too large for JavaScript's numbers, so it is a type of its own.
struct Seed {
    std::uint64_t value = 0;
};

/// The value is one of a few names, which `choices` lists with spaces between.
struct OneOf {
    std::string_view value;
    std::string_view choices;
    bool may_be_null = false;  ///< An empty value is then null.
};

/// A long list of cells is a Data::Matrix, which takes one allocation and not one a cell.
struct ManyCells {
    const std::vector<Cell>& cells;
};

template <class T, template <class...> class Template>
inline constexpr bool kIsA = false;
template <class... T, template <class...> class Template>
inline constexpr bool kIsA<Template<T...>, Template> = true;

// NOLINTBEGIN(misc-no-recursion): shapes nest only as deep as they are declared.

/// Runs a declaration to make a record.
struct RecordBuilder {
    const SpellOption* spell = nullptr;  ///< For the messages in the record.
    Data::Object members{};

    void name(const char* /*name*/, const char* /*help*/) {}

    template <class T>
    void add(const char* name, const T& value, const char* /*help*/) {
        members.emplace_back(name, data_of(value));
    }
    /// The record lacks the member unless `is_there`.
    template <class T>
    void add_if(bool is_there, const char* name, const T& value, const char* help) {
        if (is_there) add(name, value, help);
    }
    /// Adds the members of another shape, if there is a value.
    template <class T>
    void include(const std::optional<T>& part) {
        if (part) declare_shape(*this, *part);
    }

    template <class T>
    [[nodiscard]] Data data_of(const T& value) const {
        if constexpr (std::is_same_v<T, Cell>) {
            return Data::List{value.row, value.col};
        } else if constexpr (std::is_same_v<T, ManyCells>) {
            Data::Matrix matrix{std::ssize(value.cells), 2,
                                std::vector<double>(2 * value.cells.size())};
            double* next = matrix.values.data();
            for (const Cell cell : value.cells) {
                *next++ = static_cast<double>(cell.row);
                *next++ = static_cast<double>(cell.col);
            }
            return matrix;
        } else if constexpr (std::is_same_v<T, Seed>) {
            return Data::seed(value.value);
        } else if constexpr (std::is_same_v<T, OneOf>) {
            return value.value.empty() ? Data() : value.value;
        } else if constexpr (kIsA<T, std::optional>) {
            return value ? data_of(*value) : Data();
        } else if constexpr (kIsA<T, std::vector>) {
            Data::List list;
            list.reserve(value.size());
            for (const auto& item : value) list.push_back(data_of<typename T::value_type>(item));
            return list;
        } else if constexpr (kIsA<T, std::map>) {
            Data::Object object;
            for (const auto& [key, item] : value)
                object.emplace_back(std::to_string(key), data_of(item));
            return object;
        } else if constexpr (kIsA<T, CellMap>) {
            Data::Matrix matrix{value.rows(), value.cols(),
                                std::vector<double>(value.values().size())};
            std::transform(value.values().begin(), value.values().end(), matrix.values.begin(),
                           [](const std::optional<double>& real) {
                               // A choice between addresses takes no branch.
                               static constexpr double kNull = NAN;
                               return *(real ? &*real : &kNull);
                           });
            return matrix;
        } else if constexpr (std::is_convertible_v<T, Data>) {
            return value;
        } else {
            constexpr std::size_t kUsualMembers = 8;
            RecordBuilder record{spell};
            record.members.reserve(kUsualMembers);
            declare_shape(record, value);
            return std::move(record.members);
        }
    }
};

template <class T>
Data data_of(const T& value) {
    return RecordBuilder().data_of(value);
}

/// Runs a declaration to describe it. A type is a few words, as `list maybe cell` is a list of what
/// may be a cell or null.
class ShapeDescriber {
  public:
    /// Each shape is added to `all`, after those that it refers to.
    explicit ShapeDescriber(Data::List& all) : all_(all) {}

    const SpellOption* spell = nullptr;

    void name(const char* name, const char* help) {
        if (name_.empty()) std::tie(name_, help_) = std::pair(name, help);
    }

    template <class T>
    void add(const char* name, const T& value, const char* help) {
        members_.emplace_back(Data::Object{
            {"name", name}, {"type", type_of(value)}, {"optional", is_optional_}, {"help", help}});
    }
    template <class T>
    void add_if(bool /*is_there*/, const char* name, const T& value, const char* help) {
        const bool was_optional = std::exchange(is_optional_, true);
        add(name, value, help);
        is_optional_ = was_optional;
    }
    template <class T>
    void include(const std::optional<T>& /*part*/) {
        const bool was_optional = std::exchange(is_optional_, true);
        declare_shape(*this, T());
        is_optional_ = was_optional;
    }

    template <class T>
    std::string type_of(const T& value) {
        if constexpr (std::is_same_v<T, Cell>) {
            return "cell";
        } else if constexpr (std::is_same_v<T, ManyCells>) {
            return "list cell";
        } else if constexpr (std::is_same_v<T, Seed>) {
            return "seed";
        } else if constexpr (std::is_same_v<T, OneOf>) {
            return (value.may_be_null ? "maybe one_of " : "one_of ") + std::string(value.choices);
        } else if constexpr (kIsA<T, std::optional>) {
            return "maybe " + type_of(typename T::value_type());
        } else if constexpr (kIsA<T, std::vector>) {
            return "list " + type_of(typename T::value_type());
        } else if constexpr (kIsA<T, std::map>) {
            return "by_number " + type_of(typename T::mapped_type());
        } else if constexpr (kIsA<T, CellMap>) {
            return "list list maybe real";
        } else if constexpr (std::is_same_v<T, bool>) {
            return "flag";
        } else if constexpr (std::is_arithmetic_v<T>) {
            return std::is_integral_v<T> ? "whole" : "real";
        } else if constexpr (std::is_convertible_v<T, Data>) {
            return std::is_same_v<T, Data> ? "values" : "text";
        } else {
            ShapeDescriber inner(all_);
            declare_shape(inner, value);
            all_.emplace_back(Data::Object{
                {"name", inner.name_}, {"help", inner.help_}, {"members", inner.members_}});
            return inner.name_;
        }
    }

  private:
    Data::List& all_;
    std::string name_;
    std::string help_;
    Data::List members_;
    bool is_optional_ = false;
};
// NOLINTEND(misc-no-recursion)

/// Adds the shapes of some results to `all`, and returns their names.
template <class... Results>
Data::List describe_shapes([[maybe_unused]] Data::List& all) {
#ifdef __EMSCRIPTEN__
    return {};  // The descriptions would only add to the page's download.
#else
    return {ShapeDescriber(all).type_of(Results())...};
#endif
}

}  // namespace sweepkit
