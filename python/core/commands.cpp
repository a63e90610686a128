// The table of commands: one call, with plain Python values in and out.
#include <nanobind/stl/variant.h>

#include "module.h"

namespace sweepkit::python {
namespace {

using Subject = std::variant<Input, Board, Replay, Position>;

/// Keeps what a command gives until the GIL is held again.
class Collector final : public api::FrontEnd {
  public:
    Collector(bool keep_going, Supervisor& supervisor)
        : keep_going_(keep_going), supervisor_(supervisor) {}

    void write(std::string_view part) override { bytes += part; }
    void take_record(Data&& record) override { records.push_back(std::move(record)); }
    void take_board(Board&& board) override { boards.push_back(std::move(board)); }
    void note(const Message& message) override { notes.push_back(message); }
    void report(const Error& error) override {
        keep_going_ ? faults.push_back(error) : FrontEnd::report(error);
    }
    bool go_on(const api::Status& status) override {
        return supervisor_.go_on(status.done, status.total);
    }

    std::vector<Data> records;
    std::vector<Board> boards;
    std::string bytes;
    std::vector<Error> faults;
    std::vector<Message> notes;

  private:
    bool keep_going_;
    Supervisor& supervisor_;
};

/// Returns the members of a Reply in _run.py.
nb::tuple run(std::string_view name, std::vector<Subject> subjects, const nb::dict& given,
              bool keep_going, nb::handle progress) {
    const api::Command& command = api::find_command(name);
    const Data options = api::check_options(command, data_of(given));
    api::Inputs inputs;
    for (Subject& subject : subjects)
        std::visit([&](auto& input) { api::add_input(inputs, std::move(input)); }, subject);

    Supervisor supervisor(progress);
    Collector collector(keep_going, supervisor);
    nb::object late = nb::none();
    try {
        supervisor.run([&] { api::run(command, std::move(inputs), options, collector); });
    } catch (const TimeLimit& limit) {
        late = error_object(limit);
    }

    nb::list records;
    for (Data& record : collector.records) {
        if (PyErr_CheckSignals() != 0) throw nb::python_error();
        records.append(object_of(std::exchange(record, {})));
    }
    nb::list faults;
    for (const Error& fault : collector.faults) faults.append(error_object(fault));
    return nb::make_tuple(object_of(options), records, std::move(collector.boards),
                          nb::bytes(collector.bytes.data(), collector.bytes.size()), faults, late,
                          notes_of(collector.notes));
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
