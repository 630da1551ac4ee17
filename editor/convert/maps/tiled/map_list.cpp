#include "editor/convert/maps/tiled/map_list.h"

#include <algorithm>
#include <set>
#include "core/base/files.h"
#include "core/base/paths.h"
#include "core/base/text.h"
#include "editor/convert/maps/foreign_game.h"
#include "editor/convert/maps/tiled/tiled_world.h"

namespace apsis {
namespace {

class MapLister {
public:
    /// Ids lead from `folder`.
    MapLister(std::string source, std::string folder) : list_{std::move(source)}, folder_(std::move(folder)) {}

    void add_world(const ForeignFile& world) {
        for (const auto& [path, place] : maps_of_tiled_world(world, list_.dropped)) {
            const auto [listed, is_new] = places_.try_emplace(without_ending(path), planes_, place);
            if (is_new) {
                add_map(path, place);
            } else if (listed->second != std::pair(planes_, place)) {
                list_.dropped.add("The second place of the map " + name_of(path) + ", in " + name_of(world.path()));
            }
        }
        list_.worlds.push_back(world.path());
        ++planes_;
    }

    void add_all(const FoundFiles& found, const WorkProgress& progress) {
        for (const std::string& path : found.worlds) {
            try {
                add_world(ForeignFile::linked(path));
            } catch (const Refusal& refusal) {
                list_.dropped.add("The world " + name_of(path) + ": " + refusal.what());
            }
        }
        for (const std::string& path : maps_in_no_world(found, progress)) {
            add_map(path, {});
            ++planes_;
        }
    }

    void drop_maps_in_no_world(const FoundFiles& found, const WorkProgress& progress) {
        for (const std::string& path : maps_in_no_world(found, progress))
            list_.dropped.add("The map " + name_of(path) + ", which is not in the world");
    }

    void drop_ldtk_projects(const FoundFiles& found) {
        for (const std::string& path : found.ldtk_projects)
            list_.dropped.add("The LDtk project " + name_of(path) + "; import it by itself");
    }

    MapList list() && { return std::move(list_); }

private:
    std::string name_of(const std::string& path) const { return in_quotes(paths::relative(path, folder_)); }

    Names maps_in_no_world(const FoundFiles& found, const WorkProgress& progress) const {
        // Those of the worlds are looked at too, since they tell which others are their exports.
        Names maps = tiled_maps_among(found.maps, progress);
        std::erase_if(maps, [&](const std::string& path) { return places_.contains(without_ending(path)); });
        return maps;
    }

    void add_map(const std::string& path, Vec2 place) {
        if (list_.maps.size() == ForeignGame::most_maps) throw Refusal("it has more maps than the limit of 5,000.");
        list_.maps.push_back({path, without_ending(paths::relative(path, folder_)), place, planes_});
    }

    MapList list_;
    std::string folder_;
    std::map<std::string, std::pair<std::size_t, Vec2>> places_;  ///< Of the maps in worlds, with their planes.
    std::size_t planes_ = 0;
};

}  // namespace

MapList maps_in_world(const ForeignFile& world) {
    MapLister lister(world.path(), paths::parent(world.path()));
    lister.add_world(world);
    return std::move(lister).list();
}

MapList maps_in_folder(const std::string& folder, const FoundFiles& found, const WorkProgress& progress) {
    const bool means_world = found.worlds.size() == 1;
    MapLister lister(means_world ? found.worlds.front() : folder,
                     means_world ? paths::parent(found.worlds.front()) : folder);
    if (means_world) {
        const ForeignFile world = ForeignFile::linked(found.worlds.front());
        try {
            lister.add_world(world);
        } catch (const Refusal& refusal) {
            throw Refusal("it needs " + world.path() + ": " + refusal.what());
        }
        lister.drop_maps_in_no_world(found, progress);
    } else {
        lister.add_all(found, progress);
    }
    lister.drop_ldtk_projects(found);
    MapList list = std::move(lister).list();
    if (found.tiled_projects.size() == 1) list.project = found.tiled_projects.front();
    return list;
}

MapList maps_in_project(const ForeignFile& project, const WorkProgress& progress) {
    const std::string home = paths::parent(project.path());
    Names folders;
    for (const Node folder : project.root()["folders"].items())
        folders.push_back(files::absolute(paths::join(home, paths::with_forward_slashes(folder.text()))));
    if (folders.empty()) folders = {home};
    MapLister lister(project.path(), home);
    lister.add_all(find_game_files(folders, progress), progress);
    MapList list = std::move(lister).list();
    list.project = project.path();
    for (const std::string& folder : folders) {
        if (!files::is_folder(folder))
            list.dropped.add("The folder " + in_quotes(paths::relative(folder, home)) + ", which is not there");
    }
    if (!project.root()["properties"].items().empty()) list.dropped.add("The project's own properties");
    return list;
}

}  // namespace apsis
