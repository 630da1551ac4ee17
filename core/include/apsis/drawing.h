#pragma once

#include <functional>
#include <optional>

#include "apsis/camera.h"
#include "apsis/shapes.h"

namespace apsis {

/// Some shapes, and what they show. An entity may have several parts, with those of others between them.
struct DrawnPart {
    /// From the back: "sky" (the usual stars), "backdrop" (the art's sky and far pictures), "entity", "wire", "walker"
    /// (one of the game's own), "equipment" (the aim and the grapple's beam), "shot" and "player". Later versions may
    /// add more.
    std::string role;
    /// These four are empty if it shows no entity. A wire is an entity, and the link between two pads is a pad's.
    std::string entity;  ///< The id.
    std::string kind;
    std::string type;
    std::string layer;  ///< The id. It is also empty in a level that has no layers.
    /// It never falls from one part to the next. It is -1 behind all layers, the place in `Simulation::layers` for an
    /// entity, and one more than the last place for all that comes after those.
    int depth = 0;
    std::shared_ptr<const Shapes> shapes;  ///< The same pointer from frame to frame means the same shapes.
};

/// A scene that says what each of its parts shows. A game may erase, change and insert parts. It stays as it is when
/// the simulation steps or ends, but while that lives, use the two on one thread at a time.
struct Drawing {
    std::vector<DrawnPart> parts;  ///< Back to front.
    std::optional<Camera> camera;  ///< The view that it was drawn for; nothing for an area.
    /// The width and height in px of the picture at a path, from its file's header; zero if it cannot be read.
    std::function<Vec2(const std::string&)> picture_size;
};

}  // namespace apsis
