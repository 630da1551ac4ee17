#include "core/scene/palette.h"

#include "core/base/hash.h"

namespace apsis {

Color tint_of(const Entity& entity) {
    return parse_color(entity.color).value_or(rgb(0xffffff));
}

Color color_of(Gun gun) {
    return gun == Gun::red ? rgb(0xff5d6c) : rgb(0x55a3ff);
}

Color color_of(const Entity& entity) {
    if (const std::optional<Color> own = parse_color(entity.color)) return *own;
    if (is_gravity_source(entity)) {
        Hash hash;
        hash.add_text(entity.id);
        return palette::sources[hash.value() % palette::sources.size()];
    }
    if (is_terrain(entity) || entity.is<Goal>()) return palette::mint;
    if (gives_signal(entity) || entity.is<Wire>()) return palette::amber;
    if (const auto* enemy = entity.as<Enemy>()) return color_of(enemy->weak_to);
    if (const auto* pad = entity.as<Pad>())
        return std::array{rgb(0xff8fc0), rgb(0xc3e066), palette::violet}[static_cast<std::size_t>(pad->mode)];
    if (const Prop* prop = prop_of(entity); prop && prop->grabbable)
        return entity.is<Ball>() ? rgb(0xff9d6b) : rgb(0xc99a62);
    if (entity.is<Platform>() || entity.is<Marker>()) return rgb(0x5fd6e0);
    if (entity.is<Sign>()) return rgb(0xa9b1d6);
    if (entity.is<Hazard>()) return palette::coral;
    if (entity.is<Pickup>()) return palette::gold;
    if (entity.is<Checkpoint>()) return palette::blue;
    return entity.is<Spawn>() ? palette::cream : palette::steel;
}

}  // namespace apsis
