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

const Prop* prop_of(const Entity& entity) {
    if (const auto* crate = entity.as<Crate>()) return &crate->prop;
    if (const auto* ball = entity.as<Ball>()) return &ball->prop;
    return nullptr;
}

Prop* prop_of(Entity& entity) {
    return const_cast<Prop*>(prop_of(std::as_const(entity)));
}

std::string image_of(const Entity& entity) {
    if (const Prop* prop = prop_of(entity)) return prop->image;
    return std::visit(
        [](const auto& kind) {
            if constexpr (requires { kind.image; }) return kind.image;
            return std::string();
        },
        entity.kind);
}

bool is_gravity_source(const Entity& entity) {
    return pull_of(entity) != nullptr || entity.is<GravityZone>();
}

bool is_terrain(const Entity& entity) {
    const Pull* pull = pull_of(entity);
    return pull ? pull->solid : entity.is<Solid>() || entity.is<Ground>();
}

bool is_art(const Entity& entity) {
    return entity.is<Decor>() || entity.is<Sign>();
}

bool gives_signal(const Entity& entity) {
    return entity.is<Button>() || entity.is<Trigger>();
}

bool takes_signal(const Entity& entity) {
    return entity.is<Door>() || entity.is<Platform>() || entity.is<Pad>() || is_gravity_source(entity);
}

}  // namespace apsis
