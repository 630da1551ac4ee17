#include "editor/ui/jump_panel.h"

#include "core/base/text.h"
#include "editor/tools/ready_to_play.h"
#include "editor/ui/field_rows.h"

namespace apsis::ui {
namespace {

bool mode_uses(JumpMode mode, std::string_view key) {
    if (key == "height" || key == "duration") return mode == JumpMode::curve;
    if (key == "deceleration" || key == "fall_acceleration") return mode == JumpMode::acceleration;
    return key == "speed" ? mode != JumpMode::curve : key != "keys";
}

void read_outs(Ui& ui, const Box& box, const JumpProfile& profile, double gravity) {
    const auto figure = [&](double number, int decimals, const char* unit) {
        return profile.lands ? number_text(number, decimals) + unit : "-";
    };
    const std::array<std::pair<std::string, const char*>, 3> cards{
        {{figure(profile.top, 0, " px"), "high"},
         {figure(profile.air_time, 2, " s"), "in the air"},
         {figure(profile.distance, 0, " px"), "far, running"}}};
    const double width = std::floor((box.size().x - ui.px(8)) / 3);
    double x = box.min.x;
    for (const auto& [value, caption] : cards) {
        const Box card = box_at({std::exchange(x, x + width + ui.px(4)), box.min.y}, {width, box.size().y});
        touch(ui, caption, card);
        tip(ui, caption, "Measured from a full running jump on flat ground, under " + number_text(gravity) + " px/s².");
        paint_box(card, colors::sunken, ui.px(6));
        paint_text(ui.theme.figure, {card.min, card.max - ui.px(0, 17)}, value, colors::text, Align::centre);
        paint_text(ui.theme.tiny, {card.min + ui.px(0, 25), card.max}, caption, colors::dim, Align::centre);
    }
}

}  // namespace

void JumpPanel::draw(Ui& ui, const Box& box) {
    const Level level = ui.work.document().level();
    const std::pair conditions(playable_tuning(level), usual_gravity(level));
    if (measured_ != conditions) profile_ = measure_jump(conditions.first, conditions.second);
    measured_ = conditions;

    const Box side{{box.max.x - ui.px(290), box.min.y}, box.max};
    plot_.draw(ui, {box.min, {side.min.x - ui.px(16), box.max.y}}, profile_);

    const double cards_height = ui.px(54);
    ImGui::SetCursorScreenPos(im(side.min));
    shim::begin_child("jump fields", im({side.size().x, std::max(side.size().y - cards_height - ui.px(4), 1.0)}));
    for (const Field<Jump>& field : jump_fields()) {
        if (mode_uses(level.settings().player.jump.mode, field.key)) {
            settings_row(ui, "jump.", field, [](auto& settings) -> auto& { return settings.player.jump; });
        }
    }
    ImGui::EndChild();
    read_outs(ui, {{side.min.x, side.max.y - cards_height}, side.max}, profile_, conditions.second);
}

}  // namespace apsis::ui
