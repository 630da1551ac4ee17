#include "core/level/motion/timetable.h"

#include <algorithm>

namespace apsis {
namespace {

/// A mover that goes as the entity does.
Mover mover_like(const Entity& entity) {
    if (const auto* mover = entity.as<Mover>()) return *mover;
    if (const auto* platform = entity.as<Platform>())
        return {.path = platform->path, .speed = platform->speed, .mode = platform->mode, .wait = platform->wait};
    if (const auto* door = entity.as<Door>())
        return {.path = {door->slide}, .speed = door->speed, .drive = Drive::shuttle};
    if (const auto* button = entity.as<Button>())
        return {.path = {{0, button->travel}}, .speed = button->speed(), .drive = Drive::shuttle};
    return {};
}

}  // namespace

Timetable::Timetable(const Entity& entity) : pivot_(entity.position), turn_(entity.pose().turn) {
    const Mover mover = mover_like(entity);
    route_ = Route(mover, turn_);
    ellipse_ = mover.ellipse;
    spin_ = mover.spin;
    swing_ = mover.swing;
    period_ = std::max(mover.period, Mover::least_period);
    shuttles_ = mover.shuttles();
    phase_ = shuttles_ ? 0 : mover.phase;

    if (shuttles_) {
        const bool only_spins = spin_ != 0 && route_.cycle_seconds() == 0;
        seconds_ = std::max(route_.seconds_out(), mover.has_period() || only_spins ? period_ / 2 : 0);
    } else {
        seconds_ = std::max(
            {route_.cycle_seconds(), mover.has_period() ? period_ : 0, spin_ == 0 ? 0 : 360 / std::abs(spin_)});
    }
    route_at_start_ = on_route(0);
    ellipse_at_start_ = on_ellipse(0);
    swung_at_start_ = swung(0);
    const Box route = route_.bounds().moved(-route_at_start_);
    const Box ellipse = TurnedBox{{-ellipse_at_start_, turn_}, ellipse_}.bounds();
    offsets_ = {route.min + ellipse.min, route.max + ellipse.max};
}

Vec2 Timetable::offset_at(double seconds) const {
    return (on_route(seconds) - route_at_start_) + (on_ellipse(seconds) - ellipse_at_start_);
}

double Timetable::degrees_at(double seconds) const {
    const double spinning = shuttles_ ? std::clamp(seconds, 0.0, seconds_) : seconds;
    return spin_ * spinning + (swung(seconds) - swung_at_start_);
}

Vec2 Timetable::on_route(double seconds) const {
    if (shuttles_) return route_.offset_at(std::clamp(seconds, 0.0, route_.seconds_out()));
    return route_.offset_at(seconds + phase_ * route_.cycle_seconds());
}

Vec2 Timetable::on_ellipse(double seconds) const {
    return ellipse_ == Vec2{} ? Vec2{} : rotated(scaled(round_period(seconds), ellipse_), turn_);
}

double Timetable::swung(double seconds) const {
    return swing_ == 0 ? 0 : swing_ * (1 - round_period(seconds).x) / 2;
}

Vec2 Timetable::round_period(double seconds) const {
    const double share = seconds / period_ + phase_;
    return direction(360 * (shuttles_ ? std::clamp(share, 0.0, 0.5) : share));
}

}  // namespace apsis
