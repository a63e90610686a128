#include "module.h"

namespace sweepkit::python {

std::string spell_keyword(std::string_view name, std::string_view value) {
    std::string keyword(name);
    bool is_text = false;
    bool is_box = false;
    for (const api::Command& command : api::commands()) {
        for (const api::Option& option : command.options) {
            if (option.name != name) continue;
            if (!option.python_name.empty()) keyword = option.python_name;
            is_text = option.type == api::Type::kChoice || option.type == api::Type::kText;
            is_box = option.type == api::Type::kBox;
        }
    }
    if (value.empty()) return keyword;
    if (is_box) return keyword.append("=(").append(value).append(")");
    const char* const quote = is_text ? "\"" : "";
    return keyword.append("=").append(quote).append(value).append(quote);
}

nb::object error_object(const Error& error) {
    const char* kind = error.code() == "wrong-type" ? "WrongType" : "Error";
    if (error.code() == "cancelled") kind = "Cancelled";
    if (dynamic_cast<const TimeLimit*>(&error) != nullptr) kind = "TimeLimit";
    if (dynamic_cast<const TooHard*>(&error) != nullptr) kind = "TooHard";
    const std::string cause = text_of(error.message(), spell_keyword);
    const Place& place = error.place();
    const auto unless_zero = [](std::int64_t number) {
        return number != 0 ? nb::cast(number) : nb::none();
    };

    nb::object object = nb::module_::import_("sweepkit").attr(kind)(error.text(spell_keyword));
    object.attr("code") = error.code();
    object.attr("values") =
        error.message().values.is_null() ? nb::dict() : object_of(error.message().values);
    object.attr("cause") =
        nb::steal(PyUnicode_DecodeUTF8(cause.data(), std::ssize(cause), "replace"));
    if (!place.source.empty())
        object.attr("source") = nb::steal(
            PyUnicode_DecodeFSDefaultAndSize(place.source.data(), std::ssize(place.source)));
    object.attr("line") = unless_zero(place.line);
    object.attr("column") = unless_zero(place.column);
    object.attr("offset") = place.offset;
    object.attr("board") = unless_zero(place.board);
    return object;
}

void refuse_size_of(const char* parts) {
    throw Error(Message{"size-mismatch", Data::Object{{"what", parts}}});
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

bool InterruptibleWork::go_on(const Progress& so_far) {
    const auto now = std::chrono::steady_clock::now();
    if (stopped_ || now < due_) return !stopped_;
    // Taking the GIL from a busy thread costs 5 ms.
    due_ = now + std::chrono::milliseconds(50);
    unlocked_->pause([&] { ask_python(so_far.done, so_far.total); });
    return !stopped_;
}

/// This function holds no Python object of its own, which unwinding would release without the GIL.
void InterruptibleWork::ask_python(std::int64_t done, std::int64_t total) {
    PyObject* answer = nullptr;
    if (PyErr_CheckSignals() == 0) {
        if (callback_.is_none()) return;
        answer = PyObject_CallFunction(callback_.ptr(), "LL", static_cast<long long>(done),
                                       static_cast<long long>(total));
    }
    if (answer == nullptr) raised_ = std::make_exception_ptr(nb::python_error());
    stopped_ = answer == nullptr || answer == Py_False;
    Py_XDECREF(answer);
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
    module.def("error", [](const std::string& code, const nb::dict& values) {
        return error_object(sweepkit::Error(sweepkit::Message{code, data_of(values)}));
    });
    module.def("note", [](const std::string& code, const nb::dict& values) {
        return text_of(sweepkit::Message{code, data_of(values)}, spell_keyword);
    });
    add_boards(module);
    add_commands(module);
    add_arrays(module);
    add_positions(module);
    add_results(module);
    add_pickles(module);
    add_screenshots(module);
    add_learning(module);
}
