#include "core/level/motion/carriers.h"

namespace apsis {

Carriers::Carriers(const Forecast& forecast, double seconds)
    : forecast_(&forecast), seconds_(seconds), shifts_(forecast.shifts_at(seconds)) {}

Shift Carriers::of(const Entity& entity) const {
    if (!forecast_) return {};
    FrameIndex frame = forecast_->tree().frame_of(entity);
    if (entity.is<Mover>()) frame = forecast_->tree().frames()[frame].parent;
    return frame == no_frame ? Shift{} : shifts_[frame];
}

double Carriers::seconds_run(const Entity& entity) const {
    return forecast_ && forecast_->runs(entity) ? seconds_ : 0;
}

Vec2 Carriers::travel_of(const Entity& entity) const {
    const double seconds = seconds_run(entity);
    return seconds == 0 ? Vec2{} : of(entity).turned(Timetable(entity).offset_at(seconds));
}

}  // namespace apsis
