#include "core/level/art/backdrop_art.h"

#include "core/level/art/art_fields.h"

namespace apsis {

Fields<BackdropPicture> BackdropPicture::fields() {
    using P = BackdropPicture;
    static const std::vector fields{
        picture_field<P>(),
        scale_field<P>(),
        make_field<P, &P::offset>(
            {"offset", "Offset", "From the view's centre to its own, with the camera at the spawn.", "px"}),
        make_field<P, &P::parallax>(
            {"parallax", "Parallax", "How fast it passes, across and down. 1 is with the level.", "", {-100, 100}}),
        make_field<P, &P::repeats_across>({"repeats_across", "Repeat across", "It goes on to the left and right."}),
        make_field<P, &P::repeats_down>({"repeats_down", "Repeat down", "It goes on above and below."}),
        make_field<P, &P::below>(
            {"below", "Below", "Fills all under it, as the ground under hills.", "", {}, Meaning::color}),
        make_field<P, &P::opacity>({"opacity", "Opacity", "At 0 it is not seen.", "", {0, 1}}),
    };
    return fields;
}

Fields<BackdropArt> BackdropArt::fields() {
    using B = BackdropArt;
    static const std::vector fields{
        make_field<B, &B::sky>({"sky", "Sky", "Its colour. With none, the sky has stars.", "", {}, Meaning::color}),
        make_field<B, &B::horizon>(
            {"horizon", "Horizon", "The colour that the sky fades to, further down.", "", {}, Meaning::color}),
    };
    return fields;
}

}  // namespace apsis
