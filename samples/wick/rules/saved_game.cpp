#include "rules/saved_game.h"

#include <fstream>
#include <iomanip>
#include <iterator>
#include <sstream>

// The file is the level's saved state, whose note is the progress: `"garden" 12`.
namespace wick {

apsis::Loaded<SavedGame> read_saved_game(const std::filesystem::path& path) {
    std::ifstream file(path, std::ios::binary);
    SavedGame game{.state = std::string(std::istreambuf_iterator<char>(file), {})};
    const apsis::Loaded<std::string> note = apsis::Simulation::note_in(game.state);
    if (!note) return {.error = "The saved game is damaged, or cannot be read."};
    std::istringstream(*note) >> std::quoted(game.progress.level) >> game.progress.embers;
    return {game};
}

apsis::Outcome write_saved_game(const std::filesystem::path& path, const Progress& progress,
                                const apsis::Simulation& level) {
    std::ostringstream note;
    note << std::quoted(progress.level) << ' ' << progress.embers;
    const std::filesystem::path draft = std::filesystem::path(path) += ".new";
    std::ofstream file(draft, std::ios::binary);
    file << level.save(note.str());
    file.close();
    std::error_code error;
    if (file) std::filesystem::rename(draft, path, error);
    if (file && !error) return {};
    std::filesystem::remove(draft, error);
    return {"The game could not be saved in " + path.string() + "."};
}

}  // namespace wick
