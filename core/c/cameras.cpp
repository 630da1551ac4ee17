// A camera of the game's own, and a pilot's.

#include "core/c/camera_argument.h"
#include "core/c/handles.h"

using namespace apsis;
using namespace apsis::c;

namespace {

Vec2 read_finite_point(double x, double y) {
    check_finite(x, "x");
    check_finite(y, "y");
    return {x, y};
}

Box read_finite_box(const apsis_box* box, const char* name) {
    check_not_null(box, name);
    const Box read{unflat(box->min), unflat(box->max)};
    check_is_in_world(read.min, name);
    check_is_in_world(read.max, name);
    if (read.empty()) refuse(name, "has its min past its max");
    return read;
}

void check_is_zoom(double zoom, const char* name) {
    const bool is_good = zoom >= Camera::least_zoom && zoom <= Camera::most_zoom;
    if (!is_good) refuse(name, "must be from 0.001 to 32");
}

/// Leaves the camera as it is if the change fails, or makes one that is not valid.
template <class Change>
int32_t change_camera(apsis_camera* camera, Change change) {
    return guarded([&] {
        Camera changed = read_camera(camera);
        change(changed);
        const apsis_camera result = flat(changed);
        read_camera(&result);
        *camera = result;
    });
}

}  // namespace

extern "C" {

int32_t apsis_camera_to_screen(const apsis_camera* camera, double x, double y, apsis_vec2* out) {
    return guarded([&] {
        check_not_null(out, "out");
        *out = flat(read_camera(camera).to_screen(read_finite_point(x, y)));
    });
}

int32_t apsis_camera_to_world(const apsis_camera* camera, double x, double y, apsis_vec2* out) {
    return guarded([&] {
        check_not_null(out, "out");
        *out = flat(read_camera(camera).to_world(read_finite_point(x, y)));
    });
}

int32_t apsis_camera_visible(const apsis_camera* camera, apsis_box* out) {
    return guarded([&] {
        check_not_null(out, "out");
        const Box visible = read_camera(camera).visible();
        *out = {flat(visible.min), flat(visible.max)};
    });
}

int32_t apsis_camera_zoom_within(const apsis_camera* camera, const apsis_box* room, double* out) {
    return guarded([&] {
        check_not_null(out, "out");
        *out = read_camera(camera).zoom_within(read_finite_box(room, "room"));
    });
}

int32_t apsis_camera_pan(apsis_camera* camera, double x, double y) {
    return change_camera(camera, [&](Camera& changed) { changed.pan(read_finite_point(x, y)); });
}

int32_t apsis_camera_zoom_about(apsis_camera* camera, double x, double y, double zoom) {
    return change_camera(camera, [&](Camera& changed) {
        check_finite(zoom, "zoom");
        changed.zoom_about(read_finite_point(x, y), zoom);
    });
}

int32_t apsis_camera_frame(apsis_camera* camera, const apsis_box* box, double max_zoom) {
    return change_camera(camera, [&](Camera& changed) {
        check_is_zoom(max_zoom, "max_zoom");
        changed.frame(read_finite_box(box, "box"), max_zoom);
    });
}

int32_t apsis_camera_follow(apsis_camera* camera, const apsis_vec2* position, const apsis_vec2* up, int32_t turning,
                            double seconds, const apsis_box* room) {
    return change_camera(camera, [&](Camera& changed) {
        check_not_null(position, "position");
        check_not_null(up, "up");
        check_finite(unflat(*position), "position");
        check_finite(unflat(*up), "up");
        check_not_negative(seconds, "seconds");
        changed.follow(unflat(*position), normalized(unflat(*up), screen_up), turning != 0, seconds,
                       room ? read_finite_box(room, "room") : Box{});
    });
}

int32_t apsis_pilot_set_camera(apsis_pilot* pilot, const apsis_camera* camera) {
    return guarded([&] {
        check_not_null(pilot, "pilot");
        pilot->camera = read_camera(camera);
    });
}

int32_t apsis_pilot_settle(apsis_pilot* pilot, const apsis_sim* sim) {
    return guarded([&] {
        check_not_null(pilot, "pilot");
        check_not_null(sim, "sim");
        pilot->settle(*sim);
    });
}

int32_t apsis_pilot_drawn_pose(const apsis_pilot* pilot, const apsis_sim* sim, const char* id, apsis_vec2* position,
                               double* angle) {
    return guarded([&] {
        check_not_null(pilot, "pilot");
        check_not_null(sim, "sim");
        check_not_null(id, "id");
        check_not_null(position, "position");
        check_not_null(angle, "angle");
        const Pose pose = value_or_throw(pilot->drawn_pose(*sim, id));
        *position = {pose.position.x, pose.position.y};
        *angle = angle_of(pose.turn);
    });
}

}  // extern "C"
