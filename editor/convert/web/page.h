#pragma once

#include "editor/convert/web/game_name.h"

namespace apsis {

/// The page that scripts/web has built, which is all there but for a game.
struct WebPlayer {
    std::string before_game;
    std::string after_game;
};

/// From the `web` folder among the program's data. If it has not been built, the error names the command.
Result<WebPlayer> load_web_player(const std::string& data_folder);

/// Writes one HTML file that plays the levels, or for a path that ends in ".zip" an archive with that as its
/// index.html. It refuses what `export_bundle` does, and replaces none of the levels' UsedFiles.
Result<> export_page(std::span<const BundledLevel> levels, const GameName& name, const WebPlayer& player,
                     const std::string& path, const Names& sources = {}, const WorkProgress& progress = {});

/// The same for levels that come from `source`, which names the game. A `title` is shown in place of that name.
LevelsExporter page_exporter(WebPlayer player, std::string source, std::optional<std::string> title = std::nullopt);

}  // namespace apsis
