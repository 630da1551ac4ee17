#include "editor/commands/problem_commands.h"
#include "core/analysis/run.h"
#include "core/base/paths.h"
#include "core/base/text.h"
#include "core/level/art/art_names.h"
#include "core/level/links.h"
#include "core/level/prefab_links.h"
#include "core/level/typing.h"
#include "editor/commands/art_commands.h"
#include "editor/commands/cache_commands.h"
#include "editor/commands/camera_commands.h"
#include "editor/commands/check_commands.h"
#include "editor/commands/edit_commands.h"
#include "editor/commands/git_commands.h"
#include "editor/commands/instance_commands.h"
#include "editor/commands/mode_commands.h"
#include "editor/commands/open_commands.h"
#include "editor/commands/playback_commands.h"
#include "editor/commands/prompt_commands.h"
#include "editor/commands/relink_commands.h"
#include "editor/commands/replay_commands.h"
#include "editor/commands/selection_commands.h"
#include "editor/commands/type_commands.h"
#include "editor/commands/workshop_commands.h"
#include "editor/document/edits.h"
#include "editor/document/fixes.h"

namespace apsis {
namespace {

/// The place in the art of what a problem is about; empty if that is no part of the art.
std::string art_place_of(const Problem& problem) {
    constexpr std::string_view before = "art.";
    return !problem.entity && problem.field.starts_with(before) ? problem.field.substr(before.size()) : "";
}

std::string file_in(const Properties& properties, const std::string& field) {
    for (const Property& property : properties) {
        if (property.type == Property::Type::file && field.ends_with("properties." + property.name))
            return std::get<std::string>(property.value);
    }
    return {};
}

/// The file that a problem is about, as the level names it; empty if it is about none.
std::string file_of(const Problem& problem, const Level& level) {
    const Settings& settings = level.settings();
    const Entity* entity = problem.entity ? level.entities().find(*problem.entity) : nullptr;
    if (problem.code == "missing_file")
        return file_in(entity ? own_properties(*entity) : settings.properties, problem.field);
    if (problem.code == "missing_prefab") return entity ? entity->as<Instance>()->prefab : "";
    if (problem.code == "unreadable_file") {
        if (problem.field == "art.base") return art_base_of(settings).path;
        if (problem.field == "types" && settings.types) return settings.types->path;
        for (const SpriteLibrary& library : settings.sprite_libraries) {
            if (!library.error.empty() && problem.message.ends_with(library.error)) return library.path;
        }
        return settings.player_base.path;
    }
    if (problem.code != "missing_image" && problem.code != "bad_image") return {};
    if (problem.entity) return entity ? image_of(*entity) : "";
    if (!art_place_of(problem).empty()) return picture_named_at(art_of(settings), art_place_of(problem));
    const Sprite* sprite = settings.find_sprite(sprite_of(problem));
    return sprite ? sprite->image : "";
}

/// Whether the fault is in the prefab of the instance or the part that has the problem.
bool lies_in_prefab(const Problem& problem, const Level& level) {
    const Entity* entity = problem.entity ? level.entities().find(*problem.entity) : nullptr;
    if (!entity) return false;
    if (entity->is_part) return !file_of(problem, level).empty();
    if (problem.code == "missing_prefab") return prefab_of(*entity, level.settings())->level.entities().size() > 0;
    return problem.code == "prefab_ring";
}

/// The id of the type whose definition a problem is about; empty if it is about the whole file.
std::string type_concerned(const EditorState& state, const Problem& problem) {
    if (!usable_types(state)) return {};
    for (const SharedType& type : usable_types(state)->types) {
        if ((problem.field + ".").starts_with("types." + type->name + ".")) return type->id;
    }
    return {};
}

void show_parting(EditorState& state) {
    // The recording has a point this often, and at the one before the parting it was still on course.
    constexpr int ticks_between_points = 10;
    look_beside(state.tab());
    if (state.tab().beside.replay.empty()) return;
    open_own_replay(state);
    Playback* playback = state.tab().playback();
    if (!playback || has_errors(check_document(state.document(), state.files))) return;
    const CompiledLevel compiled(state.document().committed());
    const std::optional<int> parted_at = run_replay(compiled, *playback->replay).parted_at;
    seek(*playback, parted_at ? *parted_at - ticks_between_points : playback->last_tick());
    state.tab().camera.centre = run_replay(compiled, *playback->replay, playback->tick()).state.player.body.centre;
}

}  // namespace

std::optional<Remedy> remedy_for(const Problem& problem, const Level& level) {
    if (is_about_conflict_markers(problem)) return Remedy{"Merge it…", offer_to_merge_marked_files};
    if (problem.code == "missing_on_disk")
        return Remedy{"Find or restore…",
                      [path = problem.field](EditorState& state) { ask_about_gone_file(state, path); }};
    if (problem.code == "wrong_case") return Remedy{"Spell as on the disk", spell_paths_as_on_disk};
    if (problem.code == "stale_replay") return Remedy{"Show where it parts", show_parting};
    if (problem.code == "broken_by_tuning")
        return Remedy{"Try it there",
                      [path = problem.field](EditorState& state) { open_level(state, path, show_parting); }};
    if (lies_in_prefab(problem, level))
        return Remedy{"Edit the prefab", [key = *problem.entity](EditorState& state) { edit_prefab_of(state, key); }};
    if (const std::string file = file_of(problem, level); !file.empty())
        return Remedy{"Relink…",
                      [path = level.settings().resolve(file)](EditorState& state) { browse_to_relink(state, path); }};
    const std::optional<Fix> fix = fix_for(problem, level);
    if (!fix) return std::nullopt;
    return Remedy{fix->label, [fix](EditorState& state) {
                      return_to_editing(state);
                      edit_level(state.document(), fix->label, fix->apply);
                      if (!state.document().selection().empty()) bring_selection_into_view(state.tab());
                  }};
}

void go_to_problem(EditorState& state, const Problem& problem) {
    return_to_editing(state);
    if (problem.entity) return reveal(state, *problem.entity);
    if (!art_place_of(problem).empty()) return show_art_at(state, art_place_of(problem));
    if (problem.field == "types" || problem.field.starts_with("types."))
        return show_type(state, type_concerned(state, problem));
    if (state.document().committed().settings().find_sprite(sprite_of(problem)))
        return open_workshop(state, sprite_of(problem));
    state.document().select({});
}

}  // namespace apsis
