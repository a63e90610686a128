// A count of layouts that may be far past the range of a double.
#pragma once

#include <cmath>
#include <utility>

namespace sweepkit {

/// Within 0.01 of the log, and unlike the system's the same on every machine.
inline double rough_log2(double value) {
    int exponent = 0;
    const double fraction = std::frexp(value, &exponent);
    return exponent + (4 - 4 * fraction / 3) * fraction - 8.0 / 3;
}

/// Never negative. No sum or product of numbers above 0 ever rounds to 0.
class ScaledDouble {
  public:
    ScaledDouble() = default;
    explicit ScaledDouble(double value) : ScaledDouble(value, 0) {
        while (head_ >= kStep) *this = {head_, steps_};
    }

    /// The logarithm is as rough as rough_log2().
    [[nodiscard]] double log2() const { return rough_log2(head_) + 1.0 * kStepBits * steps_; }

    friend ScaledDouble operator*(ScaledDouble a, ScaledDouble b) {
        return {a.head_ * b.head_, a.steps_ + b.steps_};
    }
    friend ScaledDouble operator*(ScaledDouble a, double factor) {
        return {a.head_ * factor, a.steps_};
    }
    friend ScaledDouble operator+(ScaledDouble a, ScaledDouble b) {
        if (a.steps_ < b.steps_) std::swap(a, b);
        if (a.steps_ - b.steps_ > 1) return a;
        return {a.head_ + (a.steps_ == b.steps_ ? b.head_ : b.head_ / kStep), a.steps_};
    }
    ScaledDouble& operator+=(ScaledDouble other) { return *this = *this + other; }

    /// Divides a part by its whole.
    friend double operator/(ScaledDouble part, ScaledDouble whole) {
        const int steps = part.steps_ - whole.steps_;
        return steps < -4 ? 0 : std::ldexp(part.head_ / whole.head_, kStepBits * steps);
    }
    friend bool operator<(ScaledDouble a, ScaledDouble b) {
        return a.steps_ != b.steps_ ? a.steps_ < b.steps_ : a.head_ < b.head_;
    }
    friend bool operator==(ScaledDouble, ScaledDouble) = default;

  private:
    static constexpr int kStepBits = 256;
    static constexpr double kStep = 0x1p256;
    static constexpr int kStepsOfZero = -(1 << 28);

    ScaledDouble(double head, int steps) : head_(head), steps_(steps) {
        if (head >= kStep) {
            head_ /= kStep;
            ++steps_;
        } else if (head < 1) {
            head_ *= kStep;
            steps_ = head == 0 ? kStepsOfZero : steps - 1;
        }
    }

    double head_ = 0;  // From 1 up to kStep, or else 0.
    int steps_ = kStepsOfZero;
};

}  // namespace sweepkit
