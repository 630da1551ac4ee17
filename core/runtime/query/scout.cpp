#include "core/runtime/query/scout.h"

#include <tuple>

#include "core/level/typing.h"
#include "core/sim/game/orders.h"
#include "core/sim/game/puppets.h"

namespace apsis {
namespace {

/// A probe and its move, as seen from a frame whose cargo is at rest.
struct ProbeMove {
    RoundedBox probe;
    Vec2 move;
    Pose frame;  ///< It takes what is found there into the world.
};

/// A little smaller, so that it slides along what it touches, and does not catch on the seams in that.
RoundedBox skinned(RoundedBox probe) {
    constexpr double skin = 100 * surface_noise;
    if (probe.radius > 2 * skin) {
        probe.radius -= skin;
    } else {
        probe.core.half = {std::max(0.0, probe.core.half.x - skin), std::max(0.0, probe.core.half.y - skin)};
    }
    return probe;
}

RoundedBox shape_of_probe(const Probe& probe) {
    return {{{probe.centre, direction(probe.angle)}, probe.size / 2}, probe.radius};
}

bool is_still_there(const State& state, const FormSet::Label& label) {
    const DynamicState& dynamic = state.dynamic;
    if (label.landmark >= 0) return !dynamic.taken[label.landmark] && !is_switched_off(dynamic, *label.entity);
    // A marker that has become a walker is no longer an area.
    if (label.categories == category::area) return puppet_index(state, label.id) < 0;
    return !has_crumbled(dynamic, label.ledge);
}

bool gets_through(const QueryFilter& filter, const FormSet::Label& label) {
    if (filter.ignore && *filter.ignore == label.id) return false;
    return filter.type.empty() || (label.entity && type_name(*label.entity) == filter.type);
}

/// Calls `visit(label, form, way)` for all that the filter wants, and the probe may meet within `limit` of its move.
template <class Visit>
void for_forms_on_way(const Scout& scout, const ProbeMove& way, const QueryFilter& filter, const double& limit,
                      Visit&& visit) {
    const auto offer_in = [&](const ProbeMove& seen) {
        return [&](const FormSet::Label& label, const Form& form) {
            if (is_still_there(scout.state, label) && gets_through(filter, label)) visit(label, form, seen);
        };
    };
    const auto search_cargo = [&](const LevelForms::Cargo& cargo, const ProbeMove& seen, const RayTree::Path& path) {
        for (const FormSet* forms : {&cargo.ground->forms, &cargo.others})
            forms->search(path, filter.categories, limit, offer_in(seen));
    };
    const RayTree::Path path(way.probe.bounds(), way.move);
    search_cargo(scout.level_forms.fixed(), way, path);
    scout.moving_forms.search(path, filter.categories, limit, offer_in(way), [&](std::size_t place) {
        const LevelForms::Cargo& cargo = scout.level_forms.carried()[place];
        const Shift shift = scout.state.dynamic.frames.shift(cargo.frame);
        const ProbeMove seen{
            {shift.undone().moved(way.probe.core), way.probe.radius}, shift.unturned(way.move), shift.pose};
        search_cargo(cargo, seen, {seen.probe.bounds(), seen.move});
    });
}

/// Keeps the earliest of the impacts that it is offered.
class EarliestHit {
public:
    explicit EarliestHit(Vec2 end) : hit_{.point = end} {}

    void offer(const FormSet::Label& label, const std::optional<Impact>& impact, const Pose& frame) {
        if (!impact) return;
        const CastHit other{.entity = label.id,
                            .categories = label.categories,
                            .point = frame.to_world(impact->point),
                            .normal = rotated(impact->normal, frame.turn),
                            .fraction = impact->share};
        if (!hit_ || rank(other) < rank(hit_)) hit_ = other;
    }

    /// Its fraction falls as it goes, so a search can take that as its limit.
    const CastHit& hit() const { return hit_; }

private:
    /// What a sweep starts in comes before what it starts against.
    static std::tuple<double, bool, std::string_view, Categories> rank(const CastHit& hit) {
        return {hit.fraction, hit.normal != Vec2{}, hit.entity, hit.categories};
    }

    CastHit hit_;
};

}  // namespace

CastHit Scout::cast_ray(Vec2 from, Vec2 move, const QueryFilter& filter) const {
    EarliestHit earliest(from + move);
    const double& limit = earliest.hit().fraction;
    for_forms_on_way(*this, {{{{from}}}, move}, filter, limit,
                     [&](const FormSet::Label& label, const Form& form, const ProbeMove& seen) {
                         const Vec2 start = seen.probe.core.pose.position;
                         earliest.offer(label, form.ray_impact(start, seen.move, limit), seen.frame);
                     });
    return earliest.hit();
}

CastHit Scout::sweep(const Probe& probe, Vec2 move, const QueryFilter& filter) const {
    const RoundedBox whole = shape_of_probe(probe);
    const RoundedBox inner = skinned(whole);
    EarliestHit earliest(probe.centre + move);
    const double& limit = earliest.hit().fraction;
    for_forms_on_way(*this, {inner, move}, filter, limit,
                     [&](const FormSet::Label& label, const Form& form, const ProbeMove& seen) {
                         if (!form.one_way && form.overlaps(seen.probe)) {
                             earliest.offer(label, Impact{.point = probe.centre}, {});
                         } else {
                             earliest.offer(label, form.sweep_impact(seen.probe, seen.move, limit), seen.frame);
                         }
                     });
    CastHit hit = earliest.hit();
    const double closing = -dot(hit.normal, move);
    if (closing > 0) {
        const double skin = whole.reach_along(hit.normal) - inner.reach_along(hit.normal);
        hit.fraction = std::max(0.0, hit.fraction - skin / closing);
    }
    return hit;
}

void Scout::find_overlaps(const Probe& probe, const QueryFilter& filter, std::vector<Overlap>& found) const {
    found.clear();
    for_forms_on_way(*this, {skinned(shape_of_probe(probe))}, filter, 1,
                     [&](const FormSet::Label& label, const Form& form, const ProbeMove& seen) {
                         if (form.overlaps(seen.probe)) found.push_back({label.id, label.categories});
                     });
    std::ranges::sort(found, {}, &Overlap::entity);
    std::size_t kept = 0;
    for (const Overlap& overlap : found) {
        if (kept > 0 && found[kept - 1].entity == overlap.entity) {
            found[kept - 1].categories |= overlap.categories;
        } else {
            found[kept] = overlap;
            ++kept;
        }
    }
    found.resize(kept);
}

}  // namespace apsis
