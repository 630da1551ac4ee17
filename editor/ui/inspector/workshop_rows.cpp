#include "editor/ui/inspector/workshop_rows.h"

#include "core/base/paths.h"
#include "core/base/text.h"
#include "editor/commands/sprite_commands.h"
#include "editor/commands/workshop_commands.h"
#include "editor/document/edits.h"
#include "editor/document/sprite_edits.h"
#include "editor/ui/inspector/field_rows.h"

namespace apsis::ui {
namespace {

/// A slider that traces again as it moves. It is finer at its low end.
template <class Number>
void trace_slider(Ui& ui, const std::string& name, std::string_view label, std::string_view help,
                  Number TraceOptions::*option, Range range, const std::string& text) {
    const TraceOptions options = ui.state.workshop()->trace;
    const Box box = begin_row(ui, label, help);
    slider(ui, name, box, std::log(options.*option / range.min) / std::log(range.max / range.min), text,
           [=](EditorState& state, double share) {
               TraceOptions changed = options;
               const double number = range.min * std::pow(range.max / range.min, share);
               changed.*option = static_cast<Number>(std::is_integral_v<Number> ? std::round(number) : tidy(number));
               retrace(state, changed);
           });
    end_row(box);
}

void background_rows(Ui& ui, const WorkshopMode& workshop) {
    const auto& background = workshop.trace.background;
    Box box = begin_row(ui, "Background", "What is not ground: what is transparent, or one colour.");
    if (button(ui, "trace.transparent", part_of(ui, box, 0, 2), Icon::none, "Clear",
               background ? Look::plain : Look::on)) {
        ui.later([options = workshop.trace](EditorState& state) {
            retrace(state, {options.tolerance, options.most_segments, std::nullopt, options.spread});
        });
    }
    tip(ui, "Transparency", "Ground is what is more than half opaque.");
    const Box colour = part_of(ui, box, 1, 2);
    if (button(ui, "trace.pick", colour, Icon::eyedropper, background ? "    " : "Pick",
               background || workshop.picks_background ? Look::on : Look::plain))
        ui.later([](EditorState& state) { state.workshop()->picks_background = !state.workshop()->picks_background; });
    tip(ui, "A colour", "Click, then click the background in the picture.");
    if (background)
        paint_disc(colour.centre() + ui.px(12, 0), ui.px(7), {(*background)[0], (*background)[1], (*background)[2]});
    end_row(box);
    if (background) {
        trace_slider(ui, "trace.spread", "Colour spread",
                     "How unlike that colour a pixel may be, and still be background.", &TraceOptions::spread,
                     {0.01, 0.9}, number_text(100 * workshop.trace.spread, 0) + "%");
        action_buttons(ui, {{"workshop.clear_background", Icon::none, "Make the background transparent"}});
    }
}

void trace_rows(Ui& ui, const WorkshopMode& workshop, const Sprite& sprite) {
    section(ui, "Trace");
    if (!workshop.picture)
        return note(ui, "There is no picture to trace. Choose one above, or draw with the Line tool.");
    background_rows(ui, workshop);
    trace_slider(ui, "trace.tolerance", "Tolerance", "How far the lines may stray from the picture.",
                 &TraceOptions::tolerance, {0.5, 32}, number_text(workshop.trace.tolerance, 1) + " px");
    std::size_t segments = 0;
    for (const Points& line : sprite.height_lines) segments += std::max<std::size_t>(line.size(), 1) - 1;
    trace_slider(ui, "trace.segments", "Most segments", "The cap on segments. It wins over the tolerance.",
                 &TraceOptions::most_segments, {1, 256}, std::to_string(workshop.trace.most_segments));
    action_buttons(ui, {{"workshop.trace", Icon::restart, "Trace again"}});
    note(ui, counted(segments, "segment") + ". A trace replaces the lines, so do it before shaping them by hand.");
}

void neighbour_rows(Ui& ui, const WorkshopMode& workshop, const std::string& name) {
    static const std::array<FieldInfo, 2> sides{
        {{"left", "On the left", "The sprite that is shown joined to it there.", "", {}, Meaning::sprite},
         {"right", "On the right", "The sprite that is shown joined to it there.", "", {}, Meaning::sprite}}};
    section(ui, "Neighbours");
    for (std::size_t side = 0; side < 2; ++side) {
        field_row(ui, "neighbour.", sides[side], workshop.neighbours[side].empty() ? name : workshop.neighbours[side],
                  {[side](EditorState& state, const Revise& revise) {
                      if (state.workshop()) state.workshop()->neighbours[side] = std::get<std::string>(revise({}));
                  }});
    }
}

void sprite_row(Ui& ui, const std::string& name, const Sprite& sprite, std::string_view key) {
    const Field<Sprite>& field = *find_field(sprite_fields(), key);
    field_row(ui, "sprite.", field, field.get(sprite), {[name, &field](EditorState& state, const Revise& revise) {
                  edit_sprite(state.document(), "Change " + lower_case(field.label), name, [&](Sprite& changed) {
                      const Value value = revise(field.get(changed));
                      if (const auto* size = std::get_if<Vec2>(&value)) return resize_sprite(changed, *size);
                      assign(changed, field, value);
                      if (field.type == FieldType::point_lists) mend_height_lines(changed);
                  });
              }});
}

}  // namespace

void workshop_rows(Ui& ui) {
    const Settings& settings = ui.state.document().level().settings();
    const std::string name = ui.state.toolbox.options.sprite;
    const Sprite* sprite = settings.find_sprite(name);
    if (!sprite) return;
    inspector_title(ui, Icon::ground, colors::good, name, "Sprite");
    push_name(name);
    if (const SpriteLibrary* library = settings.library_of(name)) {
        note(ui,
             "It is in " + paths::file_name(library->path) +
                 ", which is saved with this level. A change reaches every level that uses it.",
             colors::accent);
    } else {
        const Box box = begin_row(ui, "Name", "What blocks know it by. They follow a change.");
        text_entry(ui, "sprite.name", box, {name, "", "", [name](EditorState& state, const std::string& typed) {
                                                rename_sprite(state, name, std::string(trimmed(typed)));
                                            }});
        end_row(box);
    }
    sprite_row(ui, name, *sprite, "image");
    sprite_row(ui, name, *sprite, "size");
    property_rows(ui, "sprite.", sprite->properties, [name](EditorState& state, const auto& change) {
        edit_sprite(state.document(), "Change properties", name, [&](Sprite& changed) { change(changed.properties); });
    });
    trace_rows(ui, *ui.state.workshop(), *sprite);
    neighbour_rows(ui, *ui.state.workshop(), name);
    section(ui, "Points");
    sprite_row(ui, name, *sprite, "height_lines");
    ImGui::PopID();
}

}  // namespace apsis::ui
