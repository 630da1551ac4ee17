// The deeds that add to the level, and take from it.

#include <fmt/core.h>

#include <algorithm>

#include "core/format/level_file.h"
#include "core/format/prefab_names.h"
#include "core/level/kind_fields.h"
#include "core/level/links.h"
#include "core/level/parts.h"
#include "core/level/settle.h"
#include "core/level/typing.h"
#include "core/runtime/deeds.h"
#include "core/runtime/fields.h"
#include "core/runtime/level_changes.h"
#include "core/sim/game/orders.h"

namespace apsis {
namespace {

bool is_id_in_use(const Level& level, const std::string& id) {
    return level.entities().find(id) || !level.entities().with_prefix(id + part_separator).empty();
}

/// No id is made up twice, so one that a game has kept never comes to mean something else.
std::string make_up_id(LevelEdit& edit) {
    std::string id;
    do {
        id = fmt::format("spawned-{}", ++edit.spawn_count);
    } while (is_id_in_use(edit.whole, id));
    return id;
}

/// `object` has the fields that say what it is.
Obeyed spawn_from(const Doing& doing, JsonObject object) {
    object.add("position", json_vector(doing.position()));
    Entity entity = value_or_refuse(entity_with_fields(std::move(object), doing.command.fields));
    LevelEdit edit = edit_so_far(doing.begun_on, doing.state);
    if (entity.is<Spawn>()) throw Refusal("A level has only one spawn. Move the player with set_position.");
    if (entity.id.empty()) entity.id = make_up_id(edit);
    if (is_id_in_use(edit.whole, entity.id) || entity.id.find(part_separator) != std::string::npos)
        throw Refusal(fmt::format("The id {} is in use, or holds a \"/\".", in_quotes(entity.id)));

    if (doing.command.deed == Deed::spawn_prefab) edit.prefab_names[entity.as<Instance>()->prefab] = doing.command.name;
    const std::string id = entity.id;
    const Level before = edit.whole;
    edit.whole = with_entities(before, {std::move(entity)}, doing.reader);
    const Result<> sound = check_added(before, edit.whole);
    if (!sound) throw Refusal(sound.error().message);
    go_on_in(doing.begun_on, doing.state, std::move(edit));
    return {.spawned = id};
}

/// So that a later entity with one of those ids starts with none.
void forget_orders_to(const Names& ids, DynamicState& dynamic) {
    if (!dynamic.orders) return;
    Orders orders = *dynamic.orders;
    for (const std::string& id : ids) {
        for (Verdicts* verdicts : {&orders.signals, &orders.switched, &orders.own_ids}) verdicts->erase(id);
    }
    dynamic.orders = std::make_shared<const Orders>(std::move(orders));
}

}  // namespace

const EntityType& type_meant(const Doing& doing) {
    const SharedValue<TypeSet>& types = doing.compiled().level.settings().types;
    const std::string& name = doing.command.name;
    const SharedType type = types ? types->named(name) : SharedType();
    if (type) return *type;
    const std::vector<std::string_view> names = types ? names_in(*types) : std::vector<std::string_view>();
    throw Refusal(fmt::format("The level has no type {}.{}", in_quotes(name), suggestion(name, names)));
}

Names ids_that_would_go(const Doing& doing) {
    const Level& level = whole_level_in(doing.begun_on, doing.state);
    if (!is_id_in_use(level, doing.command.id) || doing.is_to_player()) doing.refuse_id();
    Names ids = with_all_they_carry(level, {doing.command.id});
    for (const std::string& id : ids) {
        if (level.entities().find(id)->is<Spawn>()) doing.refuse("is or carries the spawn, which the player needs");
    }
    return ids;
}

Obeyed deeds::spawn(const Doing& doing) {
    return spawn_from(doing, JsonObject().add_text("kind", doing.command.name));
}

Obeyed deeds::spawn_type(const Doing& doing) {
    const EntityType& type = type_meant(doing);
    return spawn_from(doing, JsonObject().add_text("kind", kind_key(type.defaults)).add_text("type", type.name));
}

Obeyed deeds::spawn_prefab(const Doing& doing) {
    const std::string path = value_or_refuse(prefab_named(doing.command.name, doing.begun_on.level, doing.reader));
    return spawn_from(doing, JsonObject().add_text("kind", "instance").add_text("prefab", path));
}

Obeyed deeds::remove(const Doing& doing) {
    const Names ids = ids_that_would_go(doing);
    LevelEdit edit = edit_so_far(doing.begun_on, doing.state);
    std::erase(edit.shelved, doing.command.id);
    edit.whole = without_entities(edit.whole, ids);
    for (const std::string& id : ids) {
        std::erase(edit.shelved, id);
        std::erase(edit.clocked_movers, id);
    }
    forget_orders_to(ids, doing.state.dynamic);
    go_on_in(doing.begun_on, doing.state, std::move(edit));
    return {};
}

}  // namespace apsis
