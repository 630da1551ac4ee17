#include "editor/ui/widgets/icons.h"

#include <array>

#include "core/level/ground_traits.h"
#include "core/level/kind_fields.h"
#include "core/level/types.h"

namespace apsis::ui {
namespace {

constexpr std::array interface_icons{
    Icon::arcs,         Icon::first,          Icon::last,         Icon::previous,
    Icon::taller,       Icon::action,         Icon::add,          Icon::align_bottom,
    Icon::align_centre, Icon::align_left,     Icon::align_middle, Icon::align_right,
    Icon::align_top,    Icon::brush,          Icon::carve,        Icon::check,
    Icon::close,        Icon::collapsed,      Icon::distribute_x, Icon::distribute_y,
    Icon::edit,         Icon::error,          Icon::expanded,     Icon::eyedropper,
    Icon::file,         Icon::flip_x,         Icon::flip_y,       Icon::folder,
    Icon::gap,          Icon::goal,           Icon::ground,       Icon::hidden,
    Icon::home,         Icon::image,          Icon::level,        Icon::locked,
    Icon::new_folder,   Icon::parent,         Icon::pause,        Icon::pit,
    Icon::play,         Icon::play_here,      Icon::recent,       Icon::redo,
    Icon::remove,       Icon::restart,        Icon::rotate_left,  Icon::rotate_right,
    Icon::ruler,        Icon::search,         Icon::select,       Icon::several,
    Icon::shown,        Icon::sound,          Icon::spawn,        Icon::step,
    Icon::stop,         Icon::transform,      Icon::undo,         Icon::unknown,
    Icon::unlocked,     Icon::warning,        Icon::wire,         Icon::eraser,
    Icon::fill,         Icon::rectangle,      Icon::cells,        Icon::dice,
    Icon::grid,         Icon::line,           Icon::stamp,        Icon::wand,
    Icon::note,         Icon{icons::one_way}, Icon{icons::key},
};

}  // namespace

std::vector<Icon> all_icons() {
    std::vector<Icon> icons(interface_icons.begin(), interface_icons.end());
    for (const KindInfo& kind : known_kinds()) {
        icons.push_back(Icon{kind.icon});
        for (const KindAlias& alias : kind.aliases) icons.push_back(Icon{alias.icon});
    }
    for (const TypeIcon& icon : type_icons()) icons.push_back(Icon{icon.code});
    return icons;
}

Icon icon_of_tool(std::string_view id) {
    // A tool that is not listed here has the key of the kind that it places as its id.
    static const std::vector<std::pair<std::string_view, Icon>> listed{
        {"select", Icon::select},
        {"transform", Icon::transform},
        {"ruler", Icon::ruler},
        {"arcs", Icon::arcs},
        {"planet", icon_of({.kind = Well{{.solid = true}}})},
        {"brush", Icon::brush},
        {"carve", Icon::carve},
        {"zone", icon_of({.kind = GravityZone{}})},
        {"ledge", icon_of({.kind = Door{.size = {2, 1}}})},
        {"ocean", icon_of({.kind = Water{.round = true}})},
        {"ice", Icon{icons::ice}},
        {"conveyor", Icon{icons::conveyor}},
        {"deadly", Icon{icons::deadly}},
        {"crumbling", Icon{icons::crumbling}},
        {"open_solid", icon_of({.kind = Solid{.open = true}})},
        {"key", Icon{icons::key}},
        {"power_up", Icon{icons::power_up}},
        {"points", Icon::select},
        {"gap", Icon::gap},
        {"pit", Icon::pit},
        {"line", icon_of({.kind = LineWell{}})},
    };
    for (const auto& [tool, icon] : listed) {
        if (tool == id) return icon;
    }
    for (const KindInfo& kind : known_kinds()) {
        if (kind.key == id) return Icon{kind.icon};
    }
    return Icon::unknown;
}

Icon icon_of(const Entity& entity) {
    return Icon{kind_icon(entity)};
}

}  // namespace apsis::ui
