#include "editor/tools/wire_gesture.h"

#include <fmt/core.h>

#include "core/base/text.h"
#include "core/level/geometry.h"
#include "core/level/kind_fields.h"
#include "core/scene/palette.h"
#include "core/scene/wires.h"
#include "editor/document/edits.h"
#include "editor/document/mover_edits.h"
#include "editor/tools/guides.h"
#include "editor/tools/picking.h"

namespace apsis {
namespace {

bool is_pad(const Entity& entity) {
    return entity.is<Pad>();
}

bool is_small_target(const Entity& entity) {
    return takes_signal(entity) && !info_of(entity.kind).is_backdrop;
}

/// A wire that ends on a thing which takes no signal works the thing's mover. Null if there is none.
const Entity* mover_of_thing_at(const Editing& editing, const Pointer& pointer) {
    const Entity* thing = entity_at(editing, pointer, has_place);
    if (!thing || thing->parent.empty()) return nullptr;
    const std::vector<const Entity*> movers =
        movers_of(*editing.document.level().entities().find(thing->key()), editing.family());
    return movers.empty() ? nullptr : movers.front();
}

/// Doors and pads are thin, so the wire finds one from further off than a click would, and before a well or a zone.
const Entity* target_at(const Editing& editing, const Pointer& pointer, bool linking) {
    constexpr double widening = 4;
    Pointer widened = pointer;
    widened.pixel *= widening;
    if (linking) return entity_at(editing, widened, is_pad);
    const Entity* exact = entity_at(editing, pointer, takes_signal);
    if (exact && is_small_target(*exact)) return exact;
    const Entity* near = entity_at(editing, widened, is_small_target);
    if (near) return near;
    return exact ? exact : mover_of_thing_at(editing, pointer);
}

class DrawWire final : public Gesture {
public:
    DrawWire(std::string from, bool takes_two_clicks) : from_(std::move(from)), awaits_click_(takes_two_clicks) {}

    void update(const Editing& editing, const Pointer& pointer) override {
        const Entity& start = *editing.document.shown().entities().find(from_);
        linking_ = is_pad(start);
        const Entity* hovered_start = entity_at(editing, pointer, linking_ ? is_pad : gives_signal);
        on_start_ = hovered_start && hovered_start->id == from_;

        const Entity* target = target_at(editing, pointer, linking_);
        // Letting go on a button must not wire it to the planet behind it; but a door may stand inside a trigger.
        const bool lies_in_start = target && info_of(start.kind).is_backdrop && is_small_target(*target);
        const bool counts = target && target->id != from_ && (!on_start_ || lies_in_start);
        to_ = counts ? target->id : "";

        const Entity* unfit = counts || on_start_ ? nullptr : entity_at(editing, pointer, has_place);
        unfit_label_ = unfit && !target ? lower_case(kind_label(*unfit)) : "";
    }

    Status release(const Editing& editing, const Pointer& pointer) override {
        update(editing, pointer);
        if (awaits_click_ && on_start_ && to_.empty()) {
            awaits_click_ = false;
            return Status::going;
        }
        Edit edit{editing.document.committed(), {{from_}}};
        if (!to_.empty() && linking_) link_pads(edit, from_, to_);
        if (!to_.empty() && !linking_) connect(edit, from_, to_, fresh_id(edit.level));
        editing.document.commit(linking_ ? "Link pads" : "Wire", std::move(edit));
        return Status::ended;
    }

    void draw(const Editing& editing, const Pointer& pointer, Shapes& shapes) const override {
        const Level& level = editing.document.shown();
        const Entity* start = level.entities().find(from_);
        const Entity* target = to_.empty() ? nullptr : level.entities().find(to_);
        if (!start) return;
        const Vec2 from = wire_anchor(*start, level.settings());
        const Vec2 to = target ? wire_anchor(*target, level.settings()) : pointer.at;
        if (target) draw_outline(shapes, *target, level, {palette::amber, 0, 2.5});
        shapes.emplace_back(Line{wire_curve(from, to), {palette::amber, 0, 2, target ? 0.0 : 6.0}});
        shapes.emplace_back(Disc{to, 4 * pointer.pixel, palette::amber});
    }

    std::string hint() const override {
        if (!to_.empty())
            return linking_ ? "Release to make them teleport to each other · Esc cancels"
                            : "Release to wire them · Esc cancels";
        std::string going_on = fmt::format("Go on to {} · Esc cancels", linking_ ? "another pad" : signal_takers);
        if (unfit_label_.empty()) return going_on;
        return fmt::format("This {} {} · {}", unfit_label_, linking_ ? "is not a pad" : "takes no signal", going_on);
    }

private:
    std::string from_;
    std::string to_;           ///< Empty while there is no target.
    std::string unfit_label_;  ///< Of what is under the pointer, if that can be no target.
    bool awaits_click_;
    bool on_start_ = true;
    bool linking_ = false;
};

}  // namespace

GesturePtr start_wire(std::string from, bool takes_two_clicks) {
    return std::make_unique<DrawWire>(std::move(from), takes_two_clicks);
}

}  // namespace apsis
