#pragma once

#include "editor/document/tile_edits.h"
#include "editor/state/editor_state.h"

namespace apsis {

/// Takes the stamp in hand, and a tool that paints with it.
void choose_tiles(EditorState& state, TileStamp stamp);
/// The same for one face. With `adds`, it joins those in hand, in a row, or leaves them if it is among them.
void choose_face(EditorState& state, const TileFace& face, bool adds);

/// Changes the faces of the stamp in hand, in the layer in hand too if there is one.
void change_tiles_in_hand(EditorState& state, const std::function<void(TileFace&)>& change,
                          const std::string& step = "Change tile collision");

/// A shape that a tile may collide as.
struct TileCollision {
    std::string_view label;
    bool solid = true;
    PointLists rings;

    bool is_shape_of(const TileFace& face) const {
        return !face.ladder && face.solid == solid && (!solid || face.collision == rings);
    }
};

/// Those that the palette offers.
std::span<const TileCollision> tile_collisions();
void set_tile_collision(EditorState& state, const TileCollision& collision);

/// Something that a tile may be, whatever its shape.
struct TileTrait {
    std::string_view label;
    std::string_view help;
    char16_t icon;
    bool needs_solid_layer;
    bool (*holds)(const TileFace&);
    void (*set)(TileFace&, bool on);
    std::string_view plain_color;  ///< Of the plain tile that has it, which a layer with no picture offers.
};

std::span<const TileTrait> tile_traits();
void set_tile_trait(EditorState& state, const TileTrait& trait, bool on);
/// What a layer with no picture offers to paint with: some colours, and a tile for each trait that works in it.
std::vector<TileFace> plain_faces(bool for_solid_layer);

}  // namespace apsis
