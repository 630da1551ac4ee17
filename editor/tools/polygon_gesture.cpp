#include "core/math/polygon.h"
#include "core/scene/palette.h"
#include "editor/document/edits.h"
#include "editor/tools/snapping.h"
#include "editor/tools/tools.h"

namespace apsis {
namespace {

bool is_sound(const Points& points) {
    const Points ring = without_repeats(points, true);
    return ring.size() >= 3 && std::abs(signed_area(ring)) >= 1 && !rings_cross({&ring, 1});
}

class DrawPolygon final : public Gesture {
public:
    explicit DrawPolygon(Vec2 first) : points_{first}, next_(first) {}

    void update(const Editing& editing, const Pointer& pointer) override {
        closing_ = points_.size() >= 3 && distance(pointer.at, points_.front()) <= 9 * pointer.pixel;
        next_ = closing_ ? points_.front() : Snap(editing.options, pointer).point_from(points_.back(), pointer.at);
    }
    /// If the very first press was a drag, it makes a box.
    Status release(const Editing& editing, const Pointer& pointer) override {
        update(editing, pointer);
        if (!std::exchange(first_press_, false) || !is_sound(box())) return Status::going;
        points_ = box();
        return confirm(editing);
    }
    Status press(const Editing& editing, const Pointer& pointer) override {
        update(editing, pointer);
        if (closing_ || (pointer.clicks == 2 && next_ == points_.back())) return confirm(editing);
        if (next_ != points_.back()) points_.push_back(next_);
        return Status::going;
    }
    Status back(const Editing&) override {
        points_.pop_back();
        return points_.empty() ? Status::ended : Status::going;
    }
    Status confirm(const Editing& editing) override {
        if (!is_sound(points_)) return Status::going;
        Edit edit = editing.document.draft();
        const Vec2 centre = Snap(editing.options, {}).point(Box::of(points_).centre());
        Solid solid;
        for (const Vec2 point : without_repeats(points_, true)) solid.points.push_back(tidy(point - centre));
        add_entity(edit, {fresh_id(edit.level), std::move(solid), centre});
        editing.document.commit("Draw Solid", std::move(edit));
        return Status::ended;
    }

    void draw(const Editing&, const Pointer& pointer, Shapes& shapes) const override {
        Points ring = first_press_ ? box() : points_;
        ring.push_back(first_press_ ? points_.front() : next_);
        const Color color = without_repeats(ring, true).size() < 3 || is_sound(ring) ? palette::mint : palette::coral;
        shapes.emplace_back(filled({ring}, color.faded(0.16)));
        shapes.emplace_back(Line{ring, {color, 0, 2}});
        shapes.emplace_back(Line{{ring.back(), points_.front()}, {color.faded(0.6), 0, 1.2, 5}});
        for (const Vec2 point : ring) shapes.emplace_back(Disc{point, 3.5 * pointer.pixel, palette::white});
        if (closing_) shapes.emplace_back(Ring{next_, 8 * pointer.pixel, {palette::gold, 0, 2}});
    }
    std::string hint() const override {
        if (points_.size() >= 3 && !is_sound(points_)) {
            return "The outline crosses itself or has no area · Add a point, or Backspace drops the last · Esc cancels";
        }
        return "Click adds a point · Enter or the first point ends · Backspace drops one · Shift holds 15° · Esc "
               "cancels";
    }

private:
    Points box() const { return {points_[0], {next_.x, points_[0].y}, next_, {points_[0].x, next_.y}}; }

    Points points_;
    bool first_press_ = true;
    Vec2 next_;
    bool closing_ = false;
};

}  // namespace

GesturePtr start_polygon(const Editing& editing, const Pointer& pointer) {
    return std::make_unique<DrawPolygon>(Snap(editing.options, pointer).point(pointer.at));
}

}  // namespace apsis
