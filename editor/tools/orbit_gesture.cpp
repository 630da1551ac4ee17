#include "editor/tools/orbit_gesture.h"

#include "core/scene/palette.h"
#include "core/sim/tick.h"
#include "editor/document/mover_edits.h"
#include "editor/tools/guides.h"
#include "editor/tools/picking.h"
#include "editor/tools/snapping.h"

namespace apsis {
namespace {

/// Null if there is none but the selection and what that carries, which would make a ring.
const Entity* planet_to_orbit(const Editing& editing, const Pointer& pointer) {
    const Entity* planet = entity_at(editing, pointer, [](const Entity& entity) { return entity.is<Well>(); });
    if (!planet) return nullptr;
    const Document& document = editing.document;
    const std::vector<const Entity*> orbiting =
        editing.family().with_descendants(entities_of(document.level(), document.selection()));
    return std::ranges::count(orbiting, planet->id, &Entity::id) > 0 ? nullptr : planet;
}

class ChooseOrbit final : public Gesture {
public:
    void update(const Editing& editing, const Pointer& pointer) override {
        Document& document = editing.document;
        // Each preview has new ids, so none is made while the pointer rests.
        if (last_ == std::pair(pointer.at, pointer.ctrl)) return;
        last_ = {pointer.at, pointer.ctrl};
        document.drop_preview();
        const Entity* planet = planet_to_orbit(editing, pointer);
        centre_ =
            planet ? OrbitCentre{planet->position, planet->id} : OrbitCentre{Snap(editing, pointer).point(pointer.at)};
        Edit edit = document.posed_draft();
        make_orbit(edit, centre_, document.forecast(), document.moment() * tick_seconds);
        document.preview(std::move(edit));
    }
    Status press(const Editing& editing, const Pointer& pointer) override {
        update(editing, pointer);
        editing.document.commit_preview("Make it orbit");
        return Status::ended;
    }
    Status release(const Editing&, const Pointer&) override { return Status::going; }

    void draw(const Editing& editing, const Pointer& pointer, Shapes& shapes) const override {
        constexpr Vec2 above_pointer{0, -46};  // px of the interface, clear of the caption of the centre's handle.
        const Level& level = editing.document.shown();
        const Entity* planet = centre_.planet.empty() ? nullptr : level.entities().find(centre_.planet);
        if (planet) draw_outline(shapes, *planet, level, {palette::violet, 0, 2.5});
        shapes.emplace_back(Label{pointer.at + above_pointer * pointer.pixel,
                                  planet ? "Orbit this planet" : "Click a planet or a point", palette::violet, true});
    }
    std::string hint() const override {
        return "Click the planet or the point to orbit · Ctrl inverts snapping · Esc cancels";
    }

private:
    OrbitCentre centre_;
    std::optional<std::pair<Vec2, bool>> last_;
};

}  // namespace

GesturePtr start_orbit() {
    return std::make_unique<ChooseOrbit>();
}

}  // namespace apsis
