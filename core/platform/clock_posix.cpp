#include "core/platform/clock.h"

#include <ctime>

namespace apsis::platform {

double thread_seconds() {
    constexpr double nanoseconds_per_second = 1e9;
    timespec time{};
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &time);
    return static_cast<double>(time.tv_sec) + static_cast<double>(time.tv_nsec) / nanoseconds_per_second;
}

}  // namespace apsis::platform
