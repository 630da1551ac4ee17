#include <random>

#include "core/analysis/run.h"
#include "core/base/files.h"
#include "core/format/level_file.h"
#include "core/playtest/playtest_file.h"
#include "core/playtest/rerun.h"
#include "core/playtest/summary.h"
#include "core/sim/tick.h"
#include "tests/support/check.h"
#include "tests/support/levels.h"
#include "tests/support/playtests.h"
#include "tests/support/scratch.h"

using namespace apsis;
using namespace apsis::test;

namespace {

/// It is won by running right, and has spikes to the left.
Level runway(const Entities& more = {}) {
    Entities entities{spawn_at(), floor_block(), {"goal", Goal{}, {600, -24}}, {"spikes", Hazard{}, {-200, -8}}};
    entities.insert(entities.end(), more.begin(), more.end());
    return flat(entities);
}

playtest::Attempt runway_attempt(double move, int ticks, const std::string& id) {
    return attempt_at(CompiledLevel(runway()), "runway", {{{ticks, {.move = move}}}}, id);
}

playtest::Playtest sent_back(const playtest::Playtest& played) {
    return playtest::read_playtest(playtest::write_playtest(played), "sent").value();
}

Level shipped_level(const std::string& name) {
    return load_level(source_path("samples/levels/" + name + ".level.json")).value().level;
}

}  // namespace

TEST_CASE("any attempt comes back from its file with the same inputs, a true track, and runs the same again") {
    unsigned seed = 0;
    for (const char* name : {"crater-country", "moonrise", "fairground", "shove", "springboard", "three-rooms"}) {
        const CompiledLevel compiled(shipped_level(name));
        for (int round = 0; round < 3; ++round) {
            CAPTURE(name);
            Replay inputs = restless_inputs(++seed, 900);
            inputs.inputs[3].input = {0.35, true, -171, true, true, Gun::blue, true, -0.05, true};
            const playtest::Attempt played = attempt_at(compiled, name, inputs, "1");
            const playtest::Playtest file = sent_back({"t", {played}});
            const playtest::Attempt& back = file.attempts.at(0);
            CHECK(back.replay == played.replay);
            CHECK(sent_back(file) == file);
            CHECK(playtest::run_again(compiled, back).change == playtest::Change::none);

            Trail trail;
            const auto follow = [&](const State& state) { trail.add(compiled, state); };
            const RunResult run = run_replay(compiled, back.replay, std::nullopt, follow);
            CHECK(std::ssize(back.track.deaths) == run.state.deaths);
            double furthest = 0;
            for (const playtest::Leg& leg : back.track.legs) {
                for (std::size_t i = 0; i < leg.points.size(); ++i) {
                    const Trail::Mark truth = trail.mark_at(leg.tick_of(i));
                    const Vec2 at_rest = truth.carrier.id.empty() ? truth.at : truth.at_rest;
                    furthest = std::max(furthest, distance(leg.points[i], at_rest));
                }
            }
            CHECK(furthest < 0.71);
        }
    }
}

TEST_CASE("a death lies where the player died, and no line leads from there to the checkpoint") {
    const playtest::Track track = runway_attempt(-1, 70, "1").track;
    REQUIRE(track.deaths.size() == 1);
    CHECK(std::abs(track.deaths[0].at.x + 200) < 80);
    const PosedTrail posed = playtest::posed_track(track, {});
    REQUIRE(posed.stretches.size() == 2);
    CHECK(posed.stretches[0].back() == track.deaths[0].at);
    CHECK(posed.handovers.empty());
}

TEST_CASE("an edit changes only the runs that it touches, and tells where each parts") {
    const playtest::Attempt winner = runway_attempt(1, 600, "1");
    const playtest::Attempt quitter = runway_attempt(1, 40, "2");
    REQUIRE(winner.ending == playtest::Ending::won);

    const CompiledLevel walled(runway({block("wall", 400, -300, 440, 0)}));
    const playtest::Rerun stopped = playtest::run_again(walled, winner);
    CHECK(stopped.change == playtest::Change::no_longer_wins);
    CHECK(stopped.parting.at.x > 350);
    CHECK(stopped.parting.at.x < 400);
    CHECK(has(playtest::change_text(winner, stopped), "no longer wins; differs from 1."));
    CHECK(playtest::run_again(walled, quitter).change == playtest::Change::none);

    const CompiledLevel shorter(runway({{"near", Goal{}, {80, -24}}}));
    CHECK(playtest::run_again(shorter, quitter).change == playtest::Change::now_wins);
    CHECK(playtest::run_again(shorter, winner).change == playtest::Change::other_way);
}

TEST_CASE("attempts at another version of the level or the simulation, or that do not repeat, are each said to be so") {
    std::vector attempts(4, runway_attempt(1, 600, ""));
    for (std::size_t i = 0; i < attempts.size(); ++i) attempts[i].id = std::to_string(i);
    attempts[0].replay.level_hash = "other";
    attempts[1].replay.simulation = simulation_version - 1;
    attempts[2].track.legs[0].points[5].y -= 30;
    playtest::Returns returns;
    returns.add({"t", attempts}, "anna");

    const auto reruns = playtest::run_again(CompiledLevel(runway()), returns.attempts(), 2);
    const Names sentences = playtest::rerun_sentences(returns.attempts(), reruns, level_hash(runway()));
    REQUIRE(sentences.size() == 4);
    CHECK(has(sentences[0], "1 of 4 attempts was played on another version of this level"));
    CHECK(has(sentences[1], "another version of the simulation"));
    CHECK(has(sentences[2], "cannot be repeated here"));
    CHECK(has(sentences[3], "1 of 4 attempts would go otherwise."));
}

TEST_CASE("a tester's later file adds only what is new, in either order, and the summary counts people") {
    const playtest::Playtest early{"a", {runway_attempt(-1, 70, "1"), runway_attempt(1, 30, "2")}};
    const playtest::Playtest late{"a", {runway_attempt(-1, 70, "1"), runway_attempt(1, 600, "2")}};
    playtest::Playtest other{"b", {runway_attempt(-1, 130, "1")}};
    other.attempts[0].ending = playtest::Ending::restarted;

    playtest::Returns returns;
    CHECK(returns.add(early, "game") == 2);
    CHECK(returns.add(late, "game (1)") == 1);
    CHECK(returns.add(early, "game") == 0);
    CHECK(returns.add(other, "game") == 1);
    CHECK(returns.attempts().at(1).number == 2);
    CHECK(returns.attempts().at(2).tester == "game 2");

    const playtest::Summary summary = playtest::summary_of(returns.attempts());
    const int time = late.attempts[1].ticks();
    CHECK(summary == playtest::Summary{2, 1, 3, 1, 1, 1, 3, 0, time, time});
    CHECK(playtest::completion_text(summary) == "1 of 2 (50%)");
    CHECK(playtest::hot_spots(playtest::spots_of(playtest::Mishap::death, returns.attempts())).at(0).count == 3);
    returns.add({"5b84c214", other.attempts}, "game-5b84c214 (1)");
    CHECK(returns.attempts().back().tester == "5b84");
    CHECK(playtest::time_text(744) == "12.4 s");
    CHECK(playtest::time_text(3599) == "1:00.0");
}

TEST_CASE("an attempt finds its level by id, by file name, or once that is renamed by its hash") {
    std::vector attempts(4, runway_attempt(1, 30, ""));
    const Names levels{"one", "cave", "old-name", "elsewhere"};
    for (std::size_t i = 0; i < attempts.size(); ++i) attempts[i].id = attempts[i].level = levels[i];
    attempts[3].replay.level_hash = "";
    playtest::Returns returns;
    returns.add({"t", attempts}, "anna");
    const std::vector<playtest::KnownLevel> known{{"one", "cave", ""}, {"two", "new-name", level_hash(runway())}};
    const playtest::SortedReturns sorted = playtest::sorted_by_level(returns, known);
    CHECK(sorted.of_levels[0].size() == 2);
    CHECK(sorted.of_levels[1].size() == 1);
    CHECK(sorted.of_others.size() == 1);
}

TEST_CASE("hot spots hold every spot once, hottest first") {
    std::mt19937 random(5);
    std::vector<playtest::Spot> spots(300);
    for (std::size_t i = 0; i < spots.size(); ++i) {
        const unsigned spread = i < 100 ? 40 : 5000;
        spots[i].at_rest = {static_cast<double>(random() % spread) - 20, static_cast<double>(random() % spread) - 20};
    }
    const std::vector<playtest::HotSpot> found = playtest::hot_spots(spots);
    std::size_t total = 0;
    for (const playtest::HotSpot& spot : found) total += spot.count;
    CHECK(total == spots.size());
    CHECK(found[0].count >= 100);
    CHECK(length(found[0].middle.at) < 10);
}

TEST_CASE("a damaged playtest is refused with its cause, wherever it is cut or spoilt") {
    playtest::Attempt attempt = runway_attempt(-1, 70, "1");
    attempt.notes.push_back({attempt.track.end, "hard"});
    const std::string text = playtest::write_playtest({"t", {attempt}});
    for (std::size_t size = 0; size + 2 < text.size(); ++size)
        CHECK(has(playtest::read_playtest(text.substr(0, size), "cut").error().message, "cut: "));

    const auto error_with = [&](const std::string& part, const std::string& other) {
        std::string spoilt = text;
        spoilt.replace(spoilt.find(part), part.size(), other);
        return playtest::read_playtest(spoilt, "f").error().message;
    };
    CHECK(has(error_with("\"version\": 1", "\"version\": 2"), "version 2 is newer"));
    CHECK(has(error_with("gave_up", "bored"), "won, restarted or gave_up"));
    CHECK(has(error_with("[70,-1]", "[71,-1]"), "do not last as long as the inputs"));
    CHECK(has(error_with("[70,-1]", "[70,-7]"), "from -1 to 1"));
    CHECK(has(error_with("[70,-1]", "[800000], [800000]"), "limit of four hours"));
    CHECK(has(error_with("\"steps\": [", "\"steps\": [1,"), "numbers, for the leg's ticks"));
    CHECK(has(error_with("\"steps\": [0", "\"steps\": [1e300"), "1,000,000,000 px"));
    CHECK(has(error_with("hard", std::string(2001, 'a')), "limit of 2,000"));
}

TEST_CASE("playtests are known by a name that a browser has changed, or else by how they begin") {
    CHECK(playtest::is_playtest_name("game.playtest (1).json"));
    CHECK(!playtest::is_playtest_name("my.playtest.level.json"));
    CHECK(playtest::tester_named_by("mail/Anna.Playtest.JSON") == "Anna");

    const Scratch scratch;
    const std::string renamed = scratch.write("bo.json", playtest::write_playtest({"t"}));
    scratch.write("other.json", "{}");
    CHECK(playtest::playtests_at(scratch.folder()).value() == Names{renamed});
}

TEST_CASE("the first playtest's file still opens whole") {
    const std::string folder = source_path("tests/fixtures/playtests") + "/";
    const playtest::Playtest file = playtest::load_playtest(folder + "anna.playtest.json").value();
    CHECK(playtest::write_playtest(file) == files::read(folder + "anna.playtest.json").value());
    const CompiledLevel compiled(load_level(folder + "moonrise.level.json").value().level);
    for (const playtest::Attempt& attempt : file.attempts)
        CHECK(playtest::run_again(compiled, attempt).change == playtest::Change::none);
}
