#pragma once

#include "apsis/camera.h"
#include "core/level/level.h"
#include "core/scene/stage.h"

namespace apsis {
class Renderer;
}

namespace apsis::ui {

/// Small pictures of levels, drawn again only when the level has changed.
class Thumbnails {
public:
    explicit Thumbnails(Renderer& renderer) : renderer_(renderer) {}

    /// Paints into the current window, and returns the view that the box shows. The key says whose picture it is.
    /// With a `stage` that shows the level, none is built for it.
    Camera paint(const std::string& key, const Level& level, const Box& box, double corner, bool marks_ground = false,
                 const Stage* stage = nullptr);

private:
    struct Drawn {
        Level level;
        Camera camera;
        std::set<std::string> hidden;
        Stage own;  ///< Kept, so that an edit costs what it changes.
    };

    Renderer& renderer_;
    std::map<std::string, Drawn> drawn_;
};

}  // namespace apsis::ui
