#include "core/audit/advice/obstacles.h"

#include <algorithm>

// An obstacle's cost is a guess at the way to something that is wanted, in px. The step itself counts double, so that
// the next ledge comes before a further one that is nearer to the goal.
namespace apsis::advising {
namespace {

constexpr double weight_of_the_step = 2;
/// For a step with ground across it. It may yet be a wall to get through, but an open way is likelier.
constexpr double effort_of_a_wall = 400;
/// For heading for what only might help.
constexpr double cost_of_doubt = 200;
/// For what is seldom the thing to mend, such as a goal on ground that was never reached: a designer would sooner mend
/// the way to that ground.
constexpr double cost_of_a_symptom = 1500;
/// For ground that is no nearer to anything than the player has been already.
constexpr double cost_of_no_gain = 3000;

struct Candidate {
    Obstacle obstacle;
    double cost = Box::endless;
};

/// A jump goes about twice as far as it goes high, and a drop is nearly free. From a planet, every way is up.
double effort_of(const Obstacle& step) {
    constexpr double weight_of_rise = 2;
    constexpr double weight_of_drop = 0.3;
    if (step.leaves_well) return weight_of_rise * distance(step.from, step.to);
    const double rise = step.rise();
    return step.across() + (rise > 0 ? weight_of_rise * rise : -weight_of_drop * rise);
}

/// With every source on, as the level starts.
SourceIndex source_at(const Territory& territory, const Landing& landing) {
    const CompiledLevel& compiled = territory.compiled();
    const Frames& frames = territory.state_of(0).dynamic.frames;
    const Vec2 foot = frames.moved(landing.place.frame, landing.place.rest + landing.normal * compiled.player.radius);
    return compiled.gravity.at(foot, {}, no_source, frames).source;
}

/// `source` is the landing's.
Obstacle step_to(const Territory& territory, NodeIndex stand, const Landing& landing, SourceIndex source) {
    const State& state = territory.state_of(stand);
    const Entity* holder = territory.compiled().gravity.entity_of(state.player.source);
    return {.stand = stand,
            .landing = landing,
            .leaves_well = holder && pull_of(*holder) && source != state.player.source,
            .from = sole_of(state),
            .to = landing.place.now(state.dynamic.frames),
            .up = state.player.body.up};
}

bool is_clear(const CompiledLevel& compiled, const Frames& frames, const Segment& line) {
    bool meets_ground = false;
    compiled.query_terrain(frames, Box::between(line.a, line.b), [&](const Edge& edge) {
        if (meets_ground || edge.one_way()) return;
        const NearestPair pair = nearest_pair(line, edge.line);
        meets_ground = distance(line.at(pair.first), edge.line.at(pair.second)) <= edge.radius + length_noise;
    });
    return !meets_ground;
}

/// Whether the player's foot could go straight there; or up and over, or over and down.
bool is_open(const Territory& territory, const Obstacle& step) {
    const CompiledLevel& compiled = territory.compiled();
    const State& state = territory.state_of(step.stand);
    const Frames& frames = state.dynamic.frames;
    const double radius = state.player.body.radius;
    const Vec2 start = step.from + step.up * radius;
    const Vec2 end = step.to + frames.turned(step.landing.place.frame, step.landing.normal) * radius;
    const double rise = dot(end - start, step.up);
    const Vec2 corner = rise > 0 ? start + step.up * rise : end - step.up * rise;
    return is_clear(compiled, frames, {start, end}) ||
           (is_clear(compiled, frames, {start, corner}) && is_clear(compiled, frames, {corner, end}));
}

/// The easiest step onto a patch, with its effort as its cost.
Candidate easiest_step(const Territory& territory, const Patch& patch) {
    constexpr std::ptrdiff_t stands_tried = 12;  // The nearest may all be under the ledge.
    Candidate best;
    std::vector<Ranked> efforts;
    for (const Landing& landing : patch) {
        const SourceIndex source = source_at(territory, landing);
        efforts.clear();
        for (const NodeIndex stand : territory.stands())
            efforts.push_back({effort_of(step_to(territory, stand, landing, source)), stand});
        const auto last = efforts.begin() + std::min(stands_tried, std::ssize(efforts));
        std::partial_sort(efforts.begin(), last, efforts.end());
        for (auto next = efforts.begin(); next != last && next->cost < best.cost; ++next) {
            const Obstacle step = step_to(territory, next->index, landing, source);
            const double cost = next->cost + (is_open(territory, step) ? 0 : effort_of_a_wall);
            if (cost < best.cost) best = {step, cost};
        }
    }
    return best;
}

double cost_from(const Territory& territory, const Patch& patch) {
    constexpr double least_gain = 8;  // Px.
    const double half_height = territory.compiled().player.height / 2;
    double least = Box::endless;
    for (const Want& want : territory.wants()) {
        for (const Landing& landing : patch) {
            const Vec2 centre = landing.place.rest + landing.normal * half_height;
            const double away = territory.distance_to(want, {centre, landing.place.frame});
            const double doubt = want.is_needed ? 0 : cost_of_doubt;
            least = std::min(least, away + doubt + (away < want.distance - least_gain ? 0 : cost_of_no_gain));
        }
    }
    return least;
}

/// Whether the landing is only the rest of a floor that the player was on when a wire took its gravity away.
bool is_where_time_ran_out(const Territory& territory, const Obstacle& step) {
    const SourceIndex source = territory.state_of(step.stand).player.source;
    const auto works_it = [&](const Circuit& circuit) { return std::ranges::count(circuit.sources, source) > 0; };
    return !step.takes_a_leap() && std::ranges::any_of(territory.compiled().circuits, works_it);
}

/// In a huge level, those that lie far from the player are not worth measuring.
std::vector<Patch> nearest_patches(const Territory& territory) {
    constexpr std::size_t most_patches = 48;
    std::vector<Patch> patches = unreached_patches(territory);
    if (patches.size() <= most_patches) return patches;

    std::vector<Ranked> distances;
    for (const Patch& patch : patches) {
        Box box;
        for (const Landing& landing : patch) box.add(landing.place.rest);
        double least = Box::endless;
        for (const NodeIndex stand : territory.stands()) {
            const State& state = territory.state_of(stand);
            const Vec2 player = state.dynamic.frames.unmoved(patch.front().place.frame, state.player.body.centre);
            least = std::min(least, length_squared(box.nearest(player) - player));
        }
        distances.push_back({least, static_cast<int>(distances.size())});
    }
    std::sort(distances.begin(), distances.end());
    std::vector<Patch> nearest;
    nearest.reserve(most_patches);
    for (std::size_t i = 0; i < most_patches; ++i) nearest.push_back(std::move(patches[distances[i].index]));
    return nearest;
}

bool lies_on_any(const std::vector<Patch>& patches, const Want& want, double nearest_stand) {
    constexpr double within_a_hop = 96;  // Px.
    const auto is_near = [&](const Landing& landing) {
        const double away = distance(landing.place.rest, want.place.rest);
        return landing.place.frame == want.place.frame && away < std::min(within_a_hop, nearest_stand);
    };
    return std::ranges::any_of(patches, [&](const Patch& patch) { return std::ranges::any_of(patch, is_near); });
}

}  // namespace

bool Obstacle::takes_a_leap() const {
    constexpr double highest_step = 16;  // Px, as is the next.
    constexpr double longest_stride = 48;
    return leaves_well || rise() > highest_step || across() > longest_stride;
}

std::vector<Obstacle> obstacles_of(const Territory& territory) {
    constexpr std::size_t most_obstacles = 6;
    if (territory.wants().empty()) return {};

    std::vector<Candidate> candidates;
    const std::vector<Patch> patches = nearest_patches(territory);
    for (const Patch& patch : patches) {
        Candidate candidate = easiest_step(territory, patch);
        candidate.cost = weight_of_the_step * candidate.cost + cost_from(territory, patch);
        if (is_where_time_ran_out(territory, candidate.obstacle)) candidate.cost += cost_of_a_symptom;
        candidates.push_back(candidate);
    }
    for (const Want& want : territory.wants()) {
        if (prop_of(*want.entity)) continue;
        Candidate candidate = easiest_step(territory, {{.place = want.place}});
        Obstacle& step = candidate.obstacle;
        step.thing = want.entity;
        candidate.cost = weight_of_the_step * candidate.cost + (want.is_needed ? 0 : cost_of_doubt);
        step.is_on_new_ground = lies_on_any(patches, want, distance(step.from, step.to));
        if (step.is_on_new_ground) candidate.cost += cost_of_a_symptom;
        candidates.push_back(candidate);
    }

    std::ranges::stable_sort(candidates, {}, &Candidate::cost);
    std::vector<Obstacle> obstacles;
    for (const Candidate& candidate : candidates) {
        if (obstacles.size() < most_obstacles && candidate.cost < Box::endless) obstacles.push_back(candidate.obstacle);
    }
    return obstacles;
}

}  // namespace apsis::advising
