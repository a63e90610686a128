#include "sweepkit/support/error.h"

#include <utility>

#include "support/format.h"
#include "support/message.h"
#include "support/unicode.h"

namespace sweepkit {
namespace {

std::string spell_for_cpp(std::string_view name, std::string_view value) {
    if (name == "from") return str_format("Input::set_format(\"{}\")", value);
    return str_format(".{}{}{}", name == "at" ? "at_seconds" : name, value.empty() ? "" : " = ",
                      value);
}

std::string placed(const std::string& cause, const Place& place,
                   Language language = Language::kEnglish) {
    std::string where = place.source;
    if (place.line > 0) where += str_format(":{}:{}", place.line, place.column);
    if (place.offset) where += ": " + text_in(language, message(Code::kAtByte, *place.offset));
    const std::string text =
        place.board > 0 ? text_in(language, message(Code::kOfBoard, cause, place.board)) : cause;
    return printable(where.empty() ? text : where + ": " + text);
}

}  // namespace

Error::Error(std::string cause, Place place)
    : Error(Message{"other", Data::Object{{"text", std::move(cause)}}}, std::move(place)) {}

Error::Error(Place place, Message message, int /*overload*/)
    : std::runtime_error(placed(text_of(message, spell_for_cpp), place)),
      cause_(text_of(message, spell_for_cpp)),
      message_(std::move(message)),
      place_(std::move(place)) {}

std::string Error::text(const SpellOption& spell) const {
    return placed(text_of(message_, spell), place_);
}

std::string Error::text_in(Language language) const {
    return placed(sweepkit::text_in(language, message_), place_, language);
}

Cancelled::Cancelled() : Error(sweepkit::message(Code::kCancelled)) {}

Error with_source(const Error& error, std::string_view source, std::int64_t board) {
    return Error(error.message(), {.source = std::string(source), .board = board});
}

}  // namespace sweepkit
