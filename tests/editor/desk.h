#pragma once

#include "core/level/field.h"
#include "editor/actions/action_table.h"
#include "editor/controller/editor_controller.h"
#include "tests/support/levels.h"
#include "tests/support/scratch.h"

namespace apsis::test {

/// An editor with no window, driven by made-up pointer input at a zoom of 100%.
struct Desk {
    Desk();
    explicit Desk(const Level& level);
    /// With its home and its recovery copies in a folder that outlives it. Its end is as a crash, unless it has quit.
    explicit Desk(const Scratch& home);

    const Level& level() const { return state.document().level(); }
    /// The one selected entity.
    const Entity& selected() const;
    std::string text() const;

    const Entity& entity(const std::string& id) const;
    std::vector<Wire> wires() const;
    void select(Selection selection) { state.document().select(std::move(selection)); }
    /// Sets a field of the selection.
    void set(std::string_view field, Value value);
    void act(std::string_view id);
    void open(const std::string& path);
    /// As the Problems panel would list them now.
    const Problems& problems();
    /// Saves an untitled level under a name, and returns its path.
    std::string save_as(const std::string& name);
    /// Makes a change that no other call makes.
    void change();

    /// Presses a shortcut.
    void key(std::string_view shortcut);
    void use(const std::string& tool);
    void press(Vec2 at, Pointer keys = {});
    void move(Vec2 to, Pointer keys = {});
    void release(Vec2 at, Pointer keys = {});
    void click(Vec2 at, Pointer keys = {});
    void drag(Vec2 from, Vec2 to, Pointer keys = {});
    /// Where the selection's handle of that name is; the first, if there are several.
    Vec2 handle(const std::string& name);

    /// Types a name into the file browser, and accepts it.
    void choose(const std::string& name);
    void answer_with(const std::string& label);
    std::string question() const;

    Scratch scratch;
    EditorState state;
    EditorController editor;
    std::string clipboard;
};

}  // namespace apsis::test
