#include "core/scene/terrain/strip_runs.h"

#include <algorithm>

namespace apsis {
namespace {

/// The side that comes before or after a run.
struct Adjoining {
    const GroundSide* side = nullptr;
    const StripArt* strip = nullptr;
    Vec2 point;  ///< Where the two meet.
};

enum class RunTip { start, end };

Vec2 tip_of(const GroundSide& side, RunTip tip) {
    return tip == RunTip::start ? side.start.position : side.end();
}

/// Where a chain is cut off, the neighbour's that carries on from it. Of several, it is the straightest.
Adjoining adjoining_neighbour(const Site& site, const GroundSide& own, RunTip tip) {
    constexpr double widest_joint = 3 * joining_gap;  // Slivers have been dropped from both.
    const Vec2 point = tip_of(own, tip);
    const Box area = Box::around(point, widest_joint);
    Adjoining best{.point = point};
    double straightest = -1;
    site.query(area, [&](const StyledPiece& other) {
        if (&other == &site.own()) return;
        other.sides->query(area, [&](const SideChain& chain, const GroundSide& side) {
            const GroundSide& meeting = tip == RunTip::start ? chain.sides.back() : chain.sides.front();
            const Vec2 theirs = tip_of(side, tip == RunTip::start ? RunTip::end : RunTip::start);
            const double straightness = dot(side.way(), own.way());
            if (chain.closed || &side != &meeting || !area.contains(theirs) || straightness <= straightest) return;
            straightest = straightness;
            best = {&side, other.strip_on(side), lerp(point, theirs, 0.5)};
        });
    });
    return best;
}

RunEnd::Cut cut_against(const Adjoining& next, const GroundSide& side, const StripArt* strip, RunTip tip) {
    using Cut = RunEnd::Cut;
    const bool is_floor = side.facing == Facing::floor;
    const bool is_alike = next.side && (next.side->facing == Facing::floor) == is_floor;
    if (!strip) return is_alike ? Cut::joined : Cut::square;
    const bool meets_its_like = is_alike && next.strip;
    if (meets_its_like && *next.strip == *strip) return Cut::joined;
    if (meets_its_like && is_floor) return Cut::mitred;
    if (strip->left_end) return Cut::capped;
    if (meets_its_like) return Cut::mitred;
    if (!next.side || is_floor) return Cut::square;
    // At the foot of a wall, its strip tapers off into the ground.
    const double turn = cross(side.way(), next.side->way());
    const bool is_hollow = tip == RunTip::end ? turn < 0 : turn > 0;
    return is_hollow ? Cut::mitred : Cut::square;
}

class ChainRuns {
public:
    ChainRuns(const Site& site, const SideChain& chain) : site_(site), chain_(chain), count_(chain.sides.size()) {}

    void add_to(std::vector<StripRun>& runs) const {
        std::size_t first = 0;
        while (chain_.closed && first < count_ && !starts_run(first)) ++first;
        if (first == count_) return runs.push_back(loop());
        for (std::size_t from = first; from < first + count_;) {
            std::size_t to = from + 1;
            while (to < first + count_ && !starts_run(to)) ++to;
            StripRun run = run_of(from, to);
            run.start = end_of(from, RunTip::start);
            run.end = end_of(to - 1, RunTip::end);
            runs.push_back(std::move(run));
            from = to;
        }
    }

private:
    // The places count on round a chain that is closed.
    const GroundSide& side(std::size_t place) const { return chain_.sides[place % count_]; }
    const GroundSide& side_before(std::size_t place) const { return side(place + count_ - 1); }

    bool starts_run(std::size_t place) const {
        const GroundSide& before = side_before(place);
        const GroundSide& own = side(place);
        return (before.facing == Facing::floor) != (own.facing == Facing::floor) ||
               site_.own().strip_on(before) != site_.own().strip_on(own);
    }

    StripRun run_of(std::size_t from, std::size_t to) const {
        StripRun run{site_.own().strip_on(side(from))};
        run.sides.reserve(to - from);
        for (std::size_t place = from; place < to; ++place) {
            run.sides.push_back({&side(place), run.length});
            run.length += side(place).length;
        }
        return run;
    }

    /// It starts at a corner if it has one, since a seam shows least there.
    StripRun loop() const {
        std::size_t first = 0;
        while (first < count_ && !is_sharp_bend(side_before(first).way(), side(first).way())) ++first;
        StripRun run = run_of(first, first + count_);
        run.start = {RunEnd::Cut::looped, side(first).start.position, side_before(first).way()};
        run.end = {RunEnd::Cut::looped, run.start.point, side(first).way()};
        return run;
    }

    Adjoining adjoining(std::size_t place, RunTip tip) const {
        const bool is_cut_off = !chain_.closed && place == (tip == RunTip::start ? 0 : count_ - 1);
        if (is_cut_off) return adjoining_neighbour(site_, side(place), tip);
        const GroundSide& next = tip == RunTip::start ? side_before(place) : side(place + 1);
        return {&next, site_.own().strip_on(next), tip_of(side(place), tip)};
    }

    RunEnd end_of(std::size_t place, RunTip tip) const {
        const Adjoining next = adjoining(place, tip);
        return {cut_against(next, side(place), site_.own().strip_on(side(place)), tip), next.point,
                next.side ? next.side->way() : Vec2{}};
    }

    const Site& site_;
    const SideChain& chain_;
    std::size_t count_;
};

const EndArt* cap_if(const RunEnd& end, const std::optional<EndArt>& cap) {
    return end.cut == RunEnd::Cut::capped && cap ? &*cap : nullptr;
}

}  // namespace

const EndArt* StripRun::start_cap() const {
    return strip ? cap_if(start, strip->left_end) : nullptr;
}

const EndArt* StripRun::end_cap() const {
    return strip ? cap_if(end, strip->right_end) : nullptr;
}

bool is_sharp_bend(Vec2 way_in, Vec2 way_out) {
    constexpr double least_straightness = 0.75;  // The cosine of about 40°.
    return dot(way_in, way_out) < least_straightness;
}

std::vector<StripRun> strip_runs(const Site& site) {
    std::vector<StripRun> runs;
    for (const SideChain& chain : site.own().sides->chains()) ChainRuns(site, chain).add_to(runs);
    return runs;
}

}  // namespace apsis
