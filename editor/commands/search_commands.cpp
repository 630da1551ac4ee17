#include "editor/commands/search_commands.h"

#include "core/base/text.h"
#include "core/level/typing.h"
#include "core/project/search.h"
#include "editor/commands/camera_commands.h"
#include "editor/commands/mode_commands.h"
#include "editor/commands/notices.h"
#include "editor/commands/open_commands.h"
#include "editor/commands/project_commands.h"
#include "editor/commands/selection_commands.h"
#include "editor/commands/shared_file_commands.h"

namespace apsis {
namespace {

std::string title_of(const Query& query) {
    switch (query.what) {
        case Query::For::file: return "Uses of " + paths::file_name(query.subject);
        case Query::For::type: return "Uses of the type " + in_quotes(query.subject);
        case Query::For::sprite: return "Uses of the sprite " + in_quotes(query.subject);
        case Query::For::words: break;
    }
    return "Search for " + in_quotes(query.subject);
}

void start_search(EditorState& state, const Query& query) {
    if (!state.project)
        return warn(state.notice, "There is no project to search. Open one, or make one of this folder.");
    look_at_project(state);
    const auto work = [query, listing = state.project->listing,
                       reader = present_texts(state)](const WorkProgress&) -> Result<Command> {
        return [results = SearchResults{title_of(query), search_project(listing, query, reader)}](EditorState& later) {
            later.project->results = results;
            later.screen.bottom_panel = BottomPanel::project;
        };
    };
    state.effects.emplace_back(Task{.doing = "Searching the project", .work = work});
}

std::optional<Query> query_about_selection(const Document& document) {
    const Entity* entity = document.selected();
    if (!entity) return std::nullopt;
    const Settings& settings = document.level().settings();
    const auto* instance = entity->as<Instance>();
    if (instance && !instance->prefab.empty()) return Query{Query::For::file, settings.resolve(instance->prefab)};
    if (!type_name(*entity).empty()) return Query{Query::For::type, std::string(type_name(*entity))};
    if (const auto* ground = entity->as<Ground>()) return Query{Query::For::sprite, ground->sprite};
    if (!image_of(*entity).empty()) return Query{Query::For::file, settings.resolve(image_of(*entity))};
    return std::nullopt;
}

}  // namespace

void find_words(EditorState& state, const std::string& words) {
    start_search(state, {Query::For::words, std::string(trimmed(words))});
}

void find_uses_of_file(EditorState& state, const std::string& path) {
    start_search(state, {Query::For::file, path});
}

void find_uses_of_type(EditorState& state, const std::string& name) {
    start_search(state, {Query::For::type, name});
}

void find_uses_of_sprite(EditorState& state, const std::string& name) {
    start_search(state, {Query::For::sprite, name});
}

bool can_find_uses_of_selection(const EditorState& state) {
    return state.project && query_about_selection(state.document());
}

void find_uses_of_selection(EditorState& state) {
    start_search(state, *query_about_selection(state.document()));
}

void open_in_project(EditorState& state, const std::string& path) {
    switch (kind_of_file(path)) {
        case FileKind::level:
        case FileKind::prefab: open_level(state, path); break;
        case FileKind::world: open_file(state, path); break;
        case FileKind::project: state.dialogs.overlay = Overlay::project; break;
        default: find_uses_of_file(state, path);
    }
}

void go_to_hit(EditorState& state, const SearchHit& hit) {
    if (!hit.entity) return open_in_project(state, hit.file);
    open_level(state, hit.file, [key = *hit.entity](EditorState& later) {
        return_to_editing(later);
        // A level with errors opens on its problems, but the next result is wanted here.
        later.screen.bottom_panel = BottomPanel::project;
        if (!later.document().level().entities().find(key)) return warn(later.notice, "It is no longer in the level.");
        // A new tab would otherwise frame the whole level once it is shown.
        if (later.tab().wants_framing) resize_view(later, later.tab().camera.size);
        reveal(later, key);
    });
}

}  // namespace apsis
