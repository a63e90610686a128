// Tells early that trying random layouts will take long.
#pragma once

#include <optional>

#include "sweepkit/generate/generate.h"
#include "sweepkit/support/message.h"

namespace sweepkit {

class WaitEstimate {
  public:
    explicit WaitEstimate(const Request& request) : request_(request) {}

    /// Gives a note at most once, if each board will take some seconds or more.
    std::optional<Message> note_for(const Progress& so_far, double time_limit);

  private:
    Request request_;
    bool has_estimated_ = false;
    bool has_told_ = false;
};

}  // namespace sweepkit
