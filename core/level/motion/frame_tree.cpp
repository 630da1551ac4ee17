#include "core/level/motion/frame_tree.h"

#include <algorithm>

#include "core/level/kind_table.h"

namespace apsis {
namespace {

/// In px: past any level's bounds, and still a number that an index can sort.
constexpr double anywhere = 1e12;

/// Every point of one, moved by every point of the other.
Box summed(const Box& a, const Box& b) {
    return {a.min + b.min, a.max + b.max};
}

double furthest_from(Vec2 point, const Box& box) {
    return length(
        {std::max(point.x - box.min.x, box.max.x - point.x), std::max(point.y - box.min.y, box.max.y - point.y)});
}

}  // namespace

Shift Frame::shift_from(const Shift& of_parent, const Shift& own) const {
    if (sort == Sort::gondola) return Shift::by(of_parent.moved(entity->position) - entity->position);
    return parent == no_frame ? own : of_parent.after(own);
}

FrameTree::FrameTree(const Level& level) : entities_(level.entities()) {
    for (const Entity* entity : entities_.children(kinds_of<Mover>)) {
        if (!has_place(*entity)) continue;
        seat_with_forebears(*entity);
        if (frame_of(*entity) != no_frame) carried_.push_back(entity);
    }
}

FrameIndex FrameTree::frame_of(const Entity& entity) const {
    if (frames_.empty() || (entity.parent.empty() && !entity.is<Mover>())) return no_frame;
    const auto found = seats_.find(&entity);
    return found == seats_.end() ? no_frame : found->second.frame;
}

// A chain may be of any length, so it is climbed without recursion.
void FrameTree::seat_with_forebears(const Entity& entity) {
    std::vector<const Entity*> unseated;
    const Entity* above = &entity;
    while (above && has_place(*above)) {
        const bool is_new = seats_.try_emplace(above).second;
        if (!is_new) break;
        unseated.push_back(above);
        above = above->parent.empty() ? nullptr : entities_.find(above->parent);
    }
    const bool closes_a_ring = std::ranges::count(unseated, above) > 0;
    if (closes_a_ring || (above && !has_place(*above))) above = nullptr;
    for (auto child = unseated.rbegin(); child != unseated.rend(); ++child) {
        seat(**child, above ? frame_for_children(*above) : no_frame);
        above = *child;
    }
}

void FrameTree::seat(const Entity& entity, FrameIndex in_parent) {
    FrameIndex frame = in_parent;
    if (entity.keeps_angle && frame != no_frame) frame = add_frame(entity, Frame::Sort::gondola, frame);
    if (entity.is<Mover>()) frame = add_frame(entity, Frame::Sort::mover, frame);
    seats_[&entity].frame = frame;
}

FrameIndex FrameTree::frame_for_children(const Entity& parent) {
    Seat& seat = seats_[&parent];
    if (seat.for_children) return *seat.for_children;
    const KindInfo& kind = info_of(parent.kind);
    FrameIndex frame = seat.frame;
    if (kind.slides) frame = add_frame(parent, Frame::Sort::slider, frame);
    if (kind.roams) frame = add_frame(parent, Frame::Sort::roamer, frame);
    seat.for_children = frame;
    return frame;
}

FrameIndex FrameTree::add_frame(const Entity& entity, Frame::Sort sort, FrameIndex parent) {
    const bool is_loose = sort == Frame::Sort::roamer || (parent != no_frame && frames_[parent].is_loose);
    frames_.push_back(
        {&entity, sort, parent, is_loose, sort == Frame::Sort::gondola ? Timetable() : Timetable(entity)});
    return static_cast<FrameIndex>(frames_.size()) - 1;
}

// What is swept so far is kept as a box, a radius round that, and a box that is added at the end. A plain box would
// grow by its corners at every turn.
Box FrameTree::sweep(FrameIndex frame, const Box& rest) const {
    if (frame == no_frame || rest.empty()) return rest;
    if (frames_[frame].is_loose) return Box::around({}, anywhere);
    Box core = rest;
    double radius = 0;
    Box unturned = Box::around({}, 0);
    for (FrameIndex at = frame; at != no_frame; at = frames_[at].parent) {
        const Frame& carrier = frames_[at];
        const Vec2 pivot = carrier.entity->position;
        if (carrier.sort == Frame::Sort::gondola) {
            unturned = summed(unturned, core.grown(radius).moved(-pivot));
            radius = 0;
            core = Box::around(pivot, 0);
        } else if (carrier.timetable.turns()) {
            radius += furthest_from(pivot, core);
            core = Box::around(pivot, 0);
        }
        core = summed(core, carrier.timetable.offsets());
    }
    return summed(core.grown(radius), unturned);
}

}  // namespace apsis
