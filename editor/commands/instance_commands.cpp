#include "editor/commands/instance_commands.h"

#include "core/base/paths.h"
#include "core/base/text.h"
#include "core/format/level_file.h"
#include "core/level/parts.h"
#include "editor/commands/edit_commands.h"
#include "editor/commands/notices.h"
#include "editor/commands/open_commands.h"
#include "editor/commands/prefab_commands.h"
#include "editor/commands/shared_file_commands.h"
#include "editor/document/apply_overrides.h"

namespace apsis {
namespace {

/// Itself, or the one that it is a part of; otherwise null.
const Entity* instance_for(const Level& level, const Entity* entity) {
    if (!entity || entity->is<Instance>()) return entity;
    return entity->is_part ? instance_holding(level, entity->id) : nullptr;
}

std::string prefab_path_of(const Entity& instance, const Level& level) {
    return level.settings().resolve(instance.as<Instance>()->prefab);
}

Result<std::string> apply_in_files(EditorState& state, const OverrideScope& scope, const std::string& path) {
    Result<Level> prefab = present_prefab(state, path);
    if (!prefab) return fail(prefab.error());

    Edit edit = state.document().draft();
    const std::size_t applied = apply_overrides(edit.level, scope, *prefab);
    const std::size_t left = count_overrides(edit.level, scope);
    const std::string why_left = "names something outside the instance, or a part that the prefab no longer has.";
    if (applied == 0) return fail("A prefab cannot take an override that " + why_left);

    std::string news = "Applied " + counted(applied, "override") + " to " + paths::file_name(path) + ".";
    if (left > 0) news += " What is left " + why_left;
    return write_level_for(*prefab, path, prefab_format)
        .and_then([&](const std::string& text) {
            return edit_files(state, "Apply to the prefab", {.texts = {{path, text}}, .shown = edit});
        })
        .map([&] { return news; });
}

}  // namespace

const Entity* selected_instance(const Document& document) {
    return instance_for(document.level(), document.selected());
}

void edit_prefab_of(EditorState& state, const EntityKey& key) {
    const Level level = state.document().committed();
    const Entity* instance = instance_for(level, level.entities().find(key));
    if (!instance || instance->as<Instance>()->prefab.empty()) return;
    open_level(state, prefab_path_of(*instance, level), [source = id_in_prefab(key.id)](EditorState& later) {
        if (!source.empty() && later.document().level().entities().find(source)) later.document().select({{source}});
    });
}

void unpack_selected(Document& document) {
    edit_level(document, "Unpack", unpack_selection);
}

void revert_to_prefab(Document& document, const OverrideScope& scope) {
    edit_level(document, "Revert to the prefab", [&](Edit& edit) { revert_overrides(edit.level, scope); });
}

void apply_to_prefab(EditorState& state, const OverrideScope& scope) {
    const Level level = state.document().committed();
    if (count_overrides(level, scope) == 0) return;
    const Result<std::string> news =
        apply_in_files(state, scope, prefab_path_of(*level.entities().find(scope.instance), level));
    if (!news) return warn(state.notice, news.error().message);
    tell(state.notice, *news);
}

}  // namespace apsis
