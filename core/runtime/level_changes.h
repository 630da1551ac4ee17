#pragma once

#include "core/base/file_reader.h"
#include "core/sim/game/changed_level.h"

/// Changing the level in the course of a run.
namespace apsis {

/// What a ChangedLevel is made from. See that for its members.
struct LevelEdit {
    Level whole;
    Names shelved;
    Names clocked_movers;
    int spawn_count = 0;
    std::map<std::string, std::string> prefab_names;
};

LevelEdit edit_so_far(const CompiledLevel& begun_on, const State& state);

/// In order: the ids, and those of their parts and children, to any depth. In a bundle, parts are all that is left of
/// an instance.
Names with_all_they_carry(const Level& level, const Names& ids);

/// Each gives a settled level. The entities' paths may be relative to the level's folder.
Level with_entities(const Level& level, std::vector<Entity> entities, const files::Reader& reader);
Level without_entities(const Level& level, const Names& ids);

/// Fails for any error in what has been added, and for what this version does not know, which is most often a slip.
Result<> check_added(const Level& before, const Level& after);

/// The state goes on in the edited level. All that the edit leaves alone goes on exactly as it would have.
void go_on_in(const CompiledLevel& begun_on, State& state, LevelEdit edit);

/// Takes a state to the level that a later one has, as that one was taken.
void bring_along(const CompiledLevel& begun_on, State& state, const std::shared_ptr<const ChangedLevel>& changed);

/// How a game has changed a level, in a form that can be saved, and laid over another version of the level.
struct LevelChanges {
    Names added;         ///< As a level's file holds them, with paths from its folder.
    Names prefab_names;  ///< An instance among those has one of these in place of its prefab's path.
    Names removed;
    Names shelved;
    Names clocked_movers;
    int spawn_count = 0;

    bool operator==(const LevelChanges&) const = default;
};

LevelChanges changes_in(const CompiledLevel& begun_on, const State& state);
/// Null if there are none.
Result<std::shared_ptr<const ChangedLevel>> changed_by(const CompiledLevel& begun_on, const LevelChanges& changes,
                                                       const files::Reader& reader);

/// The state on a newer version of the level that its run began on, with all that the game has made of that.
Result<State> reloaded(const CompiledLevel& begun_on, const State& state, const CompiledLevel& newer,
                       const files::Reader& reader);

}  // namespace apsis
