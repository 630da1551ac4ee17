#pragma once

#include "editor/convert/maps/foreign_game.h"
#include "editor/convert/maps/tiled/tiled_project.h"

namespace apsis {

struct TiledColor {
    std::string code;  ///< `#rrggbb`, or empty.
    double opacity = 1;
};

/// What all the maps of one import share: the game that they fill, their project, the files that they name, and the
/// limits on all of them together.
class TiledReading {
public:
    ForeignGame game;
    TiledProject project;

    /// It is read once, and lasts as long as this does.
    const ForeignFile& linked(const std::string& path);
    /// As the file has it, since what Tiled stored may be stale. Nothing if it cannot be read.
    std::optional<Vec2> true_size_of(const std::string& picture);
    /// Of the owner's `image`: its true size, or else as declared.
    Vec2 picture_size(const ForeignFile& file, Node owner);
    TiledColor color(Node node);

    /// Counts the memory that is handed out, which a template or a class could multiply without end. A point is one
    /// value. Each refuses what is past the limit.
    void spend(std::size_t values);
    void spend_on(std::string_view text);
    /// The same for cells that are unpacked, though they may be empty, and for those that a repeated picture fills.
    void count_cells(std::size_t cells);
    /// It counts them only if there is room.
    bool take_copies(double copies);

private:
    std::map<std::string, ForeignFile> files_;
    std::map<std::string, std::optional<Vec2>> picture_sizes_;
    std::size_t values_ = 0;
    std::size_t cells_ = 0;
    double copies_ = 0;
};

/// An Aseprite file would play all its frames, and Tiled shows the first. This is the `animation` that stops it.
std::string stillness_for(const std::string& picture);

}  // namespace apsis
