#include <algorithm>
#include <set>

#include "core/sim/members/likeness_rules.h"
#include "core/sim/tick.h"

// A level plays the same if the whole of it is carried. So what matters of the frames is only how those that are near
// lie against the player's own, and that is told by how far round each mover between them is.
namespace apsis::members {
namespace {

/// The frames, but for its own, that have something near the player. The world counts as one.
class NearFrames {
public:
    explicit NearFrames(const Likeness& likeness)
        : compiled_(likeness.compiled),
          dynamic_(likeness.state.dynamic),
          player_(likeness.state.player),
          near_(Box::around(player_.body.centre, near_player_reach)) {
        find_ground();
        find_landmarks();
        find_gravity();
        found_.erase(likeness.carrier);
    }

    const std::set<FrameIndex>& found() const { return found_; }

private:
    template <class Part>
    void find(const CarriedIndex& index, const std::vector<Part>& parts) {
        index.query(dynamic_.frames, near_, [&](int part) { found_.insert(parts[part].frame); });
    }

    void find_ground() {
        bool has_fixed_ground = false;
        compiled_.terrain.query(near_, [&](const Edge&) { has_fixed_ground = true; });
        if (has_fixed_ground) found_.insert(no_frame);
        find(compiled_.carried_ground_index, compiled_.carried_ground);
        find(compiled_.slider_index, compiled_.sliders);
        find(compiled_.ledge_index, compiled_.ledges);
    }

    void find_landmarks() {
        find(compiled_.ladder_index, compiled_.ladders);
        find(compiled_.water_index, compiled_.waters);
        find(compiled_.pad_index, compiled_.pads);
        compiled_.landmark_index.query(dynamic_.frames, near_, [&](int index) {
            if (!dynamic_.taken[index]) found_.insert(compiled_.landmarks[index].frame);
        });
        for (const Switch& giver : compiled_.switches) {
            const bool is_trigger = giver.entity->is<Trigger>();
            if (is_trigger && dynamic_.frames.moved(giver.frame, giver.area).bounds().overlaps(near_))
                found_.insert(giver.frame);
        }
    }

    void find_gravity() {
        constexpr double jump_reach = 100;   // Px: a pull that starts further off is met only after another choice.
        constexpr double least_share = 0.2;  // Of the player's weight. A weaker pull hardly bends a jump.
        const Vec2 centre = player_.body.centre;
        const std::vector<GravitySource>& sources = compiled_.gravity.sources();
        found_.insert(compiled_.air_frame(player_));
        compiled_.gravity.limited_sources().query(dynamic_.frames, Box::around(centre, jump_reach),
                                                  [&](SourceIndex source) { found_.insert(sources[source].frame()); });
        for (const GravitySource& source : sources) {
            if (source.frame() == no_frame) continue;
            const std::optional<Vec2> pull = source.pull_at(centre, dynamic_.frames);
            if (pull && length(*pull) >= least_share * player_.weight) found_.insert(source.frame());
        }
    }

    const CompiledLevel& compiled_;
    const DynamicState& dynamic_;
    const PlayerState& player_;
    Box near_;
    std::set<FrameIndex> found_;
};

/// Adds the frames whose own motion moves one of the two against the other: those below the nearest that carries both.
/// A gondola turns against whatever carries it, so above one, all count.
void add_frames_between(const FrameTree& tree, FrameIndex one, FrameIndex other, std::set<FrameIndex>& between) {
    bool has_met_gondola = false;
    while (one != other || (has_met_gondola && one != no_frame)) {
        FrameIndex& lower = one > other ? one : other;
        const Frame& frame = tree.frames()[lower];
        between.insert(lower);
        if (frame.sort == Frame::Sort::gondola) has_met_gondola = true;
        lower = frame.parent;
    }
}

/// In ticks: how long the fastest of the frames takes to make a difference. It is a power of two, so that the steps of
/// a slow moment end where those of a fast one do.
int step_of_time(const Likeness& likeness, const std::set<FrameIndex>& near) {
    constexpr double longest_way = 64;  // Px: about what a running player covers in a quarter of a second.
    constexpr int shortest_step = 8;
    constexpr int longest_step = 64;
    const Vec2 centre = likeness.state.player.body.centre;
    double fastest = 0;
    for (const FrameIndex frame : near)
        fastest =
            std::max(fastest, likeness.state.dynamic.frames.passing(likeness.carrier, frame, centre, longest_way));
    int step = longest_step;
    while (step > shortest_step && fastest * step > longest_way) step /= 2;
    return step;
}

/// Adds how far round a mover is. The clock is rounded first, so that all movers change their likeness together.
void add_phase(Likeness& likeness, const Timetable& timetable, int clock, int step) {
    const int round = std::max(ticks_in(timetable.seconds()), 1);
    const int rounded = clock - clock % step;
    const int whole_steps = (timetable.shuttles() ? rounded : rounded % round) / step;
    likeness.hash.add(whole_steps);
}

void add_own_motion(Likeness& likeness, FrameIndex index, int step) {
    constexpr double slider_cell = 48;  // Px.
    const DynamicState& dynamic = likeness.state.dynamic;
    const Frame& frame = likeness.compiled.frame_tree.frames()[index];
    const FrameDrive& drive = likeness.compiled.frame_drives[index];
    if (frame.sort == Frame::Sort::mover) {
        const int clock = drive.switched_mover < 0 ? dynamic.clock : dynamic.mover_clocks[drive.switched_mover];
        add_phase(likeness, frame.timetable, clock, step);
    } else if (frame.sort == Frame::Sort::slider) {
        const SliderState& slider = dynamic.sliders[drive.slider];
        likeness.hash.add(slider.progress.leg);
        time_to_wait(likeness, slider.progress);
        add_cell(likeness, slider.offset, slider_cell);
    } else if (frame.sort == Frame::Sort::roamer) {
        add_cell(likeness, dynamic.frames.moved(index, frame.entity->position), slider_cell);
    }
}

}  // namespace

bool is_at_controls(const CompiledLevel& compiled, const State& state, const Circuit& circuit) {
    return std::ranges::any_of(circuit.switches, [&](int index) {
        const Switch& giver = compiled.switches[index];
        const bool can_turn_off = giver.landmark < 0 && giver.enemy < 0 && giver.mode != SwitchMode::once;
        const TurnedBox area = state.dynamic.frames.moved(giver.frame, giver.area);
        return can_turn_off && area.distance_to(state.player.body.centre) < near_player_reach;
    });
}

void near_frames(Likeness& likeness, const DynamicState& dynamic) {
    constexpr double world_cell = 160;  // Px: about the length of a jump.
    if (dynamic.frames.empty()) return;
    likeness.hash.add(likeness.carrier);
    const NearFrames near(likeness);
    // A ride past nothing still leads somewhere.
    if (near.found().empty()) return add_cell(likeness, likeness.state.player.body.centre, world_cell);

    std::set<FrameIndex> between;
    for (const FrameIndex frame : near.found())
        add_frames_between(likeness.compiled.frame_tree, likeness.carrier, frame, between);
    const int step = step_of_time(likeness, near.found());
    likeness.hash.add(step);
    for (const FrameIndex frame : between) {
        likeness.hash.add(frame);
        add_own_motion(likeness, frame, step);
    }
}

void stoppable_movers(Likeness& likeness, const DynamicState& dynamic) {
    constexpr int step = 32;  // Ticks: about half a second.
    const CompiledLevel& compiled = likeness.compiled;
    if (dynamic.mover_clocks.empty()) return;
    for (const Circuit& circuit : compiled.circuits) {
        for (const int mover : circuit.movers) {
            const FrameIndex frame = compiled.frame_tree.frame_of(*compiled.switched_movers[mover].entity);
            const Timetable& timetable = compiled.frame_tree.frames()[frame].timetable;
            const bool has_stopped = !timetable.shuttles() && !dynamic.movers_on[mover];
            if (has_stopped || is_at_controls(compiled, likeness.state, circuit))
                add_phase(likeness, timetable, dynamic.mover_clocks[mover], step);
        }
    }
}

}  // namespace apsis::members
