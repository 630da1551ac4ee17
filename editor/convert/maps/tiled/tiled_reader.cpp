#include "editor/convert/maps/tiled/tiled_reader.h"

#include <fmt/core.h>
#include <algorithm>
#include <cstdlib>
#include "core/base/limits.h"
#include "core/base/paths.h"
#include "core/base/text.h"
#include "editor/convert/maps/tiled/tile_data.h"
#include "editor/convert/maps/tiled/tiled_parts.h"
#include "editor/convert/maps/trip/tiled_objects.h"

namespace apsis {
namespace {

/// In px. Even at the least scale, a larger map would pass the limit on coordinates.
constexpr double largest_map_side = 100 * limits::coordinate;
/// So that two of them can be multiplied, before the true limit is named.
constexpr std::int64_t most_declared_cells = 2'000'000'000;

class TiledReader {
public:
    explicit TiledReader(const ForeignFile& file)
        : file_(file), game_{file.path()}, map_{file.path()}, parts_(file, game_.dropped) {}

    ForeignGame read() {
        const Node root = file_.root();
        const std::string view = lower_case(trimmed(root["orientation"].text()));
        if (view != "orthogonal")
            throw Refusal("the map is " + in_quotes(view == "staggered" ? "isometric, staggered" : view) +
                          ", and only orthogonal maps can be imported.");
        cell_ = {static_cast<double>(root["tilewidth"].whole(1, limits::image_side, tiled_usual_cell)),
                 static_cast<double>(root["tileheight"].whole(1, limits::image_side, tiled_usual_cell))};
        map_.properties = parts_.properties(file_, root);
        if (root["backgroundcolor"] && !property_named(map_.properties, tag::whole))
            game_.dropped.add("The map's background colour");
        if (root["renderorder"] && root["renderorder"].text() != "right-down")
            game_.dropped.add("The map's render order: tiles are drawn right and down");
        add_layers(root, {.parallax_origin = pair_of(root, "parallaxoriginx", "parallaxoriginy"), .cell = cell_});

        Box area{{}, scaled(pair_of(root, "width", "height"), cell_)};
        if (root["infinite"].flag() && !used_.empty()) area = used_;
        if (std::max(area.max.x, area.max.y) > largest_map_side)
            throw Refusal(fmt::format("the map declares a size of {} × {} px, past the limit on coordinates.",
                                      number_text(area.size().x), number_text(area.size().y)));
        map_.room = {.name = paths::stem(file_.path()), .corner = area.min, .size = area.size()};
        game_.linked_files = parts_.linked_files();
        game_.maps.push_back(std::move(map_));
        return std::move(game_);
    }

private:
    /// A group passes all but its name down.
    ForeignLayer within(const ForeignLayer& group, Node node) {
        ForeignLayer layer = group;
        layer.name = node["name"].text();
        layer.corner += pair_of(node, "offsetx", "offsety");
        layer.parallax = scaled(layer.parallax, pair_of(node, "parallaxx", "parallaxy", 1));
        layer.opacity *= node["visible"].flag(true) ? std::clamp(node["opacity"].number(1), 0.0, 1.0) : 0;
        if (node["tintcolor"]) layer.tint = parts_.color(node["tintcolor"]);
        if (node["mode"] && node["mode"].text() != "normal") game_.dropped.add("A layer's blend mode");
        layer.properties = parts_.properties(file_, node, group.properties);
        layer.place = map_.layers.size();
        return layer;
    }

    void add_layers(Node holder, const ForeignLayer& group) {
        for (const Node node : holder["layers"].items()) {
            if (map_.layers.size() == ForeignMap::most_layers)
                throw Refusal("it has more layers than the limit of 1,000.");
            ForeignLayer layer = within(group, node);
            const std::string type = lower_case(trimmed(node["type"].text()));
            if (type == "group") {
                add_layers(node, layer);
                continue;
            }
            try {
                fill(layer, type, node);
            } catch (const Refusal& refusal) {
                throw Refusal("layer " + in_quotes(layer.name) + ": " + refusal.what());
            }
            map_.layers.push_back(std::move(layer));
        }
    }

    void fill(ForeignLayer& layer, const std::string& type, Node node) {
        if (type == "objectgroup") return add_objects(layer, node);
        if (type == "imagelayer") return add_picture(layer, node);
        if (type != "tilelayer") return game_.dropped.add("A layer of the unknown type " + in_quotes(type));
        layer.has_cells = true;
        std::map<std::uint32_t, int> faces;
        for (const Node chunk : node["chunks"].items()) add_cells(layer, faces, node, chunk);
        if (node["chunks"].size() == 0 && !file_.root()["infinite"].flag()) add_cells(layer, faces, node, node);
    }

    void add_objects(ForeignLayer& layer, Node node) {
        for (const Node item : node["objects"].items()) {
            game_.count_object();
            ForeignObject& object = layer.objects.emplace_back(parts_.object(item));
            object.corner += layer.corner;
            used_.add(object.box().bounds());
        }
        if (node["draworder"].text() == "index") return;
        std::ranges::stable_sort(layer.objects, {}, [](const ForeignObject& object) {
            return object.pose().to_world(Vec2{0, object.form == ForeignObject::Form::picture ? object.size.y : 0}).y;
        });
    }

    void add_picture(ForeignLayer& layer, Node node) {
        if (node["repeatx"].flag() || node["repeaty"].flag()) game_.dropped.add("The repeating of an image layer");
        if (node["transparentcolor"])
            game_.dropped.add("An image layer's transparent colour; give the picture an alpha channel");
        const Vec2 size = parts_.picture_size(file_, node);
        if (node["image"].text().empty()) return;
        layer.objects.push_back({.form = ForeignObject::Form::picture,
                                 .corner = layer.corner,
                                 .size = size,
                                 .face = {file_.resolve(node["image"].text())}});
    }

    void add_face(ForeignLayer& layer, std::uint32_t gid) {
        if (layer.faces.size() == limits::faces_in_layer)
            throw Refusal("it uses more different tiles than the limit of 16,384 a layer.");
        const TiledTile& tile = parts_.tile(file_, gid);
        const Node set = tile.tileset->node;
        TileFace face = tile.face;
        if (layer.sheet.image.empty() && set["image"] && face.region)
            layer.sheet = {.image = face.image,
                           .tile = face.size,
                           .margin = static_cast<int>(set["margin"].number()),
                           .spacing = static_cast<int>(set["spacing"].number())};
        const Vec2 per_cell{1 / cell_.x, 1 / cell_.y};
        face.size =
            set["tilerendersize"].text() == "grid" ? Vec2{1, 1} : Vec2{face.size.x / cell_.x, face.size.y / cell_.y};
        face.offset = scaled(face.offset, per_cell);
        if (set["fillmode"].text() == "preserve-aspect-fit") game_.dropped.add("A tile's fill mode: it is stretched");
        if (!tile.properties.empty() || !tile.type.empty())
            game_.dropped.add("The type or properties of a tile in the tile layer " + in_quotes(layer.name));
        layer.faces.push_back(std::move(face));
        layer.sources.push_back({.tileset_of = tile.tileset->tag, .number = tile.number});
    }

    void add_cells(ForeignLayer& layer, std::map<std::uint32_t, int>& faces, Node node, Node chunk) {
        const std::int64_t columns = chunk["width"].whole(0, most_declared_cells);
        const std::int64_t rows = chunk["height"].whole(0, most_declared_cells);
        constexpr std::int64_t side = ForeignMap::most_cells_a_side;
        const auto count = static_cast<std::size_t>(columns * rows);
        cells_ += count;
        if (count > ForeignMap::most_cells || std::max(columns, rows) > side)
            throw Refusal(fmt::format(
                "it declares {} × {} cells, past the limit of 16,777,216 a layer and 500,000 a side.", columns, rows));
        if (cells_ > 4 * ForeignMap::most_cells)
            throw Refusal("the layers declare more than the limit of 67,108,864 cells in all.");
        const Cell first{static_cast<int>(chunk["y"].whole(-side, side)),
                         static_cast<int>(chunk["x"].whole(-side, side))};
        const std::vector<std::uint32_t> gids = decode_gids(chunk["data"], lower_case(node["encoding"].text()),
                                                            lower_case(node["compression"].text()), count);
        for (int i = 0; i < std::ssize(gids); ++i) {
            const std::uint32_t number = gids[i] & gid_bits::number;
            if (number == 0) continue;
            game_.count_tile();
            const auto [face, is_new] = faces.try_emplace(number, static_cast<int>(layer.faces.size()));
            if (is_new) add_face(layer, number);
            const auto [row, column] = std::div(i, static_cast<int>(columns));
            const Cell cell = first + Cell{row, column};
            layer.tiles.push_back({cell, face->second, flips_of(gids[i])});
            const Vec2 corner = layer.corner + scaled(cell.corner(), cell_);
            used_.add(Box{corner, corner + cell_});
        }
    }

    const ForeignFile& file_;
    ForeignGame game_;
    ForeignMap map_;
    TiledParts parts_;
    Vec2 cell_;
    Box used_;
    std::size_t cells_ = 0;
};

}  // namespace

ForeignGame read_tiled(const ForeignFile& file, const ReadOptions&) {
    return TiledReader(file).read();
}

}  // namespace apsis
