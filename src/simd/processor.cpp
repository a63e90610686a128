// Highway's own test is in its shared library, which calibrates a timer as it loads. That takes
// longer than a 1000x1000 board does. __builtin_cpu_supports() finds nothing with Zig's runtime.
#include "simd/processor.h"

#ifdef __x86_64__
#include <cpuid.h>
#endif

namespace sweepkit {

InstructionSets instruction_sets() {
    InstructionSets sets;
#ifdef __x86_64__
    struct Leaf {
        unsigned eax = 0, ebx = 0, ecx = 0, edx = 0;
    };
    const auto ask = [](unsigned number) {
        Leaf leaf;
        __get_cpuid_count(number, 0, &leaf.eax, &leaf.ebx, &leaf.ecx, &leaf.edx);
        return leaf;
    };
    const auto has = [](unsigned bits, unsigned wanted) { return (bits & wanted) == wanted; };

    const unsigned basic = ask(1).ecx;
    sets.sse4 = has(basic, bit_SSE4_2 | bit_POPCNT | bit_PCLMUL | bit_AES);
    if (!sets.sse4 || !has(basic, bit_OSXSAVE | bit_AVX | bit_FMA | bit_F16C)) return sets;

    // The system must also save the wider registers when it switches threads.
    constexpr unsigned kAvxRegisters = 0x06;
    constexpr unsigned kAvx512Registers = 0xE6;
    unsigned saved = 0;
    // NOLINTNEXTLINE(portability-no-assembler): the intrinsic needs a flag for the whole file.
    __asm__ volatile("xgetbv" : "=a"(saved) : "c"(0) : "edx");
    const unsigned extended = ask(7).ebx;
    sets.avx2 = has(saved, kAvxRegisters) && has(extended, bit_AVX2 | bit_BMI | bit_BMI2);
    sets.avx512 =
        sets.avx2 && has(saved, kAvx512Registers) &&
        has(extended, bit_AVX512F | bit_AVX512VL | bit_AVX512DQ | bit_AVX512BW | bit_AVX512CD);
#endif
    return sets;
}

}  // namespace sweepkit
