#include "editor/state/preferences.h"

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

}  // namespace apsis
