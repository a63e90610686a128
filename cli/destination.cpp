#include "destination.h"

#include <unistd.h>

#include <atomic>
#include <cerrno>
#include <csignal>

namespace sweepkit::cli {
namespace {

std::atomic<const char*> draft_to_remove = nullptr;

extern "C" void remove_draft_and_die(int signal) {
    if (const char* const draft = draft_to_remove) ::unlink(draft);
    (void)std::signal(signal, SIG_DFL);
    (void)std::raise(signal);
}

void remove_draft_on_signals() {
    for (const int signal : {SIGINT, SIGTERM, SIGHUP}) {
        // One that was ignored, as under nohup, stays so.
        if (std::signal(signal, remove_draft_and_die) == SIG_IGN)
            (void)std::signal(signal, SIG_IGN);
    }
}

template <class Step>
void ending_the_run_on_failure(Step step) {
    try {
        step();
    } catch (const WriteError& error) {
        throw WriteFailure(error.message(), error.system_code() == EPIPE);
    }
}

}  // namespace

Destination::Destination(const std::string& path) : file_(path), draft_(file_.draft()) {
    if (draft_.empty()) return;
    draft_to_remove = draft_.c_str();
    remove_draft_on_signals();
}

Destination::~Destination() {
    if (!draft_.empty()) draft_to_remove = nullptr;
}

void Destination::write(std::string_view bytes) const {
    ending_the_run_on_failure([&] { file_.write(bytes); });
}

void Destination::commit() {
    ending_the_run_on_failure([&] { file_.commit(); });
}

}  // namespace sweepkit::cli
