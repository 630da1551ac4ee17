// Parts and triangles.

#include "core/c/camera_argument.h"
#include "core/c/flat_drawing.h"
#include "core/c/handles.h"
#include "core/c/sized.h"

using namespace apsis;
using namespace apsis::c;

extern "C" {

apsis_drawing* apsis_drawing_new(void) {
    return guarded([] { return new apsis_drawing; });
}

void apsis_drawing_free(apsis_drawing* drawing) {
    delete drawing;
}

int32_t apsis_pilot_draw_parts(const apsis_pilot* pilot, const apsis_sim* sim, apsis_drawing* drawing) {
    return guarded([&] {
        check_not_null(pilot, "pilot");
        check_not_null(sim, "sim");
        check_not_null(drawing, "drawing");
        drawing->show(value_or_throw(pilot->draw_parts(*sim)));
    });
}

int32_t apsis_sim_draw_parts(const apsis_sim* sim, const apsis_camera* camera, double blend, apsis_drawing* drawing) {
    return guarded([&] {
        check_not_null(sim, "sim");
        check_not_null(drawing, "drawing");
        drawing->show(value_or_throw(sim->draw_parts(read_camera(camera), blend)));
    });
}

int32_t apsis_sim_draw_parts_in(const apsis_sim* sim, const apsis_box* area, double blend, apsis_drawing* drawing) {
    return guarded([&] {
        check_not_null(sim, "sim");
        check_not_null(area, "area");
        check_not_null(drawing, "drawing");
        drawing->show(value_or_throw(sim->draw_parts_in({unflat(area->min), unflat(area->max)}, blend)));
    });
}

int32_t apsis_drawing_parts(apsis_drawing* drawing, const apsis_part** out) {
    return guarded([&] {
        check_not_null(drawing, "drawing");
        check_not_null(out, "out");
        const std::vector<apsis_part>& parts = drawing->parts();
        *out = parts.data();
        return parts.size();
    });
}

int32_t apsis_drawing_hide(apsis_drawing* drawing, int32_t by, const char* name, int32_t hidden) {
    return guarded([&] {
        check_not_null(drawing, "drawing");
        check_not_null(name, "name");
        succeed_or_throw(drawing->batcher.hide(static_cast<Batcher::By>(by), name, hidden != 0));
    });
}

int32_t apsis_drawing_triangles(apsis_drawing* drawing, apsis_triangles* out) {
    return guarded([&] {
        check_not_null(drawing, "drawing");
        checked_size(out, "out");
        write_sized(drawing->triangles(), out);
    });
}

int32_t apsis_drawing_picture_size(const apsis_drawing* drawing, const char* path, apsis_vec2* out) {
    return guarded([&] {
        check_not_null(drawing, "drawing");
        check_not_null(path, "path");
        check_not_null(out, "out");
        *out = flat(drawing->picture_size(path));
    });
}

int32_t apsis_sim_layer_count(const apsis_sim* sim) {
    return guarded([&] {
        check_not_null(sim, "sim");
        return sim->layers().size();
    });
}

const char* apsis_sim_layer(const apsis_sim* sim, int32_t depth) {
    return guarded([&] {
        check_not_null(sim, "sim");
        const std::vector<std::string_view> layers = sim->layers();
        check_index(depth, layers.size());
        return layers[depth].data();
    });
}

int32_t apsis_sim_sky_color(const apsis_sim* sim, uint32_t* out) {
    return guarded([&] {
        check_not_null(sim, "sim");
        check_not_null(out, "out");
        *out = packed(sim->sky_color());
    });
}

}  // extern "C"
