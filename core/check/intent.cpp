#include "core/check/intent.h"

namespace apsis {

bool can_be_required(const Entity& entity) {
    return entity.is<Button>() || entity.is<Trigger>() || entity.is<Pickup>() || entity.is<Enemy>() ||
           entity.is<Checkpoint>() || entity.is<Pad>();
}

void check_intent(const Entity& entity, const Report& report) {
    if (entity.intent != Intent::required || can_be_required(entity)) return;
    report.warning("cannot_be_required", "intent",
                   "The audit can require only a button, a trigger, a pickup, an enemy, a checkpoint or a pad. To "
                   "require a place, put a trigger there.");
}

}  // namespace apsis
