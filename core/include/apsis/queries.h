#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

#include "apsis/input.h"
#include "apsis/vec2.h"

/// What rays, sweeps and overlaps take and give. docs/runtime/asking.md has the details.
namespace apsis {

/// A sum of the bits below.
using Categories = std::uint32_t;

namespace category {
inline constexpr Categories ground = 1U << 0;     ///< Solids, height lines, tiles and planets.
inline constexpr Categories one_way = 1U << 1;    ///< The tops of one-way ground and platforms, and of ladders.
inline constexpr Categories mechanism = 1U << 2;  ///< Doors, buttons and the other platforms.
inline constexpr Categories prop = 1U << 3;
inline constexpr Categories enemy = 1U << 4;
inline constexpr Categories walker = 1U << 5;  ///< The game's own.
inline constexpr Categories player = 1U << 6;
inline constexpr Categories hazard = 1U << 7;  ///< Deadly ground has this as well as its own.
inline constexpr Categories pickup = 1U << 8;
inline constexpr Categories goal = 1U << 9;
inline constexpr Categories checkpoint = 1U << 10;
inline constexpr Categories area = 1U << 11;  ///< Triggers, and markers that have a size.
inline constexpr Categories water = 1U << 12;
inline constexpr Categories ladder = 1U << 13;
inline constexpr Categories pad = 1U << 14;

inline constexpr Categories solid = ground | one_way | mechanism | prop;  ///< All that can be stood on.
inline constexpr Categories all = 0x7fff'ffff;                            ///< With any that later versions add.
}  // namespace category

/// What a question looks for.
struct QueryFilter {
    Categories categories = category::solid;   ///< What has any of these.
    std::optional<std::string_view> ignore{};  ///< An id, or `the_player`.
    std::string_view type{};                   ///< If it is not empty, only entities of this type.
};

/// All that lies within `radius` of a box. So it may be a point, a circle, a box or a capsule.
struct Probe {
    Vec2 centre;
    Vec2 size{};
    double angle = 0;
    double radius = 0;

    static Probe point(Vec2 at) { return {at}; }
    static Probe circle(Vec2 at, double radius) { return {at, {}, 0, radius}; }
    static Probe box(Vec2 at, Vec2 size, double angle = 0) { return {at, size, angle}; }
    /// It stands along `up`, and its height is from tip to tip, as a walker's is.
    static Probe capsule(Vec2 at, Vec2 up, double radius, double height) {
        return {at, {0, height > 2 * radius ? height - 2 * radius : 0}, angle_of(right_of(up)), radius};
    }
};

/// The first thing that a ray or a sweep meets. It is false if there is none.
struct CastHit {
    std::string_view entity = "";  ///< Its id, which is empty for the player.
    Categories categories = 0;     ///< Of the part that was hit.
    Vec2 point;                    ///< On its surface. With no hit, it is where the move ends.
    Vec2 normal;                   ///< Out of that surface. It is zero if a sweep starts in the thing.
    double fraction = 1;           ///< How much of the move is free.
    std::string_view error = "";   ///< Why the question was refused, if it was.

    explicit operator bool() const { return categories != 0; }
};

/// Something that a probe overlaps.
struct Overlap {
    std::string_view entity;    ///< Its id, which is empty for the player.
    Categories categories = 0;  ///< Of its parts that were found.

    bool operator==(const Overlap&) const = default;
};

/// A shot in flight.
struct ShotView {
    Vec2 position;
    Vec2 velocity;
    Gun gun = Gun::red;
    double age = 0;  ///< In seconds.
};

}  // namespace apsis
