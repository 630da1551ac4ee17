#include "apsis/apsis_c.h"

#include <map>

#include "core/c/checks.h"
#include "core/c/flat.h"
#include "core/c/sized.h"

using namespace apsis;
using namespace apsis::c;

struct apsis_campaign : Campaign {};
struct apsis_replay : InputTrack {};
struct apsis_pilot : Pilot {};

/// A simulation, and what has been handed out of it.
struct apsis_sim : Simulation {
    std::vector<EventView> last_events;
    std::string hash_text;
    Outlines ground;
    std::vector<apsis_outline> flat_ground;
    std::optional<FlatCarriedOutlines> flat_carried_ground;
    FlatScene scene;
    std::optional<FlatTypes> flat_types;
    std::map<std::pair<std::string, std::string>, FlatItems> flat_fields;  ///< By id and name.
};

namespace {

std::size_t index_of_entity(const Simulation& sim, const char* id) {
    const std::optional<std::size_t> index = sim.find(id);
    if (!index) throw std::out_of_range(std::string("No entity has the id \"") + id + "\".");
    return *index;
}

/// The level's own, if `id` is null.
std::span<const Property> properties_of(const Simulation& sim, const char* id) {
    if (!id) return sim.properties();
    return sim.entity(index_of_entity(sim, id)).properties;
}

/// Keeps the scene in the simulation, for as long as the caller may read it. Returns how many shapes it has.
std::size_t hand_out(apsis_sim& sim, Scene scene, const apsis_shape** out) {
    sim.scene.show(std::move(scene));
    *out = sim.scene.shapes().data();
    return sim.scene.shapes().size();
}

const FlatTypes& flat_types_of(apsis_sim& sim) {
    if (!sim.flat_types) sim.flat_types.emplace(sim.types());
    return *sim.flat_types;
}

void restart(apsis_sim& sim, std::optional<Vec2> from) {
    sim.restart(from);
    sim.last_events.clear();
}

/// Returns how many events the tick had.
template <class FlatInput>
std::size_t step_with(apsis_sim& sim, const FlatInput& input) {
    if (input.gun != APSIS_GUN_RED && input.gun != APSIS_GUN_BLUE) refuse("input", "has no such gun");
    sim.last_events.clear();
    if (!sim.won()) {
        sim.step(unflat(input));
        sim.last_events = sim.events();
    }
    return sim.last_events.size();
}

void give_controls(Pilot& pilot, const Simulation& sim, const Controls& controls) {
    check_finite(controls.stick, "controls->stick");
    check_finite(controls.aim, "controls->aim");
    pilot.control(sim, controls);
}

}  // namespace

extern "C" {

const char* apsis_version() {
    return version();
}

const char* apsis_error() {
    return last_error.data();
}

apsis_campaign* apsis_campaign_open(const char* path) {
    return guarded([&] {
        check_not_null(path, "path");
        return new apsis_campaign{value_or_throw(Campaign::open(path))};
    });
}

void apsis_campaign_free(apsis_campaign* campaign) {
    delete campaign;
}

int32_t apsis_campaign_count(const apsis_campaign* campaign) {
    return guarded([&] {
        check_not_null(campaign, "campaign");
        return campaign->levels.size();
    });
}

const char* apsis_campaign_id(const apsis_campaign* campaign, int32_t index) {
    return guarded([&] {
        check_not_null(campaign, "campaign");
        check_index(index, campaign->levels.size());
        return campaign->levels[index].id.c_str();
    });
}

const char* apsis_campaign_path(const apsis_campaign* campaign, int32_t index) {
    return guarded([&] {
        check_not_null(campaign, "campaign");
        check_index(index, campaign->levels.size());
        return campaign->levels[index].path.c_str();
    });
}

int32_t apsis_campaign_after(const apsis_campaign* campaign, int32_t index, const apsis_sim* won) {
    return guarded([&] {
        check_not_null(campaign, "campaign");
        check_not_null(won, "won");
        check_index(index, campaign->levels.size());
        return campaign->after(index, *won).value_or(campaign->levels.size());
    });
}

apsis_sim* apsis_sim_load(const char* path) {
    return guarded([&] {
        check_not_null(path, "path");
        return new apsis_sim{value_or_throw(Simulation::load(path))};
    });
}

apsis_sim* apsis_sim_copy(const apsis_sim* sim) {
    return guarded([&] {
        check_not_null(sim, "sim");
        return new apsis_sim{Simulation(*sim), sim->last_events};
    });
}

void apsis_sim_free(apsis_sim* sim) {
    delete sim;
}

int32_t apsis_sim_step(apsis_sim* sim, const apsis_input* input) {
    return guarded([&] {
        check_not_null(sim, "sim");
        check_not_null(input, "input");
        return step_with(*sim, *input);
    });
}

int32_t apsis_sim_step_sized(apsis_sim* sim, const apsis_sized_input* input) {
    return guarded([&] {
        check_not_null(sim, "sim");
        return step_with(*sim, read_sized(input, "input"));
    });
}

int32_t apsis_sim_restart(apsis_sim* sim, const apsis_vec2* from) {
    return guarded([&] {
        check_not_null(sim, "sim");
        std::optional<Vec2> start;
        if (from) {
            start = unflat(*from);
            check_is_in_world(*start, "from");
        }
        restart(*sim, start);
    });
}

int32_t apsis_sim_status(const apsis_sim* sim, apsis_status* out) {
    return guarded([&] {
        check_not_null(sim, "sim");
        check_not_null(out, "out");
        *out = status_of(*sim);
    });
}

const char* apsis_sim_hash(apsis_sim* sim) {
    return guarded([&] {
        check_not_null(sim, "sim");
        sim->hash_text = sim->hash();
        return sim->hash_text.c_str();
    });
}

int32_t apsis_sim_player(const apsis_sim* sim, apsis_player* out) {
    return guarded([&] {
        check_not_null(sim, "sim");
        check_not_null(out, "out");
        *out = flat(sim->player());
    });
}

int32_t apsis_sim_moves(const apsis_sim* sim, apsis_moves* out) {
    return guarded([&] {
        check_not_null(sim, "sim");
        write_sized(flat(sim->moves()), out);
    });
}

int32_t apsis_sim_event(const apsis_sim* sim, int32_t index, apsis_event* out) {
    return guarded([&] {
        check_not_null(sim, "sim");
        check_not_null(out, "out");
        check_index(index, sim->last_events.size());
        *out = flat(sim->last_events[index]);
    });
}

int32_t apsis_sim_gravity(const apsis_sim* sim, double x, double y, apsis_vec2* out) {
    return guarded([&] {
        check_not_null(sim, "sim");
        check_not_null(out, "out");
        check_finite(x, "x");
        check_finite(y, "y");
        *out = flat(sim->gravity_at({x, y}));
    });
}

int32_t apsis_sim_entity_count(const apsis_sim* sim) {
    return guarded([&] {
        check_not_null(sim, "sim");
        return sim->entity_count();
    });
}

int32_t apsis_sim_entity(const apsis_sim* sim, int32_t index, apsis_entity* out) {
    return guarded([&] {
        check_not_null(sim, "sim");
        check_not_null(out, "out");
        check_index(index, sim->entity_count());
        *out = flat(sim->entity(index));
    });
}

int32_t apsis_sim_motion(const apsis_sim* sim, int32_t index, apsis_motion* out) {
    return guarded([&] {
        check_not_null(sim, "sim");
        check_index(index, sim->entity_count());
        write_sized(flat(sim->motion(index)), out);
    });
}

int32_t apsis_sim_find(const apsis_sim* sim, const char* id) {
    return guarded([&] {
        check_not_null(sim, "sim");
        check_not_null(id, "id");
        return index_of_entity(*sim, id);
    });
}

int32_t apsis_sim_property_count(const apsis_sim* sim, const char* id) {
    return guarded([&] {
        check_not_null(sim, "sim");
        return properties_of(*sim, id).size();
    });
}

int32_t apsis_sim_property(const apsis_sim* sim, const char* id, int32_t index, apsis_property* out) {
    return guarded([&] {
        check_not_null(sim, "sim");
        check_not_null(out, "out");
        const std::span<const Property> properties = properties_of(*sim, id);
        check_index(index, properties.size());
        *out = flat(properties[index]);
    });
}

int32_t apsis_sim_types(apsis_sim* sim, const apsis_type** out) {
    return guarded([&] {
        check_not_null(sim, "sim");
        check_not_null(out, "out");
        const std::vector<apsis_type>& types = flat_types_of(*sim).types();
        *out = types.data();
        return types.size();
    });
}

int32_t apsis_sim_type_fields(apsis_sim* sim, int32_t type_index, const apsis_field** out) {
    return guarded([&] {
        check_not_null(sim, "sim");
        check_not_null(out, "out");
        const FlatTypes& types = flat_types_of(*sim);
        check_index(type_index, types.types().size());
        *out = types.fields_of(type_index).data();
        return types.fields_of(type_index).size();
    });
}

int32_t apsis_sim_field(apsis_sim* sim, const char* id, const char* name, const apsis_item** out) {
    return guarded([&] {
        check_not_null(sim, "sim");
        check_not_null(id, "id");
        check_not_null(name, "name");
        check_not_null(out, "out");
        index_of_entity(*sim, id);
        std::optional<FieldItems> items = sim->field(id, name);
        if (!items) throw std::out_of_range(std::string("The entity \"") + id + "\" has no field \"" + name + "\".");
        const FlatItems& kept = sim->flat_fields.try_emplace({id, name}, std::move(*items)).first->second;
        *out = kept.items().data();
        return kept.items().size();
    });
}

int32_t apsis_sim_outlines(apsis_sim* sim, const apsis_outline** out) {
    return guarded([&] {
        check_not_null(sim, "sim");
        check_not_null(out, "out");
        if (sim->flat_ground.empty()) {
            sim->ground = sim->outlines();
            for (const Outline& outline : sim->ground) sim->flat_ground.push_back(flat(outline));
        }
        *out = sim->flat_ground.data();
        return sim->flat_ground.size();
    });
}

int32_t apsis_sim_carried_outlines(apsis_sim* sim, const apsis_carried_outlines** out) {
    return guarded([&] {
        check_not_null(sim, "sim");
        check_not_null(out, "out");
        if (!sim->flat_carried_ground) sim->flat_carried_ground.emplace(*sim);
        *out = sim->flat_carried_ground->loads().data();
        return sim->flat_carried_ground->loads().size();
    });
}

int32_t apsis_sim_draw(apsis_sim* sim, const apsis_box* area, double blend, const apsis_shape** out) {
    return guarded([&] {
        check_not_null(sim, "sim");
        check_not_null(area, "area");
        check_not_null(out, "out");
        for (const double side : {area->min.x, area->min.y, area->max.x, area->max.y}) check_is_number(side, "area");
        check_finite(blend, "blend");
        const Box box{unflat(area->min), unflat(area->max)};
        return hand_out(*sim, sim->draw(box, blend), out);
    });
}

apsis_replay* apsis_replay_load(const char* path) {
    return guarded([&] {
        check_not_null(path, "path");
        return new apsis_replay{value_or_throw(InputTrack::load(path))};
    });
}

void apsis_replay_free(apsis_replay* replay) {
    delete replay;
}

int32_t apsis_replay_ticks(const apsis_replay* replay) {
    return guarded([&] {
        check_not_null(replay, "replay");
        return replay->ticks();
    });
}

int32_t apsis_replay_input(const apsis_replay* replay, int32_t tick, apsis_input* out) {
    return guarded([&] {
        check_not_null(replay, "replay");
        check_not_null(out, "out");
        check_not_negative(tick, "tick");
        *out = flat(replay->at(tick));
    });
}

int32_t apsis_replay_input_sized(const apsis_replay* replay, int32_t tick, apsis_sized_input* out) {
    return guarded([&] {
        check_not_null(replay, "replay");
        check_not_negative(tick, "tick");
        write_sized(flat_sized(replay->at(tick)), out);
    });
}

int32_t apsis_replay_begin(const apsis_replay* replay, apsis_sim* sim) {
    return guarded([&] {
        check_not_null(replay, "replay");
        check_not_null(sim, "sim");
        restart(*sim, replay->start());
    });
}

apsis_pilot* apsis_pilot_new(const apsis_sim* sim, double width, double height, double zoom) {
    return guarded([&] {
        check_not_null(sim, "sim");
        check_view({width, height}, zoom);
        Pilot pilot({width, height}, zoom);
        pilot.settle(*sim);
        return new apsis_pilot{std::move(pilot)};
    });
}

void apsis_pilot_free(apsis_pilot* pilot) {
    delete pilot;
}

int32_t apsis_pilot_view(apsis_pilot* pilot, double width, double height, double zoom, int32_t camera_turns) {
    return guarded([&] {
        check_not_null(pilot, "pilot");
        check_view({width, height}, zoom);
        pilot->camera.size = {width, height};
        pilot->zoom = zoom;
        pilot->camera_turns = camera_turns != 0;
    });
}

int32_t apsis_pilot_control(apsis_pilot* pilot, const apsis_sim* sim, const apsis_controls* controls) {
    return guarded([&] {
        check_not_null(pilot, "pilot");
        check_not_null(sim, "sim");
        check_not_null(controls, "controls");
        give_controls(*pilot, *sim, unflat(*controls));
    });
}

int32_t apsis_pilot_control_sized(apsis_pilot* pilot, const apsis_sim* sim, const apsis_sized_controls* controls) {
    return guarded([&] {
        check_not_null(pilot, "pilot");
        check_not_null(sim, "sim");
        give_controls(*pilot, *sim, unflat(read_sized(controls, "controls")));
    });
}

int32_t apsis_pilot_point(apsis_pilot* pilot, double x, double y, int32_t firing) {
    return guarded([&] {
        check_not_null(pilot, "pilot");
        check_finite(x, "x");
        check_finite(y, "y");
        pilot->point({x, y}, firing != 0);
    });
}

int32_t apsis_pilot_advance(apsis_pilot* pilot, apsis_sim* sim, double seconds) {
    return guarded([&] {
        check_not_null(pilot, "pilot");
        check_not_null(sim, "sim");
        check_not_negative(seconds, "seconds");
        sim->last_events = pilot->advance(*sim, seconds);
        return sim->last_events.size();
    });
}

int32_t apsis_pilot_camera(const apsis_pilot* pilot, apsis_camera* out) {
    return guarded([&] {
        check_not_null(pilot, "pilot");
        check_not_null(out, "out");
        *out = flat(pilot->camera);
    });
}

int32_t apsis_pilot_draw(const apsis_pilot* pilot, apsis_sim* sim, const apsis_shape** out) {
    return guarded([&] {
        check_not_null(pilot, "pilot");
        check_not_null(sim, "sim");
        check_not_null(out, "out");
        return hand_out(*sim, pilot->draw(*sim), out);
    });
}

}  // extern "C"
