#include "core/runtime/query/form_set.h"

namespace apsis {

void FormSet::add(const Label& label, std::span<const Segment> lines, double radius) {
    constexpr std::size_t most_unindexed_lines = 24;  // To try so few is as quick as to search among them.
    if (lines.empty()) return;
    Entry entry{label, radius, static_cast<std::uint32_t>(lines_.size()), static_cast<std::uint32_t>(lines.size())};
    entry.is_merged = label.entity->is<Tiles>();
    const bool needs_index = lines.size() > most_unindexed_lines;
    Box bounds;
    std::vector<RayTree::Item> items;
    for (const Segment& line : lines) {
        const Box box = Box::between(line.a, line.b).grown(radius);
        bounds.add(box);
        if (needs_index) items.push_back({box, label.categories});
    }
    if (needs_index) {
        entry.index = static_cast<int>(line_indexes_.size());
        line_indexes_.emplace_back().build(items);
    }
    entries_.push_back(entry);
    lines_.insert(lines_.end(), lines.begin(), lines.end());
    unindexed_.push_back({bounds, label.categories});
}

void FormSet::finish() {
    index_.build(unindexed_);
    unindexed_ = std::vector<RayTree::Item>();
}

}  // namespace apsis
