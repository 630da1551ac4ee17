#include "editor/convert/maps/tiled_export.h"

#include <fmt/core.h>
#include "core/base/files.h"
#include "core/base/paths.h"
#include "core/base/text.h"
#include "core/format/level_file.h"
#include "core/level/geometry.h"
#include "core/level/kind_fields.h"
#include "core/level/level_bounds.h"
#include "core/level/links.h"
#include "core/level/typing.h"
#include "core/scene/stage.h"
#include "core/scene/wires.h"
#include "editor/convert/maps/foreign_file.h"
#include "editor/convert/maps/tiled_objects.h"
#include "editor/convert/maps/tiled_writing.h"
#include "editor/convert/pictures/raster.h"

namespace apsis {
namespace {

/// In cells. A tile that overhangs its cell by more would need a huge slot in the atlas.
constexpr double most_tile_overhang = 4;
/// In px. A larger cell would make the atlas too large.
constexpr double largest_map_cell = 256;
/// A quarter of what an import takes in a layer, since each cell is written out, empty or not.
constexpr double most_map_cells = ForeignMap::most_cells / 4.0;
/// In cells. It keeps a layer that lies on the grid from being rounded into the cell before.
constexpr Vec2 rounding_slack{1e-6, 1e-6};

/// Of one of our layers. Art that changes its opacity more often shares the last one's.
constexpr std::size_t most_art_layers = 8;
/// Faint, so that rooms do not hide what is in them.
constexpr double room_layer_opacity = 0.3;

// A layer's preview, in px. It is scaled down to what Tiled draws with ease.
constexpr double preview_margin = 48;
constexpr double longest_preview_side = 8192;
constexpr double most_preview_pixels = 8e6;

/// The map's grid, which is that of the first tile layer that Tiled can hold.
struct MapGrid {
    Vec2 cell{32, 32};
    Vec2 origin;
    Cell size;

    bool holds(const Entity& entity) const {
        const auto* tiles = entity.as<Tiles>();
        if (!tiles || entity.angle != 0 || tiles->cell != cell) return false;
        return tiles->map.reach() <= most_tile_overhang && 1.0 * size.row * size.column <= most_map_cells;
    }
};

MapGrid grid_of(const Level& level) {
    MapGrid grid;
    for (const Entity& entity : level.entities()) {
        const auto* tiles = entity.as<Tiles>();
        if (!tiles || entity.angle != 0) continue;
        const bool is_whole_px = tiles->cell == cell_at(tiles->cell).corner();
        if (!is_whole_px || std::max(tiles->cell.x, tiles->cell.y) > largest_map_cell) continue;
        grid = {tiles->cell, entity.position};
        break;
    }
    Box area = content_bounds(level).moved(-grid.origin);
    for (const Entity& entity : level.entities()) {
        const auto* tiles = entity.as<Tiles>();
        if (!tiles || tiles->map.reach() <= 0) continue;
        const double overhang = (tiles->map.reach() + 1) * length(tiles->cell);
        area.add(bounds_of(entity, level.settings()).moved(-grid.origin).grown(overhang));
    }
    const Vec2 first{std::floor(area.min.x / grid.cell.x), std::floor(area.min.y / grid.cell.y)};
    grid.origin += scaled(first, grid.cell);
    grid.size = {std::max(static_cast<int>(std::ceil(area.max.y / grid.cell.y) - first.y), 1),
                 std::max(static_cast<int>(std::ceil(area.max.x / grid.cell.x) - first.x), 1)};
    return grid;
}

/// Whether Tiled's own drawing of its object, if that is no picture, fails to show how it looks.
bool needs_preview(const Entity& entity) {
    const bool is_drawn_well =
        kinds_of<Sign, Room, CameraZone, Wire>.contains(entity) || (entity.is<Marker>() && !type_of(entity));
    return !is_drawn_well && !is_unseen(entity);
}

/// What one of our layers holds, sorted into Tiled's. The objects are JSON.
struct LayerParts {
    /// Only a layer has an opacity there, so each run of art with the same is one.
    struct ArtRun {
        double opacity = 1;
        std::vector<std::string> objects;
    };

    std::vector<ArtRun> art;
    std::vector<std::string> ground;
    std::vector<std::string> rooms;
    std::vector<std::string> objects;
    std::vector<const Entity*> tiles;
    std::vector<Entity> previewed;

    void add_art(std::string object, double opacity) {
        const bool starts_run = art.empty() || (art.back().opacity != opacity && art.size() < most_art_layers);
        if (starts_run) art.push_back({opacity, {}});
        art.back().objects.push_back(std::move(object));
    }
};

/// Each object has all its values, but the map still names the types file, so that they follow it when they come back.
Level resolved_for_tiled(const Level& level) {
    Level resolved = with_shared_files_inlined(level);
    Settings settings = resolved.settings();
    settings.types = level.settings().types;
    resolved.set(std::move(settings));
    return resolved;
}

class TiledExport {
public:
    TiledExport(const Level& level, const std::string& path)
        : level_(moved_to(resolved_for_tiled(level), paths::parent(files::absolute(path)))),
          grid_(grid_of(level_)),
          out_(path, grid_.origin) {}

    Result<> write(const UsedFiles& used) {
        const Settings& settings = level_.settings();
        Stage stage;
        stage.show(level_);
        std::vector<const Entity*> entities =
            stage.within({{-Box::endless, -Box::endless}, {Box::endless, Box::endless}});
        for (const Entity* wire : stage.wires()) entities.push_back(wire);
        std::vector<std::vector<const Entity*>> by_layer(std::max<std::size_t>(settings.layers.size(), 1));
        for (const Entity* entity : entities) {
            by_layer[settings.layer_of(*entity)].push_back(entity);
            if (!grid_.holds(*entity)) out_.number(entity->id);
        }
        for (std::size_t i = 0; i < by_layer.size(); ++i)
            add_layer(settings.layers.empty() ? Layer{.name = "Level"} : settings.layers[i], by_layer[i]);

        Properties properties = flat_properties(settings);
        put_property(properties, {tag::whole, {}, write_level(Level(settings, {}))});
        put_property(properties, {tag::pictures, Property::Type::file, out_.pictures_folder()});
        put_property(properties, {tag::origin_x, {}, grid_.origin.x});
        put_property(properties, {tag::origin_y, {}, grid_.origin.y});
        JsonObject map;
        map.add_text("type", "map")
            .add_text("version", "1.8")
            .add_text("orientation", "orthogonal")
            .add_text("renderorder", "right-down")
            .add("infinite", "false")
            .add_text("backgroundcolor", "#191a38");
        map.add("width", std::to_string(grid_.size.column))
            .add("height", std::to_string(grid_.size.row))
            .add_number("tilewidth", grid_.cell.x)
            .add_number("tileheight", grid_.cell.y);
        map.add_number("parallaxoriginx", 0 - grid_.origin.x).add_number("parallaxoriginy", 0 - grid_.origin.y);
        map.add("properties", out_.properties(properties)).add("layers", json_block(layers_));
        return out_.write(std::move(map), used);
    }

private:
    void add_object(const Entity& entity, LayerParts& parts) {
        ForeignObject object = object_of(entity, level_.settings());
        put_property(object.properties, {tag::whole, {}, write_entity(entity)});
        const bool is_picture = object.form == ForeignObject::Form::picture;
        if (const auto* wire = entity.as<Wire>()) object.corner = route_of(*wire, level_).hub;
        object.visible = !is_picture || !is_unseen(entity);
        std::string json = out_.object(object);
        if (is_art(entity)) {
            const auto* decor = entity.as<Decor>();
            parts.add_art(std::move(json), decor && object.visible ? decor->opacity : 1);
        } else if (is_picture) {
            parts.ground.push_back(std::move(json));
        } else if (entity.is<Room>() || entity.is<CameraZone>()) {
            parts.rooms.push_back(std::move(json));
        } else {
            parts.objects.push_back(std::move(json));
        }
        if (!is_picture && needs_preview(entity)) parts.previewed.push_back(entity);
    }

    /// From the back: its pictures, its tiles, a picture of all that Tiled cannot draw, and the objects over that.
    void add_layer(const Layer& layer, const std::vector<const Entity*>& entities) {
        LayerParts parts;
        for (const Entity* entity : entities) {
            if (grid_.holds(*entity)) {
                parts.tiles.push_back(entity);
            } else {
                add_object(*entity, parts);
            }
        }
        const Properties tagged{{tag::layer, {}, layer.id}};
        const auto add_group = [&](const std::string& name, const std::vector<std::string>& members, Vec2 parallax,
                                   double opacity = 1) {
            if (!members.empty())
                layers_.push_back(object_layer(out_.layer("objectgroup", name, tagged, opacity), members)
                                      .add_number("parallaxx", parallax.x)
                                      .add_number("parallaxy", parallax.y)
                                      .line());
        };
        add_group(layer.label() + " rooms", parts.rooms, {1, 1}, room_layer_opacity);
        for (const auto& [opacity, members] : parts.art)
            add_group(layer.label() + " art", members, layer.parallax, opacity);
        for (const Entity* entity : parts.tiles) add_tiles(*entity, layer);
        add_preview(layer, parts.previewed);
        add_group(layer.label() + " ground", parts.ground, {1, 1});
        add_group(layer.label(), parts.objects, {1, 1});
    }

    static JsonObject object_layer(JsonObject layer, const std::vector<std::string>& members) {
        return layer.add_text("draworder", "index").add_text("color", "#9aa5c4").add("objects", json_block(members));
    }

    void add_preview(const Layer& layer, const std::vector<Entity>& drawn) {
        if (drawn.empty()) return;
        const Level part(level_.settings(), drawn);
        const Box area = content_bounds(part).grown(preview_margin);
        const double zoom = std::min({1.0, longest_preview_side / area.size().x, longest_preview_side / area.size().y,
                                      std::sqrt(most_preview_pixels / (area.size().x * area.size().y))});
        const Camera camera{
            area.centre(), zoom, {1, 0}, {std::ceil(area.size().x * zoom), std::ceil(area.size().y * zoom)}};
        Stage stage;
        stage.show(part);
        Scene scene;
        stage.draw(scene, camera.visible());
        const ForeignObject picture{.form = ForeignObject::Form::picture,
                                    .corner = camera.visible().min,
                                    .size = camera.visible().size(),
                                    .face = {out_.add_picture("preview", scene, camera)}};
        layers_.push_back(
            object_layer(out_.layer("objectgroup", layer.label() + " preview", {{tag::preview, {}, true}}),
                         {out_.object(picture)})
                .add("locked", "true")
                .line());
    }

    /// Tiled draws a tile at its size in the picture, so the faces are drawn into a new one, each in the middle of a
    /// slot.
    std::uint32_t add_atlas(const Entity& entity) {
        Tiles atlas = *entity.as<Tiles>();
        const int spare = static_cast<int>(std::ceil(atlas.map.reach()));
        const int slot = 2 * spare + 1;
        const int count = std::max(static_cast<int>(atlas.map.faces().size()), 1);
        const int columns = static_cast<int>(std::ceil(std::sqrt(count)));
        const int rows = (count + columns - 1) / columns;
        std::vector<PlacedTile> placed;
        placed.reserve(atlas.map.faces().size());
        for (int i = 0; i < std::ssize(atlas.map.faces()); ++i)
            placed.push_back({{i / columns * slot + spare, i % columns * slot + spare}, i});
        atlas.map = TileMap(atlas.map.faces(), placed);
        atlas.opacity = 1;
        const Vec2 size = scaled(Cell{rows, columns}.corner() * slot, grid_.cell);
        Scene scene;
        scene.add(look_of({.kind = atlas}, level_.settings()));
        JsonObject tileset;
        tileset.add_text("name", display_name(entity))
            .add_text("image", out_.relative(out_.add_picture("tiles", scene, {size / 2, 1, {1, 0}, size})));
        tileset.add_number("imagewidth", size.x)
            .add_number("imageheight", size.y)
            .add_number("columns", columns)
            .add_number("tilewidth", grid_.cell.x * slot)
            .add_number("tileheight", grid_.cell.y * slot);
        tileset.add("tileoffset",
                    JsonObject().add_number("x", -spare * grid_.cell.x).add_number("y", spare * grid_.cell.y).line());
        return out_.add_tileset(tileset.add("properties", out_.properties({{tag::tiles, {}, entity.id}})),
                                static_cast<std::size_t>(rows) * columns);
    }

    /// A cell of Tiled's holds one tile, so those that are stacked go into further layers.
    void add_tiles(const Entity& entity, const Layer& layer) {
        const Tiles& tiles = *entity.as<Tiles>();
        const std::uint32_t first = add_atlas(entity);
        const Cell shift = cell_at(in_cells({.position = grid_.origin}, tiles, entity.position) + rounding_slack);
        const Vec2 offset = entity.position - grid_.origin - scaled(shift.corner(), grid_.cell);
        std::vector<std::map<Cell, std::uint32_t>> stacks(1);
        for (const PlacedTile& tile : tiles.map.tiles()) {
            const auto depth = static_cast<std::size_t>(&tile - tiles.map.at(tile.cell).data());
            stacks.resize(std::max(stacks.size(), depth + 1));
            stacks[depth][tile.cell + shift] = with_flips(first + tile.face, tile.flips);
        }
        Entity bare = entity;
        bare.as<Tiles>()->map = TileMap(tiles.map.faces(), {});
        for (std::size_t depth = 0; depth < stacks.size(); ++depth) {
            Properties properties = depth == 0 ? flat_properties(entity, level_.settings()) : Properties{};
            put_property(properties, depth == 0 ? Property{tag::whole, {}, write_entity(bare)}
                                                : Property{tag::tiles, {}, entity.id});
            put_property(properties, {tag::layer, {}, layer.id});
            JsonObject json =
                out_.layer("tilelayer", display_name(entity) + (depth == 0 ? "" : fmt::format(" {}", depth + 1)),
                           properties, tiles.opacity);
            json.add("width", std::to_string(grid_.size.column))
                .add("height", std::to_string(grid_.size.row))
                .add_number("offsetx", offset.x)
                .add_number("offsety", offset.y);
            if (is_art(entity))
                json.add_number("parallaxx", layer.parallax.x).add_number("parallaxy", layer.parallax.y);
            if (!entity.color.empty()) json.add_text("tintcolor", entity.color);
            layers_.push_back(json.add("data", gids_text(stacks[depth])).line());
        }
    }

    std::string gids_text(const std::map<Cell, std::uint32_t>& gids) const {
        std::string text = "[";
        for (int row = 0; row < grid_.size.row; ++row) {
            for (int column = 0; column < grid_.size.column; ++column) {
                const auto found = gids.find({row, column});
                if (row > 0 || column > 0) text += ',';
                if (column == 0) text += '\n';
                text += found == gids.end() ? "0" : std::to_string(found->second);
            }
        }
        return text + "]";
    }

    Level level_;
    MapGrid grid_;
    TiledWriting out_;
    std::vector<std::string> layers_;
};

}  // namespace

Result<Names> export_tiled(const Level& level, const std::string& path, const Names& sources) {
    if (lower_case(path).ends_with(".tmx"))
        return fail(path + ": the map is written as JSON, so end its name with .tmj. Tiled can then save it as TMX.");
    Names warnings;
    const MapGrid grid = grid_of(level);
    for (const Entity* layer : level.entities().of(kinds_of<Tiles>)) {
        if (!grid.holds(*layer))
            warnings.push_back(
                in_quotes(display_name(*layer)) +
                " is only a picture in Tiled, which needs upright layers with one cell size in whole px.");
    }
    const Result<> written = TiledExport(level, path).write(UsedFiles(level, sources));
    if (!written) return fail(written.error());
    const Result<std::string> text = files::read(path);
    if (!text || is_too_much_to_import(*text))
        warnings.emplace_back("the map is too large to be imported again, so edits made in Tiled cannot come back.");
    return warnings;
}

}  // namespace apsis
