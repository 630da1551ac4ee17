#include "core/math/box_tree.h"

#include <algorithm>

namespace apsis {

BoxTree::BoxTree(std::span<const Box> boxes) {
    std::vector<Node> leaves;
    leaves.reserve(boxes.size());
    for (std::size_t i = 0; i < boxes.size(); ++i) {
        if (!boxes[i].empty()) leaves.push_back({boxes[i], 0, static_cast<int>(i)});
    }
    nodes_.reserve(2 * leaves.size());
    if (!leaves.empty()) build(leaves);
}

void BoxTree::build(std::span<Node> leaves) {
    const std::size_t at = nodes_.size();
    if (leaves.size() == 1) {
        nodes_.push_back(leaves.front());
    } else {
        Box whole;
        for (const Node& leaf : leaves) whole.add(leaf.box);
        nodes_.push_back({whole});
        // The leaves are halved across the longer side. Ties go by item, so that the tree is the same everywhere.
        const auto axis = whole.size().x >= whole.size().y ? &Vec2::x : &Vec2::y;
        const auto comes_first = [axis](const Node& a, const Node& b) {
            const double place_a = a.box.min.*axis + a.box.max.*axis;
            const double place_b = b.box.min.*axis + b.box.max.*axis;
            return place_a != place_b ? place_a < place_b : a.item < b.item;
        };
        const std::size_t half = leaves.size() / 2;
        std::nth_element(leaves.begin(), leaves.begin() + static_cast<std::ptrdiff_t>(half), leaves.end(), comes_first);
        build(leaves.first(half));
        build(leaves.subspan(half));
    }
    nodes_[at].after = static_cast<std::uint32_t>(nodes_.size());
}

}  // namespace apsis
