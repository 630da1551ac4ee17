#include "core/level/art/animation.h"

#include "core/level/art/art_fields.h"

namespace apsis {

Fields<Cutout> Cutout::fields() {
    static const std::vector fields{picture_field<Cutout>(), region_field<Cutout>()};
    return fields;
}

Fields<AnimationFrame> AnimationFrame::fields() {
    using F = AnimationFrame;
    static const std::vector fields{
        picture_field<F>("With none, it is the animation's."),
        region_field<F>(),
        make_field<F, &F::seconds>({.key = "seconds",
                                    .label = "Lasts",
                                    .help = "How long this frame shows.",
                                    .unit = "s",
                                    .range = {0.001, 3600},
                                    .absent = "By the rate"}),
    };
    return fields;
}

Fields<Animation> Animation::fields() {
    using A = Animation;
    static const std::vector fields{
        picture_field<A>("A picture, a sheet of frames, or an Aseprite file."),
        make_field<A, &A::tag>({"tag", "Tag", "Which of an Aseprite file's tags to play. With none, all its frames."}),
        region_field<A>("The first frame in a sheet, in its pixels."),
        make_field<A, &A::count>(
            {"count", "Frames", "How many frames the sheet has, in rows from the first.", "", {1, most_frames}}),
        make_field<A, &A::rate>({.key = "rate",
                                 .label = "Rate",
                                 .help = "Frames a second. An Aseprite file has its own timing; all else plays at 10.",
                                 .unit = "/s",
                                 .range = {0.01, 240},
                                 .absent = "Usual"}),
        make_field<A, &A::repeat>({.key = "repeat",
                                   .label = "Repeat",
                                   .help = "What it does after its last frame. Unless its tag or its state says "
                                           "otherwise, it loops.",
                                   .choices = {"loop", "once", "ping_pong"},
                                   .absent = "Usual"}),
    };
    return fields;
}

}  // namespace apsis
