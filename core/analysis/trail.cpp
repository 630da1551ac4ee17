#include "core/analysis/trail.h"

#include <algorithm>

namespace apsis {
namespace {

bool is_jump(EventType type) {
    return type == EventType::jumped || type == EventType::wall_jumped;
}

void add_to_rides(std::vector<Trail::Ride>& rides, int tick, const Frame& carrier, Vec2 at_rest) {
    FrameName name = name_of(carrier);
    const bool goes_on = !rides.empty() && rides.back().end_tick() == tick && rides.back().carrier == name;
    if (!goes_on) rides.push_back({tick, std::move(name)});
    rides.back().at_rest.push_back(at_rest);
}

Trail::Mark mark_at_entity(const CompiledLevel& compiled, const Frames& frames, const Entity& entity) {
    const FrameIndex frame = compiled.frame_tree.frame_of(entity);
    if (frame == no_frame) return {.at = entity.position};
    return {.at = frames.moved(frame, entity.position),
            .carrier = name_of(compiled.frame_tree.frames()[frame]),
            .at_rest = entity.position};
}

}  // namespace

bool moves_at_once(EventType type) {
    return type == EventType::died || type == EventType::teleported;
}

FrameName name_of(const Frame& frame) {
    return {frame.entity->id, frame.sort};
}

void Trail::add(const CompiledLevel& compiled, const State& state) {
    const Frames& frames = state.dynamic.frames;
    const FrameIndex carrier = state.player.carrier;
    positions.push_back(state.player.body.centre);
    if (carrier != no_frame)
        add_to_rides(rides, last_tick(), compiled.frame_tree.frames()[carrier],
                     frames.unmoved(carrier, positions.back()));

    for (const Event& event : state.events) {
        if (event.prop) continue;
        const auto add_mark = [&](Mark mark) {
            mark.tick = state.tick;
            mark.type = event.type;
            marks.push_back(std::move(mark));
        };
        // By the end of its tick, the player has left the place of a jump, a dash, a death or a teleport.
        if (is_jump(event.type) || event.type == EventType::dashed || moves_at_once(event.type)) {
            add_mark(mark_at(std::max(last_tick() - 1, 0)));
        } else if (event.type == EventType::crumbled) {
            add_mark(mark_at_entity(compiled, frames, *event.entity));
        } else if (event.type == EventType::landed || event.type == EventType::won) {
            add_mark(mark_at(last_tick()));
        }
    }
}

void Trail::truncate(int last) {
    positions.resize(std::min(positions.size(), static_cast<std::size_t>(last) + 1));
    std::erase_if(marks, [&](const Mark& mark) { return mark.tick > last; });
    std::erase_if(rides, [&](const Ride& ride) { return ride.first_tick > last; });
    if (!rides.empty() && rides.back().end_tick() > last)
        rides.back().at_rest.resize(last + 1 - rides.back().first_tick);
}

Trail::Mark Trail::mark_at(int tick) const {
    Mark mark{.tick = tick, .at = positions[tick]};
    const auto ride = std::ranges::upper_bound(rides, tick, {}, &Ride::end_tick);
    if (ride == rides.end() || ride->first_tick > tick) return mark;
    mark.carrier = ride->carrier;
    mark.at_rest = ride->at_rest[tick - ride->first_tick];
    return mark;
}

std::optional<int> Trail::parts_from(const Trail& other) const {
    for (int tick = 0; tick <= std::min(last_tick(), other.last_tick()); ++tick) {
        if (distance(positions[tick], other.positions[tick]) > parting_distance) return tick;
    }
    return std::nullopt;
}

std::optional<int> Trail::ticks_into_jump(int tick) const {
    const auto next_mark = std::ranges::upper_bound(marks, tick, {}, &Mark::tick);
    const auto last_mark = std::find_if(std::make_reverse_iterator(next_mark), marks.rend(),
                                        [](const Mark& mark) { return mark.type != EventType::crumbled; });
    if (last_mark == marks.rend() || !is_jump(last_mark->type)) return std::nullopt;
    return tick - last_mark->tick + 1;
}

}  // namespace apsis
