#include "apsis/pilot.h"
#include "core/api/parts.h"
#include "core/play/control_reader.h"
#include "core/scene/sky.h"

namespace apsis {

struct Pilot::Parts {
    ControlReader reader;
    double owed = 0;  ///< Real time that no tick has used yet.

    double blend() const { return owed / tick_seconds; }
};

Pilot::Pilot(Vec2 view, double wanted_zoom)
    : camera{.zoom = wanted_zoom, .size = view}, zoom(wanted_zoom), parts_(std::make_unique<Parts>()) {}
Pilot::Pilot(Pilot&& other) noexcept = default;
Pilot& Pilot::operator=(Pilot&& other) noexcept = default;
Pilot::~Pilot() = default;

void Pilot::control(const Simulation& simulation, Controls controls) {
    for (Vec2* stick : {&controls.stick, &controls.aim}) *stick = std::isfinite(length(*stick)) ? *stick : Vec2{};
    parts_->reader.control(controls, simulation.parts_->compiled().player);
}

void Pilot::point(Vec2 screen, bool firing) {
    if (std::isfinite(length(screen))) parts_->reader.point(screen, firing);
}

std::vector<EventView> Pilot::advance(Simulation& simulation, double seconds) {
    // After a stall the game slows down, and does not race to catch up.
    seconds = seconds > 0 ? std::min(seconds, 0.1) : 0;
    const Simulation::Parts& run = *simulation.parts_;
    std::vector<EventView> events;
    parts_->owed += seconds;
    while (parts_->owed >= tick_seconds) {
        parts_->owed -= tick_seconds;
        if (simulation.won()) continue;
        simulation.step(parts_->reader.next(run.compiled(), run.state, camera, camera_turns, true));
        for (const EventView& event : simulation.events()) events.push_back(event);
    }
    run.moment(parts_->blend()).follow_with(camera, zoom, run.creature.up(), camera_turns, seconds);
    return events;
}

void Pilot::settle(const Simulation& simulation) {
    constexpr double long_enough = 60;
    const Simulation::Parts& run = *simulation.parts_;
    parts_->reader.forget();
    // The first turns it, on which the zoom that fits a room depends.
    for (int pass = 0; pass < 2; ++pass)
        run.moment(1).follow_with(camera, zoom, run.creature.up(), camera_turns, long_enough);
}

Scene Pilot::draw(const Simulation& simulation) const {
    const Simulation::Parts& run = *simulation.parts_;
    Scene scene;
    scene.add(draw_sky(camera));
    run.draw(scene, camera.visible(), run.moment(parts_->blend()), true, parts_->reader.aim(run.state, camera),
             parts_->reader.gun(run.compiled().player));
    return scene;
}

}  // namespace apsis
