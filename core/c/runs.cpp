// Loading and stepping a simulation, and how its run stands.

#include "core/c/handles.h"
#include "core/c/sized.h"

using namespace apsis;
using namespace apsis::c;

namespace {

/// Returns how many events the tick had.
template <class FlatInput>
std::size_t step_with(apsis_sim& sim, const FlatInput& input) {
    const bool was_won = sim.won();
    sim.step(checked_input(input));
    return keep_events(sim, was_won);
}

}  // namespace

extern "C" {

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

}  // extern "C"
