// A vector of a fixed capacity that needs no allocation, as C++26 has in std::inplace_vector.
#pragma once

#include <array>
#include <cassert>

namespace sweepkit {

template <class T, int kMost>
class InplaceVector {
  public:
    void push_back(T item) {
        assert(size_ < kMost);
        items_[size_++] = item;
    }
    /// Takes no branch, and so needs a free place even if it adds nothing.
    void push_back_if(bool is_wanted, T item) {
        assert(size_ < kMost);
        items_[size_] = item;
        size_ += static_cast<int>(is_wanted);
    }
    [[nodiscard]] const T* begin() const { return items_.data(); }
    [[nodiscard]] const T* end() const { return items_.data() + size_; }
    [[nodiscard]] int size() const { return size_; }
    [[nodiscard]] bool empty() const { return size_ == 0; }
    [[nodiscard]] const T& operator[](int i) const {
        assert(i >= 0 && i < size_);
        return items_[i];
    }
    /// Returns every place, used or not, for a search without branches.
    [[nodiscard]] const std::array<T, kMost>& places() const { return items_; }

  private:
    std::array<T, kMost> items_{};
    int size_ = 0;
};

}  // namespace sweepkit
