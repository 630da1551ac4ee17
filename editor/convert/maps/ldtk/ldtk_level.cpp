#include "editor/convert/maps/ldtk/ldtk_level.h"

#include <fmt/core.h>
#include <algorithm>
#include "core/base/limits.h"
#include "core/base/text.h"
#include "editor/convert/maps/ldtk/ldtk_auto_layers.h"
#include "editor/convert/maps/ldtk/ldtk_fields.h"

namespace apsis::ldtk {
namespace {

class LevelReader {
public:
    LevelReader(ForeignMap& map, Node level, Project& project) : map_(map), level_(level), project_(project) {}

    void read(const std::vector<Family>& families, const WorkProgress& progress) {
        const Node root = project_.file.root();
        ForeignObject& room = map_.room;
        room.id = level_["iid"] ? level_["iid"].text() : "level-" + level_["uid"].text();
        room.name = level_["identifier"].text();
        room.size = {level_["pxWid"].number(), level_["pxHei"].number()};
        if (level_["bgColor"])
            set_property(room.properties, {"background", Property::Type::color, color_in(level_["bgColor"])});
        add_fields(room.properties, level_["fieldInstances"], "the levels",
                   {.cell = root["defaultGridSize"].number(usual_grid)}, project_);
        map_.background = color_in(first_of(first_of(level_["bgColor"], level_["__bgColor"]),
                                            first_of(root["defaultLevelBgColor"], root["bgColor"])));
        if (level_["bgRelPath"]) add_background();

        const Node nodes = level_["layerInstances"];
        if (nodes.size() > ForeignMap::most_layers) throw Refusal("it has more layers than the limit of 1,000.");
        std::vector<LayerInstance> instances;
        for (const Node node : nodes.items()) {
            progress.reach(instances.size(), 2 * nodes.size());
            instances.push_back(instance_in(node));
        }
        std::ranges::stable_sort(instances, {}, [](const LayerInstance& one) { return one.layer.place; });
        for (const Family& family : families) apply_rules(family, instances, level_, project_);
        for (std::size_t i = 0; i < instances.size(); ++i) {
            progress.reach(instances.size() + i, 2 * instances.size());
            if (!instances[i].is_ruled) add_stored_tiles(instances[i], project_);
            ForeignLayer& layer = instances[i].layer;
            if (!layer.faces.empty() || !layer.objects.empty()) map_.layers.push_back(std::move(layer));
        }
        std::ranges::stable_sort(map_.layers, {}, &ForeignLayer::place);
    }

private:
    void add_background() {
        const Node placing = level_["__bgPos"];
        if (!placing)
            return project_.drop("The background of " + in_quotes(map_.room.name) + ", which LDtk could not find");
        const Node crop = placing["cropRect"];
        const Rect region{vector_in(crop), {crop.at(2).number(), crop.at(3).number()}};
        const TileFace picture{project_.file.resolve(level_["bgRelPath"].text()), region};
        const Rect first{vector_in(placing["topLeftPx"]), scaled(region.size, vector_in(placing["scale"]))};
        const Vec2 area = map_.room.size;

        ForeignLayer layer{.id = "background", .name = "Backgrounds", .is_scenery = true};
        const bool leaves_room = first.size.x < area.x || first.size.y < area.y;
        if (level_["bgPos"].text() == "Repeat" && leaves_room) {
            repeat_picture(layer, picture, first.box(), {{}, area}, true, true);
            project_.count_cells(layer.tiles.size());
        } else {
            layer.objects.push_back({.id = map_.room.id + "-background",
                                     .form = ForeignObject::Form::picture,
                                     .corner = first.corner,
                                     .size = first.size,
                                     .face = picture});
        }
        map_.layers.push_back(std::move(layer));
    }

    /// With all but its stored tiles.
    LayerInstance instance_in(Node node) {
        static const LayerDefinition undefined;
        const LayerDefinition* known = project_.layer(node["layerDefUid"]);
        const LayerDefinition& definition = known ? *known : undefined;
        const auto grid = static_cast<double>(node["__gridSize"].whole(1, limits::image_side, usual_grid));
        const Tileset* set = project_.tileset(node["__tilesetDefUid"]);
        const auto parallax_along = [&](const char* key) {
            return 1 - first_of(definition.node[key], definition.node["parallaxFactor"]).number();
        };
        LayerInstance instance{
            node,
            &definition,
            {.id = node["layerDefUid"].text(),
             .name = node["__identifier"].text(),
             .parallax = {parallax_along("parallaxFactorX"), parallax_along("parallaxFactorY")},
             .parallax_origin = map_.room.size / 2,
             .opacity = node["visible"].flag(true) ? std::clamp(node["__opacity"].number(1), 0.0, 1.0) : 0,
             .place = definition.place,
             .has_cells = node["__type"].text() != "Entities",
             .corner = {first_of(node["__pxTotalOffsetX"], node["pxOffsetX"]).number(),
                        first_of(node["__pxTotalOffsetY"], node["pxOffsetY"]).number()},
             .cell = {grid, grid},
             .sheet = {.image = project_.file.resolve(node["__tilesetRelPath"].text()),
                       .tile = Vec2{1, 1} * (set ? set->side : grid),
                       .margin = set ? set->margin : 0,
                       .spacing = set ? set->spacing : 0}}};
        ForeignLayer& layer = instance.layer;
        if (layer.parallax.x != 1 && definition.node["parallaxScaling"].flag(true))
            project_.drop("The scaling of the parallax layer " + in_quotes(layer.name));
        if (definition.node["doc"]) project_.drop("The notes on the layer " + in_quotes(layer.name));
        add_values(instance, project_);
        const std::size_t stored = instance.stored_tiles();
        for (std::size_t i = 0; i < stored; ++i) project_.game.count_tile();
        for (const Node entity : node["entityInstances"].items()) add_entity(layer, entity);
        return instance;
    }

    void add_entity(ForeignLayer& layer, Node node) {
        project_.game.count_object();
        const Node definition = project_.entity(node["defUid"]);
        const std::string type = first_of(node["__identifier"], definition["identifier"]).text();
        const Vec2 size{first_of(node["width"], definition["width"]).number(),
                        first_of(node["height"], definition["height"]).number()};
        const Vec2 pivot = node["__pivot"] ? vector_in(node["__pivot"])
                                           : Vec2{definition["pivotX"].number(), definition["pivotY"].number()};
        const Vec2 at = vector_in(node["px"]);
        ForeignObject object{.id = node["iid"] ? node["iid"].text() : id_by_place(type, cell_at(at / layer.cell.x)),
                             .type = type,
                             .tags = texts_in(first_of(node["__tags"], definition["tags"])),
                             .corner = layer.corner + at - scaled(pivot, size),
                             .size = size,
                             .color = color_in(first_of(node["__smartColor"], definition["color"])),
                             .face = project_.icon(node["__tile"], type)};
        project_.count_copies(object.tags);
        add_fields(object.properties, node["fieldInstances"], in_quotes(type), {layer.corner, layer.cell.x}, project_);
        layer.objects.push_back(std::move(object));
    }

    /// For an entity from before 1.0, which has no id. It lasts as long as the entity stays in its cell.
    std::string id_by_place(const std::string& type, Cell cell) {
        const std::string id = fmt::format("{}-{}-{}-{}", map_.room.id, lower_case(type), cell.column, cell.row);
        ++ids_by_place_[id];
        return ids_by_place_[id] == 1 ? id : fmt::format("{}-{}", id, ids_by_place_[id]);
    }

    ForeignMap& map_;
    Node level_;
    Project& project_;
    std::map<std::string, int> ids_by_place_;  ///< How many have wanted each.
};

}  // namespace

void read_level(ForeignMap& map, Node level, const std::vector<Family>& families, Project& project,
                const WorkProgress& progress) {
    LevelReader(map, level, project).read(families, progress);
}

}  // namespace apsis::ldtk
