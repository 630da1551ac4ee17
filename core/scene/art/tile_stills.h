#pragma once

#include <map>

#include "core/level/art/layer_terrains.h"
#include "core/scene/art/film.h"

namespace apsis {

/// Which tile sets a layer's faces take, of those whose sheets can be found.
LayerTerrains terrains_of(const Tiles& tiles, const Settings& settings, const PicturesOnDisk& pictures);

/// One tile that stands for the set in a palette. Nothing if it has none, or its sheet cannot be read.
std::optional<Still> tile_set_still(const TileSet& set, const Settings& settings, const PicturesOnDisk& pictures);

/// Whether anything that a tile layer's palette can show is animated.
bool has_moving_tiles(const Tiles& tiles, const Settings& settings, const PicturesOnDisk& pictures);

/// The picture that tiles are cut from at one moment.
struct TileSource {
    std::string path;  ///< Absolute. It is empty if there is no picture, or that is missing.
    Box frame;         ///< Of one of the art's animations; else empty.
    bool moves = false;

    /// What a tile with that region shows, in the picture's pixels; empty for all of it. A frame that has room for the
    /// region is a whole sheet, and any other is the tile itself.
    Box region_for(const std::optional<Rect>& region) const;
};

/// Finds the source of each picture and animation once. The texts that it is given must outlive it.
class TileSources {
public:
    TileSources(const Settings& settings, const PicturesOnDisk& pictures, double seconds)
        : settings_(settings), pictures_(pictures), seconds_(seconds) {}

    /// `animation` is one of the art's, or a tag of the picture. With none, an Aseprite file plays all its frames.
    const TileSource& of(std::string_view image, std::string_view animation);

private:
    TileSource find(const std::string& image, const std::string& animation) const;

    const Settings& settings_;
    const PicturesOnDisk& pictures_;
    double seconds_;
    std::map<std::pair<std::string_view, std::string_view>, TileSource> known_;
};

}  // namespace apsis
