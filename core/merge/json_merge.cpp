#include "core/merge/json_merge.h"

#include <fmt/core.h>

#include <algorithm>
#include <map>
#include <set>

#include "core/base/text.h"
#include "core/merge/order.h"
#include "core/merge/tile_merge.h"

namespace apsis {
namespace {

/// What follows "ours" or "theirs". It is empty for a value that is too long to show.
std::string change_in_words(const std::string& json) {
    if (json.empty()) return "to its default";
    const std::string value = value_in_words(json);
    return value.empty() ? "" : "to " + value;
}

std::string conflict_in_words(const JsonPlace& place, const Versions& versions) {
    const bool is_item = place.role == PartRole::item || place.role == PartRole::property;
    if (is_item && versions.ours.empty()) return "Ours deleted " + place.called() + ", and theirs changed it.";
    if (is_item && versions.theirs.empty()) return "Ours changed " + place.called() + ", and theirs deleted it.";
    if (place.role == PartRole::item && versions.base.empty())
        return "Both sides added " + place.called() + ", and the two differ.";
    const std::string ours = change_in_words(versions.ours);
    const std::string theirs = change_in_words(versions.theirs);
    if (ours.empty() || theirs.empty()) return "Both sides changed " + place.called() + ".";
    return fmt::format("Both sides changed {}: ours {}, and theirs {}.", place.called(), ours, theirs);
}

/// Whether a value that both sides have changed can be merged by its parts.
bool merges_by_parts(const JsonPlace& place, const Versions& versions) {
    if (place.split == JsonSplit::whole) return false;
    if (place.role == PartRole::container || place.role == PartRole::overrides) return true;
    // Two things that were added under one id are not two versions of one thing.
    if (place.role == PartRole::item && versions.base.empty()) return false;
    return !versions.ours.empty() && !versions.theirs.empty();
}

std::map<std::string, Versions> versions_by_key(const Three<Extras>& parts) {
    std::map<std::string, Versions> all;
    for (const Extra& part : parts.base) all[part.key].base = part.json;
    for (const Extra& part : parts.ours) all[part.key].ours = part.json;
    for (const Extra& part : parts.theirs) all[part.key].theirs = part.json;
    return all;
}

/// The parts that are left, in order of key.
Extras merge_each_part(const JsonPlace& place, const Three<Extras>& parts, Merging& merging) {
    Extras merged;
    for (const auto& [key, part] : versions_by_key(parts)) {
        const std::string* agreed = part.agreed();
        std::string json =
            agreed ? *agreed : merge_json(place_within(place, key, {part.ours, part.theirs, part.base}), part, merging);
        if (!json.empty()) merged.push_back({key, std::move(json)});
    }
    return merged;
}

Extras in_merged_order(const JsonPlace& place, const Extras& merged, const Three<Extras>& parts, Merging& merging) {
    const MergedOrder order = merge_orders(parts.map(keys_in_order), merging.winner);
    if (order.is_conflict) merging.conflicts.push_back("Both sides changed the order of " + place.called() + ".");
    std::map<std::string_view, const Extra*> by_key;
    for (const Extra& part : merged) by_key[part.key] = &part;
    Extras ordered;
    for (const std::string& key : order.keys) {
        if (by_key.contains(key)) ordered.push_back(*by_key.at(key));
    }
    return ordered;
}

std::set<std::string> repeated_names(const Extras& parts) {
    std::set<std::string> names;
    std::set<std::string> repeated;
    for (const Extra& part : parts) {
        const auto [name, is_new] = names.insert(name_in({part.json}));
        if (!is_new) repeated.insert(*name);
    }
    return repeated;
}

/// Both are kept, since each side's levels may use its own.
void report_name_clashes(const JsonPlace& place, const Extras& merged, const Three<Extras>& parts, Merging& merging) {
    const Three<std::set<std::string>> before = parts.map(repeated_names);
    for (const std::string& name : repeated_names(merged)) {
        if (before.ours.contains(name) || before.theirs.contains(name)) continue;
        merging.conflicts.push_back(fmt::format("Each side has its own {} named {}{}. Both are kept, so rename one.",
                                                place.noun, in_quotes(name),
                                                place.holder.empty() ? "" : " in " + place.holder));
    }
}

/// The one key under which a side has added the value that a part had. Null if there is none, or several.
const std::string* new_key_of(const Extra& old, const Extras& base, const Extras& side) {
    // So many values are true or false that an equal one shows nothing.
    if (old.json == "true" || old.json == "false" || std::ranges::count(side, old.key, &Extra::key) > 0) return nullptr;
    const auto could_be_it = [&](const Extra& part) {
        return part.json == old.json && std::ranges::count(base, part.key, &Extra::key) == 0;
    };
    if (std::ranges::count_if(side, could_be_it) != 1) return nullptr;
    return &std::ranges::find_if(side, could_be_it)->key;
}

/// Where one side has renamed a property that the other has changed, all three versions get the new name. So a field
/// that a type has renamed keeps the other side's value.
void follow_renames(const Extras& renaming, Extras& base, Extras& other) {
    for (Extra& old : base) {
        const auto changed = std::ranges::find(other, old.key, &Extra::key);
        if (changed == other.end() || changed->json == old.json) continue;
        const std::string* key = new_key_of(old, base, renaming);
        if (!key || std::ranges::count(other, *key, &Extra::key) > 0) continue;
        old.key = *key;
        changed->key = *key;
    }
}

std::string merge_by_parts(const JsonPlace& place, const Versions& versions, Merging& merging) {
    Three<Extras> parts = versions.map([&](const std::string& json) { return json_parts(json, place.split); });
    if (place.role_of_parts == PartRole::property) {
        follow_renames(parts.ours, parts.base, parts.theirs);
        follow_renames(parts.theirs, parts.base, parts.ours);
    }
    Extras merged = merge_each_part(place, parts, merging);
    if (place.split != JsonSplit::by_key) merged = in_merged_order(place, merged, parts, merging);
    if (place.names_must_differ) report_name_clashes(place, merged, parts, merging);
    return joined_parts(merged, place.split);
}

/// A version that has no overrides of a part counts as having an entry that only says which part it is for.
std::string merge_overrides(const JsonPlace& place, const Versions& versions, Merging& merging) {
    Extras naming = json_parts(versions.ours.empty() ? versions.theirs : versions.ours, JsonSplit::by_key);
    std::erase_if(naming, [](const Extra& member) { return member.key != "id" && member.key != "kind"; });
    const std::string bare = joined_parts(naming, JsonSplit::by_key);
    const Versions entries = versions.map([&](const std::string& json) { return json.empty() ? bare : json; });
    const std::string merged = merge_by_parts(place, entries, merging);
    return merged == bare ? "" : merged;
}

}  // namespace

std::string merge_json(const JsonPlace& place, const Versions& versions, Merging& merging) {
    if (const std::string* agreed = versions.agreed()) return *agreed;
    if (!merges_by_parts(place, versions)) return settle_conflict(place, versions, merging);
    if (place.role == PartRole::overrides) return merge_overrides(place, versions, merging);
    if (place.split != JsonSplit::by_cell) return merge_by_parts(place, versions, merging);

    const Three<std::optional<TileMap>> maps = versions.map(parse_tile_map);
    // An entity of an unknown kind may mean anything by "map".
    if (!maps.base || !maps.ours || !maps.theirs) return settle_conflict(place, versions, merging);
    const auto merge_face = [&](const JsonPlace& face, const Versions& texts) {
        return merge_json(face, texts, merging);
    };
    return tile_map_json(merge_tile_maps(place, {*maps.base, *maps.ours, *maps.theirs}, merge_face, merging));
}

std::string settle_conflict(const JsonPlace& place, const Versions& versions, Merging& merging) {
    merging.conflicts.push_back(conflict_in_words(place, versions));
    return versions.of(merging.winner);
}

void report_misfit(const JsonPlace& place, const Error& refusal, Merging& merging) {
    merging.conflicts.push_back(
        fmt::format("The two sides' changes to {} cannot be read {}", place.called(), refusal.message));
}

}  // namespace apsis
