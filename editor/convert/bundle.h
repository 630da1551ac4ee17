#pragma once

#include "core/base/result.h"
#include "core/base/work_progress.h"
#include "core/level/level.h"
#include "editor/convert/bundled_prefabs.h"

namespace apsis {

/// Of the file in a bundle that has a level's baked outlines.
constexpr const char* collision_ending = ".collision.json";

struct BundledLevel {
    std::string id;
    Level level;
};

SpawnablePrefabs spawnable_prefabs(std::span<const BundledLevel> levels, const files::Reader& reader = {});

/// Writes the levels, their baked outlines, the prefabs and every file that they need into `folder`, which then stands
/// alone. They must have no errors. An earlier bundle there is replaced whole or not at all, and files that others put
/// in it are kept; any other folder with something in it is refused. So is a bundle that holds one of the levels'
/// UsedFiles. One that is cancelled leaves nothing behind.
Result<> export_bundle(std::span<const BundledLevel> levels, const SpawnablePrefabs& prefabs, const std::string& folder,
                       const Names& sources = {}, const WorkProgress& progress = {});

/// The same, with the prefabs as they are on the disk.
Result<> export_bundle(std::span<const BundledLevel> levels, const std::string& folder, const Names& sources = {});

inline Result<> export_bundle(const Level& level, const std::string& id, const std::string& folder,
                              const Names& sources = {}) {
    return export_bundle(std::array{BundledLevel{id, level}}, folder, sources);
}

/// Writes levels to a path, and returns what the user should know of the result. It replaces none of `sources`.
using LevelsExporter = std::function<Result<Names>(std::span<const BundledLevel> levels, const std::string& path,
                                                   const Names& sources, const WorkProgress&)>;

/// For a bundle, with the prefabs as `reader` has them.
LevelsExporter bundle_exporter(files::Reader reader = {});

}  // namespace apsis
