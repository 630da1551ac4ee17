#pragma once

#include <functional>
#include <string>
#include <vector>

#include "core/audit/advice/obstacles.h"
#include "core/audit/advice/remedy.h"

namespace apsis::advising {

/// An obstacle with all that is round it, and the remedies that have been proposed for it so far.
struct Site {
    Site(const Territory& reached, const Obstacle& step);

    const Territory& territory;
    const Obstacle& obstacle;
    const CompiledLevel& compiled;
    const State& state;  ///< At the stand.
    const Frames& frames;
    std::vector<Remedy> remedies;

    const Player& tuning() const { return compiled.player_in(state.dynamic); }
    /// Each is null if there is none.
    const Entity* ground_underfoot() const;
    const Entity* ground_of_landing() const;
    GravitySample gravity_at_landing() const;
    Vec2 up_at_landing() const { return normalized(-gravity_at_landing().source_pull, obstacle.up); }
    /// Whether the landing is on another planet, or has some other gravity than the stand.
    bool is_landing_afar() const;

    /// Where an entity is at the stand's moment.
    Vec2 position_of(const Entity& entity) const;
    /// From a point of the world to the straight way over the obstacle.
    double distance_to(Vec2 point) const;
    /// Those that are nearest to that way, of at most a few.
    std::vector<const Entity*> nearest_of(std::vector<const Entity*> entities) const;

    /// As `"Cliff"`: its name, or else its id. A name that others have too is followed by the id.
    std::string name_of(const Entity& entity) const;
    /// As `the planet "Lime"`.
    std::string the(const Entity& entity) const;

    /// A remedy that is about an entity, with its key, level and position.
    Remedy remedy_for(Sort sort, const Entity& entity, const std::string& detail = "") const;
    /// The same for one that changes only that entity's fields. `change` returns the words.
    Remedy field_remedy(Sort sort, const Entity& entity, std::function<std::string(Entity&, int)> change) const;
    /// It is left out if it is there already, or could do nothing.
    void propose(Remedy remedy);
};

/// As "up", or "down and to the left", on the screen.
std::string words_for_way(Vec2 way);

/// The way from one point to another; or the level or upright way, if it is close to that.
Vec2 plain_way(Vec2 from, Vec2 to, Vec2 up);

}  // namespace apsis::advising
