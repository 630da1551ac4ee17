#include "editor/convert/maps/tiled/tiled_parts.h"

#include <fmt/core.h>
#include <algorithm>
#include <cstdlib>
#include "apsis/color.h"
#include "core/base/limits.h"
#include "core/base/text.h"
#include "core/image/image.h"
#include "editor/convert/maps/trip/tiled_objects.h"

namespace apsis {
namespace {

/// In px, where a text does not say.
constexpr double tiled_usual_text_size = 16;

// Limits, far past any real map's.
constexpr std::size_t most_different_tiles = 200'000;
constexpr std::size_t longest_template_chain = 16;
constexpr double most_tileset_columns = 1e6;

// The memory that objects take is counted in points.
constexpr std::size_t most_values = 32'000'000;
constexpr std::size_t bytes_in_value = 16;
constexpr std::size_t values_in_property = 4;

/// The point of a tile object that its x and y give, in shares of its size.
Vec2 anchor_of(const Tileset& tileset) {
    const std::string name = tileset.node["objectalignment"].text();
    if (name.empty() || name == "unspecified") return {0, 1};
    Vec2 anchor{0.5, 0.5};
    if (name.ends_with("left")) anchor.x = 0;
    if (name.ends_with("right")) anchor.x = 1;
    if (name.starts_with("top")) anchor.y = 0;
    if (name.starts_with("bottom")) anchor.y = 1;
    return anchor;
}

std::string type_in(Node node) {
    return node["type"].text().empty() ? node["class"].text() : node["type"].text();
}

}  // namespace

const ForeignFile& TiledParts::linked(const std::string& path) {
    if (!files_.contains(path)) files_.emplace(path, ForeignFile::linked(path));
    return files_.at(path);
}

Names TiledParts::linked_files() const {
    Names paths;
    for (const auto& [path, file] : files_) paths.push_back(path);
    for (const Node named : map_.root()["tilesets"].items()) paths.push_back(map_.resolve(named["source"].text()));
    return paths;
}

void TiledParts::read_tileset(Tileset& tileset) {
    const Node node = tileset.node;
    // Before Tiled 1.2, JSON held them by number.
    const bool is_keyed = node["tiles"].is_object();
    for (const Node tile : node["tiles"].items()) {
        constexpr int decimal = 10;
        const std::int64_t number = is_keyed ? std::strtol(std::string(tile.key()).c_str(), nullptr, decimal)
                                             : tile["id"].whole(0, gid_bits::number);
        tileset.tiles[number] = tile;
    }
    const Properties own = properties(tileset.file, node);
    tileset.tag = text_property(own, tag::tiles);
    if (!own.empty() && tileset.tag.empty()) dropped_.add("A tileset's properties");
    if (node["wangsets"] || node["terrains"] || node["terraintypes"]) dropped_.add("A tileset's terrain brushes");
    if (node["transparentcolor"]) dropped_.add("A tileset's transparent colour; give the picture an alpha channel");
}

const std::map<std::uint32_t, const Tileset*>& TiledParts::tilesets_of(const ForeignFile& file) {
    const auto [entry, is_new] = first_gids_.try_emplace(file.path());
    if (!is_new) return entry->second;
    const Node root = file.root();
    for (const Node named : root["tileset"] ? std::vector{root["tileset"]} : root["tilesets"].items()) {
        const auto first = static_cast<std::uint32_t>(named["firstgid"].whole(1, gid_bits::number, 1));
        const std::string source = file.resolve(named["source"].text());
        const ForeignFile& home = source.empty() ? file : linked(source);
        const auto [set, is_unread] =
            tilesets_.try_emplace(source.empty() ? fmt::format("{} {}", first, file.path()) : source,
                                  Tileset{home, source.empty() ? named : home.root()});
        Tileset& tileset = set->second;
        entry->second[first] = &tileset;
        if (!is_unread) continue;
        if (!tileset.node["tilewidth"] && !tileset.node["tiles"])
            throw Refusal((source.empty() ? "a tileset" : source) +
                          " has no tiles and no tile size, so it is not a tileset.");
        read_tileset(tileset);
    }
    return entry->second;
}

Vec2 TiledParts::picture_size(const ForeignFile& file, Node owner) {
    if (owner["imagedata"]) dropped_.add("A picture that is embedded in the map");
    const Vec2 declared = pair_of(owner, "imagewidth", "imageheight");
    if (declared.x > 0 && declared.y > 0) return declared;
    const auto [entry, is_new] = picture_sizes_.try_emplace(file.resolve(owner["image"].text()));
    if (is_new) entry->second = image_size(entry->first).value_or(size_of_unknown_picture);
    return entry->second;
}

/// For a tileset that is one picture.
void TiledParts::cut_from_sheet(TiledTile& tile) {
    const ForeignFile& file = tile.tileset->file;
    const Node set = tile.tileset->node;
    TileFace& face = tile.face;
    const Vec2 whole = picture_size(file, set);
    face.size = {static_cast<double>(set["tilewidth"].whole(1, limits::image_side, 1)),
                 static_cast<double>(set["tileheight"].whole(1, limits::image_side, 1))};
    const auto margin = static_cast<double>(set["margin"].whole(0, limits::image_side));
    const auto spacing = static_cast<double>(set["spacing"].whole(0, limits::image_side));
    const Vec2 pitch = face.size + Vec2{spacing, spacing};
    auto columns = static_cast<int>(set["columns"].whole(0, gid_bits::number));
    if (columns == 0)
        columns = static_cast<int>(std::clamp((whole.x - margin + spacing) / pitch.x, 1.0, most_tileset_columns));
    const auto [row, column] = std::div(tile.number, columns);
    face.image = file.resolve(set["image"].text());
    face.region = {Vec2{margin, margin} + scaled(Cell{row, column}.corner(), pitch), face.size};
    if (tile.number >= set["tilecount"].whole(0, gid_bits::number, gid_bits::number) ||
        face.region->corner.y > limits::coordinate)
        dropped_.add("The picture of a tile that is past the end of its tileset");
}

void TiledParts::add_collision(TileFace& face, Node tile) {
    // A face's shapes are in shares of its size. Four decimals keep the file short, and are well under a px.
    const auto share = [](double px, double size) { return std::round(px / size * 1e4) / 1e4; };
    for (const Node item : tile["objectgroup"]["objects"].items()) {
        ForeignObject shape{.corner = pair_of(item, "x", "y"),
                            .size = pair_of(item, "width", "height"),
                            .angle = item["rotation"].number()};
        add_shape(shape, item);
        if (shape.rings().empty()) dropped_.add("A tile's collision shape that has no area");
        for (Points ring : shape.rings()) {
            for (Vec2& point : ring) point = {share(point.x, face.size.x), share(point.y, face.size.y)};
            face.collision.push_back(std::move(ring));
        }
    }
}

void TiledParts::describe(TiledTile& tile) {
    const auto& [file, set, listed, tag] = *tile.tileset;
    const Node node = listed.contains(tile.number) ? listed.at(tile.number) : Node();
    TileFace& face = tile.face;
    face.offset = pair_of(set["tileoffset"], "x", "y");
    if (set["image"]) {
        cut_from_sheet(tile);
    } else if (node["image"]) {
        face.image = file.resolve(node["image"].text());
        face.size = picture_size(file, node);
        const Vec2 part = pair_of(node, "width", "height");
        if (part.x >= 1 && part.y >= 1) {
            face.size = part;
            face.region = {pair_of(node, "x", "y"), part};
        }
    } else {
        face.size = pair_of(map_.root(), "tilewidth", "tileheight", tiled_usual_cell);
        dropped_.add("The picture of a tile that its tileset does not have");
    }
    tile.type = type_in(node);
    tile.properties = properties(file, node);
    if (node["animation"]) dropped_.add("A tile's animation");
    add_collision(face, node);
}

const TiledTile& TiledParts::tile(const ForeignFile& file, std::uint32_t gid) {
    gid &= gid_bits::number;
    const auto& sets = tilesets_of(file);
    const auto after = sets.upper_bound(gid);
    if (after == sets.begin()) throw Refusal(fmt::format("it uses tile {}, which is in no tileset.", gid));
    const auto [first, tileset] = *std::prev(after);
    const int number = static_cast<int>(gid - first);
    const auto [entry, is_new] = tiles_.try_emplace({tileset, number}, TiledTile{tileset, number});
    if (tiles_.size() > most_different_tiles) throw Refusal("it uses more different tiles than the limit of 200,000.");
    if (is_new) describe(entry->second);
    return entry->second;
}

std::string TiledParts::color(Node node) {
    std::string code = lower_case(trimmed(node.text()));
    if (code.starts_with('#')) code.erase(0, 1);
    if (code.size() == std::string_view("aarrggbb").size()) {
        if (!code.starts_with("ff")) dropped_.add("A colour's opacity");
        code.erase(0, 2);
    }
    if (parse_color("#" + code)) return "#" + code;
    if (!code.empty()) dropped_.add("The colour " + in_quotes(node.text()) + ", which is not #rrggbb");
    return "";
}

void TiledParts::add_property(Properties& all, const ForeignFile& file, const std::string& name,
                              const std::string& type, Node value) {
    using Type = Property::Type;
    if (all.size() >= ForeignMap::most_properties)
        throw Refusal("one thing has more properties than the limit of 10,000.");
    if (value.is_object() || value.is_list()) {
        int place = 0;
        for (const Node part : value.items()) {
            const bool is_typed = value.is_list() && part.is_object();
            const std::string part_name = value.is_list() ? std::to_string(place) : std::string(part.key());
            add_property(all, file, name + "." + part_name, is_typed ? part["type"].text() : "",
                         is_typed ? part["value"] : part);
            ++place;
        }
    } else if (type == "bool" || value.is_flag()) {
        set_property(all, {name, Type::plain, value.flag()});
    } else if (type == "int") {
        set_property(all, integer_property(name, value.number()));
    } else if (type == "color") {
        set_property(all, {name, Type::color, color(value)});
    } else if (type == "file") {
        set_property(all, {name, Type::file, file.resolve(value.text())});
    } else if (type == "object") {
        set_property(all, {name, Type::entity, value.text() == "0" ? "" : value.text()});
    } else if (type == "float" || (value && !value.is_text())) {
        set_property(all, {name, Type::plain, value.number()});
    } else if (type != "class" && type != "list") {
        set_property(all, {name, Type::plain, value.text()});
    }
}

void TiledParts::add_properties(Properties& all, const ForeignFile& file, Node holder, const std::string& prefix) {
    // Before Tiled 1.2, JSON held them by name.
    const bool is_keyed = holder["properties"].is_object();
    for (const Node property : holder["properties"].items()) {
        if (is_keyed) {
            add_property(all, file, prefix + std::string(property.key()), "", property);
            continue;
        }
        const std::string name = prefix + property["name"].text();
        add_property(all, file, name, property["type"].text(), property["value"]);
        if (property["items"]) add_property(all, file, name, "", property["items"]);
        add_properties(all, file, property, name + ".");
    }
}

Properties TiledParts::properties(const ForeignFile& file, Node owner, Properties all) {
    add_properties(all, file, owner, "");
    for (const Property& property : all) {
        const auto* text = std::get_if<std::string>(&property.value);
        const std::size_t bytes = property.name.size() + (text ? text->size() : 0);
        values_ += values_in_property + bytes / bytes_in_value;
    }
    if (values_ > most_values) throw Refusal("its objects hold more properties and points than an import can take.");
    return all;
}

void TiledParts::add_shape(ForeignObject& object, Node node) {
    using enum ForeignObject::Form;
    if (node["ellipse"].flag() || node["capsule"].flag()) object.form = ellipse;
    if (node["capsule"].flag()) dropped_.add("A capsule's straight sides: it became an ellipse");
    if (node["point"].flag()) object.form = point;
    const Node list = node["polygon"] ? node["polygon"] : node["polyline"];
    if (list) {
        if (list.size() > limits::points_in_shape) throw Refusal("a shape has more points than the limit of 100,000.");
        object.form = node["polygon"] ? polygon : polyline;
        object.points.clear();
        for (const Node at : list.items()) object.points.push_back(pair_of(at, "x", "y"));
        values_ += list.size();
    }
    if (const Node words = node["text"]) {
        object.form = text;
        object.text = words["text"].text();
        object.text_size = words["pixelsize"].number(tiled_usual_text_size);
        object.color = color(words["color"]);
        values_ += object.text.size() / bytes_in_value;
    }
}

std::vector<std::pair<const ForeignFile*, Node>> TiledParts::template_chain(Node object) {
    std::vector<std::pair<const ForeignFile*, Node>> chain{{&map_, object}};
    while (chain.back().second["template"]) {
        const std::string path = chain.back().first->resolve(chain.back().second["template"].text());
        const bool is_in_chain =
            std::ranges::any_of(chain, [&](const auto& link) { return link.first->path() == path; });
        if (is_in_chain || chain.size() > longest_template_chain)
            throw Refusal("the template " + path + " includes itself.");
        const ForeignFile& file = linked(path);
        if (!file.root()["object"]) throw Refusal(path + " holds no object, so it is not a template.");
        chain.emplace_back(&file, file.root()["object"]);
    }
    std::ranges::reverse(chain);
    return chain;
}

ForeignObject TiledParts::object(Node node) {
    const auto chain = template_chain(node);
    ForeignObject object{.id = node["id"].text(), .corner = pair_of(node, "x", "y")};
    const TiledTile* shown = nullptr;
    for (const auto& [file, link] : chain) {
        if (link["name"]) object.name = link["name"].text();
        if (!type_in(link).empty()) object.type = type_in(link);
        object.size = {link["width"].number(object.size.x), link["height"].number(object.size.y)};
        object.angle = link["rotation"].number(object.angle);
        object.opacity = link["visible"].flag(object.opacity > 0) ? 1 : 0;
        add_shape(object, link);
        const auto gid = static_cast<std::uint32_t>(link["gid"].whole(0, 0xffffffff));
        if ((gid & gid_bits::number) == 0) continue;
        shown = &tile(*file, gid);
        object.flips = flips_of(gid);
    }
    if (shown) {
        object.form = ForeignObject::Form::picture;
        object.points.clear();
        object.face = shown->face;
        object.properties = shown->properties;
        if (object.type.empty()) object.type = shown->type;
        if (object.size == Vec2{}) object.size = shown->face.size;
        const Vec2 offset = scaled(shown->face.offset, {1 / shown->face.size.x, 1 / shown->face.size.y});
        object.corner = object.pose().to_world(scaled(offset - anchor_of(*shown->tileset), object.size));
        for (const Points& ring : object.face.collision) values_ += ring.size();
    }
    values_ += (object.name.size() + object.type.size() + object.face.image.size()) / bytes_in_value;
    for (const auto& [file, link] : chain) object.properties = properties(*file, link, std::move(object.properties));
    return object;
}

}  // namespace apsis
