#include "core/math/ray_tree.h"

#include <algorithm>

namespace apsis {

RayTree::Item RayTree::Node::whole() const {
    Item all;
    for (int i = 0; i < width; ++i) {
        if (tags[i] == 0) continue;
        all.box.add(Box{{least[0][i], least[1][i]}, {most[0][i], most[1][i]}});
        all.tags |= tags[i];
    }
    return all;
}

void RayTree::build(std::span<const Item> items) {
    leaves_.clear();
    leaves_.reserve(items.size());
    for (std::int32_t i = 0; i < std::ssize(items); ++i)
        leaves_.push_back({items[i].box.empty() ? Vec2{} : items[i].box.centre(), i});
    nodes_.clear();
    add_node(leaves_);
    leaves_.clear();
    refit(items);
}

std::int32_t RayTree::add_node(std::span<Leaf> leaves) {
    const std::size_t node = nodes_.size();
    nodes_.emplace_back();
    // It gets as few children as will hold the leaves, so that the nodes under it are nearly full.
    std::size_t room_in_child = 1;
    while (room_in_child * width < leaves.size()) room_in_child *= width;
    const std::size_t children = (leaves.size() + room_in_child - 1) / room_in_child;
    if (children > 0) fill_lanes(node, 0, static_cast<int>(children), leaves);
    return static_cast<std::int32_t>(node);
}

void RayTree::fill_lanes(std::size_t node, int first, int count, std::span<Leaf> leaves) {
    if (count == 1) {
        const std::int32_t child = leaves.size() == 1 ? ~leaves.front().item : add_node(leaves);
        nodes_[node].children[first] = child;
        return;
    }
    Box spread;
    for (const Leaf& leaf : leaves) spread.add(leaf.centre);
    // The leaves are parted across the longer side. Ties go by item, so that the tree is the same everywhere.
    const auto axis = spread.size().x >= spread.size().y ? &Vec2::x : &Vec2::y;
    const auto comes_first = [axis](const Leaf& a, const Leaf& b) {
        return a.centre.*axis != b.centre.*axis ? a.centre.*axis < b.centre.*axis : a.item < b.item;
    };
    const int half = count / 2;
    const std::ptrdiff_t parting = std::ssize(leaves) * half / count;
    std::nth_element(leaves.begin(), leaves.begin() + parting, leaves.end(), comes_first);
    fill_lanes(node, first, half, leaves.first(parting));
    fill_lanes(node, first + half, count - half, leaves.subspan(parting));
}

void RayTree::refit(std::span<const Item> items) {
    for (auto node = nodes_.rbegin(); node != nodes_.rend(); ++node) {
        for (int i = 0; i < width && node->children[i] != 0; ++i) {
            const std::int32_t child = node->children[i];
            const Item item = child < 0 ? items[~child] : nodes_[child].whole();
            node->least[0][i] = static_cast<float>(item.box.min.x);
            node->least[1][i] = static_cast<float>(item.box.min.y);
            node->most[0][i] = static_cast<float>(item.box.max.x);
            node->most[1][i] = static_cast<float>(item.box.max.y);
            node->tags[i] = item.box.empty() ? 0 : item.tags;
        }
    }
    whole_ = nodes_.empty() ? Item{} : nodes_.front().whole();
}

}  // namespace apsis
