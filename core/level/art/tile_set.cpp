#include "core/level/art/tile_set.h"

#include <algorithm>

#include "core/base/limits.h"
#include "core/level/art/art_fields.h"
#include "core/level/ground_traits.h"

namespace apsis {

Fields<JoiningTile> JoiningTile::fields() {
    using T = JoiningTile;
    static const std::vector fields{
        make_field<T, &T::at>({.key = "at",
                               .label = "At",
                               .help = "Its column and row in the sheet, from 0.",
                               .range = {0, limits::image_side},
                               .always = true}),
        make_field<T, &T::joins>({.key = "joins",
                                  .label = "Joins",
                                  .help = "The sum of the neighbours that it joins: 1 above, 2 above right, 4 right, "
                                          "and so on round to 128 above left.",
                                  .range = {0, 255},
                                  .always = true}),
        make_field<T, &T::weight>(
            {"weight", "Weight", "How often it is chosen, among tiles with the same joins.", "", not_negative}),
        make_field<T, &T::animation>({.key = "animation",
                                      .label = "Animation",
                                      .help = "Plays in its place: one of the art's, or a tag of an Aseprite sheet.",
                                      .meaning = Meaning::animation}),
    };
    return fields;
}

Fields<TileSet> TileSet::fields() {
    using S = TileSet;
    constexpr double widest = limits::image_side;
    static const std::vector fields{
        picture_field<S>("The sheet that its tiles are cut from."),
        make_field<S, &S::tile>({"tile", "Tile", "The width and height of a tile in the sheet.", "px", {1, widest}}),
        make_field<S, &S::margin>({"margin", "Margin", "The border round all the tiles.", "px", {0, widest}}),
        make_field<S, &S::spacing>({"spacing", "Spacing", "The gap between tiles.", "px", {0, widest}}),
        make_field<S, &S::form>({.key = "form",
                                 .label = "Form",
                                 .help = "Blob: 47 tiles, by sides and corners. Edges: 16, by sides. Corners: 16, "
                                         "drawn on the corners of the grid.",
                                 .choices = {"blob", "edges", "corners"}}),
        make_field<S, &S::reuse>({.key = "reuse",
                                  .label = "Reuse",
                                  .help = "How a tile may be flipped or turned, to stand in for one that is missing.",
                                  .choices = {"none", "flip_across", "flip", "flip_and_turn"}}),
        make_field<S, &S::color>(
            {"color", "Colour", "How it looks from far away, and where the art lacks it.", "", {}, Meaning::color}),
        make_field<S, &S::joins_with>(
            {"joins_with", "Joins", "Other tile sets, against which it shows no edge.", "", {}, Meaning::tile_set}),
        make_field<S, &S::joins_plain>(
            {"joins_plain", "Joins plain tiles", "It shows no edge against solid tiles that are placed by hand."}),
        make_field<S, &S::animation>({.key = "animation",
                                      .label = "Animation",
                                      .help = "A tag of an Aseprite sheet, or one of the art's animations, each of "
                                              "whose frames is a whole sheet.",
                                      .meaning = Meaning::animation}),
        make_field<S, &S::rules_of>({.key = "rules_of",
                                     .label = "Rules of",
                                     .help = "Another tile set, whose rules take this terrain as their own too.",
                                     .meaning = Meaning::tile_set}),
        make_field<S, &S::order>({"order", "Order", "Where the tiles of two sets overlap, the higher is in front."}),
        make_field<S, &S::seed>({"seed", "Seed", "Another number makes other random choices."}),
        make_field<S, &S::offset>({"offset",
                                   "Offset",
                                   "Moves all its tiles, in the sheet's pixels.",
                                   "px",
                                   {-TileRule::most_shift, TileRule::most_shift}}),
        make_field<S, &S::opacity>({"opacity", "Opacity", "Of all its tiles.", "", {0, 1}}),
        make_field<S, &S::brush>(
            {"brush", "Brush", "It is a terrain to paint with. Switch this off if it only has rules for others."}),
    };
    return fields;
}

Rect TileSet::region_of(Vec2 at) const {
    return {Vec2{1, 1} * margin + scaled(at, tile + Vec2{1, 1} * spacing), tile};
}

Cell TileSet::tiles_in(Vec2 sheet) const {
    const auto count = [&](double whole, double side) {
        const double fitting = (whole - margin + spacing) / std::max(side + spacing, 1.0);
        return static_cast<int>(std::clamp<double>(fitting, 0, limits::image_side));
    };
    return {count(sheet.y, tile.y), count(sheet.x, tile.x)};
}

TileFace tile_set_face(const std::string& name, const TileSet& set) {
    TileFace face{.color = set.color.empty() ? "#6b7399" : set.color,
                  .solid = name != "spikes",
                  .one_way = name == "one_way",
                  .ladder = name == "ladder",
                  .tile_set = name};
    face.surface.deadly = name == "deadly" || name == "spikes";
    if (name == "ice") face.surface.grip = usual_ice_grip;
    return face;
}

}  // namespace apsis
