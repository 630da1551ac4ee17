#include "editor/tools/arc_cache.h"

#include "core/analysis/reach.h"
#include "core/check/check.h"
#include "core/check/validators.h"

namespace apsis {
namespace {

/// Whether a chain shows anything that the plain jumps do not.
bool does_better(const TracedArc& chained, const std::vector<TracedArc>& shown) {
    constexpr double least_gain = 8;  // Px.
    const Arc& arc = chained.arc;
    return std::ranges::none_of(shown, [&](const TracedArc& other) {
        if (chained.takeoff.kind == JumpKind::highest)
            return !is_chained(other.takeoff.kind) && other.arc.height + least_gain > arc.height;
        const bool is_as_safe = other.arc.ends_safely() || !arc.ends_safely();
        return other.takeoff.direction == chained.takeoff.direction && is_as_safe &&
               (arc.travel.x - other.arc.travel.x) * chained.takeoff.direction < least_gain;
    });
}

void add_chains(ArcTracer& tracer, Vec2 place, ArcFan& fan) {
    const auto offer = [&](const Takeoff& takeoff) {
        TracedArc chained{takeoff, tracer.trace(takeoff)};
        if (does_better(chained, fan.arcs)) fan.arcs.push_back(std::move(chained));
    };
    FlownChains all;
    for (const double direction : {1, -1}) {
        FlownChains onward = onward_chains(tracer, place, direction);
        offer(best_chain(onward, JumpKind::furthest));
        std::ranges::move(onward, std::back_inserter(all));
    }
    offer(best_chain(all, JumpKind::highest));
    std::ranges::move(stray_chains(tracer, place), std::back_inserter(all));
    fan.envelope = std::make_shared<const PointLists>(envelope_of(all, fan.tuning));
}

ArcFan traced_fan(ArcTracer& tracer, Vec2 place) {
    ArcFan fan{tracer.placed_player(place), tracer.compiled().player};
    for (const JumpKind kind : {JumpKind::running, JumpKind::standing, JumpKind::tapped}) {
        for (const double direction : {1, -1}) {
            const Takeoff takeoff{place, direction, kind};
            fan.arcs.push_back({takeoff, tracer.trace(takeoff)});
        }
    }
    if (can_chain_moves(fan.tuning)) add_chains(tracer, place, fan);
    return fan;
}

TracedPin judged(ArcTracer& tracer, const Takeoff& takeoff, std::optional<Vec2> landing) {
    Arc arc = tracer.trace(takeoff);
    const bool holds = landing ? arc.end == Arc::End::lands && tracer.walks_to(arc.last, *landing) : arc.ends_safely();
    return {takeoff, std::move(arc), !holds};
}

/// A chain is searched for again. If the best now goes elsewhere, any that still gets to the landing will do.
TracedPin traced_chain(ArcTracer& tracer, const Takeoff& wanted, std::optional<Vec2> landing) {
    const FlownChains chains = onward_chains(tracer, wanted.at, wanted.direction);
    TracedPin best = judged(tracer, best_chain(chains, wanted.kind), landing);
    std::optional<Takeoff> other = best.broken && landing ? chain_landing_nearest(chains, *landing) : std::nullopt;
    if (!other) return best;
    other->kind = wanted.kind;
    TracedPin nearest = judged(tracer, *other, landing);
    return nearest.broken ? best : nearest;
}

TracedPin traced_pin(ArcTracer& tracer, const PinnedArc& pin, const Level& level) {
    constexpr double reach = 64;  // px that the ground under a pin may have moved.
    const Vec2 from = pin.from.in(level);
    const std::optional<Vec2> place = tracer.standing_place(from, reach);
    const Takeoff takeoff{place.value_or(from), pin.direction, pin.kind};
    if (!place) return {takeoff, std::nullopt, true};
    const std::optional<Vec2> landing = pin.landing ? std::optional(pin.landing->in(level)) : std::nullopt;
    return is_chained(pin.kind) ? traced_chain(tracer, takeoff, landing) : judged(tracer, takeoff, landing);
}

bool differ_only_in_tuning(Settings a, const Settings& b) {
    a.player = b.player;
    a.player_base = b.player_base;
    return a == b;
}

}  // namespace

bool ArcCache::is_sound_edit(const Level& level) {
    const Level& before = tracer_.level();
    const Settings& settings = level.settings();
    if (!level.same_settings(before)) {
        if (!differ_only_in_tuning(before.settings(), settings)) return false;
        if (has_errors(check_player(settings.player))) return false;
    }
    files_.folder = settings.folder;
    return EntityList::diff(before.entities(), level.entities(), any_kind, [&](const Entity* old, const Entity* now) {
        // One that has gone, or is now of another kind, may have been named by another.
        if (!now || (old && old->kind.index() != now->kind.index())) return false;
        Problems found;
        check_entity(*now, level, files_, Report(found));
        return !has_errors(found);
    });
}

void ArcCache::follow(const Level& level) {
    if (level == tracer_.level()) return;
    tracer_.follow(level);
    fan_is_for_.reset();
    traced_is_for_.reset();
}

std::optional<Vec2> ArcCache::standing_place(Vec2 near, double reach, bool powered) {
    return tracer_.run(near, powered, [&](ArcTracer& tracer) { return tracer.standing_place(near, reach); });
}

const ArcFan& ArcCache::fan_from(Vec2 place, bool powered) {
    if (fan_is_for_ == std::pair(place, powered)) return fan_;
    fan_is_for_ = {place, powered};
    fan_ = tracer_.run(place, powered, [&](ArcTracer& tracer) { return traced_fan(tracer, place); });
    return fan_;
}

std::optional<PinnedArc> ArcCache::pin_of(const Takeoff& takeoff, bool powered) {
    return tracer_.run(takeoff.at, powered, [&](ArcTracer& tracer) -> std::optional<PinnedArc> {
        const Level& near = tracer.compiled().level;
        const std::optional<Contact> footing = tracer.placed_player(takeoff.at).support;
        if (!footing) return std::nullopt;
        PinnedArc pin{Spot::at(near, footing->point), takeoff.direction, takeoff.kind, powered};
        const Arc arc = tracer.flight(takeoff);
        if (arc.end == Arc::End::lands) pin.landing = Spot::at(near, arc.last.support->point);
        return pin;
    });
}

const std::vector<TracedPin>& ArcCache::traced(const Pins& pins) {
    if (traced_is_for_ == pins) return traced_;
    traced_is_for_ = pins;
    traced_.clear();
    const Level& level = tracer_.level();
    for (const PinnedArc& pin : pins) {
        const auto trace = [&](ArcTracer& tracer) { return traced_pin(tracer, pin, level); };
        traced_.push_back(tracer_.run(pin.from.in(level), pin.powered, trace));
    }
    return traced_;
}

}  // namespace apsis
