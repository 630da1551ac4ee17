#include "core/scene/palette.h"

#include "core/level/kind_table.h"

namespace apsis {

Color color_of(const Entity& entity) {
    const std::optional<Color> own = parse_color(entity.color);
    return own ? *own : info_of(entity.kind).color.of(entity);
}

Color tint_of(const Entity& entity) {
    return parse_color(entity.color).value_or(palette::untinted);
}

}  // namespace apsis
