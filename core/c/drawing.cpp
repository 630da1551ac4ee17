// Scenes.

#include "core/c/camera_argument.h"
#include "core/c/handles.h"
#include "core/c/sized.h"

using namespace apsis;
using namespace apsis::c;

namespace {

/// Keeps the scene in the simulation, for as long as the caller may read it. Returns how many shapes it has.
std::size_t hand_out(apsis_sim& sim, Scene scene, const apsis_shape** out) {
    sim.scene.show(std::move(scene));
    *out = sim.scene.shapes().data();
    return sim.scene.shapes().size();
}

}  // namespace

extern "C" {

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

int32_t apsis_sim_draw_backdrop(apsis_sim* sim, const apsis_camera* camera, const apsis_shape** out) {
    return guarded([&] {
        check_not_null(sim, "sim");
        check_not_null(out, "out");
        return hand_out(*sim, sim->draw_backdrop(read_camera(camera)), out);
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
