#include "editor/tools/ruler_gesture.h"

#include <fmt/core.h>

#include "core/base/text.h"
#include "core/scene/palette.h"
#include "editor/tools/snapping.h"

namespace apsis {
namespace {

/// It changes nothing, and stays on screen until the next press.
class Measure final : public Gesture {
public:
    explicit Measure(Vec2 from) : from_(from), to_(from) {}

    void update(const Editing& editing, const Pointer& pointer) override {
        if (following_) to_ = Snap(editing, pointer).point_from(from_, pointer.at);
    }

    Status release(const Editing& editing, const Pointer& pointer) override {
        update(editing, pointer);
        following_ = to_ == from_;
        return Status::going;
    }

    Status press(const Editing& editing, const Pointer& pointer) override {
        if (!following_) {
            from_ = Snap(editing, pointer).point(pointer.at);
            to_ = from_;
        }
        following_ = true;
        return Status::going;
    }

    Status confirm(const Editing&) override { return Status::ended; }

    void draw(const Editing& editing, const Pointer& pointer, Shapes& shapes) const override {
        const Vec2 span = to_ - from_;
        const Vec2 corner{to_.x, from_.y};
        const Vec2 tick = right_of(normalized(span, {1, 0})) * (6 * pointer.pixel);
        const Pen pen{palette::gold, 0, 1.8};
        shapes.emplace_back(Line{{from_, to_}, pen});
        for (const Vec2 end : {from_, to_}) shapes.emplace_back(Line{{end - tick, end + tick}, pen});
        constexpr double shortest_leg = 24;  // px of the interface, below which the labels of the legs would overlap.
        if (std::min(std::abs(span.x), std::abs(span.y)) > shortest_leg * pointer.pixel) {
            shapes.emplace_back(Line{{from_, corner, to_}, {palette::gold.faded(0.6), 0, 1, 4}});
            shapes.emplace_back(Label{lerp(from_, corner, 0.5), number_text(std::abs(span.x), 1), palette::white});
            shapes.emplace_back(Label{lerp(corner, to_, 0.5), number_text(std::abs(span.y), 1), palette::white});
        }
        std::string text = fmt::format("{} px · {}°", number_text(length(span), 1),
                                       number_text(angle_of({std::abs(span.x), std::abs(span.y)}), 1));
        if (const double speed = editing.document.level().settings().player.run_speed; speed > 0)
            text += " · " + number_text(length(span) / speed, 2) + " s to run";
        shapes.emplace_back(Label{to_ + Vec2{0, span.y > 0 ? 26.0 : -26.0} * pointer.pixel, text, palette::gold, true});
    }

    std::string hint() const override {
        return "Drag to measure · Shift holds 15° · Ctrl inverts snapping · Esc clears it";
    }

private:
    Vec2 from_;
    Vec2 to_;
    bool following_ = true;
};

}  // namespace

GesturePtr start_ruler(const Editing& editing, const Pointer& pointer) {
    return std::make_unique<Measure>(Snap(editing, pointer).point(pointer.at));
}

}  // namespace apsis
