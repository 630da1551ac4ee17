#include "editor/state/preferences.h"

#include <algorithm>

namespace apsis {

void Preferences::add_recent(std::string path) {
    // As many as the File menu can list.
    constexpr std::size_t most_recent = 10;
    std::erase(recent_files, path);
    recent_files.insert(recent_files.begin(), std::move(path));
    while (recent_files.size() > most_recent) {
        views.erase(recent_files.back());
        recent_files.pop_back();
    }
}

RecentProject& Preferences::add_recent_project(const std::string& path) {
    // As many as the welcome screen can list above the recent levels.
    constexpr std::size_t most_recent = 5;
    auto found = std::ranges::find(recent_projects, path, &RecentProject::path);
    if (found == recent_projects.end()) found = recent_projects.insert(found, {path});
    std::rotate(recent_projects.begin(), found, found + 1);
    if (recent_projects.size() > most_recent) recent_projects.resize(most_recent);
    return recent_projects.front();
}

}  // namespace apsis
