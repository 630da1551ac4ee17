#include "core/scene/terrain/scatter.h"

#include <algorithm>

#include "core/base/hash.h"
#include "core/math/noise.h"

namespace apsis {
namespace {

class Scatterer {
public:
    explicit Scatterer(const Site& site) : site_(site), style_(site.style()), scatter_(style_.scatter) {}

    void add_along(const StripRun& run, const RunSide& floor) {
        // A flatter floor crosses the grid's columns, and a steeper one its rows.
        const GroundSide& side = *floor.side;
        const bool is_flat = std::abs(side.way().x) >= std::abs(side.way().y);
        const Vec2 axis = is_flat ? Vec2{1, 0} : Vec2{0, 1};
        const double from = dot(side.start.position, axis);
        const double to = dot(side.end(), axis);
        const double first = std::floor(std::min(from, to) / scatter_.spacing);
        const double lines = std::floor(std::max(from, to) / scatter_.spacing) - first + 1;
        for (int i = 0; i < lines && tries_left_ > 0; ++i, --tries_left_) {
            constexpr double clearance = 0.15;  // Of the spacing, between a line and the next one's stretch.
            const double line = first + i;
            const double crossing =
                (line + noise_for({line, axis.x}).between(clearance, 1 - clearance)) * scatter_.spacing;
            const double along = (crossing - from) / dot(side.way(), axis);
            if (along < 0 || along >= side.length) continue;
            // Floors that lie one above another get different pieces.
            const double storey = std::floor(cross(axis, side.at(along)) / scatter_.spacing + storey_offset);
            add_piece(run, floor, along, noise_for({line, axis.x, storey}));
        }
    }

    std::vector<Picture> take() { return std::move(pictures_); }

private:
    /// So that no floor at a round number lies just between two storeys, where rounding would decide.
    static constexpr double storey_offset = 0.3183;

    Noise noise_for(std::initializer_list<double> numbers) const {
        Hash hash;
        hash.add(scatter_.seed);
        for (const double number : numbers) hash.add_word(static_cast<std::uint64_t>(std::llround(number)));
        return Noise(hash.value());
    }

    void add_piece(const StripRun& run, const RunSide& floor, double along, Noise noise) {
        if (noise.between(0, 1) >= scatter_.chance) return;
        const Still& still = scatter_.pieces[noise.below(static_cast<int>(scatter_.pieces.size()))];
        const Vec2 half = style_.size_of(still) / 2;
        const double into_run = floor.along + along;
        const bool hangs_off =
            (!run.start.goes_on() && into_run < half.x) || (!run.end.goes_on() && run.length - into_run < half.x);
        if (hangs_off) return;
        const TurnedBox frame = frame_on(*floor.side, along, half);
        if (!is_in_open_air(frame)) return;
        pictures_.push_back(style_.picture(still, frame));
        pictures_.back().flip_x = noise.below(2) == 1;
    }

    /// On a slope it leans halfway toward the plumb line, as a plant does. Pixel art stands on its grid if it can.
    Vec2 up_on(const GroundSide& side) const {
        constexpr double steepest_upright_cos = 0.85;  // About 30°.
        const Vec2 normal = side.start.up();
        const bool stands_upright = style_.is_pixel_art && dot(side.plumb, normal) > steepest_upright_cos;
        return stands_upright ? side.plumb : normalized(normal + side.plumb, normal);
    }

    TurnedBox frame_on(const GroundSide& side, double along, Vec2 half) const {
        const Vec2 up = up_on(side);
        // It is sunk until the middle half of its base is in the ground, which is all that most pieces stand on.
        const double sunk = half.x / 2 * std::abs(cross(up, side.start.up()) / dot(up, side.start.up()));
        TurnedBox frame{{side.at(along) + up * (half.y - sunk), right_of(up)}, half};
        if (style_.is_pixel_art && up.x * up.y == 0) {
            const Vec2 corner = frame.corners().front() / style_.scale;
            frame.pose.position += (Vec2{std::round(corner.x), std::round(corner.y)} - corner) * style_.scale;
        }
        return frame;
    }

    bool is_in_open_air(const TurnedBox& frame) const {
        // In halves of its size, from its middle. Its foot may be in the ground that it stands on.
        constexpr std::array<Vec2, 5> probes{{{0, 0}, {0, -0.9}, {-0.7, -0.6}, {0.7, -0.6}, {0, -0.5}}};
        bool is_open = true;
        site_.query(frame.bounds(), [&](const StyledPiece& other) {
            for (const Vec2 probe : probes)
                is_open = is_open && !other.piece->contains(frame.pose.to_world(scaled(probe, frame.half)));
        });
        return is_open;
    }

    const Site& site_;
    const StyleArt& style_;
    const ScatterArt& scatter_;
    std::vector<Picture> pictures_;
    int tries_left_ = 50'000;  ///< So that an absurd length of floor cannot flood the scene.
};

}  // namespace

std::vector<Picture> scatter_on(const Site& site, const std::vector<StripRun>& runs) {
    if (site.style().scatter.pieces.empty()) return {};
    Scatterer scatterer(site);
    for (const StripRun& run : runs) {
        if (!run.is_floor()) continue;
        for (const RunSide& floor : run.sides) scatterer.add_along(run, floor);
    }
    return scatterer.take();
}

}  // namespace apsis
