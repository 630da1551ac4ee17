#include "core/merge/level_merge.h"

#include <fmt/core.h>

#include "core/base/parallel.h"
#include "core/format/level_file.h"
#include "core/level/overrides.h"
#include "core/merge/canonical.h"
#include "core/merge/json_merge.h"
#include "core/merge/new_rings.h"
#include "core/merge/still_used.h"

namespace apsis {
namespace {

/// The entities of one version that have one id. Only a faulty level has more than one.
struct SameId {
    std::vector<const Entity*> entities;

    bool operator==(const SameId& other) const {
        return std::ranges::equal(entities, other.entities, [](const Entity* a, const Entity* b) { return *a == *b; });
    }
};

/// There is one at most.
std::string entity_json(const SameId& same) {
    return same.entities.empty() ? "" : write_entity(*same.entities.front());
}

std::vector<Entity> copies_of(const SameId& same) {
    std::vector<Entity> copies;
    copies.reserve(same.entities.size());
    for (const Entity* entity : same.entities) copies.push_back(*entity);
    return copies;
}

/// An instance goes without a part by naming it in `removed`, which is another field than the part's overrides. So a
/// side that removes a part and one that starts to override it would otherwise never meet.
void settle_removed_parts(Instance& merged, const JsonPlace& place, const Three<SameId>& same, Merging& merging) {
    const Three<Instance> instances = same.map([](const SameId& version) {
        const Instance* instance = version.entities.empty() ? nullptr : version.entities.front()->as<Instance>();
        return instance ? *instance : Instance{};
    });
    for (const std::string& part : Names(merged.removed)) {
        const bool ours_removes = std::ranges::count(instances.ours.removed, part) > 0;
        const bool theirs_removes = std::ranges::count(instances.theirs.removed, part) > 0;
        const Side remover = ours_removes ? Side::ours : Side::theirs;
        const bool is_contested =
            ours_removes != theirs_removes && override_of(merged, part) && !override_of(instances.of(remover), part);
        if (!is_contested) continue;
        merging.conflicts.push_back(fmt::format("{} removed part {} of {}, and {} changed it.",
                                                ours_removes ? "Ours" : "Theirs", in_quotes(part), place.words,
                                                ours_removes ? "theirs" : "ours"));
        if (merging.winner == remover) {
            std::erase_if(merged.overrides, [&](const Override& changed) { return changed.values->id == part; });
        } else {
            std::erase(merged.removed, part);
        }
    }
}

std::vector<Entity> merge_entities(const Three<SameId>& same, Merging& merging) {
    if (const SameId* agreed = same.agreed()) return copies_of(*agreed);
    // They differ, so one of the two sides has it.
    const JsonPlace place = entity_place(*(same.ours.entities.empty() ? same.theirs : same.ours).entities.front());
    const std::size_t most =
        std::max({same.base.entities.size(), same.ours.entities.size(), same.theirs.entities.size()});
    if (most > 1) {
        merging.conflicts.push_back("Both sides changed " + place.words + ", whose id several entities have.");
        return copies_of(same.of(merging.winner));
    }

    const std::string json = merge_json(place, same.map(entity_json), merging);
    if (json.empty()) return {};
    Result<Entity> entity = read_entity(json);
    if (!entity) {
        report_misfit(place, {"together: " + entity.error().message}, merging);
        return copies_of(same.of(merging.winner));
    }
    if (auto* instance = entity->as<Instance>()) settle_removed_parts(*instance, place, same, merging);
    return {std::move(*entity)};
}

/// What the merged level has under one id.
struct MergedId {
    std::string id;
    std::vector<Entity> entities;
    Names conflicts;
};

void merge_ids(std::span<MergedId> ids, const Three<Level>& levels, Side winner) {
    for (MergedId& merged : ids) {
        Merging merging{winner};
        merged.entities = merge_entities(
            levels.map([&](const Level& level) { return SameId{entities_with_id(level, merged.id)}; }), merging);
        merged.conflicts = std::move(merging.conflicts);
    }
}

/// Ours stands for every other id. No id depends on another, so the cores take shares of them.
std::vector<MergedId> merge_what_theirs_changed(const Three<Level>& levels, Side winner) {
    // Fewer take less time than a person notices.
    constexpr std::size_t share = 1'000;
    std::vector<MergedId> ids;
    for (std::string& id : ids_that_differ(levels.base, levels.theirs)) ids.push_back({std::move(id)});
    const std::size_t shares = (ids.size() + share - 1) / share;
    for_each_in_parallel(shares, core_count(), [&](std::size_t index) {
        const std::size_t first = index * share;
        merge_ids(std::span(ids).subspan(first, std::min(share, ids.size() - first)), levels, winner);
    });
    return ids;
}

Settings merge_settings(const Three<Level>& levels, Merging& merging) {
    const Result<Level> merged =
        read_level_alone(merge_json(whole_file(), levels.map(settings_json), merging), "together", level_format);
    if (merged) return merged->settings();
    report_misfit(whole_file(), merged.error(), merging);
    return levels.of(merging.winner).settings();
}

}  // namespace

Level merge_levels(const Three<Level>& levels, Merging& merging) {
    Level merged = levels.ours;
    merged.set(merge_settings(levels, merging));
    for (auto& [id, entities, conflicts] : merge_what_theirs_changed(levels, merging.winner)) {
        for (std::size_t twin = entities_with_id(merged, id).size(); twin > entities.size(); --twin)
            merged.erase({id, static_cast<int>(twin) - 1});
        for (Entity& entity : entities) merged.put(std::move(entity));
        merging.conflicts.insert(merging.conflicts.end(), conflicts.begin(), conflicts.end());
    }
    keep_what_is_still_used(merged, levels, merging);
    break_new_rings(merged, levels, merging);
    return merged;
}

}  // namespace apsis
