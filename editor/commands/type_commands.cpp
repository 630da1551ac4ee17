#include "editor/commands/type_commands.h"

#include <set>

#include "core/base/paths.h"
#include "core/base/text.h"
#include "core/format/types_file.h"
#include "editor/commands/cache_commands.h"
#include "editor/commands/edit_commands.h"
#include "editor/commands/mode_commands.h"
#include "editor/commands/notices.h"
#include "editor/commands/project_commands.h"
#include "editor/commands/prompt_commands.h"
#include "editor/commands/shared_file_commands.h"
#include "editor/document/edits.h"
#include "editor/document/type_edits.h"

namespace apsis {
namespace {

const std::string first_types_file_name = std::string("game") + paths::types_ending;

struct TypesEdit {
    std::string label;
    std::function<Result<>(TypeSet&)> change;
    /// What the same step does to the level that is shown, once that has the changed types. It may be null.
    std::function<void(Edit&)> change_level;
};

/// The absolute path of the types file that the shown level names; empty for none.
std::string named_types_file(const EditorState& state) {
    const Settings& settings = state.document().committed().settings();
    return settings.types ? settings.resolve(settings.types->path) : "";
}

std::string path_from_level(const Level& level, const std::string& file) {
    return level.settings().folder.empty() ? file : paths::relative(file, level.settings().folder);
}

bool is_in_open_project(const EditorState& state, const std::string& path) {
    return state.project && paths::is_within(path, state.project->file.folder);
}

/// The files that may use the types in `file`, but for the one that is shown. Prefabs come first, since levels read
/// them.
Names possible_users(const EditorState& state, const std::string& file) {
    std::set<std::string> found;
    const auto add = [&](const Names& more) { found.insert(more.begin(), more.end()); };
    if (const std::optional<std::string> project = find_project(file))
        add(list_project(paths::parent(*project)).value_or(ProjectListing{}).files);
    add(files_ending(paths::parent(file), paths::level_ending));
    add(files_ending(paths::parent(file), paths::prefab_ending));
    for (const auto& tab : state.tabs.all) {
        found.insert(tab->document.path());
        add(shared_paths(tab->document.committed().settings()));
    }
    found.erase(state.document().path());

    Names users;
    for (const char* ending : {paths::prefab_ending, paths::level_ending})
        std::ranges::copy_if(found, std::back_inserter(users),
                             [&](const std::string& path) { return path.ends_with(ending); });
    return users;
}

/// The text of a level or a prefab once its shared files have changed, if that is another. One with comments is left,
/// since they would be lost, and it still reads rightly by the former names.
std::optional<std::string> rewritten_user(const std::string& path, const files::Reader& before,
                                          const files::Reader& after) {
    const FileFormat format = path.ends_with(paths::prefab_ending) ? prefab_format : level_format;
    const Result<LevelFile> file =
        before(path).and_then([&](std::string text) { return read_level(std::move(text), path, format, before); });
    if (!file || file->had_comments) return std::nullopt;
    std::string text = write_level(with_shared_files_read(file->level, after), format);
    if (text == write_level(file->level, format)) return std::nullopt;
    return text;
}

/// A file that the level does not name yet, and that is not there, holds no types.
Result<TypeSet> types_to_edit(const EditorState& state, const std::string& file, const files::Reader& present) {
    const Result<std::string> text = present(file);
    if (text) return read_types(*text, file);
    if (named_types_file(state) == file || files::exists(file)) return fail(text.error());
    return TypeSet{};
}

/// What changed types, and `change_level` if it is not null, do to the level's own file. Nothing if it stays as it is.
std::optional<Edit> edit_of_shown_level(const Document& document, const std::string& file, const files::Reader& reader,
                                        const std::function<void(Edit&)>& change_level) {
    Edit edit = document.draft();
    if (!edit.level.settings().types)
        edit.level = with_types_file(edit.level, path_from_level(edit.level, file), reader);
    edit.level = with_shared_files_read(edit.level, reader);
    if (change_level) change_level(edit);
    if (write_level(edit.level) == write_level(document.committed())) return std::nullopt;
    return edit;
}

Result<> apply_types_edit(EditorState& state, const std::string& file, const TypesEdit& edit) {
    const files::Reader present = present_texts(state);
    const Result<TypeSet> before = types_to_edit(state, file, present);
    if (!before) return fail(before.error());
    TypeSet after = *before;
    Result<> changed = edit.change(after);
    if (!changed) return changed;

    const bool reaches_levels = changes_level_files(*before, after);
    if (reaches_levels) note_former_names(after, read_named_types(file, "", files::read_named));
    FileChanges changes{{{file, write_types(after, file)}}};
    // What could not be read back, as past a limit, is refused here and not when the levels next open.
    const Result<TypeSet> read_back = read_types(changes.texts.at(file), file);
    if (!read_back) return fail(read_back.error());
    const files::Reader with_changes = [&](const std::string& path) {
        return changes.texts.contains(path) ? changes.texts.at(path) : present(path);
    };
    for (const std::string& path : reaches_levels ? possible_users(state, file) : Names{}) {
        if (std::optional<std::string> text = rewritten_user(path, present, with_changes))
            changes.texts[path] = std::move(*text);
    }

    if (reaches_levels || edit.change_level || named_types_file(state).empty())
        changes.shown = edit_of_shown_level(state.document(), file, with_changes, edit.change_level);

    const std::size_t others = changes.texts.size() - 1;
    return edit_files(state, edit.label, std::move(changes)).map([&] {
        if (others > 0)
            tell(state.notice, "This also changes " + counted(others, "other file") + ". Save writes them all.");
    });
}

/// The project's types file, or else one beside the level. Empty if the level is untitled and there is no project.
std::string usual_types_file(const EditorState& state) {
    const std::string& level = state.document().path();
    if (state.project && (level.empty() || is_in_open_project(state, level))) {
        const Project& project = state.project->file;
        return project.resolve(project.types.empty() ? first_types_file_name : project.types);
    }
    return level.empty() ? "" : paths::join(paths::parent(level), first_types_file_name);
}

/// A project that has no types file takes the first that is made in it, so that its new levels get that. Its own file
/// is saved at once, so the types file is made at once too: the new type may never be saved.
Result<> offer_types_to_project(EditorState& state, const std::string& file) {
    const bool is_first = is_in_open_project(state, file) && state.project->file.types.empty();
    if (!is_first || !named_types_file(state).empty()) return {};
    const Result<> made = files::exists(file) ? Result<>() : files::write(file, write_types({}, file));
    return made.map([&] {
        change_project(state, [&](Project& project) { project.types = paths::relative(file, project.folder); });
    });
}

/// Adds a type, and shows it. `change_level` may be null.
void add_and_show_type(EditorState& state, const std::string& label, const EntityType& type,
                       const std::function<void(Edit&, const SharedType&)>& change_level) {
    const std::string id = fresh_id({});
    TypesEdit edit{label, [=](TypeSet& types) {
                       add_type(types, type, id);
                       return Result<>();
                   }};
    if (change_level) {
        edit.change_level = [=](Edit& shown) {
            if (const SharedType added = shown.level.settings().types->with_id(id)) change_level(shown, added);
        };
    }
    const auto add_to = [=](EditorState& now, const std::string& file) {
        return offer_types_to_project(now, files::absolute(file))
            .and_then([&] { return apply_types_edit(now, files::absolute(file), edit); })
            .map([&] { show_type(now, id); });
    };

    find_project_of_level(state);
    const std::string named = named_types_file(state);
    const std::string file = named.empty() ? usual_types_file(state) : named;
    if (!file.empty()) return warn_if_failed(state.notice, add_to(state, file));
    browse(state,
           {.title = "Choose a types file, new or old",
            .verb = "Use",
            .purpose = FileRequest::Purpose::add_to,
            .endings = {paths::types_ending},
            .name = first_types_file_name},
           add_to);
}

}  // namespace

const TypeSet* usable_types(const EditorState& state) {
    const TypeSet* types = state.document().level().settings().types.get();
    return types && types->error.empty() ? types : nullptr;
}

SharedType shown_type(const EditorState& state) {
    const TypeSet* types = usable_types(state);
    if (!types || types->types.empty()) return {};
    const SharedType chosen = types->with_id(state.type_editing.type);
    return chosen ? chosen : types->types.front();
}

void edit_types(EditorState& state, const std::string& label, const std::function<Result<>(TypeSet&)>& change) {
    const std::string file = named_types_file(state);
    if (!file.empty()) warn_if_failed(state.notice, apply_types_edit(state, file, {label, change}));
}

void edit_type(EditorState& state, const std::string& label, const std::string& id,
               const std::function<Result<>(EntityType&)>& change) {
    edit_types(state, label, [&](TypeSet& types) {
        Result<> changed;
        change_type(types, id, [&](EntityType& type) { changed = change(type); });
        return changed;
    });
}

void new_type(EditorState& state) {
    add_and_show_type(state, "New type", {.name = "Type"}, nullptr);
}

void make_type_from_selection(EditorState& state) {
    const Entity* model = state.document().selected();
    if (!model || !can_take_type(*model)) return;
    add_and_show_type(state, "Make a type", type_like(*model, state.document().committed().settings()),
                      [key = model->key()](Edit& edit, const SharedType& type) {
                          const Settings& settings = edit.level.settings();
                          change_entity(edit.level, key, [&](Entity& entity) {
                              // The type's paths are absolute, and the entity follows those that equal its own.
                              entity = with_absolute_paths(entity, settings);
                              give_type(entity, type);
                          });
                      });
}

void duplicate_type(EditorState& state, const std::string& id) {
    const SharedType original = usable_types(state) ? usable_types(state)->with_id(id) : SharedType();
    if (original) add_and_show_type(state, "Duplicate the type", *original, nullptr);
}

void delete_type(EditorState& state, const std::string& id) {
    edit_types(state, "Delete the type", [&](TypeSet& types) {
        std::erase_if(types.types, [&](const SharedType& type) { return type->id == id; });
        return Result<>();
    });
}

void show_type(EditorState& state, const std::string& id) {
    if (state.type_editing.type != id) state.type_editing = {id};
    state.screen.bottom_panel = BottomPanel::types;
}

void choose_type(EditorState& state, const std::string& id) {
    return_to_editing(state);
    choose_tool(state, "select");
    state.toolbox.options.type = id;
    choose_tool(state, "typed");
}

void set_entity_type(Document& document, const Selection& keys, const std::string& id) {
    const TypeSet* types = document.committed().settings().types.get();
    const SharedType type = types ? types->with_id(id) : SharedType();
    if (!type && !id.empty()) return;
    edit_level(document, type ? "Change type" : "Drop the type", [&](Edit& edit) {
        change_entities(edit.level, keys, [&](Entity& entity) {
            if (!can_take_type(entity)) return;
            if (type) {
                give_type(entity, type);
            } else {
                drop_type(entity);
            }
        });
    });
}

Result<> use_types(EditorState& state, const std::string& path) {
    const Level& level = state.document().committed();
    const Level typed = with_types_file(level, path_from_level(level, files::absolute(path)), present_texts(state));
    if (!typed.settings().types->error.empty()) return fail(typed.settings().types->error);
    edit_level(state.document(), "Use a types file", [&](Edit& edit) { edit.level = typed; });
    state.screen.bottom_panel = BottomPanel::types;
    return {};
}

void browse_to_use_types(EditorState& state) {
    browse(state, {.title = "Use a types file", .verb = "Use", .endings = {paths::types_ending}}, use_types);
}

void stop_using_types(Document& document) {
    edit_level(document, "Stop using the types file", [](Edit& edit) {
        const EntityList entities = edit.level.entities();
        for (const Entity& entity : entities) {
            if (type_of(entity) && !entity.is_part)
                change_entity(edit.level, entity.key(), [](Entity& e) { e.typing = {}; });
        }
        edit.level = with_types_file(edit.level, "");
    });
}

}  // namespace apsis
