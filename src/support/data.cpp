#include "sweepkit/support/data.h"

namespace sweepkit {

// NOLINTBEGIN(misc-no-recursion)
Data::Data() noexcept = default;
Data::Data(double value) : variant_(value) {}
Data::Data(std::string text) : variant_(std::move(text)) {}
Data::Data(std::string_view text) : variant_(std::string(text)) {}
Data::Data(const char* text) : variant_(std::string(text)) {}
Data::Data(List list) : variant_(std::move(list)) {}
Data::Data(Object object) : variant_(std::move(object)) {}

Data::Data(const Data& other) = default;
Data::Data(Data&& other) noexcept = default;
Data& Data::operator=(const Data& other) = default;
Data& Data::operator=(Data&& other) noexcept = default;
Data::~Data() = default;
bool Data::operator==(const Data& other) const = default;
// NOLINTEND(misc-no-recursion)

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
