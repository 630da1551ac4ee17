#include "core/base/paths.h"
#include "editor/commands/look_commands.h"
#include "editor/commands/prompt_commands.h"
#include "editor/document/edits.h"
#include "editor/ui/panels/art/art_pages.h"
#include "editor/ui/panels/art/art_rows.h"

namespace apsis::ui {
namespace {

using BackdropPictures = std::vector<BackdropPicture>;

/// Finds one of an art's optional parts, which is made if it has none.
template <class Part>
FindInArt<Part> art_part(std::optional<Part> Art::*part) {
    return [part](Art& art) { return art.*part ? &*(art.*part) : &(art.*part).emplace(); };
}

/// Says whether the part is the level's own or the art file's, and switches between the two.
template <class Part>
void part_home_row(Ui& ui, const std::string& name, std::optional<Part> Art::*part) {
    const Settings& settings = ui.state.document().level().settings();
    if (art_base_of(settings).path.empty()) return;
    const bool is_own = (own_art_of(settings).*part).has_value();
    const Box box = begin_row(
        ui, "Its own", "A level can have its own, in place of its look's. Switching this off goes back to the look's.");
    if (toggle(ui, name + ".own", box, is_own, is_own ? "Yes" : "No")) {
        ui.later([part, is_own, name](EditorState& state) {
            const std::string label = (is_own ? "Go back to the look's " : "Give the level its own ") + name;
            edit_art_homes(state, label, [&](Art& own, const Art& file) {
                own.*part = is_own ? std::nullopt : std::optional((file.*part).value_or(Part{}));
            });
        });
    }
    end_row(box);
}

void edit_backdrop_pictures(EditorState& state, const std::string& label, std::size_t shown,
                            const std::function<void(BackdropPictures&)>& change) {
    edit_art(state, label, [&](Art& art) { change(art_part(&Art::backdrop)(art)->pictures); });
    state.art_editing.part = std::to_string(shown);
}

/// A new picture goes in front of the others, and so passes a little faster.
Result<> add_backdrop_picture(EditorState& state, const std::string& path) {
    constexpr double step_forward = 1.5;
    constexpr double fastest = 0.9;
    const std::optional<BackdropArt>& backdrop = art_of(state.document().level().settings()).backdrop;
    const std::size_t count = backdrop ? backdrop->pictures.size() : 0;
    edit_backdrop_pictures(state, "Add a backdrop picture", count, [&](BackdropPictures& pictures) {
        BackdropPicture picture{.image = path};
        if (!pictures.empty()) {
            const Vec2 faster = pictures.back().parallax * step_forward;
            picture.parallax = {std::min(faster.x, fastest), std::min(faster.y, fastest)};
            picture.scale = pictures.back().scale;
        }
        pictures.push_back(std::move(picture));
    });
    return {};
}

/// The place of the picture whose fields show. There is at least one.
std::size_t shown_picture(const Ui& ui, const BackdropPictures& pictures) {
    for (std::size_t i = 0; i < pictures.size(); ++i) {
        if (ui.state.art_editing.part == std::to_string(i)) return i;
    }
    return pictures.size() - 1;
}

void backdrop_picture_row(Ui& ui, const BackdropPictures& pictures, std::size_t index) {
    const std::string name = "backdrop.picture." + std::to_string(index);
    const std::string& image = pictures[index].image;
    const Box box = box_at(cursor(), {room_across(), ui.px(row_height)});
    const Row row{.icon = Icon::image,
                  .text = image.empty() ? "No picture" : paths::stem(image),
                  .selected = index == shown_picture(ui, pictures),
                  .margin = 26};
    const Touch touched = list_row(ui, name, row);
    if (touched.hovered) ui.hint = "Click to edit it · Drag it down the list to bring it nearer";
    if (touched.clicked && !ui.reordering)
        ui.later([index](EditorState& state) { state.art_editing.part = std::to_string(index); });
    if (const std::optional<std::size_t> from = reorder(ui, "backdrop", index, box)) {
        ui.later([from = *from, index](EditorState& state) {
            edit_backdrop_pictures(state, "Move the backdrop picture", index,
                                   [&](BackdropPictures& all) { move_within(all, from, index); });
        });
    }
    if (!row_button(ui, name + ".remove", 0, Icon::close, colors::faint)) return;
    ui.later([index](EditorState& state) {
        edit_backdrop_pictures(state, "Remove the backdrop picture", index, [&](BackdropPictures& all) {
            if (index < all.size()) all.erase(all.begin() + static_cast<std::ptrdiff_t>(index));
        });
    });
}

void backdrop_picture_list(Ui& ui, const BackdropPictures& pictures) {
    section(ui, "Pictures, from the back");
    for (std::size_t i = 0; i < std::min(pictures.size(), BackdropArt::most_pictures); ++i)
        backdrop_picture_row(ui, pictures, i);
    gap(ui.px(2));
    const bool has_room = pictures.size() < BackdropArt::most_pictures;
    if (button(ui, "backdrop.add", take_row(ui.px(26)), Icon::add, "Add a picture…", Look::plain, has_room))
        ui.later([](EditorState& state) { browse_for_picture(state, add_backdrop_picture); });
}

void backdrop_picture_rows(Ui& ui, const BackdropPictures& pictures) {
    heading(ui, "Picture");
    if (pictures.empty())
        return note(ui, "Hills, clouds or a cave's wall: each picture repeats, and passes slower than the level.");
    const std::size_t index = shown_picture(ui, pictures);
    // Each picture's fields are widgets of their own, so that text typed for one is never shown for another.
    push_name(std::to_string(index));
    art_rows<BackdropPicture>(ui, "backdrop.picture.", pictures[index], [index](Art& art) {
        return art.backdrop && index < art.backdrop->pictures.size() ? &art.backdrop->pictures[index] : nullptr;
    });
    ImGui::PopID();
}

void art_option_rows(Ui& ui, const Art& art) {
    part_home_row(ui, "options", &Art::options);
    art_rows(ui, "options.", art.options.value_or(ArtOptions{}), art_part(&Art::options));
}

}  // namespace

void backdrop_page(Ui& ui, const Box& whole, const Art& art) {
    // In px. A narrower column would cut its numbers short, so the options then go under the pictures.
    constexpr double least_column = 240;
    const BackdropArt backdrop = art.backdrop.value_or(BackdropArt{});
    const int columns = whole.size().x >= ui.px(3 * least_column) ? 3 : 2;
    const double width = whole.size().x / columns - ui.px(12);
    const char* options_title = "The whole picture";

    Box box = whole;
    scrolling_column("sky", take_column(ui, box, width), [&] {
        heading(ui, "Backdrop");
        part_home_row(ui, "backdrop", &Art::backdrop);
        art_rows(ui, "backdrop.", backdrop, art_part(&Art::backdrop));
        backdrop_picture_list(ui, backdrop.pictures);
        if (columns == 3) return;
        section(ui, options_title);
        art_option_rows(ui, art);
    });
    scrolling_column("picture", columns == 3 ? take_column(ui, box, width) : box,
                     [&] { backdrop_picture_rows(ui, backdrop.pictures); });
    if (columns < 3) return;
    scrolling_column("options", box, [&] {
        heading(ui, options_title);
        art_option_rows(ui, art);
    });
}

}  // namespace apsis::ui
