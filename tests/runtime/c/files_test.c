/* c_files_test loads and reloads a level through a reader of its own, and from text. */

#include <apsis/apsis_c.h>
#include <stddef.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define EXPECT(condition) expect((condition) != 0, #condition, __LINE__)
#define REFUSED(call, failure, words) EXPECT((call) == (failure) && strstr(apsis_error(), words))
#define HEADER(format) "{\"format\": \"apsis-" format "\", \"version\": 1, "
#define LEVEL(more) HEADER("level") "\"entities\": [{\"id\": \"spawn\", \"kind\": \"spawn\"}" more "]}"
#define BLOCK(id, x) \
    ", {\"id\": \"" id "\", \"kind\": \"solid\", \"position\": [" x ", 99], \"points\": [[0, 0], [9, 0], [0, 9]]}"

static const char* const manifest =
    HEADER("bundle") "\"levels\": [{\"id\": \"a\", \"path\": \"levels/a.level.json\"}]}";
static const char* const replay_text = HEADER("replay") "\"inputs\": [{\"ticks\": 4}]}";

static void expect(int holds, const char* what, int line) {
    if (holds) return;
    (void)fprintf(stderr, "files_test.c:%d: not so: %s. The last error: %s\n", line, what, apsis_error());
    exit(1);
}

static int32_t length_of(const char* text) {
    return (int32_t)strlen(text);
}

typedef struct archive {
    const char* level;
    int64_t version;
} archive;

/* It hands each file over in two pieces. */
static int32_t read_file(void* context, const char* path, apsis_file* file) {
    const char* text = NULL;
    if (strcmp(path, "assets/bundle.json") == 0) text = manifest;
    if (strcmp(path, "assets/a.replay.json") == 0) text = replay_text;
    if (strcmp(path, "assets/levels/a.level.json") == 0) text = ((const archive*)context)->level;
    if (!text) return 0;
    apsis_file_write(file, text, 1);
    apsis_file_write(file, text + 1, length_of(text) - 1);
    return 1;
}

static int32_t read_badly(void* context, const char* path, apsis_file* file) {
    (void)context;
    (void)path;
    apsis_file_write(file, NULL, 5);
    return 1;
}

static int64_t stamp_file(void* context, const char* path) {
    (void)path;
    return ((const archive*)context)->version;
}

static void change(archive* files, const char* level) {
    files->level = level;
    ++files->version;
}

static void test_loading(apsis_reader reader) {
    apsis_campaign* campaign = apsis_campaign_open_with(&reader, "assets");
    EXPECT(campaign && strcmp(apsis_campaign_path(campaign, 0), "assets/levels/a.level.json") == 0);
    apsis_campaign_free(campaign);
    campaign = apsis_campaign_from_text(manifest, length_of(manifest), "bundle.json");
    EXPECT(campaign && strcmp(apsis_campaign_path(campaign, 0), "levels/a.level.json") == 0);
    apsis_campaign_free(campaign);

    apsis_replay* replay = apsis_replay_load_with(&reader, "assets/a.replay.json");
    EXPECT(apsis_replay_ticks(replay) == 4);
    apsis_replay_free(replay);
    replay = apsis_replay_from_text(replay_text, length_of(replay_text));
    EXPECT(apsis_replay_ticks(replay) == 4);
    apsis_replay_free(replay);

    apsis_sim* sim = apsis_sim_from_text(LEVEL("") "and more", length_of(LEVEL("")), NULL, NULL);
    EXPECT(apsis_sim_find(sim, "spawn") == 0);
    apsis_sim_free(sim);
    reader.size = offsetof(apsis_reader, stamp);
    sim = apsis_sim_load_with(&reader, "assets");
    EXPECT(apsis_sim_reload_if_changed(sim) == 0);
    apsis_sim_free(sim);
}

static void test_reloading(apsis_reader reader, archive* files) {
    const apsis_outline* outlines = NULL;
    apsis_sim* sim = apsis_sim_load_with(&reader, "assets");
    EXPECT(apsis_sim_outlines(sim, &outlines) == 1);
    EXPECT(apsis_sim_reload_if_changed(sim) == 0);
    change(files, "{");
    REFUSED(apsis_sim_reload_if_changed(sim), -1, "assets/levels/a.level.json");
    EXPECT(apsis_sim_reload_if_changed(sim) == 0);
    change(files, LEVEL(BLOCK("a", "0") BLOCK("b", "50")));
    EXPECT(apsis_sim_reload_if_changed(sim) == APSIS_RELOADED_LEVEL);
    EXPECT(apsis_sim_outlines(sim, &outlines) == 2);
    EXPECT(apsis_sim_reload(sim) == APSIS_RELOADED_LEVEL);
    EXPECT(apsis_sim_reload_from_text(sim, LEVEL(""), length_of(LEVEL(""))) == APSIS_RELOADED_LEVEL);
    EXPECT(apsis_sim_outlines(sim, &outlines) == 0);
    REFUSED(apsis_sim_reload_from_text(sim, "{", -1), -1, "size");
    apsis_sim_free(sim);
}

static void test_bad_arguments(apsis_reader reader) {
    REFUSED(apsis_sim_load_with(NULL, "assets"), NULL, "reader");
    REFUSED(apsis_sim_load_with(&reader, NULL), NULL, "path");
    REFUSED(apsis_sim_load_with(&reader, "other"), NULL, "not among the game's files");
    REFUSED(apsis_sim_from_text(NULL, 3, NULL, NULL), NULL, "text");
    REFUSED(apsis_campaign_from_text(manifest, length_of(manifest), NULL), NULL, "path");
    REFUSED(apsis_sim_reload(NULL), -1, "sim");
    REFUSED(apsis_sim_reload_if_changed(NULL), -1, "sim");
    REFUSED(apsis_file_write(NULL, "a", 1), -1, "file");
    reader.read = read_badly;
    REFUSED(apsis_replay_load_with(&reader, "a"), NULL, "apsis_file_write");
    reader.read = NULL;
    REFUSED(apsis_campaign_open_with(&reader, "assets"), NULL, "read function");
    reader.size = 0;
    REFUSED(apsis_sim_load_with(&reader, "assets"), NULL, "size");
}

int main(void) {
    archive files = {LEVEL(BLOCK("a", "0")), 1};
    const apsis_reader reader = {.size = sizeof reader, .context = &files, .read = read_file, .stamp = stamp_file};
    test_loading(reader);
    test_reloading(reader, &files);
    test_bad_arguments(reader);
    return 0;
}
