#include "core/sim/members/edit.h"

#include <algorithm>

namespace apsis::members {
namespace {

bool may_disturb_bodies(const Level& before, const Level& after) {
    constexpr KindSet inert = kinds_of<Enemy, Pickup, Hazard, Goal, Checkpoint, Spawn, Trigger, Marker, Decor, Sign,
                                       Room, CameraZone, Instance>;
    return !before.same_settings(after) || !EntityList::same(before.entities(), after.entities(), ~inert);
}

/// The place of the first element that matches, or -1.
template <class Element, class Matches>
int place_where(const std::vector<Element>& list, Matches matches) {
    const auto found = std::ranges::find_if(list, matches);
    return found == list.end() ? -1 : static_cast<int>(found - list.begin());
}

}  // namespace

Edit::Edit(const CompiledLevel& before, const CompiledLevel& after, const State& made)
    : from(before), to(after), next(made), disturbs(may_disturb_bodies(before.level, after.level)) {}

FrameIndex Edit::new_frame(FrameIndex frame) const {
    if (frame == no_frame) return no_frame;
    const Frame& old = from.frame_tree.frames()[frame];
    return place_where(to.frame_tree.frames(),
                       [&](const Frame& each) { return each.sort == old.sort && each.entity->id == old.entity->id; });
}

SourceIndex Edit::new_source(SourceIndex source) const {
    if (source == no_source) return no_source;
    if (const Entity* entity = from.gravity.entity_of(source)) return to.gravity.find(entity->id);
    return place_where(to.gravity.sources(), [](const GravitySource& each) { return !each.entity(); });
}

MaterialIndex Edit::new_material(MaterialIndex material) const {
    if (material == plain_ground) return plain_ground;
    const Material& old = from.materials[material];
    return place_where(to.materials, [&](const Material& each) {
        return each.entity->id == old.entity->id && each.surface == old.surface;
    });
}

std::optional<Contact> Edit::renumbered(const Contact& contact) const {
    Contact next_contact = contact;
    next_contact.slider = new_place(&CompiledLevel::sliders, contact.slider);
    next_contact.prop = new_place(&CompiledLevel::props, contact.prop);
    next_contact.material = new_material(contact.material);
    next_contact.frame = new_frame(contact.frame);
    const auto is_lost = [&](int Contact::*place) { return contact.*place >= 0 && next_contact.*place < 0; };
    if (is_lost(&Contact::slider) || is_lost(&Contact::prop) || is_lost(&Contact::material) || is_lost(&Contact::frame))
        return std::nullopt;
    return next_contact;
}

void Edit::renumber(Walker& walker) const {
    walker.source = new_source(walker.source);
    walker.carrier = new_frame(walker.carrier);
    if (walker.support) walker.support = renumbered(*walker.support);
}

}  // namespace apsis::members
