#include "editor/document/transforms.h"
#include "editor/tools/handles.h"

namespace apsis {
namespace {

/// One drag neither collapses a selection nor turns it inside out.
double stretch_between(double was, double now) {
    constexpr double thinnest = 0.01;  // px: what has no extent cannot be stretched.
    constexpr double least_factor = 0.02;
    constexpr double most_factor = 1000;
    return was < thinnest ? 1 : std::clamp(now / was, least_factor, most_factor);
}

/// How far the dragged side has moved from the one opposite, against how far it was.
Vec2 scale_factor(const Box& box, Vec2 grip, Vec2 to, const Snap& snap) {
    const Vec2 reached = scaled(snap.point(to) - box.centre(), grip) + box.size() / 2;
    const Vec2 factor{grip.x == 0 ? 1 : stretch_between(box.size().x, reached.x),
                      grip.y == 0 ? 1 : stretch_between(box.size().y, reached.y)};
    // A corner keeps the proportions, by the longer side.
    if (grip.x == 0 || grip.y == 0 || snap.pointer().shift) return factor;
    const double even = box.size().x >= box.size().y ? factor.x : factor.y;
    return {even, even};
}

}  // namespace

Handles frame_handles(const Editing& editing, const Pointer& pointer) {
    const Document& document = editing.document;
    const Box box = editing.spatial_cache.bounds(document.shown(), document.selection());
    if (box.empty()) return {};
    const Vec2 shift = document.selected() ? editing.shift_of(*document.selected()) : Vec2{};
    const double margin = 10 * pointer.pixel;  // Clear of the handles of what lies at its edge.
    const TurnedBox frame{{box.centre() + shift}, box.grown(margin).size() / 2};
    const auto transforming = [&document](auto change) {
        return [&document, change](Level& level, Vec2 to, const Snap& snap) {
            Edit edit{level, document.selection()};
            change(edit, to, snap);
            level = std::move(edit.level);
        };
    };

    Handles handles{{.style = Handle::Style::frame, .rings = {frame.outline()}}};
    const bool keeps_proportions = document.selected() && document.selected()->is<Instance>();
    for (const Vec2 grip : box_grips) {
        if (keeps_proportions && (grip.x == 0 || grip.y == 0)) continue;
        const auto scale = [=](Edit& edit, Vec2 to, const Snap& snap) {
            scale_selection(edit, box.centre() - scaled(box.size() / 2, grip),
                            scale_factor(box, grip, to - shift - grip * margin, snap));
        };
        handles.push_back({.name = "scale",
                           .at = frame.pose.to_world(scaled(frame.half, grip)),
                           .reshape = transforming(scale),
                           .step = "Scale",
                           .modifiers = "Shift frees a corner's proportions · Ctrl inverts snapping"});
    }
    const auto turn = [=](Edit& edit, Vec2 to, const Snap& snap) {
        rotate_selection(edit, box.centre(), snap.angle(angle_of(right_of(to - frame.pose.position))));
    };
    handles.push_back({.name = "angle",
                       .style = Handle::Style::round,
                       .at = frame.pose.to_world(Vec2{0, -frame.half.y - turn_handle_gap * pointer.pixel}),
                       .reshape = transforming(turn),
                       .text = "turn",
                       .step = "Rotate",
                       .modifiers = "Shift holds 15° steps"});
    return handles;
}

}  // namespace apsis
