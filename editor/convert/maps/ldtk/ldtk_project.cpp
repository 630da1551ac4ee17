#include "editor/convert/maps/ldtk/ldtk_project.h"

#include <algorithm>
#include <cmath>
#include "apsis/color.h"
#include "core/base/files.h"
#include "core/base/limits.h"
#include "core/base/paths.h"
#include "core/base/text.h"
#include "core/image/image.h"
#include "core/level/art/art_names.h"

namespace apsis::ldtk {
namespace {

/// Of a thing's tags, and of the members of a tile's custom data. It is far past any real project's.
constexpr std::size_t most_texts = 100;
/// As much as a file may hold.
constexpr std::size_t most_copied_bytes = std::size_t{256} << 20U;

/// Custom data is free text. People often write a JSON object of plain values there, which are then the properties.
Properties custom_data_in(const std::string& text) {
    Properties whole{{"data", {}, text}};
    if (!trimmed(text).starts_with('{')) return whole;
    try {
        const ForeignFile json(text, "");
        const std::vector<Node> members = json.root().items();
        if (members.size() > most_texts) return whole;
        Properties properties;
        for (const Node member : members) {
            Property property{std::string(member.key()), {}, member.text()};
            if (member.is_flag()) {
                property.value = member.flag();
            } else if (member && !member.is_text()) {
                property.value = member.number();
            }
            set_property(properties, std::move(property));
        }
        return properties;
    } catch (const Refusal&) {
        return whole;
    }
}

std::map<int, FaceSource> tags_and_data_in(Node set) {
    std::map<int, FaceSource> about;
    const auto tile = [&](Node id) -> FaceSource& { return about[static_cast<int>(id.whole(0, largest_tile_id))]; };
    for (const Node tag : set["enumTags"].items()) {
        for (const Node id : tag["tileIds"].items()) {
            Names& classes = tile(id).classes;
            if (classes.size() == most_texts) throw Refusal("a tile has more tags than the limit of 100.");
            classes.push_back(tag["enumValueId"].text());
        }
    }
    for (const Node data : set["customData"].items())
        tile(data["tileId"]).properties = custom_data_in(data["data"].text());
    return about;
}

Tileset tileset_in(Node node, const ForeignFile& file) {
    Tileset set{.name = node["identifier"].text(),
                .image = file.resolve(node["relPath"].text()),
                .side = static_cast<double>(node["tileGridSize"].whole(1, limits::image_side, usual_grid)),
                .margin = static_cast<int>(node["padding"].whole(0, limits::image_side)),
                .spacing = static_cast<int>(node["spacing"].whole(0, limits::image_side)),
                .opaque_tiles = node["cachedPixelData"]["opaqueTiles"].text(),
                .about = tags_and_data_in(node)};
    // A last column that is cut short has its ids too.
    const double fitting = std::ceil((node["pxWid"].number() - 2 * set.margin) / (set.side + set.spacing));
    set.columns = static_cast<int>(std::clamp<double>(node["__cWid"].number(fitting), 1, limits::image_side));
    return set;
}

std::vector<GridValue> grid_values_in(Node layer) {
    // Old projects give values to layers of every type.
    if (layer["__type"] && layer["__type"].text() != "IntGrid") return {};
    if (layer["intGridValues"].size() > Project::most_grid_values)
        throw Refusal("an IntGrid has more values than the limit of 1,000.");
    std::map<int, std::string> groups;
    for (const Node group : layer["intGridValuesGroups"].items())
        groups[static_cast<int>(group["uid"].whole(0, Project::largest_grid_value))] = group["identifier"].text();
    std::vector<GridValue> values;
    for (const Node node : layer["intGridValues"].items()) {
        // Before 0.8, a value had no number but its place in the list.
        const auto number =
            static_cast<int>(node["value"].whole(0, Project::largest_grid_value, std::ssize(values) + 1));
        const auto group = static_cast<int>(node["groupUid"].whole(0, Project::largest_grid_value));
        const std::string name = node["identifier"].text();
        values.push_back(
            {number, name.empty() ? std::to_string(number) : name, color_in(node["color"]), group, groups[group]});
    }
    return values;
}

template <class Item>
const Item* with_uid(const std::map<std::string, Item>& items, Node uid) {
    return uid ? find_named(items, uid.text()) : nullptr;
}

}  // namespace

Node first_of(Node own, Node otherwise) {
    return own ? own : otherwise;
}

Vec2 vector_in(Node list) {
    return {list.at(0).number(), list.at(1).number()};
}

std::string color_in(Node node) {
    const std::string code = lower_case(trimmed(node.text()));
    return parse_color(code) ? code : "";
}

Names texts_in(Node list) {
    if (list.size() > most_texts) throw Refusal(in_quotes(list.key()) + " has more items than the limit of 100.");
    Names texts;
    for (const Node item : list.items()) texts.push_back(item.text());
    return texts;
}

std::string Tileset::animation() const {
    return std::string(paths::is_aseprite(image) ? no_art : "");
}

Project::Project(const ForeignFile& source, AutoTiles wanted) : file(source), auto_tiles(wanted), game{source.path()} {
    const Node defs = file.root()["defs"];
    if (defs["layers"].size() > ForeignMap::most_layers) throw Refusal("it has more layers than the limit of 1,000.");
    std::map<std::string, bool> readable;
    for (const Node node : defs["tilesets"].items()) {
        Tileset set = tileset_in(node, file);
        const auto [picture, is_new] = readable.try_emplace(set.image);
        if (is_new) picture->second = !set.image.empty() && probe_image(set.image);
        set.is_readable = picture->second;
        set.is_damaged = !set.is_readable && !set.image.empty() && files::is_file(set.image);
        tilesets_[node["uid"].text()] = std::move(set);
    }
    // They are listed from the front.
    std::size_t place = defs["layers"].size();
    for (const Node node : defs["layers"].items()) {
        layers_[node["uid"].text()] = {node, node["uid"].text(), node["identifier"].text(), place,
                                       grid_values_in(node)};
        --place;
    }
    for (const Node node : defs["entities"].items()) {
        entities_[node["uid"].text()] = node;
        for (const Node each : node["fieldDefs"].items()) fields_[each["uid"].text()] = each;
    }
}

const Tileset* Project::tileset(Node uid) const {
    return with_uid(tilesets_, uid);
}

const LayerDefinition* Project::layer(Node uid) const {
    return with_uid(layers_, uid);
}

Node Project::entity(Node uid) const {
    const Node* found = with_uid(entities_, uid);
    return found ? *found : Node();
}

Node Project::field(Node uid) const {
    const Node* found = with_uid(fields_, uid);
    return found ? *found : Node();
}

TileFace Project::icon(Node rectangle, const std::string& owner) {
    if (!rectangle) return {};
    const Tileset* set = tileset(rectangle["tilesetUid"]);
    if (!set || set->image.empty()) {
        drop("The icon of " + in_quotes(owner) + ", which is one of LDtk's own and has no file");
        return {};
    }
    Rect region{{rectangle["x"].number(), rectangle["y"].number()}, {rectangle["w"].number(), rectangle["h"].number()}};
    // Before 1.0, the four were a list.
    if (const Node list = rectangle["srcRect"]) region = {vector_in(list), {list.at(2).number(), list.at(3).number()}};
    return {.image = set->image, .region = region};
}

void Project::drop(const std::string& sentence) {
    const bool is_new = dropped_.insert(sentence).second;
    if (is_new) game.dropped.add(sentence);
}

void Project::count_cells(std::size_t count) {
    cells_ += count;
    if (cells_ > ForeignGame::most_tiles)
        throw Refusal("its IntGrids and repeated backgrounds have more cells than the limit of 4,000,000.");
}

void Project::count_copies(const Names& texts, const Properties& properties) {
    for (const std::string& text : texts) copied_bytes_ += sizeof(std::string) + text.size();
    for (const Property& property : properties) {
        const auto* text = std::get_if<std::string>(&property.value);
        copied_bytes_ += sizeof(Property) + property.name.size() + (text ? text->size() : 0);
    }
    if (copied_bytes_ > most_copied_bytes)
        throw Refusal("the names, tags and custom data of what it places are past the limit of 256 MiB.");
}

}  // namespace apsis::ldtk
