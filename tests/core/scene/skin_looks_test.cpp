#include <random>

#include "core/check/check.h"
#include "core/level/art/level_art.h"
#include "core/level/art/skin_choice.h"
#include "core/level/player.h"
#include "core/level/typing.h"
#include "core/scene/art/wardrobe.h"
#include "core/scene/stage.h"
#include "tests/support/levels.h"
#include "tests/support/tagged_art.h"

using namespace apsis;
using namespace apsis::test;

namespace {

Settings settings_with_skins(ByName<Skin> skins) {
    Settings settings;
    set_art(settings, {}, {.skins = std::move(skins)});
    return settings;
}

Scene skinned_look(Entity entity, const Skin& skin, const Condition& condition = {}) {
    entity.skin = "own";
    Scene scene;
    scene.add(look_of(entity, settings_with_skins({{"own", skin}}), condition));
    return scene;
}

Box area_covered_by(const Picture& picture) {
    return picture.outline ? Box::of(picture.outline->front()) : picture.frame.bounds();
}

std::string source_of_state(const Outfit& outfit, SkinState state) {
    const Outfit::Part& part = outfit.part(state);
    return part.source == Outfit::Source::borrowed ? "as " + std::string(name_of(part.lender)) : part.animation.tag;
}

}  // namespace

TEST_CASE("a thing wears its own skin, or else its type's, its sort's or its kind's") {
    const Settings settings = settings_with_skins({{"pad", {}}, {"teleporter", {}}, {"old", {}}, {"mine", {}}});
    Entity pad{.kind = Pad{}};
    CHECK(skin_of(pad, settings).name == "pad");
    pad.as<Pad>()->mode = PadMode::teleport;
    CHECK(skin_of(pad, settings).name == "teleporter");
    pad.typing = SharedValue<Typing>::of({"new", SharedType::of({.name = "new", .formerly = {"old"}})});
    CHECK(skin_of(pad, settings).name == "old");
    pad.skin = "of another look";
    CHECK(skin_of(pad, settings).name == "old");
    pad.skin = "mine";
    CHECK(skin_of(pad, settings).name == "mine");
    pad.skin = "none";
    CHECK(skin_of(pad, settings).skin == nullptr);
}

TEST_CASE("a key, a power-up and a thing with its own picture do not take their kind's skin") {
    const Settings settings = settings_with_skins({{"pickup", {}}, {"door", {}}});
    CHECK(skin_of({.kind = Pickup{}}, settings).name == "pickup");
    CHECK(skin_of({.kind = Pickup{}}, settings, true).skin == nullptr);
    CHECK(skin_of({.kind = Pickup{.grants = SharedValue<Grants>::of({})}}, settings).skin == nullptr);
    CHECK(skin_of({.kind = Door{}}, settings, true).name == "door");
    CHECK(skin_of({.kind = Door{.image = "door.png"}}, settings).skin == nullptr);
}

TEST_CASE("an Aseprite file's tags are states by their usual words, and missing states borrow") {
    const Scratch scratch;
    const Names tags{"idleCrouch", "Idle", "WALK", "jumpUp", "jumpDown", "deathJump", "climbIdle", "climbMove"};
    const Outfit hero({tagged_file(scratch, "a.aseprite", {8, 8}, tags)}, SkinRole::player, {}, {});
    CHECK(source_of_state(hero, SkinState::idle) == "Idle");
    CHECK(source_of_state(hero, SkinState::running) == "WALK");
    CHECK(source_of_state(hero, SkinState::rising) == "jumpUp");
    CHECK(source_of_state(hero, SkinState::falling) == "jumpDown");
    CHECK(source_of_state(hero, SkinState::climbing) == "climbMove");
    CHECK(source_of_state(hero, SkinState::dying) == "deathJump");
    CHECK(source_of_state(hero, SkinState::sliding) == "as falling");
    CHECK(source_of_state(hero, SkinState::dashing) == "as running");

    const std::string prefixed = tagged_file(scratch, "b.aseprite", {8, 8}, {"fox_run", "fox_wall slide"});
    const Outfit fox({prefixed}, SkinRole::player, {}, {});
    CHECK(source_of_state(fox, SkinState::sliding) == "fox_wall slide");
    CHECK(source_of_state(fox, SkinState::idle) == "as running");
    CHECK(source_of_state(fox, SkinState::rising) == "as running");
    CHECK(fox.part(SkinState::dying).film.empty());
}

TEST_CASE("a skin's picture is its first state, unless other states cut it as a sheet") {
    const Scratch scratch;
    const std::string shut = tagged_file(scratch, "shut.aseprite", {16, 8});
    const std::string ajar = tagged_file(scratch, "ajar.aseprite", {16, 8});
    const Outfit two_files({.image = shut, .states = {{"open", {ajar}}}}, SkinRole::door, {}, {});
    CHECK(two_files.part(SkinState::closed).source == Outfit::Source::picture);
    const Outfit sheet({.image = shut, .states = {{"open", {.region = Rect{{8, 0}, {8, 8}}}}}}, SkinRole::door, {}, {});
    CHECK(source_of_state(sheet, SkinState::closed) == "as open");
}

TEST_CASE("every kind that can wear a skin shows it in any fit, and keeps its look if the picture is missing") {
    const Scratch scratch;
    const std::string file = tagged_file(scratch, "a.aseprite", {8, 8});
    for (const SkinWearer& wearer : skin_wearers()) {
        INFO(wearer.name);
        for (const SkinFit fit : {SkinFit::natural, SkinFit::stretch, SkinFit::slice})
            CHECK(!frames_of(file, skinned_look(wearer.example, {.image = file, .fit = fit})).empty());
        const Scene missing = skinned_look(wearer.example, {scratch.path("gone.png")});
        CHECK(missing.parts[0]->size() == look_of(wearer.example, settings_with_skins({{"other", {}}})).size());
    }
}

TEST_CASE("what stands is held at its feet and all else at its centre, and a walker is mirrored about its pivot") {
    const Scratch scratch;
    const std::string file = tagged_file(scratch, "a.aseprite", {20, 30});
    const auto bounds = [&](const Entity& entity, const Skin& skin) {
        return frames_of(file, skinned_look(entity, skin)).at(0).frame.bounds();
    };
    CHECK(bounds({.kind = Enemy{.radius = 12}}, {.image = file, .scale = 2}) == Box{{-20, -48}, {20, 12}});
    CHECK(bounds({.kind = Pickup{}}, {file}) == Box{{-10, -15}, {10, 15}});
    const Skin off_centre{file, Vec2{5, 28}};
    CHECK(bounds({.kind = Enemy{.radius = 12}}, off_centre) == Box{{-5, -16}, {15, 14}});
    const Entity leftward{.kind = Enemy{.radius = 12, .direction = -1}};
    CHECK(bounds(leftward, off_centre) == Box{{-15, -16}, {5, 14}});
    CHECK(frames_of(file, skinned_look(leftward, off_centre)).at(0).flip_x);
    CHECK(!frames_of(file, skinned_look(leftward, {.image = file, .facing = SkinFacing::left})).at(0).flip_x);
}

TEST_CASE("the slices of any skin cover its box exactly, in at most nine pictures from within the frame") {
    const Scratch scratch;
    const std::string file = tagged_file(scratch, "a.aseprite", {24, 16});
    std::mt19937 random(7);
    const auto between = [&](double low, double high) { return std::uniform_real_distribution(low, high)(random); };
    for (int trial = 0; trial < 200; ++trial) {
        const Vec2 size{std::exp(between(0, 12)), std::exp(between(0, 12))};
        const Skin skin{.image = file,
                        .scale = std::exp(between(-4, 4)),
                        .fit = SkinFit::slice,
                        .border = {std::floor(between(0, 20)), std::floor(between(0, 20))}};
        const std::vector<Picture> slices = frames_of(file, skinned_look({.kind = Crate{size}}, skin));
        CHECK(slices.size() <= 9);
        Box whole;
        double area = 0;
        for (const Picture& slice : slices) {
            const Box covered = area_covered_by(slice);
            whole.add(covered);
            area += covered.size().x * covered.size().y;
            CHECK(Box{{}, {24, 16}}.contains(slice.region.min));
            CHECK(Box{{}, {24, 16}}.contains(slice.region.max));
        }
        CHECK_NEAR(distance(whole.size(), size), 0, 1e-6);
        CHECK_NEAR(area / (size.x * size.y), 1, 1e-6);
    }
    CHECK(frames_of(file, skinned_look({.kind = Crate{}}, {.image = file, .scale = 0, .fit = SkinFit::slice})).empty());
}

TEST_CASE("a door that lies flat has its picture turned, and a tall hazard points both ways") {
    const Scratch scratch;
    const std::string tall_file = tagged_file(scratch, "door.aseprite", {8, 32});
    const Skin door{.image = tall_file, .fit = SkinFit::stretch};
    CHECK(frames_of(tall_file, skinned_look({.kind = Door{{16, 96}}}, door)).at(0).frame.half == Vec2{8, 48});
    const TurnedBox ledge = frames_of(tall_file, skinned_look({.kind = Door{{96, 16}}}, door)).at(0).frame;
    CHECK(ledge.half == Vec2{8, 48});
    CHECK_NEAR(ledge.bounds().size().x, 96, 1e-9);

    const std::string spikes = tagged_file(scratch, "spikes.aseprite", {8, 8});
    const auto halves =
        frames_of(spikes, skinned_look({.kind = Hazard{{16, 96}}}, {.image = spikes, .fit = SkinFit::slice}));
    REQUIRE(halves.size() == 2);
    CHECK_NEAR(halves[0].frame.pose.up().x, -1, 1e-9);
    CHECK_NEAR(halves[1].frame.pose.up().x, 1, 1e-9);
}

TEST_CASE("a deep hazard has one row of spikes, on a base of their last row of pixels") {
    const Scratch scratch;
    const std::string spikes = tagged_file(scratch, "spikes.aseprite", {8, 8});
    const auto rows =
        frames_of(spikes, skinned_look({.kind = Hazard{{48, 48}}}, {.image = spikes, .fit = SkinFit::slice}));
    REQUIRE(rows.size() == 2);
    CHECK(rows[0].frame.half.y == 4);
    CHECK(rows[0].frame.pose.position.y == -20);
    CHECK_FALSE(rows[0].repeats_y);
    CHECK(rows[1].frame.half.y == 20);
    CHECK(rows[1].region == Box{{0, 7}, {8, 8}});
}

TEST_CASE("decor wears the skin that is named as its picture's file, and no other") {
    Settings settings;
    set_art(settings, {}, {.skins = {{"hills.png", {}}, {"door", {}}, {"decor", {}}}});
    CHECK(skin_of({.kind = Decor{"far/hills.png"}}, settings).name == "hills.png");
    CHECK(skin_of({.kind = Decor{"door.png"}}, settings).skin == nullptr);
    CHECK(skin_of({.kind = Decor{"hills.png"}, .skin = "none"}, settings).skin == nullptr);
}

TEST_CASE("a skin still tells the player what the built-in look did") {
    const Scratch scratch;
    const std::string file = tagged_file(scratch, "a.aseprite", {8, 8});
    const auto marks_on = [&](const Entity& entity, const Condition& condition, bool marks) {
        return skinned_look(entity, {.image = file, .marks = marks}, condition).parts[0]->size();
    };
    const Condition locked{.situation = {.has_lock = true}};
    CHECK(marks_on({.kind = Door{}}, locked, true) > marks_on({.kind = Door{}}, {}, true));
    CHECK(marks_on({.kind = Door{}}, locked, false) == marks_on({.kind = Door{}}, {}, true));
    const Entity ledge{.kind = Platform{.crumbling = {0.5}}};
    CHECK(marks_on(ledge, {}, true) > marks_on(ledge, {}, false));
    const Scene blue = skinned_look({.kind = Enemy{.weak_to = Gun::blue}}, {file});
    CHECK(std::get<RoundBox>(blue.parts[0]->back()).color == color_of(Gun::blue));
    CHECK(marks_on({.kind = Enemy{}}, {.lit = true}, false) == 2);

    CHECK(frames_of(file, skinned_look({.kind = Pickup{}, .color = "#102030"}, {file})).at(0).tint == rgb(0x102030));
    CHECK(frames_of(file, skinned_look({.kind = Pad{}}, {file}, {.dimmed = true})).at(0).tint.r < 200);
}

TEST_CASE("a stage finds a skin that reaches far past its wearer, and keeps a look until its frame changes") {
    const Scratch scratch;
    const std::string file = tagged_file(scratch, "a.aseprite", {100, 100}, {"idle"});
    Stage stage;
    stage.show(wearing(flat({{"spikes", Hazard{}}}), {.skins = {{"hazard", {.image = file, .scale = 10}}}}));
    CHECK(stage.is_animated());
    const auto at = [&](double seconds) {
        Scene scene;
        stage.set_clock(seconds);
        stage.draw(scene, Box::around({490, -960}, 5));
        return scene;
    };
    const Scene first = at(0);
    CHECK(frame_numbers_of(file, first) == std::vector{0});
    CHECK(at(0.05).parts == first.parts);
    CHECK(frame_numbers_of(file, at(0.1)) == std::vector{1});
    stage.show(flat({{"spikes", Hazard{}}}));
    CHECK(!stage.is_animated());
}

TEST_CASE("decor plays an animation of the art's, a tag, or all of its Aseprite picture") {
    const Scratch scratch;
    const std::string file = tagged_file(scratch, "a.aseprite", {8, 8}, {"one", "two"});
    Settings settings;
    set_art(settings, {}, {.animations = {{"slow", {.image = file, .tag = "two", .rate = 1}}}});
    const auto frame_at = [&](const Decor& decor, double seconds) {
        Scene scene;
        scene.add(look_of({.kind = decor}, settings, {.seconds = seconds}));
        return frame_numbers_of(file, scene).at(0);
    };
    CHECK(frame_at({file}, 0.3) == 3);
    CHECK(frame_at({file}, 0.4) == 0);
    CHECK(frame_at({.image = file, .animation = "two"}, 0.2) == 2);
    CHECK(frame_at({.animation = "slow"}, 0.9) == 2);
    CHECK(frame_at({.animation = "slow"}, 1) == 3);
    CHECK(animation_of(Decor{"TORCH.ASE"}, settings).has_value());
}

TEST_CASE("a state that nothing has is a warning that names the likely one") {
    const Level level = wearing(flat({spawn_at(), floor_block()}), {.skins = {{"player", {.states = {{"run", {}}}}}}});
    const Problems problems = check_level(level);
    const auto found = std::ranges::find(problems, "unknown_state", &Problem::code);
    REQUIRE(found != problems.end());
    CHECK(has(found->message, "\"running\""));
}
