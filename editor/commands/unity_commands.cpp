#include "editor/commands/unity_commands.h"

#include <fmt/core.h>

#include "core/base/text.h"
#include "editor/commands/edit_commands.h"
#include "editor/commands/notices.h"
#include "editor/commands/prompt_commands.h"
#include "editor/convert/unity_curve.h"

namespace apsis {
namespace {

using SharedCurves = std::shared_ptr<const std::vector<UnityCurve>>;

Command setting_jump(const UnityCurve& curve, const CurveKeys& keys) {
    return [dropped = curve.dropped, keys](EditorState& state) {
        const Problems problems = check_player({.jump = {.keys = keys}});
        if (has_errors(problems))
            return show_error(state.dialogs, "The curve cannot be a jump as it is", {problems.front().message});
        state.screen.selected_keys.clear();
        edit_settings(state.editing(), "jump to a Unity curve", [&](Settings& settings) {
            settings.player.jump.mode = JumpMode::curve;
            settings.player.jump.keys = keys;
        });
        state.screen.bottom_panel = BottomPanel::jump;
        tell(state.notice, "The jump now follows the curve's " + counted(keys.size(), "key") +
                               (dropped.empty() ? "" : ". Left out: " + lower_case(dropped.front())));
    };
}

Question question_about(const UnityCurve& curve) {
    if (!curve.fault.empty())
        return {.text = "It cannot be used. " + curve.fault, .answers = {{"Cancel", Answer::Role::cancel}}};
    const std::string unlike = unlike_a_jump(curve.keys);
    Question question{
        "Rescale the curve?",
        "It has " + counted(curve.keys.size(), "key") + ", and goes from 0 to 1.",
        {{"Cancel", Answer::Role::cancel}, {"Use as it is", Answer::Role::main, setting_jump(curve, curve.keys)}}};
    if (unlike.empty()) return question;
    const Result<CurveKeys> fitted = rescaled(curve.keys);
    if (!fitted) {
        question.text = unlike + "\n\n" + fitted.error().message;
        return question;
    }
    question.text = unlike + "\n\nRescaling keeps its shape, and fits it to the jump's Height and Duration.";
    question.answers.back().role = Answer::Role::other;
    question.answers.push_back({"Rescale", Answer::Role::main, setting_jump(curve, *fitted)});
    return question;
}

void offer_curve(EditorState& state, const SharedCurves& curves, std::size_t index) {
    const UnityCurve& curve = (*curves)[index];
    const bool is_only_one = curves->size() == 1;
    if (is_only_one && unlike_a_jump(curve.keys).empty()) return setting_jump(curve, curve.keys)(state);
    Question question = question_about(curve);
    if (!is_only_one) {
        const Command next = [=](EditorState& later) { offer_curve(later, curves, (index + 1) % curves->size()); };
        question.title = fmt::format("Use the curve {} ({} of {})?", in_quotes(curve.name), index + 1, curves->size());
        question.answers.insert(question.answers.begin(), {"Next curve", Answer::Role::other, next});
    }
    ask(state.dialogs, std::move(question));
}

}  // namespace

Result<Command> offering_curves(std::string text, const std::string& name) {
    Result<std::vector<UnityCurve>> read = read_unity_curves(std::move(text), name);
    if (!read) return fail(read.error());
    const SharedCurves curves = std::make_shared<const std::vector<UnityCurve>>(std::move(*read));
    return [curves](EditorState& state) { offer_curve(state, curves, likeliest_jump(*curves)); };
}

Result<> take_pasted_curve(EditorState& state, const std::string& text) {
    if (!holds_unity_curve(text))
        return fail("The clipboard holds no Unity curve. In Unity, right-click a curve field and choose Copy.");
    return offering_curves(text, "The clipboard").map([&](const Command& offer) { offer(state); });
}

void paste_unity_curve(EditorState& state) {
    state.effects.emplace_back(ReadClipboard{[](EditorState& later, const std::string& text) {
        warn_if_failed(later.notice, take_pasted_curve(later, text));
    }});
}

void copy_unity_curve(EditorState& state) {
    const Jump& jump = state.document().committed().settings().player.jump;
    state.effects.emplace_back(WriteClipboard{unity_clipboard_text(jump)});
    tell(state.notice, "Copied the jump. In Unity, right-click a curve field and choose Paste.");
}

}  // namespace apsis
