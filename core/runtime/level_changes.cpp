#include "core/runtime/level_changes.h"

#include <algorithm>
#include <set>

#include "core/base/paths.h"
#include "core/check/validators.h"
#include "core/format/level_file.h"
#include "core/format/prefab_names.h"
#include "core/level/links.h"
#include "core/level/motion/family.h"
#include "core/level/parts.h"
#include "core/level/settle.h"
#include "core/sim/carry_over.h"

namespace apsis {
namespace {

/// `earlier` is a version that has been compiled, of which it reuses what it can.
ChangedLevel compile_edit(LevelEdit edit, const CompiledLevel& earlier) {
    Level played = edit.whole;
    for (const std::string& id : with_all_they_carry(edit.whole, edit.shelved)) played.erase({id});
    CompiledLevel compiled(std::move(played), earlier, edit.clocked_movers);
    std::vector<const Entity*> entities = edit.whole.entities().of(any_kind);
    return {.whole = std::move(edit.whole),
            .entities = std::move(entities),
            .shelved = std::move(edit.shelved),
            .clocked_movers = std::move(edit.clocked_movers),
            .spawn_count = edit.spawn_count,
            .prefab_names = std::move(edit.prefab_names),
            .compiled = std::move(compiled)};
}

/// The versions that a state's events may point into, once it has left the one that it is in.
std::vector<ChangedLevel::Former> formers_after(const State& state) {
    // A command's events are told by the next tick, and are read until the one after that.
    constexpr int ticks_kept = 2;
    if (!state.changed) return {};
    std::vector<ChangedLevel::Former> formers = state.changed->formers;
    std::erase_if(formers, [&](const ChangedLevel::Former& former) { return former.tick + ticks_kept <= state.tick; });
    formers.push_back({state.tick, state.changed->whole.entities()});
    return formers;
}

Problems problems_of_added(const Level& before, const Level& after) {
    Problems problems;
    NamedFiles files;
    // The files that it names are for the game to open, so no disk is asked.
    files.reader = files::Reader::of_archive([](const std::string&) { return Result<std::string>(); });
    bool has_children = false;
    EntityList::diff(before.entities(), after.entities(), any_kind, [&](const Entity*, const Entity* added) {
        if (added) check_entity(*added, after, files, Report(problems));
        has_children = has_children || (added && !added->parent.empty());
        return true;
    });
    if (has_children) check_parents(after, Report(problems));
    if (!EntityList::same(before.entities(), after.entities(), kinds_of<Instance>))
        check_instances(after, Report(problems));
    return problems;
}

/// Whether the two are one instance, which has lost some of its parts.
bool has_only_lost_parts(const Entity& old, const Entity& now) {
    if (!old.is<Instance>() || !now.is<Instance>()) return false;
    return old.position == now.position && old.angle == now.angle &&
           old.as<Instance>()->prefab == now.as<Instance>()->prefab;
}

/// So that it means the same wherever the level lies, and in its bundle.
std::string portable_text(const Entity& added, const ChangedLevel& changed) {
    const std::string& folder = changed.whole.settings().folder;
    return write_entity(with_paths(added, [&](const std::string& path) {
        const auto name = changed.prefab_names.find(path);
        return name == changed.prefab_names.end() ? paths::relative(path, folder) : name->second;
    }));
}

template <class IsFault>
Result<> fail_at_first(const Problems& problems, IsFault is_fault) {
    const auto fault = std::ranges::find_if(problems, is_fault);
    if (fault == problems.end()) return {};
    return fail(fault->entity ? "The entity " + in_quotes(fault->entity->id) + ": " + fault->message : fault->message);
}

}  // namespace

LevelEdit edit_so_far(const CompiledLevel& begun_on, const State& state) {
    if (!state.changed) return {begun_on.level};
    const ChangedLevel& changed = *state.changed;
    return {changed.whole, changed.shelved, changed.clocked_movers, changed.spawn_count, changed.prefab_names};
}

Names with_all_they_carry(const Level& level, const Names& ids) {
    if (ids.empty()) return {};
    const Family family(level);
    std::set<std::string> found;
    Names waiting = ids;
    while (!waiting.empty()) {
        const std::string id = std::move(waiting.back());
        waiting.pop_back();
        if (found.contains(id)) continue;
        if (level.entities().find(id)) found.insert(id);
        for (const Entity* part : level.entities().with_prefix(id + part_separator)) waiting.push_back(part->id);
        for (const Entity* child : family.children_of(id)) waiting.push_back(child->id);
    }
    return {found.begin(), found.end()};
}

Level with_entities(const Level& level, std::vector<Entity> entities, const files::Reader& reader) {
    const bool has_instances = std::ranges::any_of(entities, &Entity::is<Instance>);
    Level grown = level;
    for (const Entity& entity : entities) grown.put(with_absolute_paths(entity, level.settings()));
    grown = settled(level, std::move(grown));
    return has_instances ? with_prefabs_read(grown, reader) : grown;
}

Level without_entities(const Level& level, const Names& ids) {
    Level shrunk = level;
    for (const std::string& id : ids) shrunk.erase({id});
    return settled(level, std::move(shrunk));
}

Result<> check_added(const Level& before, const Level& after) {
    return fail_at_first(problems_of_added(before, after), [&](const Problem& problem) {
        const Entity* entity = problem.entity ? after.entities().find(*problem.entity) : nullptr;
        const bool is_slip = entity && !entity->is_part && problem.code.starts_with("unknown_");
        return problem.severity == Severity::error || is_slip;
    });
}

void bring_along(const CompiledLevel& begun_on, State& state, const std::shared_ptr<const ChangedLevel>& changed) {
    State next = carried_over(level_in(begun_on, state), state, changed->compiled);
    next.won = state.won;
    next.events = std::move(state.events);
    next.news = std::move(state.news);
    next.changed = changed;
    state = std::move(next);
}

void go_on_in(const CompiledLevel& begun_on, State& state, LevelEdit edit) {
    ChangedLevel changed = compile_edit(std::move(edit), level_in(begun_on, state));
    changed.formers = formers_after(state);
    bring_along(begun_on, state, std::make_shared<const ChangedLevel>(std::move(changed)));
}

LevelChanges changes_in(const CompiledLevel& begun_on, const State& state) {
    if (!state.changed) return {};
    const ChangedLevel& changed = *state.changed;
    LevelChanges changes{
        .shelved = changed.shelved, .clocked_movers = changed.clocked_movers, .spawn_count = changed.spawn_count};
    const auto note = [&](const Entity* old, const Entity* now) {
        if (!now) changes.removed.push_back(old->id);
        const bool is_added = now && !now->is_part && !(old && has_only_lost_parts(*old, *now));
        if (!is_added) return true;
        changes.added.push_back(portable_text(*now, changed));
        const auto* instance = now->as<Instance>();
        if (instance && changed.prefab_names.contains(instance->prefab))
            changes.prefab_names.push_back(changed.prefab_names.at(instance->prefab));
        return true;
    };
    EntityList::diff(begun_on.level.entities(), changed.whole.entities(), any_kind, note);
    return changes;
}

Result<std::shared_ptr<const ChangedLevel>> changed_by(const CompiledLevel& begun_on, const LevelChanges& changes,
                                                       const files::Reader& reader) {
    if (changes == LevelChanges{}) return nullptr;
    std::vector<Entity> entities;
    std::map<std::string, std::string> prefab_names;
    for (const std::string& text : changes.added) {
        Result<Entity> entity = read_entity(text);
        if (!entity) return fail(entity.error());
        auto* instance = entity->as<Instance>();
        if (instance && std::ranges::count(changes.prefab_names, instance->prefab) > 0) {
            const Result<std::string> path = prefab_named(instance->prefab, begun_on.level, reader);
            if (!path) return fail(path.error());
            prefab_names[*path] = std::exchange(instance->prefab, *path);
        }
        entities.push_back(std::move(*entity));
    }
    const Level shrunk = without_entities(begun_on.level, changes.removed);
    const Level whole = with_entities(shrunk, std::move(entities), reader);
    // What one of them names may since have been removed.
    const Result<> sound = fail_at_first(problems_of_added(shrunk, whole), [](const Problem& problem) {
        return problem.severity == Severity::error && problem.code != "missing_entity";
    });
    if (!sound) return fail(sound.error());
    return std::make_shared<const ChangedLevel>(compile_edit(
        {whole, changes.shelved, changes.clocked_movers, changes.spawn_count, std::move(prefab_names)}, begun_on));
}

Result<State> reloaded(const CompiledLevel& begun_on, const State& state, const CompiledLevel& newer,
                       const files::Reader& reader) {
    const auto changed = changed_by(newer, changes_in(begun_on, state), reader);
    if (!changed) return fail("What the game has spawned does not fit the new level. " + changed.error().message);
    const CompiledLevel& to = *changed ? (*changed)->compiled : newer;
    State next = carried_over(level_in(begun_on, state), state, to);
    next.changed = *changed;
    next.won = state.won;
    next.events = events_on(to.level, state.events);
    next.news = events_on(to.level, state.news);
    return next;
}

}  // namespace apsis
