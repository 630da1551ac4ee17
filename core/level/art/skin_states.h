#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string_view>
#include <vector>

#include "core/level/art/animation.h"

namespace apsis {

enum class SkinState : std::uint8_t {
    idle,
    running,
    rising,
    falling,
    sliding,
    climbing,
    dashing,
    swimming,
    dying,
    calm,
    angry,
    up,
    down,
    closed,
    open,
    off,
    on,
    locked,
    taken,
};

/// The sorts of thing that wear skins. Each has its own states.
enum class SkinRole : std::uint8_t { plain, player, enemy, button, door, checkpoint, goal, pickup, switched };

/// What tells a state apart when it has to borrow its frames.
enum class StateHint { none, dim, glow };

struct StateRule {
    SkinState state = SkinState::idle;
    /// The Aseprite tags that serve as it, best first, in lower case and with only their letters and digits. Its own
    /// name is one too.
    std::vector<std::string_view> tags;
    /// Whose frames it borrows if it has none, best first. After those it borrows what the role's first state shows.
    std::vector<SkinState> lenders;
    Repeat repeat = Repeat::loop;
    StateHint hint = StateHint::none;
    bool is_last = false;  ///< It plays once as its wearer goes. It neither borrows nor lends.
};

/// The first is the one that the editor shows.
std::span<const StateRule> states_of(SkinRole role);

std::string_view name_of(SkinState state);
/// In the order of the enum.
std::span<const std::string_view> skin_state_names();

/// Which of the tags serves as the state, if any does. Case and punctuation do not count, and nor does a first word
/// that they all have, as `hero_idle` and `hero_run` do.
std::optional<std::size_t> tag_for(const StateRule& rule, std::span<const std::string_view> tags);

}  // namespace apsis
