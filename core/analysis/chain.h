#pragma once

#include <limits>

#include "core/sim/state.h"

/// Moves that are made one after another, with no landing between them.
namespace apsis {

/// One jump or dash of a chain. Its directions are in the chain's own frame: x is onward, and y is up.
struct ChainLink {
    static constexpr int held_throughout = std::numeric_limits<int>::max();

    std::optional<Vec2> dash;    ///< The stick for a dash; nothing for a jump.
    int wait = 0;                ///< In ticks, from when the move before it has stopped rising.
    double steer = 1;            ///< The stick from then on.
    int hold = held_throughout;  ///< For how many ticks a jump's button is down.
};

/// What a chain does at each wall that it is beside, once it has stopped rising.
enum class WallUse { none, jump_away, jump_and_return };

struct Chain {
    std::vector<ChainLink> links;
    double pace = 1;  ///< The share of the run speed at which it starts.
    WallUse walls = WallUse::none;
    std::size_t links_before_walls = 1;  ///< With none, the links wait until it has jumped off a wall.
    int most_wall_jumps = std::numeric_limits<int>::max();
    /// In px. With no move left, it is given up once it has fallen this far below its start.
    double deepest = Box::endless;
};

bool has_air_dash(const Player& tuning);

/// A jump, and then the player's air jumps and dashes, each after the same wait. It has `most_air_moves` of each at
/// most.
Chain full_chain(const Player& tuning, Vec2 dash, bool dashes_first, int wait);
constexpr int most_air_moves = 6;
/// Each order of the air moves, with each of the aims.
std::vector<Chain> full_chains(const Player& tuning, const Points& aims, int wait);

constexpr Vec2 level_dash{1, 0};
constexpr Vec2 slanted_dash{1, 1};
constexpr Vec2 upward_dash{0, 1};

/// Works the controller for a chain, by watching the player.
class ChainPilot {
public:
    /// `direction` is +1 toward the player's right hand. The chain must outlast the pilot.
    ChainPilot(const Chain& chain, double direction) : chain_(chain), heading_(direction), steer_(chain.pace) {}

    /// The controller for the coming tick.
    Input next(const PlayerState& player, const Player& tuning);
    /// Whether it has made every link, and the last has stopped rising.
    bool is_spent() const { return made_ == chain_.links.size() && waited_ > 0; }

private:
    bool wants_wall_jump(const PlayerState& player, const Player& tuning) const;
    Input jump_from_wall(const PlayerState& player);
    Input make_link(const ChainLink& link, const PlayerState& player);
    /// With nothing newly pressed.
    Input steering() const { return {.move = heading_ * steer_, .jump = hold_left_ > 0}; }

    const Chain& chain_;
    double heading_;
    double steer_;
    std::size_t made_ = 0;
    int wall_jumps_ = 0;
    int waited_ = 0;
    int hold_left_ = 0;
    Input last_;
};

}  // namespace apsis
