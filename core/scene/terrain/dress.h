#pragma once

#include "core/scene/terrain/site.h"

namespace apsis {

/// Ground that lies together is drawn a coat at a time, so that no piece's fill covers another's strip.
enum class Coat : std::uint8_t { scatter, fill, walls, floors, marks };
constexpr std::size_t coat_count = 5;

/// Some shapes of one coat that lie together, so that what is out of view can be passed over.
struct DressPart {
    Coat coat = Coat::fill;
    Box bounds;
    std::shared_ptr<const Shapes> shapes;
};

/// The shapes of a piece of ground, in its own space.
using Dress = std::vector<DressPart>;

Dress dress_of(const Site& site, Color tint);

}  // namespace apsis
