#include "editor/convert/unity/unity_prefabs.h"

#include <algorithm>

#include "core/base/files.h"
#include "core/base/paths.h"
#include "core/base/text.h"
#include "editor/convert/unity/unity_pairs.h"

namespace apsis {
namespace {

// Far past any real project's. They end a search through links, or prefabs, that lead round in a ring.
constexpr std::size_t most_project_entries = 500'000;
constexpr int deepest_prefab = 16;
constexpr std::size_t most_prefab_steps = 20'000'000;

/// Empty if the file lies in none.
std::string assets_folder_round(const std::string& path) {
    for (std::string folder = paths::parent(path); folder != paths::parent(folder); folder = paths::parent(folder)) {
        if (paths::file_name(folder) == "Assets") return folder;
    }
    return "";
}

std::string guid_in_meta_file(const std::string& path) {
    const std::string text = files::read_named(path).value_or("");
    UnityPairs pairs(text, false);
    for (std::optional<UnityPair> pair = pairs.next(); pair; pair = pairs.next()) {
        if (pair->name == "guid") return std::string(pair->value);
    }
    return "";
}

std::map<std::string, std::string> prefab_paths_near(const std::string& path) {
    constexpr std::string_view meta_ending = ".meta";
    std::map<std::string, std::string> found;
    if (!files::is_file(path)) return found;
    const std::string whole_path = files::absolute(path);
    const std::string assets = assets_folder_round(whole_path);
    Names folders{assets.empty() ? paths::parent(whole_path) : assets};
    std::size_t entries = 0;
    for (std::size_t i = 0; i < folders.size() && entries < most_project_entries; ++i) {
        for (const files::Entry& entry : files::list(folders[i]).value_or(std::vector<files::Entry>{})) {
            ++entries;
            const std::string inner = paths::join(folders[i], entry.name);
            if (entry.is_folder && !assets.empty()) folders.push_back(inner);
            if (lower_case(entry.name).ends_with(".prefab.meta"))
                found.try_emplace(guid_in_meta_file(inner), inner.substr(0, inner.size() - meta_ending.size()));
        }
    }
    return found;
}

/// The file does not say in which order, and the number of keys must come first.
StoredCurve with_overrides(StoredCurve curve, const UnityFile::Override& changes) {
    for (const bool sizes : {true, false}) {
        for (const auto& [part, value] : changes.parts) {
            if (part.ends_with(".size") == sizes) curve.set(part, value);
        }
    }
    return curve;
}

}  // namespace

const UnityFile& UnityPrefabs::prefab_with(const std::string& guid) {
    if (!paths_by_guid_) paths_by_guid_ = prefab_paths_near(path_);
    const auto [entry, is_new] = read_.try_emplace(guid);
    const auto path = paths_by_guid_->find(guid);
    if (is_new && path != paths_by_guid_->end())
        entry->second = files::read_named(path->second).and_then(read_unity_file).value_or(UnityFile{});
    return entry->second;
}

std::optional<StoredCurve> UnityPrefabs::curve_in(const UnityFile& prefab, const CurvePlace& place, int depth) {
    steps_ += 1 + prefab.curves.size();
    if (depth > deepest_prefab || steps_ > most_prefab_steps) return std::nullopt;
    const auto own = std::ranges::find(prefab.curves, place, &UnityFile::Curve::place);
    if (own != prefab.curves.end()) return own->stored;
    for (const auto& [id, instance] : prefab.instances) {
        // The id of an object in a variant, or in a nested prefab, is made of its own and the instance's.
        constexpr std::uint64_t all_but_sign = ~std::uint64_t{0} >> 1U;
        std::optional<StoredCurve> inner =
            curve_in(instance, {(place.object ^ id) & all_but_sign, place.path}, depth + 1);
        if (inner || steps_ > most_prefab_steps) return inner;
    }
    return std::nullopt;
}

std::optional<StoredCurve> UnityPrefabs::curve_in(const UnityFile::PrefabInstance& instance, const CurvePlace& place,
                                                  int depth) {
    std::optional<StoredCurve> curve = curve_in(prefab_with(instance.prefab_guid), place, depth);
    const auto changes = instance.overrides.find(place);
    if (!curve || changes == instance.overrides.end()) return curve;
    return with_overrides(std::move(*curve), changes->second);
}

Result<StoredCurve> UnityPrefabs::overridden_curve(const UnityFile::PrefabInstance& instance, const CurvePlace& place) {
    if (std::optional<StoredCurve> curve = curve_in(instance, place, 0)) return std::move(*curve);
    StoredCurve alone = with_overrides({}, instance.overrides.at(place));
    if (alone.keys()) return alone;
    return fail(
        "it only overrides a part of a prefab's curve, and that prefab was not found. Import the file where it lies in "
        "its Unity project, or copy the curve in Unity.");
}

}  // namespace apsis
