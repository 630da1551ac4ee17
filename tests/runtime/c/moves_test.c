/* c_moves_test LEVEL REPLAY uses the structs that carry their size, on a level with a ladder and a dash to pick up. */

#include <apsis/apsis_c.h>
#include <math.h>
#include <stddef.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define EXPECT(condition) expect((condition) != 0, #condition, __LINE__)
#define REFUSED(call, words) EXPECT((call) == -1 && strstr(apsis_error(), words))

static void expect(int holds, const char* what, int line) {
    if (holds) return;
    (void)fprintf(stderr, "moves_test.c:%d: not so: %s. The last error: %s\n", line, what, apsis_error());
    exit(1);
}

/* The ticks at which the replay is at the ladder's foot with its dash, and has climbed for a while. */
enum { AT_LADDER = 40, ON_LADDER = 60 };

static apsis_status status_of(const apsis_sim* sim) {
    apsis_status status;
    EXPECT(apsis_sim_status(sim, &status) == 0);
    return status;
}

static apsis_moves moves_of(const apsis_sim* sim) {
    apsis_moves moves = {.size = sizeof moves};
    EXPECT(apsis_sim_moves(sim, &moves) == 0);
    return moves;
}

static apsis_entity entity_of(const apsis_sim* sim, const char* id) {
    apsis_entity entity;
    EXPECT(apsis_sim_entity(sim, apsis_sim_find(sim, id), &entity) == 0);
    return entity;
}

/* Plays the replay from its start up to a tick or a win. Returns how many events of that type there were. */
static int play_to(apsis_sim* sim, const apsis_replay* replay, int32_t last, const char* type) {
    int count = 0;
    EXPECT(apsis_replay_begin(replay, sim) == 0);
    for (int32_t tick = 0; tick < last; ++tick) {
        apsis_sized_input input = {.size = sizeof input};
        EXPECT(apsis_replay_input_sized(replay, tick, &input) == 0);
        const int32_t events = apsis_sim_step_sized(sim, &input);
        EXPECT(events >= 0);
        for (int32_t i = 0; i < events; ++i) {
            apsis_event event;
            EXPECT(apsis_sim_event(sim, i, &event) == 0);
            count += strcmp(event.type, type) == 0;
        }
    }
    return count;
}

static void views_follow_the_run(apsis_sim* sim, const apsis_replay* replay) {
    apsis_player player;
    EXPECT(moves_of(sim).can_climb);
    EXPECT(!moves_of(sim).can_dash);
    EXPECT(moves_of(sim).air_jumps_left == 1);
    EXPECT(moves_of(sim).air_dashes_left == 0);

    EXPECT(play_to(sim, replay, ON_LADDER, "collected") == 1);
    EXPECT(moves_of(sim).climbing);
    EXPECT(moves_of(sim).air_dashes_left == 1);
    EXPECT(apsis_sim_player(sim, &player) == 0);
    EXPECT(player.radius == 12);
    EXPECT(player.height == 40);
    EXPECT(!entity_of(sim, "key").on);
    EXPECT(!entity_of(sim, "ledge").gone);

    EXPECT(play_to(sim, replay, apsis_replay_ticks(replay), "dashed") == 1);
    EXPECT(play_to(sim, replay, apsis_replay_ticks(replay), "crumbled") == 1);
    EXPECT(status_of(sim).won);
    EXPECT(entity_of(sim, "key").on);
    EXPECT(entity_of(sim, "ledge").gone);
    EXPECT(entity_of(sim, "pool").size.x == 160);
}

static void older_sizes_work(apsis_sim* sim, const apsis_replay* replay) {
    apsis_sized_input input = {.size = offsetof(apsis_sized_input, climb), .climb = 1, .dash = 1};
    apsis_moves moves = {.size = offsetof(apsis_moves, can_dash), .can_dash = 7};
    play_to(sim, replay, AT_LADDER, "");
    EXPECT(apsis_sim_step_sized(sim, &input) == 0);
    EXPECT(apsis_sim_moves(sim, &moves) == 0);
    EXPECT(!moves.climbing);
    EXPECT(moves.air_dashes_left == 1);
    EXPECT(moves.can_dash == 7);
    EXPECT(apsis_replay_input_sized(replay, 0, &input) == 0);
    EXPECT(input.move == 1);
    EXPECT(input.climb == 1);
    EXPECT(input.size == offsetof(apsis_sized_input, climb));
}

static void newer_sizes_work(apsis_sim* sim, const apsis_replay* replay) {
    struct {
        apsis_sized_input input;
        double glide;
    } newer = {{.size = sizeof newer, .dash = 1, .climb = NAN}, 7};
    play_to(sim, replay, AT_LADDER, "");
    EXPECT(apsis_sim_step_sized(sim, &newer.input) == 1);
    EXPECT(moves_of(sim).dashing);
    EXPECT(apsis_replay_input_sized(replay, ON_LADDER, &newer.input) == 0);
    EXPECT(newer.input.climb == 1);
    EXPECT(newer.input.size == sizeof newer);
    EXPECT(newer.glide == 0);
}

static void bad_sizes_are_refused(apsis_sim* sim, const apsis_replay* replay, apsis_pilot* pilot) {
    apsis_sized_input unset = {0};
    const apsis_sized_input huge = {.size = 1U << 30U};
    const apsis_sized_input no_such_gun = {.size = sizeof no_such_gun, .gun = 2};
    const apsis_sized_controls small = {.size = 8};
    const apsis_sized_controls endless = {.size = sizeof endless, .stick = {INFINITY, 0}};
    apsis_moves moves = {.size = 4, .facing = 7};
    const int32_t tick = status_of(sim).tick;
    REFUSED(apsis_sim_step_sized(sim, &unset), "\"input\" has a size of 0, which must be from 40");
    REFUSED(apsis_sim_step_sized(sim, &huge), "has a size of 1073741824");
    REFUSED(apsis_sim_step_sized(sim, &no_such_gun), "no such gun");
    REFUSED(apsis_sim_step_sized(sim, NULL), "\"input\" is null");
    REFUSED(apsis_sim_step_sized(NULL, &unset), "\"sim\" is null");
    REFUSED(apsis_replay_input_sized(replay, 0, &unset), "\"out\" has a size of 0");
    REFUSED(apsis_replay_input_sized(replay, -1, &unset), "\"tick\" is negative");
    REFUSED(apsis_pilot_control_sized(pilot, sim, &small), "\"controls\" has a size of 8");
    REFUSED(apsis_pilot_control_sized(pilot, sim, &endless), "not finite");
    REFUSED(apsis_sim_moves(sim, &moves), "\"out\" has a size of 4");
    REFUSED(apsis_sim_moves(sim, NULL), "\"out\" is null");
    EXPECT(moves.facing == 7);
    EXPECT(status_of(sim).tick == tick);
}

static void is_piloted(apsis_sim* sim, const apsis_replay* replay, apsis_pilot* pilot) {
    apsis_sized_controls controls = {.size = sizeof controls, .stick = {0, -1}};
    play_to(sim, replay, AT_LADDER, "");
    EXPECT(apsis_pilot_control_sized(pilot, sim, &controls) == 0);
    EXPECT(apsis_pilot_advance(pilot, sim, 0.1) == 0);
    EXPECT(moves_of(sim).climbing);
    controls.dash = 1;
    EXPECT(apsis_pilot_control_sized(pilot, sim, &controls) == 0);
    EXPECT(apsis_pilot_advance(pilot, sim, 0.05) == 1);
    EXPECT(moves_of(sim).dashing);
}

static void the_fixed_input_leaves_the_moves_out(apsis_sim* sim, const apsis_replay* replay) {
    apsis_input input;
    play_to(sim, replay, AT_LADDER, "");
    EXPECT(apsis_replay_input(replay, AT_LADDER, &input) == 0);
    EXPECT(apsis_sim_step(sim, &input) == 0);
    EXPECT(!moves_of(sim).climbing);
}

int main(int argc, char** argv) {
    EXPECT(argc == 3);
    apsis_sim* sim = apsis_sim_load(argv[1]);
    apsis_replay* replay = apsis_replay_load(argv[2]);
    EXPECT(sim);
    EXPECT(replay);
    apsis_pilot* pilot = apsis_pilot_new(sim, 800, 600, 1);
    views_follow_the_run(sim, replay);
    older_sizes_work(sim, replay);
    newer_sizes_work(sim, replay);
    bad_sizes_are_refused(sim, replay, pilot);
    is_piloted(sim, replay, pilot);
    the_fixed_input_leaves_the_moves_out(sim, replay);
    apsis_pilot_free(pilot);
    apsis_replay_free(replay);
    apsis_sim_free(sim);
    return 0;
}
