// A coach's report as a picture: the advice, and a bar for each part of a game's time.
#pragma once

#include "render/picture.h"
#include "review/coaching.h"

namespace sweepkit {

Picture coach_picture(const Coaching& coaching, PictureKind kind);

}  // namespace sweepkit
