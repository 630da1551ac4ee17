#include "editor/tools/parent_gesture.h"

#include "core/base/text.h"
#include "core/level/geometry.h"
#include "core/level/kind_fields.h"
#include "core/level/motion/family.h"
#include "core/scene/palette.h"
#include "editor/document/parent_edits.h"
#include "editor/tools/guides.h"
#include "editor/tools/picking.h"

namespace apsis {
namespace {

Vec2 link_end_of(const Editing& editing, const Entity& entity) {
    return wire_anchor(entity, editing.document.shown().settings()) + editing.shift_of(entity);
}

/// It ends in a dot at the child.
void draw_family_link(Shapes& shapes, Vec2 parent, Vec2 child, Color color, double pixel) {
    shapes.emplace_back(Line{{parent, child}, {color, 0, 1.2, 4}});
    shapes.emplace_back(Disc{child, 2.5 * pixel, color});
}

class ChooseParent final : public Gesture {
public:
    void update(const Editing& editing, const Pointer& pointer) override {
        const Selection& selection = editing.document.selection();
        const std::vector<EntityKey> under = entities_at(editing, pointer);
        const auto other = std::ranges::find_if(under, [&](const EntityKey& key) {
            return !selection.contains(key) && has_place(*editing.document.shown().entities().find(key));
        });
        choice_.reset();
        hint_ = "Click the thing that is to carry the selection";
        if (other == under.end()) return;

        Edit edit = editing.document.posed_draft();
        const Result<> made = make_children(edit.level, edit.selection, other->id);
        if (!made) {
            hint_ = made.error().message;
            return;
        }
        hint_ =
            "Click to make the selection a child of " + in_quotes(display_name(*edit.level.entities().find(*other)));
        choice_ = {*other, std::move(edit)};
    }

    Status press(const Editing& editing, const Pointer& pointer) override {
        update(editing, pointer);
        if (!choice_) return Status::going;
        editing.document.commit("Change parent", std::move(choice_->edit));
        return Status::ended;
    }

    Status release(const Editing&, const Pointer&) override { return Status::going; }

    void draw(const Editing& editing, const Pointer& pointer, Shapes& shapes) const override {
        constexpr std::size_t most_lines = 200;
        const Level& level = editing.document.shown();
        const Entity* parent = choice_ ? level.entities().find(choice_->parent) : nullptr;
        if (parent) draw_outline(shapes, editing.as_seen(*parent), level, {palette::violet, 0, 2.5});
        if (editing.document.selection().size() > most_lines) return;
        for (const Entity* child : entities_of(level, editing.document.selection())) {
            if (!has_place(*child)) continue;
            draw_family_link(shapes, parent ? link_end_of(editing, *parent) : pointer.at, link_end_of(editing, *child),
                             palette::violet, pointer.pixel);
        }
    }

    std::string hint() const override { return hint_ + " · Esc cancels"; }

private:
    struct Chosen {
        EntityKey parent;
        Edit edit;
    };

    std::optional<Chosen> choice_;  ///< Nothing while a click would choose no parent.
    std::string hint_ = "Click the thing that is to carry the selection";
};

}  // namespace

GesturePtr start_choosing_parent() {
    return std::make_unique<ChooseParent>();
}

void draw_family_links(Shapes& shapes, const Editing& editing, std::span<const Entity* const> entities, double pixel) {
    constexpr std::size_t most_links = 400;  // More would hide the level.
    if (entities.empty()) return;
    const Family family(editing.document.shown());
    std::set<const Entity*> children;
    for (const Entity* entity : entities) {
        // An own mover lies under its entity, so the link that can be seen is the mover's.
        for (const Entity* mover : family.own_movers_of(*entity)) children.insert(mover);
        children.insert(entity);
        for (const Entity* child : family.children_of(entity->id)) {
            if (children.size() < most_links && !(child->is_part && entity->is<Instance>())) children.insert(child);
        }
        if (children.size() >= most_links) break;
    }
    for (const Entity* child : children) {
        const Entity* parent = has_place(*child) ? family.parent_of(*child) : nullptr;
        if (!parent || !has_place(*parent)) continue;
        draw_family_link(shapes, link_end_of(editing, *parent), link_end_of(editing, *child),
                         palette::white.faded(0.45), pixel);
    }
}

}  // namespace apsis
