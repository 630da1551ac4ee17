#include <algorithm>
#include <map>

#include "core/level/geometry.h"
#include "core/scene/look_table.h"
#include "core/scene/palette.h"

namespace apsis {
namespace {

/// Tells the absolute path of each face's picture, or nothing if it has none or that is missing. Each is worked out
/// once.
class FacePictures {
public:
    explicit FacePictures(const Subject& subject) : subject_(subject) {}

    const std::string& of(const TileFace& face) {
        const auto [entry, is_new] = paths_.try_emplace(subject_.entity.as<Tiles>()->image_of(face));
        if (is_new) {
            const std::string path = subject_.settings.resolve(entry->first);
            if (subject_.pictures.has(path)) entry->second = path;
        }
        return entry->second;
    }

private:
    const Subject& subject_;
    std::map<std::string, std::string> paths_;
};

Picture tile_picture(const std::string& path, TurnedBox frame, const TileFace& face, Flips flips, Color tint) {
    // Swapping the axes is a flip and a quarter turn.
    if (flips.swapped) frame = {{frame.pose.position, right_of(frame.pose.turn)}, {frame.half.y, frame.half.x}};
    return {.path = path,
            .frame = frame,
            .flip_x = flips.swapped ? flips.y : flips.x,
            .tint = tint,
            .flip_y = flips.swapped ? !flips.x : flips.y,
            .region = face.region ? face.region->box() : Box{},
            .crisp = true};
}

void draw_plain_tile(Shapes& shapes, const TurnedBox& frame, const TileFace& face, Flips flips, Color color) {
    PointLists rings = face.collision;
    for (Points& ring : rings) {
        for (Vec2& point : ring) point = frame.pose.to_world(scaled(flips.apply(point * 2 - Vec2{1, 1}), frame.half));
    }
    shapes.push_back(rings.empty() ? Shape(RoundBox{frame, 0, color}) : Shape(filled(std::move(rings), color)));
}

void draw_tiles(Shapes& shapes, const Subject& subject) {
    const Entity& entity = subject.entity;
    const Settings& settings = subject.settings;
    const Box& area = subject.condition.area;
    const Tiles& tiles = *entity.as<Tiles>();
    const TileMap& map = tiles.map;
    if (map.tiles().empty()) return;
    const Box whole = bounds_of(entity, settings);
    Box cells;
    const Box seen{whole.nearest(area.min), whole.nearest(area.max)};
    for (const Vec2 corner : TurnedBox{{seen.centre()}, seen.size() / 2}.corners())
        cells.add(in_cells(entity, tiles, corner));
    const Cell first = cell_at(cells.grown(map.reach()).min);
    const Cell last = cell_at(cells.grown(map.reach()).max);

    const double opacity = std::clamp(tiles.opacity, 0.0, 1.0);
    const Color tint = tint_of(entity).faded(opacity);
    FacePictures pictures(subject);
    for (int row = first.row; row <= last.row; ++row) {
        for (const PlacedTile& tile : map.in_row(row, first.column, last.column)) {
            const TileFace& face = map.faces()[tile.face];
            const TurnedBox frame = box_of(entity, tiles, map.box_of(tile));
            if (const std::string& path = pictures.of(face); !path.empty()) {
                shapes.emplace_back(tile_picture(path, frame, face, tile.flips, tint));
            } else if (const std::optional<Color> color = parse_color(face.color)) {
                draw_plain_tile(shapes, frame, face, tile.flips, color->faded(opacity));
            } else if (!tiles.image_of(face).empty()) {
                draw_plain_tile(shapes, frame, face, tile.flips,
                                palette::steel.faded(opacity * (tiles.solid && face.solid ? 0.7 : 0.1)));
            }
        }
    }
}

}  // namespace

void add_tile_looks(LookTable& looks) {
    looks.set<Tiles>(draw_tiles);
}

}  // namespace apsis
