#include "editor/ui/dialogs/import_levels.h"

#include "core/level/colors.h"
#include "editor/commands/import_choosing.h"
#include "editor/commands/import_words.h"
#include "editor/ui/dialogs/import_choice_list.h"
#include "editor/ui/widgets/moods.h"
#include "editor/ui/widgets/tile_pictures.h"
#include "editor/ui/widgets/widgets.h"
#include "editor/view/ground_colors.h"

namespace apsis::ui {
namespace {

constexpr Color start_pin_color = palette::cream;
constexpr Color goal_pin_color = palette::pink;

Box cut_off_bottom(Box& box, double height) {
    const Box taken{{box.min.x, box.max.y - height}, box.max};
    box.max.y = taken.min.y;
    return taken;
}

Box cut_off_top(Box& box, double height) {
    const Box taken{box.min, {box.max.x, box.min.y + height}};
    box.min.y = taken.max.y;
    return taken;
}

void paint_import_verdict(Ui& ui, const Box& row, const VerdictText& text) {
    paint_icon(ui.theme.icons, {row.min.x + ui.px(9), row.centre().y}, icon_of(text.mood), ink_of(text.mood));
    paint_text(ui.theme.strong, {row.min + ui.px(24, 0), row.max}, text.headline, ink_of(text.mood));
}

void import_level_list(Ui& ui, const Importing& importing, Box box) {
    const bool solves = ui.state.preferences.auto_solve;
    paint_import_verdict(ui, cut_off_top(box, ui.px(30)), import_sum_text(importing, solves));
    ImGui::SetCursorScreenPos(im(box.min));
    shim::begin_child("levels", im(box.size()));
    const std::vector<PreviewedLevel>& levels = importing.preview->levels;
    clipped_rows(ui, levels.size(), [&](std::size_t i) {
        const VerdictText text = import_level_text(importing, i);
        const Row row{solves ? icon_of(text.mood) : Icon::none, ink_of(text.mood), levels[i].name, "",
                      i == importing.view.level};
        if (list_row(ui, "import.level." + std::to_string(i + 1), row).clicked)
            ui.later(changing_import_view([i](ImportView& view) { view.level = i; }));
        tip(ui, levels[i].name, solves ? text.headline : "");
    });
    ImGui::EndChild();
}

void paint_pin_head(Ui& ui, Vec2 centre, Icon icon, Color color) {
    paint_disc(centre, ui.px(11), colors::sunken);
    paint_disc(centre, ui.px(10), color);
    paint_icon(ui.theme.icons, centre, icon, colors::sunken);
}

/// Its head is over the place, which it leaves in view; or under it, near the top.
void paint_place_pin(Ui& ui, const Box& picture, Vec2 place, Icon icon, Color color) {
    const double rise = ui.px(22);
    const Vec2 head =
        picture.grown(-ui.px(11)).nearest(place + Vec2{0, place.y - 1.5 * rise < picture.min.y ? rise : -rise});
    paint_line({place, head}, color, ui.px(2));
    paint_disc(place, ui.px(3), color);
    paint_pin_head(ui, head, icon, color);
}

void paint_start_and_goals(Ui& ui, const Box& picture, const Camera& camera, const Level& level) {
    constexpr std::size_t most_pins = 24;  // More would hide the level.
    std::vector<const Entity*> ends = level.entities().of(kinds_of<Goal>);
    ends.resize(std::min(ends.size(), most_pins));
    if (const Entity* start = level.entities().first_of(kinds_of<Spawn>)) ends.push_back(start);
    for (const Entity* end : ends) {
        const bool is_start = end->is<Spawn>();
        paint_place_pin(ui, picture, picture.min + camera.to_screen(end->position), is_start ? Icon::spawn : Icon::goal,
                        is_start ? start_pin_color : goal_pin_color);
    }
}

void paint_preview_tag(Ui& ui, const Box& picture, std::string_view text) {
    const Box tag = box_at(picture.min + ui.px(8, 8), {text_width(ui.theme.small, text) + ui.px(20), ui.px(22)});
    paint_box(tag, colors::raised, ui.px(11));
    paint_text(ui.theme.small, tag, text, colors::text, Align::centre);
}

void paint_row_places(Ui& ui, const Box& picture, const Camera& camera, std::span<const Box> places) {
    paint_box(picture, colors::sunken.faded(0.55), ui.px(6));
    // A few small things would be lost in a large level.
    constexpr std::size_t few = 40;
    const double least_reach = ui.px(places.size() <= few ? 3 : 1);
    for (const Box& place : places) {
        Box shown = Box{camera.to_screen(place.min), camera.to_screen(place.max)}.moved(picture.min);
        shown.add(Box::around(shown.centre(), least_reach));
        paint_box(shown, palette::white.faded(0.7));
    }
}

void import_picture(Ui& ui, const Importing& importing, const Box& box, std::optional<std::size_t> marked_row) {
    paint_box(box, colors::sunken, ui.px(6));
    const PreviewedLevel* shown = importing.shown_level();
    if (!shown) {
        if (importing.is_refused())
            return paint_wrapped(ui.theme.body, box.min + ui.px(20, 20), importing.preview->error, colors::bad,
                                 box.size().x - ui.px(40));
        return paint_text(ui.theme.body, box, "Making the preview…", colors::dim, Align::centre);
    }
    const bool has_colors = importing.view.shows_colors;
    const Camera camera =
        ui.pictures.paint_thumbnail(has_colors ? "import.colored" : "import.plain",
                                    {.level = shown->level, .marks_ground = has_colors}, box, ui.px(6));
    const bool is_drawn = camera.size == box.size();
    ImGui::PushClipRect(im(box.min), im(box.max), true);
    if (is_drawn) paint_start_and_goals(ui, box, camera, shown->level);
    if (!importing.is_previewed()) {
        paint_preview_tag(ui, box, "Updating…");
    } else if (marked_row && is_drawn && !is_own_export(*importing.order.game)) {
        const auto places = shown->places.find(*marked_row);
        if (places != shown->places.end() && !places->second.empty()) {
            paint_row_places(ui, box, camera, places->second);
        } else if (importing.preview->levels.size() > 1) {
            paint_preview_tag(ui, box, "None in this level. A click shows the next that has any.");
        }
    }
    ImGui::PopClipRect();
}

void import_legend(Ui& ui, const Importing& importing, Box row) {
    constexpr std::array<std::pair<GroundSort, std::string_view>, 6> entries{{{GroundSort::solid, "Solid"},
                                                                              {GroundSort::one_way, "One way"},
                                                                              {GroundSort::deadly, "Deadly"},
                                                                              {GroundSort::ladder, "Ladder"},
                                                                              {GroundSort::water, "Water"},
                                                                              {GroundSort::ice, "Ice"}}};
    const bool has_colors = importing.view.shows_colors;
    if (button(ui, "import.colors", take_right(ui, row, ui.px(28)), has_colors ? Icon::shown : Icon::hidden, "",
               Look::quiet))
        ui.later(changing_import_view([has_colors](ImportView& view) { view.shows_colors = !has_colors; }));
    tip(ui, has_colors ? "Hide the colours" : "Show the colours", "Without them, the level looks as it will in play.");

    ImGui::PushClipRect(im(row.min - ui.px(2, 2)), im(row.max), true);
    const auto label = [&](double mark_width, std::string_view text) {
        row.min.x += ui.px(mark_width);
        if (row.size().x > 0) paint_text(ui.theme.small, row, text, colors::dim);
        row.min.x += std::round(text_width(ui.theme.small, text)) + ui.px(10);
    };
    for (const auto& [sort, name] : entries) {
        paint_box(box_at({row.min.x, row.centre().y - ui.px(5)}, ui.px(10, 10)),
                  color_of(sort).faded(has_colors ? 1 : 0.25), ui.px(2));
        label(14, name);
    }
    paint_pin_head(ui, {row.min.x + ui.px(10), row.centre().y}, Icon::spawn, start_pin_color);
    label(24, "Start");
    paint_pin_head(ui, {row.min.x + ui.px(10), row.centre().y}, Icon::goal, goal_pin_color);
    label(24, "Goal");
    ImGui::PopClipRect();
}

/// What there is to say of tunings while none is on offer or taken.
std::string_view lack_of_tuning(const Importing& importing) {
    if (!importing.is_previewed() || !importing.verdict || !takes_tuning(*importing.order.game)) return "";
    const GameVerdict& verdict = *importing.verdict;
    const auto is_unknown = [](const auto& solution) { return solution && solution->verdict == Verdict::unknown; };
    if (verdict.stage == GameVerdict::Stage::solving || std::ranges::none_of(verdict.solutions, is_unknown)) return "";
    return verdict.stage == GameVerdict::Stage::tuning ? "Looking for a tuning that would help…"
                                                       : "No higher jump or faster run was found to help.";
}

void import_tuning_bar(Ui& ui, const Importing& importing, const Box& bar) {
    const std::string offer = import_offer_text(importing);
    const bool is_tuned = !importing.order.choices.tuning.keys.empty();
    if (offer.empty() && !is_tuned) return paint_text(ui.theme.small, bar, lack_of_tuning(importing), colors::dim);
    paint_box(bar, offer.empty() ? colors::sunken : colors::chosen, ui.px(6));
    Box row{bar.min + ui.px(12, 4), bar.max - ui.px(4, 4)};
    if (!offer.empty()) {
        if (button(ui, "import.tuning.take", take_right(ui, row, ui.px(76)), Icon::none, "Take it", Look::main))
            ui.later(take_import_tuning);
        tip(ui, offer, "Every level gets this tuning. The solver has won each of those that are counted with it.");
    }
    if (is_tuned) {
        if (button(ui, "import.tuning.drop", take_right(ui, row, ui.px(76)), Icon::none, "Drop it"))
            ui.later(drop_import_tuning);
        tip(ui, "Drop the tuning", "Goes back to the usual player.");
    }
    const std::string taken = importing.is_previewed() ? "Tuning: " + importing.preview->tuning_words : "Tuning…";
    paint_text(ui.theme.body, row, offer.empty() ? taken : offer, colors::text);
}

void import_verdicts(Ui& ui, const Importing& importing, Box box) {
    import_tuning_bar(ui, importing, cut_off_bottom(box, ui.px(34)));
    if (!importing.shown_level()) return;
    const VerdictText text = ui.state.preferences.auto_solve ? import_level_text(importing, importing.view.level)
                                                             : import_sum_text(importing, false);
    paint_import_verdict(ui, cut_off_top(box, ui.px(26)), text);
    ImGui::PushClipRect(im(box.min), im(box.max), true);
    paint_wrapped(ui.theme.small, box.min + ui.px(24, 0), text.detail, colors::dim, box.size().x - ui.px(24));
    ImGui::PopClipRect();
}

}  // namespace

void import_levels(Ui& ui, const Importing& importing, Box box, std::optional<std::size_t> marked_row) {
    if (importing.preview && importing.preview->levels.size() > 1) {
        const double width = std::round(std::min(ui.px(204), box.size().x * 0.3));
        import_level_list(ui, importing, box_at(box.min, {width, box.size().y}));
        box.min.x += width + ui.px(12);
    }
    import_verdicts(ui, importing, cut_off_bottom(box, ui.px(96)));
    const Box legend = cut_off_bottom(box, ui.px(34));
    import_legend(ui, importing, {legend.min + ui.px(0, 4), legend.max - ui.px(0, 4)});
    import_picture(ui, importing, box, marked_row);
}

}  // namespace apsis::ui
