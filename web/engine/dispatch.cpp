// The calls of the main modules.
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
        {"lost", lost},           {"record", record},
        {"position", position},   {"wording", wording},
        {"rare", rare_bbbvs}};
    return calls.at(call.arguments.at("call"))(call);
}

}  // namespace sweepkit::web
