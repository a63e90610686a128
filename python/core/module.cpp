#include "module.h"

namespace sweepkit::python {

nb::object error_object(const Error& error) {
    const char* kind = "Error";
    if (dynamic_cast<const Cancelled*>(&error) != nullptr) kind = "Cancelled";
    if (dynamic_cast<const TimeLimit*>(&error) != nullptr) kind = "TimeLimit";
    if (dynamic_cast<const TooHard*>(&error) != nullptr) kind = "TooHard";
    const auto bytes = [](const std::string& text) { return nb::bytes(text.data(), text.size()); };
    const Place& place = error.place();
    return nb::module_::import_("sweepkit._errors")
        .attr("from_library")(kind, error.what(), bytes(error.cause()), bytes(place.source),
                              place.line, place.column, place.offset);
}

std::vector<Cell> cells_of(const std::vector<Pair>& pairs) {
    std::vector<Cell> cells;
    cells.reserve(pairs.size());
    for (const auto& [row, col] : pairs) cells.push_back({row, col});
    return cells;
}

std::vector<Pair> pairs_of(const std::vector<Cell>& cells) {
    std::vector<Pair> pairs;
    pairs.reserve(cells.size());
    for (const auto [row, col] : cells) pairs.emplace_back(row, col);
    return pairs;
}

bool Supervisor::go_on(std::int64_t done, std::int64_t total) {
    const auto now = std::chrono::steady_clock::now();
    if (stopped_ || now < due_) return !stopped_;
    // Taking the GIL from a busy thread costs 5 ms.
    due_ = now + std::chrono::milliseconds(50);
    const nb::gil_scoped_acquire locked;
    try {
        if (PyErr_CheckSignals() != 0) throw nb::python_error();
        stopped_ = !callback_.is_none() && callback_(done, total).is(Py_False);
    } catch (const nb::python_error&) {
        raised_ = std::current_exception();
        stopped_ = true;
    }
    return !stopped_;
}

namespace {

void translate(const std::exception_ptr& thrown, void* /*payload*/) {
    try {
        std::rethrow_exception(thrown);
    } catch (const Error& error) {
        const nb::object object = error_object(error);
        PyErr_SetObject(object.type().ptr(), object.ptr());
    }
}

}  // namespace
}  // namespace sweepkit::python

NB_MODULE(_core, module) {
    using namespace sweepkit::python;  // NOLINT(google-build-using-namespace)
    nb::set_leak_warnings(false);  // Other modules may hold our objects when the interpreter ends.
    nb::register_exception_translator(translate);
    module.def("version", sweepkit::version);
    module.def("simd_target", sweepkit::simd_target);
    add_boards(module);
    add_arrays(module);
    add_random_boards(module);
    add_searches(module);
}
