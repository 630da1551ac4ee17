#include "core/format/prefab_reader.h"

#include <algorithm>

#include "core/base/files.h"
#include "core/base/limits.h"
#include "core/base/paths.h"
#include "core/level/prefab_links.h"
#include "core/level/settle.h"

namespace apsis {
namespace {

/// Prefabs inside prefabs. It also ends a ring that links on the disk hide.
constexpr std::size_t deepest_nesting = 32;

/// One with no entities. It still knows its files, since a change to one of those may mend it.
SharedValue<Prefab> faulty_prefab(Prefab::Fault fault, std::string error, Names shared_files = {}) {
    return SharedValue<Prefab>::of(
        {.shared_files = std::move(shared_files), .fault = fault, .error = std::move(error)});
}

}  // namespace

void PrefabReader::read_lacking_into(Level& level) {
    for (const auto& [path, held] : level.settings().prefabs) {
        if (!held.prefab || held.prefab->fault == Prefab::Fault::unread) continue;
        known_[level.settings().resolve(path)] = {held.prefab, {.entities = held.prefab->level.entities().size()}};
    }
    link(level);
}

std::size_t PrefabReader::link(Level& level) {
    std::map<std::string, std::size_t> uses;
    for (const Entity* instance : level.entities().of(kinds_of<Instance>)) ++uses[instance->as<Instance>()->prefab];
    uses.erase("");
    if (uses.empty()) return 0;

    Settings settings = level.settings();
    std::size_t bytes = 0;
    for (const auto& [path, count] : uses) {
        Known found = known(settings.resolve(path));
        const Bulk total{made_.entities + count * found.bulk.entities, made_.bytes + count * found.bulk.bytes};
        if (total.entities <= limits::entities && total.bytes <= files::max_size) {
            made_ = total;
            bytes += count * found.bulk.bytes;
        } else {
            found.prefab = faulty_prefab(Prefab::Fault::too_large,
                                         "The instances of " + paths::file_name(path) +
                                             " come to more than the limit of 1,000,000 entities or 256 MiB.",
                                         found.prefab->shared_files);
        }
        // What has not changed stays shared, so that it compares at once.
        SharedValue<Prefab>& held = settings.prefabs[path].prefab;
        if (held != found.prefab) held = found.prefab;
    }
    level.set(std::move(settings));
    return bytes;
}

PrefabReader::Known PrefabReader::known(const std::string& path) {
    if (std::ranges::count(chain_, path) > 0) return {faulty_prefab(Prefab::Fault::ring, ring_through(path))};
    if (chain_.size() == deepest_nesting)
        return {faulty_prefab(Prefab::Fault::too_large, "Prefabs nest deeper than the limit of 32.")};
    if (!known_.contains(path)) {
        chain_.push_back(path);
        Known fresh = read(path);
        chain_.pop_back();
        known_[path] = std::move(fresh);
    }
    return known_.at(path);
}

PrefabReader::Known PrefabReader::read(const std::string& path) {
    const Result<std::string> bytes = reader_(path);
    Result<Level> level = bytes.and_then([&](const std::string& text) { return parse_(text, path); });
    if (!level) return {faulty_prefab(Prefab::Fault::unreadable, level.error().message)};

    const std::size_t nested_bytes = link(*level);
    Prefab prefab = prefab_from(settled({}, std::move(*level)));
    if (prefab.fault == Prefab::Fault::ring) return {faulty_prefab(prefab.fault, prefab.error, prefab.shared_files)};
    const Bulk bulk{prefab.level.entities().size(), bytes->size() + nested_bytes};
    return {SharedValue<Prefab>::of(std::move(prefab)), bulk};
}

std::string PrefabReader::ring_through(const std::string& path) const {
    std::string words = "Prefabs cannot hold each other in a ring: " + paths::file_name(path) + " holds ";
    for (auto link = std::ranges::find(chain_, path) + 1; link != chain_.end(); ++link)
        words += paths::file_name(*link) + ", which holds ";
    return words + paths::file_name(path) + ".";
}

}  // namespace apsis
