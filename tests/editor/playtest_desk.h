#pragma once

#include "core/playtest/playtest_file.h"
#include "editor/commands/open_commands.h"
#include "editor/state/tested_level.h"
#include "tests/editor/desk.h"
#include "tests/support/playtests.h"

namespace apsis::test {

/// The goal lies to the right of the start, and spikes to its left.
inline Level spiked_hall(Entities more = {}) {
    more.insert(
        more.end(),
        {spawn_at(), floor_block(), {"spikes", Hazard{.size = {32, 32}}, {-160, -16}}, {"exit", Goal{}, {320, -24}}});
    return flat(std::move(more));
}

/// On that hall: a win, a run that dies and is started again, and one that stands still, writes a note and gives up.
inline playtest::Playtest three_attempts(const std::string& tester, const std::string& level_id = "hall",
                                         const Level& level = spiked_hall()) {
    const CompiledLevel compiled(level);
    playtest::Playtest playtest{tester,
                                {attempt_at(compiled, level_id, {{{200, right}}}, level_id + "1"),
                                 attempt_at(compiled, level_id, {{{150, {}}, {60, left}, {30, {}}}}, level_id + "2"),
                                 attempt_at(compiled, level_id, {{{200, {}}}}, level_id + "3")}};
    playtest.attempts[1].ending = playtest::Ending::restarted;
    playtest.attempts[2].notes.push_back({playtest.attempts[2].track.end, "Which way? %s ##"});
    return playtest;
}

struct PlaytestDesk : Desk {
    PlaytestDesk() { state.preferences.auto_solve = false; }

    std::string write(const std::string& name, const playtest::Playtest& playtest) const {
        return scratch.write(name, playtest::write_playtest(playtest));
    }
    void open_hall(const Level& level = spiked_hall()) { open(scratch.write("hall.level.json", write_level(level))); }
    void run(const Command& command) {
        editor.run(command);
        editor.finish_jobs();
    }
    void drop_files(Names paths) {
        const Names playtests = take_out_playtests(paths);
        REQUIRE(paths.empty());
        run([&](EditorState& now) { open_playtests(now, playtests); });
    }
    void drop(const playtest::Playtest& playtest) { drop_files({write(playtest.tester + ".playtest.json", playtest)}); }

    const PlaytestListing& listing() const {
        REQUIRE(state.playtests.listing != nullptr);
        return *state.playtests.listing;
    }
    std::shared_ptr<const playtest::Attempt> attempt(std::size_t index) const {
        return listing().attempts.at(index).returned->attempt;
    }
};

}  // namespace apsis::test
