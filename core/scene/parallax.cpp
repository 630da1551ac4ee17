#include "core/scene/parallax.h"

#include <algorithm>

namespace apsis {

std::size_t layer_of(const Entity& entity, const Settings& settings) {
    const auto found = std::find_if(settings.layers.begin(), settings.layers.end(), [&](const Layer& layer) {
        return entity.layer.empty() ? layer.parallax == Vec2{1, 1} : layer.id == entity.layer;
    });
    return found == settings.layers.end() ? 0 : static_cast<std::size_t>(found - settings.layers.begin());
}

Vec2 parallax_shift(const Entity& entity, const Settings& settings, Vec2 view_centre) {
    if (settings.layers.empty() || !(entity.is<Decor>() || entity.is<Sign>())) return {};
    return scaled(view_centre, Vec2{1, 1} - settings.layers[layer_of(entity, settings)].parallax);
}

}  // namespace apsis
