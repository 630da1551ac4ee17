/* c_drawing_test LEVEL PLAIN_LEVEL draws a level with pixel art and a sky of its own, and one with no art. */

#include <apsis/apsis_c.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define EXPECT(condition) expect((condition) != 0, #condition, __LINE__)
#define REFUSED(call, words) EXPECT((call) == -1 && strstr(apsis_error(), words))

static void expect(int holds, const char* what, int line) {
    if (holds) return;
    (void)fprintf(stderr, "drawing_test.c:%d: not so: %s. The last error: %s\n", line, what, apsis_error());
    exit(1);
}

static int is_near(apsis_vec2 point, double x, double y) {
    return fabs(point.x - x) < 1e-6 && fabs(point.y - y) < 1e-6;
}

static const apsis_camera wide = {{0, -60}, {800, 600}, 1, 0};

static void test_parts(apsis_sim* sim, apsis_drawing* drawing) {
    const apsis_box all = {{-INFINITY, -INFINITY}, {INFINITY, INFINITY}};
    const apsis_part* parts = NULL;
    const apsis_shape* released = NULL;
    apsis_triangles triangles = {.size = sizeof triangles};
    apsis_vec2 size = {0, 0};
    int shapes = 0;
    int crisp = 0;
    REFUSED(apsis_drawing_parts(drawing, &parts), "Nothing has been drawn");
    REFUSED(apsis_drawing_triangles(drawing, &triangles), "Nothing has been drawn");
    EXPECT(apsis_sim_draw_parts_in(sim, &all, 1, drawing) == 0);
    REFUSED(apsis_drawing_triangles(drawing, &triangles), "no camera");

    const int released_count = apsis_sim_draw(sim, &all, 1, &released);
    const int count = apsis_drawing_parts(drawing, &parts);
    for (int i = 0; i < count; ++i) {
        if (strcmp(parts[i].role, "entity") == 0) EXPECT(apsis_sim_find(sim, parts[i].entity) >= 0);
        for (int n = 0; n < parts[i].shape_count; ++n, ++shapes) {
            const apsis_shape* shape = &parts[i].shapes[n];
            EXPECT(shapes < released_count);
            EXPECT(shape->type == released[shapes].type);
            if (shape->type != APSIS_SHAPE_PICTURE) continue;
            EXPECT(shape->style == released[shapes].style + (released[shapes].pen_pixels == 1) * APSIS_PICTURE_CRISP);
            crisp += (shape->style & APSIS_PICTURE_CRISP) != 0;
            EXPECT(apsis_drawing_picture_size(drawing, shape->text, &size) == 0);
            EXPECT(size.x > 0);
        }
    }
    EXPECT(shapes == released_count);
    EXPECT(crisp > 0);
    EXPECT(strcmp(parts[count - 1].role, "player") == 0);
}

static void test_triangles(const apsis_sim* sim, apsis_drawing* drawing) {
    apsis_sim* copy = apsis_sim_copy(sim);
    apsis_triangles triangles = {.size = sizeof triangles};
    apsis_camera bad = wide;
    int textured = 0;
    EXPECT(apsis_sim_draw_parts(copy, &wide, 1, drawing) == 0);
    apsis_sim_free(copy);
    bad.angle = NAN;
    REFUSED(apsis_sim_draw_parts(sim, &bad, 1, drawing), "angle");
    REFUSED(apsis_sim_draw_parts(sim, &wide, NAN, drawing), "blend");
    REFUSED(apsis_sim_draw_parts(sim, &wide, 1, NULL), "drawing");
    REFUSED(apsis_drawing_hide(drawing, -1, "floor", 1), "role, entity");
    REFUSED(apsis_drawing_hide(drawing, APSIS_BY_ENTITY, NULL, 1), "name");

    EXPECT(apsis_drawing_hide(drawing, APSIS_BY_ROLE, "player", 1) == 0);
    EXPECT(apsis_drawing_triangles(drawing, &triangles) == 0);
    for (int i = 0; i < triangles.batch_count; ++i) {
        EXPECT((triangles.batches[i].texture >= 0) == (triangles.batches[i].picture[0] != 0));
        textured += triangles.batches[i].texture >= 0;
    }
    EXPECT(textured > 0);
    const apsis_batch* last = &triangles.batches[triangles.batch_count - 1];
    EXPECT(last->kind == APSIS_BATCH_GAP);
    EXPECT(strcmp(last->role, "player") == 0);
    EXPECT(last->first == triangles.vertex_count);
    EXPECT(last->depth == apsis_sim_layer_count(sim));

    /* The sky comes first. */
    uint32_t sky = 0;
    const apsis_vertex* first = &triangles.vertices[0];
    EXPECT(apsis_sim_sky_color(sim, &sky) == 0);
    EXPECT(sky == ((uint32_t)first->r << 24U | (uint32_t)first->g << 16U | (uint32_t)first->b << 8U | first->a));
}

static void test_cameras(void) {
    apsis_camera camera = {{100, 50}, {800, 600}, 2, 90};
    const apsis_box box = {{0, 0}, {4000, 100}};
    const apsis_vec2 goal = {-300, 24};
    const apsis_vec2 up = {0, -1};
    apsis_vec2 point;
    apsis_box seen;
    double zoom = 0;
    EXPECT(apsis_camera_to_screen(&camera, 100, 60, &point) == 0 && is_near(point, 420, 300));
    EXPECT(apsis_camera_to_world(&camera, 420, 300, &point) == 0 && is_near(point, 100, 60));
    EXPECT(apsis_camera_visible(&camera, &seen) == 0 && is_near(seen.min, -50, -150));
    EXPECT(apsis_camera_zoom_within(&camera, &box, &zoom) == 0 && fabs(zoom - 8) < 1e-6);
    EXPECT(apsis_camera_zoom_about(&camera, 420, 300, 4) == 0 && is_near(camera.centre, 100, 55));
    EXPECT(apsis_camera_pan(&camera, 20, 0) == 0 && is_near(camera.centre, 100, 50));
    REFUSED(apsis_camera_pan(&camera, 1e300, 0), "centre");
    REFUSED(apsis_camera_frame(&camera, &box, 0), "max_zoom");
    REFUSED(apsis_camera_to_world(&camera, NAN, 0, &point), "not finite");
    EXPECT(is_near(camera.centre, 100, 50));
    EXPECT(apsis_camera_frame(&camera, &box, 1) == 0 && is_near(camera.centre, 2000, 50));
    EXPECT(apsis_camera_follow(&camera, &goal, &up, 1, 60, NULL) == 0 && is_near(camera.centre, -300, 0));
}

static void test_pilot(const apsis_sim* plain, apsis_drawing* drawing) {
    apsis_pilot* pilot = apsis_pilot_new(plain, 800, 600, 1);
    const apsis_camera away = {{5000, 5000}, {800, 600}, 1, 0};
    const apsis_part* parts = NULL;
    apsis_camera home;
    apsis_camera now;
    EXPECT(apsis_pilot_camera(pilot, &home) == 0);
    EXPECT(apsis_pilot_set_camera(pilot, &away) == 0);
    REFUSED(apsis_pilot_set_camera(pilot, NULL), "camera");
    EXPECT(apsis_pilot_camera(pilot, &now) == 0 && is_near(now.centre, 5000, 5000));
    EXPECT(apsis_pilot_settle(pilot, plain) == 0);
    apsis_vec2 drawn_at;
    double drawn_angle;
    apsis_player player;
    EXPECT(apsis_sim_player(plain, &player) == 0);
    EXPECT(apsis_pilot_drawn_pose(pilot, plain, "", &drawn_at, &drawn_angle) == 0);
    EXPECT(drawn_at.x == player.position.x && drawn_at.y == player.position.y);
    EXPECT(apsis_pilot_drawn_pose(pilot, plain, "nothing such", &drawn_at, &drawn_angle) == -1);
    EXPECT(apsis_pilot_drawn_pose(pilot, plain, NULL, &drawn_at, &drawn_angle) == -1);
    EXPECT(apsis_pilot_camera(pilot, &now) == 0 && is_near(now.centre, home.centre.x, home.centre.y));

    EXPECT(apsis_pilot_draw_parts(pilot, plain, drawing) == 0);
    EXPECT(apsis_drawing_parts(drawing, &parts) > 2);
    EXPECT(strcmp(parts[0].role, "sky") == 0);
    EXPECT(parts[0].grid_columns > 1 && parts[0].grid_rows > 1);
    EXPECT((parts[0].grid[parts[0].grid_columns * parts[0].grid_rows - 1] & 255U) == 255);
    EXPECT(parts[1].grid == NULL);
    EXPECT(strcmp(apsis_sim_layer(plain, 1), "main") == 0);
    EXPECT(apsis_sim_layer(plain, 2) == NULL);
    apsis_pilot_free(pilot);
}

int main(int argc, char** argv) {
    EXPECT(argc == 3);
    apsis_sim* sim = apsis_sim_load(argv[1]);
    apsis_sim* plain = apsis_sim_load(argv[2]);
    apsis_drawing* drawing = apsis_drawing_new();
    const apsis_shape* shapes = NULL;
    EXPECT(sim && plain && drawing);
    test_parts(sim, drawing);
    test_triangles(sim, drawing);
    test_cameras();
    test_pilot(plain, drawing);
    EXPECT(apsis_sim_draw_backdrop(sim, &wide, &shapes) > 0);
    EXPECT(apsis_sim_draw_backdrop(plain, &wide, &shapes) == 0);
    apsis_drawing_free(drawing);
    apsis_sim_free(plain);
    apsis_sim_free(sim);
    return 0;
}
