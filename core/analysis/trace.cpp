#include "core/analysis/trace.h"

#include <array>
#include <unordered_set>
#include "core/format/json_writer.h"
#include "core/sim/actors/moves.h"
#include "core/sim/game/changed_level.h"

namespace apsis {
namespace {

std::string id_or_null(const Entity* entity) {
    return entity ? json_string(entity->id) : "null";
}

std::string room_json(const CompiledLevel& compiled, int room) {
    return id_or_null(room < 0 ? nullptr : compiled.rooms[room].entity);
}

JsonObject enemy_json(const CompiledLevel& compiled, const EnemyState& enemy) {
    const char* mood = enemy.angry_ticks > 0 ? "angry" : "calm";
    return JsonObject()
        .add("position", json_vector(enemy.body.centre))
        .add_text("state", enemy.dead ? "dead" : mood)
        .add("room", room_json(compiled, enemy.room));
}

std::string prop_json(const DynamicState& dynamic, const PropState& prop) {
    return JsonObject()
        .add("position", json_vector(prop.position))
        .add("velocity", json_vector(world_velocity(dynamic, prop)))
        .add_number("angle", prop.angle * 360 / tau)
        .line();
}

JsonObject& add_signal(JsonObject& object, const SwitchState& state) {
    return object.add("pressed", json_bool(state.pressed)).add("on", json_bool(state.on));
}

std::string moves_json(const MovesView& moves) {
    return JsonObject()
        .add_number("facing", moves.facing)
        .add_number("wall_side", moves.wall_side)
        .add("wall_sliding", json_bool(moves.wall_sliding))
        .add("dashing", json_bool(moves.dashing))
        .add("climbing", json_bool(moves.climbing))
        .add("swimming", json_bool(moves.swimming))
        .add_number("air_jumps_left", moves.air_jumps_left)
        .add_number("air_dashes_left", moves.air_dashes_left)
        .line();
}

/// The ids of those that have been taken, in that order. It adds nothing if there are none.
void add_power_ups(JsonObject& object, const CompiledLevel& compiled, const DynamicState& dynamic) {
    if (!dynamic.granted || dynamic.granted->pickups.empty()) return;
    const auto id_of = [&](int landmark) { return json_string(compiled.landmarks[landmark].entity->id); };
    object.add("power_ups", json_line(dynamic.granted->pickups, id_of));
}

JsonObject& add_phase(JsonObject& object, const LedgeState& ledge) {
    constexpr std::array phases{"whole", "cracked", "gone"};
    return object.add_text("state", phases[static_cast<std::size_t>(ledge.phase)]);
}

std::string player_json(const CompiledLevel& compiled, const State& state) {
    const PlayerState& player = state.player;
    const PropIndex held = state.dynamic.held;
    JsonObject object;
    object.add("position", json_vector(player.body.centre))
        .add("velocity", json_vector(compiled.world_velocity(state.dynamic, player)))
        .add("up", json_vector(player.body.up))
        .add("grounded", json_bool(player.grounded()))
        .add("source", id_or_null(compiled.gravity.entity_of(player.source)))
        .add("room", room_json(compiled, player.room))
        .add("holding", id_or_null(held == no_prop ? nullptr : compiled.props[held].entity))
        .add("moves", moves_json(moves_in(compiled, state)));
    add_power_ups(object, compiled, state.dynamic);
    return object.line();
}

/// Where it is, if a frame carries it or it is a slider.
JsonObject place_json(const CompiledLevel& compiled, const DynamicState& dynamic, const Entity& entity) {
    const FrameIndex frame = compiled.frame_tree.frame_of(entity);
    const SliderIndex slider = index_of(compiled.sliders, entity.id);
    JsonObject object;
    if (slider != fixed_ground) {
        object.add("position", json_vector(compiled.slider_box(dynamic, slider).pose.position));
    } else if (frame != no_frame) {
        object.add("position", json_vector(dynamic.frames.moved(frame, entity.position)));
    }
    if (frame != no_frame) object.add_number("angle", entity.angle + dynamic.frames.shift(frame).degrees);
    return object;
}

std::string entity_json(const CompiledLevel& compiled, const DynamicState& dynamic, const Entity& entity) {
    if (const PropIndex prop = index_of(compiled.props, entity.id); prop != no_prop)
        return prop_json(dynamic, dynamic.props[prop]);
    const int enemy = index_of(compiled.enemies, entity.id);
    JsonObject object =
        enemy >= 0 ? enemy_json(compiled, dynamic.enemies[enemy]) : place_json(compiled, dynamic, entity);
    if (const int source = index_of(compiled.switches, entity.id); source >= 0)
        add_signal(object, dynamic.switches[source]);
    if (entity.is<Door>()) {
        const SliderIndex door = index_of(compiled.sliders, entity.id);
        object.add_number("open", compiled.sliders[door].share(dynamic.sliders[door]));
    }
    if (const LedgeIndex ledge = index_of(compiled.ledges, entity.id); ledge != no_ledge)
        add_phase(object, dynamic.ledges[ledge]);
    return object.line();
}

std::string puppet_json(const Puppet& puppet) {
    return JsonObject()
        .add("position", json_vector(puppet.player.body.centre))
        .add_text("state", puppet.dead ? "dead" : "alive")
        .line();
}

/// Each entity that a run changes, once.
std::string entities_json(const CompiledLevel& compiled, const State& state) {
    const DynamicState& dynamic = state.dynamic;
    JsonObject entities;
    std::unordered_set<const Entity*> listed;
    for (const Puppet& puppet : state.puppets) {
        listed.insert(puppet.entity);
        entities.add(puppet.entity->id, puppet_json(puppet));
    }
    const auto list = [&](const Entity* entity) {
        const bool is_new = listed.insert(entity).second;
        if (is_new) entities.add(entity->id, entity_json(compiled, dynamic, *entity));
    };
    for (const Slider& slider : compiled.sliders) list(slider.entity);
    for (const Switch& source : compiled.switches) list(source.entity);
    for (const Ledge& ledge : compiled.ledges) list(ledge.entity);
    for (const PropShape& prop : compiled.props) list(prop.entity);
    for (const EnemyBuild& enemy : compiled.enemies) list(enemy.entity);
    std::ranges::for_each(compiled.frame_tree.carried(), list);
    return entities.line();
}

std::string event_json(const Event& event) {
    JsonObject object;
    object.add_text("type", name_of(event.type));
    if (event.entity) object.add_text("id", event.entity->id);
    if (event.prop) object.add_text("prop", event.prop->id);
    return object.line();
}

}  // namespace

std::string trace_line(const CompiledLevel& begun_on, const State& state) {
    const CompiledLevel& compiled = level_in(begun_on, state);
    return JsonObject()
        .add_number("tick", state.tick)
        .add("player", player_json(compiled, state))
        .add("entities", entities_json(compiled, state))
        .add("events", json_line(state.events, event_json))
        .line();
}

std::string summary_line(const CompiledLevel& compiled, const RunResult& run) {
    JsonObject summary;
    summary.add_text("result", run.state.won ? "won" : "running")
        .add_number("ticks", run.state.tick)
        .add_number("deaths", run.state.deaths)
        .add_text("hash", run.hash.text());
    add_power_ups(summary, level_in(compiled, run.state), run.state.dynamic);
    return summary.line();
}

}  // namespace apsis
