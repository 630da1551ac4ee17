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
        const bool wide = whole.size().x >= whole.size().y;
        const auto place = [wide](const Node& n) {
            return wide ? n.box.min.x + n.box.max.x : n.box.min.y + n.box.max.y;
        };
        const std::size_t half = leaves.size() / 2;
        std::nth_element(
            leaves.begin(), leaves.begin() + static_cast<std::ptrdiff_t>(half), leaves.end(),
            [&](const Node& a, const Node& b) { return place(a) != place(b) ? place(a) < place(b) : a.item < b.item; });
        build(leaves.first(half));
        build(leaves.subspan(half));
    }
    nodes_[at].after = static_cast<std::uint32_t>(nodes_.size());
}

}  // namespace apsis
