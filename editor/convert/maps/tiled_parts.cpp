#include "editor/convert/maps/tiled_parts.h"

#include <fmt/core.h>
#include <algorithm>
#include <cstdlib>
#include "apsis/color.h"
#include "core/base/limits.h"
#include "core/base/text.h"
#include "core/image/image.h"
#include "editor/convert/maps/tiled_objects.h"

namespace apsis {
namespace {

/// The point of a tile object that its x and y give, in shares of its size.
Vec2 anchor_of(const Tileset& tileset) {
    const std::string name = tileset.node["objectalignment"].text();
    if (name.empty() || name == "unspecified") return {0, 1};
    const auto share = [](bool first, bool last) { return first ? 0 : last ? 1 : 0.5; };
    return {share(name.ends_with("left"), name.ends_with("right")),
            share(name.starts_with("top"), name.starts_with("bottom"))};
}

std::string type_in(Node node) {
    return node["type"].text().empty() ? node["class"].text() : node["type"].text();
}

}  // namespace

const ForeignFile& TiledParts::linked(const std::string& path) {
    const auto found = files_.find(path);
    return found != files_.end() ? found->second : files_.emplace(path, ForeignFile::linked(path)).first->second;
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
        const bool is_keyed = tileset.node["tiles"].is_object();
        for (const Node tile : tileset.node["tiles"].items())
            tileset.tiles[is_keyed ? std::strtol(std::string(tile.key()).c_str(), nullptr, 10)
                                   : tile["id"].whole(0, gid_bits::number)] = tile;
        const Properties own = properties(home, tileset.node);
        tileset.tag = text_property(own, tag::tiles);
        if (!own.empty() && tileset.tag.empty()) dropped_.add("A tileset's properties");
        if (tileset.node["wangsets"] || tileset.node["terrains"] || tileset.node["terraintypes"])
            dropped_.add("A tileset's terrain brushes");
        if (tileset.node["transparentcolor"])
            dropped_.add("A tileset's transparent colour; give the picture an alpha channel");
    }
    return entry->second;
}

Vec2 TiledParts::picture_size(const ForeignFile& file, Node owner) {
    if (owner["imagedata"]) dropped_.add("A picture that is embedded in the map");
    if (const Vec2 size = pair_of(owner, "imagewidth", "imageheight"); size.x > 0 && size.y > 0) return size;
    const auto [entry, is_new] = picture_sizes_.try_emplace(file.resolve(owner["image"].text()));
    if (is_new) entry->second = image_size(entry->first).value_or(Vec2{128, 128});
    return entry->second;
}

void TiledParts::describe(TiledTile& tile) {
    const auto& [file, set, listed, tag] = *tile.tileset;
    const Node node = listed.contains(tile.number) ? listed.at(tile.number) : Node();
    TileFace& face = tile.face;
    face.offset = pair_of(set["tileoffset"], "x", "y");
    if (set["image"]) {
        const Vec2 whole = picture_size(file, set);
        face.size = {static_cast<double>(set["tilewidth"].whole(1, limits::image_side, 1)),
                     static_cast<double>(set["tileheight"].whole(1, limits::image_side, 1))};
        const auto margin = static_cast<double>(set["margin"].whole(0, limits::image_side));
        const auto spacing = static_cast<double>(set["spacing"].whole(0, limits::image_side));
        const auto declared = static_cast<int>(set["columns"].whole(0, gid_bits::number));
        const int columns =
            declared > 0
                ? declared
                : static_cast<int>(std::clamp((whole.x - margin + spacing) / (face.size.x + spacing), 1.0, 1e6));
        const auto [row, column] = std::div(tile.number, columns);
        face.image = file.resolve(set["image"].text());
        face.region = {Vec2{margin, margin} + scaled(Cell{row, column}.corner(), face.size + Vec2{spacing, spacing}),
                       face.size};
        if (tile.number >= set["tilecount"].whole(0, gid_bits::number, gid_bits::number) ||
            face.region->corner.y > limits::coordinate)
            dropped_.add("The picture of a tile that is past the end of its tileset");
    } else if (node["image"]) {
        face.image = file.resolve(node["image"].text());
        face.size = picture_size(file, node);
        if (const Vec2 part = pair_of(node, "width", "height"); part.x >= 1 && part.y >= 1)
            face.region = {pair_of(node, "x", "y"), face.size = part};
    } else {
        face.size = pair_of(map_.root(), "tilewidth", "tileheight", 32);
        dropped_.add("The picture of a tile that its tileset does not have");
    }
    tile.type = type_in(node);
    tile.properties = properties(file, node);
    if (node["animation"]) dropped_.add("A tile's animation");
    for (const Node item : node["objectgroup"]["objects"].items()) {
        ForeignObject shape{.corner = pair_of(item, "x", "y"),
                            .size = pair_of(item, "width", "height"),
                            .angle = item["rotation"].number()};
        add_shape(shape, item);
        if (shape.rings().empty()) dropped_.add("A tile's collision shape that has no area");
        for (Points ring : shape.rings()) {
            for (Vec2& point : ring)
                point = {std::round(point.x / face.size.x * 1e4) / 1e4, std::round(point.y / face.size.y * 1e4) / 1e4};
            face.collision.push_back(std::move(ring));
        }
    }
}

const TiledTile& TiledParts::tile(const ForeignFile& file, std::uint32_t gid) {
    gid &= gid_bits::number;
    const auto& sets = tilesets_of(file);
    const auto after = sets.upper_bound(gid);
    if (after == sets.begin()) throw Refusal(fmt::format("it uses tile {}, which is in no tileset.", gid));
    const auto [first, tileset] = *std::prev(after);
    const int number = static_cast<int>(gid - first);
    const auto [entry, is_new] = tiles_.try_emplace({tileset, number}, TiledTile{tileset, number});
    if (tiles_.size() > 200'000) throw Refusal("it uses more different tiles than the limit of 200,000.");
    if (is_new) describe(entry->second);
    return entry->second;
}

std::string TiledParts::color(Node node) {
    std::string code = lower_case(trimmed(node.text()));
    if (code.starts_with('#')) code.erase(0, 1);
    if (code.size() == 8 && !code.starts_with("ff")) dropped_.add("A colour's opacity");
    if (code.size() == 8) code.erase(0, 2);
    if (parse_color("#" + code)) return "#" + code;
    if (!code.empty()) dropped_.add("The colour " + in_quotes(node.text()) + ", which is not #rrggbb");
    return "";
}

void TiledParts::add_property(Properties& all, const ForeignFile& file, const std::string& name,
                              const std::string& type, Node value) {
    using Type = Property::Type;
    if (all.size() >= 10'000) throw Refusal("one thing has more properties than the limit of 10,000.");
    if (value.is_object() || value.is_list()) {
        int place = 0;
        for (const Node part : value.items()) {
            const bool is_typed = value.is_list() && part.is_object();
            add_property(all, file, name + "." + (value.is_list() ? std::to_string(place++) : std::string(part.key())),
                         is_typed ? part["type"].text() : "", is_typed ? part["value"] : part);
        }
    } else if (type == "bool" || value.is_flag()) {
        put_property(all, {name, Type::plain, value.flag()});
    } else if (type == "int") {
        put_property(all, {name, Type::integer, std::round(std::clamp(value.number(), -9e14, 9e14))});
    } else if (type == "color") {
        put_property(all, {name, Type::color, color(value)});
    } else if (type == "file") {
        put_property(all, {name, Type::file, file.resolve(value.text())});
    } else if (type == "object") {
        put_property(all, {name, Type::entity, value.text() == "0" ? "" : value.text()});
    } else if (type == "float" || (value && !value.is_text())) {
        put_property(all, {name, Type::plain, value.number()});
    } else if (type != "class" && type != "list") {
        put_property(all, {name, Type::plain, value.text()});
    }
}

Properties TiledParts::properties(const ForeignFile& file, Node owner, Properties all) {
    const auto add_all = [&](const auto& again, Node holder, const std::string& prefix) -> void {
        // Before Tiled 1.2, JSON held them by name.
        const bool is_keyed = holder["properties"].is_object();
        for (const Node property : holder["properties"].items()) {
            const std::string name = prefix + (is_keyed ? std::string(property.key()) : property["name"].text());
            add_property(all, file, name, is_keyed ? "" : property["type"].text(),
                         is_keyed ? property : property["value"]);
            if (!is_keyed && property["items"]) add_property(all, file, name, "", property["items"]);
            if (!is_keyed) again(again, property, name + ".");
        }
    };
    add_all(add_all, owner, "");
    for (const Property& property : all)
        values_ +=
            4 + (property.name.size() + (property.value.index() == 0 ? std::get<0>(property.value).size() : 0)) / 16;
    if (values_ > 20'000'000) throw Refusal("its objects hold more properties and points than an import can take.");
    return all;
}

void TiledParts::add_shape(ForeignObject& object, Node node) {
    using enum ForeignObject::Form;
    if (node["ellipse"].flag() || node["capsule"].flag()) object.form = ellipse;
    if (node["capsule"].flag()) dropped_.add("A capsule's straight sides: it became an ellipse");
    if (node["point"].flag()) object.form = point;
    if (const Node list = node["polygon"] ? node["polygon"] : node["polyline"]) {
        if (list.size() > limits::points_in_shape) throw Refusal("a shape has more points than the limit of 100,000.");
        object.form = node["polygon"] ? polygon : polyline;
        object.points.clear();
        for (const Node at : list.items()) object.points.push_back(pair_of(at, "x", "y"));
        values_ += list.size();
    }
    if (const Node words = node["text"]) {
        object.form = text;
        object.text = words["text"].text();
        object.text_size = words["pixelsize"].number(16);
        object.color = color(words["color"]);
        values_ += object.text.size() / 16;
    }
}

ForeignObject TiledParts::object(Node node) {
    std::vector<std::pair<const ForeignFile*, Node>> chain{{&map_, node}};
    while (const Node named = chain.back().second["template"]) {
        const std::string path = chain.back().first->resolve(named.text());
        if (chain.size() > 16 ||
            std::ranges::any_of(chain, [&](const auto& link) { return link.first->path() == path; }))
            throw Refusal("the template " + path + " includes itself.");
        const ForeignFile& file = linked(path);
        if (!file.root()["object"]) throw Refusal(path + " holds no object, so it is not a template.");
        chain.emplace_back(&file, file.root()["object"]);
    }
    std::ranges::reverse(chain);

    ForeignObject object{.id = node["id"].text(), .corner = pair_of(node, "x", "y")};
    const TiledTile* shown = nullptr;
    for (const auto& [file, link] : chain) {
        if (link["name"]) object.name = link["name"].text();
        if (!type_in(link).empty()) object.type = type_in(link);
        object.size = {link["width"].number(object.size.x), link["height"].number(object.size.y)};
        object.angle = link["rotation"].number(object.angle);
        object.visible = link["visible"].flag(object.visible);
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
    values_ += (object.name.size() + object.type.size() + object.face.image.size()) / 16;
    for (const auto& [file, link] : chain) object.properties = properties(*file, link, std::move(object.properties));
    return object;
}

}  // namespace apsis
