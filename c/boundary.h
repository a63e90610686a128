// Where C meets C++: handles, the checks of arguments, and exceptions as codes.
#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <utility>

#include "sweepkit.h"
#include "sweepkit/api.h"
#include "sweepkit/sweepkit.h"

// NOLINTBEGIN(readability-identifier-naming): the C header names them.
struct sweepkit_buffer : std::string {};
struct sweepkit_board : sweepkit::Board {};
struct sweepkit_position : sweepkit::Position {};
struct sweepkit_recorder : sweepkit::Recorder {};
// NOLINTEND(readability-identifier-naming)

namespace sweepkit::c {

/// For a catch block. Makes the error, if one is wanted.
sweepkit_status status_of_exception(sweepkit_error** error) noexcept;

/// Runs the body of a C function.
template <class Body>
sweepkit_status guarded(sweepkit_error** error, Body body) noexcept {
    if (error != nullptr) *error = nullptr;
    try {
        body();
        return SWEEPKIT_OK;
    } catch (...) {
        return status_of_exception(error);
    }
}

/// Throws api::WrongCall.
[[noreturn]] void refuse(const char* code, Data::Object values);
void check_size(const char* name, std::size_t size, std::int64_t rows, std::int64_t cols,
                std::size_t boards = 1);
void check_constant(const char* name, std::int32_t value, std::int32_t last);

/// `size` is that of the caller's struct.
Request request_of(const sweepkit_request* given, std::size_t size);

Data::Object json_object(const char* json, const char* name);

/// An option as a member of the JSON of a call, for messages.
std::string spell_member(std::string_view name, std::string_view value);

template <class T>
T& required(T* pointer, const char* name) {
    if (pointer == nullptr) refuse("null-pointer", {{"name", name}});
    return *pointer;
}

inline std::string_view text(const char* pointer, const char* name) {
    return &required(pointer, name);
}

/// An empty array may be null, as many languages make it.
template <class T>
std::span<T> array(T* values, std::size_t size, const char* name) {
    if (size > 0 && values == nullptr) refuse("null-pointer", {{"name", name}});
    return {values, size};
}

/// An array with a value for each cell.
template <class T>
std::span<T> cells_array(T* values, std::size_t size, const char* name, std::int64_t rows,
                         std::int64_t cols) {
    check_size(name, size, rows, cols);
    return array(values, size, name);
}

/// The header's constants count from 0, in the order of the enumeration.
template <class Enum>
Enum constant(std::int32_t value, const char* name, Enum last) {
    check_constant(name, value, static_cast<std::int32_t>(last));
    return static_cast<Enum>(value);
}

/// Calls guarded() for a function that makes a handle of what the body returns.
template <class Handle, class Body>
sweepkit_status making(Handle** handle, const char* name, sweepkit_error** error, Body body) {
    return guarded(error, [&] {
        required(handle, name) = nullptr;
        *handle = new Handle{body()};
    });
}

/// A game's handle is the Game itself, so that a recorder can lend its own.
inline const Game& game_of(const sweepkit_game* game) {
    return required(reinterpret_cast<const Game*>(game), "game");
}

}  // namespace sweepkit::c
