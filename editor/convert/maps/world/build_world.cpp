#include "editor/convert/maps/world/build_world.h"

#include <fmt/format.h>
#include "core/analysis/presets.h"
#include "core/base/files.h"
#include "core/base/paths.h"
#include "core/base/text.h"
#include "core/format/art_file.h"
#include "core/format/level_file.h"
#include "core/format/shared_files.h"
#include "core/format/types_file.h"
#include "core/level/art/level_art.h"
#include "core/level/links.h"
#include "core/level/tuning.h"
#include "editor/convert/maps/building/finishing.h"
#include "editor/convert/maps/meaning/guesses.h"
#include "editor/convert/maps/world/file_plan.h"
#include "editor/convert/maps/world/prefabs.h"
#include "editor/convert/maps/world/types.h"

namespace apsis {
namespace {

/// Of the work of building. The rest goes to finishing and checking the levels.
constexpr double share_of_drafting = 0.5;

template <class T>
T or_refusal(Result<T> result) {
    if (!result) throw Refusal(result.error().message);
    return std::move(*result);
}

std::string file_id_of(const ForeignMap& map) {
    return "map " + (map.room.id.empty() ? map.room.name : map.room.id);
}

class WorldBuilder {
public:
    WorldBuilder(const ForeignGame& game, const ImportChoices& choices, const ImportTarget& target)
        : target_(target),
          project_(target.project.value_or(Project{})),
          plan_(target),
          name_(target.project ? target.kept.id : paths::stem(target.world_path)),
          usual_(project_tuning()),
          drafting_{game, choices, player_for(game, choices, usual_)} {}

    ImportedWorld build(const WorkProgress& progress) && {
        const std::vector<MapPlaces> levels = levels_in(drafting_.game, drafting_.choices);
        for (const MapPlaces& maps : levels) plan_level(maps, levels.size() == 1);
        std::vector<LevelDraft> drafts;
        drafts.reserve(levels.size());
        for (std::size_t i = 0; i < levels.size(); ++i)
            drafts.push_back(draft_level(drafting_, levels[i], world_.levels[i].origin,
                                         progress.between(0, share_of_drafting).part(i, levels.size())));
        add_tuning_file();
        add_types(types_for(drafting_, drafts, target_.kept.id + "-"));
        add_prefabs(drafts);
        add_art();
        for (std::size_t i = 0; i < levels.size(); ++i) {
            progress.between(share_of_drafting, 1).reach(i, levels.size());
            finish_level(world_.levels[i], level_files_[i], std::move(drafts[i]));
        }
        world_.dropped = drafting_.dropped.lines();
        world_.sources = drafting_.game.linked_files;
        world_.sources.push_back(drafting_.game.path);
        world_.reader = reader();
        return std::move(world_);
    }

private:
    /// The file of the project's that the levels are to use; empty if there is none, or the import made it itself.
    std::string projects_own(const std::string& named, const std::string& id) const {
        const std::string path = project_.resolve(named);
        const ImportedFile* made = plan_.earlier(id);
        return made && target_.resolve(made->path) == path ? "" : path;
    }

    Player project_tuning() {
        tuning_path_ = projects_own(project_.tunings.empty() ? "" : project_.tunings.front(), "tuning");
        return tuning_path_.empty() ? starting_tuning() : or_refusal(load_player(tuning_path_));
    }

    std::string shared_folder() const { return paths::parent(target_.world_path); }

    /// It has the files that have been built so far.
    files::Reader reader() const {
        return [texts = texts_](const std::string& path) -> Result<std::string> {
            const auto found = texts.find(path);
            return found == texts.end() ? files::read_named(path) : found->second;
        };
    }

    void add_shared(const ImportedFile& file, const std::string& text) {
        world_.files.push_back({file, text});
        texts_[file.path] = text;
    }

    /// A level goes by one of its maps, whose corner is its 0, 0. So it stays where it is as rooms are moved or added.
    void plan_level(const MapPlaces& maps, bool is_only_one) {
        const std::vector<ForeignMap>& all = drafting_.game.maps;
        const auto known =
            std::ranges::find_if(maps, [&](std::size_t place) { return plan_.earlier(file_id_of(all[place])); });
        const ForeignMap& anchor = all[known == maps.end() ? maps.front() : *known];
        const std::string name = is_only_one ? paths::stem(drafting_.game.path) : anchor.room.name;
        const ImportedFile file = plan_.file_for(file_id_of(anchor), target_.levels_folder, name, paths::level_ending);
        const std::string id = paths::stem(file.copy);
        world_.levels.push_back({id, file.path, Level({.name = name}, {}), maps, {}, anchor.place});
        level_files_.push_back(file);
        for (const std::size_t place : maps) {
            if (!is_only_one) add_names_of(all[place], id);
        }
    }

    void add_names_of(const ForeignMap& map, const std::string& level_id) {
        auto& ids = drafting_.level_ids;
        ids.try_emplace(map.room.name, level_id);
        if (map.path != drafting_.game.path) {
            ids.try_emplace(paths::file_name(map.path), level_id);
            return;
        }
        for (const ForeignLayer& layer : map.layers) {
            for (const ForeignObject& object : layer.objects) ids.try_emplace(object.id, level_id);
        }
    }

    void add_tuning_file() {
        if (!tuning_path_.empty()) return;
        const ImportedFile file = plan_.file_for("tuning", shared_folder(), name_, paths::player_ending);
        add_shared(file, write_player_file(drafting_.player));
        tuning_path_ = file.path;
        usual_ = drafting_.player;
    }

    /// A level has one types file, so a project's takes the new types in. Its own keep their names.
    void add_types(TypeSet types) {
        const std::string of_project = project_.resolve(project_.types);
        TypeSet all = files::exists(of_project) ? read_named_types(of_project, "", {}) : TypeSet{};
        if (!all.error.empty()) throw Refusal(all.error);
        std::erase_if(types.types, [&](const SharedType& type) {
            const SharedType namesake = all.named(type->name);
            const bool is_taken = namesake && namesake->id != type->id;
            if (is_taken)
                drafting_.dropped.add("The definition of " + in_quotes(type->name) +
                                      ", since the project has a type of that name");
            return is_taken;
        });
        types_path_ = of_project;
        if (types.types.empty() && !plan_.earlier("types")) return;
        const ImportedFile file = of_project.empty()
                                      ? plan_.file_for("types", shared_folder(), name_, paths::types_ending)
                                      : plan_.file_at("types", of_project);
        add_shared(file, write_types(types, file.path));
        std::erase_if(all.types, [&](const SharedType& type) { return static_cast<bool>(types.with_id(type->id)); });
        all.types.insert(all.types.end(), types.types.begin(), types.types.end());
        texts_[file.path] = write_types(all, file.path);
        types_path_ = file.path;
    }

    SharedValue<TypeSet> types() const {
        return types_path_.empty() ? SharedValue<TypeSet>()
                                   : SharedValue<TypeSet>::of(read_named_types(types_path_, "", reader()));
    }

    void add_prefabs(std::span<const LevelDraft> drafts) {
        types_ = types();
        const std::string folder = project_.prefabs.empty() ? paths::join(target_.levels_folder, "prefabs")
                                                            : project_.resolve(project_.prefabs.front());
        for (const LevelDraft& draft : drafts) {
            for (const ThingOrigin& use : draft.origins) {
                const std::string& source = use.template_path;
                if (!drafting_.game.templates.contains(source) || prefab_paths_.contains(source)) continue;
                const std::string id = "template " + paths::relative(source, paths::parent(drafting_.game.path));
                const ImportedFile file = plan_.file_for(id, folder, paths::stem(source), paths::prefab_ending);
                const Level prefab = prefab_for(drafting_, use, {.folder = folder, .types = types_});
                add_shared(file, or_refusal(write_level_for(prefab, file.path, prefab_format)));
                prefab_paths_[source] = file.path;
            }
        }
    }

    /// A project's look dresses its other levels too, so what is imported is laid over it, as each level's own.
    void add_art() {
        const Art& art = drafting_.skins.art();
        art_path_ = projects_own(project_.art, "art");
        if (!art_path_.empty()) {
            own_art_ = art;
        } else if (art != Art{} || plan_.earlier("art")) {
            const ImportedFile file = plan_.file_for("art", shared_folder(), name_, paths::art_ending);
            add_shared(file, write_art_base({file.path, art}, file.path));
            art_path_ = file.path;
        }
    }

    Settings with_shared_files(Settings settings, const std::string& background) const {
        settings.player_base = {tuning_path_, usual_};
        record_tuning(settings, usual_, false);
        settings.types = types_;
        for (const std::string& library : project_.sprite_libraries)
            settings.sprite_libraries.push_back({project_.resolve(library)});
        set_art(settings, {art_path_}, with_background(own_art_, background));
        return settings;
    }

    void finish_level(ImportedLevel& done, const ImportedFile& file, LevelDraft draft) {
        const files::Reader read = reader();
        Level& level = draft.level;
        const bool is_returning = done.maps.size() == 1 && is_own_export(drafting_.game.maps[done.maps.front()]);
        EntityList::Hint hint;
        for (const ThingOrigin& origin : draft.origins) {
            level.change({origin.ids.front()}, hint, [&](Entity& entity) {
                give_type(entity, origin, is_returning ? nullptr : types_.get(), drafting_.choices.scale);
            });
        }
        Settings settings = level.settings();
        if (is_returning) {
            add_lacking_art(settings, drafting_.skins.art());
        } else {
            settings = with_shared_files(std::move(settings), draft.background);
            settings.name = done.level.settings().name;
        }
        level.set(std::move(settings));
        level =
            with_instances(with_shared_files_read(level, read), draft.origins, prefab_paths_, read, drafting_.dropped);

        std::string text = or_refusal(write_level_for(level, file.path));
        done.level = or_refusal(read_level(text, file.path, level_format, read)).level;
        done.warnings = std::move(draft.warnings);
        std::ranges::move(faults_of_import(done.level, read), std::back_inserter(done.warnings));
        world_.files.push_back({file, std::move(text)});
    }

    const ImportTarget& target_;
    Project project_;  ///< Blank if there is none.
    FilePlan plan_;
    std::string name_;  ///< Of the shared files.
    std::string tuning_path_;
    Player usual_;  ///< What that file holds.
    Drafting drafting_;

    std::vector<ImportedFile> level_files_;
    std::string types_path_;
    SharedValue<TypeSet> types_;
    std::string art_path_;
    Art own_art_;
    std::map<std::string, std::string> prefab_paths_;  ///< By their templates' paths.
    std::map<std::string, std::string> texts_;
    ImportedWorld world_;
};

}  // namespace

Names ImportedWorld::warnings() const {
    Names sentences;
    std::map<std::string, Names> ids;
    for (const ImportedLevel& level : levels) {
        for (const std::string& warning : level.warnings) {
            if (!ids.contains(warning)) sentences.push_back(warning);
            ids[warning].push_back(level.id);
        }
    }
    // More names than this make a line that nobody reads.
    constexpr std::size_t most_named = 12;
    for (std::string& sentence : sentences) {
        const Names& about = ids.at(sentence);
        if (about.size() == levels.size()) continue;
        const std::string where =
            about.size() > most_named ? counted(about.size(), "level") : fmt::format("{}", fmt::join(about, ", "));
        sentence = fmt::format("In {}: {}", where, sentence);
    }
    return sentences;
}

Result<ImportedWorld> build_world(const ForeignGame& game, const ImportChoices& choices, const ImportTarget& target,
                                  const WorkProgress& progress) {
    try {
        return WorldBuilder(game, choices, target).build(progress);
    } catch (const Refusal& refusal) {
        return fail(game.path + ": " + refusal.what());
    }
}

}  // namespace apsis
