#include "core/format/project_listing.h"

#include <algorithm>
#include <array>

#include "core/base/files.h"
#include "core/base/paths.h"
#include "core/base/text.h"
#include "core/format/project_file.h"
#include "core/picture/picture_file.h"

namespace apsis {
namespace {

/// More than any game has. A project's file that has strayed into a home folder then stops nothing for long.
constexpr std::size_t most_project_entries = 200'000;

bool is_overfull(const ProjectListing& listing) {
    return listing.files.size() + listing.folders.size() > most_project_entries;
}

void add_entries(ProjectListing& listing, const std::string& folder, const std::vector<files::Entry>& entries) {
    listing.folders.push_back(folder);
    const std::string prefix = folder.ends_with('/') ? folder : folder + '/';
    for (const files::Entry& entry : entries) {
        if (is_overfull(listing)) return;
        if (is_unlisted_name(entry.name)) continue;
        const std::string path = prefix + entry.name;
        if (!entry.is_folder) {
            listing.files.push_back(path);
        } else if (!is_foreign_folder(path)) {
            // One folder that this user may not look into does not keep them from the rest.
            add_entries(listing, path, files::list(path).value_or(std::vector<files::Entry>{}));
        }
    }
}

}  // namespace

FileKind kind_of_file(std::string_view path) {
    static constexpr std::array<std::pair<std::string_view, FileKind>, 9> endings{{
        {paths::level_ending, FileKind::level},
        {paths::prefab_ending, FileKind::prefab},
        {paths::player_ending, FileKind::tuning},
        {paths::sprites_ending, FileKind::sprites},
        {paths::types_ending, FileKind::types},
        {paths::art_ending, FileKind::art},
        {paths::world_ending, FileKind::world},
        {paths::replay_ending, FileKind::replay},
        {project_file_name, FileKind::project},
    }};
    const std::string lower = lower_case(path);
    for (const auto& [ending, kind] : endings) {
        if (lower.ends_with(ending)) return kind;
    }
    return has_picture_ending(path) ? FileKind::picture : FileKind::other;
}

std::vector<std::string> ProjectListing::of_kind(FileKind kind) const {
    std::vector<std::string> found;
    std::ranges::copy_if(files, std::back_inserter(found),
                         [kind](const std::string& path) { return kind_of_file(path) == kind; });
    return found;
}

Result<ProjectListing> list_project(const std::string& folder) {
    const std::string root = files::real_path(folder);
    const Result<std::vector<files::Entry>> entries = files::list(root);
    if (!entries) return fail(entries.error());
    ProjectListing listing;
    add_entries(listing, root, *entries);
    if (is_overfull(listing)) return fail(root + ": it holds more files than a project's limit of 200,000.");
    return listing;
}

bool is_unlisted_name(std::string_view name) {
    return name.starts_with('.') || name.ends_with(".bak") || name.ends_with('~');
}

bool is_foreign_folder(const std::string& folder) {
    const bool is_link = files::real_path(folder) != folder;
    return is_link || files::is_file(paths::join(folder, manifest_name)) || is_project_path(folder);
}

}  // namespace apsis
