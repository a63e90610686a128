#include <algorithm>
#include <cmath>
#include <limits>

#include "support/message.h"
#include "sweepkit/generate/sample.h"

namespace sweepkit {

void Histogram::add(std::int64_t value, std::int64_t boards) {
    if (boards < 0 || boards > std::numeric_limits<std::int64_t>::max() - count_) {
        throw Error(message(Code::kHistogramCount));
    }
    if (boards > 0) boards_[value] += boards;
    count_ += boards;
}

Histogram& Histogram::operator+=(const Histogram& other) {
    for (const auto& [value, boards] : other.boards_) add(value, boards);
    return *this;
}

std::optional<std::int64_t> Histogram::min() const {
    return count_ > 0 ? std::optional(boards_.begin()->first) : std::nullopt;
}

std::optional<std::int64_t> Histogram::max() const {
    return count_ > 0 ? std::optional(boards_.rbegin()->first) : std::nullopt;
}

std::optional<double> Histogram::mean() const {
    if (count_ == 0) return std::nullopt;
    double sum = 0;
    for (const auto& [value, boards] : boards_) {
        sum += static_cast<double>(value) * static_cast<double>(boards);
    }
    return sum / static_cast<double>(count_);
}

std::optional<double> Histogram::sd() const {
    const std::int64_t divisor = is_exact_ ? count_ : count_ - 1;
    if (divisor < 1) return std::nullopt;
    const double middle = *mean();
    double sum = 0;
    for (const auto& [value, boards] : boards_) {
        const double offset = static_cast<double>(value) - middle;
        sum += offset * offset * static_cast<double>(boards);
    }
    return std::sqrt(sum / static_cast<double>(divisor));
}

std::optional<double> Histogram::mean_error() const {
    if (is_exact_ && count_ > 0) return 0;
    if (count_ < 2) return std::nullopt;
    return *sd() / std::sqrt(static_cast<double>(count_));
}

std::optional<Quantile> Histogram::quantile(double percent) const {
    if (std::isnan(percent) || percent < 0 || percent > 100)
        throw Error(message(Code::kBadQuantile));
    if (count_ == 0) return std::nullopt;
    const auto value_at = [&](double rank) -> std::optional<std::int64_t> {
        std::int64_t boards_so_far = 0;
        for (const auto& [value, boards] : boards_) {
            boards_so_far += boards;
            if (rank >= 1 && static_cast<double>(boards_so_far) >= rank) return value;
        }
        return std::nullopt;
    };
    // The boards below the true quantile are binomial, which makes an interval of ranks.
    const auto count = static_cast<double>(count_);
    const double rank = count * percent / 100;
    const double margin = 1.96 * std::sqrt(rank * (1 - percent / 100));
    const double slack = rank * 1e-14;  // 99.9% of 1000 is board 999, however it was rounded.
    const std::int64_t value = *value_at(std::max(rank - slack, 1.0));
    if (is_exact_) return Quantile{value, value, value};
    return Quantile{value, value_at(std::floor(rank - margin)),
                    value_at(std::ceil(rank + margin) + 1)};
}

std::optional<double> Histogram::percentile(std::int64_t value) const {
    if (count_ == 0) return std::nullopt;
    std::int64_t boards = 0;
    for (auto bin = boards_.begin(); bin != boards_.end() && bin->first <= value; ++bin) {
        boards += bin->second;
    }
    return 100 * static_cast<double>(boards) / static_cast<double>(count_);
}

}  // namespace sweepkit
