#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "apsis/box.h"

namespace apsis {

/// The spatial index: a tree of bounding boxes, built once. Items are known by their place in the list it was built
/// from, and the same list always gives the same order of visits.
class BoxTree {
public:
    BoxTree() = default;
    explicit BoxTree(std::span<const Box> boxes);

    /// Calls `visit(item)` for each item whose box overlaps `area`, or until it returns false.
    template <class Visit>
    void query(const Box& area, Visit&& visit) const {
        for (std::size_t at = 0; at < nodes_.size();) {
            const Node& node = nodes_[at];
            const bool touched = node.box.overlaps(area);
            if constexpr (std::is_same_v<decltype(visit(0)), bool>) {
                if (touched && node.item >= 0 && !visit(node.item)) return;
            } else if (touched && node.item >= 0) {
                visit(node.item);
            }
            at = touched ? at + 1 : node.after;
        }
    }

    /// The item for which `distance_squared(item)` is least, or -1 if there are none. An item lies within its box.
    template <class Measure>
    int nearest(Vec2 point, Measure&& distance_squared) const {
        if (nodes_.empty()) return -1;
        int best = -1;
        double least = Box::endless;
        std::array<std::uint32_t, 64> stack{};
        const auto reach = [&](std::uint32_t at) { return length_squared(nodes_[at].box.nearest(point) - point); };
        for (std::size_t depth = 1; depth > 0;) {
            const std::uint32_t at = stack[--depth];
            if (reach(at) >= least) continue;
            if (const int item = nodes_[at].item; item >= 0) {
                if (const double measured = distance_squared(item); measured < least) {
                    least = measured;
                    best = item;
                }
                continue;
            }
            const std::uint32_t left = at + 1;
            const std::uint32_t right = nodes_[left].after;
            const bool left_first = reach(left) <= reach(right);
            stack[depth++] = left_first ? right : left;
            stack[depth++] = left_first ? left : right;
        }
        return best;
    }

private:
    /// Nodes lie in depth-first order, so a branch's first child follows it.
    struct Node {
        Box box;
        std::uint32_t after = 0;  ///< The next node that is not under this one.
        int item = -1;            ///< -1 for a branch.
    };

    void build(std::span<Node> leaves);

    std::vector<Node> nodes_;
};

}  // namespace apsis
