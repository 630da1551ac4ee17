/* Asks about a small level through the C interface. */

#include <apsis/apsis_c.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define EXPECT(condition) expect((condition) != 0, #condition, __LINE__)
#define REFUSED(call, words) EXPECT((call) == -1 && strstr(apsis_error(), words))

static void expect(int holds, const char* what, int line) {
    if (holds) return;
    (void)fprintf(stderr, "questions_test.c:%d: not so: %s. The last error: %s\n", line, what, apsis_error());
    exit(1);
}

static const char level[] =
    "{\"format\": \"apsis-level\", \"version\": 1, \"gravity\": [0, 1500], \"entities\": ["
    "{\"id\": \"bug\", \"kind\": \"enemy\", \"position\": [200, -13], \"weak_to\": \"blue\"},"
    "{\"id\": \"floor\", \"kind\": \"solid\", \"points\": [[-900, 0], [900, 0], [900, 50], [-900, 50]]},"
    "{\"id\": \"nest 1\", \"kind\": \"marker\", \"type\": \"nest\", \"position\": [300, -20], \"size\": [20, 20]},"
    "{\"id\": \"nest 2\", \"kind\": \"marker\", \"type\": \"nest\", \"position\": [400, -20]},"
    "{\"id\": \"start\", \"kind\": \"spawn\", \"position\": [0, -17]}]}";

static void test_casts(const apsis_sim* sim) {
    apsis_hit hit = {.size = sizeof hit};
    EXPECT(apsis_sim_cast_ray(sim, 100, -25, 0, 100, NULL, &hit) == 1);
    EXPECT(strcmp(hit.entity, "floor") == 0 && hit.categories == APSIS_CATEGORY_GROUND);
    EXPECT(hit.fraction == 0.25 && hit.point.x == 100 && hit.normal.y == -1);
    EXPECT(apsis_sim_cast_ray(sim, 100, -25, 0, -100, NULL, &hit) == 0);
    EXPECT(hit.fraction == 1 && hit.entity[0] == 0);

    apsis_filter filter = {.size = sizeof filter, .categories = APSIS_CATEGORY_ALL};
    EXPECT(apsis_sim_cast_ray(sim, -99, -15, 999, 0, &filter, &hit) == 1 && hit.categories == APSIS_CATEGORY_PLAYER);
    filter.ignore = APSIS_PLAYER;
    EXPECT(apsis_sim_cast_ray(sim, -99, -15, 999, 0, &filter, &hit) == 1 && strcmp(hit.entity, "bug") == 0);
    filter.type = "nest";
    EXPECT(apsis_sim_cast_ray(sim, -99, -15, 999, 0, &filter, &hit) == 1 && strcmp(hit.entity, "nest 1") == 0);

    apsis_probe box = {.centre = {100, -60}, .size = {20, 20}};
    EXPECT(apsis_sim_sweep(sim, &box, 0, 100, NULL, &hit) == 1 && fabs(hit.fraction - 0.5) < 1e-9);

    REFUSED(apsis_sim_cast_ray(NULL, 0, 0, 0, 1, NULL, &hit), "sim");
    REFUSED(apsis_sim_cast_ray(sim, NAN, 0, 0, 1, NULL, &hit), "position");
    REFUSED(apsis_sim_cast_ray(sim, 0, 0, 0, 1, NULL, NULL), "out");
    REFUSED(apsis_sim_sweep(sim, NULL, 0, 1, NULL, &hit), "probe");
    filter.size = 0;
    REFUSED(apsis_sim_sweep(sim, &box, 0, 1, &filter, &hit), "filter");
    box.radius = -1;
    REFUSED(apsis_sim_sweep(sim, &box, 0, 1, NULL, &hit), "radius");
    EXPECT(fabs(hit.fraction - 0.5) < 1e-9);
}

static void test_lists(const apsis_sim* sim) {
    const apsis_filter all = {.size = sizeof all, .categories = APSIS_CATEGORY_ALL};
    const apsis_probe circle = {.radius = 500};
    apsis_overlap found[3] = {{0}};
    EXPECT(apsis_sim_find_overlaps(sim, &circle, &all, NULL, 0) == 4);
    EXPECT(apsis_sim_find_overlaps(sim, &circle, &all, found, 2) == 4);
    EXPECT(found[0].categories == APSIS_CATEGORY_PLAYER && strcmp(found[1].entity, "bug") == 0 && !found[2].entity);
    REFUSED(apsis_sim_find_overlaps(sim, &circle, &all, NULL, 1), "out");
    REFUSED(apsis_sim_find_overlaps(sim, &circle, &all, found, -1), "capacity");

    int32_t indices[2];
    EXPECT(apsis_sim_entities_of_type(sim, "nest", indices, 2) == 2 && indices[0] == 2 && indices[1] == 3);
    EXPECT(apsis_sim_entities_of_kind(sim, "solid", indices, 2) == 1 && indices[0] == 1);
    EXPECT(apsis_sim_entities_of_kind(sim, "door", indices, 2) == 0);
    REFUSED(apsis_sim_entities_of_kind(sim, NULL, indices, 2), "kind");
    EXPECT(apsis_sim_has(sim, "bug") == 1 && apsis_sim_has(sim, "nobody") == 0);
    REFUSED(apsis_sim_has(sim, NULL), "id");
}

static void test_fields(apsis_sim* sim) {
    enum { MOST_KEYS = 100 };
    const apsis_item* items = NULL;
    const char* keys[MOST_KEYS];
    EXPECT(apsis_sim_kind_field(sim, "bug", "weak_to", &items) == 1 && strcmp(items[0].text, "blue") == 0);
    EXPECT(apsis_sim_kind_field(sim, "floor", "points", &items) == 4 && items[2].point.y == 50);
    EXPECT(apsis_sim_kind_field(sim, "floor", "crumble_after", &items) == 0);
    REFUSED(apsis_sim_kind_field(sim, "bug", "points", &items), "points");
    REFUSED(apsis_sim_kind_field(sim, "nobody", "points", &items), "nobody");
    int32_t count = apsis_sim_kind_keys(sim, "bug", keys, MOST_KEYS);
    EXPECT(count > 7 && count <= MOST_KEYS);
    for (int32_t i = 0; i < count; ++i) EXPECT(apsis_sim_kind_field(sim, "bug", keys[i], &items) >= 0);

    EXPECT(apsis_sim_tune(sim, APSIS_PLAYER, "{\"run_speed\": 99}") == 0);
    EXPECT(apsis_sim_tuning_field(sim, APSIS_PLAYER, "run_speed", &items) == 1 && items[0].number == 99);
    REFUSED(apsis_sim_tuning_field(sim, "bug", "run_speed", &items), "walker");
    REFUSED(apsis_sim_tuning_field(sim, APSIS_PLAYER, "speed", &items), "speed");
    count = apsis_tuning_keys(keys, MOST_KEYS);
    EXPECT(count > 30 && count <= MOST_KEYS);
    for (int32_t i = 0; i < count; ++i) EXPECT(apsis_sim_tuning_field(sim, APSIS_PLAYER, keys[i], &items) >= 0);
}

static void test_shots(apsis_sim* sim) {
    const apsis_input fire = {.aim = -90, .fire = 1, .gun = APSIS_GUN_BLUE};
    apsis_shot shot = {.size = sizeof shot};
    REFUSED(apsis_sim_shot(sim, 0, &shot), "index");
    EXPECT(apsis_sim_step(sim, &fire) >= 1);
    EXPECT(apsis_sim_shot_count(sim) == 1 && apsis_sim_shot(sim, 0, &shot) == 0);
    EXPECT(shot.gun == APSIS_GUN_BLUE && shot.velocity.y < 0 && shot.position.y < -17 && shot.age > 0);
}

int main(void) {
    apsis_sim* sim = apsis_sim_from_text(level, (int32_t)strlen(level), NULL, NULL);
    EXPECT(sim);
    test_casts(sim);
    test_lists(sim);
    test_fields(sim);
    test_shots(sim);
    apsis_sim_free(sim);
    return 0;
}
