#include "editor/commands/style_commands.h"

#include <algorithm>

#include "core/base/paths.h"
#include "core/base/text.h"
#include "core/image/image.h"
#include "core/level/art/art_names.h"
#include "core/level/kind_fields.h"
#include "core/scene/terrain/style_choice.h"
#include "editor/commands/art_commands.h"
#include "editor/commands/edit_commands.h"
#include "editor/commands/notices.h"
#include "editor/commands/prompt_commands.h"
#include "editor/document/edits.h"

namespace apsis {
namespace {

const ByName<TerrainStyle>& styles_of(const EditorState& state) {
    return art_of(state.document().level().settings()).styles;
}

/// The first row that is nearly all opaque, since blades of grass and the like stand above the ground's edge.
double guessed_edge_line(const std::string& picture) {
    constexpr int least_opaque = 128;
    constexpr double least_share = 0.9;
    const Result<Image> image = load_image(picture);
    if (!image) return 0;
    for (int y = 0; y < image->height; ++y) {
        int opaque = 0;
        for (int x = 0; x < image->width; ++x) opaque += image->pixel(x, y)[3] >= least_opaque ? 1 : 0;
        if (opaque >= least_share * image->width) return y;
    }
    return 0;
}

/// A large picture is taken to be painted at two, four or more pixels to a px of the level.
double guessed_style_scale(Vec2 fill) {
    constexpr double widest_repeat = 256;  // px: eight times the usual player's height.
    double scale = 1;
    while (std::max(fill.x, fill.y) * scale > widest_repeat) scale /= 2;
    return scale;
}

const Entity* first_dressable(const Document& document) {
    for (const EntityKey& key : document.selection()) {
        const Entity* entity = document.level().entities().find(key);
        if (entity && can_be_dressed(*entity)) return entity;
    }
    return nullptr;
}

}  // namespace

void browse_to_add_style(EditorState& state) {
    browse_for_picture(state, add_style, "Choose the picture that fills the ground");
}

Result<> add_style(EditorState& state, const std::string& picture) {
    const Result<PictureFacts> facts = read_picture_facts(picture);
    if (!facts) return fail(facts.error());
    const std::string name =
        unused_name(styles_of(state).empty() ? "ground" : paths::stem(picture),
                    [&](const auto& tried) { return styles_of(state).contains(tried) || tried == no_art; });
    const bool has_blocks = state.document().level().entities().first_of(kinds_of<Ground>) != nullptr;
    edit_art(state, "Add a terrain style", [&](Art& art) {
        // The ground's colours were chosen for the plain look, often by a tool, so they do not tint it.
        art.styles[name] = {.scale = guessed_style_scale(facts->size), .tint = 0, .fill = Cutout{picture}};
        if (name != "ground" || !has_blocks) return;
        art.options = art.options.value_or(ArtOptions{});
        art.options->dress_blocks = true;
    });
    if (!styles_of(state).contains(name)) return {};
    show_art(state, ArtPage::styles, name);
    tell(state.notice, name == "ground" ? "It dresses all the ground. Give it a floor next."
                                        : "Select some ground, and give it this style.");
    return {};
}

void edit_style(EditorState& state, const std::string& name, const std::string& label,
                const std::function<void(TerrainStyle&)>& change) {
    edit_art(state, label, [&](Art& art) {
        if (art.styles.contains(name)) change(art.styles.at(name));
    });
}

void set_style_picture(EditorState& state, const std::string& name, const StyleSlot& slot, const std::string& picture) {
    if (picture.empty()) {
        return edit_style(state, name, "Remove a picture",
                          [&](TerrainStyle& style) { put_cutout(style, slot, std::nullopt); });
    }
    edit_style(state, name, "Change picture", [&](TerrainStyle& style) {
        const std::optional<Cutout> old = cutout_in(style, slot);
        Cutout cutout = old.value_or(Cutout{});
        cutout.image = picture;
        put_cutout(style, slot, cutout);
        if (!old && slot.is_strip()) strip_in(style, slot)->line = guessed_edge_line(picture);
    });
}

void set_style_region(EditorState& state, const std::string& name, const StyleSlot& slot, std::optional<Rect> region) {
    edit_style(state, name, "Change region", [&](TerrainStyle& style) {
        std::optional<Cutout> cutout = cutout_in(style, slot);
        if (!cutout) return;
        cutout->region = region;
        put_cutout(style, slot, cutout);
        if (!slot.is_strip() || !region) return;
        double& line = strip_in(style, slot)->line;
        line = std::min(line, region->size.y);
    });
}

void reuse_style_picture(EditorState& state, const std::string& name, const StyleSlot& slot, const StyleSlot& from) {
    edit_style(state, name, "Change picture", [&](TerrainStyle& style) {
        put_cutout(style, slot, cutout_in(style, from));
        const Strip* model = strip_in(style, from);
        if (slot.is_strip() && model) strip_in(style, slot)->line = model->line;
    });
}

bool selects_dressable_ground(const Document& document) {
    return first_dressable(document) != nullptr;
}

void give_style_to_selection(EditorState& state, const std::string& name) {
    const Entity* ground = first_dressable(state.document());
    if (!ground) return warn(state.notice, "Select a solid, a planet, a platform or other ground first.");
    set_entity_field(state.editing(), state.document().selection(), *find_field(fields_of(*ground), "style"),
                     set_to(name));
}

}  // namespace apsis
