#include "editor/ui/panels/jump_panel.h"

#include "core/base/text.h"
#include "core/sim/tick.h"
#include "editor/actions/action_table.h"
#include "editor/commands/jump_commands.h"
#include "editor/commands/notices.h"
#include "editor/commands/preset_commands.h"
#include "editor/tools/ready_to_play.h"
#include "editor/ui/inspector/field_rows.h"

namespace apsis::ui {
namespace {

bool mode_uses(JumpMode mode, std::string_view key) {
    if (key == "height" || key == "duration") return mode == JumpMode::curve;
    if (key == "deceleration" || key == "fall_acceleration") return mode == JumpMode::acceleration;
    return key == "speed" ? mode != JumpMode::curve : key != "keys";
}

void figure_rows(Ui& ui, const JumpProfiles& profiles) {
    constexpr Range length{1, 10'000};
    constexpr Range time{tick_seconds, 30};
    static const std::array<FieldInfo, 6> fields{{
        {"top", "Reaches", "How high a full jump goes. Type a height to set it.", "px", length},
        {"time_to_top", "Time to top", "From take-off to the highest point. Type a time to set it.", "s", time},
        {"hang_time", "Hang time", "Spent in the top tenth of the jump. Type a time to set it.", "s", time},
        {"air_time", "Air time", "From take-off to landing. Type a time to set it.", "s", time},
        {"distance", "Distance", "How far a running jump goes. Type a distance to set its time.", "px", length},
        {"tap_height", "Tap height", "With the button held for one tick. Type a height to set the short hop.", "px",
         length},
    }};
    const JumpProfile& full = profiles.full;
    const std::array figures{full.top,      full.time_to_top, full.hang_time,
                             full.air_time, full.distance,    profiles.tap.top};
    for (std::size_t i = 0; i < fields.size(); ++i) {
        const double scale = fields[i].unit == "s" ? 100 : 1;
        const auto shown = [scale](double figure) { return std::round(figure * scale) / scale; };
        field_row(ui, "figure.", fields[i], shown(figures[i]), {[i, shown](EditorState& state, const Revise& revise) {
                      const auto change = [&](double old) { return std::get<double>(revise(shown(old))); };
                      warn_if_failed(state.notice,
                                     set_jump_figure(state.editing(), static_cast<JumpFigure>(i), change));
                  }});
    }
}

void setting_rows(Ui& ui, JumpMode mode) {
    field_row(ui, "jump.", jump_fields().front(), Choice{static_cast<int>(mode)},
              {[](EditorState& state, const Revise& revise) {
                  set_jump_mode(state.editing(), static_cast<JumpMode>(std::get<Choice>(revise({})).index));
              }});
    for (const Field<Jump>& field : jump_fields().subspan(1)) {
        if (mode_uses(mode, field.key))
            settings_row(ui, "jump.", field, [](auto& settings) -> auto& { return settings.player.jump; });
    }
    std::string_view group;
    for (const Field<Player>& field : player_fields()) {
        if (!field.section.empty()) group = field.section;
        if (group == "Body" || group == "Equipment") continue;
        if (!field.section.empty()) heading(ui, group);
        settings_row(ui, "feel.", field, [](auto& settings) -> auto& { return settings.player; });
    }
}

void preset_menu(Ui& ui) {
    const Player& player = ui.state.document().level().settings().player;
    if (ImGui::IsWindowAppearing()) ui.later(list_own_presets);
    std::vector<JumpPreset> presets = built_in_presets();
    std::ranges::copy(ui.state.toolbox.own_presets, std::back_inserter(presets));
    for (const JumpPreset& preset : presets) {
        const bool is_own = preset.help.empty();
        const Row row{.text = preset.name,
                      .selected = with_feel_of(player, preset.tuning) == player,
                      .margin = is_own ? 26.0 : 0.0};
        if (menu_row(ui, (is_own ? "own_preset." : "preset.") + preset.name, row, 230))
            ui.later([preset](EditorState& state) { apply_preset(state, preset); });
        if (ImGui::IsItemHovered()) ui.hint = preset.help;
        if (is_own && row_button(ui, "own_preset." + preset.name + ".remove", 0, Icon::close, colors::dim))
            ui.later([name = preset.name](EditorState& state) { remove_preset(state, name); });
    }
    action_rows(ui, {"", "jump.paste_unity", "jump.copy_unity", ""});
    text_entry(ui, "preset.name", box_at(cursor(), {room_across(), ui.px(26)}),
               {"", "", "Save this one as…",
                [](EditorState& state, const std::string& name) { save_preset(state, std::string(trimmed(name))); }});
}

void jump_buttons(Ui& ui, Box bar) {
    const Comparison& comparison = ui.state.tab().comparison;
    const auto fits = [&](double width) { return bar.size().x >= ui.px(width); };
    if (fits(92) && dropdown(ui, "jump.presets", take_right(ui, bar, ui.px(92)), "Presets")) {
        preset_menu(ui);
        ImGui::EndPopup();
    }

    for (const bool b : {true, false}) {
        if (!fits(28)) return;
        const bool shown = comparison.shows_b == b;
        if (button(ui, b ? "jump.b" : "jump.a", take_right(ui, bar, ui.px(28)), Icon::none, b ? "B" : "A",
                   shown ? Look::on : Look::plain) &&
            !shown)
            ui.later(performing(find_action("jump.switch")));
        tip(ui, find_action("jump.switch"));
    }
    if (fits(64)) action_button(ui, "jump.speed", take_right(ui, bar, ui.px(64)), Icon::none, "Speed", Look::quiet);
    if (comparison.other && fits(130))
        action_button(ui, "jump.forget_other", take_right(ui, bar, ui.px(130)), Icon::none, "Stop comparing",
                      Look::quiet);
}

}  // namespace

void JumpPanel::draw(Ui& ui, const Box& box, Box bar) {
    const Level level = ui.state.document().level();
    const std::tuple conditions(playable_tuning(level), ui.state.tab().comparison.other, usual_gravity(level));
    if (measured_ != conditions) {
        measured_ = conditions;
        const auto& [tuning, other, gravity] = conditions;
        profiles_ = {measure_jump(tuning, gravity), measure_jump(tuning, gravity, true)};
        if (other && !has_errors(check_player(*other))) profiles_.other = measure_jump(*other, gravity);
    }
    jump_buttons(ui, bar);

    // In a low, wide panel the figures have a column of their own; otherwise they head the settings.
    Box plot = box;
    const Box settings = take_right(ui, plot, std::min(ui.px(256), box.size().x / 2));
    const bool stacked = box.size().x < ui.px(860) || box.size().y > ui.px(340);
    const auto figures = [&] {
        heading(ui, "Measured at " + number_text(std::get<double>(conditions)) + " gravity");
        figure_rows(ui, profiles_);
    };
    if (!stacked) {
        const Box column = take_right(ui, plot, ui.px(204));
        ImGui::SetCursorScreenPos(im(column.min));
        shim::begin_child("jump figures", im(column.size() - ui.px(10, 0)));
        figures();
        ImGui::EndChild();
    }
    plot_.draw(ui, {plot.min, plot.max - ui.px(10, 0)}, profiles_);
    ImGui::SetCursorScreenPos(im(settings.min));
    shim::begin_child("jump fields", im(settings.size()));
    if (stacked) figures();
    heading(ui, "Jump");
    setting_rows(ui, level.settings().player.jump.mode);
    ImGui::EndChild();
}

}  // namespace apsis::ui
