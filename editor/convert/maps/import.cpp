#include "editor/convert/maps/import.h"

#include "core/base/files.h"
#include "core/base/text.h"
#include "editor/convert/maps/tiled_objects.h"

namespace apsis {

Result<ForeignMap> read_map(const std::string& path) {
    return files::read(path).and_then([&](std::string bytes) { return read_map(std::move(bytes), path); });
}

Result<ForeignMap> read_map(std::string bytes, const std::string& path) {
    try {
        const ForeignFile file(std::move(bytes), files::absolute(path));
        const Node root = file.root();
        const std::string type = root["type"].text();
        if (root["defs"] && (root["levels"] || root["worlds"])) return read_ldtk(file);
        if (root["orientation"] && (type.empty() || type == "map")) return read_tiled(file);
        if (root["layerInstances"])
            throw Refusal("it is one level of an LDtk project. Import the project's .ldtk file.");
        if (type == "tileset" || type == "template")
            throw Refusal("it is a Tiled " + type + ". Import a map that uses it.");
        if (root["format"].is_text() && root["format"].text().starts_with("apsis-"))
            throw Refusal("it is a file of Apsis's own, which needs no import.");
        throw Refusal("it is not a Tiled map, an LDtk project or a Unity curve.");
    } catch (const Refusal& refusal) {
        return fail(path + ": " + refusal.what());
    }
}

bool is_own_export(const ForeignMap& map) {
    return !text_property(map.properties, tag::whole).empty();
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
