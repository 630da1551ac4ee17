/* c_commands_test refusals LEVEL gives bad arguments to every function of "Commands" and "Saved states". With any other
 * first word it is the C program of tests/runtime/bindings/same_run_test.py. The level is the fixtures' cave. */

#include <apsis/apsis_c.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define EXPECT(condition) expect((condition) != 0, #condition, __LINE__)
#define DONE(call) EXPECT((call) >= 0)
#define REFUSED(call, words) EXPECT((call) == -1 && strstr(apsis_error(), words))
#define GIVES_NULL(call, words) EXPECT((call) == NULL && strstr(apsis_error(), words))

static void expect(int holds, const char* what, int line) {
    if (holds) return;
    (void)fprintf(stderr, "commands_test.c:%d: not so: %s. The last error: %s\n", line, what, apsis_error());
    exit(1);
}

enum { HALF_TIME = 120, FULL_TIME = 240, MOST_BYTES = 1 << 16 };
static const char* const friend_id = "zoë";

static apsis_status status_of(const apsis_sim* sim) {
    apsis_status status;
    DONE(apsis_sim_status(sim, &status));
    return status;
}

static void give_timed_commands(apsis_sim* sim, int32_t tick) {
    if (tick == 0) {
        DONE(apsis_sim_set_health(sim, APSIS_PLAYER, 5, 5));
        DONE(apsis_sim_take_over_kind(sim, "enemy", 1));
        DONE(apsis_sim_take_over_type(sim, "Slime", 1));
        DONE(apsis_sim_tune(sim, APSIS_PLAYER, "{\"run_speed\":200.5}"));
        EXPECT(apsis_sim_spawn(sim, "marker", 60, -17, "{\"id\":\"zoë\"}"));
        DONE(apsis_sim_add_walker(sim, friend_id, "{\"run_speed\":120}", 1));
    } else if (tick == 10) {
        EXPECT(apsis_sim_spawn(sim, "door", 850, -48, "{\"id\":\"door\",\"size\":[20,96]}"));
        EXPECT(apsis_sim_spawn(sim, "button", -100, -3, "{\"id\":\"button\"}"));
        EXPECT(apsis_sim_spawn(sim, "crate", -50, -200, "{\"id\":\"crate\"}"));
        EXPECT(apsis_sim_spawn(sim, "pickup", 0, -300, "{\"id\":\"coin\"}"));
        EXPECT(apsis_sim_spawn_type(sim, "Slime", 500, -16, NULL));
        EXPECT(apsis_sim_spawn_prefab(sim, "vault", 750, 0, NULL));
    } else if (tick == 20) {
        DONE(apsis_sim_set_on(sim, "door", APSIS_ON));
        DONE(apsis_sim_set_signal(sim, "button", APSIS_OFF));
        DONE(apsis_sim_take_over(sim, "quick-slime", 0));
        DONE(apsis_sim_push(sim, "crate", -50, -100));
        DONE(apsis_sim_set_velocity(sim, friend_id, 10, -300));
        DONE(apsis_sim_collect(sim, "coin"));
        DONE(apsis_sim_kill(sim, "quick-slime"));
    } else if (tick == 150) {
        DONE(apsis_sim_set_on(sim, "door", APSIS_AS_LEVEL_SAYS));
        DONE(apsis_sim_respawn(sim, "quick-slime"));
        DONE(apsis_sim_remove(sim, "spawned-1"));
        DONE(apsis_sim_set_position(sim, "crate", 100, -100));
        EXPECT(apsis_sim_spawn(sim, "pickup", 0, -200, NULL));
    } else if (tick == FULL_TIME - 1) {
        DONE(apsis_sim_win(sim, "flag"));
    }
}

static void hurt_those_touched(apsis_sim* sim) {
    for (int32_t i = 0; i < apsis_sim_event_detail_count(sim); ++i) {
        apsis_event_detail event = {.size = sizeof event};
        DONE(apsis_sim_event_detail(sim, i, &event));
        if (strcmp(event.type, "touched") != 0 || status_of(sim).won) continue;
        DONE(apsis_sim_hurt(sim, event.walker, 0.25, event.normal.x * 200, -200, 0.5));
    }
}

static void play_until(apsis_sim* sim, int32_t last_tick) {
    const apsis_filter enemies = {.size = sizeof enemies, .categories = APSIS_CATEGORY_ENEMY};
    for (int32_t tick = status_of(sim).tick; tick < last_tick && !status_of(sim).won; ++tick) {
        give_timed_commands(sim, tick);
        apsis_player hero;
        apsis_player follower;
        apsis_hit ahead = {.size = sizeof ahead};
        DONE(apsis_sim_player(sim, &hero));
        DONE(apsis_sim_walker(sim, friend_id, &follower));
        const apsis_sized_input chase = {.size = sizeof chase, .move = follower.position.x < hero.position.x ? 1 : -1};
        DONE(apsis_sim_steer(sim, friend_id, &chase));
        DONE(apsis_sim_cast_ray(sim, hero.position.x, hero.position.y, 400, 0, &enemies, &ahead));
        const apsis_sized_input input = {.size = sizeof input,
                                         .move = 0.5 + ahead.fraction / 2,
                                         .jump = tick % 200 < 5,
                                         .resync = tick == HALF_TIME};
        DONE(apsis_sim_step_sized(sim, &input));
        hurt_those_touched(sim);
    }
}

static void write_file(const char* path, const void* bytes, size_t size) {
    FILE* file = fopen(path, "wb");
    EXPECT(file && fwrite(bytes, 1, size, file) == size && fclose(file) == 0);
}

static void play_replay(apsis_sim* sim, const char* path) {
    apsis_replay* replay = apsis_replay_load(path);
    DONE(apsis_replay_begin(replay, sim));
    while (status_of(sim).tick < apsis_replay_ticks(replay) && !status_of(sim).won)
        DONE(apsis_replay_step(replay, sim));
    apsis_replay_free(replay);
}

static void play_script(apsis_sim* sim, const char* replay_path, const char* state_path) {
    const void* bytes = NULL;
    DONE(apsis_sim_start_recording(sim));
    play_until(sim, HALF_TIME);
    const int32_t size = apsis_sim_save(sim, &bytes);
    DONE(size);
    write_file(state_path, bytes, (size_t)size);
    play_until(sim, FULL_TIME);
    const char* replay = apsis_sim_replay(sim);
    EXPECT(replay);
    write_file(replay_path, replay, strlen(replay));
}

static void resume_script(apsis_sim* sim, const char* state_path) {
    static char bytes[MOST_BYTES];
    FILE* file = fopen(state_path, "rb");
    EXPECT(file);
    DONE(apsis_sim_restore(sim, bytes, (int32_t)fread(bytes, 1, sizeof bytes, file)));
    EXPECT(fclose(file) == 0);
    play_until(sim, FULL_TIME);
}

/* Tries each function that takes an id, with a simulation or an id that is bad. */
static void refuse_by_id(apsis_sim* sim, const char* id, const char* words) {
    const apsis_sized_input input = {.size = sizeof input};
    apsis_player walker;
    apsis_moves moves = {.size = sizeof moves};
    apsis_health health = {.size = sizeof health};
    REFUSED(apsis_sim_set_position(sim, id, 0, 0), words);
    REFUSED(apsis_sim_set_velocity(sim, id, 0, 0), words);
    REFUSED(apsis_sim_push(sim, id, 0, 0), words);
    REFUSED(apsis_sim_tune(sim, id, NULL), words);
    REFUSED(apsis_sim_set_health(sim, id, 1, 1), words);
    REFUSED(apsis_sim_hurt(sim, id, 1, 0, 0, 0), words);
    REFUSED(apsis_sim_kill(sim, id), words);
    REFUSED(apsis_sim_respawn(sim, id), words);
    REFUSED(apsis_sim_set_signal(sim, id, APSIS_ON), words);
    REFUSED(apsis_sim_set_on(sim, id, APSIS_ON), words);
    REFUSED(apsis_sim_take_over(sim, id, 1), words);
    REFUSED(apsis_sim_take_over_kind(sim, id, 1), words);
    REFUSED(apsis_sim_take_over_type(sim, id, 1), words);
    REFUSED(apsis_sim_collect(sim, id), words);
    REFUSED(apsis_sim_win(sim, id), words);
    GIVES_NULL(apsis_sim_spawn(sim, id, 0, 0, NULL), words);
    GIVES_NULL(apsis_sim_spawn_type(sim, id, 0, 0, NULL), words);
    GIVES_NULL(apsis_sim_spawn_prefab(sim, id, 0, 0, NULL), words);
    REFUSED(apsis_sim_remove(sim, id), words);
    REFUSED(apsis_sim_add_walker(sim, id, NULL, 0), words);
    REFUSED(apsis_sim_steer(sim, id, &input), words);
    REFUSED(apsis_sim_walker(sim, id, &walker), words);
    REFUSED(apsis_sim_walker_moves(sim, id, &moves), words);
    REFUSED(apsis_sim_health(sim, id, &health), words);
}

static void refuse_number(apsis_sim* sim, apsis_pilot* pilot, double bad) {
    const apsis_sized_input input = {.size = sizeof input, .move = bad};
    REFUSED(apsis_sim_set_position(sim, APSIS_PLAYER, bad, 0), "not finite");
    REFUSED(apsis_sim_set_velocity(sim, "crate", 0, bad), "not finite");
    REFUSED(apsis_sim_push(sim, friend_id, bad, 0), "not finite");
    REFUSED(apsis_sim_set_health(sim, APSIS_PLAYER, bad, 1), "not finite");
    REFUSED(apsis_sim_set_health(sim, APSIS_PLAYER, 1, bad), "not finite");
    REFUSED(apsis_sim_hurt(sim, APSIS_PLAYER, bad, 0, 0, 0), "not finite");
    REFUSED(apsis_sim_hurt(sim, APSIS_PLAYER, 1, bad, 0, 0), "not finite");
    REFUSED(apsis_sim_hurt(sim, APSIS_PLAYER, 1, 0, 0, bad), "not finite");
    GIVES_NULL(apsis_sim_spawn(sim, "pickup", bad, 0, NULL), "not finite");
    GIVES_NULL(apsis_sim_spawn_type(sim, "Slime", 0, bad, NULL), "not finite");
    GIVES_NULL(apsis_sim_spawn_prefab(sim, "vault", bad, 0, NULL), "not finite");
    REFUSED(apsis_sim_steer(sim, friend_id, &input), "not finite");
    REFUSED(apsis_pilot_give_time(pilot, bad), "not finite");
}

static void refuse_other_nulls(apsis_sim* sim, apsis_pilot* pilot, const apsis_replay* replay) {
    const void* bytes = NULL;
    apsis_event_detail event = {.size = sizeof event};
    REFUSED(apsis_sim_revision(NULL), "null");
    REFUSED(apsis_sim_steer(sim, friend_id, NULL), "null");
    REFUSED(apsis_sim_walker(sim, friend_id, NULL), "null");
    REFUSED(apsis_sim_walker_moves(sim, friend_id, NULL), "null");
    REFUSED(apsis_sim_walker_count(NULL), "null");
    GIVES_NULL(apsis_sim_walker_id(NULL, 0), "null");
    REFUSED(apsis_sim_health(sim, friend_id, NULL), "null");
    REFUSED(apsis_sim_event_detail_count(NULL), "null");
    REFUSED(apsis_sim_event_detail(NULL, 0, &event), "null");
    REFUSED(apsis_pilot_give_time(NULL, 0), "null");
    REFUSED(apsis_pilot_step(NULL, sim), "null");
    REFUSED(apsis_pilot_step(pilot, NULL), "null");
    REFUSED(apsis_sim_save(NULL, &bytes), "null");
    REFUSED(apsis_sim_save(sim, NULL), "null");
    REFUSED(apsis_sim_save_with_note(sim, "", -1, &bytes), "negative");
    REFUSED(apsis_sim_restore(NULL, "", 0), "null");
    REFUSED(apsis_sim_restore(sim, NULL, 1), "null");
    REFUSED(apsis_sim_start_recording(NULL), "null");
    GIVES_NULL(apsis_sim_replay(NULL), "null");
    REFUSED(apsis_replay_step(NULL, sim), "null");
    REFUSED(apsis_replay_step(replay, NULL), "null");
    REFUSED(apsis_item_type(NULL), "null");
}

static void refuse_what_makes_no_sense(apsis_sim* sim, apsis_pilot* pilot) {
    const apsis_sized_input unsized = {.size = 0};
    const apsis_sized_input input = {.size = sizeof input};
    apsis_health health = {.size = 0};
    apsis_event_detail event = {.size = sizeof event};
    REFUSED(apsis_sim_set_position(sim, APSIS_PLAYER, 1e9, 0), "million");
    REFUSED(apsis_sim_push(sim, APSIS_PLAYER, 1e9, 0), "speed");
    REFUSED(apsis_sim_set_velocity(sim, "floor", 0, 0), "floor");
    REFUSED(apsis_sim_tune(sim, APSIS_PLAYER, "{\"run_sped\":1}"), "run_sped");
    REFUSED(apsis_sim_tune(sim, APSIS_PLAYER, "{"), "");
    REFUSED(apsis_sim_set_health(sim, APSIS_PLAYER, 2, 1), "Hit points");
    REFUSED(apsis_sim_hurt(sim, APSIS_PLAYER, -1, 0, 0, 0), "negative");
    REFUSED(apsis_sim_set_on(sim, "door", 3), "order");
    REFUSED(apsis_sim_set_signal(sim, "button", -1), "order");
    REFUSED(apsis_sim_collect(sim, "coin"), "taken already");
    REFUSED(apsis_sim_win(sim, "door"), "not a goal");
    GIVES_NULL(apsis_sim_spawn(sim, "pickup", 0, 0, "{\"id\":\"coin\"}"), "in use");
    GIVES_NULL(apsis_sim_spawn(sim, "pickup", 0, 0, "[]"), "");
    REFUSED(apsis_sim_remove(sim, "start"), "spawn");
    REFUSED(apsis_sim_add_walker(sim, friend_id, "{\"height\": 1}", 0), "height");
    REFUSED(apsis_sim_steer(sim, "plain-chest", &input), "add_walker");
    REFUSED(apsis_sim_steer(sim, friend_id, &unsized), "size");
    REFUSED(apsis_sim_health(sim, friend_id, &health), "size");
    GIVES_NULL(apsis_sim_walker_id(sim, 1), "index");
    REFUSED(apsis_sim_event_detail(sim, -1, &event), "index");
    REFUSED(apsis_pilot_give_time(pilot, -1), "negative");
}

static void test_refusals(apsis_sim* sim) {
    static char before[MOST_BYTES];
    const void* bytes = NULL;
    GIVES_NULL(apsis_sim_replay(sim), "record");
    play_until(sim, 160);
    REFUSED(apsis_sim_start_recording(sim), "before");
    const int32_t size = apsis_sim_save(sim, &bytes);
    EXPECT(size > 0 && size <= MOST_BYTES);
    memcpy(before, bytes, (size_t)size);

    const char* const stale =
        "{\"format\":\"apsis-replay\",\"version\":1,\"inputs\":[{\"ticks\":200}],"
        "\"commands\":[{\"tick\":160,\"do\":\"kill\",\"id\":\"spawned-1\"}]}";
    apsis_replay* replay = apsis_replay_from_text(stale, (int32_t)strlen(stale));
    apsis_pilot* pilot = apsis_pilot_new(sim, 640, 360, 1);
    EXPECT(replay && pilot);
    refuse_by_id(NULL, friend_id, "null");
    refuse_by_id(sim, NULL, "null");
    refuse_by_id(sim, "spawned-1", "spawned-1");
    refuse_number(sim, pilot, NAN);
    refuse_number(sim, pilot, -INFINITY);
    refuse_other_nulls(sim, pilot, replay);
    refuse_what_makes_no_sense(sim, pilot);
    REFUSED(apsis_replay_step(replay, sim), "spawned-1");
    REFUSED(apsis_sim_restore(sim, before, -1), "negative");
    REFUSED(apsis_sim_restore(sim, before, size - 1), "damaged");
    EXPECT(apsis_sim_save(sim, &bytes) == size && memcmp(before, bytes, (size_t)size) == 0);

    play_until(sim, FULL_TIME);
    DONE(apsis_sim_kill(sim, APSIS_PLAYER));

    char note[4] = "";
    const int32_t noted_size = apsis_sim_save_with_note(sim, "a\0long note", 11, &bytes);
    EXPECT(apsis_note_in(bytes, noted_size, note, sizeof note) == 11 && memcmp(note, "a\0lo", sizeof note) == 0);
    REFUSED(apsis_note_in(bytes, noted_size - 1, note, sizeof note), "damaged");
    REFUSED(apsis_note_in(bytes, noted_size, NULL, 0), "null");
    REFUSED(apsis_sim_save_with_note(sim, NULL, 1, &bytes), "null");
    apsis_pilot_free(pilot);
    apsis_replay_free(replay);
}

int main(int count, char** arguments) {
    EXPECT(count >= 3);
    apsis_sim* sim = apsis_sim_load(arguments[2]);
    EXPECT(sim);
    if (strcmp(arguments[1], "refusals") == 0) {
        test_refusals(sim);
    } else if (strcmp(arguments[1], "replay") == 0 && count == 4) {
        play_replay(sim, arguments[3]);
    } else if (strcmp(arguments[1], "script") == 0 && count == 5) {
        play_script(sim, arguments[3], arguments[4]);
    } else {
        EXPECT(count == 4);
        resume_script(sim, arguments[3]);
    }
    DONE(puts(apsis_sim_hash(sim)));
    apsis_sim_free(sim);
    return 0;
}
