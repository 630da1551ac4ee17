#include "editor/commands/tile_set_commands.h"

#include <fmt/core.h>

#include "core/base/paths.h"
#include "core/base/text.h"
#include "core/level/art/art_names.h"
#include "core/level/art/tile_baking.h"
#include "core/level/kind_fields.h"
#include "core/scene/art/tile_stills.h"
#include "editor/commands/art_commands.h"
#include "editor/commands/edit_commands.h"
#include "editor/commands/notices.h"
#include "editor/commands/prompt_commands.h"
#include "editor/commands/tile_commands.h"
#include "editor/convert/pictures/tile_sheets.h"
#include "editor/convert/used_files.h"
#include "editor/document/edits.h"
#include "editor/tools/tile_tools.h"

namespace apsis {
namespace {

/// A level's first whole set is its ground, which the plain blocks of a greybox then take.
std::string name_for_tile_set(const std::string& picture, const ByName<TileSet>& sets, bool has_tiles) {
    const std::string stem = paths::stem(picture);
    const bool is_special = stem == "ice" || stem == "deadly" || stem == "one_way" || stem == "conveyor";
    const std::string name = sets.empty() && has_tiles && !is_special ? "ground" : stem;
    return unused_name(name, [&](const std::string& tried) { return sets.contains(tried) || tried == no_art; });
}

}  // namespace

void browse_to_add_tile_set(EditorState& state) {
    browse_for_picture(state, add_tile_set, "Choose a sheet of tiles");
}

Result<> add_tile_set(EditorState& state, const std::string& picture) {
    const Result<Image> sheet = load_image(picture);
    if (!sheet) return fail(sheet.error());
    const TileLayout* layout = guess_tile_layout(*sheet);
    const Vec2 size{1.0 * sheet->width, 1.0 * sheet->height};
    TileSet set{.image = picture,
                .tile = layout ? Vec2{1, 1} * (size.x / layout->columns) : guess_tile_size(size),
                .color = mean_color_of(*sheet)};
    if (layout) lay_template(set, *layout, {});

    const auto sets = [&]() -> const ByName<TileSet>& { return art_of(state.document().level().settings()).tile_sets; };
    const std::string name = name_for_tile_set(picture, sets(), layout != nullptr);
    edit_art(state, "Add a tile set", [&](Art& art) { art.tile_sets[name] = set; });
    if (!sets().contains(name)) return {};
    show_art(state, ArtPage::tile_sets, name);
    state.art_editing.tile_set = {};
    const std::string side = number_text(set.tile.x);
    if (layout) {
        paint_with_tile_set(state, name);
        tell(state.notice, fmt::format("{}, with tiles of {} px. Paint in the level.", layout->label, side));
    } else {
        tell(state.notice, fmt::format("Cut into tiles of {} px. Check that, then lay a template or add rules.", side));
    }
    return {};
}

void edit_tile_set(EditorState& state, const std::string& name, const std::string& label,
                   const std::function<void(TileSet&)>& change) {
    edit_art(state, label, [&](Art& art) {
        if (art.tile_sets.contains(name)) change(art.tile_sets.at(name));
    });
}

void paint_with_tile_set(EditorState& state, const std::string& name) {
    const TileSet* set = find_named(art_of(state.document().level().settings()).tile_sets, name);
    if (!set || !set->brush || state.play()) return;
    const BottomPanel shown = state.screen.bottom_panel;
    choose_tiles(state, TileStamp::of(tile_set_face(name, *set)));
    state.screen.bottom_panel = shown;
}

void browse_to_save_template(EditorState& state, const TileLayout& layout, Vec2 tile) {
    const auto save = [&layout, tile](EditorState& later, const std::string& path) {
        return UsedFiles(later.document().level(), {})
            .check_replaceable(path)
            .and_then([&] { return save_png(template_picture(layout, tile), path); })
            .map([&] { tell(later.notice, "Saved. Paint over it, then make a tile set from it."); });
    };
    browse(state,
           {.title = "Save a template to paint over",
            .verb = "Save",
            .purpose = FileRequest::Purpose::save,
            .endings = {".png"},
            .name = "template.png"},
           save);
}

void bake_tiles(EditorState& state) {
    const Entity* layer = tile_layer_in_hand(state.editing());
    if (!layer) return warn(state.notice, "There is no tile layer to work on.");
    const Tiles& tiles = *layer->as<Tiles>();
    const LayerTerrains terrains =
        terrains_of(tiles, state.document().level().settings(), state.tab().stage().pictures());
    if (!terrains.any())
        return warn(state.notice, "No tile set chooses pictures for " + in_quotes(display_name(*layer)) + ".");
    const Result<TileMap> baked = with_chosen_tiles_baked(tiles.map, terrains);
    if (!baked) return warn(state.notice, baked.error().message);
    tell(state.notice, in_quotes(display_name(*layer)) + " now has plain tiles, which no longer mend themselves.");
    edit_level(state.document(), "Turn into plain tiles", [&, key = layer->key()](Edit& edit) {
        change_entity(edit.level, key, [&](Entity& entity) {
            Tiles& plain = *entity.as<Tiles>();
            plain.map = *baked;
            plain.rules.clear();
            plain.rule_options.clear();
            plain.extent.reset();
        });
    });
}

}  // namespace apsis
