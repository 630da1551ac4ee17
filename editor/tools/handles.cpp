#include "editor/tools/handles.h"

#include <fmt/core.h>

#include <algorithm>

#include "core/level/geometry.h"
#include "core/level/ground_traits.h"
#include "core/level/kind_fields.h"
#include "core/level/typing.h"
#include "core/math/polygon.h"
#include "core/scene/palette.h"
#include "editor/document/edits.h"
#include "editor/document/following.h"
#include "editor/tools/ready_to_play.h"
#include "editor/tools/wire_gesture.h"

namespace apsis {
namespace {

/// How near the pointer must be, in px of the interface: to a handle, to one of its rings, and how much further for a
/// checker, which is drawn larger.
constexpr double grab_pixels = 8;
constexpr double ring_grab_pixels = 5;
constexpr double checker_extra_pixels = 4;

bool on_rings(const Handle& handle, const Pointer& pointer) {
    return std::any_of(handle.rings.begin(), handle.rings.end(), [&](const Points& ring) {
        return distance(nearest_on_path(ring, true, pointer.at).point, pointer.at) <= ring_grab_pixels * pointer.pixel;
    });
}

/// How far its box or its outline reaches above its position. Nothing if it has neither.
std::optional<double> height_above_position(const Entity& entity) {
    if (const std::optional<TurnedBox> box = box_of(entity)) return box->half.y;
    const Field<Entity>* field = field_with_role(fields_of(entity), FieldRole::ring);
    if (!field || field->type != FieldType::points) return std::nullopt;
    const Box outline = Box::of(std::get<Points>(field->get(entity)));
    if (outline.empty()) return std::nullopt;
    return std::max(-outline.min.y, 0.0);
}

void add_turn_handle(Handles& handles, const Entity& entity, double pixel) {
    const std::optional<double> height = height_above_position(entity);
    if (!height || !info_of(entity.kind).turns || is_circle_of_water(entity)) return;
    const auto turn = [](Entity& turned, Vec2 to, const Snap& snap) {
        turned.angle = snap.angle(angle_of(right_of(to - turned.position)));
    };
    handles.push_back({.name = "angle",
                       .style = Handle::Style::round,
                       .at = entity.pose().to_world(Vec2{0, -*height - turn_handle_gap * pixel}),
                       .reshape = reshaping(entity, turn),
                       .text = "turn"});
}

void add_radius_handle(Handles& handles, const Entity& entity, double pixel) {
    constexpr double least_radius = 2;  // px
    const Field<Entity>* field = field_with_role(fields_of(entity), FieldRole::length);
    if (!field) return;
    const double clear = 10 * pixel;  // Outside it, so that a small thing can still be dragged.
    const auto resize = [field, clear, least = std::max(field->range.min, least_radius)](Entity& resized, Vec2 to,
                                                                                         const Snap&) {
        const double wanted = std::round(distance(resized.position, to) - clear);
        field->set(resized, std::clamp(wanted, least, field->range.max));
    };
    handles.push_back({.name = "radius",
                       .style = Handle::Style::round,
                       .at = entity.position + Vec2{*radius_of(entity) + clear, 0},
                       .reshape = reshaping(entity, resize)});
}

/// Dragging it starts a wire, or from a pad a link.
void add_plug_handle(Handles& handles, const Entity& entity, double pixel) {
    constexpr Vec2 off_corner{16, -14};  // px of the interface, from the top right.
    if (!gives_signal(entity) && !entity.is<Pad>()) return;
    const std::optional<double> radius = radius_of(entity);
    const Vec2 half = radius ? Vec2{*radius, *radius} : box_of(entity)->half;
    const Vec2 at = entity.pose().to_world(Vec2{half.x, -half.y} + off_corner * pixel);
    const char* name = entity.is<Pad>() ? "link" : "wire";
    handles.push_back({.name = name, .style = Handle::Style::plug, .at = at, .text = name});
}

/// Each is on a ray of its own, so that two rings of one size can both be reached.
void add_typed_radius_handles(Handles& handles, const Entity& entity, double pixel) {
    constexpr double degrees_between_rays = 30;
    constexpr double least_pixels = 24;  // Nearer, it would be in the way of dragging the entity.
    if (!type_of(entity)) return;
    double ray = -90;  // In degrees. They go up and to the left, since paths most often lead right.
    for (const TypeField& field : type_of(entity)->fields) {
        const FieldItems items = field.has_radius_handle() ? items_in(entity, field) : FieldItems{};
        if (items.empty()) continue;
        const auto resize = [field](Entity& resized, Vec2 to, const Snap& snap) {
            const double radius = nearest_allowed(field, snap.length(distance(resized.position, to)));
            change_items(resized, field.name, [&](FieldItems& held) { held.front() = radius; });
        };
        ray -= degrees_between_rays;
        const double reach = std::max(std::get<double>(items.front()), least_pixels * pixel);
        handles.push_back({.name = field.name,
                           .style = Handle::Style::round,
                           .at = entity.position + direction(ray) * reach,
                           .reshape = reshaping(entity, resize),
                           .text = field.name,
                           .modifiers = "Ctrl inverts snapping"});
    }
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
            shapes.emplace_back(Line{handle.rings.front(), {palette::blue, 0, 1, 5}, handle.rings.front().size() > 2});
            break;
        case Handle::Style::plug:
            disc(7, palette::night);
            disc(5.8, hot ? palette::gold : palette::amber);
            disc(2.5, palette::night);
            break;
    }
}

void displace_handle(Handle& handle, Vec2 by) {
    if (by == Vec2{}) return;
    handle.at += by;
    for (Points& ring : handle.rings) ring = Pose{by}.to_world(ring);
    handle.reshape = [by, in_place = handle.reshape](Level& level, Vec2 to, const Snap& snap) {
        in_place(level, to - by, snap);
    };
}

Pointer unsnapped(const Editing& editing, Pointer pointer) {
    pointer.ctrl = editing.options.snap;
    return pointer;
}

/// A caption goes above its handle, or below if another is in the way there.
void draw_captions(Shapes& shapes, const Handles& handles, double pixel) {
    // In px of the interface.
    constexpr double lift = 17;
    constexpr Vec2 spacing{52, 16};
    Points taken;
    for (const Handle& handle : handles) {
        if (handle.text.empty() || handle.style == Handle::Style::checker) continue;
        const Vec2 above = handle.at - Vec2{0, lift * pixel};
        const Box room{above - spacing * pixel, above + spacing * pixel};
        const bool is_crowded = std::ranges::any_of(taken, [&](Vec2 other) { return room.contains(other); });
        const Vec2 at = is_crowded ? handle.at + Vec2{0, lift * pixel} : above;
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
    if (pull_of(entity)) {
        add_well_handles(handles, entity, pixel);
    } else if (radius_of(entity)) {
        add_radius_handle(handles, entity, pixel);
    }
    if (is_circle_of_water(entity)) {
        handles.push_back(sea_level_handle(entity));
    } else if (has_exact_box(entity)) {
        add_box_handles(handles, entity, usual_gravity(level), pixel);
    }
    add_plug_handle(handles, entity, pixel);
    if (is_conveyor(entity) && can_be_stood_on(entity)) add_conveyor_handles(handles, entity, level.settings(), pixel);
    add_point_handles(handles, entity, pixel);
    add_typed_point_handles(handles, entity, pixel);
    add_typed_radius_handles(handles, entity, pixel);
    if (entity.is<Ground>()) add_ground_handles(handles, entity, level.settings(), pixel);
    add_turn_handle(handles, entity, pixel);
    return handles;
}

Handles selected_handles(const Editing& editing, const Pointer& pointer) {
    const Entity* entity = editing.selected();
    if (!entity || entity->is<Instance>()) return frame_handles(editing, pointer);
    const Document& document = editing.document;
    Handles handles = entity->is<Mover>() ? Handles{} : handles_of(*entity, document.shown(), pointer.pixel);
    const Vec2 parallax = editing.shift_of(*entity);
    // A platform's path and a door's slide stay where they are as it goes along them.
    const Vec2 travel = info_of(entity->kind).slides ? document.carriers().travel_of(*document.selected()) : Vec2{};
    for (Handle& handle : handles) displace_handle(handle, handle.sets_course ? parallax - travel : parallax);
    add_mover_handles(handles, editing, pointer.pixel);
    return handles;
}

Edit draft_for(const Handle& handle, const Document& document) {
    return handle.sets_course ? document.draft() : document.posed_draft();
}

const Handle* handle_at(const Handles& handles, const Pointer& pointer) {
    const Handle* best = nullptr;
    double least = grab_pixels * pointer.pixel;
    for (const Handle& handle : handles) {
        if (handle.style == Handle::Style::frame) continue;
        const double extra = handle.style == Handle::Style::checker ? checker_extra_pixels * pointer.pixel : 0;
        const double away = distance(handle.at, pointer.at) - extra;
        if (away > least) continue;
        least = away;
        best = &handle;
    }
    if (best) return best;
    for (const Handle& handle : handles) {
        if (handle.style == Handle::Style::round && on_rings(handle, pointer)) return &handle;
    }
    return nullptr;
}

GesturePtr drag_handle(const Editing& editing, const Handle& handle, const Pointer& pointer) {
    if (handle.style == Handle::Style::plug) return start_wire(editing.document.selected()->id);
    // A handle that is taken off its centre does not jump to the pointer. One that is taken by a ring does.
    const bool is_taken_itself = distance(handle.at, pointer.at) <= 2 * grab_pixels * pointer.pixel;
    const Vec2 grip = is_taken_itself ? handle.at - pointer.at : Vec2{};
    const bool adds = handle.style == Handle::Style::add;
    const auto change = [handle, grip, adds](Edit& edit, const Editing& now, const Pointer& to, bool moved) {
        edit = draft_for(handle, now.document);
        if (moved) {
            const Level before = edit.level;
            handle.reshape(edit.level, to.at + grip, Snap(now, to));
            // A change of course sees to what is carried itself, so that a pivot can be moved alone.
            if (!handle.sets_course) bring_families_along(edit.level, before);
        } else if (adds) {
            // A point that is only clicked into being stays on its edge.
            handle.reshape(edit.level, handle.at, Snap(now, unsnapped(now, to)));
        }
    };
    const std::string usual_step = (adds ? "Add " : "Change ") + handle.name;
    const std::string hint = "Release to set the " + handle.name + " · " + handle.modifiers;
    return std::make_unique<Drag>(pointer, Drag::Plan{handle.step.empty() ? usual_step : handle.step, hint, change});
}

std::string hint_for(const Handle& handle) {
    if (handle.style == Handle::Style::plug)
        return handle.name == "link" ? "Drag to another pad, so that they teleport to each other"
                                     : fmt::format("Drag to {} to wire it", signal_takers);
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
        Edit edit = draft_for(handle, editing.document);
        handle.reshape(edit.level, nearest_on_path(handle.rings.front(), false, pointer.at).point,
                       Snap(editing, unsnapped(editing, pointer)));
        editing.document.commit("Add " + handle.name, std::move(edit));
        return true;
    }
    return false;
}

}  // namespace apsis
