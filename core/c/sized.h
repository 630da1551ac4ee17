#pragma once

#include <algorithm>
#include <cstddef>
#include <cstring>

#include "apsis/apsis_c.h"
#include "core/c/checks.h"

/// The structs that begin with their own size. The caller's may be older and shorter than ours, or newer and longer, so
/// it is only ever touched as bytes.
namespace apsis::c {

template <class Sized>
constexpr std::size_t least_size = sizeof(Sized);
template <>
inline constexpr std::size_t least_size<apsis_sized_input> = offsetof(apsis_sized_input, climb);
template <>
inline constexpr std::size_t least_size<apsis_sized_controls> = offsetof(apsis_sized_controls, dash);
template <>
inline constexpr std::size_t least_size<apsis_moves> = offsetof(apsis_moves, can_dash);
template <>
inline constexpr std::size_t least_size<apsis_reader> = offsetof(apsis_reader, stamp);

template <class Sized>
std::uint32_t checked_size(const Sized* given, const char* name) {
    constexpr std::size_t most_size = 4096;  // No struct will grow so far, so a larger size was never set.
    check_not_null(given, name);
    std::uint32_t size = 0;
    std::memcpy(&size, given, sizeof size);
    if (size >= least_size<Sized> && size <= most_size) return size;
    refuse(name, "has a size of " + std::to_string(size) + ", which must be from " + std::to_string(least_size<Sized>) +
                     " to " + std::to_string(most_size) + ": set it to the struct's sizeof");
}

/// What the caller's struct lacks is 0, and what ours lacks is left out.
template <class Sized>
Sized read_sized(const Sized* given, const char* name) {
    const std::size_t size = checked_size(given, name);
    Sized whole{};
    std::memcpy(&whole, given, std::min(size, sizeof whole));
    return whole;
}

/// Fills as much as the caller's struct holds, with 0 for what ours lacks. Its size stays.
template <class Sized>
void write_sized(Sized whole, Sized* out) {
    whole.size = checked_size(out, "out");
    std::memset(out, 0, whole.size);
    std::memcpy(out, &whole, std::min<std::size_t>(whole.size, sizeof whole));
}

}  // namespace apsis::c
