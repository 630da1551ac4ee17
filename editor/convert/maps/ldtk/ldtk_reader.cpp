#include "editor/convert/maps/ldtk/ldtk_reader.h"

#include <cmath>
#include "core/base/text.h"
#include "editor/convert/maps/ldtk/ldtk_level.h"
#include "editor/convert/maps/ldtk/ldtk_types.h"

namespace apsis::ldtk {
namespace {

/// In px. Planes are laid side by side on a grid of this size, with at least one step between them.
constexpr double plane_spacing = 256;

/// A level as the project lists it, and a map that has only its place.
struct ListedLevel {
    Node node;
    ForeignMap map;
};

Vec2 size_of_level(Node level) {
    return {level["pxWid"].number(), level["pxHei"].number()};
}

/// Lists the levels of all worlds. Worlds, and the depths of one, would lie on each other, so each is a plane that is
/// put to the right of the last.
class WorldLayout {
public:
    void add_world(Node world) {
        const std::string layout = lower_case(trimmed(world["worldLayout"].text()));
        std::map<double, std::vector<std::size_t>> depths;
        Vec2 next;
        for (const Node level : world["levels"].items()) {
            if (levels.size() == ForeignGame::most_maps) throw Refusal("it has more levels than the limit of 5,000.");
            // Before 0.6 there were no layouts, and levels had no places.
            const bool is_in_row = layout.starts_with("linear") || !level["worldX"];
            const Vec2 place = is_in_row ? next : Vec2{level["worldX"].number(), level["worldY"].number()};
            next += scaled(size_of_level(level), layout == "linearvertical" ? Vec2{0, 1} : Vec2{1, 0});
            depths[level["worldDepth"].number()].push_back(levels.size());
            levels.push_back({level, {.place = place, .is_in_row = is_in_row}});
            if (world["identifier"]) levels.back().map.room.properties = {{"world", {}, world["identifier"].text()}};
        }
        for (const auto& [depth, members] : depths) add_plane(members);
    }

    std::vector<ListedLevel> levels;

private:
    void add_plane(const std::vector<std::size_t>& members) {
        Box whole;
        for (const std::size_t i : members) whole.add(Rect{levels[i].map.place, size_of_level(levels[i].node)}.box());
        Vec2 shift;
        if (!taken_.empty()) shift.x = std::ceil((taken_.max.x - whole.min.x) / plane_spacing + 1) * plane_spacing;
        taken_.add(whole.moved(shift));
        for (const std::size_t i : members) {
            levels[i].map.place += shift;
            levels[i].map.plane = planes_;
        }
        ++planes_;
    }

    Box taken_;
    std::size_t planes_ = 0;
};

/// Nothing if the level is in the project's own file. `taken` has the files of the levels before it.
std::optional<ForeignFile> own_file_of(Node level, const ForeignFile& project, std::set<std::string>& taken) {
    if (level["layerInstances"] || !level["externalRelPath"]) return std::nullopt;
    const std::string path = project.resolve(level["externalRelPath"].text());
    const bool is_new = taken.insert(path).second;
    if (!is_new) throw Refusal("its file " + path + " is another level's too.");
    return ForeignFile::linked(path);
}

ForeignGame read_project(const ForeignFile& file, const ReadOptions& options) {
    Project project(file, options.auto_tiles);
    WorldLayout layout;
    layout.add_world(file.root());
    for (const Node world : file.root()["worlds"].items()) layout.add_world(world);
    if (layout.levels.empty()) throw Refusal("it has no levels.");

    ForeignGame& game = project.game;
    game.types = read_types(project);
    const std::vector<Family> families = read_families(project);
    std::set<std::string> level_files;
    for (auto& [node, map] : layout.levels) {
        const WorkProgress progress = options.progress.part(game.maps.size(), layout.levels.size());
        progress.reach(0.0);
        try {
            const std::optional<ForeignFile> own_file = own_file_of(node, file, level_files);
            map.path = file.path();
            read_level(map, own_file ? own_file->root() : node, families, project, progress);
        } catch (const Refusal& refusal) {
            throw Refusal("level " + in_quotes(node["identifier"].text()) + ": " + refusal.what());
        }
        game.maps.push_back(std::move(map));
    }
    game.linked_files.assign(level_files.begin(), level_files.end());
    options.progress.reach(1.0);
    return std::move(game);
}

}  // namespace
}  // namespace apsis::ldtk

namespace apsis {

ForeignGame read_ldtk(const ForeignFile& file, const ReadOptions& options) {
    return ldtk::read_project(file, options);
}

}  // namespace apsis
