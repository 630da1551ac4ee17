// MinGW's square root rounds twice, by way of 80 bits, and so is now and then off in its last place. Optimised code
// never calls it. This takes its place for code that is not, so that every build gives the same run.

#include <emmintrin.h>

extern "C" double sqrt(double number) {
    const __m128d held = _mm_set_sd(number);
    return _mm_cvtsd_f64(_mm_sqrt_sd(held, held));
}
