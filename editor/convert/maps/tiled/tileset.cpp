#include "editor/convert/maps/tiled/tileset.h"

#include <fmt/core.h>
#include <algorithm>
#include <cstdlib>
#include "core/base/limits.h"
#include "core/base/paths.h"
#include "core/base/text.h"
#include "editor/convert/maps/tiled/tiled_parts.h"
#include "editor/convert/maps/tiled/tiled_properties.h"
#include "editor/convert/maps/tiled/tiled_shapes.h"
#include "editor/convert/maps/trip/tiled_objects.h"

namespace apsis {
namespace {

// What each costs besides its text. See `TiledReading::spend`.
constexpr std::size_t values_in_tile = 30;
constexpr std::size_t values_in_frame = 8;
constexpr std::size_t values_in_given_property = 10;

// In seconds: what a frame of ours may last.
constexpr double shortest_tile_frame = 0.001;
constexpr double longest_tile_frame = 3600;

/// A face's shapes are in shares of its size. Four decimals keep the file short, and are well under a px.
Vec2 rounded_shares(Vec2 point, Vec2 size) {
    const Vec2 shares = in_units_of(point, size) * 1e4;
    return {std::round(shares.x) / 1e4, std::round(shares.y) / 1e4};
}

void add_class_once(Names& classes, const std::string& name) {
    if (!name.empty() && std::ranges::count(classes, name) == 0) classes.push_back(name);
}

}  // namespace

TiledTileset::TiledTileset(TiledReading& reading, ForeignFile file, Node node, std::string home)
    : reading_(reading), file_(std::move(file)), node_(node), name_(node["name"].text()), home_(std::move(home)) {
    if (name_.empty()) name_ = paths::stem(file_.path());
    if (!node["tilewidth"] && !node["tiles"])
        throw Refusal(in_quotes(name_) + " has no tiles and no tile size, so it is not a tileset.");
    // Before Tiled 1.2, JSON held them by number.
    const bool is_keyed = node["tiles"].is_object();
    for (const Node tile : node["tiles"].items()) {
        constexpr int decimal = 10;
        const std::int64_t number = is_keyed ? std::strtoll(std::string(tile.key()).c_str(), nullptr, decimal)
                                             : tile["id"].whole(0, gid_bits::number);
        listed_[number] = tile;
    }
    values_ = values_with_defaults(reading, file_, node);
    tag_ = text_property(properties_from(reading, values_), tag::tiles);
    std::erase_if(values_, [](const TiledValue& value) { return value.name == tag::tiles; });
    if (node["image"]) read_sheet();
}

void TiledTileset::drop(const std::string& what) const {
    reading_.game.dropped.add("In the tileset " + in_quotes(name_) + ", " + what);
}

void TiledTileset::read_sheet() {
    const auto length = [&](std::string_view key, int least) {
        return static_cast<int>(node_[key].whole(least, limits::image_side, least));
    };
    sheet_.image = file_.resolve(node_["image"].text());
    sheet_.tile = Cell{length("tileheight", 1), length("tilewidth", 1)}.corner();
    sheet_.margin = length("margin", 0);
    sheet_.spacing = length("spacing", 0);
    const TileSet cutter{.tile = sheet_.tile, .margin = sheet_.margin, .spacing = sheet_.spacing};
    const Cell fitting = cutter.tiles_in(reading_.picture_size(file_, node_));
    columns_ = fitting.column;
    count_ = std::int64_t{fitting.column} * fitting.row;
    // Tiled cuts the picture as it is now, so what it stored counts only where that cannot be read.
    if (!reading_.true_size_of(sheet_.image)) {
        const auto declared = static_cast<int>(node_["columns"].whole(0, gid_bits::number));
        if (declared > 0) columns_ = declared;
        count_ = node_["tilecount"].whole(0, gid_bits::number, gid_bits::number);
    }
    columns_ = std::max(columns_, 1);
}

Vec2 TiledTileset::place_of(int number) const {
    const auto [row, column] = std::div(number, columns_);
    return Cell{row, column}.corner();
}

Node TiledTileset::listing_of(int number) const {
    const auto found = listed_.find(number);
    return found == listed_.end() ? Node() : found->second;
}

TileFace TiledTileset::picture_of(int number) {
    const Node listing = listing_of(number);
    TileFace face;
    if (node_["image"]) {
        const TileSet cutter{.tile = sheet_.tile, .margin = sheet_.margin, .spacing = sheet_.spacing};
        face = {.image = sheet_.image, .region = cutter.region_of(place_of(number)), .size = sheet_.tile};
        if (!has_in_sheet(number)) drop("the picture of a tile that is past the end of the sheet");
    } else if (listing["image"]) {
        face = {.image = file_.resolve(listing["image"].text()), .size = reading_.picture_size(file_, listing)};
        const Vec2 part = pair_of(listing, "width", "height");
        if (part.x >= 1 && part.y >= 1) {
            face.size = part;
            face.region = {pair_of(listing, "x", "y"), part};
        }
    } else {
        const Vec2 size = pair_of(node_, "tilewidth", "tileheight");
        face.size = size.x >= 1 && size.y >= 1 ? size : Vec2{tiled_usual_cell, tiled_usual_cell};
        drop("the picture of a tile that it does not have");
    }
    reading_.spend_on(face.image);
    return face;
}

void TiledTileset::add_collision(TiledTile& tile) {
    using enum ForeignObject::Form;
    for (const Node item : listing_of(tile.number)["objectgroup"]["objects"].items()) {
        ForeignObject shape{.corner = pair_of(item, "x", "y"),
                            .size = pair_of(item, "width", "height"),
                            .angle = item["rotation"].number()};
        take_tiled_shape(reading_, shape, item);
        if (shape.form == polyline && shape.points.size() > 3 && shape.points.front() == shape.points.back()) {
            shape.form = polygon;
            shape.points.pop_back();
        }
        PointLists rings = shape.rings();
        if (rings.empty()) drop("a collision shape that has no area");
        for (Points& ring : rings) {
            for (Vec2& point : ring) point = rounded_shares(point, tile.face.size);
            reading_.spend(ring.size());
            tile.face.collision.push_back(std::move(ring));
        }
        reading_.spend(tile.other_classes.size());
        add_class_once(tile.other_classes, tiled_class_of(item));
        const TiledValues defaults = class_defaults(reading_, tiled_class_of(item));
        reading_.spend(defaults.size() * values_in_given_property);
        lay_over(tile.shared, defaults);
        lay_over(tile.shared, tiled_values_of(file_, item));
    }
}

void TiledTileset::add_animation(TiledTile& tile) {
    Animation animation;
    for (const Node frame : listing_of(tile.number)["animation"].items()) {
        reading_.spend(values_in_frame);
        const TileFace shown = picture_of(static_cast<int>(frame["tileid"].whole(0, gid_bits::number)));
        const double seconds = frame["duration"].number() / 1000;
        if (shown.image.empty()) continue;
        animation.frames.push_back({.image = shown.image == sheet_.image ? "" : shown.image,
                                    .region = shown.region,
                                    .seconds = std::clamp(seconds, shortest_tile_frame, longest_tile_frame)});
        // Tiled never leaves a frame that has no duration.
        if (seconds <= 0) {
            animation.repeat = Repeat::once;
            break;
        }
    }
    if (animation.frames.empty()) return;
    animation.image = sheet_.image;
    for (const std::string& label : labels()) {
        tile.face.animation = fmt::format("{} {}", label, tile.number);
        const auto entry = reading_.game.art.animations.try_emplace(tile.face.animation, animation).first;
        if (entry->second == animation) return;
    }
}

const TiledTile& TiledTileset::tile(int number) {
    if (const auto known = tiles_.find(number); known != tiles_.end()) return known->second;
    if (tiles_.empty() && node_["transparentcolor"]) drop("the transparent colour; give the picture an alpha channel");
    reading_.spend(values_in_tile + values_.size() * values_in_given_property);
    const Node listing = listing_of(number);
    TiledTile tile{.number = number, .face = picture_of(number), .type = tiled_class_of(listing), .shared = values_};
    tile.face.offset = pair_of(node_["tileoffset"], "x", "y");
    tile.face.animation = stillness_for(tile.face.image);
    if (listing["transparentcolor"]) drop("a tile's transparent colour; give the picture an alpha channel");
    // Before Tiled 1.2, JSON held a tile's properties apart from it.
    const std::string key = std::to_string(number);
    tile.own = tiled_values_in(file_, node_["tileproperties"][key], node_["tilepropertytypes"][key]);
    lay_over(tile.own, tiled_values_of(file_, listing));
    add_collision(tile);
    add_class_once(tile.other_classes, node_["class"].text());
    add_animation(tile);
    return tiles_.emplace(number, std::move(tile)).first->second;
}

FaceSource TiledTileset::source_of(const TiledTile& tile) const {
    FaceSource source{.tileset_of = tag_, .number = tile.number};
    add_class_once(source.classes, tile.type);
    for (const std::string& name : tile.other_classes) {
        if (name != tile.type) source.classes.push_back(name);
    }
    for (const std::string& name : source.classes) reading_.spend(1 + name.size());
    TiledValues values = tile.shared;
    lay_over(values, class_defaults(reading_, tile.type));
    lay_over(values, tile.own);
    source.properties = properties_from(reading_, values);
    return source;
}

Vec2 TiledTileset::anchor() const {
    const std::string name = lower_case(trimmed(node_["objectalignment"].text()));
    if (name.empty() || name == "unspecified") return {0, 1};
    Vec2 anchor{0.5, 0.5};
    if (name.ends_with("left")) anchor.x = 0;
    if (name.ends_with("right")) anchor.x = 1;
    if (name.starts_with("top")) anchor.y = 0;
    if (name.starts_with("bottom")) anchor.y = 1;
    return anchor;
}

Vec2 TiledTileset::scale_in(const TiledTile& tile, Vec2 box) const {
    const Vec2 stretch = in_units_of(box, tile.face.size);
    if (node_["fillmode"].text() != "preserve-aspect-fit") return stretch;
    return Vec2{1, 1} * std::min(stretch.x, stretch.y);
}

}  // namespace apsis
