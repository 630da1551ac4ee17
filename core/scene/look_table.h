#pragma once

#include "core/level/level.h"
#include "core/scene/condition.h"
#include "core/scene/pictures_on_disk.h"
#include "core/scene/shapes.h"

/// Which function draws each kind, and what those functions share. Only the looks include this.
namespace apsis {

struct Still;

/// What a look is drawn from.
struct Subject {
    const Entity& entity;
    const Settings& settings;
    const Condition& condition;
    const PicturesOnDisk& pictures;
    const Still* still = nullptr;  ///< The frame that an animated decor shows.
};

/// A kind that is given no look has the plain one: its picture, or else its box, disc or point in its colour.
class LookTable {
public:
    using Draw = void (*)(Shapes&, const Subject&);

    template <class K>
    void set(Draw draw) {
        draws_[Kind(K{}).index()] = draw;
    }
    Draw of(const Entity& entity) const;

    /// What of a kind's look stays when it wears a skin. Any of them may be null.
    struct AroundSkin {
        Draw behind = nullptr;
        Draw in_front = nullptr;
        Draw marks = nullptr;  ///< In front too, unless the skin tells the player as much by itself.
    };

    template <class K>
    void set_around_skin(AroundSkin around) {
        around_skins_[Kind(K{}).index()] = around;
    }
    const AroundSkin& around_skin(const Entity& entity) const { return around_skins_[entity.kind.index()]; }

private:
    std::array<Draw, std::variant_size_v<Kind>> draws_{};
    std::array<AroundSkin, std::variant_size_v<Kind>> around_skins_{};
};

// The looks, in a file for each family of kinds.
void add_course_looks(LookTable& looks);
void add_gravity_looks(LookTable& looks);
void add_terrain_looks(LookTable& looks);
void add_ladder_and_water_looks(LookTable& looks);
void add_tile_looks(LookTable& looks);
void add_mechanism_looks(LookTable& looks);
void add_actor_looks(LookTable& looks);
void add_scenery_looks(LookTable& looks);

/// Rails and rungs that fill a box, and lead toward its own top.
void draw_ladder_in(Shapes& shapes, const TurnedBox& box, Color color);
/// A crossed box, for something that is missing or unknown.
void draw_placeholder(Shapes& shapes, const TurnedBox& box, Color color);

/// The entity's picture, stretched over a frame and cut to an outline if one is given. Nothing if it has no picture.
std::optional<Picture> picture_of(const Subject& subject, const TurnedBox& frame, const PointLists& outline = {});
std::optional<Picture> round_picture_of(const Subject& subject, const Pose& pose, double radius);

}  // namespace apsis
