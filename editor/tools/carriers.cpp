#include "editor/tools/carriers.h"

#include "core/sim/tick.h"

namespace apsis {

Carriers::Carriers(const Document& document)
    : forecast_(document.moment() > 0 ? &document.forecast() : nullptr), seconds_(document.moment() * tick_seconds) {
    if (forecast_) shifts_ = forecast_->shifts_at(seconds_);
}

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
