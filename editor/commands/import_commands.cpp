#include "editor/commands/import_commands.h"

#include "core/base/paths.h"
#include "core/base/text.h"
#include "core/format/encoding.h"
#include "editor/commands/notices.h"
#include "editor/commands/prompt_commands.h"
#include "editor/commands/tab_commands.h"
#include "editor/commands/unity_commands.h"
#include "editor/convert/maps/meaning/guesses.h"
#include "editor/convert/maps/read_game.h"
#include "editor/convert/unity_curve.h"

namespace apsis {
namespace {

const Names import_endings{".tmx",   ".tmj",    ".ldtk",  ".json", ".xml", ".curves", ".anim",
                           ".asset", ".prefab", ".unity", ".yaml", ".yml", ".txt"};

/// Builds the level now, and returns the command that shows it in the dialog.
Command showing_import(const std::shared_ptr<const ForeignGame>& map, const ImportChoices& choices) {
    const auto importing = std::make_shared<const Importing>(Importing{map, choices, build_level(*map, choices)});
    return [importing](EditorState& state) {
        state.dialogs.importing = importing;
        state.dialogs.overlay = Overlay::import;
    };
}

Result<Command> read_for_import(const std::string& path, const WorkProgress& progress) {
    Result<std::string> bytes = files::read(path);
    if (!bytes) return fail(bytes.error());
    if (holds_unity_curve(*bytes)) return offering_curves(std::move(*bytes), path);
    Result<ForeignGame> map = read_game(std::move(*bytes), path, {.progress = progress});
    if (!map) return fail(map.error());
    const ImportChoices choices = guess_choices(*map);
    return showing_import(std::make_shared<const ForeignGame>(std::move(*map)), choices);
}

bool is_another_tools_json(const std::string& path) {
    const std::string text = files::read(path).and_then(decode_text).value_or("");
    const auto holds = [&](const char* part) { return text.find(part) != std::string::npos; };
    // A Tiled map that Apsis exported holds our formats' names too.
    if (holds("\"tilewidth\"")) return holds("\"orientation\"");
    const bool is_ldtk_or_unity = holds("\"defs\"") || holds("m_Curve");
    return is_ldtk_or_unity && !holds("\"apsis-");
}

}  // namespace

bool is_for_import(const std::string& path) {
    const std::string name = lower_case(path);
    if (name.ends_with(paths::level_ending)) return false;
    if (name.ends_with(".json")) return is_another_tools_json(path);
    // The importer says what to open in place of such a part of a map.
    const bool is_part_of_map = name.ends_with(".tsx") || name.ends_with(".ldtkl");
    const bool has_import_ending =
        std::ranges::any_of(import_endings, [&](const std::string& ending) { return name.ends_with(ending); });
    return files::is_file(path) && (is_part_of_map || has_import_ending);
}

void browse_to_import(EditorState& state) {
    browse(
        state,
        {.title = "Import a Tiled map, an LDtk project or a Unity curve", .verb = "Import", .endings = import_endings},
        import_file);
}

Result<> import_file(EditorState& state, const std::string& path) {
    const auto work = [path](const WorkProgress& progress) { return read_for_import(path, progress); };
    state.effects.emplace_back(Task{.doing = "Reading " + paths::file_name(path), .work = work});
    return {};
}

void change_import(EditorState& state, const std::function<void(ImportChoices&)>& change) {
    const std::shared_ptr<const Importing>& importing = state.dialogs.importing;
    if (!importing || state.dialogs.overlay != Overlay::import) return;
    ImportChoices choices = importing->choices;
    change(choices);
    if (choices == importing->choices) return;
    state.effects.emplace_back(
        Task{.doing = "Making the preview",
             .work = [map = importing->map, choices](const WorkProgress&) { return showing_import(map, choices); }});
}

void finish_import(EditorState& state) {
    const std::shared_ptr<const Importing> done = state.dialogs.importing;
    if (!done || !done->result) return;
    open_tab(state, Document({done->result->level}));
    state.document().mark_edited();
    state.tab().source_folder = paths::parent(done->map->path);
    tell(state.notice, "Imported " + paths::file_name(done->map->path) + ". F5 plays it.");
}

}  // namespace apsis
