#include "editor/convert/maps/world/file_plan.h"

#include "core/base/files.h"
#include "core/base/paths.h"
#include "core/base/text.h"

namespace apsis {

FilePlan::FilePlan(const ImportTarget& target) : target_(target) {
    for (const ImportedFile& file : target.kept.files) taken_names_.insert(folded(file.copy));
    // A level's id in the world is the stem of its copy.
    for (const ListedLevel& level : target.world.levels) taken_names_.insert(folded(level.id + paths::level_ending));
}

const ImportedFile* FilePlan::earlier(const std::string& id) const {
    const auto found = std::ranges::find(target_.kept.files, id, &ImportedFile::id);
    return found == target_.kept.files.end() || given_ids_.contains(id) ? nullptr : &*found;
}

ImportedFile FilePlan::file_for(const std::string& wanted_id, const std::string& folder, const std::string& stem,
                                const std::string& ending) {
    const std::string id = unused_name(wanted_id, [&](const std::string& each) { return given_ids_.contains(each); });
    const ImportedFile* made = earlier(id);
    given_ids_.insert(id);
    if (made) return {id, target_.resolve(made->path), made->copy};
    const auto is_taken = [&](const std::string& each) {
        return taken_names_.contains(folded(each + ending)) || files::exists(paths::join(folder, each + ending));
    };
    const std::string name = unused_name(paths::safe_stem(stem), is_taken, '-') + ending;
    taken_names_.insert(folded(name));
    return {id, paths::join(folder, name), name};
}

ImportedFile FilePlan::file_at(const std::string& id, const std::string& path) {
    const ImportedFile* made = earlier(id);
    given_ids_.insert(id);
    return {id, path, made ? made->copy : paths::file_name(path)};
}

}  // namespace apsis
