#pragma once

#include "apsis/simulation.h"

namespace apsis {

/// The levels of a bundle or a world, in playing order. A level's file counts as a campaign of one.
struct Campaign {
    struct Entry {
        std::string id;    ///< What saved progress should go by.
        std::string path;  ///< For `Simulation::load`.
    };

    /// Reads only the list, which has at least one level.
    static Loaded<Campaign> open(const std::string& path);
    /// The same through the game's own reader. The paths are then for `Simulation::load_with`.
    static Loaded<Campaign> open_with(const FileReader& reader, const std::string& path);
    /// Reads a text as if it were the manifest or the world at `path`, whose name says which. It reads no file.
    static Loaded<Campaign> from_text(std::string text, const std::string& path);

    std::optional<std::size_t> find(std::string_view id) const;
    /// Where to go once the level at `index` is won: to the level that its goal names, or else to the next, if there is
    /// one.
    std::optional<std::size_t> after(std::size_t index, const Simulation& won) const;

    std::vector<Entry> levels;
};

}  // namespace apsis
