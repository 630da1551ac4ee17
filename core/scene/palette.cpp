#include "core/scene/palette.h"

#include "core/level/kind_table.h"

namespace apsis {

Color color_of(const Entity& entity) {
    const std::optional<Color> own = parse_color(entity.color);
    return own ? *own : info_of(entity.kind).color.of(entity);
}

Color tinted_by(Color color, Color tint) {
    const auto part = [](int a, int b) { return static_cast<std::uint8_t>(a * b / 255); };
    return {part(color.r, tint.r), part(color.g, tint.g), part(color.b, tint.b), part(color.a, tint.a)};
}

Color tint_of(const Entity& entity) {
    return parse_color(entity.color).value_or(palette::untinted);
}

}  // namespace apsis
