#include "editor/ui/panels/tile_face_rows.h"

#include "core/base/text.h"
#include "core/level/art/art_names.h"
#include "core/level/art/level_art.h"
#include "core/level/ground_traits.h"
#include "editor/commands/tile_commands.h"
#include "editor/ui/inspector/art_name_editor.h"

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

bool differ_in(const FacesInHand& hand, const Field<TileFace>& field) {
    const Value first = field.get(hand.faces.front());
    return std::ranges::any_of(hand.faces, [&](const TileFace& face) { return field.get(face) != first; });
}

ApplyValue apply_to_faces(const Field<TileFace>& field, const std::string& step) {
    return {[&field, step](EditorState& state, const Revise& revise) {
        change_tiles_in_hand(
            state, [&](TileFace& face) { assign(face, field, revise(field.get(face))); }, step);
    }};
}

/// Only while it is in use.
void surface_number_row(Ui& ui, const FacesInHand& hand, std::string_view key) {
    const Field<TileFace>& field = *find_field(face_fields(), key);
    const Value first = field.get(hand.faces.front());
    if (!differ_in(hand, field) && first == field.get(TileFace{})) return;
    field_row(ui, "tiles.", field, first, apply_to_faces(field, "Change tile collision"), {differ_in(hand, field)});
}

/// A labelled menu that shows all of its text: beside its label, or under that, or at last in a note.
void whole_menu_row(Ui& ui, std::string_view label, std::string_view help, const std::string& text,
                    const std::function<void(const Box&)>& draw_menu) {
    const double label_room = ui.px(78);
    const bool fits_beside = fits_dropdown(ui, room_across() - label_room, text);
    const Box row = take_row(ui.px(fits_beside ? 25 : 18));
    tip(ui, label, help);
    paint_text(ui.theme.body, row, label, mix(colors::text, colors::dim, 0.3));
    const Box box = fits_beside ? Box{row.min + Vec2{label_room, 0}, row.max} : take_row(ui.px(25));
    draw_menu(box);
    end_row(box);
    if (!fits_dropdown(ui, box.size().x, text)) note(ui, text);
}

/// Only while it is in use, or there is something to choose.
void face_art_row(Ui& ui, const FacesInHand& hand, std::string_view key) {
    const Field<TileFace>& field = *find_field(face_fields(), key);
    const TileFace& first = hand.faces.front();
    const std::string name = std::get<std::string>(field.get(first));
    const bool is_mixed = differ_in(hand, field);
    const Names tags = field.meaning == Meaning::animation ? tags_of_picture(ui.state, first.image) : Names{};
    const bool has_choice =
        !tags.empty() || !art_names(art_of(ui.state.document().level().settings()), field.meaning).empty();
    if (name.empty() && !is_mixed && !has_choice) return;
    const ApplyValue apply = apply_to_faces(field, "Change " + lower_case(field.label));
    whole_menu_row(ui, field.label, field.help, is_mixed ? "Mixed" : name, [&](const Box& box) {
        art_name_editor({ui, "tiles." + std::string(key), box, field, apply, {is_mixed}}, name, tags);
    });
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

bool fits_dropdown(const Ui& ui, double width, std::string_view text) {
    return text_width(ui.theme.body, text) <= width - ui.px(32);
}

void tile_face_rows(Ui& ui, const Tiles& tiles) {
    FacesInHand hand{.are_in_solid_layer = tiles.solid};
    hand.faces = faces_in(tiles, ui.state.document().level().settings(), ui.state.toolbox.options.tiles.map.faces());
    if (hand.faces.empty()) return;
    const std::string text = common_text(hand);
    whole_menu_row(ui, "Collides as", "How the tiles in hand collide, wherever they are in this layer.", text,
                   [&](const Box& box) {
                       if (!dropdown(ui, "tiles.collision", box, text)) return;
                       collision_menu(ui, hand);
                       ImGui::EndPopup();
                   });
    if (tiles.solid) {
        surface_number_row(ui, hand, "grip");
        surface_number_row(ui, hand, "conveyor");
    }
    face_art_row(ui, hand, "tile_set");
    face_art_row(ui, hand, "animation");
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
