#include <fmt/core.h>
#include <filesystem>
#include "core/base/paths.h"
#include "core/display/window.h"
#include "core/level/links.h"
#include "core/playtest/playtest_file.h"
#include "core/project/new_project.h"
#include "editor/commands/browser_commands.h"
#include "editor/commands/mode_commands.h"
#include "editor/commands/open_commands.h"
#include "editor/commands/shared_file_commands.h"
#include "editor/controller/editor_controller.h"
#include "editor/controller/starting_state.h"
#include "editor/ui/shell/shell.h"
#include "tests/monkey/monkey.h"
#include "tests/support/playtests.h"
#include "tests/support/succeed.h"

// apsis-monkey SEED COUNT FOLDER: sends random input through the real interface, working in FOLDER/monkey, which it
// empties first. It fails if undo does not return each level to its first bytes.
namespace apsis::test {
namespace {

/// Keeps the monkey inside its folder, and holds each tab to what it was when it opened.
class Keeper {
public:
    Keeper(EditorState& state, std::string folder) : state_(state), folder_(std::move(folder)) {}

    void watch() {
        state_.finished = false;
        state_.preferences.ui_scale = 1;
        state_.preferences.shortcuts.clear();
        for (const auto& tab : state_.tabs.all) first_.try_emplace(tab->document.identity(), tab->document.committed());
        for (Prompt& prompt : state_.dialogs.prompts) {
            auto* asking = std::get_if<FilePrompt>(&prompt);
            if (asking && !paths::is_within(asking->browser.folder, folder_)) enter_folder(asking->browser, folder_);
            if (asking && asking->browser.name.find('/') != std::string::npos) asking->browser.name.clear();
        }
    }

    /// Undoes every tab to its start, and compares. It then leaves one, with a sample in it now and then.
    void check_undo(std::size_t round) {
        state_.dialogs.prompts.clear();
        return_to_editing(state_);
        for (const auto& tab : state_.tabs.all) {
            Document& document = tab->document;
            undone_ += document.history().cursor();
            while (document.last_done()) document.undo();
            const Level& first = first_.at(document.identity());
            // A save takes the starter pictures along, and so changes their paths in the step that it is made at.
            const auto text_of = [&](const Level& level) {
                const Rewrite unnamed = [](const std::string&) { return "file"; };
                // Shared files are not undone here, so both levels are seen with those as they are now.
                const Level now = with_shared_files_read(level, present_texts(state_));
                return write_level(document.path().empty() ? now : with_paths(now, unnamed));
            };
            if (text_of(document.committed()) != text_of(first)) {
                succeed(files::write(folder_ + "/first.json", text_of(first)));
                succeed(files::write(folder_ + "/undone.json", text_of(document.committed())));
                throw std::logic_error("Undo did not return " + document.title() +
                                       " to its first bytes. Compare first.json and undone.json in " + folder_);
            }
            ++compared_;
        }
        state_.tabs.all.erase(state_.tabs.all.begin() + 1, state_.tabs.all.end());
        state_.tabs.shown = 0;
        if (round % 3 == 1) return open_fresh_project(round);
        const Names samples = state_.files.samples;
        if (round % 5 == 4) return open_file(state_, folder_ + "/maps/traps.tmx");
        open_file(state_, samples[round % samples.size()]);
        if (round % 3 == 2) open_playtests(state_, {write_playtest_of(samples[round % samples.size()])});
    }

    std::string summary() const {
        return fmt::format("{} steps were undone, and {} levels were then as they began", undone_, compared_);
    }

private:
    /// With enough points for their trails to be plotted as a crowd's are. Returns its path.
    std::string write_playtest_of(const std::string& sample) const {
        constexpr unsigned attempts = 12;
        constexpr int half_a_minute = 1800;
        const CompiledLevel compiled(load_level(sample).value().level);
        playtest::Playtest playtest{sample};
        for (unsigned seed = 0; seed < attempts; ++seed) {
            playtest::Attempt attempt =
                attempt_at(compiled, paths::stem(sample), restless_inputs(seed, half_a_minute), std::to_string(seed));
            attempt.notes.push_back({attempt.track.end, std::string(seed * seed, 'w') + "%s##x\né星"});
            playtest.attempts.push_back(std::move(attempt));
        }
        std::string path = folder_ + "/monkey.playtest.json";
        succeed(files::write(path, playtest::write_playtest(playtest)));
        return path;
    }

    /// One with types and nested prefabs.
    void open_fresh_project(std::size_t round) {
        const std::string project = fmt::format("{}/project-{}", folder_, round);
        succeed(files::copy(APSIS_SOURCE_DIR "/tests/fixtures/types", project));
        succeed(files::copy(APSIS_SOURCE_DIR "/tests/fixtures/instances", project + "/halls"));
        succeed(adopt_folder(project).map([](const std::string&) {}));
        open_file(state_, project + "/halls/halls.level.json");
        open_file(state_, project + "/cave.level.json");
        state_.screen.bottom_panel = round % 2 == 0 ? BottomPanel::project : BottomPanel::types;
    }

    EditorState& state_;
    std::string folder_;
    std::map<std::string, Level> first_;
    std::size_t undone_ = 0;
    std::size_t compared_ = 0;
};

void run_monkey(unsigned seed, std::size_t count, const std::string& folder) {
    namespace fs = std::filesystem;
    fs::remove_all(folder + "/monkey");
    const std::string home = files::absolute(folder) + "/monkey";
    fs::create_directories(home);
    fs::copy(APSIS_SOURCE_DIR "/tests/fixtures/maps", home + "/maps", fs::copy_options::recursive);
    fs::copy(APSIS_DATA, home + "/data", fs::copy_options::recursive);
    EditorState state = starting_state({home + "/data", home + "/config", home, home, home + "/state"});
    EditorController editor(state);
    editor.run([](EditorState& now) { open_file(now, now.files.samples.front()); });
    const std::unique_ptr<Window> window = Window::open("Apsis", {1600, 900}, 1).value();
    Monkey monkey(seed);
    Keeper keeper(state, home);
    std::size_t acts = 0;
    std::size_t rounds = 0;
    const auto after_frame = [&](ui::Ui& ui, const FrameCost&) {
        keeper.watch();
        if (!window->events().empty()) return;
        ++acts;
        if (acts % 1000 == 0 || acts > count || state.document().level().entities().size() > 500) {
            ui.typing.reset();
            ui.scrub.reset();
            ++rounds;
            editor.run([&](EditorState&) { keeper.check_undo(rounds); });
            keeper.watch();
        }
        state.finished = acts > count;
        monkey.act(ui, window->events());
    };
    succeed(run_shell(*window, editor, {.after_frame = after_frame, .paints_every = 200}));
    fmt::print("{} clicks, drags and keys: {}.\n", count, keeper.summary());
}

}  // namespace
}  // namespace apsis::test

int main(int argc, char** argv) {
    try {
        const apsis::Names words(argv, argv + argc);
        apsis::test::run_monkey(static_cast<unsigned>(std::stoul(words.at(1))), std::stoul(words.at(2)), words.at(3));
        return 0;
    } catch (const std::exception& error) {
        static_cast<void>(std::fputs(error.what(), stderr));
        return 1;
    }
}
