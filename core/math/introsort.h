#pragma once

#include <algorithm>
#include <bit>
#include <cstddef>
#include <span>

/// A sort that leaves equal items in the order in which GCC's `std::sort` does. Clipper's outlines depend on that
/// order, and props on those, so a build with another standard library gives Clipper this one.
namespace apsis {
namespace introsort_steps {

/// Mends a heap whose root is out of place: that sinks to a leaf by way of the greater children, and then rises again.
template <class Item, class Less>
void sift(std::span<Item> heap, std::size_t root, Less less) {
    std::size_t at = root;
    while (2 * at + 1 < heap.size()) {
        const std::size_t left = 2 * at + 1;
        const std::size_t right = left + 1;
        const std::size_t child = right == heap.size() || less(heap[right], heap[left]) ? left : right;
        std::swap(heap[at], heap[child]);
        at = child;
    }
    for (; at > root && less(heap[(at - 1) / 2], heap[at]); at = (at - 1) / 2) std::swap(heap[(at - 1) / 2], heap[at]);
}

template <class Item, class Less>
void heapsort(std::span<Item> items, Less less) {
    for (std::size_t parents = items.size() / 2; parents > 0; --parents) sift(items, parents - 1, less);
    for (std::size_t left = items.size() - 1; left > 0; --left) {
        std::swap(items.front(), items[left]);
        sift(items.first(left), 0, less);
    }
}

template <class Item, class Less>
Item& median_of(Item& a, Item& b, Item& c, Less less) {
    if (less(a, b)) {
        if (less(b, c)) return b;
        return less(a, c) ? c : a;
    }
    if (less(a, c)) return a;
    return less(b, c) ? c : b;
}

/// Hoare's partition. Returns where the second part begins.
template <class Item, class Less>
std::size_t part(std::span<Item> items, Less less) {
    std::swap(items.front(), median_of(items[1], items[items.size() / 2], items.back(), less));
    const Item& pivot = items.front();
    for (std::size_t low = 1, high = items.size() - 1;; ++low, --high) {
        while (less(items[low], pivot)) ++low;
        while (less(pivot, items[high])) --high;
        if (low >= high) return low;
        std::swap(items[low], items[high]);
    }
}

template <class Item, class Less>
void sort_part(std::span<Item> items, std::size_t depth_left, Less less) {
    constexpr std::size_t most_for_insertion = 16;
    if (items.size() <= most_for_insertion) {
        for (auto next = items.begin(); next != items.end(); ++next)
            std::rotate(std::upper_bound(items.begin(), next, *next, less), next, next + 1);
    } else if (depth_left == 0) {
        heapsort(items, less);
    } else {
        const std::size_t cut = part(items, less);
        sort_part(items.subspan(cut), depth_left - 1, less);
        sort_part(items.first(cut), depth_left - 1, less);
    }
}

}  // namespace introsort_steps

template <class Iterator, class Less>
void introsort(Iterator first, Iterator last, Less less) {
    const std::span items(first, last);
    const std::size_t halvings = std::bit_width(items.size() / 2);
    introsort_steps::sort_part(items, 2 * halvings, less);
}

}  // namespace apsis
