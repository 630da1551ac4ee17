#include <fmt/core.h>
#include <algorithm>
#include <array>
#include <nlohmann/json.hpp>
#include <pugixml.hpp>
#include "core/base/limits.h"
#include "core/base/text.h"
#include "core/base/unicode.h"
#include "core/format/conflict_markers.h"
#include "core/format/json.h"
#include "editor/convert/maps/foreign_file.h"
#include "editor/convert/maps/import_limits.h"

namespace apsis {
namespace {

using Tree = nlohmann::json;

/// A character reference can stand for what is not Unicode.
std::string sound_text(std::string_view text) {
    if (first_invalid_byte(text)) throw Refusal("it holds a character reference that is not Unicode.");
    return std::string(text);
}

Tree attributes_of(pugi::xml_node element) {
    Tree tree = Tree::object();
    for (const pugi::xml_attribute attribute : element.attributes())
        tree[attribute.name()] = sound_text(attribute.value());
    return tree;
}

Tree cells_of(pugi::xml_node holder, bool is_encoded) {
    if (is_encoded) return holder.text().get();
    Tree gids = Tree::array();
    for (const pugi::xml_node tile : holder.children("tile")) gids.push_back(tile.attribute("gid").as_string("0"));
    return gids;
}

void add_tile_data(Tree& layer, pugi::xml_node data) {
    const bool is_encoded = !data.attribute("encoding").empty();
    layer["encoding"] = data.attribute("encoding").value();
    layer["compression"] = data.attribute("compression").value();
    if (!data.child("chunk")) layer["data"] = cells_of(data, is_encoded);
    layer["chunks"] = Tree::array();
    Tree& chunks = layer["chunks"];
    for (const pugi::xml_node chunk : data.children("chunk")) {
        chunks.push_back(attributes_of(chunk));
        chunks.back()["data"] = cells_of(chunk, is_encoded);
    }
}

Tree points_of(std::string_view text) {
    if (static_cast<std::size_t>(std::ranges::count(text, ',')) > limits::points_in_shape)
        throw Refusal("a shape has more points than the limit of 100,000.");
    Tree points = Tree::array();
    text = trimmed(text);
    while (!text.empty()) {
        const std::string_view pair = text.substr(0, text.find_first_of(" \t\r\n"));
        const std::size_t comma = pair.find(',');
        if (comma == std::string_view::npos) throw Refusal("a shape's point must be x,y, not " + in_quotes(pair) + ".");
        points.push_back({{"x", pair.substr(0, comma)}, {"y", pair.substr(comma + 1)}});
        text = trimmed(text.substr(pair.size()));
    }
    return points;
}

void append(Tree& tree, const char* list, Tree item) {
    if (!tree[list].is_array()) tree[list] = Tree::array();
    tree[list].push_back(std::move(item));
}

/// What JSON calls the list of the elements of that name; null if there is only ever one.
const char* list_for(std::string_view element) {
    static constexpr std::array<std::pair<std::string_view, const char*>, 13> lists{
        {{"tileset", "tilesets"},
         {"object", "objects"},
         {"tile", "tiles"},
         {"property", "properties"},
         {"item", "items"},
         {"frame", "animation"},
         {"terrain", "terrains"},
         {"wangset", "wangsets"},
         {"wangtile", "wangtiles"},
         {"wangcolor", "colors"},
         {"wangcornercolor", "cornercolors"},
         {"wangedgecolor", "edgecolors"},
         {"objecttype", "objecttypes"}}};
    const auto found = std::ranges::find_if(lists, [&](const auto& entry) { return entry.first == element; });
    return found == lists.end() ? nullptr : found->second;
}

Tree tree_of(pugi::xml_node element, int depth);

void add_child(Tree& tree, std::string_view parent, pugi::xml_node child, int depth) {
    const std::string name = child.name();
    const bool is_layer = name == "layer" || name == "objectgroup" || name == "imagelayer" || name == "group";
    const bool only_wraps_list =
        name == "properties" || name == "animation" || name == "terraintypes" || name == "wangsets";
    if (only_wraps_list) {
        for (const pugi::xml_node item : child.children()) {
            if (const char* list = list_for(item.name())) append(tree, list, tree_of(item, depth));
        }
    } else if (name == "data" && parent == "layer") {
        add_tile_data(tree, child);
    } else if (name == "image") {
        tree["image"] = sound_text(child.attribute("source").value());
        for (const auto& [from, to] :
             {std::pair{"width", "imagewidth"}, {"height", "imageheight"}, {"trans", "transparentcolor"}}) {
            if (child.attribute(from)) tree[to] = child.attribute(from).value();
        }
        if (child.child("data")) tree["imagedata"] = true;
    } else if (name == "polygon" || name == "polyline") {
        tree[name] = points_of(child.attribute("points").value());
    } else if (name == "ellipse" || name == "point" || name == "capsule") {
        tree[name] = true;
    } else if (is_layer && parent != "tile") {
        append(tree, "layers", tree_of(child, depth));
        tree["layers"].back()["type"] = name == "layer" ? "tilelayer" : name;
    } else if (const char* list = list_for(name); list && parent != "template") {
        append(tree, list, tree_of(child, depth));
    } else {
        tree[name] = tree_of(child, depth);
    }
}

Tree tree_of(pugi::xml_node element, int depth) {
    if (depth > limits::nesting) throw Refusal("it is nested deeper than the limit of 64 levels.");
    const std::string_view name = element.name();
    Tree tree = attributes_of(element);
    if (name == "text") tree["text"] = sound_text(element.text().get());
    // A file of object types calls it the default. Text of several lines is the element's content.
    if ((name == "property" || name == "item") && !element.attribute("value"))
        tree["value"] = sound_text(element.attribute("default").as_string(element.text().get()));
    for (const pugi::xml_node child : element.children()) {
        if (child.type() == pugi::node_element) add_child(tree, name, child, depth + 1);
    }
    return tree;
}

}  // namespace

nlohmann::json tmx_as_json(const std::string& text) {
    const std::ptrdiff_t tags_and_attributes = std::ranges::count(text, '<') + std::ranges::count(text, '=');
    if (static_cast<std::size_t>(tags_and_attributes) > import_limits::xml_tags_and_attributes)
        throw Refusal("it holds more than the limit of 8,000,000 tags and attributes.");
    pugi::xml_document document;
    const pugi::xml_parse_result parsed = document.load_buffer(
        text.data(), text.size(), pugi::parse_default | pugi::parse_ws_pcdata_single, pugi::encoding_utf8);
    if (!parsed) {
        if (const std::optional<Error> markers = conflict_marker_error(text)) throw Refusal(markers->message);
        const auto at = static_cast<std::size_t>(parsed.offset);
        const bool cut_off = text.find('>', at + 1) == std::string::npos;
        throw Refusal(
            fmt::format("line {}: not valid XML: {}.", line_of(text, at),
                        cut_off ? "the file ends too soon, as if cut off" : lower_case(parsed.description())));
    }
    Tree tree = tree_of(document.document_element(), 0);
    tree["type"] = document.document_element().name();
    return tree;
}

}  // namespace apsis
