#include "editor/ui/widgets/tile_pictures.h"

#include <limits>

#include "core/level/art/level_art.h"
#include "core/scene/art/tile_stills.h"

namespace apsis::ui {
namespace {

/// An empty region is the whole picture.
void paint_fitted_picture(Ui& ui, const Box& box, const std::string& path, Box region) {
    const Texture* texture = ui.pictures.file(path, true);
    if (!texture) return;
    if (region.empty()) region = {{}, texture->size};
    const Vec2 size = region.size();
    const double zoom = std::min(box.size().x / std::max(size.x, 1.0), box.size().y / std::max(size.y, 1.0));
    const Vec2 corner = box.centre() - size * zoom / 2;
    const Box shown = box_at({std::round(corner.x), std::round(corner.y)}, size * zoom);
    const Vec2 per_pixel{1 / texture->size.x, 1 / texture->size.y};
    shim::add_image_part(*ImGui::GetWindowDrawList(), texture->name, im(shown.min), im(shown.max),
                         im(scaled(region.min, per_pixel)), im(scaled(region.max, per_pixel)));
}

}  // namespace

void paint_face(Ui& ui, const Box& box, const TileFace& face) {
    paint_box(box, colors::sunken);
    if (!face.image.empty()) return paint_fitted_picture(ui, box, face.image, face.region ? face.region->box() : Box{});
    const Settings& settings = ui.state.document().level().settings();
    if (const TileSet* set = find_named(art_of(settings).tile_sets, face.tile_set)) {
        const std::optional<Still> still = tile_set_still(*set, settings, ui.state.tab().stage().pictures());
        if (still) return paint_fitted_picture(ui, box, still->path, still->region);
    }
    paint_box(box.grown(-ui.px(2)), parse_color(face.color).value_or(colors::sunken), ui.px(2));
    if (face.color.empty()) paint_icon(ui.theme.icons, box.centre(), Icon::hidden, colors::dim);
}

double wrapped_height(const shim::Font& font, std::string_view text, double width) {
    return font.face
        ->CalcTextSizeA(font.size, std::numeric_limits<float>::max(), static_cast<float>(std::max(width, 1.0)),
                        text.data(), text.data() + text.size())
        .y;
}

void paint_wrapped(const shim::Font& font, Vec2 corner, std::string_view text, Color color, double width) {
    ImGui::GetWindowDrawList()->AddText(font.face, font.size, im({std::round(corner.x), std::round(corner.y)}),
                                        packed(color), text.data(), text.data() + text.size(),
                                        static_cast<float>(std::max(width, 1.0)));
}

}  // namespace apsis::ui
