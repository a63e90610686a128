// What the parts of sweepkit._core share. That module is private: it hands the library plain
// values, and the Python package gives it its manners.
#pragma once

#include <chrono>
#include <cstdint>
#include <exception>
#include <string>
#include <utility>
#include <vector>

#include <nanobind/nanobind.h>
#include <nanobind/stl/array.h>
#include <nanobind/stl/optional.h>
#include <nanobind/stl/pair.h>
#include <nanobind/stl/string.h>
#include <nanobind/stl/string_view.h>
#include <nanobind/stl/tuple.h>
#include <nanobind/stl/vector.h>

#include "gil.h"
#include "sweepkit/api.h"
#include "sweepkit/internal/api/reply.h"
#include "sweepkit/internal/api/views.h"
#include "sweepkit/sweepkit.h"

namespace sweepkit::python {

namespace nb = nanobind;

using Pair = std::pair<std::int64_t, std::int64_t>;
using Unlocked = nb::call_guard<GilRelease>;

void add_arrays(nb::module_& module);
void add_boards(nb::module_& module);
void add_commands(nb::module_& module);
void add_learning(nb::module_& module);
void add_pickles(nb::module_& module);
void add_positions(nb::module_& module);
void add_recorder(nb::module_& module);
void add_results(nb::module_& module);
void add_screenshots(nb::module_& module);

inline std::string string_of(const nb::bytes& bytes) {
    return {bytes.c_str(), bytes.size()};
}

nb::object object_of(const Data& data);
/// Takes None, a bool, an int of 64 bits, a float, a str, or a list or dict of those.
Data data_of(nb::handle object);

/// A code and the values for each.
nb::list notes_of(const std::vector<Message>& notes);

/// An option as a keyword argument, for messages.
std::string spell_keyword(std::string_view name, std::string_view value);

/// A result as the library has it. Its Python class keeps this, to draw it and to write it.
struct Result {
    api::Result value;
};

/// A sweepkit.Error, or one of its kinds.
nb::object error_object(const Error& error);

/// For parts of a result that were put together in Python, and do not fit.
[[noreturn]] void refuse_size_of(const char* parts);

std::vector<Cell> cells_of(const std::vector<Pair>& pairs);
std::vector<Pair> pairs_of(const std::vector<Cell>& cells);

/// Runs work without the GIL, and meanwhile hears Ctrl-C and tells a progress callback.
class InterruptibleWork {
  public:
    /// The callback may be None.
    explicit InterruptibleWork(nb::handle callback = Py_None) : callback_(callback) {}

    /// Only on the calling thread, and within run().
    bool go_on(const Progress& so_far);
    HearProgress progress() {
        return [this](const Progress& so_far) { return go_on(so_far); };
    }

    /// What Python raised meanwhile goes before the work's own outcome.
    template <class Work>
    void run(Work work) {
        try {
            GilRelease unlocked;
            unlocked_ = &unlocked;
            work();
        } catch (const Error&) {
            if (!raised_) throw;
        }
        if (raised_) std::rethrow_exception(raised_);
    }

  private:
    void ask_python(std::int64_t done, std::int64_t total);

    nb::handle callback_;
    GilRelease* unlocked_ = nullptr;
    std::chrono::steady_clock::time_point due_;
    std::exception_ptr raised_;
    bool stopped_ = false;
};

/// Makes text without the GIL.
template <class Make>
nb::bytes bytes_from(Make make) {
    std::string text;
    InterruptibleWork().run([&] { text = make(); });
    return nb::bytes(text.data(), text.size());
}

/// `kind` is svg, png, or for what has one, the terminal's text or colour.
template <class What>
nb::bytes picture_of(const What& what, std::string_view kind) {
    return bytes_from([&] {
        if constexpr (requires { to_terminal(what); }) {
            constexpr int kColumns = 300;
            if (kind == "text" || kind == "colour")
                return to_terminal(what, {kind == "colour", kColumns});
        }
        return kind == "png" ? to_png(what) : to_svg(what);
    });
}

}  // namespace sweepkit::python
