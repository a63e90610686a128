// The calls of the main module.
#include <map>

#include "call.h"

namespace sweepkit::web {

Json dispatch(Call& call) {
    static const std::map<std::string, Json (*)(Call&)> calls{
        {"command", run_command}, {"csv", csv},
        {"explain", explain},     {"formats", list_formats},
        {"hints", hint_numbers},  {"moment", moment},
        {"play", play},           {"read", read},
        {"story", story},         {"write", write},
        {"lost", lost},           {"record", record}};
    return calls.at(call.arguments.at("call"))(call);
}

}  // namespace sweepkit::web
