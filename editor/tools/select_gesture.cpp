#include "editor/tools/select_gesture.h"

#include <algorithm>

#include "core/level/geometry.h"
#include "core/scene/palette.h"
#include "core/sim/tick.h"
#include "editor/document/edits.h"
#include "editor/document/families.h"
#include "editor/document/following.h"
#include "editor/document/mover_edits.h"
#include "editor/document/room_edits.h"
#include "editor/tools/adoption.h"
#include "editor/tools/handles.h"
#include "editor/tools/magnets.h"
#include "editor/tools/picking.h"

namespace apsis {
namespace {

class BoxSelect final : public Gesture {
public:
    BoxSelect(Vec2 start, Selection kept) : start_(start), kept_(std::move(kept)) {}

    void update(const Editing& editing, const Pointer& pointer) override {
        Selection selection = kept_;
        if (has_left(start_, pointer)) selection.merge(entities_in(editing, Box::between(start_, pointer.at)));
        const Level& level = editing.document.committed();
        editing.document.preview({level, with_groups(editing, std::move(selection))});
    }
    Status release(const Editing& editing, const Pointer& pointer) override {
        update(editing, pointer);
        editing.document.commit_preview("Select");
        return Status::ended;
    }
    void draw(const Editing&, const Pointer& pointer, Shapes& shapes) const override {
        const Box box = Box::between(start_, pointer.at);
        const TurnedBox frame{{box.centre()}, box.size() / 2};
        shapes.emplace_back(RoundBox{frame, 0, palette::blue.faded(0.1)});
        shapes.emplace_back(Line{frame.outline(), {palette::blue, 0, 1}, true});
    }
    std::string hint() const override { return "Release to select what the box reaches · Esc cancels"; }

private:
    Vec2 start_;
    Selection kept_;
};

bool is_door(const Entity& entity) {
    return entity.is<Door>();
}

Children children_at(const Pointer& pointer) {
    return pointer.alt ? Children::stay : Children::follow;
}

std::optional<SeenOrbit> orbit_of(const Edit& edit, const Document& document) {
    return orbit_of_selection(edit, document.forecast(), document.moment() * tick_seconds);
}

/// Gives the one selected entity a new place and angle.
void set_down(Edit& edit, const Entity& entity, Children children) {
    const Level before = edit.level;
    if (children == Children::stay)
        move_selection(edit, entity.position - before.entities().find(entity.key())->position, children);
    edit.level.put(entity);
    if (children == Children::follow) bring_families_along(edit.level, before);
}

/// Moves the selection by the entity that was pressed. A lone button that is dropped on a door is wired to it instead.
class Move final : public Gesture {
public:
    Move(Vec2 start, Entity held, Selection on_click)
        : start_(start), held_(std::move(held)), on_click_(std::move(on_click)) {}

    void update(const Editing& editing, const Pointer& pointer) override {
        moved_ = moved_ || has_left(start_, pointer);
        // A frame in which the pointer has not moved makes no new edit, which takes long for many things.
        if (!moved_) return;
        const auto now = std::tuple(pointer.at, pointer.shift, pointer.ctrl, pointer.alt);
        if (now == last_ && editing.document.previewing()) return;
        last_ = now;

        Edit edit = editing.document.posed_draft();
        const bool alone = edit.selection.size() == 1;
        has_families_ = !Family(edit.level).empty();
        const Entity* door = alone && held_.is<Button>() ? entity_at(editing, pointer, is_door) : nullptr;
        wiring_ = door != nullptr;
        magnet_.reset();
        const std::optional<Entity> settled = alone && !door ? held_settled(editing, pointer) : std::nullopt;
        if (door) {
            connect(edit, held_.id, door->id, fresh_id(edit.level));
        } else if (settled) {
            set_down(edit, *settled, children_at(pointer));
        } else {
            // A moon stays in orbit round its planet, wherever it is dragged to.
            const std::optional<SeenOrbit> orbit =
                has_families_ && !pointer.alt ? orbit_of(edit, editing.document) : std::nullopt;
            slide(edit, editing, pointer);
            if (orbit) fit_orbit(edit, *orbit);
        }
        if (!door && !pointer.alt) adopt_where_set_down(edit, editing);
        editing.document.preview(std::move(edit));
    }
    Status release(const Editing& editing, const Pointer& pointer) override {
        update(editing, pointer);
        editing.document.commit_preview(wiring_ ? "Wire" : "Move");
        if (!moved_) editing.document.select(on_click_);
        return Status::ended;
    }
    void draw(const Editing&, const Pointer& pointer, Shapes& shapes) const override {
        draw_magnet(shapes, magnet_, pointer.pixel);
    }

    std::string hint() const override {
        if (wiring_) return "Release to wire the button to this door · Esc cancels";
        return std::string("Release to drop · Shift holds an axis · Ctrl inverts snapping · ") +
               (has_families_ ? "Alt moves it alone · " : "") + "Esc cancels";
    }

private:
    /// What is held, stood on a surface near its new place, or joined to a ground block there. Nothing if there is
    /// none.
    std::optional<Entity> held_settled(const Editing& editing, const Pointer& pointer) const {
        constexpr double grip = 0.5;  // Less than in placing, so that a thing can be pulled free.
        if (pointer.ctrl || pointer.shift) return std::nullopt;
        Entity entity = held_;
        entity.position += pointer.at - start_;
        Pointer at_entity = pointer;
        at_entity.at = entity.position;
        const bool has_settled =
            stands(entity) ? stand_on_surface(entity, editing, at_entity, grip)
                           : join_ground(entity, editing.document.committed().settings(), editing, pointer, grip);
        if (!has_settled) return std::nullopt;
        return entity;
    }

    /// Moves the whole selection, with what is held kept to the grid, to a magnet, or for a room to its neighbours.
    void slide(Edit& edit, const Editing& editing, const Pointer& pointer) {
        const Snap snap(editing, pointer);
        const bool is_room = held_.is<Room>();
        const Vec2 free = pointer.at - start_;
        const Vec2 on_grid = snap.grid(held_.position + free) - held_.position;
        // The selection is previewed before anything else is looked at, so that it does not attract itself.
        if (!editing.document.previewing()) editing.document.preview(edit);
        if (!is_room && !pointer.shift && editing.shift_of(held_) == Vec2{}) {
            const Points own = Pose{free}.to_world(snap_points_of(held_, edit.level));
            magnet_ = magnet_near(editing, pointer, own, on_grid - free);
        }
        Vec2 by = snap.axis(magnet_ ? free + magnet_->pull : on_grid);
        if (!pointer.ctrl) by = in_whole_cells(edit.level, edit.selection, by);
        if (is_room && edit.selection.size() == 1 && !pointer.ctrl)
            by += pull_to_rooms(edit.level, held_.key(), box_of(held_)->bounds().moved(by), room_reach(pointer));
        move_selection(edit, by, children_at(pointer));
    }

    Vec2 start_;
    Entity held_;
    Selection on_click_;
    bool moved_ = false;
    bool wiring_ = false;
    bool has_families_ = false;
    std::tuple<Vec2, bool, bool, bool> last_;
    std::optional<Magnet> magnet_;
};

/// Alt+click goes one deeper each time.
EntityKey choose(const std::vector<EntityKey>& under, const Selection& selection, bool deeper) {
    const auto selected =
        std::find_if(under.begin(), under.end(), [&](const EntityKey& key) { return selection.contains(key); });
    if (!deeper) return under.front();
    if (selected == under.end()) return under[1 % under.size()];
    return selected + 1 == under.end() ? under.front() : *(selected + 1);
}

}  // namespace

GesturePtr start_select(const Editing& editing, const Pointer& pointer) {
    Document& document = editing.document;
    if (pointer.clicks == 2 && split_edge(editing, selected_handles(editing, pointer), pointer)) return nullptr;
    const std::vector<EntityKey> under = entities_at(editing, pointer);
    if (under.empty())
        return std::make_unique<BoxSelect>(pointer.at, pointer.shift ? document.selection() : Selection{});

    const EntityKey key = choose(under, document.selection(), pointer.alt);
    const Selection picked = pointer.alt ? Selection{key} : with_groups(editing, {key});
    const bool was_selected = document.selection().contains(key);
    Selection selection = was_selected || pointer.shift ? document.selection() : Selection{};
    selection.merge(picked);

    // A press on the selection keeps it all for a drag; only a click narrows it, or with Shift takes from it.
    Selection on_click = pointer.shift ? selection : picked;
    if (pointer.shift && was_selected) on_click.erase_if([&](const EntityKey& k) { return picked.contains(k); });
    document.select(std::move(selection));
    return std::make_unique<Move>(pointer.at, *document.shown().entities().find(key), std::move(on_click));
}

}  // namespace apsis
