#include "core/analysis/trace.h"

#include "core/format/json_writer.h"

namespace apsis {
namespace {

std::string id_or_null(const Entity* entity) {
    return entity ? json_string(entity->id) : "null";
}

std::string room_json(const World& world, int room) {
    return id_or_null(room < 0 ? nullptr : world.rooms[room].entity);
}

std::string enemy_json(const World& world, const EnemyState& enemy) {
    const char* mood = enemy.angry_ticks > 0 ? "angry" : "calm";
    return JsonObject()
        .add("position", json_vector(enemy.body.centre))
        .add_text("state", enemy.dead ? "dead" : mood)
        .add("room", room_json(world, enemy.room))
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

std::string player_json(const World& world, const State& state) {
    const PlayerState& player = state.player;
    const PropIndex held = state.things.held;
    return JsonObject()
        .add("position", json_vector(player.body.centre))
        .add("velocity", json_vector(player.velocity))
        .add("up", json_vector(player.body.up))
        .add("grounded", json_bool(player.grounded()))
        .add("source", id_or_null(world.gravity.entity_of(player.source)))
        .add("room", room_json(world, player.room))
        .add("holding", id_or_null(held == no_prop ? nullptr : world.props[held].entity))
        .line();
}

std::string entities_json(const World& world, const Things& things) {
    JsonObject entities;
    for (std::size_t i = 0; i < world.sliders.size(); ++i) {
        const Slider& slider = world.sliders[i];
        JsonObject object;
        object.add("position", json_vector(slider.box(things.sliders[i]).pose.position));
        if (const int button = index_of(world.switches, slider.entity->id); button >= 0) {
            add_signal(object, things.switches[button]);
        } else if (slider.entity->is<Door>()) {
            object.add_number("open", slider.share(things.sliders[i]));
        }
        entities.add(slider.entity->id, object.line());
    }
    for (std::size_t i = 0; i < world.switches.size(); ++i) {
        JsonObject object;
        if (world.switches[i].slider == fixed_ground)
            entities.add(world.switches[i].entity->id, add_signal(object, things.switches[i]).line());
    }
    for (std::size_t i = 0; i < world.props.size(); ++i)
        entities.add(world.props[i].entity->id, prop_json(things.props[i]));
    for (std::size_t i = 0; i < world.enemies.size(); ++i)
        entities.add(world.enemies[i].entity->id, enemy_json(world, things.enemies[i]));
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

std::string trace_line(const World& world, const State& state) {
    return JsonObject()
        .add_number("tick", state.tick)
        .add("player", player_json(world, state))
        .add("entities", entities_json(world, state.things))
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
