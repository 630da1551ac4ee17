#include "apsis/pilot.h"

#include <utility>

#include "core/api/credited_drawing.h"
#include "core/api/parts.h"
#include "core/play/play_loop.h"

namespace apsis {

struct Pilot::Parts {
    /// The camera holds on to the level's frames, which a reload numbers anew.
    void notice_reload(int taken) {
        if (std::exchange(levels_taken, taken) != taken) loop.notice_reload();
    }

    PlayLoop loop;
    int levels_taken = 0;
};

Pilot::Pilot(Vec2 view, double wanted_zoom)
    : camera{.zoom = wanted_zoom, .size = view}, zoom(wanted_zoom), parts_(std::make_unique<Parts>()) {}
Pilot::Pilot(Pilot&& other) noexcept = default;
Pilot& Pilot::operator=(Pilot&& other) noexcept = default;
Pilot::~Pilot() = default;

void Pilot::control(const Simulation& simulation, Controls controls) {
    parts_->loop.controls().control(controls, simulation.parts_->view().tuning());
}

void Pilot::point(Vec2 screen, bool firing) {
    parts_->loop.controls().point(screen, firing);
}

std::vector<EventView> Pilot::advance(Simulation& simulation, double seconds) {
    parts_->notice_reload(simulation.parts_->levels_taken);
    std::vector<EventView> events;
    const auto step = [&](const Input& input) {
        if (simulation.won()) return;
        simulation.step(input);
        for (const EventView& event : simulation.events()) events.push_back(event);
    };
    parts_->loop.advance(simulation.parts_->view(), step, camera, zoom, {.camera_turns = camera_turns}, seconds);
    return events;
}

void Pilot::settle(const Simulation& simulation) {
    parts_->loop.settle(simulation.parts_->view(), camera, zoom, {.camera_turns = camera_turns});
}

Scene Pilot::draw(const Simulation& simulation) const {
    const PlayLoop& loop = parts_->loop;
    const RunView run = simulation.parts_->view();
    return compose_play_scene(simulation.parts_->stage(), camera, loop.moment(run), loop.player_look(run, camera), {},
                              loop.camera_trim());
}

Loaded<Drawing> Pilot::draw_parts(const Simulation& simulation) const {
    const PlayLoop& loop = parts_->loop;
    const RunView run = simulation.parts_->view();
    return credited_view(simulation.parts_->shared_stage(), camera, loop.moment(run), loop.player_look(run, camera),
                         loop.camera_trim());
}

}  // namespace apsis
