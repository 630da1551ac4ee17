#include "editor/convert/maps/read_game.h"

#include "core/base/files.h"
#include "core/base/paths.h"
#include "core/base/text.h"
#include "editor/convert/maps/ldtk/ldtk_reader.h"
#include "editor/convert/maps/tiled/tiled_project.h"
#include "editor/convert/maps/tiled/tiled_reader.h"

namespace apsis {
namespace {

/// Of the work of reading a folder. Each file is parsed once to tell whether it is a map.
constexpr double share_of_finding_maps = 0.3;

WorkProgress while_finding_maps(const ReadOptions& options) {
    return options.progress.between(0, share_of_finding_maps);
}

ReadOptions after_finding_maps(ReadOptions options) {
    options.progress = options.progress.between(share_of_finding_maps, 1);
    return options;
}

ForeignGame read_game_file(const ForeignFile& file, const ReadOptions& options) {
    const Node root = file.root().is_object() ? file.root() : Node();
    if (root["format"].is_text() && root["format"].text().starts_with("apsis-"))
        throw Refusal("it is a file of Apsis's own, which needs no import.");
    if (root["defs"] && (root["levels"] || root["worlds"])) return read_ldtk(file, options);
    if (is_tiled_map(root)) return read_tiled(file, options);
    const std::string type = lower_case(trimmed(root["type"].text()));
    if (type == "world" || root["maps"].is_list() || root["patterns"].is_list())
        return read_tiled(maps_in_world(file), options);
    if (root["propertyTypes"] || root["automappingRulesFile"] || is_tiled_project_path(file.path()))
        return read_tiled(maps_in_project(file, while_finding_maps(options)), after_finding_maps(options));
    if (root["layerInstances"]) throw Refusal("it is one level of an LDtk project. Import the project's .ldtk file.");
    if (type == "tileset" || type == "template")
        throw Refusal("it is a Tiled " + type + ". Import a map that uses it.");
    throw Refusal("it is not a Tiled map, an LDtk project or a Unity curve.");
}

Result<ForeignGame> read_game_folder(const std::string& path, const ReadOptions& options) {
    const std::string folder = files::real_path(path);
    const FoundFiles found = find_game_files({folder}, while_finding_maps(options));
    if (found.ldtk_projects.size() == 1 && found.worlds.empty()) {
        const Names others = tiled_maps_among(found.maps, while_finding_maps(options));
        Result<ForeignGame> game = read_game(found.ldtk_projects.front(), after_finding_maps(options));
        if (!game) return game;
        for (const std::string& map : others)
            game->dropped.add("The Tiled map " + in_quotes(paths::relative(map, folder)) + "; import it by itself");
        return game;
    }
    const MapList list = maps_in_folder(folder, found, while_finding_maps(options));
    if (list.maps.empty() && found.ldtk_projects.size() > 1)
        throw Refusal("it holds " + counted(found.ldtk_projects.size(), "LDtk project") +
                      ". Import one of them, such as " +
                      in_quotes(paths::relative(found.ldtk_projects.front(), folder)) + ".");
    return read_tiled(list, after_finding_maps(options));
}

}  // namespace

Result<ForeignGame> read_game(const std::string& path, const ReadOptions& options) {
    try {
        if (files::is_folder(path)) return read_game_folder(path, options);
    } catch (const Refusal& refusal) {
        return fail(path + ": " + refusal.what());
    }
    return files::read(path).and_then([&](std::string bytes) { return read_game(std::move(bytes), path, options); });
}

Result<ForeignGame> read_game(std::string bytes, const std::string& path, const ReadOptions& options) {
    try {
        return read_game_file(ForeignFile(std::move(bytes), files::absolute(path)), options);
    } catch (const Refusal& refusal) {
        return fail(path + ": " + refusal.what());
    }
}

}  // namespace apsis
