#include "core/level/art/skin.h"

#include "core/level/art/art_fields.h"

namespace apsis {

Fields<Skin> Skin::fields() {
    using S = Skin;
    static const std::vector fields{
        picture_field<S>("The sheet of the states that name none, or an Aseprite file whose tags are the states."),
        make_field<S, &S::pivot>({.key = "pivot",
                                  .label = "Pivot",
                                  .help = "The pixel of a frame that lies at the feet of what stands, and at the "
                                          "centre of all else.",
                                  .unit = "px",
                                  .absent = "Usual"}),
        scale_field<S>(),
        make_field<S, &S::facing>({.key = "facing",
                                   .label = "Facing",
                                   .help = "The way that its pictures look. With none, they are never mirrored.",
                                   .choices = {"right", "left", "none"}}),
        make_field<S, &S::fit>({.key = "fit",
                                .label = "Fit",
                                .help = "Natural: at its scale. Stretch: over the collision shape. Slice: the same, "
                                        "but its border keeps its size, and the rest repeats.",
                                .choices = {"natural", "stretch", "slice"}}),
        make_field<S, &S::border>(
            {"border", "Border", "The width and height of a sliced picture's corners.", "px", not_negative}),
        make_field<S, &S::marks>({"marks", "Marks",
                                  "Whether signs for the player are added: a door's lock, an enemy's weakness, a pad's "
                                  "mode, and ice, belts and cracks."}),
    };
    return fields;
}

}  // namespace apsis
