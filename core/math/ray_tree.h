#pragma once

#include <array>
#include <bit>
#include <cstdint>
#include <limits>
#include <span>
#include <tuple>
#include <vector>

#include "apsis/box.h"

namespace apsis {

/// A spatial index for rays and sweeps, which visits the nearest items first. A ray's time goes in waiting for memory,
/// so a node holds four boxes, in floats, and the tree is half as deep as a BoxTree and a third of its size.
class RayTree {
public:
    struct Item {
        Box box;
        std::uint32_t tags = 0;  ///< A search names the bits that it wants. With none, it is never found.
    };

    /// A box on a straight move, which may be none.
    class Path {
    public:
        Path(const Box& start, Vec2 move);

    private:
        friend class RayTree;
        std::array<float, 2> least_;
        std::array<float, 2> most_;
        std::array<float, 2> pace_;  ///< The share of the move that each px takes.
    };

    /// Items are known by their place in the list. It reuses its memory.
    void build(std::span<const Item> items);
    /// Takes new boxes and tags for the same items. It is quick, but searches slow down as the items mingle.
    void refit(std::span<const Item> items);

    /// Of all its items.
    const Item& whole() const { return whole_; }

    /// Calls `visit(item)` for each item with any of the tags that the path may meet within `limit` of its move. A
    /// visit may lower the limit.
    template <class Visit>
    void search(const Path& path, std::uint32_t tags, const double& limit, Visit&& visit) const;

private:
    static constexpr int width = 4;
    /// The tree is balanced, and each level leaves at most three children waiting, so no list could fill this.
    static constexpr int most_waiting = 64;

    template <class T>
    using Lanes = std::array<T, width>;

    /// The share of its move at which a path enters a child, as the bits of a float, which sort as it does. The lowest
    /// are given up to say which child that is.
    using Rank = std::int32_t;
    static constexpr Rank lane_bits = width - 1;
    static constexpr Rank never = std::numeric_limits<Rank>::max();

    /// A node comes before those under it.
    struct alignas(32) Node {
        std::array<Lanes<float>, 2> least{};
        std::array<Lanes<float>, 2> most{};
        Lanes<std::uint32_t> tags{};
        Lanes<std::int32_t> children{};  ///< A node, or the complement of an item. 0 for none.

        /// Furthest first.
        void rank_children(const Path& path, std::uint32_t wanted, Lanes<Rank>& ranks) const;
        Item whole() const;
    };

    struct Leaf {
        Vec2 centre;
        std::int32_t item = 0;
    };

    /// Starts to bring a node into the cache, while its parent is still being worked on.
    static void fetch_early([[maybe_unused]] const Node& node) {
#if defined(__GNUC__)
        __builtin_prefetch(&node.least);
        __builtin_prefetch(&node.children);
#endif
    }

    std::int32_t add_node(std::span<Leaf> leaves);
    void fill_lanes(std::size_t node, int first, int count, std::span<Leaf> leaves);

    std::vector<Node> nodes_;
    Item whole_;
    std::vector<Leaf> leaves_;  ///< Only `build` uses them.
};

inline RayTree::Path::Path(const Box& start, Vec2 move) {
    // The box is grown by far more than floats can be out by, so that nothing is missed.
    constexpr double least_slack = 1e-3;
    constexpr double slack_per_px = 1e-6;
    constexpr double least_move = 1e-20;  // It stands for none, and keeps each product finite.
    const auto set = [&](std::size_t axis, double least, double most, double moved) {
        const double slack = least_slack + slack_per_px * (std::abs(least) + std::abs(most) + std::abs(moved));
        least_[axis] = static_cast<float>(least - slack);
        most_[axis] = static_cast<float>(most + slack);
        pace_[axis] = static_cast<float>(1 / (std::abs(moved) < least_move ? least_move : moved));
    };
    set(0, start.min.x, start.max.x, move.x);
    set(1, start.min.y, start.max.y, move.y);
}

inline void RayTree::Node::rank_children(const Path& path, std::uint32_t wanted, Lanes<Rank>& ranks) const {
    // It has no branches, so that the compiler does all lanes at once, and the processor never guesses wrong.
    const auto lesser = [](auto a, auto b) { return a < b ? a : b; };
    const auto greater = [](auto a, auto b) { return a > b ? a : b; };
    Lanes<Rank> found;
    for (int i = 0; i < width; ++i) {
        const float left = (least[0][i] - path.most_[0]) * path.pace_[0];
        const float right = (most[0][i] - path.least_[0]) * path.pace_[0];
        const float top = (least[1][i] - path.most_[1]) * path.pace_[1];
        const float bottom = (most[1][i] - path.least_[1]) * path.pace_[1];
        const float enters = greater(greater(lesser(left, right), lesser(top, bottom)), 0.0F);
        const float leaves = lesser(greater(left, right), greater(top, bottom));
        const Rank if_met = enters <= leaves ? std::bit_cast<Rank>(enters) : never;
        found[i] = (((tags[i] & wanted) != 0 ? if_met : never) & ~lane_bits) | i;
    }
    const auto order = [&](int a, int b) {
        const Rank nearer = lesser(found[a], found[b]);
        found[a] = greater(found[a], found[b]);
        found[b] = nearer;
    };
    order(0, 1);
    order(2, 3);
    order(0, 2);
    order(1, 3);
    order(1, 2);
    ranks = found;
}

template <class Visit>
void RayTree::search(const Path& path, std::uint32_t tags, const double& limit, Visit&& visit) const {
    if ((whole_.tags & tags) == 0) return;
    const auto rank_of_limit = [&] { return std::bit_cast<Rank>(static_cast<float>(limit)) | lane_bits; };
    Rank furthest = rank_of_limit();
    // A stack of the children that wait, with the nearest on top. It starts with the root.
    std::array<std::int32_t, most_waiting> children;
    std::array<Rank, most_waiting> waiting_ranks;
    children[0] = 0;
    waiting_ranks[0] = 0;
    for (int count = 1; count > 0;) {
        --count;
        if (waiting_ranks[count] > furthest) continue;
        const std::int32_t next = children[count];
        if (next < 0) {
            visit(~next);
            furthest = rank_of_limit();
            continue;
        }
        const Node& node = nodes_[next];
        for (const std::int32_t child : node.children) fetch_early(nodes_[std::max(child, 0)]);
        Lanes<Rank> ranks;
        node.rank_children(path, tags, ranks);
        const auto wait_for = [&](Rank rank) {
            children[count] = node.children[rank & lane_bits];
            waiting_ranks[count] = rank;
            count += rank <= furthest ? 1 : 0;
        };
        std::apply([&](auto... each) { (wait_for(each), ...); }, ranks);
    }
}

}  // namespace apsis
