#include <random>

#include "core/analysis/recording.h"
#include "core/base/files.h"
#include "core/runtime/saved_state.h"
#include "tests/support/simulations.h"

using namespace apsis;
using namespace apsis::test;

namespace {

/// Gives commands of every sort at random, many of which are refused.
class Meddler {
public:
    explicit Meddler(unsigned seed) : random_(seed) {}

    Input input() {
        return {.move = below(3) - 1.0, .jump = below(3) == 0, .aim = below(360) * 1.0, .fire = below(9) == 0};
    }

    void meddle(Simulation& run) {
        const std::vector<const char*> kinds{"enemy", "marker", "marker", "pickup",
                                             "crate", "door",   "hazard", "platform"};
        const std::vector<const char*> own_kinds{"enemy", "hazard", "pickup", "goal"};
        const std::string id = some_id(run);
        const Vec2 near = run.player().position + vector(200);
        const std::optional<bool> order = below(3) == 0 ? std::nullopt : std::optional(below(2) == 0);
        switch (below(18)) {
            case 0: run.set_position(id, near); break;
            case 1: run.set_velocity(id, vector(700)); break;
            case 2: run.push(id, vector(300)); break;
            case 3: run.tune(id, below(2) == 0 ? "{\n\"radius\": 6, // slim\n\"air_jumps\": 1}" : ""); break;
            case 4: run.set_health(id, 2, 3); break;
            case 5: run.hurt(id, 1, vector(400), 0.2); break;
            case 6: run.kill(id); break;
            case 7: run.respawn(id); break;
            case 8: run.set_signal(id, order); break;
            case 9: run.set_on(id, order); break;
            case 10: run.remove(id); break;
            case 11: run.take_over_kind(own_kinds[below(4)], below(3) > 0); break;
            case 12: run.collect(id); break;
            case 13: run.add_walker(id, R"({"guns": ["red"]})", order.has_value()); break;
            case 14: run.steer(id, input()); break;
            case 15: run.spawn_prefab("vault", near); break;
            default: run.spawn(kinds[below(8)], near); break;
        }
    }

    void play(Simulation& run, int ticks) {
        Input held;
        for (int i = 0; i < ticks; ++i) {
            if (below(10) == 0) held = input();
            while (below(5) == 0) meddle(run);
            run.step(held);
            if (below(20) == 0) CHECK_DONE(run.draw_parts_in(Box::around(run.player().position, 200), 0.5));
        }
    }

private:
    int below(std::size_t count) { return static_cast<int>(random_() % count); }

    Vec2 vector(int reach) {
        const double x = below(reach * 20UL) / 10.0 - reach;
        return {x, below(reach * 20UL) / 10.0 - reach};
    }

    std::string some_id(const Simulation& run) {
        const std::vector<std::string_view> walkers = run.walkers();
        const int choice = below(5);
        if (choice == 0) return "";
        if (choice == 1 && !walkers.empty()) return std::string(walkers[below(walkers.size())]);
        if (choice == 2) return "spawned-" + std::to_string(1 + below(8));
        return std::string(run.entity(below(run.entity_count())).id);
    }

    std::mt19937 random_;
};

const std::vector<std::string>& meddled_levels() {
    static const std::vector<std::string> names{
        "tests/fixtures/types/cave.level.json",    "tests/fixtures/instances/halls.level.json",
        "samples/levels/pest-control.level.json",  "samples/levels/orrery.level.json",
        "samples/levels/heavy-lifting.level.json", "samples/levels/fairground.level.json",
        "samples/levels/locksmith.level.json",     "samples/levels/evergreen.level.json"};
    return names;
}

}  // namespace

TEST_CASE("a run with any commands is repeated by its replay, in a game, in the core and when rewound") {
    unsigned seed = 0;
    for (const std::string& name : meddled_levels()) {
        CAPTURE(name);
        Simulation run = game_on_file(name);
        CHECK_DONE(run.start_recording());
        Meddler meddler(++seed);
        meddler.play(run, 200);
        run = Simulation(run);
        meddler.play(run, 200);
        const std::string text = *run.replay();

        Simulation again = game_on_file(name);
        const InputTrack track = *InputTrack::from_text(text);
        while (again.tick() < track.ticks()) REQUIRE(track.step(again).error == "");
        CHECK(again.hash() == run.hash());

        const CompiledLevel compiled(load_level(source_path(name))->level);
        const Replay replay = *read_replay(text, name);
        CHECK(replay.warnings.empty());
        CHECK(replay.commands.size() > 15);
        CHECK(write_replay(replay) == text);
        const RunResult result = run_replay(compiled, replay);
        CHECK(result.hash.text() == run.hash());
        CHECK(!result.parted_at);

        Recording recording(compiled, replay.start);
        recording.follow(compiled, replay, replay.ticks());
        CHECK(recording.replay().commands == replay.commands);
        recording.seek(compiled, 77);
        CHECK(recording.state().player.body.centre == run_replay(compiled, replay, 77).state.player.body.centre);
    }
}

TEST_CASE("a replay's command that an edited level refuses is named") {
    Simulation run = game_on(flat({spawn_at(), floor_block(), {"d", Door{}, {900, -48}}}));
    CHECK_DONE(run.start_recording());
    play_for(run, 3);
    CHECK_DONE(run.push(the_player, {0, -300}));
    for (int i = 0; i < 3; ++i) CHECK_DONE(run.set_on("d", true));
    play_for(run, 3);
    const Replay replay = *read_replay(*run.replay(), "a");
    CHECK(replay.commands.size() == 2);

    const Level edited = flat({spawn_at(), floor_block()});
    CHECK(has(run_replay(CompiledLevel(edited), replay).refusal, "\"set_on\" at tick 3 was refused. No entity"));
    Simulation again = game_on(edited);
    play_for(again, 3);
    const std::string before = again.save();
    CHECK(has(InputTrack::from_text(*run.replay())->step(again).error, "set_on"));
    CHECK(again.save() == before);
    CHECK(has(
        read_replay(R"({"format": "apsis-replay", "version": 1, "inputs": [], "commands": [{"tick": 0, "do": "kil"}]})",
                    "a")
            .error()
            .message,
        "kill"));
}

TEST_CASE("a restored run goes on just as a copy does, whatever the game has done") {
    unsigned seed = 100;
    for (const std::string& name : meddled_levels()) {
        CAPTURE(name);
        Simulation run = game_on_file(name);
        Meddler meddler(++seed);
        for (int round = 0; round < 3; ++round) {
            meddler.play(run, 100);
            meddler.meddle(run);
            const std::string bytes = run.save();
            Simulation restored = game_on_file(name);
            REQUIRE(restored.restore(bytes).error == "");
            CHECK(bool(restored.save() == bytes));
            Simulation copy = run;
            Meddler(seed).play(copy, 40);
            Meddler(seed).play(restored, 40);
            CHECK(restored.hash() == copy.hash());
        }
    }
}

TEST_CASE("bytes of another level, and damaged ones, are refused and change nothing") {
    Simulation run = game_on_file("samples/levels/pest-control.level.json");
    play_for(run, 50, right);
    const std::string bytes = run.save();
    play_for(run, 50, left);
    const std::string before = run.save();
    CHECK(has(game_on_file("samples/levels/ferry.level.json").restore(bytes).error, "another level, \"Pest control\""));
    CHECK(has(run.restore("").error, "not a saved state"));
    std::mt19937 random(5);
    for (int i = 0; i < 300; ++i) {
        std::string damaged = bytes;
        char& byte = damaged[random() % bytes.size()];
        byte = static_cast<char>(byte ^ (1U << (random() % 8)));
        CHECK(!run.restore(damaged));
        CHECK(!run.restore(bytes.substr(0, random() % bytes.size())));
    }
    CHECK(bool(run.save() == before));

    Simulation edited = game_on(flat({spawn_at(), floor_block(), {"d", Door{}, {900, -48}}}));
    CHECK(has(edited.restore(game_on(flat({spawn_at(), floor_block()})).save()).error, "before it was edited"));
}

TEST_CASE("a note is any bytes, is read with no level, and is guarded too") {
    const std::string note("a\0\xff", 3);
    Simulation run = game_on(flat({spawn_at(), floor_block()}));
    const std::string bytes = run.save(note);
    CHECK(*Simulation::note_in(bytes) == note);
    CHECK(*Simulation::note_in(run.save()) == "");
    CHECK_DONE(run.restore(bytes));
    CHECK(has(Simulation::note_in(bytes + "x").error, "damaged"));
}

TEST_CASE("a changed state whose checksum is right is refused, or else can be played") {
    std::mt19937 random(9);
    int restored = 0;
    for (const std::string& name : meddled_levels()) {
        Simulation run = game_on_file(name);
        Meddler(3).play(run, 60);
        const std::string bytes = run.save();
        for (int i = 0; i < 150; ++i) {
            std::string changed = bytes.substr(0, bytes.size() - sizeof(std::uint64_t));
            changed[random() % changed.size()] = static_cast<char>(random());
            if (!run.restore(with_checksum(changed))) continue;
            ++restored;
            play_for(run, 3, jump_right);
        }
    }
    CHECK(restored > 100);
}

TEST_CASE("a state that was saved by the first version to save any is still restored") {
    Simulation run = game_on_file("tests/fixtures/types/cave.level.json");
    REQUIRE(run.restore(*files::read(source_path("tests/fixtures/runtime/cave.state"))).error == "");
    CHECK(run.tick() == 60);
    CHECK(run.health(the_player).value().left == 2);
    CHECK(run.walker("pal").value().body.grounded);
    CHECK(entity_in(run, "spawned-1").type == "Slime");

    Simulation replayed = game_on_file("tests/fixtures/types/cave.level.json");
    const InputTrack track = *InputTrack::load(source_path("tests/fixtures/runtime/cave.replay.json"));
    while (replayed.tick() < track.ticks()) REQUIRE(track.step(replayed).error == "");
    CHECK(replayed.entity_count() == run.entity_count());
    CHECK_NEAR(distance(replayed.player().position, run.player().position), 0, 0.5);
}
