#include "editor/convert/maps/world/save_world.h"

#include "core/base/files.h"
#include "core/base/paths.h"
#include "core/base/text.h"
#include "core/format/file_names.h"
#include "core/merge/git_setup.h"
#include "core/merge/merge.h"
#include "editor/convert/maps/world/kept_choices.h"
#include "editor/convert/used_files.h"

namespace apsis {
namespace {

/// Among the copies: the levels that the source had, in its order.
constexpr const char* order_copy_name = "levels.world.json";

/// The merge speaks of two branches.
std::string in_words_of_import(std::string conflict) {
    constexpr std::array<std::pair<std::string_view, std::string_view>, 4> sides{{{"Ours ", "This project "},
                                                                                  {"Theirs ", "The source "},
                                                                                  {" ours ", " this project "},
                                                                                  {" theirs ", " the source "}}};
    for (const auto& [side, words] : sides) {
        const std::size_t at = conflict.find(side);
        if (at != std::string::npos) conflict.replace(at, side.size(), words);
    }
    return conflict;
}

class WorldSaver {
public:
    WorldSaver(const ImportedWorld& imported, const ImportTarget& target)
        : imported_(imported), target_(target), kept_(target.kept), folder_(paths::parent(target.world_path)) {}

    Result<SavedImport> save(const ImportChoices& choices, const WorkProgress& progress) && {
        kept_.choices = write_choices(choices);
        kept_.files.clear();
        for (const ImportedLevel& level : imported_.levels)
            order_.levels.push_back({level.id, paths::relative(level.path, folder_)});
        for (std::size_t i = 0; i < imported_.files.size(); ++i) {
            progress.reach(i, imported_.files.size());
            const Result<> planned = plan_file(imported_.files[i]);
            if (!planned) return fail(planned.error());
        }
        const LevelList earlier = earlier_order();
        plan_what_is_gone(earlier);
        return plan_world(earlier).and_then([&] { return write_all(); }).map([&] { return std::move(saved_); });
    }

private:
    std::string copy_path(const std::string& name) const {
        return paths::join(target_.resolve(kept_.copies), paths::file_name(name));
    }

    /// Empty if there is none, and all that differs then counts as changed on both sides.
    std::string copy_of(const std::string& name) const { return files::read_named(copy_path(name)).value_or(""); }

    bool is_listed(const std::string& path) const {
        return std::ranges::any_of(target_.world.levels,
                                   [&](const ListedLevel& level) { return target_.resolve(level.path) == path; });
    }

    Result<std::string> merged(const Versions& versions, const std::string& path) {
        if (const std::string* agreed = versions.agreed()) return *agreed;
        const Result<Merged> both = merge_texts(versions, Side::ours, path);
        if (!both) return fail(both.error());
        for (const std::string& conflict : both->conflicts)
            saved_.notes.push_back(paths::file_name(path) + ": " + in_words_of_import(conflict) +
                                   " Your version is kept.");
        return both->text;
    }

    Result<> plan_file(const BuiltFile& built) {
        const auto& [id, path, copy] = built.file;
        kept_.files.push_back({id, paths::relative(path, folder_), copy});
        const bool is_known = std::ranges::count(target_.kept.files, id, &ImportedFile::id) > 0;
        const std::string base = is_known ? copy_of(copy) : "";
        if (base != built.text) copies_.emplace_back(copy_path(copy), built.text);
        if (!files::exists(path)) {
            const bool was_deleted_here = is_known && path.ends_with(paths::level_ending) && !is_listed(path);
            if (!was_deleted_here) work_.emplace_back(path, built.text);
            if (was_deleted_here && base != built.text)
                saved_.notes.push_back(paths::file_name(path) +
                                       " has changed in the source, but was deleted here, and stays so.");
            return {};
        }
        const Result<std::string> ours = files::read_named(path);
        const Result<std::string> text = ours.and_then([&](const std::string& bytes) {
            return merged({base, bytes, built.text}, path);
        });
        if (!text) return fail(text.error());
        if (*text != *ours) work_.emplace_back(path, *text);
        return {};
    }

    /// No file is deleted. A level leaves the world unless it has been worked on here.
    void plan_what_is_gone(const LevelList& earlier) {
        for (const ImportedFile& file : target_.kept.files) {
            if (std::ranges::count(kept_.files, file.id, &ImportedFile::id) > 0) continue;
            // It is still known, so that it takes up where it left off if the source has it again.
            kept_.files.push_back(file);
            const std::string path = target_.resolve(file.path);
            const std::string id = paths::stem(file.copy);
            const bool was_in_source = std::ranges::count(earlier.levels, id, &ListedLevel::id) > 0;
            if (!was_in_source || !is_listed(path)) continue;
            const bool is_edited = files::read_named(path).value_or("") != copy_of(file.copy);
            if (is_edited) stays_.insert(id);
            saved_.notes.push_back("The source no longer has the level " + in_quotes(id) +
                                   (is_edited ? ". It has been changed here, so it stays in the world."
                                              : ", so it has left the world. Its file is still there."));
        }
    }

    LevelList earlier_order() const {
        return target_.is_import_again() ? read_world(copy_of(order_copy_name), "").value_or(LevelList{}) : LevelList{};
    }

    /// `base` is the levels that the source had the last time.
    Result<> plan_world(LevelList base) {
        std::erase_if(base.levels, [&](const ListedLevel& level) { return stays_.contains(level.id); });
        // A level that has been moved here is the same level.
        for (ListedLevel& level : base.levels) {
            const auto now = std::ranges::find(target_.world.levels, level.id, &ListedLevel::id);
            if (now != target_.world.levels.end()) level.path = now->path;
        }
        LevelList world = target_.world;
        if (base.levels.empty()) {
            std::ranges::copy_if(order_.levels, std::back_inserter(world.levels),
                                 [&](const ListedLevel& level) { return !is_listed(target_.resolve(level.path)); });
        } else {
            const Result<LevelList> both =
                merged({write_world(base), write_world({world.levels}), write_world(order_)}, target_.world_path)
                    .and_then([&](std::string text) { return read_world(std::move(text), target_.world_path); });
            if (!both) return fail(both.error());
            world.levels = both->levels;
        }
        const auto place = std::ranges::find(world.imports, kept_.id, &KeptImport::id);
        if (place == world.imports.end()) {
            world.imports.push_back(kept_);
        } else {
            *place = kept_;
        }
        // Reading it back puts the choices in their canonical order.
        const Result<LevelList> canonical = read_world(write_world(world), target_.world_path);
        if (!canonical) return fail(canonical.error());
        lists_.emplace_back(target_.world_path, write_world(*canonical));
        copies_.emplace_back(copy_path(order_copy_name), write_world(order_));
        plan_project();
        return {};
    }

    /// A project that had no world gets this one, and a new one gets the import's shared files too.
    void plan_project() {
        if (!target_.project || !target_.project->world.empty()) return;
        Project project = *target_.project;
        project.world = paths::relative(target_.world_path, project.folder);
        for (const BuiltFile& built : target_.makes_project ? imported_.files : std::vector<BuiltFile>{}) {
            const std::string path = paths::relative(built.file.path, project.folder);
            if (path.ends_with(paths::player_ending)) project.tunings = {path};
            if (path.ends_with(paths::types_ending)) project.types = path;
            if (path.ends_with(paths::art_ending)) project.art = path;
        }
        lists_.emplace_back(project.resolve(project_file_name), write_project(project));
    }

    /// The copies go last: if a write fails, the next import takes the same changes again.
    Result<> write_all() {
        const UsedFiles sources(imported_.sources);
        Names made;
        for (const Texts* texts : {&work_, &lists_, &copies_}) {
            for (const auto& [path, text] : *texts) {
                const bool is_new = !files::exists(path);
                if (!is_new && files::read_named(path) == text) continue;
                const bool keeps_previous = !is_new && texts != &copies_;
                Result<> written = sources.check_replaceable(path);
                if (written) written = files::make_folder(paths::parent(path));
                if (written)
                    written = keeps_previous ? files::write_keeping_previous(path, text) : files::write(path, text);
                if (!written) {
                    for (const std::string& each : made) files::remove(each);
                    return written;
                }
                if (is_new) made.push_back(path);
                if (texts == &work_) saved_.changed.push_back(path);
            }
        }
        return target_.makes_project ? write_git_files(target_.project->folder) : Result<>();
    }

    /// Each with its absolute path.
    using Texts = std::vector<std::pair<std::string, std::string>>;

    const ImportedWorld& imported_;
    const ImportTarget& target_;
    KeptImport kept_;
    std::string folder_;           ///< The world's.
    LevelList order_;              ///< The levels that the source has now.
    std::set<std::string> stays_;  ///< The ids of those that it has lost, but that stay here.
    Texts work_;                   ///< Levels and shared files.
    Texts lists_;                  ///< The world and the project.
    Texts copies_;
    SavedImport saved_;
};

}  // namespace

Result<SavedImport> save_world(const ImportedWorld& imported, const ImportChoices& choices, const ImportTarget& target,
                               const WorkProgress& progress) {
    return WorldSaver(imported, target).save(choices, progress);
}

}  // namespace apsis
