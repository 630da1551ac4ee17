#include "editor/document/mover_edits.h"

#include <numbers>
#include <unordered_set>

#include "core/level/kind_table.h"
#include "editor/document/course_edits.h"
#include "editor/document/edits.h"
#include "editor/document/transforms.h"

namespace apsis {
namespace {

constexpr double least_orbit_radius = 1;  // px

/// The selected things that no other selected thing carries.
std::vector<const Entity*> topmost_selected(const Level& level, const Selection& selection, const Family& family) {
    std::vector<const Entity*> selected = entities_of(level, selection);
    std::vector<const Entity*> children;
    for (const Entity* entity : selected) std::ranges::copy(family.children_of(entity->id), back_inserter(children));
    const std::vector<const Entity*> below = family.with_descendants(std::move(children));
    const std::unordered_set<const Entity*> carried(below.begin(), below.end());
    std::erase_if(selected, [&](const Entity* entity) { return !has_place(*entity) || carried.contains(entity); });
    return selected;
}

/// The movers that carry those things and nothing else, from the nearest up.
std::vector<const Entity*> movers_only_of(const std::vector<const Entity*>& things, const Family& family) {
    const Entity& first = *things.front();
    if (things.size() == 1) return first.is<Mover>() ? movers_of(first, family) : family.own_movers_of(first);
    const Entity* parent = family.parent_of(first);
    const bool is_theirs = parent && parent->is<Mover>() && std::ranges::equal(family.children_of(parent->id), things);
    return is_theirs ? movers_of(*parent, family) : std::vector<const Entity*>{};
}

/// Which of a chain of movers takes a new motion. A turn goes on the inner, so that it does not turn the others'
/// courses.
enum class ChainEnd { inner, outer };

/// The selection's own mover, which is added if it has none. Nothing if nothing that is selected has a place.
std::optional<Entity> ensure_own_mover(Edit& edit, ChainEnd end) {
    const Level before = edit.level;
    const Family family(before);
    const std::vector<const Entity*> things = topmost_selected(before, edit.selection, family);
    if (things.empty()) return std::nullopt;
    const std::vector<const Entity*> movers = movers_only_of(things, family);
    if (!movers.empty()) return end == ChainEnd::inner ? *movers.front() : *movers.back();

    const Entity& first = *things.front();
    Entity mover{.id = fresh_id(before),
                 .kind = Mover{},
                 .position = things.size() == 1 ? first.position : tidy(bounds_of(before, edit.selection).centre()),
                 .layer = first.layer,
                 .parent = first.parent,
                 .keeps_angle = first.keeps_angle};
    edit.level.put(mover);
    for (const Entity* thing : things) {
        change_entity(edit.level, thing->key(), [&](Entity& child) {
            child.parent = mover.id;
            child.keeps_angle = false;
        });
    }
    return mover;
}

void change_own_mover(Edit& edit, ChainEnd end, const std::function<void(Mover&)>& change) {
    std::optional<Entity> mover = ensure_own_mover(edit, end);
    if (!mover) return;
    change(*mover->as<Mover>());
    edit.level.put(std::move(*mover));
}

/// A hub is a still mover that keeps its angle. At a planet's centre, it carries orbits along without the planet's
/// spin.
bool is_orbit_hub(const Entity* entity) {
    return entity && entity->keeps_angle && entity->is<Mover>() && *entity->as<Mover>() == Mover{};
}

/// The id of the planet's hub, which is added if it has none.
std::string ensure_orbit_hub(Level& level, const Entity& planet) {
    constexpr double same_place = 0.02;  // In px: an edit rounds each position to a hundredth.
    for (const Entity* mover : level.entities().of(kinds_of<Mover>)) {
        if (mover->parent == planet.id && is_orbit_hub(mover) &&
            distance(mover->position, planet.position) <= same_place)
            return mover->id;
    }
    const Entity hub{.id = fresh_id(level),
                     .kind = Mover{},
                     .position = planet.position,
                     .name = "Orbits",
                     .layer = planet.layer,
                     .parent = planet.id,
                     .keeps_angle = true};
    level.put(hub);
    return hub.id;
}

/// The mover that takes the one selected thing round a planet, or null.
const Entity* orbit_mover_of_selection(const Edit& edit) {
    const Family family(edit.level);
    const std::vector<const Entity*> things = topmost_selected(edit.level, edit.selection, family);
    const std::vector<const Entity*> movers =
        things.size() == 1 ? movers_only_of(things, family) : std::vector<const Entity*>{};
    if (movers.empty() || !is_orbit_hub(family.parent_of(*movers.back()))) return nullptr;
    const Mover& mover = *movers.back()->as<Mover>();
    const bool only_goes_round =
        mover.ellipse.x != 0 && mover.ellipse.y != 0 && mover.path.empty() && !mover.shuttles();
    return only_goes_round ? movers.back() : nullptr;
}

/// Removes each of the movers, in order, if it has no child by then.
void remove_childless(Level& level, const Names& movers) {
    for (const std::string& id : movers) {
        if (std::ranges::find(level.entities(), id, &Entity::parent) != level.entities().end()) continue;
        Edit removal{level, {{id}}};
        // Alone, it takes nothing else with it.
        change_entity(removal.level, {id}, [](Entity& mover) { mover.parent.clear(); });
        delete_selection(removal);
        level = std::move(removal.level);
    }
}

/// In whole seconds, at a pace at which a moon can be jumped to.
double usual_period(double radius) {
    constexpr double pace = 120;  // px/s
    constexpr double least = 4;
    constexpr double most = 600;
    return std::clamp(std::round(2 * std::numbers::pi * radius / pace), least, most);
}

}  // namespace

std::vector<const Entity*> movers_of(const Entity& entity, const Family& family) {
    std::vector<const Entity*> movers = family.own_movers_of(entity);
    if (entity.is<Mover>()) movers.insert(movers.begin(), &entity);
    const Entity* parent = family.parent_of(entity);
    if (movers.empty() && parent && parent->is<Mover>()) movers.push_back(parent);
    return movers;
}

void make_spin(Edit& edit) {
    change_own_mover(edit, ChainEnd::inner, [](Mover& mover) {
        if (mover.spin == 0) mover.spin = usual_spin;
    });
}

void make_swing(Edit& edit) {
    constexpr double usual_swing = 60;  // In degrees.
    constexpr double at_the_middle = 0.25;
    change_own_mover(edit, ChainEnd::inner, [=](Mover& mover) {
        // Another course would be moved by a new phase.
        if (!mover.has_period() && mover.path.empty()) mover.phase = at_the_middle;
        if (mover.swing == 0) mover.swing = usual_swing;
    });
}

void make_follow_path(Edit& edit) {
    change_own_mover(edit, ChainEnd::outer, [](Mover& mover) {
        constexpr Vec2 usual_travel{192, 0};
        if (mover.path.empty()) mover.path = {usual_travel};
    });
}

void make_drawbridge(Edit& edit) {
    constexpr double seconds_each_way = 1.5;
    const Box box = bounds_of(edit.level, edit.selection);
    std::optional<Entity> hinge = ensure_own_mover(edit, ChainEnd::inner);
    if (!hinge) return;
    const bool lies_flat = box.size().x >= box.size().y;
    const double half_thickness = std::min(box.size().x, box.size().y) / 2;
    hinge->position = tidy(Vec2{box.min.x + half_thickness, box.max.y - half_thickness});
    hinge->kind = Mover{.swing = lies_flat ? -90.0 : 90.0, .period = 2 * seconds_each_way, .drive = Drive::shuttle};
    edit.level.put(std::move(*hinge));
}

void make_orbit(Edit& edit, const OrbitCentre& centre, const Forecast& forecast, double seconds) {
    Edit made = edit;
    std::optional<Entity> entity = ensure_own_mover(made, ChainEnd::outer);
    if (!entity || distance(entity->position, centre.point) < least_orbit_radius) return;

    const Entity* old_parent = edit.level.entities().find(entity->parent);
    const Names old_hubs = is_orbit_hub(old_parent) ? Names{old_parent->id} : Names{};
    if (const Entity* planet = centre.planet.empty() ? nullptr : edit.level.entities().find(centre.planet)) {
        entity->parent = ensure_orbit_hub(made.level, *planet);
    } else if (!old_hubs.empty()) {
        entity->parent.clear();
    }

    Mover& mover = *entity->as<Mover>();
    mover.drive = Drive::run;
    const double run_for = forecast.runs(*entity) ? seconds : 0;
    const double axis = entity->angle - Timetable(*entity).degrees_at(run_for);
    const Vec2 arm = entity->position - centre.point;
    if (!mover.has_period()) mover.period = usual_period(length(arm));
    mover.ellipse = tidy(Vec2{length(arm), length(arm)});
    mover.phase = tidy_phase((angle_of(arm) - axis) / 360 - run_for / mover.period);
    made.level.put(std::move(*entity));
    remove_childless(made.level, old_hubs);
    edit = std::move(made);
}

std::optional<SeenOrbit> orbit_of_selection(const Edit& edit, const Forecast& forecast, double seconds) {
    const Entity* entity = edit.selection.size() == 1 ? orbit_mover_of_selection(edit) : nullptr;
    if (!entity) return std::nullopt;
    const Mover& mover = *entity->as<Mover>();
    const double run_for = forecast.runs(*entity) ? seconds : 0;
    const double rounds = run_for / std::max(mover.period, Mover::least_period);
    const Vec2 axis = direction(entity->angle - Timetable(*entity).degrees_at(run_for));
    const auto arm_after = [&](double more) {
        return rotated(scaled(direction(360 * (mover.phase + rounds + more)), mover.ellipse), axis);
    };
    return SeenOrbit{{entity->position - arm_after(0), axis}, rounds, arm_after(0.25) - arm_after(0)};
}

void fit_orbit(Edit& edit, const SeenOrbit& orbit) {
    const Entity* found = orbit_mover_of_selection(edit);
    if (!found || distance(found->position, orbit.centre.position) < least_orbit_radius) return;
    Entity entity = *found;
    Mover& mover = *entity.as<Mover>();
    const Vec2 in_radii = scaled(orbit.centre.to_local(entity.position), {1 / mover.ellipse.x, 1 / mover.ellipse.y});
    mover.ellipse = tidy(mover.ellipse * length(in_radii));
    mover.phase = tidy_phase(angle_of(in_radii) / 360 - orbit.rounds);
    edit.level.put(std::move(entity));
}

void stop_moving(Edit& edit) {
    const Level before = edit.level;
    const Family family(before);
    Names left;
    for (const Entity* thing : topmost_selected(before, edit.selection, family)) {
        const std::vector<const Entity*> movers = movers_of(*thing, family);
        if (movers.empty()) continue;
        const Entity* above = family.parent_of(*movers.back());
        change_entity(edit.level, thing->key(), [&](Entity& stopped) {
            if (stopped.is<Mover>()) stopped.kind = Mover{};
            stopped.parent = is_orbit_hub(above) ? "" : movers.back()->parent;
            stopped.keeps_angle = !stopped.parent.empty() && movers.back()->keeps_angle;
        });
        for (const Entity* mover : movers) {
            if (mover != thing) left.push_back(mover->id);
        }
        if (is_orbit_hub(above)) left.push_back(above->id);
    }
    remove_childless(edit.level, left);
}

}  // namespace apsis
