// Nested lists and arrays to the library's numbers. Each function returns None for what only the
// Python package can take apart.
#include <algorithm>
#include <array>
#include <atomic>
#include <cstring>
#include <thread>

#include "module.h"

namespace sweepkit::python {
namespace {

using Numbers = std::span<std::int8_t>;

[[noreturn]] void refuse(std::optional<std::int64_t> board, std::int64_t row, std::int64_t col,
                         double value) {
    const Message cause{"not-a-small-number",
                        Data::Object{{"row", row}, {"col", col}, {"value", value}}};
    if (!board) throw Error(cause);
    const Data inner = Data::Object{{"code", cause.code}, {"values", cause.values}};
    throw Error(Message{"in-array", Data::Object{{"index", board}, {"cause", inner}}});
}

/// Sets `wrong` unless the value is the same as a byte.
template <class T>
std::int8_t narrowed(T value, std::uint8_t& wrong) {
    if constexpr (std::is_floating_point_v<T>) {
        const auto number = static_cast<std::int8_t>(value > -100 && value < 100 ? value : 0);
        wrong |= static_cast<std::uint8_t>(number != value);
        return number;
    } else {
        // No comparison, as the baseline instruction set has none for 64 bits.
        const auto above = static_cast<std::make_unsigned_t<T>>(
            static_cast<std::make_unsigned_t<T>>(value) + (std::is_signed_v<T> ? 64U : 0U));
        const auto high = static_cast<std::uint64_t>(above >> 7);
        wrong |= static_cast<std::uint8_t>(static_cast<std::uint32_t>(high | high >> 32) != 0);
        return static_cast<std::int8_t>(value);
    }
}

/// A buffer of two dimensions, or of three for several boards.
class Array {
  public:
    explicit Array(nb::handle object) {
        if (PyObject_GetBuffer(object.ptr(), &view_, PyBUF_RECORDS_RO) != 0) {
            PyErr_Clear();
            view_ = {};
            return;
        }
        std::string_view format = view_.format;
        if (format.starts_with('@') || format.starts_with('=') || format.starts_with('<'))
            format.remove_prefix(1);
        if (format.size() == 1) fill_ = filler(format.front(), view_.itemsize);
    }
    Array(const Array&) = delete;
    Array& operator=(const Array&) = delete;
    ~Array() { PyBuffer_Release(&view_); }

    [[nodiscard]] bool has_dimensions(int count) const {
        return fill_ != nullptr && view_.ndim == count;
    }
    [[nodiscard]] std::int64_t count() const { return view_.shape[0]; }
    [[nodiscard]] std::int64_t rows() const { return view_.shape[view_.ndim - 2]; }
    [[nodiscard]] std::int64_t cols() const { return view_.shape[view_.ndim - 1]; }
    void fill(std::int64_t board, Numbers numbers) const { (this->*fill_)(board, numbers); }

  private:
    using Filler = void (Array::*)(std::int64_t, Numbers) const;

    template <class... T>
    static Filler filler_of_size(Py_ssize_t size) {
        Filler found = nullptr;
        ((found = std::cmp_equal(sizeof(T), size) ? &Array::fill_as<T> : found), ...);
        return found;
    }

    static Filler filler(char code, Py_ssize_t size) {
        const auto is = [&](std::string_view codes) {
            return codes.find(code) != std::string_view::npos;
        };
        if (is("bhilqn"))
            return filler_of_size<std::int8_t, std::int16_t, std::int32_t, std::int64_t>(size);
        if (is("?BHILQN"))
            return filler_of_size<std::uint8_t, std::uint16_t, std::uint32_t, std::uint64_t>(size);
        return is("fd") ? filler_of_size<float, double>(size) : nullptr;
    }

    template <class T>
    void fill_as(std::int64_t board, Numbers numbers) const {
        const auto* const first = static_cast<const char*>(view_.buf) + board * view_.strides[0];
        const std::int64_t down = view_.strides[view_.ndim - 2];
        const std::int64_t across = view_.strides[view_.ndim - 1];
        const std::int64_t width = cols();
        const auto load = [](const char* bytes) {
            T value{};
            std::memcpy(&value, bytes, sizeof value);
            return value;
        };
        std::uint8_t wrong = 0;
        std::int8_t* __restrict const out = numbers.data();
        if (std::cmp_equal(across, sizeof(T)) && down == across * width) {
            for (std::size_t i = 0; i < numbers.size(); ++i)
                out[i] = narrowed(load(first + i * sizeof(T)), wrong);
            if (wrong == 0) return;
            wrong = 0;
        }
        for (std::int64_t row = 0; row * width < std::ssize(numbers); ++row) {
            for (std::int64_t col = 0; col < width; ++col) {
                const T value = load(first + row * down + col * across);
                out[row * width + col] = narrowed(value, wrong);
                if (wrong == 0) continue;
                refuse(view_.ndim == 3 ? std::optional(board) : std::nullopt, row, col,
                       static_cast<double>(value));
            }
        }
    }

    Py_buffer view_{};
    Filler fill_ = nullptr;
};

std::optional<Board> board_of_array(nb::handle object) {
    const Array array(object);
    if (!array.has_dimensions(2)) return std::nullopt;
    const GilRelease unlocked;
    (void)Board(array.rows(), array.cols());  // Refuses a size past the limit.
    std::vector<std::int8_t> numbers(array.rows() * array.cols());
    array.fill(0, numbers);
    return board_of_numbers(array.rows(), array.cols(), numbers);
}

/// `kMeasure` is bbbv_of_numbers() or its like.
template <auto kMeasure>
nb::object measure_array(nb::handle object, int threads) {
    const Array array(object);
    if (!array.has_dimensions(3)) return nb::none();
    const std::int64_t between_polls =
        (1 << 20) / std::max<std::int64_t>(array.rows() * array.cols(), 1) + 1;
    std::int64_t next_poll = between_polls;
    std::atomic<bool> stopped = false;
    InterruptibleWork work;
    const auto fill = [&, caller = std::this_thread::get_id()](std::int64_t board,
                                                               Numbers numbers) {
        if (std::this_thread::get_id() == caller && board >= next_poll) {
            next_poll = board + between_polls;
            stopped = !work.go_on({Work::kMeasuring, board, array.count()});
        }
        if (stopped.load(std::memory_order_relaxed)) throw Cancelled();
        array.fill(board, numbers);
    };
    decltype(kMeasure(0, 0, 0, fill, 0)) results;
    work.run([&] { results = kMeasure(array.count(), array.rows(), array.cols(), fill, threads); });
    return nb::bytearray(results.data(), results.size() * sizeof results[0]);
}

/// Python has one object for each small number, so most cells are known by their address alone.
class SmallNumbers {
  public:
    SmallNumbers() {
        for (std::int8_t number = kMineHint; number <= 8; ++number) {
            PyObject* const object = nb::int_(number).release().ptr();
            objects_[place(object)] = object;
            numbers_[place(object)] = number;
        }
    }

    /// Runs no Python code, which could change the list that is being read.
    bool read(PyObject* object, std::int8_t& number) const {
        number = numbers_[place(object)];
        if (objects_[place(object)] == object) return true;
        if (!PyLong_Check(object)) return false;
        int overflow = 0;
        auto wrong = std::uint8_t{0};
        number = narrowed(PyLong_AsLongAndOverflow(object, &overflow), wrong);
        return overflow == 0 && wrong == 0;
    }

  private:
    static std::size_t place(const PyObject* object) {
        return reinterpret_cast<std::uintptr_t>(object) / 16 % 32;
    }

    std::array<const PyObject*, 32> objects_{};
    std::array<std::int8_t, 32> numbers_{};
};

/// The items of a list or a tuple, which stay its own.
class Items {
  public:
    static std::optional<Items> of(PyObject* object) {
        if (!PyList_Check(object) && !PyTuple_Check(object)) return std::nullopt;
        return Items(object);
    }

    [[nodiscard]] std::size_t size() const { return size_; }

#ifdef Py_LIMITED_API
    PyObject* operator[](std::size_t i) const { return get_(object_, static_cast<Py_ssize_t>(i)); }

  private:
    explicit Items(PyObject* object)
        : size_(Py_SIZE(object)),
          object_(object),
          get_(PyList_Check(object) ? PyList_GetItem : PyTuple_GetItem) {}

    std::size_t size_;
    PyObject* object_;
    PyObject* (*get_)(PyObject*, Py_ssize_t);
#else
    PyObject* operator[](std::size_t i) const { return items_[i]; }

  private:
    explicit Items(PyObject* object)
        : size_(Py_SIZE(object)), items_(PySequence_Fast_ITEMS(object)) {}

    std::size_t size_;
    PyObject* const* items_;
#endif
};

struct Cells {
    std::int64_t rows = 0;
    std::int64_t cols = 0;
    std::vector<std::int8_t> numbers{};
};

std::optional<Cells> cells_of_rows(nb::handle object) {
    static const SmallNumbers small;
    const auto rows = Items::of(object.ptr());
    if (!rows) return std::nullopt;
    if (rows->size() == 0) return Cells();
    const auto first = Items::of((*rows)[0]);
    const std::size_t cols = first ? first->size() : 0;
    if (std::cmp_greater(cols, kMaxBoardCells / rows->size()))
        (void)Board(static_cast<std::int64_t>(rows->size()), static_cast<std::int64_t>(cols));
    std::vector<std::int8_t> numbers(rows->size() * cols);
    std::int8_t* out = numbers.data();
    for (std::size_t row = 0; row < rows->size(); ++row) {
        const auto cells = Items::of((*rows)[row]);
        if (!cells || cells->size() != cols) return std::nullopt;
        for (std::size_t col = 0; col < cols; ++col) {
            if (!small.read((*cells)[col], *out++)) return std::nullopt;
        }
    }
    return Cells{static_cast<std::int64_t>(rows->size()), static_cast<std::int64_t>(cols),
                 std::move(numbers)};
}

std::optional<Board> board_of_rows(nb::handle object) {
    const std::optional<Cells> cells = cells_of_rows(object);
    if (!cells) return std::nullopt;
    return board_of_numbers(cells->rows, cells->cols, cells->numbers);
}

/// Takes an array or nested lists. `meanings` has the cell for each number, by its byte. What is
/// wrong is left to the package, which names it.
std::optional<Position> position_of_cells(nb::handle object, const nb::bytes& meanings) {
    try {
        std::optional<Cells> cells = cells_of_rows(object);
        if (!cells) {
            const Array array(object);
            if (!array.has_dimensions(2) || array.rows() * array.cols() > kMaxSolveCells)
                return std::nullopt;
            cells = {array.rows(), array.cols(),
                     std::vector<std::int8_t>(array.rows() * array.cols())};
            array.fill(0, cells->numbers);
        }
        Position position(cells->rows, cells->cols, std::nullopt);
        const auto* const meaning = static_cast<const std::int8_t*>(meanings.data());
        for (std::int8_t& number : cells->numbers)
            number = meaning[static_cast<std::uint8_t>(number)];
        position.set_cells(cells->numbers);
        return position;
    } catch (const Error&) {
        return std::nullopt;
    }
}

}  // namespace

void add_arrays(nb::module_& module) {
    module.def("board_of_array", board_of_array);
    module.def("bbbv_of_array", measure_array<bbbv_of_numbers>);
    module.def("hints_of_array", measure_array<hints_of_numbers>);
    module.def("board_of_rows", board_of_rows);
    module.def("position_of_cells", position_of_cells, nb::arg().none(), nb::arg());
}

}  // namespace sweepkit::python
