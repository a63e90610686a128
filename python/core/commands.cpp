// The table of commands: one call, with plain Python values in and out.
#include <algorithm>
#include <cmath>
#include <unordered_map>

#include <nanobind/stl/variant.h>

#include "module.h"

namespace sweepkit::python {
namespace {

using AnyInput = std::variant<Input, Board, Replay, Position>;

/// Nothing that is made of a reply can be garbage, but the collector would search it again and
/// again as it grows.
class CollectorPause {
  public:
    CollectorPause() = default;
    CollectorPause(const CollectorPause&) = delete;
    CollectorPause& operator=(const CollectorPause&) = delete;
    ~CollectorPause() {
        if (was_on_) PyGC_Enable();
    }

  private:
    bool was_on_ = PyGC_Disable() != 0;
};

/// Records have the same few names over and over, and Python is slow to make and hash each anew.
/// The GIL guards the table, which is never destroyed, as that may be after the interpreter is.
nb::object key_of(const std::string& name) {
    constexpr std::size_t kMostKept = 4096;
    static auto* const kept = new std::unordered_map<std::string, nb::object>;
    if (const auto found = kept->find(name); found != kept->end()) return found->second;
    nb::object key = nb::steal(PyUnicode_InternFromString(name.c_str()));
    if (!key.is_valid()) throw nb::python_error();
    if (kept->size() < kMostKept) kept->emplace(name, key);
    return key;
}

/// A function passes on the options that are at their defaults too. Those need no check.
Data chosen_options(const api::Command& command, const nb::dict& given) {
    Data::Object chosen;
    auto option = command.options.begin();  // They come in the table's order, as a rule.
    for (const auto& [key, object] : given) {
        const auto name = nb::cast<std::string_view>(key);
        Data value = data_of(object);
        option = std::find_if(option, command.options.end(),
                              [&](const api::Option& some) { return some.name == name; });
        const bool is_usual =
            option != command.options.end() &&
            value == (option->type == api::Type::kFlag ? Data(false) : option->by_default);
        if (!is_usual) chosen.emplace_back(name, std::move(value));
    }
    return chosen;
}

nb::object check_options(std::string_view name, const nb::dict& given) {
    const api::Command& command = api::find_command(name);
    return object_of(api::check_options(command, chosen_options(command, given)));
}

/// Returns the members of a Reply in _run.py.
nb::tuple run(std::string_view name, std::vector<AnyInput> given_inputs, const nb::dict& given,
              bool keep_going, nb::handle progress) {
    const api::Command& command = api::find_command(name);
    const Data options = chosen_options(command, given);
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
        const CollectorPause pause;
        records.append(object_of(std::exchange(record, {})));
    }
    nb::list errors;
    for (const Error& error : reply.errors) errors.append(error_object(error));
    return nb::make_tuple(records, std::move(reply.boards),
                          nb::bytes(reply.output.data(), reply.output.size()),
                          reply.result ? nb::cast(Result{std::move(*reply.result)}) : nb::none(),
                          errors, late, notes_of(reply.notes));
}

/// Returns the value and the notes.
template <class Measured>
nb::tuple figure(const Measured& measured, const std::string& name) {
    InterruptibleWork work;
    std::vector<Message> notes;
    StatsOptions options{.fields = {name}, .threads = 1};
    options.progress = work.progress();
    options.hear_note = [&](const Message& note) { notes.push_back(note); };
    Data record;
    work.run([&] {
        for_each_record(std::span(&measured, 1), options,
                        [&](Data made) { record = std::move(made); });
    });
    return nb::make_tuple(object_of(record[name]), notes_of(notes));
}

/// `item_at` gives the object for each index.
template <class ItemAt>
// NOLINTNEXTLINE(misc-no-recursion): as object_of().
nb::object list_of(std::int64_t size, ItemAt item_at) {
    nb::object list = nb::steal(PyList_New(size));
    if (!list.is_valid()) throw nb::python_error();
    for (std::int64_t i = 0; i < size; ++i) {
        PyObject* const item = item_at(i).release().ptr();
        if (item == nullptr) throw nb::python_error();
        PyList_SetItem(list.ptr(), i, item);
    }
    return list;
}

/// Most covered cells have the same chance, and share one object.
nb::object rows_of(const Data::Matrix& matrix) {
    double last = 0;
    nb::object shared = nb::float_(last);
    return list_of(matrix.rows, [&](std::int64_t row) {
        return list_of(matrix.cols, [&](std::int64_t col) -> nb::object {
            const double real = matrix.values[row * matrix.cols + col];
            if (std::isnan(real)) return nb::none();
            if (std::exchange(last, real) != real) shared = nb::float_(real);
            return shared;
        });
    });
}

/// Each row is a cell.
nb::object cells_in(const Data::Matrix& matrix) {
    return list_of(matrix.rows, [&](std::int64_t row) -> nb::object {
        return nb::make_tuple(static_cast<long>(matrix.values[2 * row]),
                              static_cast<long>(matrix.values[2 * row + 1]));
    });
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
                return list_of(std::ssize(value),
                               [&](std::int64_t i) { return object_of(value[i]); });
            } else if constexpr (std::is_same_v<T, Data::Object>) {
                nb::dict dict;
                for (const auto& [name, member] : value) dict[key_of(name)] = object_of(member);
                return dict;
            } else if constexpr (std::is_same_v<T, Data::Matrix>) {
                return nb::cast(value, nb::rv_policy::copy);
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
    nb::class_<Data::Matrix>(module, "Matrix").def("reals", rows_of).def("cells", cells_in);
    module.def("check_options", check_options);
    module.def("run", run, nb::arg(), nb::arg(), nb::arg(), nb::arg(), nb::arg().none());
    module.def("figure", figure<Board>);
    module.def("figure", figure<Replay>);
}

}  // namespace sweepkit::python
