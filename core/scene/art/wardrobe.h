#pragma once

#include <map>

#include "apsis/color.h"
#include "core/scene/art/outfit.h"
#include "core/scene/condition.h"

namespace apsis {

/// What an entity wears, or for decor what it plays. At most one of the two is set.
struct Wear {
    const Outfit* outfit = nullptr;
    const Film* film = nullptr;
    Color tint{255, 255, 255};
    bool needs_marks = false;  ///< The skin does not tell all that the built-in look does.

    /// Whether it has several frames in the state that it starts in, which is the only one that a kept look shows.
    bool moves() const { return outfit ? outfit->parts().front().film.moves() : film && film->moves(); }
};

/// A level's outfits and its decor's films, each found when it is first worn. Whoever keeps one starts a new one when
/// the art or its pictures change.
class Wardrobe {
public:
    /// What it points to lasts as long as the wardrobe. With no `role`, it has that of the entity's kind.
    Wear wear_of(const Entity& entity, const LookContext& situation, const Settings& settings,
                 const PicturesOnDisk& pictures, std::optional<SkinRole> role = std::nullopt) const;

private:
    /// A decor's picture, its animation, and the corner and the size of its region.
    using DecorKey = std::tuple<std::string, std::string, std::array<double, 4>>;

    const Film* film_of(const Decor& decor, const Settings& settings, const PicturesOnDisk& pictures) const;

    mutable std::map<std::pair<std::string, SkinRole>, Outfit> outfits_;
    mutable std::map<DecorKey, Film> films_;
};

/// What a decor plays: one of the art's animations, a tag of its Aseprite picture, or all of that picture's frames.
/// Nothing for a plain picture.
std::optional<Animation> animation_of(const Decor& decor, const Settings& settings);

}  // namespace apsis
