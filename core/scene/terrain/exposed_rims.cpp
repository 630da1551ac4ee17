#include <algorithm>

#include "core/scene/terrain/ground_piece.h"

// Which parts of a piece of ground its neighbours bury.
namespace apsis {
namespace {

/// In px. A shorter stretch goes with the one beside it.
constexpr double least_stretch = 0.3;

/// Solid ground can be stood on inside one-way ground, so that buries only its like.
bool may_bury(const GroundPiece& other, const GroundPiece& piece) {
    return !other.is_line && (!other.is_one_way() || piece.is_one_way()) &&
           other.bounds().grown(joining_gap).overlaps(piece.bounds());
}

/// Whether `other` keeps an edge that the two share. Of equals, the one that is drawn later does.
bool keeps_shared_edge(const GroundPiece& other, const GroundPiece& piece) {
    return piece.is_line || piece.is_one_way() != other.is_one_way() || other.key > piece.key;
}

class Burial {
public:
    Burial(const GroundPiece& piece, std::vector<const GroundPiece*> others)
        : piece_(piece), others_(std::move(others)) {
        std::vector<Box> boxes;
        boxes.reserve(others_.size());
        for (const GroundPiece* other : others_) boxes.push_back(other->bounds().grown(joining_gap));
        index_ = BoxTree(boxes);
    }

    void add_exposed(std::vector<Rim>& exposed, const Rim& rim) const {
        std::vector<Rim> parts;
        bool is_running = false;
        bool is_whole = true;
        for (std::size_t i = 0; i < edge_count(rim); ++i) {
            const Segment edge = edge_of(rim, i);
            const std::vector<double> cuts = cuts_of(edge);
            for (std::size_t k = 1; k < cuts.size(); ++k) {
                const bool was_running = is_running;
                is_running = !is_buried(edge, (cuts[k - 1] + cuts[k]) / 2);
                is_whole = is_whole && is_running;
                if (!is_running) continue;
                if (!was_running) parts.push_back({{edge.at(cuts[k - 1])}});
                if (was_running && k > 1) parts.back().points.pop_back();
                parts.back().points.push_back(k + 1 == cuts.size() ? edge.b : edge.at(cuts[k]));
            }
        }
        if (is_whole) return exposed.push_back(rim);
        if (rim.closed && is_running && parts.front().points.front() == rim.points.front()) {
            Points& last = parts.back().points;
            last.insert(last.end(), parts.front().points.begin() + 1, parts.front().points.end());
            parts.erase(parts.begin());
        }
        for (Rim& part : parts) {
            if (length(Box::of(part.points).size()) >= least_stretch) exposed.push_back(std::move(part));
        }
    }

private:
    /// The shares of an edge, in order from 0 to 1, between which it is all buried or all exposed.
    std::vector<double> cuts_of(const Segment& edge) const {
        const Box area = Box::between(edge.a, edge.b).grown(joining_gap);
        std::vector<double> met;
        const auto meet = [&](const Segment& other) {
            const NearestPair pair = nearest_pair(edge, other);
            if (distance(edge.at(pair.first), other.at(pair.second)) > joining_gap) return;
            const bool crosses = pair.second > 0 && pair.second < 1 && pair.first > 0 && pair.first < 1;
            if (crosses) met.push_back(pair.first);
            for (const Vec2 end : {other.a, other.b}) {
                if (distance(edge.nearest(end), end) <= joining_gap) met.push_back(edge.project(end));
            }
        };
        index_.query(area, [&](int i) { others_[i]->query(area, meet); });
        std::ranges::sort(met);
        const double least_share = least_stretch / std::max(distance(edge.a, edge.b), least_stretch);
        std::vector<double> cuts{0};
        for (const double share : met) {
            if (share - cuts.back() >= least_share && 1 - share >= least_share) cuts.push_back(share);
        }
        cuts.push_back(1);
        return cuts;
    }

    bool is_buried(const Segment& edge, double share) const {
        const Vec2 point = edge.at(share);
        const Vec2 inward = right_of(normalized(edge.b - edge.a)) * joining_gap;
        const auto buries = [&](const GroundPiece& other) {
            // The top of one-way ground is stood on even inside more of it.
            if (other.contains(point - inward)) return !other.is_one_way() || !piece_.stops_at(edge);
            return keeps_shared_edge(other, piece_) && other.contains(point + inward);
        };
        bool is_found = false;
        index_.query(Box::around(point, 0), [&](int i) {
            is_found = buries(*others_[i]);
            return !is_found;
        });
        return is_found;
    }

    const GroundPiece& piece_;
    std::vector<const GroundPiece*> others_;
    BoxTree index_;
};

}  // namespace

std::vector<Rim> exposed_rims(const GroundPiece& piece, std::span<const GroundPiece* const> others) {
    std::vector<const GroundPiece*> burying;
    for (const GroundPiece* other : others) {
        if (may_bury(*other, piece)) burying.push_back(other);
    }
    if (burying.empty()) return piece.rims;
    const Burial burial(piece, std::move(burying));
    std::vector<Rim> exposed;
    for (const Rim& rim : piece.rims) burial.add_exposed(exposed, rim);
    return exposed;
}

}  // namespace apsis
