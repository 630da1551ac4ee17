#include "editor/tools/handles.h"

#include "core/level/geometry.h"
#include "core/level/kind_fields.h"
#include "core/math/polygon.h"
#include "core/scene/palette.h"
#include "editor/document/edits.h"
#include "editor/tools/ready_to_play.h"
#include "editor/tools/tools.h"

namespace apsis {
namespace {

constexpr double grab_pixels = 8;

bool on_rings(const Handle& handle, const Pointer& pointer) {
    return std::any_of(handle.rings.begin(), handle.rings.end(), [&](const Points& ring) {
        return distance(nearest_on_path(ring, true, pointer.at).point, pointer.at) <= 5 * pointer.pixel;
    });
}

void add_turn_handle(Handles& handles, const Entity& entity, double pixel) {
    if (entity.is<Room>()) return;
    double height = 0;
    if (const auto box = box_of(entity)) {
        height = box->half.y;
    } else if (const auto* solid = entity.as<Solid>(); solid && !solid->points.empty()) {
        height = std::max(-Box::of(solid->points).min.y, 0.0);
    } else {
        return;
    }
    const auto turn = [](Entity& e, Vec2 to, const Snap& snap) {
        e.angle = snap.angle(angle_of(right_of(to - e.position)));
    };
    const Vec2 top = entity.pose().to_world(Vec2{0, -height - 26 * pixel});
    handles.push_back({"angle", Handle::Style::round, top, reshaping(entity, turn), {}, "turn"});
}

void add_radius_handle(Handles& handles, const Entity& entity, double pixel) {
    const double clear = 10 * pixel;  // Outside it, so that a small thing can still be dragged.
    const auto resize = [clear](Entity& e, Vec2 to, const Snap&) {
        const Field<Entity>& field = *find_field(fields_of(e), "radius");
        field.set(e, std::clamp(std::round(distance(e.position, to) - clear), std::max(field.range.min, 2.0),
                                field.range.max));
    };
    handles.push_back({"radius", Handle::Style::round, entity.position + Vec2{*radius_of(entity) + clear, 0},
                       reshaping(entity, resize)});
}

void draw_handle(Shapes& shapes, const Handle& handle, bool hot, double pixel) {
    const double size = (hot ? 1.25 : 1) * pixel;
    const Color color = hot ? palette::gold : palette::white;
    const auto disc = [&](double radius, Color fill) { shapes.emplace_back(Disc{handle.at, radius * size, fill}); };
    const auto bar = [&](Vec2 half, Color fill) {
        shapes.emplace_back(RoundBox{{{handle.at}, half * size}, size, fill});
    };
    switch (handle.style) {
        case Handle::Style::point:
            bar({5, 5}, palette::night);
            bar({3.8, 3.8}, color);
            break;
        case Handle::Style::add:
            disc(5.5, palette::night.faded(0.75));
            bar({3.2, 0.7}, color.faded(0.85));
            bar({0.7, 3.2}, color.faded(0.85));
            break;
        case Handle::Style::round:
            disc(6.2, palette::night);
            disc(5, color);
            disc(2.4, palette::blue);
            break;
        case Handle::Style::checker:
            disc(11, palette::night);
            disc(9.6, hot ? palette::gold : palette::amber);
            shapes.emplace_back(Label{handle.at, handle.text, palette::night});
            break;
        case Handle::Style::frame:
            shapes.emplace_back(Line{handle.rings.front(), {palette::blue, 0, 1, 5}, true});
            break;
        case Handle::Style::plug:
            disc(7, palette::night);
            disc(5.8, hot ? palette::gold : palette::amber);
            disc(2.5, palette::night);
            break;
    }
}

Pointer unsnapped(const Editing& editing, Pointer pointer) {
    pointer.ctrl = editing.options.snap;
    return pointer;
}

/// A caption goes above its handle, or below if another is in the way there.
void draw_captions(Shapes& shapes, const Handles& handles, double pixel) {
    Points taken;
    for (const Handle& handle : handles) {
        if (handle.text.empty() || handle.style == Handle::Style::checker) continue;
        Vec2 at = handle.at - Vec2{0, 17 * pixel};
        const Box room{at - Vec2{52, 16} * pixel, at + Vec2{52, 16} * pixel};
        if (std::any_of(taken.begin(), taken.end(), [&](Vec2 other) { return room.contains(other); }))
            at.y += 34 * pixel;
        taken.push_back(at);
        shapes.emplace_back(Label{at, handle.text, palette::white.faded(0.85)});
    }
}

}  // namespace

Handle::Reshape reshaping(const Entity& entity, std::function<void(Entity&, Vec2, const Snap&)> change) {
    return [key = entity.key(), change = std::move(change)](Level& level, Vec2 to, const Snap& snap) {
        change_entity(level, key, [&](Entity& e) { change(e, to, snap); });
    };
}

Handles handles_of(const Entity& entity, const Level& level, double pixel) {
    Handles handles;
    if (pull_of(entity)) add_well_handles(handles, entity, pixel);
    if (box_of(entity) && !entity.is<Sign>()) add_box_handles(handles, entity, usual_gravity(level), pixel);
    if (radius_of(entity) && !entity.is<Well>()) add_radius_handle(handles, entity, pixel);
    if (entity.is<Platform>() || entity.is<Marker>()) add_path_handles(handles, entity, pixel);
    if (entity.is<Solid>()) add_solid_handles(handles, entity, pixel);
    if (entity.is<Ground>()) add_ground_handles(handles, entity, level.settings(), pixel);
    add_turn_handle(handles, entity, pixel);
    return handles;
}

Handles selected_handles(const Editing& editing, const Pointer& pointer) {
    const Entity* entity = editing.document.selected();
    if (!entity) return frame_handles(editing, pointer);
    Handles handles = handles_of(*entity, editing.document.level(), pointer.pixel);
    const Vec2 shift = editing.shift_of(*entity);
    if (shift == Vec2{}) return handles;
    for (Handle& handle : handles) {
        handle.at += shift;
        handle.reshape = [shift, unshifted = handle.reshape](Level& level, Vec2 to, const Snap& snap) {
            unshifted(level, to - shift, snap);
        };
    }
    return handles;
}

const Handle* handle_at(const Handles& handles, const Pointer& pointer) {
    const Handle* best = nullptr;
    double least = grab_pixels * pointer.pixel;
    for (const Handle& handle : handles) {
        const double margin = handle.style == Handle::Style::checker ? 4 * pointer.pixel : 0;
        if (const double away = distance(handle.at, pointer.at) - margin;
            away <= least && handle.style != Handle::Style::frame) {
            least = away;
            best = &handle;
        }
    }
    for (const Handle& handle : handles) {
        if (!best && handle.style == Handle::Style::round && on_rings(handle, pointer)) best = &handle;
    }
    return best;
}

GesturePtr drag_handle(const Editing& editing, const Handle& handle, const Pointer& pointer) {
    if (handle.style == Handle::Style::plug) return start_wire(editing.document.selected()->id);
    const Vec2 grip =
        distance(handle.at, pointer.at) <= 2 * grab_pixels * pointer.pixel ? handle.at - pointer.at : Vec2{};
    const bool adds = handle.style == Handle::Style::add;
    const auto change = [handle, grip, adds](Edit& edit, const Editing& now, Pointer to, bool moved) {
        if (!moved) to = unsnapped(now, to);  // A point that is only clicked into being stays on its edge.
        if (moved || adds) handle.reshape(edit.level, moved ? to.at + grip : handle.at, Snap(now, to));
    };
    const std::string label = handle.step.empty() ? (adds ? "Add " : "Change ") + handle.name : handle.step;
    return std::make_unique<Drag>(
        pointer, Drag::Plan{label, "Release to set the " + handle.name + " · " + handle.modifiers, change});
}

std::string hint_for(const Handle& handle) {
    if (handle.style == Handle::Style::plug)
        return handle.name == "link" ? "Drag to another pad, so that they teleport to each other"
                                     : "Drag to a door, a platform, a pad, a well or a zone to wire it";
    if (handle.style == Handle::Style::checker)
        return "Drag to move this end of the path; the well never passes it · Shift holds the angle · Ctrl inverts "
               "snapping";
    if (handle.style == Handle::Style::add) return "Click or drag to add a " + handle.name;
    return "Drag to change the " + handle.name + (handle.remove ? " · Right-click removes it" : "") + " · " +
           handle.modifiers;
}

void draw_handles(Shapes& shapes, const Handles& handles, const Handle* hot, double pixel) {
    if (hot && hot->style == Handle::Style::round) {
        for (const Points& ring : hot->rings) shapes.emplace_back(Line{ring, {palette::gold, 0, 2}, true});
    }
    for (const Handle& handle : handles) draw_handle(shapes, handle, &handle == hot, pixel);
    draw_captions(shapes, handles, pixel);
}

bool split_edge(const Editing& editing, const Handles& handles, const Pointer& pointer) {
    for (const Handle& handle : handles) {
        if (handle.style != Handle::Style::add || !on_rings(handle, pointer)) continue;
        Edit edit = editing.document.draft();
        handle.reshape(edit.level, nearest_on_path(handle.rings.front(), false, pointer.at).point,
                       Snap(editing, unsnapped(editing, pointer)));
        editing.document.commit("Add " + handle.name, std::move(edit));
        return true;
    }
    return false;
}

}  // namespace apsis
