#include "editor/convert/maps/read_game.h"

#include "core/base/files.h"
#include "editor/convert/maps/ldtk/ldtk_reader.h"
#include "editor/convert/maps/tiled/tiled_reader.h"

namespace apsis {

Result<ForeignGame> read_game(const std::string& path, const ReadOptions& options) {
    return files::read(path).and_then([&](std::string bytes) { return read_game(std::move(bytes), path, options); });
}

Result<ForeignGame> read_game(std::string bytes, const std::string& path, const ReadOptions& options) {
    try {
        const ForeignFile file(std::move(bytes), files::absolute(path));
        const Node root = file.root();
        const std::string type = root["type"].text();
        if (root["defs"] && (root["levels"] || root["worlds"])) return read_ldtk(file, options);
        if (root["orientation"] && (type.empty() || type == "map")) return read_tiled(file, options);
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

}  // namespace apsis
