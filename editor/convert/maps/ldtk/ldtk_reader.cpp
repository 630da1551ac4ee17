#include "editor/convert/maps/ldtk/ldtk_reader.h"

#include <fmt/core.h>
#include <algorithm>
#include <cstdlib>
#include <set>
#include "apsis/color.h"
#include "core/base/files.h"
#include "core/base/limits.h"
#include "core/base/text.h"

namespace apsis {
namespace {

/// In px, where a project does not say.
constexpr int ldtk_usual_grid = 16;
/// In px. Worlds are laid side by side on a grid of this size, with at least one step between them.
constexpr double world_spacing = 256;
/// For a value of an IntGrid that the project does not define.
constexpr const char* undefined_value_color = "#6b7399";
/// Ends with ">".
constexpr std::string_view array_type_start = "Array<";

// Limits, far past any real project's.
constexpr std::int64_t largest_grid_value = 1'000'000;
constexpr std::size_t most_grid_values = 1000;
constexpr std::size_t most_tags = 100;
constexpr std::size_t longest_field_name = 1000;

Vec2 vector_in(Node list) {
    return {list.at(0).number(), list.at(1).number()};
}

std::string color_in(Node node) {
    const std::string code = lower_case(node.text());
    return parse_color(code) ? code : "";
}

class LdtkReader {
public:
    explicit LdtkReader(const ForeignFile& file) : file_(file), game_{file.path()} {
        const Node defs = file.root()["defs"];
        if (defs["layers"].size() > ForeignMap::most_layers)
            throw Refusal("it has more layers than the limit of 1,000.");
        for (const Node set : defs["tilesets"].items()) tilesets_[set["uid"].text()] = set;
        // They are listed from the front.
        std::size_t place = defs["layers"].size();
        for (const Node layer : defs["layers"].items()) {
            definitions_[layer["uid"].text()] = {layer, place};
            --place;
        }
    }

    ForeignGame read() {
        const Node root = file_.root();
        add_world(root);
        for (const Node world : root["worlds"].items()) add_world(world);
        if (game_.maps.empty()) throw Refusal("it has no levels.");
        for (ForeignMap& map : game_.maps) std::ranges::stable_sort(map.layers, {}, &ForeignLayer::place);
        for (const auto& [uid, definition] : definitions_) {
            if (definition.first["autoRuleGroups"].size() > 0)
                game_.dropped.add("An auto-layer's rules; the tiles that they placed are kept");
        }
        for (const auto& [uid, set] : tilesets_) {
            if (set["customData"].size() + set["enumTags"].size() > 0)
                game_.dropped.add("A tileset's custom data and tags");
        }
        game_.linked_files.assign(externals_.begin(), externals_.end());
        return std::move(game_);
    }

private:
    /// Worlds, and the depths of one, would lie on each other, so each is put to the right of the last.
    void add_world(Node world) {
        const std::string layout = world["worldLayout"].text();
        std::map<double, std::vector<std::pair<Node, Box>>> depths;
        Vec2 next;
        for (const Node level : world["levels"].items()) {
            const Vec2 size{level["pxWid"].number(), level["pxHei"].number()};
            const Vec2 corner =
                layout.starts_with("Linear") ? next : Vec2{level["worldX"].number(), level["worldY"].number()};
            next += layout == "LinearVertical" ? Vec2{0, size.y} : Vec2{size.x, 0};
            depths[level["worldDepth"].number()].emplace_back(level, Box{corner, corner + size});
        }
        for (const auto& [depth, levels] : depths) {
            Box whole;
            for (const auto& level : levels) whole.add(level.second);
            Vec2 shift;
            if (!taken_.empty()) {
                shift.x = std::ceil((taken_.max.x - whole.min.x) / world_spacing + 1) * world_spacing;
                game_.dropped.add("The place of a further world or depth: it is put to the right of the others");
            }
            taken_.add(whole.moved(shift));
            for (const auto& [level, box] : levels) {
                try {
                    game_.maps.push_back({.path = file_.path(), .place = box.min + shift});
                    add_level(level, {{}, box.size()});
                } catch (const Refusal& refusal) {
                    throw Refusal("level " + in_quotes(level["identifier"].text()) + ": " + refusal.what());
                }
            }
        }
    }

    void add_level(Node level, const Box& box) {
        std::optional<ForeignFile> external;
        if (!level["layerInstances"] && level["externalRelPath"]) {
            const std::string path = file_.resolve(level["externalRelPath"].text());
            if (externals_.contains(path)) throw Refusal("its file " + path + " is another level's too.");
            externals_.insert(path);
            external = ForeignFile::linked(path);
            level = external->root();
        }
        ForeignObject& room = game_.maps.back().room = (ForeignObject{
            .id = level["iid"].text(), .name = level["identifier"].text(), .corner = box.min, .size = box.size()});
        add_fields(room, level, box.min, file_.root()["defaultGridSize"].number(ldtk_usual_grid));
        if (level["bgColor"])
            set_property(room.properties, {"background", Property::Type::color, color_in(level["bgColor"])});
        if (level["bgRelPath"] && level["__bgPos"]) add_background(level, box);
        for (const Node node : level["layerInstances"].items()) add_layer(node, box);
    }

    void add_background(Node level, const Box& box) {
        const Node crop = level["__bgPos"]["cropRect"];
        const Rect region{vector_in(crop), {crop.at(2).number(), crop.at(3).number()}};
        game_.maps.back().layers.push_back({.name = "Backgrounds"});
        game_.maps.back().layers.back().objects.push_back(
            {.form = ForeignObject::Form::picture,
             .corner = box.min + vector_in(level["__bgPos"]["topLeftPx"]),
             .size = scaled(region.size, vector_in(level["__bgPos"]["scale"])),
             .face = {file_.resolve(level["bgRelPath"].text()), region}});
    }

    void add_layer(Node node, const Box& level) {
        const auto [definition, place] = definitions_[node["layerDefUid"].text()];
        const auto grid = static_cast<double>(node["__gridSize"].whole(1, limits::image_side, ldtk_usual_grid));
        ForeignLayer layer{
            .name = node["__identifier"].text(),
            .parallax = {1 - definition["parallaxFactorX"].number(), 1 - definition["parallaxFactorY"].number()},
            .parallax_origin = level.centre(),
            .opacity = node["visible"].flag(true) ? std::clamp(node["__opacity"].number(1), 0.0, 1.0) : 0,
            .place = place,
            .has_cells = node["__type"].text() != "Entities",
            .corner = level.min + Vec2{node["__pxTotalOffsetX"].number(), node["__pxTotalOffsetY"].number()},
            .cell = {grid, grid}};
        if (layer.parallax != Vec2{1, 1} && definition["parallaxScaling"].flag())
            game_.dropped.add("The scaling of a parallax layer");
        const Node set = tilesets_[node["__tilesetDefUid"].text()];
        const auto side =
            static_cast<double>(set["tileGridSize"].whole(1, limits::image_side, static_cast<std::int64_t>(grid)));
        layer.sheet = {.image = file_.resolve(node["__tilesetRelPath"].text()),
                       .tile = {side, side},
                       .margin = static_cast<int>(set["padding"].whole(0, limits::image_side)),
                       .spacing = static_cast<int>(set["spacing"].whole(0, limits::image_side))};
        const bool has_art = node["autoLayerTiles"].size() > 0 && files::is_file(layer.sheet.image);
        add_values(layer, node, definition, has_art);
        std::map<std::array<double, 4>, int> faces;
        for (const char* list : {"autoLayerTiles", "gridTiles"}) {
            for (const Node tile : node[list].items())
                add_tile(layer, faces, tile, {definition["tilePivotX"].number(), definition["tilePivotY"].number()});
        }
        for (const Node entity : node["entityInstances"].items()) add_entity(layer, entity);
        if (!layer.tiles.empty() || !layer.objects.empty()) game_.maps.back().layers.push_back(std::move(layer));
    }

    static void add_value_face(ForeignLayer& layer, Node definition, int value, bool has_art) {
        const std::vector<Node> known = definition["intGridValues"].items();
        const auto found = std::ranges::find(known, value, [](Node each) { return each["value"].number(); });
        const Node about = found == known.end() ? Node() : *found;
        TileFace face;
        if (!has_art) face.color = about ? color_in(about["color"]) : undefined_value_color;
        layer.faces.push_back(face);
        const std::string name = about["identifier"].text();
        layer.sources.push_back({.value = name.empty() ? std::to_string(value) : name, .number = value});
    }

    /// Each value is a face of its colour, which is not shown where there is art over it.
    void add_values(ForeignLayer& layer, Node node, Node definition, bool has_art) {
        const Node values = node["intGridCsv"];
        const auto columns = static_cast<int>(node["__cWid"].whole(0, ForeignMap::most_cells_a_side));
        const auto count = static_cast<std::size_t>(columns * node["__cHei"].whole(0, ForeignMap::most_cells_a_side));
        if (values.size() > 0 && values.size() != count)
            throw Refusal(fmt::format("the IntGrid {} holds {} of the {} that it declares.", in_quotes(layer.name),
                                      values.size(), counted(count, "cell")));
        std::map<int, int> faces;
        for (int i = 0; i < std::ssize(values); ++i) {
            const auto value = static_cast<int>(values.at(i).whole(0, largest_grid_value));
            if (value == 0) continue;
            const auto [face, is_new] = faces.try_emplace(value, static_cast<int>(layer.faces.size()));
            if (faces.size() > most_grid_values) throw Refusal("an IntGrid has more values than the limit of 1,000.");
            if (is_new) add_value_face(layer, definition, value, has_art);
            ++valued_cells_;
            if (valued_cells_ > ForeignGame::most_tiles)
                throw Refusal("its IntGrids have more cells than the limit of 4,000,000.");
            const auto [row, column] = std::div(i, columns);
            layer.tiles.push_back({{row, column}, face->second});
        }
    }

    void add_tile(ForeignLayer& layer, std::map<std::array<double, 4>, int>& faces, Node tile, Vec2 pivot) {
        game_.count_tile();
        // All in cells. A tile may lie off the grid: it goes in the nearest cell, and its face has the offset.
        const Vec2 size = layer.sheet.tile / layer.cell.x;
        const Vec2 at = vector_in(tile["px"]) / layer.cell.x;
        const Cell cell = cell_at(at + Vec2{0.5, 0.5});
        const Vec2 offset = at - cell.corner() + scaled(Vec2{1, 1} - size, pivot) + Vec2{0, size.y - 1};
        const Vec2 source = vector_in(tile["src"]);
        const auto [face, is_new] =
            faces.try_emplace({source.x, source.y, offset.x, offset.y}, static_cast<int>(layer.faces.size()));
        if (is_new) {
            if (layer.faces.size() == limits::faces_in_layer)
                throw Refusal("a layer uses more different tiles than the limit of 16,384.");
            if (layer.sheet.image.empty()) game_.dropped.add("The picture of a tile from LDtk's own icons");
            layer.faces.push_back({layer.sheet.image, Rect{source, layer.sheet.tile}, size, offset});
            layer.sources.emplace_back();
        }
        if (tile["a"].number(1) != 1) game_.dropped.add("A single tile's opacity");
        constexpr std::int64_t x_bit = 1;
        constexpr std::int64_t y_bit = 2;
        const std::int64_t flips = tile["f"].whole(0, x_bit | y_bit);
        layer.tiles.push_back({cell, face->second, {(flips & x_bit) != 0, (flips & y_bit) != 0}});
    }

    void add_entity(ForeignLayer& layer, Node node) {
        game_.count_object();
        const Vec2 size{node["width"].number(), node["height"].number()};
        ForeignObject object{.id = node["iid"].text(),
                             .type = node["__identifier"].text(),
                             .corner = layer.corner + vector_in(node["px"]) - scaled(vector_in(node["__pivot"]), size),
                             .size = size,
                             .color = color_in(node["__smartColor"])};
        add_fields(object, node, layer.corner, layer.cell.x);
        if (node["__tile"]) game_.dropped.add("An entity's icon");
        for (std::size_t i = 0; i < std::min<std::size_t>(node["__tags"].size(), most_tags); ++i)
            set_property(object.properties, {"tags." + std::to_string(i), {}, node["__tags"].at(i).text()});
        layer.objects.push_back(std::move(object));
    }

    void add_fields(ForeignObject& object, Node owner, Vec2 origin, double grid) {
        for (const Node field : owner["fieldInstances"].items()) {
            const std::string name = field["__identifier"].text();
            const std::string type = field["__type"].text();
            const Node value = field["__value"];
            if (!value.is_list()) {
                add_field(object, name, type, value, origin, grid);
                continue;
            }
            std::string element_type = type;
            if (type.starts_with(array_type_start))
                element_type = type.substr(array_type_start.size(), type.size() - array_type_start.size() - 1);
            for (std::size_t i = 0; i < value.size(); ++i)
                add_field(object, name + "." + std::to_string(i), element_type, value.at(i), origin, grid);
        }
    }

    void add_field(ForeignObject& object, const std::string& name, const std::string& type, Node value, Vec2 origin,
                   double grid) {
        using Type = Property::Type;
        if (!value) return;
        if (object.properties.size() >= ForeignMap::most_properties || name.size() > longest_field_name)
            throw Refusal("one thing has more fields than the limit of 10,000, or a name of over 1,000 bytes.");
        Property property{name};
        if (type == "Point") {
            const Vec2 at = origin + Vec2{value["cx"].number() + 0.5, value["cy"].number() + 0.5} * grid;
            set_property(object.properties, packed(name, {ValueType::point, false, {at}}));
            return;
        }
        if (type == "EntityRef") {
            property = {name, Type::entity, value["entityIid"].text()};
        } else if (value.is_object() || value.is_list()) {
            return game_.dropped.add("A field of the type " + in_quotes(type));
        } else if (type == "Int") {
            property = integer_property(name, value.number());
        } else if (type == "Color") {
            property = {name, Type::color, color_in(value)};
        } else if (type == "FilePath") {
            property = {name, Type::file, file_.resolve(value.text())};
        } else if (value.is_flag()) {
            property.value = value.flag();
        } else if (value.is_text()) {
            property.value = value.text();
        } else {
            property.value = value.number();
        }
        set_property(object.properties, std::move(property));
    }

    const ForeignFile& file_;
    ForeignGame game_;
    std::map<std::string, Node> tilesets_;
    std::map<std::string, std::pair<Node, std::size_t>> definitions_;
    std::set<std::string> externals_;
    Box taken_;
    std::size_t valued_cells_ = 0;
};

}  // namespace

ForeignGame read_ldtk(const ForeignFile& file, const ReadOptions&) {
    return LdtkReader(file).read();
}

}  // namespace apsis
