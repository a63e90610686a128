// The table of commands: one call, with plain Python values in and out.
#include <cmath>

#include <nanobind/stl/variant.h>

#include "module.h"

namespace sweepkit::python {
namespace {

using AnyInput = std::variant<Input, Board, Replay, Position>;

/// Returns the members of a Reply in _run.py.
nb::tuple run(std::string_view name, std::vector<AnyInput> given_inputs, const nb::dict& given,
              bool keep_going, nb::handle progress) {
    const api::Command& command = api::find_command(name);
    const Data options = api::check_options(command, data_of(given));
    api::Inputs inputs;
    for (AnyInput& any : given_inputs)
        std::visit([&](auto& input) { api::add_input(inputs, std::move(input)); }, any);

    InterruptibleWork work(progress);
    api::Reply reply(keep_going, work.progress());
    nb::object late = nb::none();
    try {
        work.run([&] { api::run(command, std::move(inputs), options, reply); });
    } catch (const TimeLimit& limit) {
        late = error_object(limit);
    }

    nb::list records;
    for (Data& record : reply.records) {
        if (PyErr_CheckSignals() != 0) throw nb::python_error();
        records.append(object_of(std::exchange(record, {})));
    }
    nb::list errors;
    for (const Error& error : reply.errors) errors.append(error_object(error));
    return nb::make_tuple(object_of(options), records, std::move(reply.boards),
                          nb::bytes(reply.output.data(), reply.output.size()),
                          reply.result ? nb::cast(Result{std::move(*reply.result)}) : nb::none(),
                          errors, late, notes_of(reply.notes));
}

nb::list rows_of(const Data::Matrix& matrix) {
    nb::list rows;
    for (std::int64_t row = 0; row < matrix.rows; ++row) {
        nb::list cells;
        for (const double real : std::span(matrix.values).subspan(row * matrix.cols, matrix.cols))
            std::isnan(real) ? cells.append(nb::none()) : cells.append(real);
        rows.append(cells);
    }
    return rows;
}

}  // namespace

nb::list notes_of(const std::vector<Message>& notes) {
    nb::list list;
    for (const Message& note : notes)
        list.append(nb::make_tuple(note.code, object_of(note.values)));
    return list;
}

// NOLINTBEGIN(misc-no-recursion): data nests only as deep as the code that builds it.
nb::object object_of(const Data& data) {
    return std::visit(
        []<class T>(const T& value) -> nb::object {
            if constexpr (std::is_same_v<T, std::monostate>) {
                return nb::none();
            } else if constexpr (std::is_same_v<T, std::string>) {
                // A file's name may be any bytes.
                return nb::steal(
                    PyUnicode_DecodeUTF8(value.data(), std::ssize(value), "surrogateescape"));
            } else if constexpr (std::is_same_v<T, Data::List>) {
                nb::list list;
                for (const Data& item : value) list.append(object_of(item));
                return list;
            } else if constexpr (std::is_same_v<T, Data::Object>) {
                nb::dict dict;
                for (const auto& [name, member] : value)
                    dict[nb::steal(PyUnicode_InternFromString(name.c_str()))] = object_of(member);
                return dict;
            } else if constexpr (std::is_same_v<T, Data::Matrix>) {
                return rows_of(value);
            } else {
                return nb::cast(value);
            }
        },
        data.variant());
}

Data data_of(nb::handle object) {
    if (object.is_none()) return {};
    if (nb::isinstance<nb::bool_>(object)) return nb::cast<bool>(object);
    if (nb::isinstance<nb::float_>(object)) return nb::cast<double>(object);
    if (nb::isinstance<nb::str>(object)) return nb::cast<std::string>(object);
    if (nb::bytes bytes; nb::try_cast(object, bytes)) return string_of(bytes);
    if (nb::isinstance<nb::int_>(object)) {
        std::int64_t whole = 0;
        return nb::try_cast(object, whole) ? Data(whole)
                                           : Data::seed(nb::cast<std::uint64_t>(object));
    }
    if (nb::isinstance<nb::dict>(object)) {
        Data::Object members;
        for (const auto& [name, value] : nb::borrow<nb::dict>(object))
            members.emplace_back(nb::cast<std::string>(name), data_of(value));
        return members;
    }
    Data::List list;
    for (const nb::handle item : object) list.push_back(data_of(item));
    return list;
}
// NOLINTEND(misc-no-recursion)

void add_commands(nb::module_& module) {
    module.def("run", run, nb::arg(), nb::arg(), nb::arg(), nb::arg(), nb::arg().none());
}

}  // namespace sweepkit::python
