#include "core/level/traits.h"

#include "core/level/kind_table.h"

namespace apsis {

bool has_place(const Entity& entity) {
    return info_of(entity.kind).has_place;
}

bool is_gravity_source(const Entity& entity) {
    return source_kinds.contains(entity);
}

bool is_terrain(const Entity& entity) {
    return info_of(entity.kind).is_terrain.of(entity);
}

bool can_be_stood_on(const Entity& entity) {
    const KindInfo& kind = info_of(entity.kind);
    return kind.is_terrain.of(entity) || kind.slides || kind.is_prop;
}

bool is_art(const Entity& entity) {
    return info_of(entity.kind).is_art.of(entity);
}

bool is_unseen(const Entity& entity) {
    return info_of(entity.kind).is_unseen.of(entity);
}

bool gives_signal(const Entity& entity) {
    return info_of(entity.kind).gives_signal;
}

bool takes_signal(const Entity& entity) {
    return info_of(entity.kind).takes_signal;
}

}  // namespace apsis
