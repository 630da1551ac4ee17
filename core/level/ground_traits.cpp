#include "core/level/ground_traits.h"

namespace apsis {
namespace {

Surface surface_or_plain(const Entity& entity) {
    const Surface* surface = surface_of(entity);
    return surface ? *surface : Surface{};
}

}  // namespace

bool is_ice(const Entity& entity) {
    return is_slippery(surface_or_plain(entity));
}

bool is_conveyor(const Entity& entity) {
    return surface_or_plain(entity).conveyor != 0;
}

bool is_deadly(const Entity& entity) {
    return surface_or_plain(entity).deadly;
}

bool is_one_way(const Entity& entity) {
    if (const auto* solid = entity.as<Solid>()) return solid->one_way;
    return entity.is<Platform>() && entity.as<Platform>()->one_way;
}

bool is_open_solid(const Entity& entity) {
    return entity.is<Solid>() && entity.as<Solid>()->open;
}

bool is_restless_ground(const Entity& entity) {
    return is_conveyor(entity) || crumbles(entity);
}

std::optional<Color> telling_color(const Surface& surface) {
    if (surface.deadly) return palette::coral;
    if (surface.conveyor != 0) return palette::steel;
    if (is_slippery(surface)) return palette::ice;
    return std::nullopt;
}

std::optional<Color> telling_color(const Entity& entity) {
    if (crumbles(entity) && !is_deadly(entity)) return palette::sand;
    return telling_color(surface_or_plain(entity));
}

}  // namespace apsis
