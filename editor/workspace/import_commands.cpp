#include "editor/workspace/import_commands.h"

#include <fmt/core.h>
#include "core/base/paths.h"
#include "core/base/text.h"
#include "core/format/encoding.h"
#include "editor/convert/unity_curve.h"
#include "editor/workspace/edit_commands.h"
#include "editor/workspace/errands.h"
#include "editor/workspace/file_commands.h"
#include "editor/workspace/tab_commands.h"

namespace apsis {
namespace {

const Names import_endings{".tmx",   ".tmj",    ".ldtk",  ".json", ".xml", ".curves", ".anim",
                           ".asset", ".prefab", ".unity", ".yaml", ".yml", ".txt"};

Then showing(const std::shared_ptr<const ForeignMap>& map, const ImportChoices& choices) {
    return [importing =
                std::make_shared<const Importing>(Importing{map, choices, build_level(*map, choices)})](Workspace& w) {
        w.importing = importing;
        w.overlay = Overlay::import;
    };
}

Then setting_jump(const UnityCurve& curve, const CurveKeys& keys) {
    return [dropped = curve.dropped, keys](Workspace& w) {
        if (const Problems problems = check_player({.jump = {.keys = keys}}); has_errors(problems))
            return show_error(w, "The curve cannot be a jump as it is", {problems.front().message});
        w.selected_keys.clear();
        edit_settings(w, "jump to a Unity curve", [&](Settings& settings) {
            settings.player.jump.mode = JumpMode::curve;
            settings.player.jump.keys = keys;
        });
        w.bottom_panel = BottomPanel::jump;
        w.tell("The jump now follows the curve's " + counted(keys.size(), "key") +
               (dropped.empty() ? "" : ". Left out: " + lower_case(dropped.front())));
    };
}

void offer_curve(Workspace& workspace, const std::shared_ptr<const std::vector<UnityCurve>>& curves,
                 std::size_t index) {
    const UnityCurve& curve = (*curves)[index];
    const std::string unlike = unlike_a_jump(curve.keys);
    if (unlike.empty() && curves->size() == 1) return setting_jump(curve, curve.keys)(workspace);
    const Result<CurveKeys> fitted = rescaled(curve.keys);
    const bool can_fit = !unlike.empty() && fitted;
    Question question{
        curves->size() == 1
            ? "Rescale the curve?"
            : fmt::format("Use the curve {} ({} of {})?", in_quotes(curve.name), index + 1, curves->size()),
        unlike.empty() ? "It has " + counted(curve.keys.size(), "key") + ", and goes from 0 to 1."
                       : unlike + "\n\n" +
                             (fitted ? "Rescaling keeps its shape, and fits it to the jump's Height and Duration."
                                     : fitted.error().message),
        {{"Cancel", Answer::Role::cancel},
         {"Use as it is", can_fit ? Answer::Role::other : Answer::Role::main, setting_jump(curve, curve.keys)}}};
    if (can_fit) question.answers.push_back({"Rescale", Answer::Role::main, setting_jump(curve, *fitted)});
    if (curves->size() > 1)
        question.answers.insert(question.answers.begin(), {"Next curve", Answer::Role::other, [=](Workspace& w) {
                                                               offer_curve(w, curves, (index + 1) % curves->size());
                                                           }});
    workspace.prompts.emplace_back(std::move(question));
}

Result<Then> offering_curves(std::string text, const std::string& name) {
    return read_unity_curves(std::move(text), name).map([](std::vector<UnityCurve> read) -> Then {
        return [curves = std::make_shared<const std::vector<UnityCurve>>(std::move(read))](Workspace& w) {
            offer_curve(w, curves, likeliest_jump(*curves));
        };
    });
}

}  // namespace

bool is_for_import(const std::string& path) {
    const std::string name = lower_case(path);
    if (!name.ends_with(".json"))
        return files::is_file(path) &&
               (name.ends_with(".tsx") || name.ends_with(".ldtkl") ||
                std::ranges::any_of(import_endings, [&](const std::string& ending) { return name.ends_with(ending); }));
    if (name.ends_with(paths::level_ending)) return false;
    const std::string text = files::read(path).and_then(decode_text).value_or("");
    const auto holds = [&](const char* part) { return text.find(part) != std::string::npos; };
    return holds("\"tilewidth\"") ? holds("\"orientation\"")
                                  : !holds("\"apsis-") && (holds("\"defs\"") || holds("m_Curve"));
}

void browse_to_import(Workspace& workspace) {
    browse(
        workspace,
        {"Import a Tiled map, an LDtk project or a Unity curve", "Import", FileBrowser::Purpose::open, import_endings},
        import_file);
}

Result<> import_file(Workspace& workspace, const std::string& path) {
    return run_errand(workspace, "Reading " + paths::file_name(path), false, [path]() -> Result<Then> {
        Result<std::string> bytes = files::read(path);
        if (!bytes) return fail(bytes.error());
        if (holds_unity_curve(*bytes)) return offering_curves(std::move(*bytes), path);
        return read_map(std::move(*bytes), path).map([](ForeignMap map) {
            const ImportChoices choices = guess_choices(map);
            return showing(std::make_shared<const ForeignMap>(std::move(map)), choices);
        });
    });
}

void change_import(Workspace& workspace, const std::function<void(ImportChoices&)>& change) {
    if (!workspace.importing || workspace.overlay != Overlay::import) return;
    ImportChoices choices = workspace.importing->choices;
    change(choices);
    if (choices == workspace.importing->choices) return;
    const Result<> done = run_errand(workspace, "Making the preview", false,
                                     [map = workspace.importing->map, choices] { return showing(map, choices); });
    if (!done) workspace.warn(done.error().message);
}

void finish_import(Workspace& workspace) {
    if (!workspace.importing || !workspace.importing->result) return;
    const std::shared_ptr<const Importing> done = std::exchange(workspace.importing, nullptr);
    open_tab(workspace, Document({done->result->level}));
    workspace.document().mark_edited();
    workspace.tab().source_folder = paths::parent(done->map->path);
    workspace.tell("Imported " + paths::file_name(done->map->path) + ". F5 plays it.");
}

Result<> take_unity_curve(Workspace& workspace, std::string text, const std::string& name) {
    return offering_curves(std::move(text), name).map([&](const Then& then) { then(workspace); });
}

void paste_unity_curve(Workspace& workspace) {
    const std::string text = workspace.clipboard.get();
    if (!holds_unity_curve(text))
        return workspace.warn(
            "The clipboard holds no Unity curve. In Unity, right-click a curve field and choose Copy.");
    if (const Result<> taken = take_unity_curve(workspace, text, "The clipboard"); !taken)
        workspace.warn(taken.error().message);
}

}  // namespace apsis
