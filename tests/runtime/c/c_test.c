/* c_test CAMPAIGN LEVEL_ID REPLAY plays a winning replay through the C interface, and prints the run's hash. */

#include <apsis/apsis_c.h>
#include <math.h>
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
    EXPECT(sim);
    EXPECT(apsis_campaign_after(campaign, level, sim) == level + 1);
    apsis_campaign_free(campaign);
    return sim;
}

/* The call must return `failure`, and the error must hold the words. */
#define REFUSED(call, failure, words)         \
    do {                                      \
        EXPECT((call) == (failure));          \
        EXPECT(strstr(apsis_error(), words)); \
    } while (0)

static void refuses_bad_campaign_calls(const char* path, const apsis_sim* sim) {
    apsis_campaign* campaign = apsis_campaign_open(path);
    const int32_t count = apsis_campaign_count(campaign);
    REFUSED(apsis_campaign_open(NULL), NULL, "\"path\" is null");
    REFUSED(apsis_campaign_open("absent.world.json"), NULL, "absent.world.json");
    REFUSED(apsis_campaign_count(NULL), -1, "\"campaign\" is null");
    REFUSED(apsis_campaign_id(NULL, 0), NULL, "\"campaign\" is null");
    REFUSED(apsis_campaign_id(campaign, -1), NULL, "no index -1");
    REFUSED(apsis_campaign_path(NULL, 0), NULL, "\"campaign\" is null");
    REFUSED(apsis_campaign_path(campaign, count), NULL, "no index");
    REFUSED(apsis_campaign_after(NULL, 0, sim), -1, "\"campaign\" is null");
    REFUSED(apsis_campaign_after(campaign, count, sim), -1, "no index");
    REFUSED(apsis_campaign_after(campaign, 0, NULL), -1, "\"won\" is null");
    apsis_campaign_free(campaign);
    apsis_campaign_free(NULL);
}

static void refuses_bad_changes(apsis_sim* sim) {
    const apsis_input rest = {0};
    const apsis_input no_such_gun = {.gun = 2};
    const apsis_vec2 not_a_number = {NAN, 0};
    const apsis_vec2 endless = {0, INFINITY};
    const apsis_vec2 too_far = {2e6, 0};
    REFUSED(apsis_sim_load(NULL), NULL, "\"path\" is null");
    REFUSED(apsis_sim_load("absent.level.json"), NULL, "absent.level.json");
    REFUSED(apsis_sim_copy(NULL), NULL, "\"sim\" is null");
    REFUSED(apsis_sim_step(NULL, &rest), -1, "\"sim\" is null");
    REFUSED(apsis_sim_step(sim, NULL), -1, "\"input\" is null");
    REFUSED(apsis_sim_step(sim, &no_such_gun), -1, "no such gun");
    REFUSED(apsis_sim_restart(NULL, NULL), -1, "\"sim\" is null");
    REFUSED(apsis_sim_restart(sim, &not_a_number), -1, "\"from\" is not finite");
    REFUSED(apsis_sim_restart(sim, &too_far), -1, "\"from\" is over a million px");
    REFUSED(apsis_sim_restart(sim, &endless), -1, "\"from\" is not finite");
    apsis_sim_free(NULL);
}

static void refuses_bad_questions(apsis_sim* sim) {
    const apsis_box area = {{0, 0}, {100, 100}};
    const apsis_box no_area = {{0, 0}, {100, NAN}};
    apsis_status status;
    apsis_player player;
    apsis_event event;
    apsis_vec2 pull;
    apsis_entity entity;
    apsis_property property;
    const apsis_outline* outlines = NULL;
    const apsis_shape* shapes = NULL;
    REFUSED(apsis_sim_status(NULL, &status), -1, "\"sim\" is null");
    REFUSED(apsis_sim_status(sim, NULL), -1, "\"out\" is null");
    REFUSED(apsis_sim_hash(NULL), NULL, "\"sim\" is null");
    REFUSED(apsis_sim_player(sim, NULL), -1, "\"out\" is null");
    REFUSED(apsis_sim_player(NULL, &player), -1, "\"sim\" is null");
    REFUSED(apsis_sim_event(sim, 0, NULL), -1, "\"out\" is null");
    REFUSED(apsis_sim_event(NULL, 0, &event), -1, "\"sim\" is null");
    REFUSED(apsis_sim_event(sim, -1, &event), -1, "no index -1");
    REFUSED(apsis_sim_gravity(NULL, 0, 0, &pull), -1, "\"sim\" is null");
    REFUSED(apsis_sim_gravity(sim, 0, 0, NULL), -1, "\"out\" is null");
    REFUSED(apsis_sim_gravity(sim, NAN, 0, &pull), -1, "\"x\" is not finite");
    REFUSED(apsis_sim_gravity(sim, 0, -INFINITY, &pull), -1, "\"y\" is not finite");
    REFUSED(apsis_sim_entity_count(NULL), -1, "\"sim\" is null");
    REFUSED(apsis_sim_entity(sim, 0, NULL), -1, "\"out\" is null");
    REFUSED(apsis_sim_entity(NULL, 0, &entity), -1, "\"sim\" is null");
    REFUSED(apsis_sim_entity(sim, -1, &entity), -1, "no index -1");
    REFUSED(apsis_sim_entity(sim, apsis_sim_entity_count(sim), &entity), -1, "no index");
    REFUSED(apsis_sim_find(NULL, "a"), -1, "\"sim\" is null");
    REFUSED(apsis_sim_find(sim, NULL), -1, "\"id\" is null");
    REFUSED(apsis_sim_find(sim, "no such id"), -1, "no such id");
    REFUSED(apsis_sim_property_count(NULL, NULL), -1, "\"sim\" is null");
    REFUSED(apsis_sim_property_count(sim, "no such id"), -1, "no such id");
    REFUSED(apsis_sim_property(NULL, NULL, 0, &property), -1, "\"sim\" is null");
    REFUSED(apsis_sim_property(sim, NULL, 0, NULL), -1, "\"out\" is null");
    REFUSED(apsis_sim_property(sim, NULL, -1, &property), -1, "no index -1");
    REFUSED(apsis_sim_outlines(NULL, &outlines), -1, "\"sim\" is null");
    REFUSED(apsis_sim_outlines(sim, NULL), -1, "\"out\" is null");
    REFUSED(apsis_sim_draw(NULL, &area, 1, &shapes), -1, "\"sim\" is null");
    REFUSED(apsis_sim_draw(sim, NULL, 1, &shapes), -1, "\"area\" is null");
    REFUSED(apsis_sim_draw(sim, &area, 1, NULL), -1, "\"out\" is null");
    REFUSED(apsis_sim_draw(sim, &no_area, 1, &shapes), -1, "\"area\" is not a number");
    REFUSED(apsis_sim_draw(sim, &area, NAN, &shapes), -1, "\"blend\" is not finite");
}

static void refuses_bad_replay_calls(const apsis_replay* replay, apsis_sim* sim) {
    apsis_input input;
    REFUSED(apsis_replay_load(NULL), NULL, "\"path\" is null");
    REFUSED(apsis_replay_load("absent.replay.json"), NULL, "absent.replay.json");
    REFUSED(apsis_replay_ticks(NULL), -1, "\"replay\" is null");
    REFUSED(apsis_replay_input(replay, 0, NULL), -1, "\"out\" is null");
    REFUSED(apsis_replay_input(NULL, 0, &input), -1, "\"replay\" is null");
    REFUSED(apsis_replay_input(replay, -1, &input), -1, "\"tick\" is negative");
    REFUSED(apsis_replay_begin(NULL, sim), -1, "\"replay\" is null");
    REFUSED(apsis_replay_begin(replay, NULL), -1, "\"sim\" is null");
    apsis_replay_free(NULL);
}

static void refuses_bad_pilot_calls(apsis_sim* sim) {
    apsis_pilot* pilot = apsis_pilot_new(sim, 800, 600, 1);
    const apsis_controls rest = {0};
    const apsis_controls bad_stick = {.stick = {NAN, 0}};
    const apsis_controls bad_aim = {.aim = {0, INFINITY}};
    apsis_camera camera;
    const apsis_shape* shapes = NULL;
    REFUSED(apsis_pilot_new(NULL, 800, 600, 1), NULL, "\"sim\" is null");
    REFUSED(apsis_pilot_new(sim, 0, 600, 1), NULL, "A view is");
    REFUSED(apsis_pilot_view(NULL, 800, 600, 1, 0), -1, "\"pilot\" is null");
    REFUSED(apsis_pilot_view(pilot, 800, 600, NAN, 0), -1, "A view is");
    REFUSED(apsis_pilot_control(NULL, sim, &rest), -1, "\"pilot\" is null");
    REFUSED(apsis_pilot_control(pilot, NULL, &rest), -1, "\"sim\" is null");
    REFUSED(apsis_pilot_control(pilot, sim, NULL), -1, "\"controls\" is null");
    REFUSED(apsis_pilot_control(pilot, sim, &bad_stick), -1, "stick\" is not finite");
    REFUSED(apsis_pilot_control(pilot, sim, &bad_aim), -1, "aim\" is not finite");
    REFUSED(apsis_pilot_point(NULL, 0, 0, 0), -1, "\"pilot\" is null");
    REFUSED(apsis_pilot_point(pilot, 0, NAN, 0), -1, "\"y\" is not finite");
    REFUSED(apsis_pilot_advance(NULL, sim, 0.1), -1, "\"pilot\" is null");
    REFUSED(apsis_pilot_advance(pilot, NULL, 0.1), -1, "\"sim\" is null");
    REFUSED(apsis_pilot_advance(pilot, sim, -0.1), -1, "\"seconds\" is negative");
    REFUSED(apsis_pilot_advance(pilot, sim, NAN), -1, "\"seconds\" is not finite");
    REFUSED(apsis_pilot_camera(NULL, &camera), -1, "\"pilot\" is null");
    REFUSED(apsis_pilot_camera(pilot, NULL), -1, "\"out\" is null");
    REFUSED(apsis_pilot_draw(NULL, sim, &shapes), -1, "\"pilot\" is null");
    REFUSED(apsis_pilot_draw(pilot, NULL, &shapes), -1, "\"sim\" is null");
    REFUSED(apsis_pilot_draw(pilot, sim, NULL), -1, "\"out\" is null");
    apsis_pilot_free(pilot);
    apsis_pilot_free(NULL);
}

static void refuses_bad_calls(const char* campaign_path, const apsis_replay* replay, apsis_sim* sim) {
    const apsis_input rest = {0};
    apsis_status status;
    EXPECT(apsis_sim_step(sim, &rest) >= 0);
    refuses_bad_campaign_calls(campaign_path, sim);
    refuses_bad_changes(sim);
    refuses_bad_questions(sim);
    refuses_bad_replay_calls(replay, sim);
    refuses_bad_pilot_calls(sim);
    /* None of those has stepped it or restarted it. */
    EXPECT(apsis_sim_status(sim, &status) == 0);
    EXPECT(status.tick == 1);
}

/* What the headers promise to put up with. */
static void takes_odd_arguments(const apsis_replay* replay, apsis_sim* sim) {
    const apsis_input wild = {.move = NAN, .aim = INFINITY};
    const apsis_box everywhere = {{-INFINITY, -INFINITY}, {INFINITY, INFINITY}};
    const apsis_shape* shapes = NULL;
    apsis_input input = {.move = 1};
    EXPECT(apsis_sim_step(sim, &wild) >= 0);
    EXPECT(apsis_sim_draw(sim, &everywhere, 1, &shapes) > 10);
    EXPECT(apsis_replay_input(replay, apsis_replay_ticks(replay), &input) == 0);
    EXPECT(input.move == 0);
}

static void gives_shapes(apsis_sim* sim, const apsis_box* area) {
    const apsis_shape* shapes = NULL;
    const apsis_outline* outlines = NULL;
    int pictures = 0;
    const int32_t count = apsis_sim_draw(sim, area, 1, &shapes);
    for (int32_t i = 0; i < count; ++i) {
        int32_t in_rings = 0;
        for (int32_t ring = 0; ring < shapes[i].ring_count; ++ring) in_rings += shapes[i].ring_sizes[ring];
        EXPECT(in_rings == (shapes[i].type == APSIS_SHAPE_LINE ? 0 : shapes[i].point_count));
        pictures += shapes[i].type == APSIS_SHAPE_PICTURE && strstr(shapes[i].text, ".png");
    }
    EXPECT(pictures > 0);
    EXPECT(apsis_sim_outlines(sim, &outlines) > 0);
    EXPECT(outlines[0].type == APSIS_OUTLINE_SOLID);
    EXPECT(outlines[0].point_count > 2);
}

static void is_piloted(const apsis_sim* start) {
    apsis_sim* sim = apsis_sim_copy(start);
    apsis_pilot* pilot = apsis_pilot_new(sim, 800, 600, 1);
    const apsis_controls controls = {.stick = {1, 0}};
    const apsis_shape* shapes = NULL;
    apsis_camera before;
    apsis_camera after;
    EXPECT(apsis_pilot_camera(pilot, &before) == 0);
    EXPECT(apsis_pilot_control(pilot, sim, &controls) == 0);
    for (int frame = 0; frame < 30; ++frame) EXPECT(apsis_pilot_advance(pilot, sim, 1.0 / 30) >= 0);
    EXPECT(apsis_pilot_camera(pilot, &after) == 0);
    EXPECT(after.centre.x > before.centre.x + 100);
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
    refuses_bad_calls(argv[1], replay, sim);
    takes_odd_arguments(replay, sim);
    is_piloted(sim);

    EXPECT(apsis_replay_begin(replay, sim) == 0);
    EXPECT(apsis_sim_status(sim, &status) == 0);
    while (!status.won && status.tick < apsis_replay_ticks(replay)) {
        apsis_input input;
        EXPECT(apsis_replay_input(replay, status.tick, &input) == 0);
        events = apsis_sim_step(sim, &input);
        EXPECT(apsis_sim_status(sim, &status) == 0);
    }
    EXPECT(status.won);
    EXPECT(apsis_sim_event(sim, events - 1, &event) == 0);
    EXPECT(strcmp(event.type, "won") == 0);
    gives_shapes(sim, &status.extent);
    printf("%s\n", apsis_sim_hash(sim));
    apsis_replay_free(replay);
    apsis_sim_free(sim);
    return 0;
}
