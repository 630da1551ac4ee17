#include "core/level/art/tile_set.h"

#include "core/base/limits.h"
#include "core/level/art/art_fields.h"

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
    };
    return fields;
}

}  // namespace apsis
