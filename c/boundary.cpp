#include "boundary.h"

#include <array>
#include <new>

// NOLINTNEXTLINE(readability-identifier-naming): the C header names it.
struct sweepkit_error {
    std::string code;
    std::array<std::string, 2> messages;  // By language.
};

namespace sweepkit::c {
namespace {

sweepkit_status fail(sweepkit_status status, const Error& cause, sweepkit_error** error) {
    if (error != nullptr) {
        *error = new sweepkit_error{cause.code(),
                                    {cause.text(spell_member), cause.text_in(Language::kChinese)}};
    }
    return status;
}

sweepkit_status classify_exception(sweepkit_error** error) {
    try {
        throw;
    } catch (const api::WrongCall& cause) {
        return fail(SWEEPKIT_WRONG_CALL, cause, error);
    } catch (const Cancelled& cause) {
        return fail(SWEEPKIT_CANCELLED, cause, error);
    } catch (const TimeLimit& cause) {
        return fail(SWEEPKIT_PAST_LIMIT, cause, error);
    } catch (const TooHard& cause) {
        return fail(SWEEPKIT_PAST_LIMIT, cause, error);
    } catch (const Error& cause) {
        return fail(SWEEPKIT_FAILED, cause, error);
    } catch (const std::bad_alloc&) {
        return fail(SWEEPKIT_OUT_OF_MEMORY, Error(Message{"out-of-memory"}), error);
    } catch (const std::exception& cause) {
        return fail(SWEEPKIT_FAILED, Error(cause.what()), error);
    }
}

}  // namespace

sweepkit_status status_of_exception(sweepkit_error** error) noexcept {
    try {
        return classify_exception(error);
    } catch (const std::bad_alloc&) {  // There is no room for the error, so the status must do.
        return SWEEPKIT_OUT_OF_MEMORY;
    } catch (...) {  // A progress function that is written in C++ may throw anything.
        return SWEEPKIT_FAILED;
    }
}

void refuse(const char* code, Data::Object values) {
    throw api::WrongCall(Message{code, std::move(values)});
}

void check_size(const char* name, std::size_t size, std::int64_t rows, std::int64_t cols,
                std::size_t boards) {
    std::size_t cells = 0;
    if (rows < 0 || cols < 0 || __builtin_mul_overflow(rows, cols, &cells) ||
        __builtin_mul_overflow(cells, boards, &cells) || cells != size) {
        refuse("wrong-array-size", {{"name", name},
                                    {"size", std::to_string(size)},
                                    {"boards", std::to_string(boards)},
                                    {"rows", rows},
                                    {"cols", cols}});
    }
}

void check_constant(const char* name, std::int32_t value, std::int32_t last) {
    if (value < 0 || value > last)
        refuse("unknown-constant", {{"name", name}, {"value", value}, {"last", last}});
}

Data::Object json_object(const char* json, const char* name) {
    Data parsed;
    try {
        parsed = parse_json(text(json, name));
    } catch (const Error& error) {
        throw api::WrongCall(error.message());
    }
    if (parsed.get_if<Data::Object>() == nullptr)
        refuse("wrong-member", {{"name", name}, {"form", "{...}"}});
    return parsed.get<Data::Object>();
}

std::string spell_member(std::string_view name, std::string_view value) {
    std::string member = json_text(name);
    if (value.empty()) return member;
    const bool is_number = value.find_first_not_of("0123456789") == std::string_view::npos;
    return member + ": " + (is_number ? std::string(value) : json_text(value));
}

}  // namespace sweepkit::c

const char* sweepkit_version() {
    return SWEEPKIT_VERSION;
}

const char* sweepkit_error_message(const sweepkit_error* error, std::int32_t language) {
    if (error == nullptr || language < 0 || language >= std::ssize(error->messages)) return "";
    return error->messages[language].c_str();
}

const char* sweepkit_error_code(const sweepkit_error* error) {
    return error != nullptr ? error->code.c_str() : "";
}

void sweepkit_error_free(sweepkit_error* error) {
    delete error;
}

const char* sweepkit_buffer_data(const sweepkit_buffer* buffer) {
    return buffer != nullptr ? buffer->c_str() : "";
}

std::size_t sweepkit_buffer_size(const sweepkit_buffer* buffer) {
    return buffer != nullptr ? buffer->size() : 0;
}

void sweepkit_buffer_free(sweepkit_buffer* buffer) {
    delete buffer;
}
