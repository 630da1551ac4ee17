#include "editor/convert/maps/trip/tiled_export.h"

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
#include "editor/convert/maps/trip/tiled_objects.h"
#include "editor/convert/maps/trip/tiled_tile_layers.h"
#include "editor/convert/pictures/raster.h"

namespace apsis {
namespace {

/// Of one of our layers. Art that changes its opacity more often shares the last one's.
constexpr std::size_t most_art_layers = 8;
/// Faint, so that rooms do not hide what is in them.
constexpr double room_layer_opacity = 0.3;

// A layer's preview, in px. It is scaled down to what Tiled draws with ease.
constexpr double preview_margin = 48;
constexpr double longest_preview_side = 8192;
constexpr double most_preview_pixels = 8e6;

// The shares of an export's time, roughly, by which these are done. The rest goes to its pictures.
constexpr double tiled_export_staged = 0.15;
constexpr double tiled_export_worded = 0.55;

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

/// Each object has all its values, but the map still names the types file and the art file, so that the level
/// follows them when it comes back.
Level resolved_for_tiled(const Level& level) {
    Level resolved = with_shared_files_inlined(level);
    Settings settings = resolved.settings();
    settings.types = level.settings().types;
    settings.art = level.settings().art;
    resolved.set(std::move(settings));
    return resolved;
}

class TiledExport {
public:
    TiledExport(const Level& level, const std::string& path, WorkProgress progress)
        : level_(moved_to(resolved_for_tiled(level), paths::parent(files::absolute(path)))),
          grid_(map_grid_of(level_)),
          out_(path, grid_.origin),
          progress_(std::move(progress)) {}

    Result<> write(const UsedFiles& used) {
        const Settings& settings = level_.settings();
        progress_.reach(0.0);
        Stage stage;
        stage.show(level_);
        progress_.reach(tiled_export_staged);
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
        set_property(properties, {tag::whole, {}, write_level(Level(settings, {}))});
        set_property(properties, {tag::pictures, Property::Type::file, out_.pictures_folder()});
        set_property(properties, {tag::origin_x, {}, grid_.origin.x});
        set_property(properties, {tag::origin_y, {}, grid_.origin.y});
        JsonObject map;
        map.add_text("type", "map")
            .add_text("version", "1.8")
            .add_text("orientation", "orthogonal")
            .add_text("renderorder", "right-down")
            .add("infinite", json_bool(grid_.is_infinite))
            .add_text("backgroundcolor", "#191a38");
        map.add("width", std::to_string(grid_.size.column))
            .add("height", std::to_string(grid_.size.row))
            .add_number("tilewidth", grid_.cell.x)
            .add_number("tileheight", grid_.cell.y);
        map.add_number("parallaxoriginx", 0 - grid_.origin.x).add_number("parallaxoriginy", 0 - grid_.origin.y);
        map.add("properties", out_.properties(properties)).add("layers", json_block(layers_));
        return out_.write(std::move(map), used, progress_.between(tiled_export_worded, 1));
    }

private:
    void report_progress() const {
        progress_.between(tiled_export_staged, tiled_export_worded).reach(entities_done_, level_.entities().size());
    }

    void count_entity() {
        ++entities_done_;
        report_progress();
    }

    void add_object(const Entity& entity, LayerParts& parts) {
        ForeignObject object = object_of(entity, level_.settings());
        set_property(object.properties, {tag::whole, {}, write_entity(entity)});
        const bool is_picture = object.form == ForeignObject::Form::picture;
        if (const auto* wire = entity.as<Wire>()) object.corner = route_of(*wire, level_).hub;
        object.opacity = is_picture && is_unseen(entity) ? 0 : 1;
        ReturnLimits::check_place(object);
        std::string json = out_.object(object);
        if (is_art(entity)) {
            const auto* decor = entity.as<Decor>();
            parts.add_art(std::move(json), decor && object.opacity > 0 ? decor->opacity : 1);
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
                count_entity();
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
        for (const Entity* entity : parts.tiles) {
            std::ranges::move(tiled_layers_of(*entity, layer, level_.settings(), grid_, out_),
                              std::back_inserter(layers_));
            count_entity();
        }
        add_preview(layer, parts.previewed);
        report_progress();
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
        report_progress();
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

    Level level_;
    MapGrid grid_;
    TiledWriting out_;
    WorkProgress progress_;
    std::size_t entities_done_ = 0;
    std::vector<std::string> layers_;
};

}  // namespace

Result<Names> export_tiled(const Level& level, const std::string& path, const Names& sources,
                           const WorkProgress& progress) {
    if (lower_case(path).ends_with(".tmx"))
        return fail(path + ": the map is written as JSON, so end its name with .tmj. Tiled can then save it as TMX.");
    Names warnings;
    const MapGrid grid = map_grid_of(level);
    for (const Entity* layer : level.entities().of(kinds_of<Tiles>)) {
        const std::string_view hindrance = grid.hindrance_to(*layer);
        if (hindrance.empty()) continue;
        warnings.push_back(
            fmt::format("{} is only a picture in Tiled, which {}.", in_quotes(display_name(*layer)), hindrance));
    }
    try {
        return TiledExport(level, path, progress).write(UsedFiles(level, sources)).map([&] { return warnings; });
    } catch (const Refusal& refusal) {
        return fail(
            fmt::format("{}: it was not written, since it could not come back from Tiled: {} Make the level smaller, "
                        "or export a bundle.",
                        path, refusal.what()));
    }
}

}  // namespace apsis
