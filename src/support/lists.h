// Algorithms on whole lists. These are std::ranges', which Debian 12's Emscripten does not have.
#pragma once

#include <algorithm>
#include <functional>
#include <numeric>
#include <vector>

namespace sweepkit::lists {

template <class List, class Test>
bool any_of(const List& list, Test test) {
    return std::any_of(list.begin(), list.end(), test);
}

template <class List, class Test>
bool all_of(const List& list, Test test) {
    return std::all_of(list.begin(), list.end(), test);
}

template <class List, class Test>
auto count_if(const List& list, Test test) {
    return std::count_if(list.begin(), list.end(), test);
}

template <class List, class T>
auto count(const List& list, const T& value) {
    return std::count(list.begin(), list.end(), value);
}

template <class List>
bool equal(const List& one, const List& other) {
    return std::equal(one.begin(), one.end(), other.begin(), other.end());
}

template <class List, class Out>
void copy(const List& list, Out out) {
    std::copy(list.begin(), list.end(), out);
}

template <class List, class T, class Key>
auto find_by(const List& list, const T& value, Key key) {
    return std::find_if(list.begin(), list.end(),
                        [&](const auto& item) { return std::invoke(key, item) == value; });
}

template <class List, class Key>
void sort_by(List& list, Key key) {
    std::sort(list.begin(), list.end(), [&](const auto& a, const auto& b) {
        return std::invoke(key, a) < std::invoke(key, b);
    });
}

/// Clang warns of what std::stable_sort calls in GCC 12's library.
template <class T, class Less>
void stable_sort(std::vector<T>& list, Less less) {
    std::vector<T*> order(list.size());
    std::iota(order.begin(), order.end(), list.data());
    std::sort(order.begin(), order.end(),
              [&](const T* a, const T* b) { return less(*a, *b) || (a < b && !less(*b, *a)); });
    std::vector<T> sorted;
    sorted.reserve(list.size());
    for (T* item : order) sorted.push_back(std::move(*item));
    list = std::move(sorted);
}

}  // namespace sweepkit::lists
