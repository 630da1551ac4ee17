#include "editor/ui/panels/review_strip.h"

#include <fmt/format.h>

#include "core/base/text.h"
#include "editor/commands/open_commands.h"
#include "editor/commands/review_words.h"
#include "editor/ui/widgets/moods.h"
#include "editor/ui/widgets/widgets.h"
#include "editor/view/solver_view.h"

namespace apsis::ui {
namespace {

struct ReviewTally {
    std::size_t beatable = 0;
    std::size_t unsolved = 0;  ///< With no verdict yet.
    std::size_t unaudited = 0;
    std::size_t with_traps = 0;
    Names broken;  ///< The ids of those that a shared tuning has left with no route.
};

ReviewTally tally_of(const EditorState& state, const OpenWorld& world) {
    ReviewTally tally;
    for (const ListedLevel& listed : world.list.levels) {
        const ReviewedLevel& level = reviewed(state, world.path_of(listed));
        if (!level.is_current || (!level.verdict && level.fault.empty())) ++tally.unsolved;
        if (!level.is_current) continue;
        if (level.tuning_broke) tally.broken.push_back(listed.id);
        if (level.verdict != Verdict::solved) continue;
        ++tally.beatable;
        if (!level.audit) ++tally.unaudited;
        if (level.audit && !level.audit->traps.empty()) ++tally.with_traps;
    }
    return tally;
}

std::string review_progress(const ReviewTally& tally, const Preferences& preferences) {
    if (!preferences.auto_solve) return "The solver is off, so only replays are played";
    if (tally.unsolved > 0) return "Solving, with " + counted(tally.unsolved, "level") + " to go…";
    if (tally.unaudited == 0) return "All are up to date";
    return preferences.auto_audit ? "Auditing, with " + counted(tally.unaudited, "level") + " to go…"
                                  : "The audit is off";
}

void review_summary(Ui& ui, const Box& box, const OpenWorld& world) {
    const ReviewTally tally = tally_of(ui.state, world);
    std::string counts = fmt::format("{} of {} beatable", tally.beatable, world.list.levels.size());
    if (tally.with_traps > 0) counts += fmt::format(", {} with traps", tally.with_traps);
    paint_text(ui.theme.body, {box.min, {box.max.x, box.centre().y}}, counts, colors::text);

    const Box second{{box.min.x, box.centre().y}, box.max};
    if (tally.broken.empty())
        return paint_text(ui.theme.small, second, review_progress(tally, ui.state.preferences), colors::dim);
    const std::string ids = fmt::format("{}", fmt::join(tally.broken, ", "));
    const std::string title = "The tuning broke " + counted(tally.broken.size(), "level");
    touch(ui, "world.broken", second);
    tip(ui, title, ids + "\nEach had a route before its shared tuning changed, and none is found now.");
    paint_text(ui.theme.small, second, title + ": " + ids, colors::bad);
}

void difficulty_curve(Ui& ui, const Box& box, const OpenWorld& world) {
    paint_box(box, colors::sunken, ui.px(6));
    const Box axis{box.min + ui.px(8, 2), {box.min.x + ui.px(56), box.max.y - ui.px(2)}};
    const Vec2 label_height = ui.px(0, 14);
    paint_text(ui.theme.tiny, {axis.min, Vec2{axis.max.x, axis.min.y} + label_height},
               name_of_rating(Difficulty::hardest), colors::dim);
    paint_text(ui.theme.tiny, {Vec2{axis.min.x, axis.max.y} - label_height, axis.max}, name_of_rating(1), colors::dim);

    const Box plot{{axis.max.x, box.min.y + ui.px(8)}, box.max - ui.px(6, 8)};
    const std::vector<ListedLevel>& levels = world.list.levels;
    const double pitch = plot.size().x / static_cast<double>(levels.size());
    const auto place_of = [&](std::size_t index, int rating) {
        const double height = std::max(rating - 1.0, 0.0) / (Difficulty::hardest - 1);
        return Vec2{plot.min.x + pitch * (static_cast<double>(index) + 0.5), std::lerp(plot.max.y, plot.min.y, height)};
    };
    Points curve;
    for (std::size_t i = 0; i < levels.size(); ++i) {
        const int rating = rating_of(reviewed(ui.state, world.path_of(levels[i])));
        if (rating > 0) curve.push_back(place_of(i, rating));
    }
    if (curve.size() > 1) paint_line(curve, colors::faint, 1.5 * ui.scale);

    for (std::size_t i = 0; i < levels.size(); ++i) {
        const std::string path = world.path_of(levels[i]);
        const ReviewedLevel& level = reviewed(ui.state, path);
        const int rating = rating_of(level);
        const Vec2 at = place_of(i, rating);
        const Box column{{at.x - pitch / 2, box.min.y}, {at.x + pitch / 2, box.max.y}};
        const Touch touched = touch(ui, "world.curve." + std::to_string(i + 1), column);
        const VerdictText verdict = verdict_of(level);
        tip(ui, fmt::format("{}  {}: {}", i + 1, levels[i].id, verdict.headline), verdict.detail);
        if (touched.clicked) ui.later([path](EditorState& state) { open_file(state, path); });
        if (touched.hovered || path == ui.state.document().path())
            paint_box(column, colors::accent.faded(0.12), ui.px(3));
        const double radius = std::min(ui.px(rating > 0 ? 4 : 2), pitch / 2);
        paint_disc(at, radius, rating > 0 ? color_of_rating(rating) : colors::faint);
    }
}

}  // namespace

const ReviewedLevel& reviewed(const EditorState& state, const std::string& path) {
    static const ReviewedLevel unread;
    const auto found = state.findings.world.find(path);
    return found == state.findings.world.end() ? unread : found->second;
}

void paint_review_badges(const Ui& ui, const Box& card, const ReviewedLevel& level) {
    Box row{{card.min.x + ui.px(7), card.max.y - ui.px(47)}, card.max - ui.px(7, 28)};
    const auto badge = [&](std::string_view text, Color color) {
        const double width = std::min(std::round(text_width(ui.theme.small, text)) + ui.px(14), row.size().x);
        const Box box = box_at(row.min, {width, row.size().y});
        paint_box(box, mix(colors::panel, color, 0.15), ui.px(9));
        paint_text(ui.theme.small, box, text, color, Align::centre);
        row.min.x = box.max.x + ui.px(4);
    };
    const VerdictText verdict = verdict_of(level);
    badge(verdict.headline, ink_of(verdict.mood));
    const int rating = rating_of(level);
    if (rating > 0) badge(name_of_rating(rating), color_of_rating(rating));
}

void review_strip(Ui& ui, Box box, const OpenWorld& world) {
    if (world.list.levels.empty()) return;
    constexpr double summary_share = 0.4;
    const Box curve = take_right(ui, box, std::round(box.size().x * (1 - summary_share)));
    review_summary(ui, box, world);
    difficulty_curve(ui, curve, world);
}

}  // namespace apsis::ui
