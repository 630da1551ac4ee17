#include "editor/commands/tile_layer_commands.h"

#include <map>
#include <set>

#include "core/base/limits.h"
#include "core/base/paths.h"
#include "core/base/text.h"
#include "core/format/project_listing.h"
#include "editor/commands/edit_commands.h"
#include "editor/commands/mode_commands.h"
#include "editor/commands/notices.h"
#include "editor/commands/prompt_commands.h"
#include "editor/commands/tile_commands.h"
#include "editor/convert/pictures/tile_sheets.h"
#include "editor/document/edits.h"
#include "editor/tools/tile_layers.h"

namespace apsis {
namespace {

/// A new layer lies on the grid of the one in hand.
Result<Entity> blank_tile_layer(EditorState& state, const std::string& name) {
    if (!state.editing().can_place()) return fail("The active layer is hidden or locked.");
    const Entity* other = tile_layer_in_hand(state.editing());
    return Entity{.id = fresh_id(state.document().committed()),
                  .kind = Tiles{.cell = other ? other->as<Tiles>()->cell : Tiles{}.cell, .solid = true},
                  .position = other ? other->position : Vec2{},
                  .name = name,
                  .layer = state.tab().layers.active};
}

void begin_on_tile_layer(EditorState& state, const Entity& layer, const TileFace& first) {
    choose_tool(state, "tiles");
    edit_level(state.document(), "Add tile layer", [&](Edit& edit) { add_entity(edit, layer); });
    choose_tiles(state, TileStamp::of(first));
}

struct LoosePictures {
    std::vector<std::pair<std::string, Vec2>> sizes;  ///< By path, in order of name.
    std::vector<Error> faults;

    /// Reads those in a folder that are not among `known`, which holds absolute paths.
    Result<> add_folder(const std::string& folder, const std::set<std::string>& known) {
        const Result<std::vector<files::Entry>> entries = files::list(folder);
        if (!entries) return fail(entries.error());
        for (const files::Entry& entry : *entries) {
            const std::string path = paths::join(folder, entry.name);
            if (entry.is_folder || entry.name.starts_with('.') || kind_of_file(path) != FileKind::picture ||
                known.contains(path))
                continue;
            const Result<Vec2> size = image_size(path);
            if (size) sizes.emplace_back(path, *size);
            if (!size) faults.push_back(size.error());
        }
        return {};
    }

    /// The commonest shorter side. There is at least one picture.
    double usual_side() const {
        std::map<double, int> counts;
        for (const auto& [path, size] : sizes) ++counts[std::min(size.x, size.y)];
        return std::ranges::max_element(counts, {}, [](const auto& count) { return count.second; })->first;
    }

    /// `tile` is the px of a picture that one cell takes.
    std::vector<TileFace> faces(Vec2 tile) const {
        constexpr Box sizes_of_a_face{{0.001, 0.001}, {256, 256}};
        std::vector<TileFace> all;
        all.reserve(sizes.size());
        for (const auto& [path, size] : sizes) {
            const Vec2 cells{size.x / std::max(tile.x, 1.0), size.y / std::max(tile.y, 1.0)};
            all.push_back({.image = path, .size = sizes_of_a_face.nearest(cells)});
        }
        return all;
    }

    void report(Notice& notice, const std::string& news) const {
        if (faults.empty()) return tell(notice, news);
        warn(notice, news + " " + counted(faults.size(), "picture") + " could not be read. " + faults.front().message);
    }
};

constexpr const char* too_many_loose_pictures = "That is more pictures than the limit of 16,384 faces a layer.";

}  // namespace

void browse_to_add_tiles(EditorState& state) {
    browse_for_picture(state, add_tile_layer, "Choose a picture of tiles");
}

Result<> add_tile_layer(EditorState& state, const std::string& picture) {
    const Result<Vec2> size = image_size(picture);
    if (!size) return fail(size.error());
    Result<Entity> layer = blank_tile_layer(state, paths::stem(picture));
    if (!layer) return fail(layer.error());
    Tiles& tiles = *layer->as<Tiles>();
    tiles.image = picture;
    tiles.tile = guess_tile_size(*size);
    begin_on_tile_layer(state, *layer, sheet_face(tiles, state.document().level().settings(), {}));
    tell(state.notice,
         "Cut into tiles of " + number_text(tiles.tile.x) + " px. If that is wrong, change Tile in the inspector.");
    return {};
}

void browse_to_add_tile_folder(EditorState& state) {
    browse(state, {.title = "Choose a folder of pictures", .verb = "Choose", .purpose = FileRequest::Purpose::folder},
           add_tile_layer_from_folder);
}

Result<> add_tile_layer_from_folder(EditorState& state, const std::string& folder) {
    LoosePictures pictures;
    if (Result<> listed = pictures.add_folder(folder, {}); !listed) return listed;
    if (pictures.sizes.empty() && !pictures.faults.empty()) return fail(pictures.faults.front());
    if (pictures.sizes.empty()) return fail("There are no pictures in " + in_quotes(paths::file_name(folder)) + ".");
    if (pictures.sizes.size() > limits::faces_in_layer) return fail(too_many_loose_pictures);
    Result<Entity> layer = blank_tile_layer(state, paths::file_name(folder));
    if (!layer) return fail(layer.error());
    Tiles& tiles = *layer->as<Tiles>();
    const double side = pictures.usual_side();
    tiles.tile = {side, std::clamp<double>(side * tiles.cell.y / tiles.cell.x, 1, limits::image_side)};
    tiles.map = TileMap(pictures.faces(tiles.tile), {});
    begin_on_tile_layer(state, *layer, tiles.map.faces().front());
    pictures.report(state.notice, "Brought in " + counted(pictures.sizes.size(), "picture") + ", at " +
                                      number_text(side) + " px to a cell.");
    return {};
}

bool is_loose_picture(const TileFace& face) {
    return !face.image.empty() && !face.region;
}

void bring_in_new_tile_pictures(EditorState& state) {
    const Entity* layer = tile_layer_in_hand(state.editing());
    const Tiles tiles = layer ? *layer->as<Tiles>() : Tiles{};
    const Settings& settings = state.document().level().settings();
    std::set<std::string> known{settings.resolve(tiles.image)};
    std::set<std::string> folders;
    for (const TileFace& face : tiles.map.faces()) {
        known.insert(settings.resolve(face.image));
        if (is_loose_picture(face)) folders.insert(paths::parent(settings.resolve(face.image)));
    }
    if (!layer || folders.empty()) return warn(state.notice, "The tile layer in hand has no folder of pictures.");

    LoosePictures pictures;
    for (const std::string& folder : folders) {
        if (const Result<> listed = pictures.add_folder(folder, known); !listed)
            return warn(state.notice, listed.error().message);
    }
    if (pictures.sizes.empty()) return pictures.report(state.notice, "There are no new pictures.");
    std::vector<TileFace> faces = tiles.map.faces();
    std::ranges::move(pictures.faces(tiles.tile), std::back_inserter(faces));
    if (faces.size() > limits::faces_in_layer) return warn(state.notice, too_many_loose_pictures);
    edit_level(state.document(), "Bring in pictures",
               [&, key = layer->key()](Edit& edit) { set_tile_map(edit.level, key, tiles.map.with_faces(faces)); });
    pictures.report(state.notice, "Brought in " + counted(pictures.sizes.size(), "new picture") + ".");
}

}  // namespace apsis
