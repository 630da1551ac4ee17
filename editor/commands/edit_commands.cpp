#include "editor/commands/edit_commands.h"

#include "core/base/text.h"
#include "core/level/geometry.h"
#include "core/level/kind_fields.h"
#include "core/level/parts.h"
#include "core/scene/parallax.h"
#include "core/sim/tick.h"
#include "editor/document/clip.h"
#include "editor/document/course_edits.h"
#include "editor/document/edits.h"
#include "editor/document/families.h"
#include "editor/document/following.h"
#include "editor/document/mover_edits.h"
#include "editor/document/room_edits.h"
#include "editor/document/transforms.h"
#include "editor/tools/placing.h"
#include "editor/tools/ready_to_play.h"

namespace apsis {
namespace {

void set_field(Level& level, const Entity& old, const Field<Entity>& field, const Value& value,
               const ToolOptions& options) {
    if (!has_place(old) && (field.key == "position" || field.key == "angle")) return;
    if (old.is<Room>() && field.key == "position") {
        Edit moved{level, {old.key()}};
        move_selection(moved, std::get<Vec2>(value) - old.position);
        level = moved.level;
    }
    if (field.meaning == Meaning::sprite) adopt_sprite(level, std::get<std::string>(value), options);
    change_entity(level, old.key(), [&](Entity& entity) {
        if (pull_of(entity) && field.key == "radius") set_radius(entity, std::get<double>(value), level);
        assign(entity, field, value);
        // A path is a wave or has bends, never both.
        auto* line = entity.as<LineWell>();
        if (line && std::holds_alternative<Wave>(value)) line->points.clear();
        if (line && !line->points.empty() && field.key == "points") line->wave.reset();
    });
}

/// Whether a new value puts a mover at another place on the course that it has, and leaves that course where it is.
bool moves_along_course(const Entity& entity, const FieldInfo& field) {
    const auto* mover = entity.as<Mover>();
    return mover &&
           (field.key == "phase" || field.key == "drive" || (field.key == "ellipse" && mover->ellipse != Vec2{}));
}

/// Beside the selection's families. A room goes on past the rooms that are there, so as not to cover what is in them.
Vec2 offset_of_duplicate(const Edit& edit) {
    const double width = std::max(bounds_of(edit.level, with_families(edit.level, edit.selection)).size().x, 0.0);
    Box rooms;
    for (const Entity* room : rooms_among(edit.level, edit.selection)) rooms.add(box_of(*room)->bounds());
    if (rooms.empty()) return {width, 0};

    constexpr double touching = 0.5;  // px by which rooms may overlap and still only abut.
    std::vector<Box> others;
    for (const Entity* room : edit.level.entities().of(kinds_of<Room>)) others.push_back(box_of(*room)->bounds());
    std::ranges::sort(others, {}, [](const Box& box) { return box.min.x; });
    Vec2 offset{width, 0};
    for (const Box& other : others) {
        if (other.overlaps(rooms.moved(offset).grown(-touching))) offset.x = other.max.x - rooms.min.x;
    }
    return in_whole_cells(edit.level, edit.selection, offset);
}

}  // namespace

void edit_level(Document& document, std::string label, const std::function<void(Edit&)>& change) {
    Edit edit = document.draft();
    change(edit);
    document.commit(std::move(label), std::move(edit));
}

void edit_as_seen(Document& document, std::string label, const std::function<void(Edit&)>& change) {
    Edit edit = document.posed_draft();
    change(edit);
    document.commit(std::move(label), std::move(edit));
}

void edit_settings(const Editing& editing, std::string_view what, const std::function<void(Settings&)>& change) {
    edit_level(editing.document, "Change " + lower_case(what), [&](Edit& edit) { editing.retune(edit.level, change); });
}

Revise set_to(Value value) {
    return [value = std::move(value)](const Value&) { return value; };
}

void set_entity_field(const Editing& editing, const Selection& keys, const FieldInfo& field, const Revise& revise) {
    const Level before = editing.document.committed();
    std::vector<const Entity*> entities = entities_of(before, keys);
    // Rooms go first, since they take along things that may be given a place of their own.
    std::ranges::stable_partition(entities, [](const Entity* entity) { return entity->is<Room>(); });
    edit_level(editing.document, "Change " + lower_case(field.label), [&](Edit& edit) {
        for (const Entity* old : entities) {
            const Field<Entity>* own = find_field(fields_of(*old), field.key);
            if (!own || own->type != field.type) continue;
            const auto set = [&](Level& level) {
                set_field(level, *old, *own, revise(own->get(*old)), editing.options);
            };
            if (moves_along_course(*old, field)) {
                keep_course(edit.level, old->key(), set);
            } else {
                set(edit.level);
            }
        }
        // Keeping a course has moved the children already.
        const auto keeps_course = [&](const Entity* old) { return moves_along_course(*old, field); };
        if (std::ranges::none_of(entities, keeps_course)) bring_families_along(edit.level, before);
        if (field.meaning == Meaning::layer) keep_art_in_view(edit.level, before, editing.view_centre);
    });
}

Result<> set_entity_id(Document& document, const EntityKey& key, const std::string& id) {
    if (id.empty()) return fail("An id cannot be empty.");
    if (document.committed().entities().find(id)) return fail("The id " + in_quotes(id) + " is already in use.");
    const Entity* entity = document.committed().entities().find(key);
    if (entity && entity->is_part) return fail("A part has its id from its instance and its prefab.");
    if (entity && entity->is<Instance>() && id.find(part_separator) != std::string::npos)
        return fail("An instance's id cannot hold a \"/\", which starts the ids of its parts.");
    edit_level(document, "Change id", [&](Edit& edit) { change_id(edit, key, id); });
    return {};
}

void duplicate_selected(Document& document) {
    edit_as_seen(document, "Duplicate", [&](Edit& edit) {
        const std::optional<SeenOrbit> orbit =
            orbit_of_selection(edit, document.forecast(), document.moment() * tick_seconds);
        duplicate_selection(edit, orbit ? orbit->quarter_on : offset_of_duplicate(edit));
        if (orbit) fit_orbit(edit, *orbit);
    });
}

void nudge(Document& document, Vec2 by) {
    Edit edit = document.posed_draft();
    const bool same_things = document.history().current().edit.selection == edit.selection;
    move_selection(edit, by);
    document.commit("Nudge", std::move(edit), same_things);
}

void keep_art_in_view(Level& level, const Level& before, Vec2 view_centre) {
    for (const Entity* old : before.entities().of(kinds_with(&KindInfo::is_art))) {
        const Entity* now = is_art(*old) && !old->is_part ? level.entities().find(old->key()) : nullptr;
        if (!now) continue;
        const Vec2 jump =
            parallax_shift(*now, level.settings(), view_centre) - parallax_shift(*old, before.settings(), view_centre);
        if (jump == Vec2{}) continue;
        change_entity(level, old->key(), [&](Entity& art) { art.position = tidy(art.position - jump); });
    }
}

}  // namespace apsis
