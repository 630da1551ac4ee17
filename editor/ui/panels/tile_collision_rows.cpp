#include "editor/ui/panels/tile_collision_rows.h"

#include "core/base/text.h"
#include "core/level/ground_traits.h"
#include "editor/commands/tile_commands.h"
#include "editor/ui/inspector/field_rows.h"

namespace apsis::ui {
namespace {

/// The faces in hand, and whether their layer is solid. There is at least one.
struct FacesInHand {
    std::vector<TileFace> faces;
    bool are_in_solid_layer = false;

    bool all_have(const TileTrait& trait) const { return std::ranges::all_of(faces, trait.holds); }
    bool all_have(const TileCollision& shape) const {
        return std::ranges::all_of(faces, [&](const TileFace& face) { return shape.is_shape_of(face); });
    }
};

bool works(const TileTrait& trait, bool is_in_solid_layer) {
    return is_in_solid_layer || !trait.needs_solid_layer;
}

std::string common_text(const FacesInHand& hand) {
    const std::string first = collision_text(hand.faces.front(), hand.are_in_solid_layer);
    const auto is_alike = [&](const TileFace& face) { return collision_text(face, hand.are_in_solid_layer) == first; };
    return std::ranges::all_of(hand.faces, is_alike) ? first : "Mixed";
}

void collision_menu(Ui& ui, const FacesInHand& hand) {
    for (const TileTrait& trait : tile_traits()) {
        const bool is_offered = works(trait, hand.are_in_solid_layer);
        const bool is_on = is_offered && hand.all_have(trait);
        const Row row{.icon = Icon{trait.icon},
                      .text = std::string(trait.label),
                      .aside = is_offered ? "" : "needs a solid layer",
                      .selected = is_on,
                      .enabled = is_offered};
        command_row(ui, "tiles.collision." + row.text, row,
                    [&trait, is_on](EditorState& state) { set_tile_trait(state, trait, !is_on); });
        tip(ui, trait.label, trait.help, is_on ? "Click to switch it off" : "");
    }
    // In a layer that is not solid, a shape matters only to what kills.
    const auto kills = [](const TileFace& face) { return face.surface.deadly; };
    if (!hand.are_in_solid_layer && std::ranges::none_of(hand.faces, kills)) return;
    ImGui::Separator();
    for (const TileCollision& shape : tile_collisions()) {
        command_row(ui, "tiles.collision." + std::string(shape.label),
                    {.text = std::string(shape.label), .selected = hand.all_have(shape)},
                    [&shape](EditorState& state) { set_tile_collision(state, shape); });
    }
}

/// Only while it is in use.
void surface_number_row(Ui& ui, const FacesInHand& hand, std::string_view key) {
    const Field<TileFace>& field = *find_field(face_fields(), key);
    const Value first = field.get(hand.faces.front());
    const bool is_mixed =
        std::ranges::any_of(hand.faces, [&](const TileFace& face) { return field.get(face) != first; });
    if (!is_mixed && first == field.get(TileFace{})) return;
    const ApplyValue apply{[&field](EditorState& state, const Revise& revise) {
        change_tiles_in_hand(state, [&](TileFace& face) { assign(face, field, revise(field.get(face))); });
    }};
    field_row(ui, "tiles.", field, first, apply, {is_mixed});
}

/// A belt's shows its way, and spikes, which nothing stands on, have the hazard's.
Icon badge_of(const TileTrait& trait, const TileFace& face, bool is_in_solid_layer) {
    if (trait.icon == icons::conveyor) return face.surface.conveyor < 0 ? Icon::previous : Icon::collapsed;
    const bool is_spikes = trait.icon == icons::deadly && !(face.solid && is_in_solid_layer);
    return is_spikes ? icon_of({.kind = Hazard{}}) : Icon{trait.icon};
}

/// An icon for each, or on a tile that is too small for those, a dot of its colour.
void mark_traits(Ui& ui, const Box& box, const TileFace& face, bool is_in_solid_layer) {
    const bool is_small = box.size().x < ui.px(28);
    const double radius = ui.px(is_small ? 4 : 10);
    Vec2 next = box.min + Vec2{radius + 1, radius + 1};
    for (const TileTrait& trait : tile_traits()) {
        if (!trait.holds(face) || !works(trait, is_in_solid_layer)) continue;
        const Vec2 at = box.nearest(next);
        next.x += 2 * radius;
        paint_disc(at, radius, colors::sunken.faded(0.85));
        if (is_small) {
            paint_disc(at, radius - 1, *parse_color(trait.plain_color));
        } else {
            paint_icon(ui.theme.icons, at, badge_of(trait, face, is_in_solid_layer), colors::caution);
        }
    }
}

}  // namespace

std::string collision_text(const TileFace& face, bool is_in_solid_layer) {
    const auto shape =
        std::ranges::find_if(tile_collisions(), [&](const auto& each) { return each.is_shape_of(face); });
    std::string text(shape == tile_collisions().end() ? "Own shape" : shape->label);
    if (!is_in_solid_layer) text = "None";
    bool tells_shape = is_in_solid_layer && face.solid && !face.ladder && !face.collision.empty();
    for (const TileTrait& trait : tile_traits()) {
        if (!trait.holds(face) || !works(trait, is_in_solid_layer)) continue;
        text = tells_shape ? text + ", " + lower_case(trait.label) : std::string(trait.label);
        tells_shape = true;
    }
    return text;
}

void tile_collision_rows(Ui& ui, const Tiles& tiles) {
    FacesInHand hand{.are_in_solid_layer = tiles.solid};
    hand.faces = faces_in(tiles, ui.state.document().level().settings(), ui.state.toolbox.options.tiles.map.faces());
    if (hand.faces.empty()) return;
    const Box box = begin_row(ui, "Collides as", "How the tiles in hand collide, wherever they are in this layer.");
    if (dropdown(ui, "tiles.collision", box, common_text(hand))) {
        collision_menu(ui, hand);
        ImGui::EndPopup();
    }
    end_row(box);
    if (!tiles.solid) return;
    surface_number_row(ui, hand, "grip");
    surface_number_row(ui, hand, "conveyor");
}

void mark_collision(Ui& ui, const Box& box, const TileFace& face, bool is_in_solid_layer) {
    const bool has_shape = is_in_solid_layer && face.solid && !face.ladder;
    if (is_in_solid_layer && !face.solid) paint_disc(box.max - ui.px(5, 5), ui.px(3), colors::caution);
    for (Points ring : has_shape ? face.collision : PointLists{}) {
        for (Vec2& point : ring) point = box.nearest(box.min + scaled(point, box.size()));
        if (!ring.empty()) ring.push_back(ring.front());
        paint_line(ring, colors::sunken, 4 * ui.scale);
        paint_line(ring, colors::caution, 1.5 * ui.scale);
    }
    mark_traits(ui, box, face, is_in_solid_layer);
}

}  // namespace apsis::ui
