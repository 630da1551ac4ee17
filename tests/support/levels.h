#pragma once

#include "tests/support/check.h"

#include <cmath>

#include "core/analysis/run.h"

/// Levels and runs in a line or two.
namespace apsis::test {

// Each value is worked out once, and outside the check: a failure inside doctest's message would hang it.
#define CHECK_NEAR(got, want, within)                                                                              \
    [](double near_got, double near_want, double near_within) {                                                    \
        CHECK_MESSAGE(std::abs(near_got - near_want) <= near_within, #got, " is ", near_got, ", not ", near_want); \
    }(got, want, within)

using Entities = std::vector<Entity>;

/// The default player's centre stands this far above the ground.
constexpr double tall = 16;
constexpr Vec2 down{0, 1500};

Entity spawn_at(Vec2 position = {0, -tall - 1}, Vec2 velocity = {});
Entity block(std::string id, double left, double top, double right, double bottom);
Entity floor_block();
Entity planet(std::string id, Vec2 centre, double radius, Falloff falloff = Falloff::inverse_square);
Entity wire(std::string id, Wire wire);

/// Under ordinary gravity, and in open space.
Level flat(Entities entities, Player player = {});
Level space(Entities entities, Player player = {});

/// The whole level, gravity too, turned about the origin.
Level turned(const Level& level, double degrees);

/// From the members of a level's JSON that follow its header.
std::string level_text(const std::string& members);
Level parsed(const std::string& members);

constexpr Input left{.move = -1};
constexpr Input right{.move = 1};
constexpr Input jump{.jump = true};
constexpr Input jump_right{.move = 1, .jump = true};

/// Every state of a run on a level that must have no errors. `states[n]` is the one after n inputs.
struct Run {
    Run(const Level& level, std::vector<HeldInput> inputs);

    const PlayerState& player(int tick) const { return states.at(static_cast<std::size_t>(tick)).player; }
    Vec2 at(int tick) const { return player(tick).body.centre; }
    const State& last() const { return states.back(); }
    Vec2 end() const { return last().player.body.centre; }
    /// Holds the player's centre at every tick from `since`.
    Box extent(int since = 0) const;

    std::vector<int> ticks_of(EventType type) const;
    int airborne_ticks(int since) const;
    /// Turns round a point, clockwise.
    double laps(Vec2 centre) const;

    const PropState& prop(const std::string& id, int tick) const {
        return states.at(tick).dynamic.props.at(index_of(compiled->props, id));
    }
    const SwitchState& button(const std::string& id, int tick) const;
    /// How far a door is open, or a button sunk, from 0 to 1.
    double share(const std::string& id, int tick) const;

    std::shared_ptr<const CompiledLevel> compiled;
    std::vector<State> states;
};

}  // namespace apsis::test
