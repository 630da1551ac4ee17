#include "editor/view/audit_view.h"

#include "core/base/text.h"
#include "core/play/trail_look.h"
#include "core/scene/palette.h"
#include "editor/commands/audit_commands.h"
#include "editor/commands/audit_words.h"
#include "editor/tools/guides.h"
#include "editor/view/solver_view.h"

namespace apsis {
namespace {

Shapes trap_shading(const Trap& trap, const Box& view, double pixel, const ShownFrames& frames) {
    constexpr Vec2 half{Trap::patch_size / 2, Trap::patch_size / 2};
    constexpr double opacity = 0.3;
    Shapes shapes;
    for (const TargetPlace& patch : trap.area) {
        const TurnedBox box = frames.shift(patch.frame).moved(TurnedBox{{patch.rest}, half});
        if (view.contains(box.pose.position)) shapes.emplace_back(RoundBox{box, 0, palette::coral.faded(opacity)});
    }
    const Vec2 at = frames.shift(trap.place.frame).moved(trap.place.rest);
    shapes.emplace_back(Label{at - Vec2{0, Trap::patch_size + 12 * pixel}, trap.title, palette::coral, true});
    return shapes;
}

Shapes advice_ghost(const Tab& tab, const Advice& advice, const Finding& finding, double pixel,
                    const ShownFrames& frames) {
    constexpr double opacity = 0.45;
    Poser poser;
    const Level& changed = poser.posed(advice.level, tab.document.moment(), tab.document.wires());
    Shapes shapes = draw_plain_trail(finding.trail, {palette::blue, 0, 2}, pixel, frames.under(finding.trail));
    for (const std::string& id : advice.changed) {
        const Entity* entity = changed.entities().find(id);
        if (!entity) continue;
        draw_ghost(shapes, *entity, changed, opacity, tab.stage().pictures());
        draw_outline(shapes, *entity, changed, {palette::blue, 0, 2.5, 6});
    }
    shapes.emplace_back(Label{advice.position - Vec2{0, 56 * pixel}, advice.message, palette::blue, true});
    return shapes;
}

}  // namespace

void draw_audit(Scene& scene, const EditorState& state, double pixel, const ShownFrames& frames) {
    const Tab& tab = state.tab();
    const AuditAnswer* answer = state.findings.audit.answer.get();
    if (!answer || tab.document.previewing()) return;
    const Box view = tab.camera.visible().grown(Trap::patch_size);
    for (const Trap& trap : answer->audit->traps) scene.add(trap_shading(trap, view, pixel, frames));
    if (state.screen.bottom_panel != BottomPanel::audit) return;

    const Level& level = tab.document.shown();
    Shapes rings;
    for (const Finding& finding : answer->findings) {
        const Finding::Sort sort = finding.key.sort;
        const Entity* entity = level.entities().find(finding.key.entity);
        if (sort == Finding::Sort::trap || sort == Finding::Sort::advice || !entity) continue;
        // A selected thing has its handles' labels there.
        if (view.contains(entity->position) && !tab.document.selection().contains(entity->key()))
            ring_entity(rings, *entity, level, lower_case(name_of(sort)), color_of(mood_of(sort)), pixel);
    }
    scene.add(std::move(rings));
    if (const Finding* advice = previewed_advice(state))
        scene.add(advice_ghost(tab, answer->audit->advice[advice->index], *advice, pixel, frames));
}

}  // namespace apsis
