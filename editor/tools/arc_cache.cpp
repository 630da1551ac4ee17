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

std::optional<Spot> ground_under(ArcTracer& tracer, Vec2 centre) {
    const std::optional<Contact> footing = tracer.placed_player(centre).support;
    return footing ? std::optional(Spot::under(tracer.compiled(), tracer.world(), *footing)) : std::nullopt;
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
        // A new parent may close a ring, or put ground on a prop.
        if (now->parent != (old ? old->parent : "")) return false;
        Problems found;
        check_entity(*now, level, files_, Report(found));
        return !has_errors(found);
    });
}

void ArcCache::follow(const Level& level) {
    if (level == tracer_.level()) return;
    tracer_.follow(level);
    forget_arcs();
}

void ArcCache::set_moment(int tick, Forecast::Wires wires) {
    const bool has_changed = tracer_.set_moment(tick, wires);
    if (has_changed) forget_arcs();
}

void ArcCache::forget_arcs() {
    fan_is_for_.reset();
    traced_is_for_.reset();
}

std::optional<Vec2> ArcCache::standing_place(Vec2 near, double reach, bool powered) {
    return tracer_.run(near, powered, [&](ArcTracer& tracer) { return tracer.standing_place(near, reach); });
}

std::optional<Spot> ArcCache::ground_near(Vec2 near, double reach) {
    return tracer_.run(near, false, [&](ArcTracer& tracer) {
        const std::optional<Vec2> place = tracer.standing_place(near, reach);
        return place ? ground_under(tracer, *place) : std::nullopt;
    });
}

const ArcFan& ArcCache::fan_from(Vec2 place, bool powered) {
    if (fan_is_for_ == std::pair(place, powered)) return fan_;
    fan_is_for_ = {place, powered};
    fan_ = tracer_.run(place, powered, [&](ArcTracer& tracer) { return traced_fan(tracer, place); });
    return fan_;
}

std::optional<PinnedArc> ArcCache::pin_of(const Takeoff& takeoff, bool powered) {
    return tracer_.run(takeoff.at, powered, [&](ArcTracer& tracer) -> std::optional<PinnedArc> {
        const std::optional<Spot> from = ground_under(tracer, takeoff.at);
        if (!from) return std::nullopt;
        return PinnedArc{*from, takeoff.direction, takeoff.kind, powered, tracer.landing_of(takeoff)};
    });
}

std::optional<Spot> ArcCache::landing_of(const Takeoff& takeoff, bool powered) {
    return tracer_.run(takeoff.at, powered, [&](ArcTracer& tracer) { return tracer.landing_of(takeoff); });
}

const std::vector<TracedPin>& ArcCache::traced(const Pins& pins) {
    if (traced_is_for_ == pins) return traced_;
    traced_is_for_ = pins;
    traced_.clear();
    for (const PinnedArc& pin : pins) traced_.push_back(traced_pin(tracer_, pin));
    return traced_;
}

}  // namespace apsis
