#include "core/platform/clock.h"

#include <cmath>

#include "core/platform/calls_windows.h"

namespace apsis::platform {
namespace {

double seconds_in(FILETIME time) {
    constexpr double units_per_second = 1e7;
    constexpr int low_bits = 32;
    return (std::ldexp(time.dwHighDateTime, low_bits) + time.dwLowDateTime) / units_per_second;
}

}  // namespace

double thread_seconds() {
    FILETIME created{};
    FILETIME ended{};
    FILETIME in_kernel{};
    FILETIME in_program{};
    ::GetThreadTimes(::GetCurrentThread(), &created, &ended, &in_kernel, &in_program);
    return seconds_in(in_kernel) + seconds_in(in_program);
}

}  // namespace apsis::platform
