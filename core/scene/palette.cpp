#include "core/scene/palette.h"

#include "core/base/hash.h"

namespace apsis {

Color color_of(const Entity& entity) {
    if (const std::optional<Color> own = parse_color(entity.color)) return *own;
    if (is_gravity_source(entity)) {
        Hash hash;
        hash.add_text(entity.id);
        return palette::sources[hash.value() % palette::sources.size()];
    }
    if (is_terrain(entity) || entity.is<Goal>()) return palette::mint;
    if (entity.is<Button>() || entity.is<Wire>()) return palette::amber;
    if (entity.is<Hazard>()) return palette::coral;
    if (entity.is<Pickup>()) return palette::gold;
    if (entity.is<Checkpoint>()) return palette::blue;
    return entity.is<Spawn>() ? palette::cream : palette::steel;
}

}  // namespace apsis
