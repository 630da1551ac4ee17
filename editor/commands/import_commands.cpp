#include "editor/commands/import_commands.h"

#include "core/base/paths.h"
#include "core/base/text.h"
#include "core/format/encoding.h"
#include "editor/commands/import_choosing.h"
#include "editor/commands/prompt_commands.h"
#include "editor/commands/unity_commands.h"
#include "editor/convert/maps/meaning/guesses.h"
#include "editor/convert/maps/read_game.h"
#include "editor/convert/maps/world/kept_choices.h"
#include "editor/convert/maps/world/target.h"
#include "editor/convert/unity_curve.h"

namespace apsis {
namespace {

const Names import_endings{".tmx",  ".tmj",   ".world",  ".tiled-project", ".ldtk", ".json", ".xml", ".curves",
                           ".anim", ".asset", ".prefab", ".unity",         ".yaml", ".yml",  ".txt"};

/// The files of what is open. Either may be empty.
struct OpenTargets {
    std::string project;
    std::string world;  ///< Unless it is the project's own.
};

OpenTargets open_targets_of(const EditorState& state) {
    OpenTargets open;
    if (state.world) open.world = state.world->file.path();
    if (!state.project) return open;
    open.project = state.project->path();
    if (open.world == state.project->file.resolve(state.project->file.world)) open.world.clear();
    return open;
}

/// What a project or a world keeps of its last import of the source.
std::optional<KeptImport> earlier_import(const std::string& out, const std::string& source) {
    if (out.empty() || !files::exists(out)) return std::nullopt;
    const Result<ImportTarget> target = import_target(out, source);
    return target && target->is_import_again() ? std::optional(target->kept) : std::nullopt;
}

/// A folder beside the source that is not there yet, or that an earlier import of it has made. One project does not
/// belong inside another, so for a source that lies in one it is that project's, or if that is open, beside that.
std::string proposed_project_folder(const std::string& source, const std::string& open_project) {
    const std::optional<std::string> around = find_project(source);
    if (around && *around != open_project) return paths::parent(*around);
    const std::string beside = paths::parent(around ? paths::parent(*around) : source);
    const auto is_taken = [&](const std::string& name) {
        const std::string folder = paths::join(beside, name);
        const std::string project = paths::join(folder, project_file_name);
        return files::exists(folder) && (project == open_project || !earlier_import(project, source));
    };
    return paths::join(beside, unused_name(paths::safe_stem(paths::stem(source)) + "-apsis", is_taken, '-'));
}

/// The dialog as it would be for a whole game, which has yet to be read.
Importing destined_import(const std::string& source, const OpenTargets& open) {
    Importing importing{.order = {.source = source},
                        .open_target = earlier_import(open.world, source) ? open.world : open.project,
                        .new_folder = proposed_project_folder(source, open.project)};
    send_into(importing, importing.open_target.empty() ? ImportInto::new_project : ImportInto::open_project);
    return importing;
}

/// Whether a world would give it nothing that a level does not.
bool is_best_as_level(const Importing& importing) {
    const ForeignGame& game = *importing.order.game;
    if (importing.is_again) return false;
    const bool is_lone_map = game.maps.size() == 1 && game.types.empty() && game.templates.empty();
    return is_own_export(game) || (is_lone_map && importing.open_target.empty());
}

/// A folder has no bytes.
Result<Command> read_game_for_dialog(std::optional<std::string> bytes, const std::string& source,
                                     const OpenTargets& open, const WorkProgress& progress) {
    Importing importing = destined_import(source, open);
    ImportOrder& order = importing.order;
    const std::optional<KeptImport> earlier = earlier_import(order.out, source);
    const KeptImport kept = earlier.value_or(KeptImport{});
    importing.is_again = earlier.has_value();
    order.read_with = auto_tiles_kept_in(kept);

    const ReadOptions reading{order.read_with, progress};
    Result<ForeignGame> game = bytes ? read_game(std::move(*bytes), source, reading) : read_game(source, reading);
    if (!game) return fail(game.error());
    order.game = std::make_shared<const ForeignGame>(std::move(*game));
    const ImportChoices guessed = guess_choices(*order.game);
    Result<ImportChoices> choices = with_kept_choices(guessed, kept);
    if (!choices) return fail(choices.error());
    order.choices = std::move(*choices);
    importing.guessed_scale = guessed.scale;
    if (is_best_as_level(importing)) send_into(importing, ImportInto::level);
    return [shown = std::make_shared<const Importing>(std::move(importing))](EditorState& state) {
        state.dialogs.importing = shown;
        state.dialogs.overlay = Overlay::import;
    };
}

Result<Command> read_for_import(const std::string& path, const OpenTargets& open, const WorkProgress& progress) {
    const std::string source = files::absolute(path);
    if (files::is_folder(source)) return read_game_for_dialog(std::nullopt, source, open, progress);
    Result<std::string> bytes = files::read(path);
    if (!bytes) return fail(bytes.error());
    if (holds_unity_curve(*bytes)) return offering_curves(std::move(*bytes), path);
    return read_game_for_dialog(std::move(*bytes), source, open, progress);
}

bool is_another_tools_json(const std::string& path) {
    const std::string text = files::read(path).and_then(decode_text).value_or("");
    const auto holds = [&](const char* part) { return text.find(part) != std::string::npos; };
    // A Tiled map that Apsis exported holds our formats' names too.
    if (holds("\"tilewidth\"")) return holds("\"orientation\"");
    const bool is_ldtk_or_unity = holds("\"defs\"") || holds("m_Curve");
    return is_ldtk_or_unity && !holds("\"apsis-");
}

void browse_for_source(EditorState& state, std::string title, std::string folder = "") {
    browse(state,
           {.title = std::move(title),
            .verb = "Import",
            .endings = import_endings,
            .folder = std::move(folder),
            .takes_folder = true},
           import_file);
}

}  // namespace

bool is_for_import(const std::string& path) {
    if (files::is_folder(path)) return !is_project_path(path) && !files::exists(paths::join(path, manifest_name));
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
    browse_for_source(state, "Import a Tiled map or world, a folder of maps, an LDtk project or a Unity curve");
}

Result<> import_file(EditorState& state, const std::string& path) {
    const auto work = [path, open = open_targets_of(state)](const WorkProgress& progress) {
        return read_for_import(path, open, progress);
    };
    state.effects.emplace_back(Task{.doing = "Reading " + paths::file_name(path), .work = work});
    return {};
}

bool can_import_again(const EditorState& state) {
    return state.world && !state.world->list.imports.empty();
}

Names import_sources(const EditorState& state) {
    Names sources;
    if (!state.world) return sources;
    for (const KeptImport& kept : state.world->list.imports)
        sources.push_back(paths::join(paths::parent(state.world->file.path()), kept.source));
    return sources;
}

void import_again(EditorState& state) {
    const Names sources = import_sources(state);
    if (sources.empty()) return;
    const auto present = std::ranges::find_if(sources, files::exists);
    import_source_again(state, present == sources.end() ? sources.front() : *present);
}

void import_source_again(EditorState& state, const std::string& source) {
    if (files::exists(source)) {
        const auto read = [&](EditorState& now) { return import_file(now, source); };
        return attempt(state, read, showing_error("Could not import again"));
    }
    const std::string name = paths::file_name(source);
    const Command find = [name, folder = paths::parent(source)](EditorState& later) {
        browse_for_source(later, "Find " + name, folder);
    };
    ask(state.dialogs, {name + " is no longer there",
                        "The world was imported from " + source + ". If it has moved, it is known by its name.",
                        {{"Cancel", Answer::Role::cancel}, {"Find it…", Answer::Role::main, find}}});
}

bool awaits_import_preview(const EditorState& state) {
    return state.dialogs.importing && !state.dialogs.importing->is_previewed();
}

}  // namespace apsis
