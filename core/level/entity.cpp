#include "core/level/entity.h"
#include <algorithm>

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
    if (const auto* tiles = entity.as<Tiles>()) return tiles->solid;
    const Pull* pull = pull_of(entity);
    return pull ? pull->solid : entity.is<Solid>() || entity.is<Ground>();
}

bool is_art(const Entity& entity) {
    return entity.is<Decor>() || entity.is<Sign>() || (entity.is<Tiles>() && !is_terrain(entity));
}

bool is_unseen(const Entity& entity) {
    if (const auto* tiles = entity.as<Tiles>()) return tiles->opacity == 0 || tiles->map.tiles().empty();
    if (const auto* decor = entity.as<Decor>()) return decor->opacity == 0;
    return entity.is<Solid>() && entity.as<Solid>()->unseen;
}

bool gives_signal(const Entity& entity) {
    return entity.is<Button>() || entity.is<Trigger>();
}

bool takes_signal(const Entity& entity) {
    return entity.is<Door>() || entity.is<Platform>() || entity.is<Pad>() || is_gravity_source(entity);
}

Names images_of(const Entity& entity) {
    Names images;
    if (std::string own = image_of(entity); !own.empty()) images.push_back(std::move(own));
    const auto* tiles = entity.as<Tiles>();
    if (!tiles) return images;
    for (const TileFace& face : tiles->map.faces()) {
        if (!face.image.empty()) images.push_back(face.image);
    }
    std::ranges::sort(images);
    images.erase(std::unique(images.begin(), images.end()), images.end());
    return images;
}

}  // namespace apsis
