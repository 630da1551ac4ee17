#include "editor/ui/panels/art/frame_rows.h"

#include "core/base/text.h"
#include "editor/commands/notices.h"
#include "editor/convert/pictures/art_from_files.h"
#include "editor/document/sheet_frames.h"
#include "editor/ui/inspector/field_rows.h"
#include "editor/ui/widgets/columns.h"

namespace apsis::ui {
namespace {

/// Null if its frames are loose pictures, or its picture cannot be read.
const PictureFacts* facts_behind(const Ui& ui, const Animation& animation) {
    if (has_loose_frames(animation)) return nullptr;
    return ui.state.tab().stage().pictures().facts(ui.state.document().level().settings().resolve(animation.image));
}

/// An Aseprite file of one frame may be a sheet too.
bool is_frame_sheet(const PictureFacts* facts) {
    return facts && facts->frame_seconds.size() <= 1;
}

/// Its frames are found anew from the file that is chosen, and its timing stays.
void frames_picture_row(Ui& ui, const ShownAnimation& shown) {
    static const FieldInfo field{.key = "image",
                                 .label = "Picture",
                                 .help = "A sheet, the first of a numbered series of pictures, or an Aseprite file.",
                                 .meaning = Meaning::path,
                                 .type = FieldType::text};
    const Animation& animation = shown.animation;
    const std::string path = has_loose_frames(animation) ? animation.frames.front().image : animation.image;
    field_row(ui, shown.prefix, field, path, {[edit = shown.edit, path](EditorState& state, const Revise& revise) {
                  const std::string chosen = std::get<std::string>(revise(path));
                  const Result<Animation> found = chosen.empty() ? Animation{} : animation_from_file(chosen);
                  if (!found) return warn(state.notice, found.error().message);
                  edit(state, "Change picture", [&](Animation& changed) {
                      Animation timed = *found;
                      timed.rate = changed.rate;
                      timed.repeat = changed.repeat;
                      timed.extras = changed.extras;
                      changed = std::move(timed);
                  });
              }});
}

void frames_tag_row(Ui& ui, const ShownAnimation& shown, const PictureFacts& facts) {
    const std::string& tag = shown.animation.tag;
    const Box box = begin_row(ui, "Tag", "Which of the Aseprite file's tags to play.");
    const char* untagged = shown.film.empty() ? "Choose…" : "All frames";
    if (dropdown(ui, shown.prefix + "tag", box, tag.empty() ? untagged : tag)) {
        const auto offer = [&](const std::string& name, const std::string& text, std::size_t frames) {
            const Row row{.text = text, .aside = counted(frames, "frame"), .selected = name == tag};
            command_row(ui, shown.prefix + "tag." + name, row, [edit = shown.edit, name](EditorState& state) {
                edit(state, "Change tag", [&](Animation& animation) {
                    animation.tag = name;
                    animation.count = 1;
                    animation.frames.clear();
                });
            });
        };
        if (shown.can_be_untagged) offer("", "All frames", facts.frame_seconds.size());
        for (const PictureTag& each : facts.tags) offer(each.name, each.name, each.last - each.first + 1);
        ImGui::EndPopup();
    }
    end_row(box);
}

void frame_size_row(Ui& ui, const ShownAnimation& shown, Vec2 sheet) {
    static const FieldInfo field{.key = "frame_size",
                                 .label = "Frame",
                                 .help = "The width and height of one frame of the sheet.",
                                 .unit = "px",
                                 .range = {1, 16384},
                                 .type = FieldType::vector};
    field_row(ui, shown.prefix, field, grid_of(shown.animation, sheet).cell,
              {[edit = shown.edit, sheet](EditorState& state, const Revise& revise) {
                  edit(state, "Change frame size", [&](Animation& animation) {
                      set_frame_size(animation, std::get<Vec2>(revise(grid_of(animation, sheet).cell)), sheet);
                  });
              }});
}

void frames_field_row(Ui& ui, const ShownAnimation& shown, std::string_view key) {
    const Field<Animation>& field = *find_field(Animation::fields(), key);
    field_row(ui, shown.prefix, field, field.get(shown.animation),
              {[&field, edit = shown.edit](EditorState& state, const Revise& revise) {
                  edit(state, "Change " + lower_case(field.label),
                       [&](Animation& animation) { assign(animation, field, revise(field.get(animation))); });
              }});
}

void frame_source_rows(Ui& ui, const ShownAnimation& shown, const PictureFacts* facts) {
    frames_picture_row(ui, shown);
    if (is_frame_sheet(facts)) {
        frame_size_row(ui, shown, facts->size);
    } else if (facts && !facts->tags.empty()) {
        frames_tag_row(ui, shown, *facts);
    }
}

void frame_timing_rows(Ui& ui, const ShownAnimation& shown) {
    if (!shown.film.moves()) return;
    frames_field_row(ui, shown, "rate");
    frames_field_row(ui, shown, "repeat");
}

void frames_view(Ui& ui, const ShownAnimation& shown, const PictureFacts* facts) {
    const Animation& animation = shown.animation;
    const Settings& settings = ui.state.document().level().settings();
    const std::optional<Still> sheet = still_of(animation.image, {}, settings, ui.state.tab().stage().pictures());
    if (is_frame_sheet(facts) && sheet) return frame_sheet(ui, shown, *sheet);
    if (has_loose_frames(animation) || !shown.film.empty()) return frame_strip(ui, shown);
    if (!facts && !animation.image.empty()) note(ui, "Its picture cannot be read. Problems says why.", colors::caution);
}

}  // namespace

void frames_editor(Ui& ui, Box box, const ShownAnimation& shown, const std::function<void()>& more_rows) {
    // In the interface's px.
    constexpr double rows_width = 210;
    constexpr double least_sheet_width = 260;
    const PictureFacts* facts = facts_behind(ui, shown.animation);
    const bool is_side_by_side = box.size().x >= ui.px(rows_width + least_sheet_width);
    scrolling_column("frame rows", is_side_by_side ? take_column(ui, box, ui.px(rows_width)) : box, [&] {
        frame_source_rows(ui, shown, facts);
        if (!is_side_by_side) frames_view(ui, shown, facts);
        frame_timing_rows(ui, shown);
        more_rows();
    });
    if (is_side_by_side) scrolling_column("frames", box, [&] { frames_view(ui, shown, facts); });
}

}  // namespace apsis::ui
