#include "core/scene/palette.h"
#include "core/scene/wires.h"
#include "editor/document/edits.h"
#include "editor/tools/guides.h"
#include "editor/tools/picking.h"
#include "editor/tools/tools.h"

namespace apsis {
namespace {

bool is_pad(const Entity& entity) {
    return entity.is<Pad>();
}

/// Doors and pads are thin, so the wire finds one from further off than a click would.
const Entity* target_at(const Editing& editing, Pointer pointer, bool linking) {
    const Entity* exact = linking ? nullptr : entity_at(editing, pointer, takes_signal);
    if (exact && !is_gravity_source(*exact)) return exact;
    pointer.pixel *= 4;
    const auto is_thin = +[](const Entity& e) { return takes_signal(e) && !is_gravity_source(e); };
    const Entity* thin = entity_at(editing, pointer, linking ? is_pad : is_thin);
    return thin ? thin : exact;
}

/// From a button or a trigger it makes a wire, and from a pad it links two pads.
class DrawWire final : public Gesture {
public:
    DrawWire(std::string from, bool takes_two_clicks) : from_(std::move(from)), takes_two_clicks_(takes_two_clicks) {}

    void update(const Editing& editing, const Pointer& pointer) override {
        // Letting go on the button itself must not wire it to the planet or the zone that lies behind it.
        linking_ = editing.document.level().entities().find(from_)->is<Pad>();
        const Entity* button = entity_at(editing, pointer, linking_ ? is_pad : gives_signal);
        on_start_ = button && button->id == from_;
        const Entity* target = target_at(editing, pointer, linking_);
        // A door may stand inside a trigger.
        const bool counts =
            target && target->id != from_ && (!on_start_ || (button->is<Trigger>() && !is_gravity_source(*target)));
        to_ = counts ? target->id : "";
    }
    Status release(const Editing& editing, const Pointer& pointer) override {
        update(editing, pointer);
        if (on_start_ && to_.empty() && std::exchange(takes_two_clicks_, false)) return Status::going;
        Edit edit{editing.document.committed(), {{from_}}};
        if (!to_.empty()) linking_ ? link_pads(edit, from_, to_) : connect(edit, from_, to_, fresh_id(edit.level));
        editing.document.commit(linking_ ? "Link pads" : "Wire", std::move(edit));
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
        if (linking_)
            return to_.empty() ? "Go on to another pad · Esc cancels"
                               : "Release to make them teleport to each other · Esc cancels";
        return to_.empty() ? "Go on to a door, a platform, a pad, a well or a zone · Esc cancels"
                           : "Release to wire them · Esc cancels";
    }

private:
    std::string from_;
    std::string to_;
    bool takes_two_clicks_;
    bool on_start_ = true;
    bool linking_ = false;
};

}  // namespace

GesturePtr start_wire(std::string from, bool takes_two_clicks) {
    return std::make_unique<DrawWire>(std::move(from), takes_two_clicks);
}

}  // namespace apsis
