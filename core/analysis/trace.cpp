#include "core/analysis/trace.h"

#include "core/format/json_writer.h"

namespace apsis {
namespace {

std::string id_or_null(const Entity* entity) {
    return entity ? json_string(entity->id) : "null";
}

std::string room_json(const CompiledLevel& compiled, int room) {
    return id_or_null(room < 0 ? nullptr : compiled.rooms[room].entity);
}

std::string enemy_json(const CompiledLevel& compiled, const EnemyState& enemy) {
    const char* mood = enemy.angry_ticks > 0 ? "angry" : "calm";
    return JsonObject()
        .add("position", json_vector(enemy.body.centre))
        .add_text("state", enemy.dead ? "dead" : mood)
        .add("room", room_json(compiled, enemy.room))
        .line();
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

std::string player_json(const CompiledLevel& compiled, const State& state) {
    const PlayerState& player = state.player;
    const PropIndex held = state.dynamic.held;
    return JsonObject()
        .add("position", json_vector(player.body.centre))
        .add("velocity", json_vector(player.velocity))
        .add("up", json_vector(player.body.up))
        .add("grounded", json_bool(player.grounded()))
        .add("source", id_or_null(compiled.gravity.entity_of(player.source)))
        .add("room", room_json(compiled, player.room))
        .add("holding", id_or_null(held == no_prop ? nullptr : compiled.props[held].entity))
        .line();
}

std::string entities_json(const CompiledLevel& compiled, const DynamicState& dynamic) {
    JsonObject entities;
    for (std::size_t i = 0; i < compiled.sliders.size(); ++i) {
        const Slider& slider = compiled.sliders[i];
        JsonObject object;
        object.add("position", json_vector(slider.box(dynamic.sliders[i]).pose.position));
        if (const int button = index_of(compiled.switches, slider.entity->id); button >= 0) {
            add_signal(object, dynamic.switches[button]);
        } else if (slider.entity->is<Door>()) {
            object.add_number("open", slider.share(dynamic.sliders[i]));
        }
        entities.add(slider.entity->id, object.line());
    }
    for (std::size_t i = 0; i < compiled.switches.size(); ++i) {
        JsonObject object;
        if (compiled.switches[i].slider == fixed_ground)
            entities.add(compiled.switches[i].entity->id, add_signal(object, dynamic.switches[i]).line());
    }
    for (std::size_t i = 0; i < compiled.props.size(); ++i)
        entities.add(compiled.props[i].entity->id, prop_json(dynamic.props[i]));
    for (std::size_t i = 0; i < compiled.enemies.size(); ++i)
        entities.add(compiled.enemies[i].entity->id, enemy_json(compiled, dynamic.enemies[i]));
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

std::string summary_line(const RunResult& run) {
    return JsonObject()
        .add_text("result", run.state.won ? "won" : "running")
        .add_number("ticks", run.state.tick)
        .add_number("deaths", run.state.deaths)
        .add_text("hash", run.hash.text())
        .line();
}

}  // namespace apsis
