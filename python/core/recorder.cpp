// Recording games.
#include "module.h"

namespace sweepkit::python {
namespace {

/// The signing function is called with the GIL held.
Sign sign_with(nb::handle function) {
    if (function.is_none()) return {};
    return [function](std::string_view bytes) {
        return string_of(nb::cast<nb::bytes>(function(nb::bytes(bytes.data(), bytes.size()))));
    };
}

nb::bytes bytes_of(const std::string& content) {
    return nb::bytes(content.data(), content.size());
}

std::optional<std::tuple<std::string_view, std::int64_t, std::int64_t>> step(
    Recorder& recorder, std::string_view kind, std::int32_t x, std::int32_t y,
    std::optional<std::int64_t> time_ms) {
    const std::optional<Click> click = recorder.step(event_kind_named(kind), x, y, time_ms);
    if (!click) return std::nullopt;
    return std::tuple(name_of(click->move.action), click->move.cell.row, click->move.cell.col);
}

}  // namespace

void add_recorder(nb::module_& module) {
    nb::class_<Recorder>(module, "Recorder")
        .def("step", step, nb::arg(), nb::arg(), nb::arg(), nb::arg().none())
        .def("would_open",
             [](const Recorder& recorder, std::string_view kind, std::int32_t x, std::int32_t y) {
                 return pairs_of(recorder.would_open(event_kind_named(kind), x, y));
             })
        .def("board", [](const Recorder& recorder) { return recorder.game().board(); })
        .def("set_guess_rule",
             [](Recorder& recorder, std::string_view name, std::uint64_t seed) {
                 recorder.set_guess_rule(guess_rule(name, seed));
             })
        .def("ruling", [](const Recorder& recorder) { return name_of(recorder.ruling()); })
        .def("set_board", &Recorder::set_board)
        .def(
            "set_fact",
            [](Recorder& recorder, std::string_view name, nb::handle value) {
                recorder.set_fact(name, data_of(value));
            },
            nb::arg(), nb::arg().none())
        .def("abandon", &Recorder::abandon, nb::arg().none())
        .def("reset", &Recorder::reset)
        .def("view",
             [](const Recorder& recorder, bool withhold) {
                 return object_of(api::recorder_view(recorder, withhold));
             })
        .def("replay", &Recorder::replay);
    module.def("recorder_of", [](Board board, int cell_size, bool question_marks) {
        return Recorder(std::move(board), cell_size, {.question_marks = question_marks});
    });
    module.def(
        "write_signed_evf",
        [](const Replay& replay, nb::handle sign) {
            return bytes_of(write_signed_evf(replay, sign_with(sign)));
        },
        nb::arg(), nb::arg().none());
    module.def(
        "append_to_evfs",
        [](const nb::bytes& run, const nb::bytes& game, std::string_view name, nb::handle sign) {
            return bytes_of(append_to_evfs(string_of(run), string_of(game), name, sign_with(sign)));
        },
        nb::arg(), nb::arg(), nb::arg(), nb::arg().none());
    module.def("replace_file", [](const nb::bytes& path, const nb::bytes& content) {
        OutputFile file(string_of(path));
        file.write({content.c_str(), content.size()});
        file.commit();
    });
}

}  // namespace sweepkit::python
