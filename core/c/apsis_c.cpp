#include "apsis/apsis_c.h"

#include <cstdio>
#include <stdexcept>

#include "core/c/flat.h"

using namespace apsis;

struct apsis_campaign : Campaign {};
struct apsis_replay : InputTrack {};
struct apsis_pilot : Pilot {};

/// A simulation, and what has been handed out of it.
struct apsis_sim : Simulation {
    std::vector<EventView> last_events;
    std::string hash_text;
    Outlines ground;
    std::vector<apsis_outline> flat_ground;
    FlatScene scene;
};

namespace {

/// Of a fixed size, so that reporting a failure cannot fail.
thread_local std::array<char, 2048> last_error{};

template <class Call>
auto guarded(Call call) noexcept -> decltype(call()) {
    const auto keep = [](const char* message) {
        static_cast<void>(std::snprintf(last_error.data(), last_error.size(), "%s", message));
    };
    try {
        return call();
    } catch (const std::exception& error) {
        keep(error.what());
    } catch (...) {
        keep("An unknown error.");
    }
    if constexpr (std::is_pointer_v<decltype(call())>) {
        return nullptr;
    } else {
        return -1;
    }
}

/// For a call with no result but success.
template <class Call>
std::int32_t done(Call call) noexcept {
    return guarded([&] {
        call();
        return 0;
    });
}

template <class T>
T& given(T* pointer) {
    if (!pointer) throw std::invalid_argument("An argument is null.");
    return *pointer;
}

template <class T>
T taken(Loaded<T> loaded) {
    if (!loaded) throw std::runtime_error(loaded.error);
    return std::move(*loaded);
}

std::size_t within(std::int32_t index, std::size_t count) {
    if (index < 0 || static_cast<std::size_t>(index) >= count)
        throw std::out_of_range("There is no index " + std::to_string(index) + " among " + std::to_string(count) + ".");
    return static_cast<std::size_t>(index);
}

template <class List>
const auto& item(const List& list, std::int32_t index) {
    return list[within(index, list.size())];
}

std::int32_t number(std::size_t count) {
    return static_cast<std::int32_t>(count);
}

std::size_t index_in(const Simulation& sim, const char* id) {
    const std::optional<std::size_t> index = sim.find(&given(id));
    if (!index) throw std::out_of_range(std::string("No entity has the id \"") + id + "\".");
    return *index;
}

std::span<const Property> properties_of(const Simulation& sim, const char* id) {
    return id ? sim.entity(index_in(sim, id)).properties : sim.properties();
}

std::int32_t hand_out(apsis_sim& sim, Scene scene, const apsis_shape** out) {
    sim.scene.show(std::move(scene));
    given(out) = sim.scene.shapes().data();
    return number(sim.scene.shapes().size());
}

void set_view(Pilot& pilot, Vec2 size, double zoom) {
    if (!Box{{1, 1}, {32'768, 32'768}}.contains(size) || !(zoom >= 0.001 && zoom <= 32))
        throw std::invalid_argument("A view is 1 to 32,768 px a side, at a zoom from 0.001 to 32.");
    pilot.camera.size = size;
    pilot.zoom = zoom;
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
    return guarded([&] { return new apsis_campaign{taken(Campaign::open(&given(path)))}; });
}

void apsis_campaign_free(apsis_campaign* campaign) {
    delete campaign;
}

int32_t apsis_campaign_count(const apsis_campaign* campaign) {
    return guarded([&] { return number(given(campaign).levels.size()); });
}

const char* apsis_campaign_id(const apsis_campaign* campaign, int32_t index) {
    return guarded([&] { return item(given(campaign).levels, index).id.c_str(); });
}

const char* apsis_campaign_path(const apsis_campaign* campaign, int32_t index) {
    return guarded([&] { return item(given(campaign).levels, index).path.c_str(); });
}

int32_t apsis_campaign_after(const apsis_campaign* campaign, int32_t index, const apsis_sim* won) {
    return guarded([&] {
        const std::size_t count = given(campaign).levels.size();
        return number(campaign->after(within(index, count), given(won)).value_or(count));
    });
}

apsis_sim* apsis_sim_load(const char* path) {
    return guarded([&] { return new apsis_sim{taken(Simulation::load(&given(path)))}; });
}

apsis_sim* apsis_sim_copy(const apsis_sim* sim) {
    return guarded([&] { return new apsis_sim{Simulation(given(sim)), sim->last_events}; });
}

void apsis_sim_free(apsis_sim* sim) {
    delete sim;
}

int32_t apsis_sim_step(apsis_sim* sim, const apsis_input* input) {
    return guarded([&] {
        const bool was_over = given(sim).won();
        sim->step(unflat(given(input)));
        sim->last_events = was_over ? std::vector<EventView>{} : sim->events();
        return number(sim->last_events.size());
    });
}

int32_t apsis_sim_restart(apsis_sim* sim, const apsis_vec2* from) {
    return done([&] {
        given(sim).restart(from ? std::optional(unflat(*from)) : std::nullopt);
        sim->last_events.clear();
    });
}

int32_t apsis_sim_status(const apsis_sim* sim, apsis_status* out) {
    return done([&] {
        const Box extent = given(sim).extent();
        given(out) = {sim->tick(),
                      sim->won(),
                      sim->deaths(),
                      sim->pickups_left(),
                      sim->name().data(),
                      sim->next_level().data(),
                      {flat(extent.min), flat(extent.max)}};
    });
}

const char* apsis_sim_hash(apsis_sim* sim) {
    return guarded([&] {
        const std::string hash = given(sim).hash();
        return (sim->hash_text = hash).c_str();
    });
}

int32_t apsis_sim_player(const apsis_sim* sim, apsis_player* out) {
    return done([&] { given(out) = flat(given(sim).player()); });
}

int32_t apsis_sim_event(const apsis_sim* sim, int32_t index, apsis_event* out) {
    return done([&] {
        const EventView& event = item(given(sim).last_events, index);
        given(out) = {event.type.data(), event.entity.data(), event.prop.data()};
    });
}

int32_t apsis_sim_gravity(const apsis_sim* sim, double x, double y, apsis_vec2* out) {
    return done([&] { given(out) = flat(given(sim).gravity_at({x, y})); });
}

int32_t apsis_sim_entity_count(const apsis_sim* sim) {
    return guarded([&] { return number(given(sim).entity_count()); });
}

int32_t apsis_sim_entity(const apsis_sim* sim, int32_t index, apsis_entity* out) {
    return done([&] { given(out) = flat(given(sim).entity(within(index, given(sim).entity_count()))); });
}

int32_t apsis_sim_find(const apsis_sim* sim, const char* id) {
    return guarded([&] { return number(index_in(given(sim), id)); });
}

int32_t apsis_sim_property_count(const apsis_sim* sim, const char* id) {
    return guarded([&] { return number(properties_of(given(sim), id).size()); });
}

int32_t apsis_sim_property(const apsis_sim* sim, const char* id, int32_t index, apsis_property* out) {
    return done([&] { given(out) = flat(item(properties_of(given(sim), id), index)); });
}

int32_t apsis_sim_outlines(apsis_sim* sim, const apsis_outline** out) {
    return guarded([&] {
        if (given(sim).flat_ground.empty()) {
            sim->ground = sim->outlines();
            for (const Outline& outline : sim->ground)
                sim->flat_ground.push_back(
                    {flat(outline.points), number(outline.points.size()), static_cast<int32_t>(outline.type)});
        }
        given(out) = sim->flat_ground.data();
        return number(sim->flat_ground.size());
    });
}

int32_t apsis_sim_draw(apsis_sim* sim, const apsis_box* area, double blend, const apsis_shape** out) {
    return guarded([&] {
        const Box box{unflat(given(area).min), unflat(area->max)};
        Scene scene = given(sim).draw(box, blend);
        return hand_out(*sim, std::move(scene), out);
    });
}

apsis_replay* apsis_replay_load(const char* path) {
    return guarded([&] { return new apsis_replay{taken(InputTrack::load(&given(path)))}; });
}

void apsis_replay_free(apsis_replay* replay) {
    delete replay;
}

int32_t apsis_replay_ticks(const apsis_replay* replay) {
    return guarded([&] { return given(replay).ticks(); });
}

int32_t apsis_replay_input(const apsis_replay* replay, int32_t tick, apsis_input* out) {
    return done([&] { given(out) = flat(given(replay).at(tick)); });
}

int32_t apsis_replay_begin(const apsis_replay* replay, apsis_sim* sim) {
    return done([&] {
        given(sim).restart(given(replay).start());
        sim->last_events.clear();
    });
}

apsis_pilot* apsis_pilot_new(const apsis_sim* sim, double width, double height, double zoom) {
    return guarded([&] {
        Pilot pilot({width, height}, zoom);
        set_view(pilot, {width, height}, zoom);
        pilot.settle(given(sim));
        return new apsis_pilot{std::move(pilot)};
    });
}

void apsis_pilot_free(apsis_pilot* pilot) {
    delete pilot;
}

int32_t apsis_pilot_view(apsis_pilot* pilot, double width, double height, double zoom, int32_t camera_turns) {
    return done([&] {
        set_view(given(pilot), {width, height}, zoom);
        pilot->camera_turns = camera_turns != 0;
    });
}

int32_t apsis_pilot_control(apsis_pilot* pilot, const apsis_sim* sim, const apsis_controls* controls) {
    return done([&] {
        const apsis_controls& held = given(controls);
        given(pilot).control(given(sim), {unflat(held.stick), held.jump != 0, held.grab != 0, held.fire != 0,
                                          held.swap != 0, unflat(held.aim)});
    });
}

int32_t apsis_pilot_point(apsis_pilot* pilot, double x, double y, int32_t firing) {
    return done([&] { given(pilot).point({x, y}, firing != 0); });
}

int32_t apsis_pilot_advance(apsis_pilot* pilot, apsis_sim* sim, double seconds) {
    return guarded([&] {
        std::vector<EventView> events = given(pilot).advance(given(sim), seconds);
        sim->last_events = std::move(events);
        return number(sim->last_events.size());
    });
}

int32_t apsis_pilot_camera(const apsis_pilot* pilot, apsis_camera* out) {
    return done([&] {
        const Camera& camera = given(pilot).camera;
        given(out) = {flat(camera.centre), flat(camera.size), camera.zoom, angle_of(camera.turn)};
    });
}

int32_t apsis_pilot_draw(const apsis_pilot* pilot, apsis_sim* sim, const apsis_shape** out) {
    return guarded([&] {
        Scene scene = given(pilot).draw(given(sim));
        return hand_out(*sim, std::move(scene), out);
    });
}

}  // extern "C"
