#pragma once

#include <array>
#include <map>
#include <optional>

#include "core/image/aseprite/blend.h"
#include "core/picture/aseprite_file.h"

/// What an Aseprite file shows, with its pixels still packed. All of it points into the file's bytes.
namespace apsis::aseprite {

/// Of pixels, or of tiles.
struct Grid {
    int columns = 0;
    int rows = 0;
    int bytes_in_cell = 0;
    std::string_view data;
    bool is_packed = false;

    std::size_t cells() const { return static_cast<std::size_t>(columns) * static_cast<std::size_t>(rows); }
    std::size_t bytes() const { return cells() * static_cast<std::size_t>(bytes_in_cell); }
};

/// Which bits of a tile say what.
struct TileBits {
    std::uint32_t id = 0;
    std::uint32_t flip_x = 0;
    std::uint32_t flip_y = 0;
    std::uint32_t swap_axes = 0;
};

struct Tileset {
    int tile_height = 0;
    Grid pixels;  ///< The tiles, each below the one before.
};

struct Layer {
    static constexpr int no_group = -1;

    bool is_shown = false;  ///< It and its groups are visible, and it is no reference.
    bool is_group = false;
    bool is_background = false;
    int group = no_group;  ///< The one that is composed by itself, and that it is drawn into.
    Blend blend = Blend::normal;
    double opacity = 1;
    std::optional<std::uint32_t> tileset;
};

struct Cel {
    int x = 0;
    int y = 0;
    int z_index = 0;
    double opacity = 1;
    Grid grid;
    std::optional<TileBits> tile_bits;  ///< If the grid is of tiles.
    bool is_linked = false;             ///< Its grid is that of an earlier frame's cel.
};

using Palette = std::array<Color, 256>;

struct Frame {
    std::map<int, Cel> cels;  ///< Of the layers that are shown, by their indices.
    Palette palette{};
};

struct Drawing {
    int width = 0;
    int height = 0;
    std::uint8_t clear_index = 0;
    std::vector<Layer> layers;
    std::vector<int> composed_groups;           ///< Those that are shown.
    std::map<std::uint32_t, Tileset> tilesets;  ///< Each that a cel needs is there.
    std::vector<Frame> frames;
};

/// It refuses one that would take more than the limits to draw. The error is a clause that names no file.
Result<Drawing> read_drawing(std::string_view bytes);

}  // namespace apsis::aseprite
