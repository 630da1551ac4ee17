#include "tests/editor/desk.h"

#include "core/level/kind_fields.h"
#include "editor/document/edits.h"
#include "editor/tools/handles.h"
#include "editor/workspace/edit_commands.h"

namespace apsis::test {

Desk::Desk() : work({source_path("samples"), scratch.path("config"), scratch.folder(), scratch.folder()}) {
    work.tab().is_stand_in = false;
    work.clipboard = {[this] { return clipboard; }, [this](const std::string& text) { clipboard = text; }};
}

Desk::Desk(const Level& level) : Desk() {
    work.document() = Document({level});
}

const Entity& Desk::selected() const {
    REQUIRE(work.document().selected() != nullptr);
    return *work.document().selected();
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
    const Selection selection = work.document().selection();
    set_entity_field(work, selection, *find_field(fields_of(entity(selection.begin()->id)), field),
                     set_to(std::move(value)));
}

void Desk::act(std::string_view id) {
    perform(work, find_action(id));
    work.advance(0);
}

std::string Desk::save_as(const std::string& name) {
    key("Ctrl+Shift+S");
    choose(name);
    REQUIRE_MESSAGE(work.prompts.empty(), question());
    return work.document().path();
}

void Desk::change() {
    edit_level(work, "Add", [](Edit& edit) { edit.level.put({fresh_id(edit.level), Pickup{}}); });
    work.advance(0);
}

void Desk::key(std::string_view shortcut) {
    if (const Action* action = action_for(work, shortcut)) perform(work, *action);
    work.advance(0);
}

void Desk::use(const std::string& tool) {
    perform(work, find_action("tool." + tool));
}

void Desk::press(Vec2 at, Pointer keys) {
    keys.at = at;
    work.canvas.press(work.editing(), keys);
}

void Desk::move(Vec2 to, Pointer keys) {
    keys.at = to;
    work.canvas.move(work.editing(), keys);
}

void Desk::release(Vec2 at, Pointer keys) {
    keys.at = at;
    work.canvas.release(work.editing(), keys);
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
    for (const Handle& handle : selected_handles(work.editing(), {})) {
        if (handle.name == name) return handle.at;
    }
    FAIL("There is no handle called ", name);
    return {};
}

void Desk::choose(const std::string& name) {
    REQUIRE_FALSE(work.prompts.empty());
    std::get<FilePrompt>(work.prompts.back()).browser.name = name;
    accept_prompt(work);
}

void Desk::answer_with(const std::string& label) {
    REQUIRE_FALSE(work.prompts.empty());
    const std::vector<Answer> answers = std::get<Question>(work.prompts.back()).answers;
    for (std::size_t i = 0; i < answers.size(); ++i) {
        if (answers[i].label == label) return answer(work, i);
    }
    FAIL("There is no answer called ", label);
}

std::string Desk::question() const {
    const auto* asked = work.prompts.empty() ? nullptr : std::get_if<Question>(&work.prompts.back());
    return asked ? asked->title + " " + asked->text : "";
}

}  // namespace apsis::test
