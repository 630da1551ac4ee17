#include "editor/tools/tile_tools.h"

#include "editor/tools/tile_painting.h"
#include "editor/tools/tile_selecting.h"

namespace apsis {
namespace {

Tool on_tile_shelf(Tool tool) {
    tool.handles = nullptr;
    tool.objection = objection_to_tiles;
    tool.shelf = tool.id == "tiles" ? Tool::Shelf::palette : Tool::Shelf::tiles;
    return tool;
}

Tool painting_tool(Tool tool, TileWork work) {
    tool.press = [work](const Editing& editing, const Pointer& pointer) {
        return begin_painting(editing, pointer, work);
    };
    tool.hover = [work](const Editing& editing, const Pointer& pointer, Shapes& shapes) {
        draw_tile_brush(shapes, editing, pointer, work);
    };
    tool.adds = true;
    return on_tile_shelf(std::move(tool));
}

Tool selecting_tool(Tool tool, CellChoice choice) {
    tool.press = [choice](const Editing& editing, const Pointer& pointer) {
        return begin_selecting_cells(editing, pointer, choice);
    };
    tool.hover = draw_cell_under;
    return on_tile_shelf(std::move(tool));
}

}  // namespace

std::vector<Tool> tile_tools() {
    return {
        painting_tool({"tiles", "Tiles", "Shift+B", "Paints the tiles that are chosen in the Tiles panel.",
                       "Drag to paint · Shift erases · Alt picks"},
                      TileWork::paint),
        painting_tool({"tile_eraser", "Erase tiles", "Shift+D", "Empties cells.", "Drag to erase · Alt picks"},
                      TileWork::erase),
        painting_tool({"tile_line", "Line of tiles", "Shift+N", "Paints the chosen tiles along a straight line.",
                       "Drag out a line · Ctrl holds it to 45° · Shift erases · Alt picks"},
                      TileWork::line),
        painting_tool({"tile_rectangle", "Rectangle of tiles", "Shift+X", "Fills a box with the chosen tiles.",
                       "Drag out a box · Shift erases it · Alt picks"},
                      TileWork::rectangle),
        painting_tool({"tile_fill", "Fill with tiles", "Shift+L",
                       "Replaces all the joined cells that hold the same, or the selected ones. Empty ones are filled "
                       "as far as the room or the layer reaches.",
                       "Click to fill · Shift erases · Alt picks"},
                      TileWork::fill),
        painting_tool({"tile_picker", "Pick tiles", "Shift+I", "Takes tiles from the layer, to paint with.",
                       "Click a tile, or drag round several"},
                      TileWork::pick),
        selecting_tool({"tile_select", "Select tiles", "Shift+C",
                        "Selects a region of the tile layer, to move, copy, flip, turn or delete.",
                        "Drag a box round tiles · Shift adds · Ctrl takes away"},
                       CellChoice::box),
        selecting_tool({"tile_wand", "Select like tiles", "Shift+U",
                        "Selects the joined cells that hold the same, or with Alt all of those in the layer.",
                        "Click a tile · Alt takes all that are like it · Shift adds · Ctrl takes away"},
                       CellChoice::like),
    };
}

bool is_tile_tool(const Tool& tool) {
    return tool.id == "tiles" || tool.shelf == Tool::Shelf::tiles;
}

bool paints_tiles(const Tool& tool) {
    return tool.id == "tiles" || tool.id == "tile_line" || tool.id == "tile_rectangle" || tool.id == "tile_fill";
}

bool selects_tiles(const Tool& tool) {
    return tool.id == "tile_select" || tool.id == "tile_wand";
}

}  // namespace apsis
