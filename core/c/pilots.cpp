// Playing in real time.

#include "core/c/handles.h"
#include "core/c/sized.h"

using namespace apsis;
using namespace apsis::c;

namespace {

void give_controls(Pilot& pilot, const Simulation& sim, const Controls& controls) {
    check_finite(controls.stick, "controls->stick");
    check_finite(controls.aim, "controls->aim");
    pilot.control(sim, controls);
}

}  // namespace

extern "C" {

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

int32_t apsis_pilot_give_time(apsis_pilot* pilot, double seconds) {
    return guarded([&] {
        check_not_null(pilot, "pilot");
        check_not_negative(seconds, "seconds");
        pilot->give_time(seconds);
    });
}

int32_t apsis_pilot_step(apsis_pilot* pilot, apsis_sim* sim) {
    return guarded([&] {
        check_not_null(pilot, "pilot");
        check_not_null(sim, "sim");
        const bool has_stepped = pilot->step(*sim);
        if (has_stepped) keep_events(*sim, false);
        return has_stepped ? 1 : 0;
    });
}

int32_t apsis_pilot_camera(const apsis_pilot* pilot, apsis_camera* out) {
    return guarded([&] {
        check_not_null(pilot, "pilot");
        check_not_null(out, "out");
        *out = flat(pilot->camera);
    });
}

}  // extern "C"
