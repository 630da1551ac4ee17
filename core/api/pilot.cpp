#include "apsis/pilot.h"

#include <utility>

#include "core/api/credited_drawing.h"
#include "core/api/parts.h"
#include "core/base/text.h"
#include "core/play/play_loop.h"

namespace apsis {

struct Pilot::Parts {
    /// The camera holds on to the level's frames, which a spawn or a reload numbers anew.
    void notice_revision(int now) {
        if (std::exchange(revision, now) != now) loop.notice_reload();
    }

    PlayLoop loop;
    int revision = 0;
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
    std::vector<EventView> events;
    give_time(seconds);
    while (step(simulation)) simulation.append_events(events);
    return events;
}

void Pilot::give_time(double seconds) {
    parts_->loop.give_time(seconds, false);
}

bool Pilot::step(Simulation& simulation) {
    PlayLoop& loop = parts_->loop;
    const PlayOptions options{.camera_turns = camera_turns};
    const auto step_with = [&](const Input& input) { simulation.step(input); };
    parts_->notice_revision(simulation.revision());
    while (loop.take_time_for_tick()) {
        const bool was_won = simulation.won();
        loop.tick(simulation.parts_->view(), step_with, camera, options);
        if (!was_won) return true;
    }
    loop.ease_camera(simulation.parts_->view(), camera, zoom, options);
    return false;
}

void Pilot::settle(const Simulation& simulation) {
    parts_->notice_revision(simulation.revision());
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

Loaded<Pose> Pilot::drawn_pose(const Simulation& simulation, std::string_view id) const {
    const Moment moment = parts_->loop.moment(simulation.parts_->view());
    if (id == the_player) return {Pose{moment.player_position(), right_of(moment.after.player.body.up)}};
    const std::optional<std::size_t> index = simulation.find(id);
    if (!index) return {.error = "There is no entity " + in_quotes(id) + "."};
    const Entity& entity = *simulation.parts_->entities()[*index];
    const Condition condition = moment.condition_of(entity);
    const Pose at_rest{entity.position + condition.offset, entity.pose().turn};
    return {condition.pose.value_or(moment.shift_of(entity).moved(at_rest))};
}

}  // namespace apsis
