#include "core/runtime/lookout.h"

#include <algorithm>

#include "core/level/geometry.h"
#include "core/sim/game/puppets.h"
#include "core/sim/game/spares.h"
#include "core/sim/motion/passage.h"

namespace apsis {
namespace {

bool have_same_id(const Entity* a, const Entity* b) {
    return a == b || (a && b && a->id == b->id);
}

bool has_leapt(const std::vector<Event>& events) {
    return std::ranges::any_of(events, [](const Event& event) {
        return !event.prop && (event.type == EventType::died || event.type == EventType::teleported);
    });
}

/// These two give what a door has begun, and what it has finished, in a tick. Empty for nothing.
std::string_view start_of_door(const Slider& door, const SliderState& before, const SliderState& after) {
    const double was = dot(before.velocity, door.stroke);
    const double now = dot(after.velocity, door.stroke);
    if (now > 0 && was <= 0) return "opening";
    return now < 0 && was >= 0 ? "closing" : "";
}

std::string_view end_of_door(const Slider& door, const SliderState& before, const SliderState& after) {
    if (after.offset == before.offset) return "";
    if (after.offset == door.stroke) return "opened";
    return after.offset == Vec2{} ? "closed" : "";
}

}  // namespace

Areas::Areas(const CompiledLevel& compiled) {
    std::vector<CarriedIndex::Item> items;
    for (const Entity* entity : compiled.level.entities().of(kinds_of<Trigger, Marker>)) {
        const std::optional<TurnedBox> box = box_of(*entity);
        if (!box) continue;
        list.push_back({entity, *box, compiled.frame_tree.frame_of(*entity)});
        items.push_back({box->bounds(), list.back().frame});
    }
    index = CarriedIndex(items, compiled.frame_tree);
}

bool Lookout::Stay::is_same_as(const Stay& other) const {
    return is_gravity == other.is_gravity && have_same_id(walker, other.walker) && have_same_id(place, other.place);
}

Lookout::Lookout(const CompiledLevel& compiled, const State& state) {
    resume(compiled, state);
}

void Lookout::make_room(const State& state) {
    constexpr std::size_t usual_most_of_puppet = 8;  // Any one may have more, as all seldom do at once.
    const std::size_t usual_most = usual_most_events + usual_most_of_puppet * state.puppets.size();
    events_.reserve(usual_most);
    stays_.reserve(usual_most);
    new_stays_.reserve(usual_most);
}

void Lookout::resume(const CompiledLevel& compiled, const State& state) {
    stays_.clear();
    watch_walkers(compiled, state, state);
    events_.clear();
    if (state.tick == 0) std::erase_if(stays_, [](const Stay& stay) { return !stay.is_gravity; });
}

void Lookout::watch(const CompiledLevel& compiled, const State& before, const State& after) {
    events_.clear();
    add_events(after.events, nullptr);
    for (const Puppet& puppet : after.puppets) add_events(puppet.events, puppet.entity);
    watch_doors(compiled, before.dynamic, after.dynamic);
    watch_walkers(compiled, before, after);
}

void Lookout::add_events(const std::vector<Event>& events, const Entity* walker) {
    for (const Event& event : events)
        events_.push_back({name_of(event.type), id_or_empty(event.entity), id_or_empty(walker), id_or_empty(event.prop),
                           event.position, event.normal, event.strength});
}

void Lookout::watch_doors(const CompiledLevel& compiled, const DynamicState& before, const DynamicState& after) {
    for (SliderIndex i = 0; i < std::ssize(compiled.sliders); ++i) {
        const Slider& door = compiled.sliders[i];
        const SliderState& was = before.sliders[i];
        const SliderState& now = after.sliders[i];
        if (was.offset == now.offset || !door.entity->is<Door>()) continue;
        for (const std::string_view type : {start_of_door(door, was, now), end_of_door(door, was, now)}) {
            if (type.empty()) continue;
            events_.push_back({.type = type,
                               .entity = door.entity->id,
                               .walker = "",
                               .prop = "",
                               .position = compiled.slider_box(after, i).pose.position,
                               .normal = after.frames.turned(door.frame, normalized(now.offset - was.offset)),
                               .strength = length(now.velocity)});
        }
    }
}

void Lookout::watch_walkers(const CompiledLevel& compiled, const State& before, const State& after) {
    if (!areas_) areas_ = std::make_shared<const Areas>(compiled);
    new_stays_.clear();
    const auto watch_one = [&](const Entity* entity, const PlayerState& was, const PlayerState& now, bool leapt) {
        const Way way{entity, now, leapt ? now.body.centre : was.body.centre};
        watch_areas(compiled, after, way);
        watch_gravity(compiled, way);
    };
    watch_one(nullptr, before.player, after.player, has_leapt(after.events));
    for (std::size_t i = 0; i < after.puppets.size(); ++i) {
        const Puppet& puppet = after.puppets[i];
        if (!puppet.dead) watch_one(puppet.entity, before.puppets[i].player, puppet.player, has_leapt(puppet.events));
    }
    std::swap(stays_, new_stays_);
}

void Lookout::watch_areas(const CompiledLevel& compiled, const State& state, const Way& way) {
    const Frames& frames = state.dynamic.frames;
    const Passage passage(way.now.body, way.from, frames, way.now.carrier);
    const std::size_t first_stay = new_stays_.size();
    areas_->index.query(frames, passage.area(areas_->index), [&](int place) {
        const Landmark& area = areas_->list[place];
        if (puppet_index(state, area.entity->id) >= 0) return;
        const TurnedBox box = area.box(frames);
        const auto is_inside = [&](const Capsule& body) { return overlaps(body, box); };
        if (is_inside(way.now.body)) {
            new_stays_.push_back({way.entity, area.entity});
        } else if (!has_stayed({way.entity, area.entity}) && passage.first_touch(area.frame, is_inside) > 0) {
            tell_of_crossing("entered", way, area.entity);
            tell_of_crossing("left", way, area.entity);
        }
    });
    if (way.now.room >= 0) new_stays_.push_back({way.entity, compiled.rooms[way.now.room].entity});

    const std::span<const Stay> now = std::span(new_stays_).subspan(first_stay);
    for (const Stay& old : stays_) {
        if (old.is_gravity || !have_same_id(old.walker, way.entity)) continue;
        const bool goes_on = std::ranges::any_of(now, [&](const Stay& stay) { return stay.is_same_as(old); });
        if (!goes_on) tell_of_crossing("left", way, old.place);
    }
    for (const Stay& stay : now) {
        if (!has_stayed(stay)) tell_of_crossing("entered", way, stay.place);
    }
}

void Lookout::watch_gravity(const CompiledLevel& compiled, const Way& way) {
    const SourceIndex source = way.now.source;
    const Stay stay{way.entity, compiled.gravity.entity_of(source), true};
    const auto is_its_gravity = [&](const Stay& old) { return old.is_gravity && have_same_id(old.walker, way.entity); };
    const bool had_a_source = std::ranges::any_of(stays_, is_its_gravity);
    const bool has_changed = source == no_source ? had_a_source : !has_stayed(stay);
    if (source != no_source) new_stays_.push_back(stay);
    if (!has_changed) return;
    events_.push_back({.type = "gravity_changed",
                       .entity = id_or_empty(stay.place),
                       .walker = id_or_empty(way.entity),
                       .prop = "",
                       .position = way.now.body.centre,
                       .normal = way.now.body.up,
                       .strength = way.now.weight});
}

void Lookout::tell_of_crossing(std::string_view type, const Way& way, const Entity* place) {
    events_.push_back({.type = type,
                       .entity = place->id,
                       .walker = id_or_empty(way.entity),
                       .prop = "",
                       .position = way.now.body.centre,
                       .normal = normalized(way.now.velocity),
                       .strength = length(way.now.velocity)});
}

bool Lookout::has_stayed(const Stay& stay) const {
    return std::ranges::any_of(stays_, [&](const Stay& old) { return old.is_same_as(stay); });
}

}  // namespace apsis
