#include "apsis/simulation.h"
#include "core/api/credited_drawing.h"
#include "core/api/parts.h"
#include "core/level/colors.h"
#include "core/play/puppet_looks.h"
#include "core/scene/art/backdrop.h"

// How a simulation is drawn for a game that has a camera of its own.
namespace apsis {
namespace {

Moment blended_moment(const RunView& run, double blend) {
    const bool is_between_ticks = blend >= 0 && blend < 1 && !run.state.won;
    return {.compiled = run.compiled,
            .before = run.before,
            .after = run.state,
            .blend = is_between_ticks ? blend : 1,
            .cues = run.cues};
}

PlayerLook look_of_last_input(const RunView& run) {
    return {run.creature, run.state.last_input.aim, run.state.last_input.gun};
}

Scene scene_of_area(const Stage& stage, const RunView& run, const Box& area, double blend, Credits* credits) {
    const Moment moment = blended_moment(run, blend);
    Scene scene;
    stage.draw(scene, area, &moment, {}, {}, credits);
    add_puppets(scene, moment, stage, area, credits);
    add_player(scene, moment, look_of_last_input(run), stage.player_wear(), {}, credits);
    return scene;
}

}  // namespace

Scene Simulation::draw(const Box& area, double blend) const {
    return scene_of_area(parts_->stage(), parts_->view(), area, blend, nullptr);
}

Scene Simulation::draw_backdrop(const Camera& camera) const {
    Shapes shapes = draw_own_backdrop(parts_->compiled().level, parts_->stage().pictures(), camera);
    Scene scene;
    if (!shapes.empty()) scene.add(std::move(shapes));
    return scene;
}

Loaded<Drawing> Simulation::draw_parts(const Camera& camera, double blend) const {
    if (!std::isfinite(blend)) return {.error = "The blend is not finite."};
    const RunView run = parts_->view();
    return credited_view(parts_->shared_stage(), camera, blended_moment(run, blend), look_of_last_input(run));
}

Loaded<Drawing> Simulation::draw_parts_in(const Box& area, double blend) const {
    if (!std::isfinite(blend)) return {.error = "The blend is not finite."};
    for (const double side : {area.min.x, area.min.y, area.max.x, area.max.y}) {
        if (std::isnan(side)) return {.error = "A side of the area is not a number."};
    }
    Credits credits;
    Scene scene = scene_of_area(parts_->stage(), parts_->view(), area, blend, &credits);
    return {credited_drawing(std::move(scene), credits, parts_->compiled().level.settings(), parts_->shared_stage())};
}

std::vector<std::string_view> Simulation::layers() const {
    std::vector<std::string_view> ids;
    for (const Layer& layer : parts_->compiled().level.settings().layers) ids.push_back(layer.id);
    if (ids.empty()) ids.emplace_back("");
    return ids;
}

Color Simulation::sky_color() const {
    return own_sky_color(parts_->compiled().level.settings()).value_or(palette::night);
}

}  // namespace apsis
