#include "editor/convert/maps/import.h"

#include "core/base/text.h"
#include "editor/convert/maps/trip/tiled_objects.h"

namespace apsis {

bool is_own_export(const ForeignMap& map) {
    return !text_property(map.properties, tag::whole).empty();
}

bool is_own_export(const ForeignGame& game) {
    return game.maps.size() == 1 && is_own_export(game.maps.front());
}

std::string type_of(const ForeignObject& object, const ForeignLayer& layer) {
    if (!object.type.empty()) return object.type;
    return object.name.empty() ? "(" + layer.name + ")" : object.name;
}

std::string solid_name_of(const ForeignLayer& layer, const FaceSource& source) {
    if (!source.value.empty()) return layer.name + ":" + source.value;
    return layer.sources.front().value.empty() ? layer.name : "";
}

bool is_marked_solid(const ForeignObject& object) {
    return !object.face.collision.empty() || lower_case(text_property(object.properties, "bodyType")) == "static";
}

}  // namespace apsis
