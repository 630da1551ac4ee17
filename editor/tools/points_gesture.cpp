#include "editor/tools/points_gesture.h"

#include <fmt/core.h>

#include "core/math/polygon.h"
#include "core/scene/palette.h"
#include "editor/document/edits.h"
#include "editor/tools/magnets.h"
#include "editor/tools/snapping.h"

namespace apsis {
namespace {

bool is_sound(const Points& points) {
    const Points ring = without_repeats(points, true);
    return ring.size() >= 3 && std::abs(signed_area(ring)) >= 1 && !rings_cross({&ring, 1});
}

/// A path shows as the thing that it makes. An outline shows as itself, since it is not sound until it is done.
class DrawPoints final : public Gesture {
public:
    DrawPoints(const Editing& editing, const Pointer& start, std::string label, bool closed, Place place)
        : label_(std::move(label)),
          closed_(closed),
          place_(std::move(place)),
          id_(fresh_id(editing.document.committed())),
          start_(start),
          points_{Snap(editing, start).point(start.at)},
          next_(points_.front()) {}

    void update(const Editing& editing, const Pointer& pointer) override {
        constexpr double closing_reach = 9;  // px of the interface.
        closing_ =
            closed_ && points_.size() >= 3 && distance(pointer.at, points_.front()) <= closing_reach * pointer.pixel;
        next_ = closing_ ? points_.front() : Snap(editing, pointer).point_from(points_.back(), pointer.at);
        if (first_press_ && !has_left(start_.at, pointer)) next_ = points_.front();
        if (!closed_) editing.document.preview(result(editing, shown()));
    }

    /// If the very first press was a drag, it makes a box or a straight path.
    Status release(const Editing& editing, const Pointer& pointer) override {
        update(editing, pointer);
        if (!first_press_) return Status::going;
        const Points dragged = shown();
        first_press_ = false;
        const bool was_a_drag = closed_ ? is_sound(dragged) : next_ != points_.front();
        if (!was_a_drag) return Status::going;
        points_ = dragged;
        return confirm(editing);
    }

    Status press(const Editing& editing, const Pointer& pointer) override {
        update(editing, pointer);
        if (closing_ || next_ == points_.back()) return confirm(editing);
        points_.push_back(next_);
        return Status::going;
    }

    Status back(const Editing& editing) override {
        points_.pop_back();
        if (points_.empty()) editing.document.drop_preview();
        return points_.empty() ? Status::ended : Status::going;
    }

    Status confirm(const Editing& editing) override {
        if (closed_ && !is_sound(points_)) return Status::going;
        editing.document.commit(label_, result(editing, points_));
        return Status::ended;
    }

    void draw(const Editing& editing, const Pointer& pointer, Shapes& shapes) const override {
        const Points ring = shown();
        if (closed_) {
            const Color color =
                without_repeats(ring, true).size() < 3 || is_sound(ring) ? palette::mint : palette::coral;
            shapes.emplace_back(filled({ring}, color.faded(0.16)));
            shapes.emplace_back(Line{ring, {color, 0, 2}, first_press_});
            shapes.emplace_back(Line{{ring.back(), points_.front()}, {color.faded(0.6), 0, 1.2, 5}});
        }
        for (const Vec2 point : ring) shapes.emplace_back(Disc{point, 3.5 * pointer.pixel, palette::white});
        draw_magnet(shapes,
                    closing_ ? Magnet{{}, next_} : magnet_near(editing, pointer, {&pointer.at, 1}, next_ - pointer.at),
                    pointer.pixel);
    }

    std::string hint() const override {
        if (closed_ && points_.size() >= 3 && !is_sound(points_))
            return "The outline crosses itself or has no area · Add a point, or Backspace drops the last · Esc cancels";
        return fmt::format(
            "Click adds a point · Enter or the {} point ends · Backspace drops one · Shift holds 15° · Esc cancels",
            closed_ ? "first" : "last");
    }

private:
    Points shown() const {
        if (closed_ && first_press_) return {points_[0], {next_.x, points_[0].y}, next_, {points_[0].x, next_.y}};
        Points points = points_;
        points.push_back(next_);
        return points;
    }

    Edit result(const Editing& editing, const Points& points) const {
        Edit edit = editing.document.posed_draft();
        place_on_layer(edit, {editing, id_, start_, start_, true, without_repeats(points, closed_)}, place_);
        return edit;
    }

    std::string label_;
    bool closed_;
    Place place_;
    std::string id_;
    Pointer start_;
    Points points_;
    Vec2 next_;
    bool first_press_ = true;
    bool closing_ = false;
};

}  // namespace

GesturePtr start_points(const Editing& editing, const Pointer& pointer, std::string label, bool closed, Place place) {
    return std::make_unique<DrawPoints>(editing, pointer, std::move(label), closed, std::move(place));
}

}  // namespace apsis
