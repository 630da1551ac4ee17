#pragma once

#include <array>
#include <string_view>

#include "core/level/entity.h"

namespace apsis::ui {

/// Code points of the Material Icons font.
enum class Icon : char16_t {
    none = 0,
    ball = 0xea51,
    crate = 0xe1a1,
    enemy = 0xe868,
    ledge = 0xe31c,
    marker = 0xf10d,
    pad = 0xe8fb,
    platform = 0xe8d4,
    room = 0xe3c3,
    sign = 0xe262,
    trigger = 0xe51e,
    add = 0xe145,
    button = 0xe837,
    check = 0xe5ca,
    checkpoint = 0xe55f,
    close = 0xe5cd,
    collapsed = 0xe5cc,
    door = 0xf1b5,
    error = 0xe000,
    expanded = 0xe5cf,
    file = 0xe24d,
    folder = 0xe2c7,
    goal = 0xe153,
    ground = 0xe3f7,
    hazard = 0xe80e,
    home = 0xe88a,
    image = 0xe3f4,
    level = 0xe429,
    line_well = 0xe922,
    new_folder = 0xe2cc,
    parent = 0xe5d8,
    pause = 0xe034,
    pickup = 0xe838,
    planet = 0xe80b,
    play = 0xe037,
    play_here = 0xe55c,
    recent = 0xe889,
    redo = 0xe15a,
    restart = 0xe042,

    select = 0xe569,
    several = 0xe53b,
    solid = 0xe86b,
    sound = 0xe86c,
    spawn = 0xe92c,
    step = 0xe044,
    stop = 0xe047,
    undo = 0xe166,
    unknown = 0xe8fd,
    warning = 0xe002,
    well = 0xe39e,
    wire = 0xe157,
    zone = 0xe3c2,
};

/// Every icon, since only these are baked into the font.
inline constexpr std::array all_icons{
    Icon::ball,       Icon::crate,     Icon::enemy,   Icon::ledge,  Icon::marker,   Icon::pad,     Icon::platform,
    Icon::room,       Icon::sign,      Icon::trigger, Icon::add,    Icon::button,   Icon::check,   Icon::checkpoint,
    Icon::close,      Icon::collapsed, Icon::door,    Icon::error,  Icon::expanded, Icon::file,    Icon::folder,
    Icon::goal,       Icon::ground,    Icon::hazard,  Icon::home,   Icon::image,    Icon::level,   Icon::line_well,
    Icon::new_folder, Icon::parent,    Icon::pause,   Icon::pickup, Icon::planet,   Icon::play,    Icon::play_here,
    Icon::recent,     Icon::redo,      Icon::restart, Icon::select, Icon::several,  Icon::solid,   Icon::sound,
    Icon::spawn,      Icon::step,      Icon::stop,    Icon::undo,   Icon::unknown,  Icon::warning, Icon::well,
    Icon::wire,       Icon::zone,
};

/// By a tool's id, or a kind's key.
Icon icon_named(std::string_view name);
Icon icon_of(const Entity& entity);

}  // namespace apsis::ui
