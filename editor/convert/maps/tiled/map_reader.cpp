#include "editor/convert/maps/tiled/map_reader.h"

#include <fmt/core.h>
#include <algorithm>
#include "apsis/color.h"
#include "core/base/limits.h"
#include "core/base/paths.h"
#include "core/base/text.h"
#include "editor/convert/maps/tiled/cell_reader.h"
#include "editor/convert/maps/tiled/repeated_layers.h"
#include "editor/convert/maps/tiled/tiled_parts.h"
#include "editor/convert/maps/tiled/tiled_properties.h"
#include "editor/convert/maps/trip/tiled_objects.h"

namespace apsis {
namespace {

/// In px. Even at the least scale, a larger map would pass the limit on coordinates.
constexpr double largest_map_side = 100 * limits::coordinate;

/// Either may be empty, for no tint.
std::string product_of_tints(const std::string& first, const std::string& second) {
    const std::optional<Color> a = parse_color(first);
    const std::optional<Color> b = parse_color(second);
    if (!a || !b) return a ? first : second;
    const auto product = [](double x, double y) { return static_cast<std::uint8_t>(std::lround(x * y / 255)); };
    return color_text({product(a->r, b->r), product(a->g, b->g), product(a->b, b->b)});
}

void refuse_unless_orthogonal(Node map) {
    const std::string view = lower_case(trimmed(map["orientation"].text()));
    if (view == "orthogonal") return;
    throw Refusal("the map is " + in_quotes(view == "staggered" ? "isometric, staggered" : view) +
                  ", and only orthogonal maps can be imported.");
}

/// A layer or a group, with all that its groups pass down to it.
struct NestedLayer {
    ForeignLayer layer;
    TiledValues values;
};

/// Reads the layers of one map.
class TiledLayerReader {
public:
    TiledLayerReader(TiledReading& reading, const ForeignFile& file, MapTilesets& tilesets, TiledObjectReader& objects,
                     AutoTiles auto_tiles)
        : reading_(reading),
          file_(file),
          tilesets_(tilesets),
          objects_(objects),
          cells_(reading, tilesets, file.root()["infinite"].flag(), auto_tiles) {}

    /// Gives the map its layers, and its room an area.
    void read(ForeignMap& map, const WorkProgress& progress) && {
        const Node root = file_.root();
        const Vec2 cell{static_cast<double>(root["tilewidth"].whole(1, limits::image_side, tiled_usual_cell)),
                        static_cast<double>(root["tileheight"].whole(1, limits::image_side, tiled_usual_cell))};
        add_layers(root, {{.parallax_origin = pair_of(root, "parallaxoriginx", "parallaxoriginy"), .cell = cell}},
                   progress);

        Box area = Box::between({}, scaled(pair_of(root, "width", "height"), cell));
        if (root["infinite"].flag() && !used_.empty()) area = used_;
        if (std::max({area.max.x, area.max.y, -area.min.x, -area.min.y}) > largest_map_side)
            throw Refusal(fmt::format("the map declares a size of {} × {} px, past the limit on coordinates.",
                                      number_text(area.size().x), number_text(area.size().y)));
        for (const auto& [place, node] : repeated_)
            repeat_image_layer(reading_, layers_[place], area, node["repeatx"].flag(), node["repeaty"].flag());
        map.room.corner = area.min;
        map.room.size = area.size();
        map.layers = std::move(layers_);
    }

private:
    void drop(const std::string& what, const ForeignLayer& layer) {
        reading_.game.dropped.add(what + " of the layer " + in_quotes(layer.name));
    }

    NestedLayer within(const NestedLayer& group, Node node) {
        reading_.spend(group.values.size());
        NestedLayer nested = group;
        ForeignLayer& layer = nested.layer;
        layer.id = node["id"].text();
        layer.name = node["name"].text();
        for (const std::string& name : layer.groups) reading_.spend_on(name);
        if (const std::string type = node["class"].text(); !type.empty()) {
            if (!layer.type.empty() && layer.type != type)
                drop("The class " + in_quotes(layer.type) + " of a group, under the own class", layer);
            layer.type = type;
        }
        layer.corner += pair_of(node, "offsetx", "offsety");
        layer.parallax = scaled(layer.parallax, pair_of(node, "parallaxx", "parallaxy", 1));
        const TiledColor tint = reading_.color(node["tintcolor"]);
        layer.tint = product_of_tints(layer.tint, tint.code);
        layer.opacity *=
            node["visible"].flag(true) ? std::clamp(node["opacity"].number(1), 0.0, 1.0) * tint.opacity : 0;
        if (node["mode"] && node["mode"].text() != "normal") drop("The blend mode", layer);
        lay_over(nested.values, values_with_defaults(reading_, file_, node));
        return nested;
    }

    void add_layers(Node holder, const NestedLayer& group, const WorkProgress& progress) {
        const std::vector<Node> nodes = holder["layers"].items();
        for (std::size_t i = 0; i < nodes.size(); ++i) {
            if (layers_.size() == ForeignMap::most_layers) throw Refusal("it has more layers than the limit of 1,000.");
            progress.reach(i, nodes.size());
            NestedLayer nested = within(group, nodes[i]);
            ForeignLayer& layer = nested.layer;
            const std::string type = lower_case(trimmed(nodes[i]["type"].text()));
            if (type == "group") {
                layer.groups.insert(layer.groups.begin(), layer.name);
                add_layers(nodes[i], nested, progress.part(i, nodes.size()));
                continue;
            }
            try {
                layer.place = layers_.size();
                layer.properties = properties_from(reading_, nested.values);
                fill(layer, type, nodes[i], progress.part(i, nodes.size()));
            } catch (const Refusal& refusal) {
                throw Refusal("layer " + in_quotes(layer.name) + ": " + refusal.what());
            }
            layers_.push_back(std::move(layer));
        }
    }

    void fill(ForeignLayer& layer, const std::string& type, Node node, const WorkProgress& progress) {
        if (type == "tilelayer") return add_cells(layer, node, progress);
        if (type == "objectgroup") return add_objects(layer, node, progress);
        if (type == "imagelayer") return add_picture(layer, node);
        drop("The content, of the unknown type " + in_quotes(type) + ",", layer);
    }

    void add_cells(ForeignLayer& layer, Node node, const WorkProgress& progress) {
        cells_.read(layer, node, progress);
        for (const PlacedTile& tile : layer.tiles) {
            used_.add(layer.box_of(tile.cell));
        }
        const std::string order = file_.root()["renderorder"].text();
        const auto overlaps = [](const TileFace& face) { return face.size.x > 1 || face.size.y > 1; };
        if (!order.empty() && order != "right-down" && std::ranges::any_of(layer.faces, overlaps))
            drop("The render order " + in_quotes(order) + " of the overlapping tiles", layer);
    }

    void add_objects(ForeignLayer& layer, Node node, const WorkProgress& progress) {
        std::vector<Node> items = node["objects"].items();
        if (node["draworder"].text() != "index")
            std::ranges::stable_sort(items, {}, [](Node item) { return item["y"].number(); });
        for (const Node item : items) {
            progress.reach(layer.objects.size(), items.size());
            reading_.game.count_object();
            ForeignObject& object = layer.objects.emplace_back(objects_.read(file_, tilesets_, item));
            object.corner += layer.corner;
            used_.add(object.box().bounds());
        }
    }

    void add_picture(ForeignLayer& layer, Node node) {
        layer.is_scenery = true;
        const Vec2 size = reading_.picture_size(file_, node);
        const std::string image = file_.resolve(node["image"].text());
        if (image.empty()) return;
        if (node["transparentcolor"])
            drop("The transparent colour, for which the picture needs an alpha channel,", layer);
        // Before Tiled 0.15, these were its offset.
        if (!node["offsetx"] && !node["offsety"]) layer.corner += pair_of(node, "x", "y");
        layer.objects.push_back({.form = ForeignObject::Form::picture,
                                 .corner = layer.corner,
                                 .size = size,
                                 .face = {.image = image, .animation = stillness_for(image)}});
        if (node["repeatx"].flag() || node["repeaty"].flag()) repeated_.emplace_back(layer.place, node);
    }

    TiledReading& reading_;
    const ForeignFile& file_;
    MapTilesets& tilesets_;
    TiledObjectReader& objects_;
    TiledCellReader cells_;
    std::vector<ForeignLayer> layers_;
    std::vector<std::pair<std::size_t, Node>> repeated_;  ///< Image layers, which wait for the map's area.
    Box used_;
};

/// A text with no colour is black in Tiled. On our own dark sky it is left light.
void give_map_background(TiledReading& reading, ForeignMap& map, Node code) {
    const TiledColor color = reading.color(code);
    if (color.opacity == 0 || color.code.empty()) return;
    if (color.opacity < 1) reading.game.dropped.add("The opacity of a map's background colour");
    map.background = color.code;
    for (ForeignLayer& layer : map.layers) {
        for (ForeignObject& object : layer.objects) {
            if (object.form == ForeignObject::Form::text && object.color.empty()) object.color = "#000000";
        }
    }
}

}  // namespace

ForeignMap TiledMapReader::read(const ForeignFile& file, const WorkProgress& progress) {
    const Node root = file.root();
    refuse_unless_orthogonal(root);
    // An export's background only stands for our sky, and its terrain comes back by ways of its own.
    const bool is_ours = carries_our_level(file);
    ForeignMap map{.path = file.path(),
                   .room = {.name = paths::stem(file.path()), .type = root["class"].text()},
                   .properties = properties_from(reading_, values_with_defaults(reading_, file, root))};
    MapTilesets tilesets(reading_, tilesets_, file);
    TiledLayerReader(reading_, file, tilesets, objects_, is_ours ? AutoTiles::as_placed : auto_tiles_)
        .read(map, progress);
    tilesets.report_unread(reading_.game.dropped);
    if (!is_ours) give_map_background(reading_, map, root["backgroundcolor"]);
    return map;
}

bool carries_our_level(const ForeignFile& map) {
    return std::ranges::count(tiled_values_of(map, map.root()), tag::whole, &TiledValue::name) > 0;
}

}  // namespace apsis
