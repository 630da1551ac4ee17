#include "editor/tools/editing.h"

#include "core/level/motion/parent_rings.h"
#include "core/level/parts.h"
#include "core/level/tuning.h"
#include "core/scene/parallax.h"
#include "editor/document/edits.h"

namespace apsis {

const Entity* Editing::selected() const {
    const Entity* at_rest = document.selected();
    return at_rest ? document.shown().entities().find(at_rest->key()) : nullptr;
}

bool Editing::is_selected(const Entity& entity) const {
    const Selection& selection = document.selection();
    return selection.contains(entity.key()) || (entity.is_part && selection.contains({instance_id_in(entity.id)}));
}

bool Editing::is_being_changed(const Entity& entity) const {
    if (!document.previewing()) return false;
    return is_selected(entity) || std::ranges::any_of(forebears_of(document.level(), entity),
                                                      [&](const Entity* above) { return is_selected(*above); });
}

void Editing::drop_untouchable(Selection& selection) const {
    EntityList::Hint hint;
    selection.erase_if([&](const EntityKey& key) {
        const Entity* entity = document.level().entities().find(key, hint);
        return !entity || !can_touch(*entity);
    });
}

Vec2 Editing::shift_of(const Entity& entity) const {
    return parallax_shift(entity, document.level().settings(), view_centre);
}

Entity Editing::as_seen(Entity entity) const {
    entity.position += shift_of(entity);
    return entity;
}

void Editing::retune(Level& level, const std::function<void(Settings&)>& change) const {
    change_settings(level, [&](Settings& settings) {
        const Player before = settings.player;
        change(settings);
        record_tuning(settings, before, options.tunes_shared_file);
    });
}

}  // namespace apsis
