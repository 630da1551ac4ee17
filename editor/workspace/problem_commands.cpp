#include "editor/workspace/problem_commands.h"
#include "core/analysis/run.h"
#include "core/base/paths.h"
#include "core/base/text.h"
#include "core/format/shared_files.h"
#include "core/level/tuning.h"
#include "editor/document/edits.h"
#include "editor/document/fixes.h"
#include "editor/workspace/edit_commands.h"
#include "editor/workspace/file_commands.h"
#include "editor/workspace/picture_commands.h"
#include "editor/workspace/play_commands.h"
#include "editor/workspace/tab_commands.h"
#include "editor/workspace/workshop.h"

namespace apsis {
namespace {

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
        return file_in(entity ? entity->properties : settings.properties, problem.field);
    if (problem.code == "unreadable_file") {
        for (const SpriteLibrary& library : settings.sprite_libraries) {
            if (!library.error.empty() && problem.message.ends_with(library.error)) return library.path;
        }
        return settings.player_base.path;
    }
    if (problem.code != "missing_image" && problem.code != "bad_image") return {};
    if (problem.entity) return entity ? image_of(*entity) : "";
    const Sprite* sprite = settings.find_sprite(sprite_of(problem));
    return sprite ? sprite->image : "";
}

void show_parting(Workspace& workspace) {
    open_own_replay(workspace);
    if (!workspace.tab().review || has_errors(workspace.problems())) return;
    Review& review = *workspace.tab().review;
    const CompiledLevel compiled(workspace.document().committed());
    // The recording has a point every ten ticks, and at the one before it was still on course.
    review.seek(run_replay(compiled, review.replay()).parted_at.value_or(review.last_tick() + 10) - 10);
    workspace.camera().centre = run_replay(compiled, review.replay(), review.tick()).state.player.body.centre;
}

/// The other level gets this one's shared tuning as an edit of its own, since that may not have been saved.
void try_tuning_in(Workspace& workspace, const std::string& path) {
    const Player tuning = workspace.document().committed().settings().player_base.tuning;
    open_file(workspace, path);
    if (workspace.document().path() != path) return;
    edit_level(workspace, "Try the shared tuning", [&](Edit& edit) {
        change_settings(edit.level, [&](Settings& settings) { rebase_player(settings, tuning); });
    });
    show_parting(workspace);
}

void browse_to_relink(Workspace& workspace, const std::string& old_path) {
    const std::string name = paths::file_name(old_path);
    const auto chosen = [old_path](Workspace& w, const std::string& path) {
        edit_level(w, "Relink",
                   [&](Edit& edit) { edit.level = with_file_relinked(edit.level, old_path, files::absolute(path)); });
        return Result<>();
    };
    const std::string ending = lower_case(name.substr(paths::stem(name).size()));
    if (ending == ".png" || ending == ".jpg" || ending == ".jpeg")
        return browse_for_picture(workspace, chosen, "Find " + name, "Relink");
    browse(workspace, {"Find " + name, "Relink", FileBrowser::Purpose::open, {ending}}, chosen);
}

}  // namespace

std::optional<Remedy> remedy_for(const Problem& problem, const Level& level) {
    if (problem.code == "stale_replay") return Remedy{"Show where it parts", show_parting};
    if (problem.code == "broken_by_tuning")
        return Remedy{"Try it there", [path = problem.field](Workspace& w) { try_tuning_in(w, path); }};
    if (const std::string file = file_of(problem, level); !file.empty())
        return Remedy{"Relink…", [path = level.settings().resolve(file)](Workspace& w) { browse_to_relink(w, path); }};
    const std::optional<Fix> fix = fix_for(problem, level);
    if (!fix) return std::nullopt;
    return Remedy{fix->label, [fix](Workspace& w) {
                      return_to_editing(w);
                      edit_level(w, fix->label, fix->apply);
                      if (!w.document().selection().empty()) bring_selection_into_view(w);
                  }};
}

void go_to_problem(Workspace& workspace, const Problem& problem) {
    return_to_editing(workspace);
    if (problem.entity) return reveal(workspace, *problem.entity);
    if (workspace.document().committed().settings().find_sprite(sprite_of(problem)))
        return open_workshop(workspace, sprite_of(problem));
    workspace.document().select({});
}

Level with_file_relinked(const Level& level, const std::string& old_path, const std::string& new_path) {
    const Rewrite rewrite = [&](const std::string& named) {
        const std::string path = level.settings().resolve(named);
        if (path == old_path) return new_path;
        const std::string beside = paths::join(paths::parent(new_path), paths::file_name(path));
        return paths::parent(path) == paths::parent(old_path) && !files::exists(path) && files::is_file(beside) ? beside
                                                                                                                : named;
    };
    Level mended = with_paths(level, rewrite);
    change_settings(mended, [&](Settings& settings) {
        const std::map<std::string, std::string> held = shared_texts(settings);
        for (const std::string& path : shared_paths(settings)) {
            if (!held.contains(path)) take_shared_file(settings, path, files::read_named(path));
        }
        for (SpriteLibrary& library : settings.sprite_libraries) {
            for (auto& entry : library.sprites) entry.second = with_paths(entry.second, rewrite);
        }
    });
    return mended;
}

}  // namespace apsis
