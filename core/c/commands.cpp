// Acting on a simulation, and what a game needs to know for that.

#include "core/c/handles.h"
#include "core/c/sized.h"

using namespace apsis;
using namespace apsis::c;

namespace {

/// Checks a command's first two arguments, and fails if the command does.
template <class Command>
int32_t commanded(apsis_sim* sim, const char* id, const char* name_of_id, Command command) {
    return guarded([&] {
        check_not_null(sim, "sim");
        check_not_null(id, name_of_id);
        succeed_or_throw(command());
    });
}

std::optional<bool> order_meant(int32_t order) {
    if (order != APSIS_OFF && order != APSIS_ON && order != APSIS_AS_LEVEL_SAYS)
        refuse("order", "is not APSIS_OFF, APSIS_ON or APSIS_AS_LEVEL_SAYS");
    return order == APSIS_AS_LEVEL_SAYS ? std::nullopt : std::optional(order == APSIS_ON);
}

std::string_view text_or_none(const char* text) {
    return text ? text : "";
}

using SpawnMethod = Loaded<std::string> (Simulation::*)(std::string_view, Vec2, std::string_view);

const char* spawned_by(SpawnMethod spawn, apsis_sim* sim, const char* name, Vec2 position, const char* fields) {
    return guarded([&] {
        check_not_null(sim, "sim");
        check_not_null(name, "name");
        const std::string id = value_or_throw((sim->*spawn)(name, position, text_or_none(fields)));
        return sim->entity(index_of_entity(*sim, id.c_str())).id.data();
    });
}

WalkerView walker_meant(const apsis_sim* sim, const char* id) {
    check_not_null(sim, "sim");
    check_not_null(id, "id");
    const std::optional<WalkerView> walker = sim->walker(id);
    if (!walker) throw std::out_of_range(std::string("No walker has the id \"") + id + "\".");
    return *walker;
}

}  // namespace

extern "C" {

int32_t apsis_sim_set_position(apsis_sim* sim, const char* id, double x, double y) {
    return commanded(sim, id, "id", [&] { return sim->set_position(id, {x, y}); });
}

int32_t apsis_sim_set_velocity(apsis_sim* sim, const char* id, double x, double y) {
    return commanded(sim, id, "id", [&] { return sim->set_velocity(id, {x, y}); });
}

int32_t apsis_sim_push(apsis_sim* sim, const char* id, double x, double y) {
    return commanded(sim, id, "id", [&] { return sim->push(id, {x, y}); });
}

int32_t apsis_sim_tune(apsis_sim* sim, const char* id, const char* fields) {
    return commanded(sim, id, "id", [&] { return sim->tune(id, text_or_none(fields)); });
}

int32_t apsis_sim_set_health(apsis_sim* sim, const char* id, double left, double most) {
    return commanded(sim, id, "id", [&] { return sim->set_health(id, left, most); });
}

int32_t apsis_sim_hurt(apsis_sim* sim, const char* id, double damage, double knock_x, double knock_y,
                       double safe_seconds) {
    return commanded(sim, id, "id", [&] { return sim->hurt(id, damage, {knock_x, knock_y}, safe_seconds); });
}

int32_t apsis_sim_kill(apsis_sim* sim, const char* id) {
    return commanded(sim, id, "id", [&] { return sim->kill(id); });
}

int32_t apsis_sim_respawn(apsis_sim* sim, const char* id) {
    return commanded(sim, id, "id", [&] { return sim->respawn(id); });
}

int32_t apsis_sim_set_signal(apsis_sim* sim, const char* id, int32_t order) {
    return commanded(sim, id, "id", [&] { return sim->set_signal(id, order_meant(order)); });
}

int32_t apsis_sim_set_on(apsis_sim* sim, const char* id, int32_t order) {
    return commanded(sim, id, "id", [&] { return sim->set_on(id, order_meant(order)); });
}

const char* apsis_sim_spawn(apsis_sim* sim, const char* name, double x, double y, const char* fields) {
    return spawned_by(&Simulation::spawn, sim, name, {x, y}, fields);
}

const char* apsis_sim_spawn_type(apsis_sim* sim, const char* name, double x, double y, const char* fields) {
    return spawned_by(&Simulation::spawn_type, sim, name, {x, y}, fields);
}

const char* apsis_sim_spawn_prefab(apsis_sim* sim, const char* name, double x, double y, const char* fields) {
    return spawned_by(&Simulation::spawn_prefab, sim, name, {x, y}, fields);
}

int32_t apsis_sim_remove(apsis_sim* sim, const char* id) {
    return commanded(sim, id, "id", [&] { return sim->remove(id); });
}

int32_t apsis_sim_revision(const apsis_sim* sim) {
    return guarded([&] {
        check_not_null(sim, "sim");
        return sim->revision();
    });
}

int32_t apsis_sim_take_over(apsis_sim* sim, const char* id, int32_t is_taken) {
    return commanded(sim, id, "id", [&] { return sim->take_over(id, is_taken != 0); });
}

int32_t apsis_sim_take_over_kind(apsis_sim* sim, const char* kind, int32_t is_taken) {
    return commanded(sim, kind, "kind", [&] { return sim->take_over_kind(kind, is_taken != 0); });
}

int32_t apsis_sim_take_over_type(apsis_sim* sim, const char* type, int32_t is_taken) {
    return commanded(sim, type, "type", [&] { return sim->take_over_type(type, is_taken != 0); });
}

int32_t apsis_sim_collect(apsis_sim* sim, const char* id) {
    return commanded(sim, id, "id", [&] { return sim->collect(id); });
}

int32_t apsis_sim_win(apsis_sim* sim, const char* id) {
    return commanded(sim, id, "id", [&] { return sim->win(id); });
}

int32_t apsis_sim_add_walker(apsis_sim* sim, const char* id, const char* tuning, int32_t works_switches) {
    return commanded(sim, id, "id", [&] { return sim->add_walker(id, text_or_none(tuning), works_switches != 0); });
}

int32_t apsis_sim_steer(apsis_sim* sim, const char* id, const apsis_sized_input* input) {
    return commanded(sim, id, "id", [&] { return sim->steer(id, checked_input(read_sized(input, "input"))); });
}

int32_t apsis_sim_walker(const apsis_sim* sim, const char* id, apsis_player* out) {
    return guarded([&] {
        check_not_null(out, "out");
        const WalkerView walker = walker_meant(sim, id);
        *out = flat(walker.body);
        return walker.dead ? 0 : 1;
    });
}

int32_t apsis_sim_walker_moves(const apsis_sim* sim, const char* id, apsis_moves* out) {
    return guarded([&] { write_sized(flat(walker_meant(sim, id).moves), out); });
}

int32_t apsis_sim_walker_count(const apsis_sim* sim) {
    return guarded([&] {
        check_not_null(sim, "sim");
        return sim->walkers().size();
    });
}

const char* apsis_sim_walker_id(const apsis_sim* sim, int32_t index) {
    return guarded([&] {
        check_not_null(sim, "sim");
        const std::vector<std::string_view> ids = sim->walkers();
        check_index(index, ids.size());
        return ids[index].data();
    });
}

int32_t apsis_sim_health(const apsis_sim* sim, const char* id, apsis_health* out) {
    return guarded([&] {
        check_not_null(sim, "sim");
        check_not_null(id, "id");
        const std::optional<HealthView> health = sim->health(id);
        if (!health) throw std::out_of_range(std::string("No walker or enemy has the id \"") + id + "\".");
        write_sized(apsis_health{.left = health->left, .most = health->most, .safe_seconds = health->safe_seconds},
                    out);
    });
}

int32_t apsis_sim_event_detail_count(const apsis_sim* sim) {
    return guarded([&] {
        check_not_null(sim, "sim");
        return sim->event_details().size();
    });
}

int32_t apsis_sim_event_detail(const apsis_sim* sim, int32_t index, apsis_event_detail* out) {
    return guarded([&] {
        check_not_null(sim, "sim");
        check_index(index, sim->event_details().size());
        const EventDetail& event = sim->event_details()[index];
        write_sized(apsis_event_detail{.type = event.type.data(),
                                       .entity = event.entity.data(),
                                       .walker = event.walker.data(),
                                       .prop = event.prop.data(),
                                       .position = flat(event.position),
                                       .normal = flat(event.normal),
                                       .strength = event.strength},
                    out);
    });
}

}  // extern "C"
