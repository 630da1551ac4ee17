#pragma once

#include <string_view>
#include <vector>

#include "core/level/entity.h"

namespace apsis::ui {

/// Code points of the Material Icons font. Those of the kinds are in the table of kinds.
enum class Icon : char16_t {
    none = 0,
    arcs = 0xe155,
    first = 0xe5dc,
    last = 0xe5dd,
    previous = 0xe5cb,
    taller = 0xe5d7,
    action = 0xea0b,
    add = 0xe145,
    align_bottom = 0xe015,
    align_centre = 0xe00f,
    align_left = 0xe00d,
    align_middle = 0xe011,
    align_right = 0xe010,
    align_top = 0xe00c,
    brush = 0xe3ae,
    carve = 0xe14e,
    check = 0xe5ca,
    close = 0xe5cd,
    collapsed = 0xe5cc,
    distribute_x = 0xe014,
    distribute_y = 0xe076,
    edit = 0xe3c9,
    eraser = 0xf0ff,
    fill = 0xe23a,
    rectangle = 0xe3bc,
    cells = 0xef52,
    dice = 0xeb40,
    grid = 0xe3ec,
    line = 0xe922,
    stamp = 0xe982,
    wand = 0xe663,
    error = 0xe000,
    expanded = 0xe5cf,
    eyedropper = 0xe3b8,
    file = 0xe24d,
    flip_x = 0xe3e8,
    flip_y = 0xe8d5,
    folder = 0xe2c7,
    gap = 0xe256,
    goal = 0xe153,
    ground = 0xe3f7,
    hidden = 0xe8f5,
    home = 0xe88a,
    image = 0xe3f4,
    level = 0xe429,
    locked = 0xe897,
    new_folder = 0xe2cc,
    note = 0xe0cb,
    parent = 0xe5d8,
    pause = 0xe034,
    pit = 0xe258,
    play = 0xe037,
    play_here = 0xe55c,
    recent = 0xe889,
    redo = 0xe15a,
    remove = 0xe15b,
    restart = 0xe042,
    rotate_left = 0xe419,
    rotate_right = 0xe41a,
    ruler = 0xe41c,
    search = 0xe8b6,
    select = 0xe569,
    several = 0xe53b,
    shown = 0xe8f4,
    sound = 0xe86c,
    spawn = 0xe92c,
    step = 0xe044,
    stop = 0xe047,
    transform = 0xe428,
    undo = 0xe166,
    unknown = 0xe8fd,
    unlocked = 0xe898,
    warning = 0xe002,
    wire = 0xe157,
};

/// Every icon of the interface and of the kinds, since only these are baked into the font.
std::vector<Icon> all_icons();

Icon icon_of_tool(std::string_view id);
Icon icon_of(const Entity& entity);

}  // namespace apsis::ui
