#include "core/analysis/trace.h"

#include "core/format/json_writer.h"

namespace apsis {
namespace {

std::string id_or_null(const Entity* entity) {
    return entity ? json_string(entity->id) : "null";
}

std::string player_json(const World& world, const PlayerState& player) {
    return JsonObject()
        .add("position", json_vector(player.body.centre))
        .add("velocity", json_vector(player.velocity))
        .add("up", json_vector(player.body.up))
        .add("grounded", json_bool(player.grounded()))
        .add("source", id_or_null(world.gravity.entity_of(player.source)))
        .add("room", "null")
        .add("holding", "null")
        .line();
}

std::string entities_json(const World& world, const Things& things) {
    JsonObject entities;
    for (std::size_t i = 0; i < world.sliders.size(); ++i) {
        const Slider& slider = world.sliders[i];
        JsonObject object;
        object.add("position", json_vector(slider.box(things.sliders[i]).pose.position));
        if (const int button = index_of(world.switches, slider.entity->id); button >= 0) {
            object.add("pressed", json_bool(things.switches[button].pressed))
                .add("on", json_bool(things.switches[button].on));
        } else {
            object.add_number("open", slider.share(things.sliders[i]));
        }
        entities.add(slider.entity->id, object.line());
    }
    return entities.line();
}

std::string event_json(const Event& event) {
    JsonObject object;
    object.add_text("type", name_of(event.type));
    if (event.entity) object.add_text("id", event.entity->id);
    return object.line();
}

}  // namespace

std::string trace_line(const World& world, const State& state) {
    return JsonObject()
        .add_number("tick", state.tick)
        .add("player", player_json(world, state.player))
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
