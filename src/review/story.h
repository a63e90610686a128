// The sentences of a review that its picture has too.
#pragma once

#include "sweepkit/review/review.h"

namespace sweepkit {

Message verdict_message(const Review& review);
Message guess_message(const Guess& guess);
Message dear_click_message(const DearClick& click);

}  // namespace sweepkit
