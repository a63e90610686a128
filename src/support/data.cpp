#include "sweepkit/support/data.h"

#include <algorithm>
#include <cmath>

namespace sweepkit {

// NOLINTBEGIN(misc-no-recursion)
Data::Data() noexcept = default;
Data::Data(double value) : variant_(value) {}
Data::Data(std::string text) : variant_(std::move(text)) {}
Data::Data(std::string_view text) : variant_(std::string(text)) {}
Data::Data(const char* text) : variant_(std::string(text)) {}
Data::Data(List list) : variant_(std::move(list)) {}
Data::Data(Object object) : variant_(std::move(object)) {}
Data::Data(Matrix matrix) : variant_(std::move(matrix)) {}

Data::Data(const Data& other) = default;
Data::Data(Data&& other) noexcept = default;
Data& Data::operator=(const Data& other) = default;
Data& Data::operator=(Data&& other) noexcept = default;
Data::~Data() = default;
bool Data::operator==(const Data& other) const = default;
// NOLINTEND(misc-no-recursion)

bool Data::Matrix::operator==(const Matrix& other) const {
    const auto are_same = [](double a, double b) {
        return a == b || (std::isnan(a) && std::isnan(b));
    };
    return rows == other.rows && cols == other.cols &&
           std::equal(values.begin(), values.end(), other.values.begin(), other.values.end(),
                      are_same);
}

Data Data::seed(std::uint64_t value) {
    Data data;
    data.variant_ = value;
    return data;
}

const Data& Data::operator[](std::string_view name) const noexcept {
    static const Data null;
    if (const auto* const object = get_if<Object>()) {
        for (const auto& [key, value] : *object) {
            if (key == name) return value;
        }
    }
    return null;
}

}  // namespace sweepkit
