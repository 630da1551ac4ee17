#include "core/base/text.h"
#include "core/level/ground_traits.h"
#include "editor/document/edits.h"
#include "editor/ui/inspector/field_rows.h"

namespace apsis::ui {
namespace {

/// A short list starts open, and a long one shut.
bool fold(const FieldEditor& e, std::size_t count) {
    constexpr std::size_t longest_short_list = 8;
    const bool is_flipped = e.ui.flipped_folds.contains(e.name);
    const bool open = count > 0 && (count <= longest_short_list) != is_flipped;
    const Touch touched = touch(e.ui, e.name, e.box);
    if (touched.clicked && is_flipped) e.ui.flipped_folds.erase(e.name);
    if (touched.clicked && !is_flipped) e.ui.flipped_folds.insert(e.name);
    const Color color = touched.hovered && count > 0 ? colors::text : colors::dim;
    paint_text(e.ui.theme.body, {e.box.min + e.ui.px(8, 0), e.box.max}, count == 0 ? "None" : counted(count, "point"),
               color);
    if (count > 0)
        paint_icon(e.ui.theme.icons, {e.box.max.x - e.ui.px(13), e.box.centre().y},
                   open ? Icon::expanded : Icon::collapsed, color);
    return open;
}

void change_later(const FieldEditor& e, std::function<void(Points&)> change) {
    e.ui.later([apply = e.apply, change = std::move(change)](EditorState& state) {
        apply.revise(state, [&](Value value) {
            change(std::get<Points>(value));
            return value;
        });
    });
}

/// With no owner, the points are a sprite's height line.
std::size_t fewest_points(bool closed, const Entity* owner) {
    if (closed) return 3;
    return owner && !is_open_solid(*owner) ? 0 : 2;
}

/// Where an entity's points are seen from. A path stays behind as a platform or a mover goes along it.
Pose space_of_points(const Document& document, const Entity& owner) {
    const Pose at_rest{owner.is<Mover>() ? Timetable(owner).path_start() : owner.position, owner.pose().turn};
    return document.carriers().of(owner).moved(at_rest);
}

void point_row(const FieldEditor& e, const Points& points, std::size_t i) {
    Ui& ui = e.ui;
    const Entity* owner = ui.state.document().selected();
    const bool closed = e.field.role == FieldRole::ring && !(owner && is_open_solid(*owner));
    const Box whole = box_at(cursor(), {room_across(), ui.px(25)});
    const std::string suffix = "." + std::to_string(i + 1);
    const auto place = static_cast<std::ptrdiff_t>(i);
    Box row{whole.min + ui.px(40, 0), whole.max};
    paint_text(ui.theme.small, {whole.min, {row.min.x - ui.px(8), row.max.y}}, std::to_string(i + 1), colors::dim,
               Align::right);

    if (button(ui, e.name + suffix + ".remove", take_right(ui, row, ui.px(22)), Icon::remove, "", Look::quiet,
               points.size() > fewest_points(closed, owner)))
        change_later(e, [place](Points& held) { held.erase(held.begin() + std::min(place, std::ssize(held) - 1)); });
    tip(ui, "Remove the point", "");
    if (button(ui, e.name + suffix + ".add", take_right(ui, row, ui.px(22)), Icon::add, "", Look::quiet)) {
        constexpr Vec2 past_the_end{64, 0};
        const bool has_next = closed || i + 1 < points.size();
        const Vec2 next = has_next ? points[(i + 1) % points.size()] : points[i] + past_the_end;
        change_later(e, [place, added = tidy(lerp(points[i], next, 0.5))](Points& held) {
            held.insert(held.begin() + std::min(place + 1, std::ssize(held)), added);
        });
    }
    tip(ui, "Add a point", "Halfway to the next.");
    vector_editor(
        e.part(suffix, row,
               apply_to_part<Points>(e.apply, [i](Points& held) { return i < held.size() ? &held[i] : nullptr; })),
        points[i], e.field.range);
    end_row(whole);
    const bool typed_in = ui.typing && whole.contains(ui.typing->box.centre());
    if (typed_in || (whole.contains(mouse()) && !ui.typing))
        ui.marked_point = owner ? space_of_points(ui.state.document(), *owner).to_world(points[i]) : points[i];
}

}  // namespace

void point_rows(const FieldEditor& e, const Points& points) {
    const bool open = fold(e, points.size());
    end_row(e.box);
    if (!open) return;
    ImGuiListClipper clipper;
    clipper.Begin(static_cast<int>(points.size()), im(e.ui.px(0, 25)).y + ImGui::GetStyle().ItemSpacing.y);
    while (clipper.Step()) {
        for (int i = clipper.DisplayStart; i < clipper.DisplayEnd; ++i) point_row(e, points, i);
    }
}

void point_list_rows(const FieldEditor& e, const PointLists& lists) {
    paint_text(e.ui.theme.body, {e.box.min + e.ui.px(8, 0), e.box.max},
               lists.empty() ? "None" : std::to_string(lists.size()), colors::dim);
    end_row(e.box);
    const std::string noun = e.field.role == FieldRole::ring ? "Hole" : "Line";
    for (std::size_t i = 0; i < lists.size(); ++i) {
        const std::string number = std::to_string(i + 1);
        Box box = begin_row(e.ui, "   " + noun + " " + number, e.field.help);
        if (button(e.ui, e.name + "." + number + ".remove", take_right(e.ui, box, e.ui.px(22)), Icon::close, "",
                   Look::quiet)) {
            PointLists rest = lists;
            rest.erase(rest.begin() + static_cast<std::ptrdiff_t>(i));
            e.set_later(std::move(rest));
        }
        tip(e.ui, "Remove the " + lower_case(noun), "");
        point_rows(e.part("." + number, box,
                          apply_to_part<PointLists>(
                              e.apply, [i](PointLists& held) { return i < held.size() ? &held[i] : nullptr; })),
                   lists[i]);
    }
}

}  // namespace apsis::ui
