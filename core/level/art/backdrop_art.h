#pragma once

#include "core/level/art/animation.h"

namespace apsis {

/// A picture far behind the level. With the camera at the spawn, its centre lies `offset` from the view's.
struct BackdropPicture {
    std::string image;
    double scale = 1;
    Vec2 offset;
    Vec2 parallax{0.2, 0.1};
    bool repeats_across = true;
    bool repeats_down = false;
    std::string below;  ///< The colour of all that lies under it; empty for none.
    double opacity = 1;
    Extras extras;

    bool operator==(const BackdropPicture&) const = default;
    static Fields<BackdropPicture> fields();
};

/// All that lies behind a level.
struct BackdropArt {
    static constexpr std::size_t most_pictures = 64;  ///< Any more are not drawn.

    std::string sky;                        ///< A colour; empty for the usual stars.
    std::string horizon;                    ///< The colour at the bottom of the view; empty for the sky's.
    std::vector<BackdropPicture> pictures;  ///< Back to front.
    Extras extras;

    bool operator==(const BackdropArt&) const = default;
    static Fields<BackdropArt> fields();
    static void visit_parts(auto& self, auto&& visit) { visit("pictures", self.pictures); }
};

}  // namespace apsis
