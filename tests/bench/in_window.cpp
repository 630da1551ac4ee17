#include "tests/bench/in_window.h"
#include "tests/support/succeed.h"

#include <fmt/core.h>
#include "core/display/window.h"
#include "editor/actions/action_table.h"
#include "editor/commands/edit_commands.h"
#include "editor/commands/instance_commands.h"
#include "editor/commands/mode_commands.h"
#include "editor/commands/open_commands.h"
#include "editor/commands/selection_commands.h"
#include "editor/commands/time_commands.h"
#include "editor/controller/editor_controller.h"
#include "editor/controller/starting_state.h"
#include "editor/ui/shell/shell.h"
#include "editor/ui/widgets/ui.h"
#include "tests/support/big_levels.h"

namespace apsis::test {
namespace {

/// Something that is done between two frames.
struct Move {
    enum class Counts { nothing, itself, own_time_of_frame, until_shown };

    std::string name;
    Counts counts = Counts::nothing;
    std::function<void(EditorController&)> run;
};

using Counts = Move::Counts;

auto running(Command command) {
    return [command = std::move(command)](EditorController& editor) { editor.run(command); };
}

auto acting(const char* id) {
    return running(performing(find_action(id)));
}

std::vector<Move> all_moves() {
    std::vector<Move> moves;
    const auto repeat = [&](int times, const std::vector<Move>& some) {
        for (int i = 0; i < times; ++i) moves.insert(moves.end(), some.begin(), some.end());
    };
    const Move settle{.run = &EditorController::finish_jobs};
    const auto pan = running([](EditorState& state) { state.tab().camera.pan({3, 0}); });
    const auto nudge_it = running([](EditorState& state) { nudge(state.document(), {0, 1}); });
    repeat(3, {settle});
    repeat(15, {{"Repaint with everything in view", Counts::until_shown, pan}});
    repeat(1, {{.run = running([](EditorState& state) {
                    state.tab().camera = {{900, 900}, 1, {1, 0}, state.tab().camera.size};
                })}});
    repeat(61, {{"A frame at working zoom, our own time", Counts::own_time_of_frame, pan}});
    repeat(5, {{"Select all, until shown", Counts::until_shown, running(select_all)},
               {"Move all, until shown", Counts::until_shown, nudge_it},
               {"Undo that, until shown", Counts::until_shown, acting("edit.undo")},
               {.run = running(back_out)},
               {"Select all", Counts::itself, running(select_all)},
               {"Move all", Counts::itself, nudge_it},
               {"Undo that", Counts::itself, acting("edit.undo")},
               {.run = running(back_out)},
               settle});
    repeat(1, {{.run = running([](EditorState& state) { state.document().select({{"e4"}}); })}});
    repeat(31, {{"Move one, with index, looks and problems", Counts::itself, [=](EditorController& editor) {
                     nudge_it(editor);
                     editor.advance(0);
                     editor.compose({});
                 }}});
    repeat(15, {{"Move one, until shown", Counts::until_shown, nudge_it}});
    repeat(5, {{.run = nudge_it},
               {"F5 to the first tick, after an edit", Counts::itself,
                [](EditorController& editor) {
                    acting("play.toggle")(editor);
                    acting("play.step")(editor);
                }},
               {.run = running(stop_play)},
               settle});
    return moves;
}

/// A prefab of ten parts, and a level with so many instances of it. Returns the level's path.
std::string write_instances(const std::string& folder, int count) {
    constexpr int columns = 40;
    std::vector<Entity> parts{{"floor", Solid{.points = {{-128, 0}, {128, 0}, {128, 32}, {-128, 32}}}},
                              {"plate", Button{}, {-64, -3}},
                              {"door", Door{}, {64, -48}},
                              {"line", Wire{{"plate"}, {"door"}}}};
    for (int i = 0; i < 6; ++i) parts.push_back({fmt::format("star{}", i), Pickup{}, {i * 40.0 - 100, -140}});
    succeed(files::write(folder + "/gate.prefab.json", write_level({{}, parts}, prefab_format)));

    std::vector<Entity> entities{{"start", Spawn{}, {0, -17}}};
    for (int i = 0; i < count; ++i) {
        const auto [row, column] = std::div(i, columns);
        entities.push_back({fmt::format("i{}", i), Instance{"gate.prefab.json"}, {column * 320.0, row * 256.0}});
    }
    std::string path = folder + "/gates.level.json";
    succeed(files::write(path, write_level({{.gravity = {0, 1500}}, entities})));
    return path;
}

std::vector<Move> prefab_moves(const std::string& path) {
    const auto nudging = [](const Selection& selection) {
        return running([selection](EditorState& state) {
            state.document().select(selection);
            nudge(state.document(), {0, 1});
        });
    };
    const Move settle{.run = &EditorController::finish_jobs};
    const Move show_prefab{.run = running([](EditorState& state) { edit_prefab_of(state, {"i0"}); })};
    const auto show_level = running([path](EditorState& state) { open_level(state, path); });
    const auto edit_and_show = [&](const std::string& name, const Command& edit) {
        return Move{name, Counts::until_shown, [=](EditorController& editor) {
                        editor.run(edit);
                        show_level(editor);
                    }};
    };
    const std::vector<Move> round{settle,
                                  {.run = nudging({{"i0/door"}})},
                                  settle,
                                  {"Apply an override, until shown", Counts::until_shown, acting("prefab.apply")},
                                  settle,
                                  show_prefab,
                                  edit_and_show("Move one part in the prefab's tab, until the level is shown",
                                                [](EditorState& state) {
                                                    state.document().select({{"door"}});
                                                    nudge(state.document(), {0, 1});
                                                }),
                                  settle,
                                  show_prefab,
                                  edit_and_show("The same for all ten", [](EditorState& state) {
                                      select_all(state);
                                      nudge(state.document(), {0, 1});
                                  })};
    std::vector<Move> moves;
    for (int i = 0; i < 9; ++i) moves.insert(moves.end(), round.begin(), round.end());
    return moves;
}

std::vector<Move> slider_moves() {
    // About what a px of the slider is worth.
    constexpr int ticks_a_frame = 3;
    const auto slide = running([](EditorState& state) { step_pose(state.tab(), ticks_a_frame); });
    const auto zoom_in = running([](EditorState& state) {
        state.tab().camera = {{300, 0}, 1, {1, 0}, state.tab().camera.size};
        state.document().select({{"moon0"}});
    });
    std::vector<Move> moves(3, {.run = &EditorController::finish_jobs});
    moves.insert(moves.end(), 61, {"Drag the slider with everything in view", Counts::own_time_of_frame, slide});
    moves.push_back({.run = zoom_in});
    moves.insert(moves.end(), 61, {"Drag the slider at working zoom", Counts::own_time_of_frame, slide});
    return moves;
}

std::vector<Move> playtest_moves(const std::string& folder) {
    const auto pan = running([](EditorState& state) { state.tab().camera.pan({1, 0}); });
    const auto zoom_in = running([](EditorState& state) {
        Camera& camera = state.tab().camera;
        camera = {state.document().level().entities().first_of(kinds_of<Spawn>)->position, 1, {1, 0}, camera.size};
    });
    const auto rest = [](EditorController&) {};
    const auto drop = [folder](EditorController& editor) {
        editor.patience.reset();
        editor.run([&](EditorState& state) { open_playtests(state, {folder}); });
    };
    const Move settle{.run = &EditorController::finish_jobs};
    std::vector<Move> moves(3, settle);
    const auto add_frames = [&](const std::string& when) {
        moves.insert(moves.end(), 31, {"A frame of panning, " + when, Counts::until_shown, pan});
        moves.insert(moves.end(), 31, {"Our own time in that, " + when, Counts::own_time_of_frame, pan});
    };
    add_frames("with no playtests");
    moves.push_back({"Drop the playtests, until shown", Counts::until_shown, drop});
    moves.push_back({"From then until all are run again", Counts::itself, &EditorController::finish_jobs});
    add_frames("with everything in view");
    moves.push_back({.run = zoom_in});
    add_frames("at 100%");
    constexpr std::size_t frames_to_plot = 60;  // Enough for 1,000 attempts of a minute.
    moves.insert(moves.end(), frames_to_plot, {.run = rest});
    moves.insert(moves.end(), 31, {"A frame with all trails plotted", Counts::until_shown, rest});
    moves.insert(moves.end(), 31, {"Our own time in that", Counts::own_time_of_frame, rest});
    return moves;
}

void print_costs(const std::string& path, const std::vector<Move>& moves) {
    EditorState state = starting_state({.data = APSIS_DATA});
    // Each step waits for the jobs, and a huge level's audit takes its whole budget.
    state.preferences.auto_audit = false;
    EditorController editor(state);
    editor.run([&](EditorState& now) {
        open_file(now, path, [](EditorState&, const Error& error) { succeed(fail(error)); });
    });
    const std::unique_ptr<Window> window = Window::open("Apsis", {1600, 900}, 1).value();
    std::map<std::string, std::vector<double>> times;
    std::size_t next = 0;
    double took = 0;
    const auto after_frame = [&](ui::Ui&, const FrameCost& frame) {
        if (next > 0)
            times[moves[next - 1].name].push_back(
                std::array{0.0, took, frame.own, took + frame.whole}[static_cast<std::size_t>(moves[next - 1].counts)]);
        state.finished = next == moves.size();
        if (state.finished) return;
        // The pointer is over the view, so that each frame also finds what is under it.
        window->events().assign(1, MoveEvent{{800, 300}});
        took = -Window::seconds();
        moves[next].run(editor);
        ++next;
        took += Window::seconds();
    };
    succeed(run_shell(*window, editor, {.after_frame = after_frame}));
    for (const Move& move : moves) {
        auto all = times.extract(move.name);
        if (!all || move.name.empty()) continue;
        std::ranges::sort(all.mapped());
        const double ms = 1000 * all.mapped()[all.mapped().size() / 2];
        fmt::print("{}\t{:.{}f} ms\n", move.name, ms, ms < 10 ? 1 : 0);
    }
}

}  // namespace

void print_window_costs(const std::string& path) {
    print_costs(path, all_moves());
}

void print_slider_costs(const std::string& folder, int systems) {
    const Level level = clockwork_level(systems);
    fmt::print("Our own time in a frame, with {} entities that move:\n", level.entities().size() - 1);
    const std::string path = folder + "/clockwork.level.json";
    succeed(files::write(path, write_level(level)));
    print_costs(path, slider_moves());
}

void print_playtest_costs(const std::string& path, const std::string& playtests) {
    print_costs(path, playtest_moves(playtests));
}

void print_prefab_costs(const std::string& folder, int instances) {
    fmt::print("With {} instances of a prefab of ten parts:\n", instances);
    const std::string path = write_instances(folder, instances);
    print_costs(path, prefab_moves(path));
}

}  // namespace apsis::test
