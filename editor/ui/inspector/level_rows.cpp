#include "editor/ui/inspector/level_rows.h"

#include "core/base/paths.h"
#include "core/base/text.h"
#include "core/level/tuning.h"
#include "editor/commands/edit_commands.h"
#include "editor/commands/sharing_commands.h"
#include "editor/document/edits.h"
#include "editor/ui/inspector/field_rows.h"
#include "editor/ui/inspector/layer_rows.h"
#include "editor/ui/inspector/look_rows.h"

namespace apsis::ui {
namespace {

/// A shared file's name, and a button that stops the level from using it.
bool shared_file_row(Ui& ui, const std::string& name, const std::string& path, bool readable) {
    const Box whole = take_row(ui.px(26));
    Box row = whole;
    paint_box(whole, colors::raised.faded(0.6), ui.px(5));
    const bool dropped =
        button(ui, name, take_right(ui, row, ui.px(26)), Icon::close, "", Look::quiet, !ui.state.play());
    tip(ui, "Stop using " + path, "What the level needs of it is copied in. The file stays as it is.");
    paint_icon(ui.theme.icons, {row.min.x + ui.px(14), row.centre().y}, Icon::wire,
               readable ? colors::accent : colors::bad);
    paint_text(ui.theme.body, {row.min + ui.px(28, 0), row.max}, paths::file_name(path),
               readable ? colors::text : colors::bad);
    return dropped;
}

void shared_player_rows(Ui& ui, const PlayerBase& base) {
    if (base.path.empty())
        return action_buttons(ui, {{"level.share_player", Icon::none, "Move to a file…"},
                                   {"level.use_player", Icon::none, "Use a file…"}});
    if (shared_file_row(ui, "player.unshare", base.path, base.error.empty()))
        ui.later([](EditorState& state) { unshare_player(state.document()); });
    const Box box = begin_row(ui, "Changes go to",
                              "The shared file is saved with the level, and then reaches every level that uses it.");
    for (const bool shared : {true, false}) {
        if (button(ui, shared ? "player.to_file" : "player.to_level", part_of(ui, box, shared ? 0 : 1, 2), Icon::none,
                   shared ? "The file" : "This level",
                   ui.state.toolbox.options.tunes_shared_file == shared ? Look::on : Look::plain))
            ui.later([shared](EditorState& state) { state.toolbox.options.tunes_shared_file = shared; });
    }
    end_row(box);
    for (const std::string& key : base.overridden) {
        const bool of_jump = key.starts_with(jump_prefix);
        const TuningField* field = find_tuning_field(key);
        if (!field) continue;
        list_row(ui, "override." + key,
                 {.text = (of_jump ? "Jump " + lower_case(field->info->label) : std::string(field->info->label)),
                  .aside = "this level's own",
                  .margin = 26});
        if (row_button(ui, "override." + key + ".drop", 0, Icon::undo, colors::caution)) {
            ui.later([key](EditorState& state) {
                edit_level(state.document(), "Follow the shared tuning", [&](Edit& edit) {
                    change_settings(edit.level, [&](Settings& s) { drop_override(s, key); });
                });
            });
        }
        tip(ui, "Follow the shared file again", "");
    }
}

/// A level with no art has no row for its look, so the way to its sky is here.
void level_title(Ui& ui, const Settings& settings) {
    const bool offers_sky = !settings.art && !settings.is_prefab;
    Box row = box_at(cursor() + ui.px(0, 2), {room_across(), ui.px(26)});
    if (offers_sky) {
        const Vec2 start = cursor();
        action_button(ui, "art.backdrop", take_right(ui, row, ui.px(76)), Icon::image, "Sky…", Look::quiet);
        ImGui::SetCursorScreenPos(im(start));
    }
    inspector_title(ui, Icon::level, colors::accent, settings.is_prefab ? "Prefab" : "Level",
                    offers_sky ? "" : "Nothing selected");
}

}  // namespace

void player_rows(Ui& ui) {
    const PlayerBase& base = ui.state.document().level().settings().player_base;
    if (!ui.state.play() || !base.path.empty()) {
        section(ui, "Player: shared tuning");
        shared_player_rows(ui, base);
    }
    std::string_view heading;
    for (const Field<Player>& field : player_fields()) {
        if (!field.section.empty()) heading = field.section;
        if (ui.state.play() && heading == "Body") continue;  // A run cannot go on in another body.
        if (field.folded) continue;                          // The Jump panel has those.
        if (!field.section.empty()) section(ui, "Player: " + std::string(heading));
        settings_row(ui, "player.", field, [](auto& settings) -> auto& { return settings.player; });
    }
}

void level_rows(Ui& ui) {
    const Settings& settings = ui.state.document().level().settings();
    level_title(ui, settings);
    if (settings.is_prefab)
        note(ui,
             "Every instance follows what you do here. Only the entities go into a level, with the origin at the "
             "instance's position.");
    for (const Field<Settings>& field : settings_fields()) {
        if (!field.section.empty()) section(ui, field.section);
        settings_row(ui, "level.", field, [](auto& owner) -> auto& { return owner; });
    }
    if (settings.art) look_row(ui);
    property_rows(ui, "level.", settings.properties, [](EditorState& state, const auto& change) {
        edit_settings(state.editing(), "properties", [&](Settings& s) { change(s.properties); });
    });
    layer_rows(ui);
    section(ui, "Shared sprites");
    for (const SpriteLibrary& library : settings.sprite_libraries) {
        if (shared_file_row(ui, "library." + library.path, library.path, library.error.empty()))
            ui.later([path = library.path](EditorState& state) { unshare_sprites(state.document(), path); });
        for (const auto& entry : library.sprites) {
            if (settings.sprites.contains(entry.first))
                note(ui, "The level's own " + in_quotes(entry.first) + " is used in place of this file's.",
                     colors::caution);
        }
    }
    action_buttons(
        ui, {{"level.share_sprites", Icon::none, "Move to a file…"}, {"level.use_sprites", Icon::none, "Use a file…"}});
    if (!settings.is_prefab) player_rows(ui);
}

}  // namespace apsis::ui
