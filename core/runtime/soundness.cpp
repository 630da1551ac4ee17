#include "core/runtime/soundness.h"

#include <algorithm>

namespace apsis {
namespace {

class Soundness {
public:
    explicit Soundness(const CompiledLevel& compiled) : compiled_(compiled) {}

    bool holds(const State& state) const {
        return holds(state.dynamic) && (!state.at_checkpoint || holds(*state.at_checkpoint)) && holds(state.player) &&
               is_in(state.player.room, compiled_.rooms) && is_in(state.checkpoint, compiled_.landmarks) &&
               all_hold(state.puppets) && all_hold(state.events) && all_hold(state.news) && state.tick >= 0;
    }

private:
    /// -1 stands for none.
    template <class List>
    static bool is_in(int place, const List& list) {
        return place >= -1 && place < std::ssize(list);
    }

    template <class Element>
    bool all_hold(const std::vector<Element>& list) const {
        return std::ranges::all_of(list, [&](const Element& element) { return holds(element); });
    }

    bool is_frame(FrameIndex frame) const { return is_in(frame, compiled_.frame_tree.frames()); }

    bool holds(const Contact& contact) const {
        return is_in(contact.slider, compiled_.sliders) && is_in(contact.prop, compiled_.props) &&
               is_in(contact.material, compiled_.materials) && is_frame(contact.frame);
    }

    bool holds(const Walker& walker) const {
        return walker.body.radius > 0 && walker.body.half_axis >= 0 && is_frame(walker.carrier) &&
               is_in(walker.source, compiled_.gravity.sources()) && (!walker.support || holds(*walker.support));
    }

    bool holds(const EnemyState& enemy) const {
        return holds(static_cast<const Walker&>(enemy)) && is_in(enemy.room, compiled_.rooms);
    }

    bool holds(const Puppet& puppet) const {
        return puppet.entity && holds(puppet.player) && is_in(puppet.player.room, compiled_.rooms) &&
               all_hold(puppet.events);
    }

    bool holds(const PropState& prop) const { return is_frame(prop.frame); }
    bool holds(const Pulse& pulse) const { return pulse.wire >= 0 && is_in(pulse.wire, compiled_.circuits); }

    static bool holds(const Event& event) {
        if (event.type == EventType::won) return event.entity && event.entity->is<Goal>();
        return event.type >= EventType::jumped && event.type <= EventType::hurt;
    }

    bool has_right_lengths(const DynamicState& dynamic) const {
        const std::size_t sliders = compiled_.sliders.size();
        const std::size_t movers = compiled_.switched_movers.size();
        const bool needs_no_sources = dynamic.sources_off.empty() && compiled_.circuits.empty();
        return dynamic.sliders.size() == sliders && dynamic.sliders_on.size() == sliders &&
               dynamic.switches.size() == compiled_.switches.size() &&
               dynamic.wires.size() == compiled_.circuits.size() && dynamic.pads_off.size() == compiled_.pads.size() &&
               dynamic.props.size() == compiled_.props.size() && dynamic.enemies.size() == compiled_.enemies.size() &&
               dynamic.taken.size() == compiled_.landmarks.size() && dynamic.ledges.size() == compiled_.ledges.size() &&
               dynamic.mover_clocks.size() == movers && dynamic.movers_on.size() == movers &&
               dynamic.frames.moves.size() == compiled_.frame_tree.frames().size() &&
               (needs_no_sources || dynamic.sources_off.size() == compiled_.gravity.sources().size());
    }

    bool are_on_their_routes(const std::vector<SliderState>& sliders) const {
        for (std::size_t i = 0; i < sliders.size(); ++i) {
            if (sliders[i].progress.leg >= std::max<std::size_t>(compiled_.sliders[i].route.size(), 1)) return false;
        }
        return true;
    }

    bool is_power_up(int place) const {
        const auto* pickup =
            place >= 0 && is_in(place, compiled_.landmarks) ? compiled_.landmarks[place].entity->as<Pickup>() : nullptr;
        return pickup && pickup->grants;
    }

    bool holds(const DynamicState& dynamic) const {
        const bool has_real_power_ups =
            !dynamic.granted ||
            std::ranges::all_of(dynamic.granted->pickups, [&](int place) { return is_power_up(place); });
        return has_right_lengths(dynamic) && are_on_their_routes(dynamic.sliders) && has_real_power_ups &&
               is_in(dynamic.held, compiled_.props) && all_hold(dynamic.props) && all_hold(dynamic.enemies) &&
               all_hold(dynamic.pulses);
    }

    const CompiledLevel& compiled_;
};

}  // namespace

bool is_sound(const CompiledLevel& compiled, const State& state) {
    return Soundness(compiled).holds(state);
}

}  // namespace apsis
