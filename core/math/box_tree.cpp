#include "core/math/box_tree.h"

#include <algorithm>

namespace apsis {

BoxTree::BoxTree(std::span<const Box> boxes) {
    std::vector<Node> leaves;
    leaves.reserve(boxes.size());
    for (std::size_t i = 0; i < boxes.size(); ++i) {
        if (!boxes[i].empty()) leaves.push_back({boxes[i], 0, static_cast<int>(i)});
    }
    if (leaves.empty()) return;
    std::vector<Node> nodes;
    nodes.reserve(2 * leaves.size());
    build(nodes, leaves);
    nodes_ = SharedList(std::move(nodes));
}

void BoxTree::build(std::vector<Node>& nodes, std::span<Node> leaves) {
    const std::size_t at = nodes.size();
    if (leaves.size() == 1) {
        nodes.push_back(leaves.front());
    } else {
        Box whole;
        for (const Node& leaf : leaves) whole.add(leaf.box);
        nodes.push_back({whole});
        // The leaves are halved across the longer side. Ties go by item, so that the tree is the same everywhere.
        const auto axis = whole.size().x >= whole.size().y ? &Vec2::x : &Vec2::y;
        const auto comes_first = [axis](const Node& a, const Node& b) {
            const double place_a = a.box.min.*axis + a.box.max.*axis;
            const double place_b = b.box.min.*axis + b.box.max.*axis;
            return place_a != place_b ? place_a < place_b : a.item < b.item;
        };
        const std::size_t half = leaves.size() / 2;
        std::nth_element(leaves.begin(), leaves.begin() + static_cast<std::ptrdiff_t>(half), leaves.end(), comes_first);
        build(nodes, leaves.first(half));
        build(nodes, leaves.subspan(half));
    }
    nodes[at].after = static_cast<std::uint32_t>(nodes.size());
}

}  // namespace apsis
