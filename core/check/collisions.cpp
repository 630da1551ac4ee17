// Finds ground that sweeps through other ground.

#include <fmt/core.h>

#include <map>
#include <set>

#include "core/base/text.h"
#include "core/check/course.h"
#include "core/check/validators.h"
#include "core/level/geometry.h"
#include "core/level/kind_fields.h"
#include "core/sim/terrain/terrain.h"

namespace apsis {
namespace {

/// In px. Ground that goes no deeper than this into other ground only brushes it.
constexpr double brushing_depth = 3;
/// In px, between the points of an outline that are tried.
constexpr double probe_spacing = 12;
/// Of probes and of links of a chain, which each take some 50 ns. The check follows every edit, so it stops there.
constexpr std::size_t most_work = 400'000;

/// The ground of one frame, or of the world.
struct GroundLoad {
    std::vector<const Entity*> pieces;
    std::vector<Box> boxes;
    BoxTree index;
};

bool is_solid_all_round(const Entity& entity) {
    return is_terrain(entity) && !(entity.is<Solid>() && entity.as<Solid>()->one_way);
}

/// Points a little way inside the ground, along one of its edges.
Points probes_along(const Edge& edge) {
    const auto steps_in = [](double span) { return 1 + static_cast<int>(std::min(span / probe_spacing, 256.0)); };
    Points probes;
    const int steps = steps_in(distance(edge.line.a, edge.line.b));
    const double out = edge.radius - brushing_depth;
    for (int i = 0; i < steps; ++i) {
        const Vec2 point = edge.line.at((i + 0.5) / steps);
        probes.push_back(point + edge.outward() * out);
        if (edge.radius > 0) probes.push_back(point - edge.outward() * out);
    }
    if (edge.radius == 0 || edge.line.a != edge.line.b) return probes;
    const int round = steps_in(tau * edge.radius);
    for (int i = 0; i < round; ++i) probes.push_back(edge.line.a + direction(360.0 * i / round) * out);
    return probes;
}

class Collisions {
public:
    Collisions(const Level& level, const FrameTree& tree, const Report& report)
        : level_(level), tree_(tree), report_(report) {}

    void find() {
        gather_loads();
        std::vector<FrameIndex> frames;
        std::vector<Box> sweeps;
        for (const auto& [frame, load] : loads_) {
            frames.push_back(frame);
            sweeps.push_back(tree_.sweep(frame, load.index.bounds()));
        }
        const BoxTree index(sweeps);
        for (std::size_t i = 0; i < frames.size() && work_ < most_work; ++i) {
            index.query(sweeps[i], [&](int other) {
                if (frames[other] < frames[i] && work_ < most_work) follow(frames[i], frames[other]);
            });
        }
    }

private:
    void gather_loads() {
        for (const Entity* entity : level_.entities().of(terrain_kinds)) {
            const FrameIndex frame = tree_.frame_of(*entity);
            if (!is_solid_all_round(*entity) || (frame != no_frame && tree_.frames()[frame].is_loose)) continue;
            loads_[frame].pieces.push_back(entity);
            loads_[frame].boxes.push_back(bounds_of(*entity, level_.settings()));
        }
        for (auto& [frame, load] : loads_) load.index = BoxTree(load.boxes);
    }

    /// Reports the first meeting of two frames' ground. Pieces that start in each other, as a hinge does, are meant to.
    void follow(FrameIndex frame, FrameIndex other) {
        const Course course(tree_, frame);
        const Course others_course(tree_, other);
        std::set<std::pair<const Entity*, const Entity*>> meant;
        for (const double seconds : course.moments(&others_course)) {
            work_ += course.links() + others_course.links();
            const Shift between = others_course.at(seconds).undone().after(course.at(seconds));
            for (const auto& pair : pairs_near(loads_[frame], loads_[other], between)) {
                if (work_ >= most_work) return;
                const auto [piece, met] = pair;
                if (meant.contains(pair) ||
                    !(reaches_into(*piece, *met, between) || reaches_into(*met, *piece, between.undone())))
                    continue;
                if (seconds > 0) return report_meeting(*piece, *met, seconds);
                meant.insert(pair);
            }
        }
    }

    /// `between` takes the first load to where the second is at rest.
    static std::vector<std::pair<const Entity*, const Entity*>> pairs_near(const GroundLoad& load,
                                                                           const GroundLoad& other,
                                                                           const Shift& between) {
        std::vector<std::pair<const Entity*, const Entity*>> pairs;
        load.index.query(between.unmoved(other.index.bounds()), [&](int i) {
            other.index.query(between.moved(load.boxes[i]),
                              [&](int j) { pairs.emplace_back(load.pieces[i], other.pieces[j]); });
        });
        return pairs;
    }

    bool reaches_into(const Entity& piece, const Entity& other, const Shift& between) {
        const Terrain& target = terrain_of(other);
        const Box bounds = target.bounds();
        bool is_inside = false;
        terrain_of(piece).query(between, bounds, [&](const Edge& edge) {
            if (is_inside) return;
            const Points probes = probes_along(edge);
            work_ += probes.size();
            is_inside = std::ranges::any_of(
                probes, [&](Vec2 probe) { return bounds.contains(probe) && target.contains(probe); });
        });
        return is_inside;
    }

    const Terrain& terrain_of(const Entity& entity) {
        const Entity* const only = &entity;
        return terrains_.try_emplace(only, std::span(&only, 1), level_.settings()).first->second;
    }

    void report_meeting(const Entity& piece, const Entity& met, double seconds) const {
        const std::string which =
            met.name.empty() ? fmt::format("at {}, {}", number_text(met.position.x, 0), number_text(met.position.y, 0))
                             : in_quotes(met.name);
        report_.about(piece).warning(
            "sweeps_through", "parent",
            fmt::format("After about {} s it passes through the {} {}, and would crush anything between them.",
                        number_text(seconds, 1), lower_case(kind_label(met)), which));
    }

    const Level& level_;
    const FrameTree& tree_;
    const Report& report_;
    std::map<FrameIndex, GroundLoad> loads_;
    std::map<const Entity*, Terrain> terrains_;
    std::size_t work_ = 0;
};

}  // namespace

void check_collisions(const Level& level, const FrameTree& tree, const Report& report) {
    Collisions(level, tree, report).find();
}

}  // namespace apsis
