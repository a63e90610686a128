// Which of the kernels' instruction sets an x86-64 processor, and its system, can run.
#pragma once

namespace sweepkit {

/// Each stands for every feature that Highway lets the compiler use for that target.
struct InstructionSets {
    bool sse4 = false;
    bool avx2 = false;
    bool avx512 = false;
};

/// None, on any other processor.
InstructionSets instruction_sets();

}  // namespace sweepkit
