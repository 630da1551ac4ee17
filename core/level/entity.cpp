#include "core/level/entity.h"

namespace apsis {

const Pull* pull_of(const Entity& entity) {
    if (const auto* well = entity.as<Well>()) return &well->pull;
    if (const auto* line = entity.as<LineWell>()) return &line->pull;
    return nullptr;
}

Pull* pull_of(Entity& entity) {
    return const_cast<Pull*>(pull_of(std::as_const(entity)));
}

bool is_gravity_source(const Entity& entity) {
    return pull_of(entity) != nullptr || entity.is<GravityZone>();
}

bool is_terrain(const Entity& entity) {
    const Pull* pull = pull_of(entity);
    return pull ? pull->solid : entity.is<Solid>() || entity.is<Ground>();
}

bool gives_signal(const Entity& entity) {
    return entity.is<Button>();
}

bool takes_signal(const Entity& entity) {
    return entity.is<Door>() || is_gravity_source(entity);
}

}  // namespace apsis
