#include "editor/view/outline_list.h"

#include <algorithm>

#include "core/level/kind_table.h"

namespace apsis {
namespace {

/// Its place among `outliner_group_labels`.
std::size_t outliner_group_of(const Entity& entity) {
    return static_cast<std::size_t>(info_of(entity.kind).group.of(entity));
}

}  // namespace

std::string layer_id_at(const Settings& settings, std::size_t layer) {
    return layer < settings.layers.size() ? settings.layers[layer].id : "";
}

std::string OutlineList::fold_of(const Entry& line) const {
    if (line.entity) return "/" + line.entity->id;
    return std::string(line.group ? outliner_group_labels[*line.group] : ":") +
           layer_id_at(listed_.settings(), line.layer);
}

// A list too long to look through starts folded.
bool OutlineList::is_folded(const Entry& line) const {
    const auto chosen = folded_.find(fold_of(line));
    constexpr std::size_t most_rows_to_scan = 2000;
    const bool is_long = line.count > most_rows_to_scan;
    if (!filter_.empty() && !is_long) return false;  // What a search finds is shown.
    return chosen == folded_.end() ? is_long : chosen->second;
}

void OutlineList::set_folded(const Entry& line, bool folded) {
    folded_[fold_of(line)] = folded;
    refolded_ = true;
}

void OutlineList::unfold_forebears_of(const Entity& entity) {
    for (const Entity* above = tree_.above(entity); above; above = tree_.above(*above)) {
        const Entry line{.entity = above, .count = tree_.below(*above).size()};
        if (is_folded(line)) set_folded(line, false);
    }
}

void OutlineList::unfold_headings_of(const Entity& entity) {
    const Entity* root = &entity;
    while (const Entity* above = tree_.above(*root)) root = above;
    const auto [layer, group] = heading_of(*root);
    set_folded({layer}, false);
    set_folded({layer, group}, false);
}

// A planet that spins is still found among the planets.
OutlineList::Heading OutlineList::heading_of(const Entity& root) const {
    const Entity& namesake = tree_.namesake_of(root);
    return {listed_.settings().layer_of(namesake), outliner_group_of(namesake)};
}

void OutlineList::grow_tree() {
    std::vector<const Entity*> members;
    for (const auto& filed : filed_.values())
        members.insert(members.end(), filed->in_tree.begin(), filed->in_tree.end());
    tree_ = EntityTree(listed_, members);
    tree_roots_.clear();
    for (const Entity* root : tree_.roots()) tree_roots_[heading_of(*root)].emplace_back(place_in_list(*root), root);
}

// A chain may be of any length, so it is listed without recursion.
void OutlineList::list_family(const Entry& heading, const Entity& root) {
    lines_.push_back({heading.layer, heading.group, &root, tree_.below(root).size()});
    std::vector<std::pair<const Entity*, std::size_t>> waiting;
    for (;;) {
        const Entry& last = lines_.back();
        if (last.count > 0 && !is_folded(last)) {
            const std::span<const Entity* const> children = tree_.below(*last.entity);
            for (auto child = children.rbegin(); child != children.rend(); ++child)
                waiting.emplace_back(*child, last.depth + 1);
        }
        if (waiting.empty()) return;
        const auto [next, depth] = waiting.back();
        waiting.pop_back();
        lines_.push_back({heading.layer, heading.group, next, tree_.below(*next).size(), depth});
    }
}

void OutlineList::list_group(Entry heading) {
    lines_.push_back(heading);
    if (is_folded(heading)) return;
    std::vector<std::pair<double, const Entity*>> members;
    const auto gather = [&](const ByHeading& some) {
        if (const auto found = some.find({heading.layer, *heading.group}); found != some.end())
            members.insert(members.end(), found->second.begin(), found->second.end());
    };
    for (const auto& filed : filed_.values()) gather(filed->plain);
    gather(tree_roots_);
    std::ranges::stable_sort(members, {}, [](const auto& member) { return member.first; });
    for (const auto& member : members) list_family(heading, *member.second);
}

void OutlineList::refresh(const Level& level, const std::string& filter,
                          const std::function<bool(const Entity&)>& matches) {
    const Settings& settings = level.settings();
    const bool is_refiled = filter_ != filter || settings.layers != listed_.settings().layers;
    filter_ = filter;
    if (is_refiled) filed_ = {};
    listed_ = level;
    const bool has_changed = filed_.follow(level.entities(), [&](const EntityList::Chunk& chunk) {
        Filed filed;
        for (const EntityRef& entity : chunk.entities) {
            // An instance lists its parts in the inspector, but a search finds them here.
            if ((entity->is_part && filter.empty()) || !matches(*entity)) continue;
            if (filter.empty() && (!entity->parent.empty() || entity->is<Mover>())) {
                filed.in_tree.push_back(entity.get());
            } else {
                filed.plain[{settings.layer_of(*entity), outliner_group_of(*entity)}].emplace_back(
                    place_in_list(*entity), entity.get());
            }
        }
        return filed;
    });
    if (!refolded_ && !has_changed && !is_refiled && !lines_.empty()) return;
    refolded_ = false;
    grow_tree();

    std::vector<std::array<std::size_t, outliner_group_labels.size()>> counts(
        std::max<std::size_t>(settings.layers.size(), 1));
    const auto count = [&](const ByHeading& some) {
        for (const auto& [heading, members] : some) counts[heading.first][heading.second] += members.size();
    };
    for (const auto& filed : filed_.values()) count(filed->plain);
    count(tree_roots_);
    lines_.clear();
    for (std::size_t from_front = 0; from_front < counts.size(); ++from_front) {
        const std::size_t layer = counts.size() - 1 - from_front;
        lines_.push_back({layer});
        if (is_folded(lines_.back())) continue;
        for (std::size_t group = 0; group < outliner_group_labels.size(); ++group) {
            if (counts[layer][group] > 0) list_group({layer, group, nullptr, counts[layer][group]});
        }
    }
}

}  // namespace apsis
