#include "editor/ui/widgets/icons.h"

#include "core/level/kind_fields.h"

namespace apsis::ui {

Icon icon_named(std::string_view name) {
    constexpr std::array<std::pair<std::string_view, Icon>, 37> named{{
        {"tiles", Icon::tiles},
        {"arcs", Icon::arcs},
        {"ruler", Icon::ruler},
        {"brush", Icon::brush},
        {"transform", Icon::transform},
        {"carve", Icon::carve},
        {"gap", Icon::gap},
        {"pit", Icon::pit},
        {"points", Icon::select},
        {"line", Icon::line_well},
        {"ball", Icon::ball},
        {"crate", Icon::crate},
        {"enemy", Icon::enemy},
        {"ledge", Icon::ledge},
        {"marker", Icon::marker},
        {"pad", Icon::pad},
        {"platform", Icon::platform},
        {"room", Icon::room},
        {"sign", Icon::sign},
        {"trigger", Icon::trigger},
        {"decor", Icon::image},
        {"select", Icon::select},
        {"planet", Icon::planet},
        {"well", Icon::well},
        {"line_well", Icon::line_well},
        {"zone", Icon::zone},
        {"gravity_zone", Icon::zone},
        {"ground", Icon::ground},
        {"solid", Icon::solid},
        {"hazard", Icon::hazard},
        {"button", Icon::button},
        {"door", Icon::door},
        {"wire", Icon::wire},
        {"pickup", Icon::pickup},
        {"spawn", Icon::spawn},
        {"checkpoint", Icon::checkpoint},
        {"goal", Icon::goal},
    }};
    for (const auto& [key, icon] : named) {
        if (key == name) return icon;
    }
    return Icon::unknown;
}

Icon icon_of(const Entity& entity) {
    if (entity.is<Door>() && entity.as<Door>()->is_ledge()) return Icon::ledge;
    return entity.is<Well>() && is_terrain(entity) ? Icon::planet : icon_named(info_of(entity.kind).key);
}

}  // namespace apsis::ui
