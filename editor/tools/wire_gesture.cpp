#include "core/scene/palette.h"
#include "core/scene/wires.h"
#include "editor/document/edits.h"
#include "editor/tools/guides.h"
#include "editor/tools/picking.h"
#include "editor/tools/tools.h"

namespace apsis {
namespace {

/// A door is thin, so the wire finds one from further off than a click would.
const Entity* target_at(const Editing& editing, Pointer pointer) {
    const Entity* exact = entity_at(editing, pointer, takes_signal);
    pointer.pixel *= 4;
    const Entity* door = entity_at(editing, pointer, [](const Entity& e) { return e.is<Door>(); });
    return door ? door : exact;
}

class DrawWire final : public Gesture {
public:
    DrawWire(std::string from, bool takes_two_clicks) : from_(std::move(from)), takes_two_clicks_(takes_two_clicks) {}

    void update(const Editing& editing, const Pointer& pointer) override {
        // Letting go on the button itself must not wire it to the planet or the zone that lies behind it.
        const Entity* button = entity_at(editing, pointer, gives_signal);
        on_start_ = button && button->id == from_;
        const Entity* target = on_start_ ? nullptr : target_at(editing, pointer);
        to_ = target ? target->id : "";
    }
    Status release(const Editing& editing, const Pointer& pointer) override {
        update(editing, pointer);
        if (on_start_ && std::exchange(takes_two_clicks_, false)) return Status::going;
        Edit edit{editing.document.committed(), {{from_}}};
        if (!to_.empty()) connect(edit, from_, to_, fresh_id(edit.level));
        editing.document.commit("Wire", std::move(edit));
        return Status::ended;
    }
    void draw(const Editing& editing, const Pointer& pointer, Shapes& shapes) const override {
        const Level& level = editing.document.level();
        const Entity* button = level.entities().find(from_);
        const Entity* target = to_.empty() ? nullptr : level.entities().find(to_);
        if (!button) return;
        const Vec2 end = target ? target->position : pointer.at;
        if (target) draw_outline(shapes, *target, level, {palette::amber, 0, 2.5});
        shapes.emplace_back(Line{wire_curve(button->position, end), {palette::amber, 0, 2, target ? 0.0 : 6.0}});
        shapes.emplace_back(Disc{end, 4 * pointer.pixel, palette::amber});
    }
    std::string hint() const override {
        return to_.empty() ? "Go on to a door, a well or a zone · Esc cancels" : "Release to wire them · Esc cancels";
    }

private:
    std::string from_;
    std::string to_;
    bool takes_two_clicks_;
    bool on_start_ = true;
};

}  // namespace

GesturePtr start_wire(std::string from, bool takes_two_clicks) {
    return std::make_unique<DrawWire>(std::move(from), takes_two_clicks);
}

}  // namespace apsis
