#include "editor/convert/maps/tiled/map_tilesets.h"

#include <fmt/core.h>
#include "core/base/files.h"
#include "core/base/paths.h"
#include "editor/convert/maps/tiled/tiled_parts.h"

namespace apsis {
namespace {

/// From the game's folder, so that it is the same wherever that lies.
std::string path_in_game(const ForeignGame& game, const std::string& path) {
    return paths::relative(path, files::is_folder(game.path) ? game.path : paths::parent(game.path));
}

std::shared_ptr<LoadedTileset> shared_tileset(TiledReading& reading, SharedTilesets& shared, const std::string& path) {
    std::shared_ptr<LoadedTileset>& loaded = shared[path];
    if (loaded) return loaded;
    const ForeignFile& file = reading.linked(path);
    try {
        loaded = std::make_shared<LoadedTileset>(reading, file, file.root(), path_in_game(reading.game, path));
    } catch (const Refusal& refusal) {
        throw Refusal("it needs " + path + ": " + refusal.what());
    }
    return loaded;
}

}  // namespace

MapTilesets::MapTilesets(TiledReading& reading, SharedTilesets& shared, const ForeignFile& file) {
    const Node root = file.root();
    for (const Node named : root["tileset"] ? std::vector{root["tileset"]} : root["tilesets"].items()) {
        const auto first = static_cast<std::uint32_t>(named["firstgid"].whole(1, gid_bits::number, 1));
        const std::string source = file.resolve(named["source"].text());
        Listed& listed = by_first_gid_[first];
        try {
            if (source.empty()) {
                const std::string home = fmt::format("{} from {}", path_in_game(reading.game, file.path()), first);
                listed = {std::make_shared<LoadedTileset>(reading, file, named, home)};
            } else {
                listed = {shared_tileset(reading, shared, source)};
            }
        } catch (const Refusal& refusal) {
            listed = {.fault = refusal.what()};
        }
    }
}

FoundTile MapTilesets::find(std::uint32_t gid) {
    gid &= gid_bits::number;
    const auto after = by_first_gid_.upper_bound(gid);
    if (after == by_first_gid_.begin()) throw Refusal(fmt::format("it uses tile {}, which is in no tileset.", gid));
    const auto& [first, listed] = *std::prev(after);
    if (!listed.loaded) throw Refusal(listed.fault);
    auto& [tileset, terrain] = *listed.loaded;
    const int number = static_cast<int>(gid - first);
    const auto member = terrain.find(number);
    return {&tileset, &tileset.tile(number), member == terrain.end() ? nullptr : &member->second};
}

void MapTilesets::report_unread(Notes& dropped) const {
    for (const auto& [first, listed] : by_first_gid_) {
        if (!listed.loaded) dropped.add("A tileset that a map lists and does not use: " + listed.fault);
    }
}

}  // namespace apsis
