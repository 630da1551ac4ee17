#include "editor/convert/maps/building/finishing.h"

#include <set>
#include "core/base/text.h"
#include "core/check/check.h"
#include "core/image/image.h"
#include "core/level/art/level_art.h"
#include "core/level/kind_fields.h"

namespace apsis {
namespace {

void add_flat_item(Properties& flat, const std::string& name, ValueType type, const FieldItem& item) {
    if (const auto* point = std::get_if<Vec2>(&item)) {
        set_property(flat, {name + ".x", {}, point->x});
        set_property(flat, {name + ".y", {}, point->y});
    } else {
        set_property(flat, packed(name, {type, false, {item}}));
    }
}

}  // namespace

void flatten_properties(Entity& entity, const ThingOrigin& origin) {
    Properties flat;
    for (Property& property : entity.properties) {
        const std::optional<PropertyValue> value =
            property.type == Property::Type::unknown ? unpacked(property) : std::nullopt;
        if (!value) {
            set_property(flat, std::move(property));
            continue;
        }
        for (std::size_t i = 0; i < value->items.size(); ++i)
            add_flat_item(flat, value->is_list ? property.name + "." + std::to_string(i) : property.name, value->type,
                          value->items[i]);
    }
    for (std::size_t i = 0; i < origin.tags.size(); ++i)
        set_property(flat, {"tags." + std::to_string(i), {}, origin.tags[i]});
    const bool type_is_lost =
        !origin.type.empty() && lower_case(origin.type) != kind_key(entity) && !entity.is<Marker>();
    // Its own `type` says which variety it is.
    if (type_is_lost) set_property(flat, {property_named(flat, "type") ? "class" : "type", {}, origin.type});
    entity.properties = std::move(flat);
}

Art with_background(Art art, const std::string& background) {
    if (!background.empty()) art.backdrop = BackdropArt{.sky = background};
    return art;
}

void add_lacking_art(Settings& settings, const Art& imported) {
    Art own = own_art_of(settings);
    own.skins.insert(imported.skins.begin(), imported.skins.end());
    own.animations.insert(imported.animations.begin(), imported.animations.end());
    own.tile_sets.insert(imported.tile_sets.begin(), imported.tile_sets.end());
    set_art(settings, art_base_of(settings), std::move(own));
}

Names faults_of_import(const Level& level, const files::Reader& reader) {
    std::set<std::string> faults;
    for (const Problem& problem : check_level(level, probe_image, reader)) {
        if (problem.severity == Severity::error) faults.insert(describe(problem));
        if (problem.code.ends_with("_image") || problem.code == "missing_file") faults.insert(problem.message);
    }
    // A picture that both the tiles and a skin lack is named once.
    Names lines;
    for (const std::string& fault : faults) {
        const std::size_t place_end = fault.starts_with("\"art.") ? fault.find("\": ") : std::string::npos;
        const std::string line = place_end == std::string::npos ? fault : fault.substr(place_end + 3);
        if (std::ranges::count(lines, line) == 0) lines.push_back(line);
    }
    return lines;
}

}  // namespace apsis
