#include "editor/convert/maps/tiled/object_reader.h"

#include <algorithm>
#include "core/base/text.h"
#include "editor/convert/maps/tiled/tiled_parts.h"
#include "editor/convert/maps/tiled/tiled_properties.h"
#include "editor/convert/maps/tiled/tiled_shapes.h"

namespace apsis {
namespace {

/// Tiled itself makes no template from another.
constexpr std::size_t longest_template_chain = 16;

bool looks_like_our_sign(Node text) {
    const bool is_centred = text["halign"].text() == "center" && text["valign"].text() == "center";
    const bool is_styled = text["italic"].flag() || text["underline"].flag() || text["strikeout"].flag();
    return is_centred && !is_styled && text["fontfamily"].text() == "Inter";
}

}  // namespace

ForeignObject TiledObjectReader::read(const ForeignFile& file, MapTilesets& tilesets, Node node) {
    const std::vector<Link> chain = chain_to({&file, &tilesets, node});
    ForeignObject object = merged(chain);
    if (chain.size() == 1) return object;
    const std::span<const Link> templates = std::span(chain).first(chain.size() - 1);
    object.template_path = templates.back().file->path();
    reading_.spend_on(object.template_path);
    std::map<std::string, ForeignObject>& known = reading_.game.templates;
    if (!known.contains(object.template_path)) known.emplace(object.template_path, merged(templates));
    return object;
}

std::vector<TiledObjectReader::Link> TiledObjectReader::chain_to(const Link& object) {
    std::vector<Link> chain{object};
    while (!chain.back().node["template"].text().empty()) {
        const std::string path = chain.back().file->resolve(chain.back().node["template"].text());
        const bool is_in_chain =
            std::ranges::any_of(chain, [&](const Link& link) { return link.file->path() == path; });
        if (is_in_chain || chain.size() > longest_template_chain)
            throw Refusal("the template " + path + " includes itself.");
        const ForeignFile& file = reading_.linked(path);
        if (!file.root()["object"]) throw Refusal(path + " holds no object, so it is not a template.");
        MapTilesets& tilesets = tilesets_of_templates_.try_emplace(path, reading_, shared_, file).first->second;
        chain.push_back({&file, &tilesets, file.root()["object"]});
    }
    std::ranges::reverse(chain);
    return chain;
}

ForeignObject TiledObjectReader::merged(std::span<const Link> chain) {
    const Node last = chain.back().node;
    ForeignObject object{.id = last["id"].text(), .corner = pair_of(last, "x", "y")};
    bool is_visible = true;
    FoundTile shown;
    Node text;
    for (const auto& [file, tilesets, node] : chain) {
        if (node["name"]) object.name = node["name"].text();
        if (!tiled_class_of(node).empty()) object.type = tiled_class_of(node);
        object.size = {node["width"].number(object.size.x), node["height"].number(object.size.y)};
        object.angle = node["rotation"].number(object.angle);
        object.opacity = std::clamp(node["opacity"].number(object.opacity), 0.0, 1.0);
        is_visible = node["visible"].flag(is_visible);
        if (node["text"]) text = node["text"];
        const auto gid = static_cast<std::uint32_t>(node["gid"].whole(0, 0xffffffff));
        if ((gid & gid_bits::number) == 0) continue;
        shown = tilesets->find(gid);
        object.flips = flips_of(gid);
    }
    if (!is_visible) object.opacity = 0;
    for (const Link& link : chain) take_tiled_shape(reading_, object, link.node);
    if (text) take_text_look(object, text);
    if (shown.tile) take_tile(object, shown);

    TiledValues values = shown.tile ? shown.tile->shared : TiledValues{};
    lay_over(values, class_defaults(reading_, object.type));
    if (shown.tile) lay_over(values, shown.tile->own);
    for (const Link& link : chain) lay_over(values, tiled_values_of(*link.file, link.node));
    object.properties = properties_from(reading_, values);
    reading_.spend_on(object.name);
    reading_.spend_on(object.type);
    return object;
}

void TiledObjectReader::take_text_look(ForeignObject& object, Node text) {
    const TiledColor color = reading_.color(text["color"]);
    object.color = color.code;
    object.opacity *= color.opacity;
    if (!looks_like_our_sign(text))
        reading_.game.dropped.add("The font and alignment of a text: a sign is centred, in our own font");
}

void TiledObjectReader::take_tile(ForeignObject& object, const FoundTile& found) {
    const TiledTile& tile = *found.tile;
    object.form = ForeignObject::Form::picture;
    object.points.clear();
    object.face = tile.face;
    object.tags = tile.other_classes;
    if (object.type.empty()) object.type = tile.type;
    const Vec2 box{object.size.x == 0 ? tile.face.size.x : object.size.x,
                   object.size.y == 0 ? tile.face.size.y : object.size.y};
    const Vec2 scale = found.tileset->scale_in(tile, box);
    const bool fills_box = scale == in_units_of(box, tile.face.size);
    object.size = fills_box ? box : scaled(tile.face.size, scale);
    object.corner = object.pose().to_world(scaled(tile.face.offset, scale) - scaled(found.tileset->anchor(), box) +
                                           (box - object.size) / 2);
    for (const Points& ring : object.face.collision) reading_.spend(ring.size());
    for (const std::string& tag : object.tags) reading_.spend(1 + tag.size());
    reading_.spend_on(object.face.image);
}

}  // namespace apsis
