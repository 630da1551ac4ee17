#include "editor/convert/bundle.h"

#include <fmt/core.h>

#include <algorithm>
#include <map>
#include <set>

#include "core/base/files.h"
#include "core/base/paths.h"
#include "core/base/text.h"
#include "core/check/check.h"
#include "core/format/level_file.h"
#include "core/format/level_list.h"
#include "core/format/types_file.h"
#include "core/level/links.h"
#include "core/level/typing.h"
#include "core/platform/hard_links.h"
#include "core/sim/terrain/outlines.h"
#include "editor/convert/bundled_asset.h"
#include "editor/convert/staging_guard.h"
#include "editor/convert/used_files.h"

namespace apsis {
namespace {

constexpr const char* bundled_prefabs_folder = "prefabs";

/// Gives each file a name of its own under `assets/`, even on a disk that ignores case.
class AssetNames {
public:
    const std::string& of(const std::string& source) {
        if (names_.contains(source)) return names_.at(source);
        const std::string file_name = asset_file_name(source);
        std::string name = "assets/" + file_name;
        for (int n = 2; taken_.contains(lower_case(name)); ++n) name = fmt::format("assets/{}-{}", n, file_name);
        taken_.insert(lower_case(name));
        names_[source] = name;
        return names_.at(source);
    }
    const std::map<std::string, std::string>& all() const { return names_; }

private:
    std::map<std::string, std::string> names_;
    std::set<std::string> taken_;
};

Result<> refuse_errors(const BundledLevel& bundled) {
    const Problems problems = check_level(bundled.level);
    if (!has_errors(problems)) return {};
    return fail("The level " + in_quotes(bundled.id) + " cannot be exported: " + describe(problems.front()));
}

Result<> write_into(const std::string& folder, const std::string& name, std::string_view bytes) {
    const std::string path = paths::join(folder, name);
    return files::make_folder(paths::parent(path)).and_then([&] { return files::write(path, bytes); });
}

std::string file_stem_for(const std::string& id, std::set<std::string>& taken) {
    const auto is_taken = [&](const std::string& tried) { return taken.contains(lower_case(tried)); };
    std::string stem = unused_name(paths::safe_stem(id), is_taken, '-');
    taken.insert(lower_case(stem));
    return stem;
}

std::vector<std::string> outline_lines(const Outlines& outlines) {
    constexpr std::array types{"solid", "hole", "one_way"};
    std::vector<std::string> lines;
    for (const Outline& outline : outlines)
        lines.push_back(JsonObject()
                            .add_text("type", types[static_cast<std::size_t>(outline.type)])
                            .add("points", json_line(outline.points, json_vector))
                            .line());
    return lines;
}

std::string collision_text(const Level& level) {
    std::vector<std::string> carried;
    for (const CarriedOutlines& load : carried_collision_outlines(level))
        carried.push_back(
            JsonObject().add_text("id", load.id).add("outlines", json_line(outline_lines(load.outlines))).line());
    JsonObject file = collision_format.header();
    file.add("outlines", json_block(outline_lines(collision_outlines(level))));
    if (!carried.empty()) file.add("carried", json_block(carried));
    return file.file();
}

/// Fills a new folder with a bundle.
class BundleWriter {
public:
    /// `last` is the folder that it is to replace, which need not exist.
    BundleWriter(std::string folder, std::string last) : folder_(std::move(folder)), last_(std::move(last)) {}

    Result<> add_level(const BundledLevel& source, const WorkProgress& progress) {
        constexpr std::size_t steps = 4;
        progress.reach(0, steps);
        const std::string stem = paths::join(bundled_levels_folder, file_stem_for(source.id, level_stems_));
        const std::string name = stem + paths::level_ending;
        const std::string collision_name = stem + collision_ending;
        manifest_.levels.push_back({source.id, name, {{"collision", json_string(collision_name)}}});
        const Result<Level> level = standing_alone(source.level, stem);
        if (!level) return fail(level.error());
        progress.reach(1, steps);
        Result<> done = write(name, write_level(*level));
        progress.reach(2, steps);
        if (done) done = read_back(name, source.id);
        progress.reach(3, steps);
        return done.and_then([&] { return write(collision_name, collision_text(*level)); });
    }

    Result<> add_prefabs(const SpawnablePrefabs& prefabs, const WorkProgress& progress) {
        std::set<std::string> stems;
        std::map<std::string, std::string> copies;  // By the paths of the originals.
        for (const auto& [name, path] : prefabs.paths) {
            progress.reach(manifest_.prefabs.size(), prefabs.paths.size());
            if (!copies.contains(path)) {
                const std::string stem = paths::join(bundled_prefabs_folder, file_stem_for(name, stems));
                copies[path] = stem + paths::prefab_ending;
                Result<> written = standing_alone(prefabs.sound.at(path), stem).and_then([&](const Level& prefab) {
                    return write(copies.at(path), write_level(prefab, prefab_format));
                });
                if (!written) return written;
            }
            manifest_.prefabs[name] = copies.at(path);
        }
        return {};
    }

    /// Writes the assets and the manifest.
    Result<> finish(const WorkProgress& progress) {
        std::size_t done = 0;
        const AssetWriter write_listed = [&](const std::string& name, std::string_view bytes) {
            progress.reach(done, assets_.all().size());
            return write(name, bytes);
        };
        for (const auto& [path, name] : assets_.all()) {
            if (!files::is_file(path)) continue;  // The check has warned of it.
            Result<> written = write_asset(path, name, write_listed);
            if (!written) return written;
            ++done;
        }
        std::ranges::sort(manifest_.files);
        return write_into(folder_, manifest_name, write_manifest(manifest_));
    }

private:
    Result<> write(const std::string& name, std::string_view bytes) {
        manifest_.files.push_back(name);
        const bool is_kept = keep_if_unchanged(name, bytes);
        return is_kept ? Result<>() : write_into(folder_, name, bytes);
    }

    /// Waiting for each new file to reach the disk is most of an export's time, and a save changes few of them.
    bool keep_if_unchanged(const std::string& name, std::string_view bytes) const {
        const std::string old = paths::join(last_, name);
        const std::string path = paths::join(folder_, name);
        const bool is_candidate = files::size(old) == bytes.size() && !platform::link_target(old);
        if (!is_candidate || files::read_named(old) != bytes) return false;
        return files::make_folder(paths::parent(path)) && !platform::make_hard_link(old, path);
    }

    /// A level or a prefab as the bundle holds it at `stem`. Its values need no types, but the runtime tells of them,
    /// spawns them and draws their pictures, so they are written beside it.
    Result<Level> standing_alone(const Level& source, const std::string& stem) {
        const Rewrite to_asset = [&](const std::string& path) {
            return "../" + assets_.of(source.settings().resolve(path));
        };
        Level level = with_paths(with_shared_files_inlined(source), to_asset);
        const TypeSet types = with_paths(types_within(source), to_asset);
        if (types.types.empty()) return level;
        const std::string name = stem + paths::types_ending;
        Settings settings = level.settings();
        settings.types = SharedValue<TypeSet>::of({.path = paths::file_name(name)});
        level.set(std::move(settings));
        return write(name, write_types(types, "")).map([&] { return level; });
    }

    /// To be sure that the bundle's copy stands alone.
    Result<> read_back(const std::string& name, const std::string& id) const {
        return load_level(paths::join(folder_, name)).and_then([&](const LevelFile& file) {
            return refuse_errors({id, file.level});
        });
    }

    std::string folder_;
    std::string last_;
    AssetNames assets_;
    LevelList manifest_;
    std::set<std::string> level_stems_;
};

Result<> fill(const std::string& staged, const std::string& last, std::span<const BundledLevel> levels,
              const SpawnablePrefabs& prefabs, const WorkProgress& progress) {
    // Of the time, roughly.
    constexpr double levels_written = 0.85;
    constexpr double prefabs_written = 0.9;
    BundleWriter writer(staged, last);
    for (std::size_t i = 0; i < levels.size(); ++i) {
        Result<> written = writer.add_level(levels[i], progress.between(0, levels_written).part(i, levels.size()));
        if (!written) return written;
    }
    return writer.add_prefabs(prefabs, progress.between(levels_written, prefabs_written)).and_then([&] {
        return writer.finish(progress.between(prefabs_written, 1));
    });
}

bool holds_any_of(const std::string& folder, const std::set<std::string>& names) {
    const auto next = names.lower_bound(folder + "/");
    return next != names.end() && next->starts_with(folder + "/");
}

/// Copies what the last export did not write, under `part` of the old bundle, into the new one.
Result<> keep_others_files(const std::string& old, const std::string& staged, const std::set<std::string>& exported,
                           const std::string& part) {
    const auto entries = files::list(paths::join(old, part));
    if (!entries) return fail(entries.error());
    for (const files::Entry& entry : *entries) {
        const std::string name = part + entry.name;
        const std::string target = paths::join(staged, name);
        const bool is_usual = name == "assets" || name == bundled_levels_folder || name == bundled_prefabs_folder;
        const bool ours = entry.is_folder && (is_usual || holds_any_of(name, exported));
        Result<> kept;
        if (ours) {
            kept = keep_others_files(old, staged, exported, name + "/");
        } else if (files::exists(target) && !exported.contains(name)) {
            kept = fail(paths::join(old, name) + ": it is in the way of the export, which did not put it there.");
        } else if (!exported.contains(name)) {
            kept = files::make_folder(paths::parent(target)).and_then([&] {
                return files::copy(paths::join(old, name), target);
            });
        }
        if (!kept) return kept;
    }
    return {};
}

/// The files that the last export wrote into the folder, or nothing if the folder is new or empty.
Result<std::set<std::string>> last_export(const std::string& folder) {
    const std::string real = files::real_path(folder);
    if (!files::exists(real)) return {};
    if (!files::is_folder(real)) return fail(folder + ": it is a file, but a bundle is a folder.");
    const auto entries = files::list(real);
    if (!entries) return fail(entries.error());
    if (entries->empty()) return {};
    const Result<LevelList> manifest = load_manifest(real);
    if (!manifest)
        return fail(folder + ": the folder is not empty, and is not a bundle. Export to a new or empty folder.");
    std::set<std::string> exported(manifest->files.begin(), manifest->files.end());
    exported.insert(manifest_name);
    return exported;
}

Result<> refuse_replacing_used(std::span<const BundledLevel> levels, const SpawnablePrefabs& prefabs,
                               const Names& sources, const std::string& folder, const std::set<std::string>& replaced) {
    UsedFiles used(sources);
    for (const BundledLevel& level : levels) used.add(level.level);
    for (const auto& [path, prefab] : prefabs.sound) used.add(prefab);
    for (const std::string& name : replaced) {
        Result<> replaceable = used.check_replaceable(paths::join(files::real_path(folder), name));
        if (!replaceable) return replaceable;
    }
    return {};
}

}  // namespace

SpawnablePrefabs spawnable_prefabs(std::span<const BundledLevel> levels, const files::Reader& reader) {
    SpawnablePrefabs prefabs;
    for (const BundledLevel& each : levels) prefabs.add_those_of(each.level, reader);
    return prefabs;
}

LevelsExporter bundle_exporter(files::Reader reader) {
    return [reader = std::move(reader)](std::span<const BundledLevel> levels, const std::string& folder,
                                        const Names& sources, const WorkProgress& progress) {
        const SpawnablePrefabs prefabs = spawnable_prefabs(levels, reader);
        return export_bundle(levels, prefabs, folder, sources, progress).map([&] { return prefabs.warnings; });
    };
}

Result<> export_bundle(std::span<const BundledLevel> levels, const std::string& folder, const Names& sources) {
    return export_bundle(levels, spawnable_prefabs(levels), folder, sources);
}

Result<> export_bundle(std::span<const BundledLevel> levels, const SpawnablePrefabs& prefabs, const std::string& folder,
                       const Names& sources, const WorkProgress& progress) {
    constexpr double checked = 0.1;  // Of the time, roughly.
    if (levels.empty()) return fail("There is no level to export.");
    std::set<std::string> ids;
    for (const BundledLevel& level : levels) {
        progress.between(0, checked).reach(ids.size(), levels.size());
        if (ids.contains(level.id)) return fail("The level id " + in_quotes(level.id) + " is used twice.");
        ids.insert(level.id);
        Result<> sound = refuse_errors(level);
        if (!sound) return sound;
    }
    const Result<std::set<std::string>> exported = last_export(folder);
    if (!exported) return fail(exported.error());
    Result<> replaceable = refuse_replacing_used(levels, prefabs, sources, folder, *exported);
    if (!replaceable) return replaceable;
    const Result<std::string> staged = files::make_staging_folder(folder);
    if (!staged) return fail(staged.error());
    const StagingGuard guard(*staged);

    Result<> done = fill(*staged, files::real_path(folder), levels, prefabs, progress.between(checked, 1));
    if (done && !exported->empty()) done = keep_others_files(files::real_path(folder), *staged, *exported, "");
    progress.reach(1.0);
    if (done) done = files::replace_folder(folder, *staged);
    return done.map_error([&](const Error& error) { return guard.reworded(error, folder); });
}

}  // namespace apsis
