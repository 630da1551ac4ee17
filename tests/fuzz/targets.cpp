#include "tests/fuzz/targets.h"

#include <sys/mman.h>
#include <unistd.h>
#include "core/analysis/run.h"
#include "core/base/paths.h"
#include "core/check/check.h"
#include "core/format/art_file.h"
#include "core/format/conflict_markers.h"
#include "core/format/level_file.h"
#include "core/format/level_list.h"
#include "core/format/project_file.h"
#include "core/format/shared_files.h"
#include "core/format/types_file.h"
#include "core/image/aseprite/painter.h"
#include "core/image/pixels.h"
#include "core/level/geometry.h"
#include "core/merge/canonical.h"
#include "core/merge/diff.h"
#include "core/merge/merge.h"
#include "core/picture/picture_file.h"
#include "core/playtest/playtest_file.h"
#include "core/playtest/rerun.h"
#include "core/playtest/summary.h"
#include "core/project/mending.h"
#include "core/runtime/saved_state.h"
#include "core/scene/art/backdrop.h"
#include "core/scene/stage.h"
#include "editor/convert/maps/building/build_level.h"
#include "editor/convert/maps/meaning/guesses.h"
#include "editor/convert/maps/read_game.h"
#include "editor/convert/maps/world/build_world.h"
#include "editor/convert/unity_curve.h"
#include "editor/document/clip.h"

namespace apsis::test {
namespace {

constexpr const char* fuzzed_level = APSIS_SOURCE_DIR "/tests/fixtures/v1/fuzzed.level.json";
constexpr const char* fuzzed_map = APSIS_SOURCE_DIR "/tests/fixtures/maps/fuzzed";

void promise(bool kept, const std::string& what) {
    if (!kept) throw std::logic_error(what);
}

/// A file in memory, for the readers that take a path.
std::string file_of(const std::string& bytes) {
    static const int file = memfd_create("fuzzed", 0);
    promise(ftruncate(file, 0) == 0 && pwrite(file, bytes.data(), bytes.size(), 0) == std::ssize(bytes),
            "The input can be written.");
    return "/proc/self/fd/" + std::to_string(file);
}

void holds_when_saved(const Level& level) {
    const std::string text = write_level(level);
    const Result<LevelFile> again = read_level(text, fuzzed_level);
    promise(again.has_value(), "What is saved opens: " + (again ? "" : again.error().message));
    promise(write_level(again->level) == text, "What is saved saves the same again.");
}

void fuzz_level(const std::string& bytes) {
    const Result<LevelFile> file = read_level(bytes, fuzzed_level);
    if (!file) return;
    holds_when_saved(file->level);
    check_level(file->level);
    // The editor shows a level that has errors too.
    Stage stage;
    stage.show(file->level);
    Scene scene;
    scene.add(draw_backdrop(file->level, stage.pictures(), Camera{}));
    stage.draw(scene, Camera{});
    stage.draw_wires(scene, stage.extent());
}

void fuzz_player(const std::string& bytes) {
    const Result<Player> player = load_player(file_of(bytes));
    if (!player) return;
    check_player(*player);
    promise(load_player(file_of(write_player_file(*player))) == *player, "A player's file saves whole.");
}

void fuzz_sprites(const std::string& bytes) {
    if (const Result<Sprites> sprites = load_sprites(file_of(bytes))) check_sprites(*sprites);
}

void fuzz_types(const std::string& bytes) {
    static const Level cave = load_level(APSIS_SOURCE_DIR "/tests/fixtures/types/cave.level.json").value().level;
    const Result<TypeSet> types = read_types(bytes, "");
    if (!types) return;
    const std::string text = write_types(*types, "");
    promise(read_types(text, "").map([](const TypeSet& again) { return write_types(again, ""); }) == text,
            "Types that are saved save the same again.");
    const Level level = with_shared_files_read(
        cave, [&](const std::string& path) { return path.ends_with(paths::types_ending) ? bytes : files::read(path); });
    check_level(level);
    promise(read_level(write_level(level), fuzzed_level).has_value(), "A level with those types saves and opens.");
}

void fuzz_art(const std::string& bytes) {
    static const Level glade = load_level(APSIS_SOURCE_DIR "/tests/fixtures/art/glade.level.json").value().level;
    const Result<Art> art = read_art_file(bytes, "");
    if (!art) return;
    const std::string text = write_art_file(*art);
    promise(read_art_file(text, "").map(write_art_file) == text, "Art that is saved saves the same again.");
    const Level level = with_shared_files_read(
        glade, [&](const std::string& path) { return path.ends_with(paths::art_ending) ? bytes : files::read(path); });
    promise(!has_errors(check_level(level)), "No art keeps a level from being played.");
    Stage stage;
    stage.show(level);
    Scene scene;
    scene.add(draw_backdrop(level, stage.pictures(), Camera{}));
    stage.draw(scene, Camera{});
}

void fuzz_world(const std::string& bytes) {
    if (const Result<LevelList> world = load_world(file_of(bytes)))
        promise(load_world(file_of(write_world(*world))).has_value(), "A world that is saved opens.");
}

void fuzz_project(const std::string& bytes) {
    const std::string path = APSIS_SOURCE_DIR "/tests/fixtures/project/apsis.project.json";
    const Result<Project> project = read_project(bytes, path);
    if (!project) return;
    const std::string text = write_project(*project);
    promise(read_project(text, path).map(write_project) == text, "A project that is saved saves the same again.");
    const Moves moves{{{project->resolve("levels"), project->resolve("maps")}}};
    const Result<std::string> mended = text_with_moves(bytes, path, moves);
    promise(mended && read_project(*mended, path), "A project that is mended opens.");
}

void fuzz_replay(const std::string& bytes) {
    static const CompiledLevel world(
        load_level(APSIS_SOURCE_DIR "/tests/fixtures/v1/everything.level.json").value().level);
    const Result<Replay> replay = read_replay(bytes, "fuzzed");
    if (!replay) return;
    promise(read_replay(write_replay(*replay), "saved").has_value(), "A replay that is saved opens.");
    run_replay(world, *replay, std::min(replay->ticks(), 20));
}

void fuzz_playtest(const std::string& bytes) {
    constexpr int longest_run = 600;
    static const CompiledLevel world(
        load_level(APSIS_SOURCE_DIR "/tests/fixtures/playtests/moonrise.level.json").value().level);
    Result<playtest::Playtest> file = playtest::read_playtest(bytes, "fuzzed");
    if (!file) return;
    promise(playtest::read_playtest(playtest::write_playtest(*file), "saved").has_value(),
            "A playtest that is saved opens.");
    playtest::Returns returns;
    returns.add(std::move(*file), "tester");
    playtest::hot_spots(playtest::spots_of(playtest::Mishap::death, returns.attempts()));
    for (const playtest::Returned& returned : returns.attempts()) {
        playtest::posed_track(returned.attempt->track, {});
        if (returned.attempt->ticks() <= longest_run) playtest::run_again(world, *returned.attempt);
    }
}

/// Its checksum is made right, or no change would get past that.
void fuzz_state(const std::string& bytes) {
    constexpr std::size_t checksum_bytes = 8;
    constexpr int ticks = 20;
    static const CompiledLevel cave(load_level(APSIS_SOURCE_DIR "/tests/fixtures/types/cave.level.json").value().level);
    static const std::string hash = level_hash(cave.level);
    const std::string sealed = with_checksum(bytes.substr(0, bytes.size() - std::min(bytes.size(), checksum_bytes)));
    Result<SavedRun> saved = read_saved_run(cave, hash, sealed, {}, files::read_named);
    for (int i = 0; saved && i < ticks; ++i) step(level_in(cave, saved->state), saved->state, {.move = 1});
}

/// The input is a file with conflict markers, which give three versions, or else one side of a level.
void fuzz_merge(const std::string& bytes) {
    static const std::string base = files::read(APSIS_SOURCE_DIR "/tests/fixtures/v1/everything.level.json").value();
    static const std::string ours = files::read(APSIS_SOURCE_DIR "/tests/fixtures/v1/tiles.level.json").value();
    const Result<MarkedSides> sides = split_at_markers(bytes);
    const bool is_marked = sides && has_conflict_markers(bytes);
    const Versions versions =
        is_marked ? Versions{sides->base.value_or(""), sides->ours, sides->theirs} : Versions{base, ours, bytes};
    static_cast<void>(describe_changes({versions.ours}, {versions.theirs}));
    for (const Side winner : {Side::ours, Side::theirs}) {
        const Result<Merged> merged = merge_texts(versions, winner, "fuzzed");
        if (!merged) return;
        promise(canonical_text(merged->text, "merged", format_of(merged->text)) == merged->text,
                "What is merged opens, and is canonical.");
    }
}

void fuzz_map(const std::string& bytes) {
    const Result<ForeignGame> game = read_game(bytes, fuzzed_map);
    if (!game) return;
    const ImportChoices choices = guess_choices(*game);
    const Result<Imported> imported = build_level(*game, choices);
    if (imported && !has_errors(check_level(imported->level))) holds_when_saved(imported->level);
    const std::string folder = paths::parent(fuzzed_map);
    const Result<ImportedWorld> world =
        build_world(*game, choices, {.world_path = folder + "/fuzzed.world.json", .levels_folder = folder});
    promise(!world || !world->levels.empty(), "A world that is imported has a level.");
}

void fuzz_unity(const std::string& bytes) {
    holds_unity_curve(bytes);
    for (const UnityCurve& curve : read_unity_curves(bytes, "fuzzed").value_or(std::vector<UnityCurve>{})) {
        unlike_a_jump(curve.keys);
        static_cast<void>(rescaled(curve.keys));
        promise(read_unity_curves(unity_clipboard_text({.keys = curve.keys}), "saved").has_value(),
                "A curve that is copied pastes.");
    }
}

/// Frames that are large would only make it slow.
void fuzz_picture(const std::string& bytes) {
    constexpr double most_pixels = 256 * 256;
    constexpr int most_frames = 8;
    const Result<PictureFacts> facts = picture_facts_of(bytes);
    if (!facts || facts->size.x * facts->size.y > most_pixels) return;
    const int frames = static_cast<int>(facts->frame_seconds.size());
    for (const PictureTag& tag : facts->tags)
        promise(0 <= tag.first && tag.first <= tag.last && tag.last < frames, "A tag lies among the frames.");
    if (frames == 0) {
        const std::string path = file_of(bytes);
        static_cast<void>(probe_image(path));
        const Result<Image> image = load_image(path);
        return promise(!image || size_of(*image) == facts->size, "A picture has the size that its header gives.");
    }
    const Result<aseprite::Drawing> drawing = aseprite::read_drawing(bytes);
    if (!drawing) return;
    const bool is_whole = has_whole_pixels(*drawing);
    for (int i = 0; i < std::min(frames, most_frames); ++i)
        promise(paint_frame(*drawing, drawing->frames[i]) || !is_whole, "An Aseprite file that is whole can be drawn.");
}

void fuzz_clipboard(const std::string& bytes) {
    static const Level home = load_level(APSIS_SOURCE_DIR "/tests/fixtures/v1/everything.level.json").value().level;
    const Result<Clip> clip = read_clip(bytes, fuzzed_level);
    if (!clip) return;
    Edit edit{home};
    paste(edit, clip->level, {{64, 0}, bytes.size() % 2 == 0});
    holds_when_saved(edit.level);
}

void fuzz_simulation(const std::string& bytes) {
    const Result<LevelFile> file = read_level(bytes, fuzzed_level);
    if (!file || has_errors(check_level(file->level))) return;
    const Replay inputs{{{15, {.move = 1}},
                         {15, {.move = 1, .jump = true}},
                         {10, {.move = -1, .aim = 20, .grab = true, .fire = true}}}};
    const Vec2 end = run_replay(CompiledLevel(file->level), inputs).state.player.body.centre;
    promise(std::isfinite(length(end)), "The player is somewhere.");
}

}  // namespace

std::span<const FuzzTarget> fuzz_targets() {
    static constexpr std::array<FuzzTarget, 17> targets{{{"level", fuzz_level},
                                                         {"player", fuzz_player},
                                                         {"sprites", fuzz_sprites},
                                                         {"types", fuzz_types},
                                                         {"art", fuzz_art},
                                                         {"world", fuzz_world},
                                                         {"project", fuzz_project},
                                                         {"replay", fuzz_replay},
                                                         {"playtest", fuzz_playtest},
                                                         {"state", fuzz_state},
                                                         {"merge", fuzz_merge},
                                                         {"tiled", fuzz_map},
                                                         {"ldtk", fuzz_map},
                                                         {"unity", fuzz_unity},
                                                         {"picture", fuzz_picture},
                                                         {"clipboard", fuzz_clipboard},
                                                         {"simulate", fuzz_simulation}}};
    return targets;
}

}  // namespace apsis::test
