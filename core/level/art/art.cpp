#include "core/level/art/art.h"

#include "core/level/make_field.h"

namespace apsis {

Fields<ArtOptions> ArtOptions::fields() {
    using O = ArtOptions;
    static const std::vector fields{
        make_field<O, &O::pixel_art>({"pixel_art", "Pixel art", "Pictures are enlarged without smoothing."}),
        make_field<O, &O::camera_snap>({.key = "camera_snap",
                                        .label = "Camera snap",
                                        .help = "In play the camera keeps to pixels of this size, in the level's px.",
                                        .unit = "px",
                                        .range = {0.01, 1000},
                                        .absent = "Off"}),
        make_field<O, &O::wires>({"wires", "Wires", "Whether the game's picture shows wires."}),
        make_field<O, &O::door_guides>(
            {"door_guides", "Door guides", "Whether it shows where doors and platforms go."}),
        make_field<O, &O::dress_blocks>({"dress_blocks", "Dress blocks",
                                         "Terrain styles take the place of the pictures of ground blocks' sprites."}),
    };
    return fields;
}

Fields<KeptStamp> KeptStamp::fields() {
    static const std::vector fields{make_field<KeptStamp, &KeptStamp::map>({"map", "Tiles", "As a tile layer's."})};
    return fields;
}

Fields<Art> Art::fields() {
    static const std::vector fields{make_field<Art, &Art::name>({"name", "Name", "What the editor calls this look."})};
    return fields;
}

}  // namespace apsis
