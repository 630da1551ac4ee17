#include "editor/convert/maps/tiled/tiled_reader.h"

#include "core/base/paths.h"
#include "core/base/text.h"
#include "editor/convert/maps/tiled/map_arranging.h"
#include "editor/convert/maps/tiled/map_reader.h"
#include "editor/convert/maps/tiled/tiled_types.h"

namespace apsis {
namespace {

/// Of all maps together. Matching them takes time that goes with the square of this.
constexpr std::size_t most_layers_in_tiled_game = 30'000;

ForeignGame finished_tiled_game(TiledReading& reading) {
    add_tiled_types(reading);
    drop_unused_hand_sets(reading.game);
    for (const std::string& path : reading.project.files()) reading.game.linked_files.push_back(path);
    return std::move(reading.game);
}

ForeignMap read_listed_map(TiledMapReader& reader, const ListedMap& listed, const WorkProgress& progress) {
    const ForeignFile file = ForeignFile::at(listed.path);
    if (!is_tiled_map(file.root())) throw Refusal("it is not a Tiled map.");
    ForeignMap map = reader.read(file, progress);
    map.room.id = listed.id;
    map.place = listed.place;
    map.plane = listed.plane;
    return map;
}

}  // namespace

ForeignGame read_tiled(const ForeignFile& file, const ReadOptions& options) {
    TiledReading reading;
    reading.game.path = file.path();
    // In an export of ours, a class's defaults would pass for edits.
    if (!carries_our_level(file)) reading.project.load("", file.path(), reading.game.dropped);
    reading.game.maps.push_back(TiledMapReader(reading, options.auto_tiles).read(file, options.progress));
    return finished_tiled_game(reading);
}

ForeignGame read_tiled(const MapList& list, const ReadOptions& options) {
    if (list.maps.empty()) {
        const Names causes = list.dropped.lines();
        throw Refusal("it holds no Tiled maps." + (causes.empty() ? "" : " Left out: " + causes.front()));
    }
    TiledReading reading;
    ForeignGame& game = reading.game;
    game = {.path = list.source, .dropped = list.dropped, .linked_files = list.worlds};
    reading.project.load(list.project, list.maps.front().path, game.dropped);
    TiledMapReader reader(reading, options.auto_tiles);
    std::string first_fault;
    std::size_t layers = 0;
    for (std::size_t i = 0; i < list.maps.size(); ++i) {
        const ListedMap& listed = list.maps[i];
        const WorkProgress progress = options.progress.part(i, list.maps.size());
        progress.reach(0.0);
        game.linked_files.push_back(listed.path);
        const std::pair counts(game.tiles, game.objects);
        try {
            ForeignMap map = read_listed_map(reader, listed, progress);
            if (layers + map.layers.size() > most_layers_in_tiled_game)
                throw Refusal("the maps have more layers than the limit of 30,000 in all.");
            layers += map.layers.size();
            game.maps.push_back(std::move(map));
        } catch (const Refusal& refusal) {
            std::tie(game.tiles, game.objects) = counts;
            const std::string name = paths::join(paths::parent(listed.id), paths::file_name(listed.path));
            const std::string fault = in_quotes(name) + ": " + refusal.what();
            game.dropped.add("The map " + fault);
            if (first_fault.empty()) first_fault = fault;
        }
    }
    if (game.maps.empty()) throw Refusal("none of its maps can be imported. The first is " + first_fault);
    set_planes_apart(game.maps);
    match_layer_places(game.maps);
    return finished_tiled_game(reading);
}

}  // namespace apsis
