#include "core/level/art/terrain_style.h"

#include "core/level/art/art_fields.h"

namespace apsis {

Fields<Strip> Strip::fields() {
    static const std::vector fields{
        picture_field<Strip>("It repeats along the edge. Paint it as if it lay on top, with the air above it."),
        region_field<Strip>(),
        make_field<Strip, &Strip::line>(
            {"line", "Edge line", "How far below the picture's top the ground's edge lies.", "px", not_negative}),
        make_field<Strip, &Strip::overhang>({.key = "overhang",
                                             .label = "Overhang",
                                             .help = "How much of the picture of an end lies past the end of the edge.",
                                             .unit = "px",
                                             .range = not_negative,
                                             .absent = "Half of an end"}),
    };
    return fields;
}

Fields<Scatter> Scatter::fields() {
    using S = Scatter;
    static const std::vector fields{
        make_field<S, &S::spacing>({"spacing", "Spacing", "The length of floor for each piece.", "px", {4, 1e6}}),
        make_field<S, &S::chance>({"chance", "Chance", "The share of those lengths that get one.", "", {0, 1}}),
        make_field<S, &S::seed>({"seed", "Seed", "Another number scatters them another way."}),
    };
    return fields;
}

Fields<TerrainStyle> TerrainStyle::fields() {
    using S = TerrainStyle;
    static const std::vector fields{
        scale_field<S>(),
        make_field<S, &S::color>({"color", "Colour", "Fills ground that has no fill picture.", "", {}, Meaning::color}),
        make_field<S, &S::tint>(
            {"tint", "Tint", "How strongly the colour of the ground that wears it tints it.", "", {0, 1}}),
    };
    return fields;
}

}  // namespace apsis
