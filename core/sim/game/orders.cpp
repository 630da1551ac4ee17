#include "core/sim/game/orders.h"

#include "core/level/kind_fields.h"
#include "core/level/typing.h"

namespace apsis {

bool is_taken_over(const DynamicState& dynamic, const Entity& entity) {
    if (!dynamic.orders) return false;
    const Orders& orders = *dynamic.orders;
    if (const std::optional<bool> by_id = verdict_on(orders.own_ids, entity.id)) return *by_id;
    if (const std::optional<bool> by_type = verdict_on(orders.own_types, type_name(entity))) return *by_type;
    const std::string_view kind = kinds_of<Enemy, Pickup, Goal>.contains(entity) ? kind_key(entity) : "hazard";
    return verdict_on(orders.own_kinds, kind).value_or(false);
}

}  // namespace apsis
