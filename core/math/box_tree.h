#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "apsis/box.h"
#include "core/base/shared_list.h"

namespace apsis {

/// The spatial index: a tree of bounding boxes, built once. Items are known by their place in the list it was built
/// from, and the same list always gives the same order of visits. A copy is cheap.
class BoxTree {
public:
    BoxTree() = default;
    explicit BoxTree(std::span<const Box> boxes);

    /// Of all its items.
    Box bounds() const { return nodes_.empty() ? Box{} : nodes_[0].box; }

    /// Calls `visit(item)` for each item whose box overlaps `area`, or until it returns false.
    template <class Visit>
    void query(Box area, Visit&& visit) const {
        // The area and the nodes are held in locals, or they would be read again after each visit.
        const std::span<const Node> nodes = nodes_.all();
        for (std::size_t at = 0; at < nodes.size();) {
            const Node& node = nodes[at];
            if (!node.box.overlaps(area)) {
                at = node.after;
                continue;
            }
            ++at;
            if (node.item < 0) continue;
            if constexpr (std::is_same_v<decltype(visit(0)), bool>) {
                const bool goes_on = visit(node.item);
                if (!goes_on) return;
            } else {
                visit(node.item);
            }
        }
    }

    /// The item for which `distance_squared(item)` is least, or -1 if there are none. An item lies within its box.
    template <class Measure>
    int nearest(Vec2 point, Measure&& distance_squared) const {
        if (nodes_.empty()) return -1;
        int best = -1;
        double least = Box::endless;
        const auto to_box_squared = [&](std::uint32_t at) {
            return length_squared(nodes_[at].box.nearest(point) - point);
        };
        std::array<std::uint32_t, deepest> stack{};  // It starts with the root, which is node 0.
        std::size_t depth = 1;
        while (depth > 0) {
            --depth;
            const std::uint32_t at = stack[depth];
            if (to_box_squared(at) >= least) continue;
            const int item = nodes_[at].item;
            if (item >= 0) {
                const double measured = distance_squared(item);
                if (measured < least) {
                    least = measured;
                    best = item;
                }
                continue;
            }
            // The nearer child is looked at first, since what it finds may rule out the other.
            const std::uint32_t left = at + 1;
            const std::uint32_t right = nodes_[left].after;
            const bool left_first = to_box_squared(left) <= to_box_squared(right);
            stack[depth] = left_first ? right : left;
            stack[depth + 1] = left_first ? left : right;
            depth += 2;
        }
        return best;
    }

private:
    /// The tree is balanced, so this is more levels than any list could fill.
    static constexpr std::size_t deepest = 64;

    /// Nodes lie in depth-first order, so a branch's first child follows it.
    struct Node {
        Box box;
        std::uint32_t after = 0;  ///< The next node that is not under this one.
        int item = -1;            ///< -1 for a branch.
    };

    static void build(std::vector<Node>& nodes, std::span<Node> leaves);

    SharedList<Node> nodes_;
};

}  // namespace apsis
