#include "rules/saved_game.h"

#include <fstream>
#include <iomanip>
#include <iterator>

namespace wick {

/// The file is a line such as `wick-1 "garden" 12`, and then the state's bytes.
constexpr std::string_view save_format = "wick-1";

apsis::Loaded<SavedGame> read_saved_game(const std::filesystem::path& path) {
    constexpr int most_embers = 1'000'000;  // Far more than a world holds, and far from overflowing.
    std::ifstream file(path, std::ios::binary);
    std::string format;
    SavedGame game;
    file >> format >> std::quoted(game.level) >> game.embers;
    const bool has_header = file.get() == '\n' && format == save_format;
    if (!has_header || game.embers < 0 || game.embers > most_embers)
        return {.error = "The saved game is damaged, or cannot be read."};
    game.state.assign(std::istreambuf_iterator<char>(file), {});
    return {game};
}

apsis::Outcome write_saved_game(const std::filesystem::path& path, const SavedGame& game) {
    const std::filesystem::path draft = std::filesystem::path(path) += ".new";
    std::ofstream file(draft, std::ios::binary);
    file << save_format << ' ' << std::quoted(game.level) << ' ' << game.embers << '\n' << game.state;
    file.close();
    std::error_code error;
    if (file) std::filesystem::rename(draft, path, error);
    if (file && !error) return {};
    std::filesystem::remove(draft, error);
    return {"The game could not be saved in " + path.string() + "."};
}

}  // namespace wick
