#include "core/analysis/trace.h"

#include <array>
#include "core/format/json_writer.h"
#include "core/sim/actors/moves.h"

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

std::string prop_json(const PropState& prop) {
    return JsonObject()
        .add("position", json_vector(prop.position))
        .add("velocity", json_vector(prop.velocity))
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
    if (!dynamic.granted) return;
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
        .add("velocity", json_vector(player.velocity))
        .add("up", json_vector(player.body.up))
        .add("grounded", json_bool(player.grounded()))
        .add("source", id_or_null(compiled.gravity.entity_of(player.source)))
        .add("room", room_json(compiled, player.room))
        .add("holding", id_or_null(held == no_prop ? nullptr : compiled.props[held].entity))
        .add("moves", moves_json(moves_in(compiled, state)));
    add_power_ups(object, compiled, state.dynamic);
    return object.line();
}

std::string slider_json(const CompiledLevel& compiled, const DynamicState& dynamic, std::size_t index) {
    const Slider& slider = compiled.sliders[index];
    JsonObject object;
    object.add("position", json_vector(slider.box(dynamic.sliders[index]).pose.position));
    if (const int button = index_of(compiled.switches, slider.entity->id); button >= 0) {
        add_signal(object, dynamic.switches[button]);
    } else if (slider.entity->is<Door>()) {
        object.add_number("open", slider.share(dynamic.sliders[index]));
    }
    if (slider.ledge != no_ledge) add_phase(object, dynamic.ledges[slider.ledge]);
    return object.line();
}

std::string entities_json(const CompiledLevel& compiled, const DynamicState& dynamic) {
    JsonObject entities;
    for (std::size_t i = 0; i < compiled.sliders.size(); ++i)
        entities.add(compiled.sliders[i].entity->id, slider_json(compiled, dynamic, i));
    for (std::size_t i = 0; i < compiled.switches.size(); ++i) {
        const Switch& source = compiled.switches[i];
        const bool is_listed_elsewhere = source.slider != fixed_ground || source.enemy >= 0;
        JsonObject object;
        if (!is_listed_elsewhere) entities.add(source.entity->id, add_signal(object, dynamic.switches[i]).line());
    }
    for (std::size_t i = 0; i < compiled.ledges.size(); ++i) {
        JsonObject object;
        if (compiled.ledges[i].slider == fixed_ground)
            entities.add(compiled.ledges[i].entity->id, add_phase(object, dynamic.ledges[i]).line());
    }
    for (std::size_t i = 0; i < compiled.props.size(); ++i)
        entities.add(compiled.props[i].entity->id, prop_json(dynamic.props[i]));
    for (std::size_t i = 0; i < compiled.enemies.size(); ++i) {
        const std::string& id = compiled.enemies[i].entity->id;
        JsonObject object = enemy_json(compiled, dynamic.enemies[i]);
        if (const int key = index_of(compiled.switches, id); key >= 0) add_signal(object, dynamic.switches[key]);
        entities.add(id, object.line());
    }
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

std::string trace_line(const CompiledLevel& compiled, const State& state) {
    return JsonObject()
        .add_number("tick", state.tick)
        .add("player", player_json(compiled, state))
        .add("entities", entities_json(compiled, state.dynamic))
        .add("events", json_line(state.events, event_json))
        .line();
}

std::string summary_line(const CompiledLevel& compiled, const RunResult& run) {
    JsonObject summary;
    summary.add_text("result", run.state.won ? "won" : "running")
        .add_number("ticks", run.state.tick)
        .add_number("deaths", run.state.deaths)
        .add_text("hash", run.hash.text());
    add_power_ups(summary, compiled, run.state.dynamic);
    return summary.line();
}

}  // namespace apsis
