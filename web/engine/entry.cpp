// The one entry of each module.
#include <new>

#include "call.h"

extern "C" void sweepkit_reply(const char* json, std::size_t json_size, const char* data,
                               std::size_t data_size);

namespace sweepkit::web {

namespace {

std::string camel_case(std::string_view name) {
    std::string camel;
    for (std::size_t i = 0; i < name.size(); ++i)
        camel += name[i] == '_' && i + 1 < name.size() ? static_cast<char>(name[++i] - 'a' + 'A')
                                                       : name[i];
    return camel;
}

Json value_of(std::string_view text) {
    const Json number = Json::parse(text, nullptr, false);
    const Json box = Json::parse("[" + std::string(text) + "]", nullptr, false);
    if (box.is_array() && box.size() == 4) return box;
    return number.is_number() ? number : Json(text);
}

Json failure(const Error& error) {
    return {{"error", json_of(error)}};
}

Json answer(std::string_view request, Call& call) {
    try {
        call.arguments = Json::parse(request);
        Json value = dispatch(call);
        return {{"value", std::move(value)}, {"faults", call.faults}, {"notes", call.notes}};
    } catch (const Error& error) {
        return failure(error);
    } catch (const std::bad_alloc&) {
        return failure(Error(Message{"out-of-memory"}));
    } catch (const std::exception& error) {
        return failure(Error(Message{"wrong-argument", Data::Object{{"reason", error.what()}}}));
    }
}

}  // namespace

Json json_of(const Error& error) {
    Json suggestions = Json::array();
    const auto spell = [&](std::string_view name, std::string_view value) {
        if (!value.empty()) suggestions.push_back({{camel_case(name), value_of(value)}});
        return spell_property(name, value);
    };
    const std::string prefix = error.code() == "wrong-type" ? "a wrong argument: " : "";
    const Data& values = error.message().values;
    Json fault{{"message", prefix + error.text(spell)},
               {"reason", error.text({})},
               {"chineseReason", error.text_in(Language::kChinese)},
               {"code", error.code()},
               {"values", values.is_null() ? Json::object() : json_of(values)}};
    fault["suggestions"] = suggestions;
    const Place& place = error.place();
    if (!place.source.empty()) fault["source"] = place.source;
    if (place.line > 0) fault.update({{"line", place.line}, {"column", place.column}});
    if (place.offset) fault["offset"] = *place.offset;
    if (place.board > 0) fault["board"] = place.board;
    return fault;
}

std::string spell_property(std::string_view name, std::string_view value) {
    if (value.empty()) return camel_case(name);
    return "{ " + camel_case(name) + ": " + value_of(value).dump() + " }";
}

}  // namespace sweepkit::web

extern "C" void sweepkit_call(const char* request, std::size_t request_size, const char* data,
                              std::size_t data_size) {
    sweepkit::web::Call call{{}, {data, data_size}};
    const std::string reply = sweepkit::web::answer({request, request_size}, call)
                                  .dump(-1, ' ', false, nlohmann::json::error_handler_t::replace);
    sweepkit_reply(reply.data(), reply.size(), call.reply_data.data(), call.reply_data.size());
}
