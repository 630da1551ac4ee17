#pragma once

#include <unordered_map>

#include "core/level/level.h"
#include "core/level/motion/timetable.h"

namespace apsis {

/// A place in FrameTree::frames().
using FrameIndex = int;
/// The world itself, which stands still.
constexpr FrameIndex no_frame = -1;

/// Something that moves, with all that it carries rigidly.
struct Frame {
    enum class Sort {
        mover,
        slider,   ///< A platform, a door or a button that has children.
        roamer,   ///< A prop or an enemy that has children.
        gondola,  ///< An entity that keeps its angle while it is carried.
    };

    const Entity* entity = nullptr;
    Sort sort = Sort::mover;
    FrameIndex parent = no_frame;  ///< It comes earlier in the list.
    bool is_loose = false;         ///< It is a roamer or rides one, so it may get anywhere.
    Timetable timetable;

    /// Its whole shift, from its parent's and its own.
    Shift shift_from(const Shift& of_parent, const Shift& own) const;
};

/// A level's parents and movers, as frames. A level in which nothing is carried has none. A parent that is missing, or
/// that closes a ring, counts as none.
class FrameTree {
public:
    FrameTree() = default;
    explicit FrameTree(const Level& level);

    const std::vector<Frame>& frames() const { return frames_; }
    bool empty() const { return frames_.empty(); }

    /// The frame that places an entity of the level. A mover is placed by its own.
    FrameIndex frame_of(const Entity& entity) const;
    /// The entities that any frame places, in order of id.
    const std::vector<const Entity*>& carried() const { return carried_; }

    /// Holds all that a box at rest ever covers in a frame. It errs toward more, most of all for a swing.
    Box sweep(FrameIndex frame, const Box& rest) const;

private:
    /// The frame that places an entity, and the one that it hands on to its children, once that is needed.
    struct Seat {
        FrameIndex frame = no_frame;
        std::optional<FrameIndex> for_children;
    };

    void seat_with_forebears(const Entity& entity);
    void seat(const Entity& entity, FrameIndex in_parent);
    FrameIndex frame_for_children(const Entity& parent);
    FrameIndex add_frame(const Entity& entity, Frame::Sort sort, FrameIndex parent);

    EntityList entities_;  ///< It keeps what is pointed to.
    std::vector<Frame> frames_;
    std::unordered_map<const Entity*, Seat> seats_;
    std::vector<const Entity*> carried_;
};

}  // namespace apsis
