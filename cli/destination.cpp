#include "destination.h"

#include <cerrno>

#include "sweepkit/internal/io/console.h"

namespace sweepkit::cli {
namespace {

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
    if (!draft_.empty()) remove_if_stopped(draft_.c_str());
}

Destination::~Destination() {
    if (!draft_.empty()) remove_if_stopped(nullptr);
}

void Destination::write(std::string_view bytes) const {
    ending_the_run_on_failure([&] { file_.write(bytes); });
}

void Destination::commit() {
    ending_the_run_on_failure([&] { file_.commit(); });
}

std::optional<std::string> Destination::commit_part() {
    std::optional<std::string> name;
    ending_the_run_on_failure([&] { name = file_.commit_part(); });
    return name;
}

}  // namespace sweepkit::cli
