// A structured value, of the kinds that JSON has.
#pragma once

#include <concepts>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <variant>
#include <vector>

namespace sweepkit {

// NOLINTBEGIN(misc-no-recursion): it nests only as deep as the code that builds it.
class Data {
  public:
    using List = std::vector<Data>;
    /// An object's members keep their order.
    using Object = std::vector<std::pair<std::string, Data>>;
    /// Rows of real numbers in one buffer, where NaN is null. JSON has it as a list of lists.
    struct Matrix {
        std::int64_t rows = 0;
        std::int64_t cols = 0;
        std::vector<double> values{};

        bool operator==(const Matrix& other) const;
    };
    /// std::monostate is null. Only a seed is unsigned.
    using Variant = std::variant<std::monostate, bool, std::int64_t, std::uint64_t, double,
                                 std::string, List, Object, Matrix>;

    Data() noexcept;
    template <std::integral T>
    Data(T value)
        : variant_(
              std::in_place_type<std::conditional_t<std::same_as<T, bool>, bool, std::int64_t>>,
              value) {}
    Data(double value);
    Data(std::string text);
    Data(std::string_view text);
    Data(const char* text);
    Data(List list);
    Data(Object object);
    Data(Matrix matrix);
    template <class T>
    Data(const std::optional<T>& value) : Data(value ? Data(*value) : Data()) {}
    [[nodiscard]] static Data seed(std::uint64_t value);

    // The members below are compiled once, in the library.
    Data(const Data& other);
    Data(Data&& other) noexcept;
    Data& operator=(const Data& other);
    Data& operator=(Data&& other) noexcept;
    ~Data();
    bool operator==(const Data& other) const;

    [[nodiscard]] const Variant& variant() const noexcept { return variant_; }
    [[nodiscard]] bool is_null() const noexcept { return variant_.index() == 0; }
    /// Null if it is of another kind.
    template <class T>
    [[nodiscard]] const T* get_if() const noexcept {
        return std::get_if<T>(&variant_);
    }
    template <class T>
    [[nodiscard]] T* get_if() noexcept {
        return std::get_if<T>(&variant_);
    }
    /// Throws std::bad_variant_access if it is of another kind.
    template <class T>
    [[nodiscard]] const T& get() const {
        return std::get<T>(variant_);
    }
    /// The member of an object, or a null value if it has none of that name.
    [[nodiscard]] const Data& operator[](std::string_view name) const noexcept;

  private:
    Variant variant_;
};
// NOLINTEND(misc-no-recursion)

}  // namespace sweepkit
