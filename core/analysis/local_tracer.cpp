#include "core/analysis/local_tracer.h"

#include "core/sim/tick.h"

namespace apsis {
namespace {

bool encloses(const Box& outer, const Box& inner) {
    return inner.empty() || (outer.contains(inner.min) && outer.contains(inner.max));
}

/// The area, grown toward all that was felt. Outside it there was no ground to stop an arc, so that may be far more
/// than is needed, and each side moves by no more than the area's own span.
Box widened(const Box& area, const Box& felt) {
    constexpr double spare = 128;  // Px, so that an arc which is a little longer still fits.
    const Box most = area.grown(std::max(area.size().x, area.size().y));
    const Box wanted = felt.grown(spare);
    Box wider = area;
    wider.add({most.nearest(wanted.min), most.nearest(wanted.max)});
    return wider;
}

}  // namespace

void LocalTracer::follow(const Level& level) {
    if (level == neighbourhoods_.level()) return;
    neighbourhoods_.follow(level);
    tracer_.reset();
}

bool LocalTracer::set_moment(int tick, Forecast::Wires wires) {
    if (tick == moment_ && wires == wires_) return false;
    if (wires != wires_) tracer_.reset();
    moment_ = tick;
    wires_ = wires;
    return true;
}

Vec2 LocalTracer::place_of(const Spot& spot) const {
    const Vec2 at_rest = spot.in(level());
    const Entity* ground = moment_ == 0 ? nullptr : level().entities().find(spot.entity);
    if (!ground) return at_rest;
    const Level family = neighbourhoods_.with_what_moves(*ground);
    const Forecast forecast(family, wires_);
    const double seconds = moment_ * tick_seconds;
    return forecast.shift_of(*family.entities().find(spot.entity), forecast.shifts_at(seconds), seconds).moved(at_rest);
}

void LocalTracer::compile(const Box& area) {
    area_ = area;
    tracer_.emplace(neighbourhoods_.around(area, wires_), neighbourhoods_.bounds());
}

void LocalTracer::repeat_until_contained(Vec2 near, bool powered, const std::function<void(ArcTracer&)>& work) {
    constexpr double first_reach = 640;  // Px: room for the usual jumps.
    const Player& own = level().settings().player;
    const Player tuning = powered ? neighbourhoods_.powered_tuning().value_or(own) : own;
    // The last area is likely to do again, after an edit too, and that saves finding its size anew.
    if (!encloses(area_, Box::around(near, first_reach / 2))) compile(Box::around(near, first_reach));
    if (!tracer_) compile(area_);
    while (true) {
        tracer_->retune(tuning);
        tracer_->set_moment(moment_);
        work(*tracer_);
        const Box felt = tracer_->take_felt_area();
        if (encloses(area_, felt)) return;
        compile(widened(area_, felt));
    }
}

}  // namespace apsis
