#include "editor/convert/maps/ldtk/ldtk_cells.h"

#include <fmt/core.h>
#include <array>
#include <cstdlib>
#include "core/base/limits.h"
#include "core/base/text.h"

namespace apsis::ldtk {
namespace {

/// For a value of an IntGrid that the project does not define.
constexpr const char* undefined_value_color = "#6b7399";

int add_value_face(ForeignLayer& layer, const GridValue& value) {
    layer.faces.push_back({.color = value.color.empty() ? undefined_value_color : value.color});
    layer.sources.push_back({.value = value.name, .number = value.number});
    if (!value.group_name.empty()) layer.sources.back().classes = {value.group_name};
    return static_cast<int>(layer.faces.size()) - 1;
}

Flips flips_in(Node tile) {
    constexpr std::int64_t x_bit = 1;
    constexpr std::int64_t y_bit = 2;
    const std::int64_t bits = tile["f"].whole(0, x_bit | y_bit);
    return {(bits & x_bit) != 0, (bits & y_bit) != 0};
}

/// Places the stored tiles of one layer.
class StoredTiles {
public:
    StoredTiles(LayerInstance& instance, Project& project)
        : layer_(instance.layer),
          project_(project),
          set_(project.tileset(instance.node["__tilesetDefUid"])),
          pivot_{instance.definition->node["tilePivotX"].number(), instance.definition->node["tilePivotY"].number()} {}

    void add(Node tile) {
        const Flips flips = flips_in(tile);
        // All in cells. A tile may lie off the grid: it goes in the nearest cell, and its face has the offset.
        const Vec2 size = layer_.sheet.tile / layer_.cell.x;
        const Vec2 at = vector_in(tile["px"]) / layer_.cell.x;
        const Cell cell = cell_at(at + Vec2{0.5, 0.5});
        // LDtk flips a tile about the middle of its cell, and we flip it about its own.
        const Vec2 pivot{flips.x ? 1 - pivot_.x : pivot_.x, flips.y ? 1 - pivot_.y : pivot_.y};
        const Vec2 offset = at - cell.corner() + scaled(Vec2{1, 1} - size, pivot) + Vec2{0, size.y - 1};
        const Vec2 source = vector_in(tile["src"]);
        const auto [face, is_new] =
            faces_.try_emplace({source.x, source.y, offset.x, offset.y}, static_cast<int>(layer_.faces.size()));
        if (is_new) add_face({layer_.sheet.image, Rect{source, layer_.sheet.tile}, size, offset}, tile);
        if (tile["a"].number(1) != 1)
            project_.drop("The opacity of single tiles in the layer " + in_quotes(layer_.name));
        layer_.tiles.push_back({cell, face->second, flips});
    }

private:
    void add_face(TileFace face, Node tile) {
        if (layer_.faces.size() == limits::faces_in_layer)
            throw Refusal("a layer uses more different tiles than the limit of 16,384.");
        if (face.image.empty())
            project_.drop("The pictures of the layer " + in_quotes(layer_.name) +
                          ", which are LDtk's own icons and have no file");
        const auto id = static_cast<int>(tile["t"].whole(0, largest_tile_id));
        FaceSource source;
        if (set_ && set_->about.contains(id)) source = set_->about.at(id);
        if (set_) face.animation = set_->animation();
        source.number = id;
        project_.count_copies(source.classes, source.properties);
        layer_.faces.push_back(std::move(face));
        layer_.sources.push_back(std::move(source));
    }

    ForeignLayer& layer_;
    Project& project_;
    const Tileset* set_;
    Vec2 pivot_;
    std::map<std::array<double, 4>, int> faces_;
};

}  // namespace

Cell LayerInstance::size() const {
    return {static_cast<int>(node["__cHei"].whole(0, ForeignMap::most_cells_a_side)),
            static_cast<int>(node["__cWid"].whole(0, ForeignMap::most_cells_a_side))};
}

void add_values(LayerInstance& instance, Project& project) {
    ForeignLayer& layer = instance.layer;
    std::map<int, int> faces;
    project.count_cells(instance.definition->values.size());
    for (const GridValue& value : instance.definition->values) {
        project.count_copies({value.name, value.group_name});
        faces.emplace(value.number, add_value_face(layer, value));
    }

    const Cell size = instance.size();
    const std::int64_t count = std::int64_t{size.row} * size.column;
    const auto place = [&](std::int64_t index, int value) {
        if (value == 0) return;
        const auto [face, is_new] = faces.try_emplace(value);
        if (faces.size() > Project::most_grid_values)
            throw Refusal("an IntGrid has more values than the limit of 1,000.");
        if (is_new) face->second = add_value_face(layer, {value, std::to_string(value)});
        project.count_cells(1);
        const auto [row, column] = std::div(index, std::int64_t{size.column});
        layer.tiles.push_back({{static_cast<int>(row), static_cast<int>(column)}, face->second});
    };

    const Node values = instance.node["intGridCsv"];
    if (values.size() > 0 && std::ssize(values) != count)
        throw Refusal(fmt::format("the IntGrid {} holds {} of the {} that it declares.", in_quotes(layer.name),
                                  values.size(), counted(static_cast<std::size_t>(count), "cell")));
    for (int i = 0; i < std::ssize(values); ++i)
        place(i, static_cast<int>(values.at(i).whole(0, Project::largest_grid_value)));
    if (values.size() > 0) return;
    // Before 0.8, only the cells that are not empty were listed, and values counted from 0.
    for (const Node cell : instance.node["intGrid"].items()) {
        if (count == 0) throw Refusal("the IntGrid " + in_quotes(layer.name) + " has values, but declares no cells.");
        place(cell["coordId"].whole(0, count - 1),
              static_cast<int>(cell["v"].whole(-1, Project::largest_grid_value)) + 1);
    }
}

void add_stored_tiles(LayerInstance& instance, Project& project) {
    const Tileset* set = project.tileset(instance.node["__tilesetDefUid"]);
    const bool covers_values = set && !instance.layer.faces.empty() && instance.node["autoLayerTiles"].size() > 0;
    if (covers_values && set->is_damaged) {
        return project.drop("The tiles of the layer " + in_quotes(instance.layer.name) +
                            ", whose picture cannot be read; its values show in their own colours");
    }
    if (covers_values && set->is_readable) {
        for (TileFace& value : instance.layer.faces) value.color.clear();
    }
    StoredTiles tiles(instance, project);
    for (const char* list : {"autoLayerTiles", "gridTiles"}) {
        for (const Node tile : instance.node[list].items()) tiles.add(tile);
    }
}

}  // namespace apsis::ldtk
