#include "tests/editor/desk.h"

#include "core/level/kind_fields.h"
#include "editor/commands/edit_commands.h"
#include "editor/commands/open_commands.h"
#include "editor/commands/prompt_commands.h"
#include "editor/controller/starting_state.h"
#include "editor/controller/upkeep.h"
#include "editor/document/edits.h"
#include "editor/tools/handles.h"

namespace apsis::test {

Desk::Desk()
    : state(starting_state({source_path("samples"), scratch.path("config"), scratch.folder(), scratch.folder()})),
      editor(state) {
    state.tab().is_stand_in = false;
    // An audit takes seconds, so only the tests that are about it ask for one.
    state.preferences.auto_audit = false;
    editor.host.read_clipboard = [this] { return clipboard; };
    editor.host.write_clipboard = [this](const std::string& text) { clipboard = text; };
}

Desk::Desk(const Level& level) : Desk() {
    state.document() = Document({level});
}

Desk::Desk(const Scratch& home)
    : state(starting_state({source_path("samples"), "", home.folder(), home.folder(), home.path("state")})),
      editor(state) {}

const Entity& Desk::selected() const {
    REQUIRE(state.document().selected() != nullptr);
    return *state.document().selected();
}

std::string Desk::text() const {
    return write_level(level());
}

const Entity& Desk::entity(const std::string& id) const {
    REQUIRE_MESSAGE(level().entities().find(id) != nullptr, id);
    return *level().entities().find(id);
}

std::vector<Wire> Desk::wires() const {
    std::vector<Wire> found;
    for (const Entity& each : level().entities()) {
        if (each.is<Wire>()) found.push_back(*each.as<Wire>());
    }
    return found;
}

void Desk::set(std::string_view field, Value value) {
    const Selection selection = state.document().selection();
    set_entity_field(state.editing(), selection, *find_field(fields_of(entity(selection.begin()->id)), field),
                     set_to(std::move(value)));
}

void Desk::act(std::string_view id) {
    editor.run(performing(find_action(id)));
    editor.advance(0);
}

void Desk::open(const std::string& path) {
    editor.run([&](EditorState& now) { open_file(now, path); });
}

const Problems& Desk::problems() {
    refresh_problems(state);
    return state.findings.problems;
}

std::string Desk::save_as(const std::string& name) {
    key("Ctrl+Shift+S");
    choose(name);
    REQUIRE_MESSAGE(state.dialogs.prompts.empty(), question());
    return state.document().path();
}

void Desk::change() {
    edit_level(state.document(), "Add", [](Edit& edit) { edit.level.put({fresh_id(edit.level), Pickup{}}); });
    editor.advance(0);
}

void Desk::key(std::string_view shortcut) {
    if (const Action* action = action_for(state, shortcut)) editor.run(performing(*action));
    editor.advance(0);
}

void Desk::use(const std::string& tool) {
    editor.run(performing(find_action("tool." + tool)));
}

void Desk::press(Vec2 at, Pointer keys) {
    keys.at = at;
    state.toolbox.canvas.press(state.editing(), keys);
}

void Desk::move(Vec2 to, Pointer keys) {
    keys.at = to;
    state.toolbox.canvas.move(state.editing(), keys);
}

void Desk::release(Vec2 at, Pointer keys) {
    keys.at = at;
    state.toolbox.canvas.release(state.editing(), keys);
}

void Desk::click(Vec2 at, Pointer keys) {
    press(at, keys);
    release(at, keys);
}

void Desk::drag(Vec2 from, Vec2 to, Pointer keys) {
    press(from, keys);
    move(lerp(from, to, 0.5), keys);
    move(to, keys);
    release(to, keys);
}

Vec2 Desk::handle(const std::string& name) {
    for (const Handle& handle : selected_handles(state.editing(), {})) {
        if (handle.name == name) return handle.at;
    }
    FAIL("There is no handle called ", name);
    return {};
}

void Desk::choose(const std::string& name) {
    REQUIRE_FALSE(state.dialogs.prompts.empty());
    std::get<FilePrompt>(state.dialogs.prompts.back()).browser.name = name;
    editor.run(accept_prompt);
}

void Desk::answer_with(const std::string& label) {
    REQUIRE_FALSE(state.dialogs.prompts.empty());
    const std::vector<Answer> answers = std::get<Question>(state.dialogs.prompts.back()).answers;
    for (std::size_t i = 0; i < answers.size(); ++i) {
        if (answers[i].label == label) return editor.run([i](EditorState& now) { answer(now, i); });
    }
    FAIL("There is no answer called ", label);
}

std::string Desk::question() const {
    const auto* asked = state.dialogs.prompts.empty() ? nullptr : std::get_if<Question>(&state.dialogs.prompts.back());
    return asked ? asked->title + " " + asked->text : "";
}

}  // namespace apsis::test
