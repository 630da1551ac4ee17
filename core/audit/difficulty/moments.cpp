#include "core/audit/difficulty/moments.h"

#include <algorithm>

namespace apsis {
namespace {

constexpr int widest_window = 2 * Leeway::widest + 1;

/// The tightest first. The list is filled up to its size with the widest.
std::vector<int> sorted_windows(const std::vector<Leeway>& moments, std::size_t size) {
    std::vector<int> windows(size, widest_window);
    std::ranges::transform(moments, windows.begin(), &Leeway::window);
    std::ranges::sort(windows);
    return windows;
}

}  // namespace

std::vector<Leeway> in_order_of_ticks(std::initializer_list<std::vector<Leeway>> lists) {
    std::vector<Leeway> moments;
    for (const std::vector<Leeway>& list : lists) moments.insert(moments.end(), list.begin(), list.end());
    std::ranges::stable_sort(moments, {}, &Leeway::tick);
    return moments;
}

int tightest_window(const std::vector<Leeway>& moments) {
    return moments.empty() ? widest_window : std::ranges::min(moments, {}, &Leeway::window).window();
}

bool is_kinder(const std::vector<Leeway>& moments, const std::vector<Leeway>& other) {
    const std::size_t size = std::max(moments.size(), other.size());
    return sorted_windows(moments, size) > sorted_windows(other, size);
}

}  // namespace apsis
