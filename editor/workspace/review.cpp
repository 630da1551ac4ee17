#include "editor/workspace/review.h"
#include <chrono>
#include "editor/workspace/play.h"

namespace apsis {

namespace {

bool is_on_course(const Trail& trail, const Replay& recorded_as) {
    return std::ranges::all_of(recorded_as.trail, [&](const TrailPoint& point) {
        return point.tick >= 0 && point.tick <= trail.last_tick() &&
               distance(trail.positions[point.tick], point.position) <= 1;
    });
}

}  // namespace

Ghost ghost_of(const Level& level, const Replay& replay, const Worker::Stop& stop) {
    const auto began = std::chrono::steady_clock::now();
    Ghost ghost{level};
    if (!has_errors(check_level(level))) {
        ghost.compiled = std::make_unique<CompiledLevel>(level);
        // Without props, a state that is stepped to is exactly the one that was not kept.
        Recording& run = ghost.recording.emplace(*ghost.compiled, replay.start, Recording::usual_bytes,
                                                 ghost.compiled->props.empty() ? 16 : 1);
        for (const int ticks = replay.ticks(); run.state().tick < ticks && !run.state().won && !stop;)
            run.follow(*ghost.compiled, replay, run.state().tick + 5 * ticks_per_second);
    }
    ghost.cost = std::chrono::duration<double>(std::chrono::steady_clock::now() - began).count();
    return ghost;
}

Review::Review(std::string title, Replay replay, Trail played)
    : title_(std::move(title)), replay_(std::move(replay)), played_(std::move(played)) {}

void Review::follow(const Level& level) {
    constexpr double part_of_a_frame = 0.01;
    if (std::shared_ptr<Ghost> made = job_.take()) ghost_ = std::move(made);
    if (played_.positions.empty() && recording() && is_on_course(recording()->trail(), replay_))
        played_ = recording()->trail();
    if (std::exchange(asked_, level) == level) return;
    if (recording() && ghost_->cost < part_of_a_frame && !job_.busy()) {
        ghost_ = std::make_shared<Ghost>(ghost_of(level, replay_));
        return;
    }
    // The one under way is left to finish, or a long drag would show nothing until it ended.
    job_.post([level, replay = replay_](const auto& deliver,
                                        const Worker::Stop& stop) { deliver(ghost_of(level, replay, stop)); },
              false);
}

std::optional<Moment> Review::moment(const Level& level) {
    if (!recording() || ghost_->level != level) return std::nullopt;
    Recording& run = *ghost_->recording;
    const double blend = running_ ? playhead_ - tick() : 0;
    run.seek(*ghost_->compiled, tick());
    before_ = run.state();
    run.seek(*ghost_->compiled, tick() + (blend > 0 ? 1 : 0));
    return Moment{*ghost_->compiled, before_, run.state(), blend > 0 ? blend : 1, true};
}

void Review::seek(int tick) {
    playhead_ = std::clamp(tick, 0, last_tick());
    running_ = false;
}

void Review::set_running(bool running) {
    if (running && tick() == last_tick()) playhead_ = 0;
    running_ = running;
}

void Review::advance(double seconds) {
    if (!running_) return;
    playhead_ += std::min(seconds, 0.1) * speed * ticks_per_second;
    // At the end it goes back, so that the level is edited as it starts.
    if (playhead_ >= last_tick()) seek(0);
}

}  // namespace apsis
