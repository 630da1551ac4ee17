#pragma once

#include <span>

#include "core/level/tuning.h"

/// Changes to what a power-up grants. A pickup that is left granting nothing is a plain one again.
namespace apsis {

bool is_granted(const SharedValue<Grants>& grants, std::string_view key);
SharedValue<Grants> with_grant(const SharedValue<Grants>& grants, const TuningField& field, Value value);
/// The key may be one that this version does not know.
SharedValue<Grants> without_grant(const SharedValue<Grants>& grants, std::string_view key);

/// What a new grant starts with: the player's own value, or one that switches a move on if that is off.
Value first_granted_value(const TuningField& field, Player player);

/// A power-up that many games have.
struct CommonGrant {
    std::string_view label;
    std::string_view help;
    /// The fields that it may set.
    std::vector<std::string_view> keys;
    /// Gives a player the move, or more of it.
    void (*improve)(Player&);
};

std::span<const CommonGrant> common_grants();
bool has_common_grant(const SharedValue<Grants>& grants, const CommonGrant& grant);
/// What a power-up gives, as "Air jump + Run speed".
std::string summary_of(const Grants& grants);
/// Adds the fields in which it improves the level's player.
SharedValue<Grants> with_common_grant(SharedValue<Grants> grants, const CommonGrant& grant, const Player& player);
SharedValue<Grants> without_common_grant(SharedValue<Grants> grants, const CommonGrant& grant);

}  // namespace apsis
