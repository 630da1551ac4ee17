#include "core/scene/terrain/sides.h"

#include <algorithm>

namespace apsis {
namespace {

/// How one spot of ground faces.
struct Aspect {
    Facing facing = Facing::wall;
    Vec2 plumb;

    bool operator==(const Aspect&) const = default;
};

class Surveyor {
public:
    Surveyor(const GroundPiece& piece, const FloorRule& rule, const GroundPlace& place)
        : piece_(piece), rule_(rule), place_(place) {
        // In px. The gravity of a narrower patch may be missed, though a player walks through that in two ticks.
        constexpr double usual_step = 8;
        constexpr double most_samples = 20'000;  // So that an absurd length cannot stall a frame.
        step_ = std::max(usual_step, piece.perimeter / most_samples);
        is_even_ = is_even_round(piece.bounds());
        if (is_even_) even_ = down_at({});
    }

    void add_sides(std::vector<GroundSide>& sides, const Segment& edge) const {
        constexpr double least_length = 1e-6;  // px
        const double whole = distance(edge.a, edge.b);
        if (!(whole > least_length)) return;
        const Spots spots{*this, {edge.a, (edge.b - edge.a) / whole}, piece_.stops_at(edge)};
        double from = 0;
        const auto add_up_to = [&](double to, const Aspect& aspect) {
            sides.push_back({{spots.point(from), spots.start.turn}, to - from, aspect.facing, aspect.plumb});
            from = to;
        };
        if (is_all_alike(edge, whole)) return add_up_to(whole, spots.aspect(whole / 2));

        const int steps = static_cast<int>(std::ceil(whole / step_));
        double last = fineness;
        Aspect aspect = spots.aspect(last);
        for (int i = 1; i <= steps; ++i) {
            const double along = std::min(whole * i / steps, whole - fineness);
            const Aspect next = spots.aspect(along);
            if (next != aspect) add_up_to(spots.change_between(last, along, aspect), aspect);
            aspect = next;
            last = along;
        }
        add_up_to(whole, aspect);
    }

private:
    /// In px: how nearly the place of a change is found.
    static constexpr double fineness = 0.25;

    /// The spots of one edge, by their distance along it.
    struct Spots {
        const Surveyor& surveyor;
        Pose start;
        bool stops;

        Vec2 point(double along) const { return start.position + start.turn * along; }
        Aspect aspect(double along) const { return surveyor.aspect_at(point(along), start.up(), stops); }
        double change_between(double low, double high, const Aspect& at_low) const {
            // A step may be very long, and rounding may then keep its halves from ever getting so fine.
            constexpr int most_halvings = 40;
            for (int i = 0; i < most_halvings && high - low > fineness; ++i) {
                const double middle = (low + high) / 2;
                (aspect(middle) == at_low ? low : high) = middle;
            }
            return (low + high) / 2;
        }
    };

    struct Down {
        Vec2 up;  ///< Zero where nothing pulls.
        bool is_steady = false;
    };

    bool is_all_alike(const Segment& edge, double whole) const {
        return is_even_ || whole <= 4 * fineness || (whole > 2 * step_ && is_even_round(Box::between(edge.a, edge.b)));
    }

    /// Whether only the level's own gravity reaches a player who touches the box.
    bool is_even_round(const Box& box) const {
        bool is_reached = rule_.has_endless_well;
        const Box area = place_.shift.moved(box.grown(rule_.gait.radius + rule_.gait.half_axis));
        if (!is_reached) rule_.field.limited_sources().query(rule_.frames, area, [&](int) { is_reached = true; });
        return !is_reached;
    }

    Down down_at(Vec2 point) const {
        const Vec2 in_world = place_.shift.moved(is_even_ ? piece_.bounds().centre() : point);
        const GravitySample sample = rule_.field.at(in_world, rule_.off, no_source, rule_.frames);
        const Entity* source = rule_.field.entity_of(sample.source);
        const bool is_steady = place_.is_fixed && (!source || (source->is<GravityZone>() && source->parent.empty()));
        return {place_.shift.unturned(normalized(-sample.source_pull)), is_steady};
    }

    /// The body's centre depends on how it leans, and that on the gravity at its centre. One more round settles both.
    Down down_for_body(Vec2 point, Vec2 normal) const {
        if (is_even_) return even_;
        const Vec2 foot = point + normal * rule_.gait.radius;
        const Down square_on = down_at(foot + normal * rule_.gait.half_axis);
        const bool leans = dot(square_on.up, normal) > 0 && square_on.up != normal;
        return leans ? down_at(foot + square_on.up * rule_.gait.half_axis) : square_on;
    }

    Aspect aspect_at(Vec2 point, Vec2 normal, bool stops) const {
        constexpr double ceiling_cos = -0.707;  // An overhang of 45° or more.
        const Down down = down_for_body(point, normal);
        if (stops && down.up != Vec2{} && rule_.gait.stands_on(normal, down.up))
            return {Facing::floor, down.is_steady ? down.up : Vec2{}};
        return {dot(normal, down.up) <= ceiling_cos ? Facing::ceiling : Facing::wall};
    }

    const GroundPiece& piece_;
    const FloorRule& rule_;
    const GroundPlace& place_;
    double step_ = 0;
    bool is_even_ = false;
    Down even_;
};

}  // namespace

bool GroundSide::is_upright() const {
    constexpr double rounding_noise = 1e-9;
    return std::abs(way().x * way().y) < rounding_noise;
}

std::vector<SideChain> faced_sides(const GroundPiece& piece, const std::vector<Rim>& rims, const FloorRule& rule,
                                   const GroundPlace& place) {
    std::vector<SideChain> chains;
    if (rims.empty()) return chains;
    const Surveyor surveyor(piece, rule, place);
    for (const Rim& rim : rims) {
        SideChain chain{{}, rim.closed};
        chain.sides.reserve(edge_count(rim));
        for (std::size_t i = 0; i < edge_count(rim); ++i) surveyor.add_sides(chain.sides, edge_of(rim, i));
        if (!chain.sides.empty()) chains.push_back(std::move(chain));
    }
    return chains;
}

GroundSides::GroundSides(std::vector<SideChain> chains) : chains_(std::move(chains)) {
    std::vector<Box> boxes;
    for (std::uint32_t chain = 0; chain < chains_.size(); ++chain) {
        const std::vector<GroundSide>& sides = chains_[chain].sides;
        for (std::uint32_t i = 0; i < sides.size(); ++i) {
            places_.emplace_back(chain, i);
            boxes.push_back(Box::between(sides[i].start.position, sides[i].end()));
        }
    }
    index_ = BoxTree(boxes);
}

}  // namespace apsis
