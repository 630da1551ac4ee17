#include "editor/ui/outliner.h"

#include <algorithm>

#include "core/base/text.h"
#include "core/level/kind_fields.h"
#include "core/scene/palette.h"
#include "editor/workspace/edit_commands.h"

namespace apsis::ui {
namespace {

constexpr std::array<std::string_view, 7> families{"Gravity", "Mechanisms", "Course", "Props and enemies",
                                                   "Rooms",   "Scenery",    "Terrain"};

std::size_t family_of(const Entity& entity) {
    if (is_gravity_source(entity)) return 0;
    if (gives_signal(entity) || takes_signal(entity) || entity.is<Wire>()) return 1;
    if (prop_of(entity) || entity.is<Enemy>()) return 3;
    if (entity.is<Room>()) return 4;
    if (entity.is<Sign>() || entity.is<Decor>() || entity.is<Marker>()) return 5;
    return is_terrain(entity) ? 6 : 2;
}

/// What tells it from others of its kind when it has no name.
std::string detail_of(const Entity& entity, const Level& level) {
    if (const auto* ground = entity.as<Ground>()) return ground->sprite;
    const auto* wire = entity.as<Wire>();
    const Entity* target = wire && !wire->to.empty() ? level.entities().find(wire->to.front()) : nullptr;
    return target ? "to " + display_name(*target) : "";
}

std::string place_of(const Entity& entity) {
    if (entity.is<Wire>() || !entity.name.empty()) return {};
    return "  " + number_text(entity.position.x, 0) + ", " + number_text(entity.position.y, 0);
}

}  // namespace

void Outliner::refresh(const Level& level) {
    if (listed_ == level && listed_filter_ == filter_) return;
    listed_ = level;
    listed_filter_ = filter_;
    const std::string wanted = lower_case(trimmed(filter_));
    std::array<std::vector<const Entity*>, families.size()> members;
    for (const Entity& entity : level.entities()) {
        const auto has = [&](std::string_view text) { return lower_case(text).find(wanted) != std::string::npos; };
        if (wanted.empty() || has(entity.name) || has(kind_label(entity)) || has(detail_of(entity, level)) ||
            entity.id == filter_) {
            members[family_of(entity)].push_back(&entity);
        }
    }
    lines_.clear();
    for (std::size_t i = 0; i < families.size(); ++i) {
        if (members[i].empty()) continue;
        const bool folded = folded_.contains(families[i]) && wanted.empty();
        lines_.push_back({families[i],
                          {},
                          {folded ? Icon::collapsed : Icon::expanded, colors::dim, std::string(families[i]),
                           std::to_string(members[i].size())}});
        if (folded) continue;
        // Ids are random, so the list goes from left to right, as the level does.
        std::stable_sort(members[i].begin(), members[i].end(), [](const Entity* a, const Entity* b) {
            return std::pair(a->is<Wire>(), a->position.x) < std::pair(b->is<Wire>(), b->position.x);
        });
        for (const Entity* entity : members[i]) {
            const Row row{.icon = icon_of(*entity),
                          .icon_color = mix(color_of(*entity), colors::dim, 0.3),
                          .text = display_name(*entity),
                          .aside = detail_of(*entity, level) + place_of(*entity),
                          .indent = 14};
            lines_.push_back({families[i], entity->key(), row});
        }
    }
}

void Outliner::draw_line(Ui& ui, const Line& line) {
    if (!line.entity) {
        if (!list_row(ui, "family." + std::string(line.family), line.row).clicked) return;
        if (folded_.erase(line.family) == 0) folded_.insert(line.family);
        listed_.reset();
        return;
    }
    const EntityKey key = *line.entity;
    Row row = line.row;
    row.selected = ui.work.document.selection().contains(key);
    row.enabled = !ui.work.play;
    ImGui::PushID(key.twin);
    const Touch touched = list_row(ui, "entity." + key.id, row);
    ImGui::PopID();
    if (touched.hovered) ui.hint = "Click selects · Shift+click adds · Double-click frames it";
    if (!touched.clicked) return;
    ui.later([key, adding = ui.modifiers.shift || ui.modifiers.ctrl, framing = ui.clicks == 2](Workspace& w) {
        w.canvas.cancel(w.editing());
        Selection selection = w.document.selection();
        reveal(w, key);
        if (framing) frame_selection(w);
        if (!adding) return;
        if (selection.erase(key) == 0) selection.insert(key);
        w.document.select(std::move(selection));
    });
}

void Outliner::draw(Ui& ui) {
    heading(ui, "Outliner");
    live_text(ui, "outliner.filter", box_at(cursor(), {room_across(), ui.px(26)}), filter_, "Filter");
    tip(ui, "Filter", "Lists only what has this in its name or kind.");
    refresh(ui.work.document.committed());

    shim::begin_child("entities", {});
    const Selection& selection = ui.work.document.selection();
    const float height = im(ui.px(0, row_height)).y;
    if (selection.size() == 1 && selection != followed_) {
        const auto line =
            std::find_if(lines_.begin(), lines_.end(), [&](const Line& l) { return l.entity == *selection.begin(); });
        const float top = static_cast<float>(line - lines_.begin()) * height;
        const float lowest = std::min(top, top + height - ImGui::GetWindowHeight());
        if (line != lines_.end()) ImGui::SetScrollY(std::clamp(ImGui::GetScrollY(), lowest, top));
        if (line != lines_.end()) followed_ = selection;
    }
    ImGuiListClipper clipper;
    clipper.Begin(static_cast<int>(lines_.size()), height);
    while (clipper.Step()) {
        for (int i = clipper.DisplayStart; i < clipper.DisplayEnd; ++i) draw_line(ui, lines_[i]);
    }
    if (lines_.empty())
        paint_text(ui.theme.body, take_row(height), filter_.empty() ? "The level is empty." : "Nothing matches.",
                   colors::dim, Align::centre);
    ImGui::EndChild();
}

}  // namespace apsis::ui
