// The calls of the main modules.
#include "call.h"

namespace sweepkit::web {

Data dispatch(Call& call) {
    static const Calls calls = [] {
        Calls all = module_calls();
        all.insert({{"command", run_command},
                    {"csv", csv},
                    {"explain", explain},
                    {"formats", list_formats},
                    {"hints", hint_numbers},
                    {"read", read},
                    {"write", write},
                    {"position", position},
                    {"wording", wording},
                    {"rare", rare_bbbvs}});
        return all;
    }();
    const auto found = calls.find(call.text("call"));
    if (found == calls.end()) throw Error(Message{"not-in-module"});
    return found->second(call);
}

}  // namespace sweepkit::web
