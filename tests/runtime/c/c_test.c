/* c_test CAMPAIGN LEVEL_ID REPLAY plays a winning replay through the C interface, and prints the run's hash. */

#include <apsis/apsis_c.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define EXPECT(condition) expect((condition) != 0, #condition, __LINE__)

static void expect(int holds, const char* what, int line) {
    if (holds) return;
    (void)fprintf(stderr, "Line %d: %s is false. The last error: %s\n", line, what, apsis_error());
    exit(1);
}

static apsis_sim* load(const char* path, const char* id) {
    apsis_campaign* campaign = apsis_campaign_open(path);
    int32_t level = 0;
    EXPECT(campaign);
    while (level + 1 < apsis_campaign_count(campaign) && strcmp(apsis_campaign_id(campaign, level), id) != 0) ++level;
    apsis_sim* sim = apsis_sim_load(apsis_campaign_path(campaign, level));
    EXPECT(sim && apsis_campaign_after(campaign, level, sim) == level + 1);
    apsis_campaign_free(campaign);
    return sim;
}

static void refuses_bad_calls(apsis_sim* sim) {
    apsis_entity entity;
    EXPECT(!apsis_sim_load("absent.level.json") && strstr(apsis_error(), "absent.level.json"));
    EXPECT(!apsis_sim_load(NULL) && !apsis_sim_copy(NULL) && !apsis_sim_hash(NULL) && !apsis_pilot_new(sim, 0, 0, 0));
    EXPECT(apsis_sim_step(sim, NULL) == -1 && apsis_sim_player(sim, NULL) == -1 &&
           apsis_sim_entity(NULL, 0, &entity) == -1);
    EXPECT(apsis_sim_entity(sim, -1, &entity) == -1 &&
           apsis_sim_entity(sim, apsis_sim_entity_count(sim), &entity) == -1);
    EXPECT(apsis_sim_find(sim, "no such id") == -1 && strstr(apsis_error(), "no such id"));
    apsis_sim_free(NULL);
}

static void gives_shapes(apsis_sim* sim, const apsis_box* area) {
    const apsis_shape* shapes = NULL;
    const apsis_outline* outlines = NULL;
    int pictures = 0;
    const int32_t count = apsis_sim_draw(sim, area, 1, &shapes);
    for (int32_t i = 0; i < count; ++i) {
        int32_t in_rings = 0;
        for (int32_t ring = 0; ring < shapes[i].ring_count; ++ring) in_rings += shapes[i].ring_sizes[ring];
        EXPECT(shapes[i].type != APSIS_SHAPE_FILL || in_rings == shapes[i].point_count);
        pictures += shapes[i].type == APSIS_SHAPE_PICTURE && strstr(shapes[i].text, ".png");
    }
    EXPECT(pictures > 0);
    EXPECT(apsis_sim_outlines(sim, &outlines) > 0 && outlines[0].type == APSIS_OUTLINE_SOLID &&
           outlines[0].point_count > 2);
}

static void is_piloted(const apsis_sim* start) {
    apsis_sim* sim = apsis_sim_copy(start);
    apsis_pilot* pilot = apsis_pilot_new(sim, 800, 600, 1);
    const apsis_controls controls = {.stick = {1, 0}};
    const apsis_shape* shapes = NULL;
    apsis_camera before;
    apsis_camera after;
    EXPECT(apsis_pilot_camera(pilot, &before) == 0 && apsis_pilot_control(pilot, sim, &controls) == 0);
    for (int frame = 0; frame < 30; ++frame) EXPECT(apsis_pilot_advance(pilot, sim, 1.0 / 30) >= 0);
    EXPECT(apsis_pilot_camera(pilot, &after) == 0 && after.centre.x > before.centre.x + 100);
    EXPECT(apsis_pilot_draw(pilot, sim, &shapes) > 10);
    apsis_pilot_free(pilot);
    apsis_sim_free(sim);
}

int main(int argc, char** argv) {
    EXPECT(argc == 4);
    apsis_sim* sim = load(argv[1], argv[2]);
    apsis_replay* replay = apsis_replay_load(argv[3]);
    apsis_status status;
    apsis_event event;
    int32_t events = 0;
    refuses_bad_calls(sim);
    is_piloted(sim);

    EXPECT(apsis_replay_begin(replay, sim) == 0 && apsis_sim_status(sim, &status) == 0);
    while (!status.won && status.tick < apsis_replay_ticks(replay)) {
        apsis_input input;
        EXPECT(apsis_replay_input(replay, status.tick, &input) == 0);
        events = apsis_sim_step(sim, &input);
        EXPECT(apsis_sim_status(sim, &status) == 0);
    }
    EXPECT(status.won && apsis_sim_event(sim, events - 1, &event) == 0 && strcmp(event.type, "won") == 0);
    gives_shapes(sim, &status.extent);
    printf("%s\n", apsis_sim_hash(sim));
    apsis_replay_free(replay);
    apsis_sim_free(sim);
    return 0;
}
