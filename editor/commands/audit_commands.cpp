#include "editor/commands/audit_commands.h"

#include "core/level/art/without_art.h"
#include "core/level/geometry.h"
#include "core/level/kind_fields.h"
#include "core/level/tuning.h"
#include "core/sim/tick.h"
#include "editor/commands/edit_commands.h"
#include "editor/commands/mode_commands.h"
#include "editor/commands/notices.h"
#include "editor/commands/play_commands.h"
#include "editor/commands/playback_commands.h"
#include "editor/commands/selection_commands.h"
#include "editor/commands/verdicts.h"
#include "editor/document/edits.h"

namespace apsis {
namespace {

constexpr const char* way_in_title = "The way into the trap";
constexpr const char* skipping_run_title = "The run that skips it";

Audit::Stage stage_that_finds(Finding::Sort sort) {
    switch (sort) {
        case Finding::Sort::trap: return Audit::Stage::traps;
        case Finding::Sort::required_skip:
        case Finding::Sort::skip: return Audit::Stage::skips;
        case Finding::Sort::unreached: return Audit::Stage::unreached;
        case Finding::Sort::advice: break;
    }
    return Audit::Stage::advice;
}

/// Among those of the level as it is; or null. An edit may have come since the jobs were last asked.
const Finding* current_finding(const EditorState& state, const Finding::Key& key) {
    const AuditAnswer* answer = state.findings.audit.answer.get();
    if (!answer || !same_but_for_art(answer->level, state.document().committed())) return nullptr;
    const auto found = std::ranges::find(answer->findings, key, &Finding::key);
    return found == answer->findings.end() ? nullptr : &*found;
}

Entity marker_over_trap(const Level& level, const Finding& trap) {
    const auto whole = [](Vec2 px) { return Vec2{std::round(px.x), std::round(px.y)}; };
    Entity marker{fresh_id(level), Marker{.size = whole(trap.area.size())}, whole(trap.area.centre())};
    marker.name = "Meant as a trap";
    marker.intent = Intent::trap;
    if (level.entities().find(trap.carrier)) marker.parent = trap.carrier;
    return marker;
}

bool is_under_trap_marker(const Level& level, Vec2 place) {
    return std::ranges::any_of(level.entities().of(kinds_of<Marker>), [&](const Entity* marker) {
        return marker->intent == Intent::trap && bounds_of(*marker, level.settings()).contains(place);
    });
}

/// Whether a finding from before an edit is still in doubt.
bool awaits_check(const EditorState& state, const Finding& finding) {
    const Auditing& auditing = state.findings.audit;
    const Entity* was = auditing.earlier->level.entities().find(finding.key.entity);
    const Entity* now = state.document().committed().entities().find(finding.key.entity);
    const bool is_dealt_with = was && (!now || now->intent != was->intent);
    if (is_dealt_with) return false;
    if (finding.key.sort == Finding::Sort::trap &&
        is_under_trap_marker(state.document().committed(), finding.key.place))
        return false;

    const SolverAnswer* verdict = state.findings.goal.answer.get();
    if (finding.key.sort == Finding::Sort::advice && verdict && verdict->is_solved()) return false;
    if (!auditing.answer) return true;
    const bool is_found_again = std::ranges::count(auditing.answer->findings, finding.key, &Finding::key) > 0;
    return !is_found_again && auditing.answer->audit->stage <= stage_that_finds(finding.key.sort);
}

/// Null for what has none on the level as it is.
const Replay* replay_of_finding(const Audit& audit, const Finding& finding) {
    switch (finding.key.sort) {
        case Finding::Sort::trap: return &audit.traps[finding.index].replay;
        case Finding::Sort::required_skip:
        case Finding::Sort::skip: return &audit.skips[finding.index].replay;
        case Finding::Sort::unreached:
        case Finding::Sort::advice: break;
    }
    return nullptr;
}

/// Frames the place, with the stretch of a trail that leads there or goes on from it.
void look_at_finding(Tab& tab, const Finding& finding, int first_tick, double scale) {
    constexpr double margin = 96;  // px, so that what is round the place shows too.
    Box box = finding.area;
    box.add(finding.key.place);
    for (int tick = first_tick; tick <= std::min(finding.tick, finding.trail.last_tick()); ++tick)
        box.add(finding.trail.positions[tick]);
    box = box.grown(margin);
    const Box seen = tab.camera.visible();
    const bool is_in_view = seen.contains(box.min) && seen.contains(box.max);
    // Further out than this share of 100%, the player is a speck.
    constexpr double least_zoom = 0.3;
    if (!is_in_view || tab.camera.zoom < least_zoom * scale) tab.camera.frame(box, scale);
}

/// `changed` with whatever has been done to `audited` since, which can only be art.
Entity with_later_art(Entity changed, const Entity& audited, const Entity& now) {
    for (const Field<Entity>& field : fields_of(now)) {
        if (field.get(now) != field.get(audited)) field.set(changed, field.get(now));
    }
    return changed;
}

void take_advice(Level& level, const Level& audited, const Advice& advice) {
    const Level now = level;
    EntityList::diff(audited.entities(), advice.level.entities(), any_kind, [&](const Entity* was, const Entity* is) {
        if (!is) {
            level.erase(was->key());
        } else {
            level.put(was ? with_later_art(*is, *was, *now.entities().find(was->key())) : *is);
        }
        return true;
    });
    if (advice.level.settings() == audited.settings()) return;
    Settings settings = advice.level.settings();
    settings.art = now.settings().art;
    settings.player_base = now.settings().player_base;
    record_tuning(settings, now.settings().player, false);
    level.set(std::move(settings));
}

}  // namespace

std::vector<ListedFinding> listed_findings(const EditorState& state) {
    const Auditing& auditing = state.findings.audit;
    std::vector<ListedFinding> listed;
    if (auditing.answer) {
        for (const Finding& finding : auditing.answer->findings) listed.push_back({&finding});
    }
    if (!auditing.earlier) return listed;
    for (const Finding& finding : auditing.earlier->findings) {
        if (awaits_check(state, finding)) listed.push_back({&finding, true});
    }
    return listed;
}

std::optional<ListedFinding> chosen_finding(const EditorState& state) {
    const std::vector<ListedFinding> listed = listed_findings(state);
    if (listed.empty()) return std::nullopt;
    const auto is_chosen = [&](const ListedFinding& each) {
        return each.finding->key == state.tab().questions.finding;
    };
    const auto chosen = std::ranges::find_if(listed, is_chosen);
    return chosen == listed.end() ? listed.front() : *chosen;
}

const Finding* previewed_advice(const EditorState& state) {
    if (state.screen.bottom_panel != BottomPanel::audit) return nullptr;
    const std::optional<ListedFinding> chosen = chosen_finding(state);
    const bool is_advice = chosen && !chosen->is_stale && chosen->finding->key.sort == Finding::Sort::advice;
    return is_advice ? chosen->finding : nullptr;
}

void show_audit(EditorState& state) {
    state.preferences.auto_solve = true;
    state.preferences.auto_audit = true;
    state.screen.bottom_panel = BottomPanel::audit;
}

void show_finding(EditorState& state, const Finding::Key& key) {
    // Enough of a long way in to see how it comes about. The Timeline has all of it.
    constexpr int lead_in_ticks = 4 * ticks_per_second;
    return_to_editing(state);
    Tab& tab = state.tab();
    tab.questions.finding = key;
    state.screen.bottom_panel = BottomPanel::audit;
    const Finding* finding = current_finding(state, key);
    if (!finding) return;

    const Replay* replay = replay_of_finding(*state.findings.audit.answer->audit, *finding);
    const Entity* entity = tab.document.committed().entities().find(key.entity);
    const bool is_about_entity = entity && key.sort != Finding::Sort::trap && key.sort != Finding::Sort::advice;
    if (is_about_entity) reveal(state, entity->key());
    if (!replay) {
        if (tab.playback()) seek(*tab.playback(), 0);
        if (!is_about_entity) look_at_finding(tab, *finding, finding->tick + 1, state.screen.scale);
        return;
    }
    const int first_tick = std::max(finding->tick - lead_in_ticks, 0);
    look_at_finding(tab, *finding, first_tick, state.screen.scale);
    const bool is_trap = key.sort == Finding::Sort::trap;
    Playback playback = playback_of(is_trap ? way_in_title : skipping_run_title, *replay);
    playback.playhead = first_tick;
    playback.running = true;
    playback.stays_at_end = is_trap;
    tab.kept_run = std::move(playback);
}

void play_from_finding(EditorState& state, const Finding::Key& key) {
    const Finding* finding = current_finding(state, key);
    const Replay* replay = finding ? replay_of_finding(*state.findings.audit.answer->audit, *finding) : nullptr;
    if (replay) play_on_from(state, *replay, finding->tick);
}

void mark_as_meant(EditorState& state, const Finding::Key& key, Intent intent) {
    const std::vector<ListedFinding> listed = listed_findings(state);
    const auto found = std::ranges::find(listed, key, [](const ListedFinding& each) { return each.finding->key; });
    if (found == listed.end()) return;
    return_to_editing(state);
    Tab& tab = state.tab();
    const Playback* playback = tab.playback();
    const bool shows_finding = playback && (playback->title == way_in_title || playback->title == skipping_run_title);
    if (shows_finding) tab.kept_run = {};
    edit_level(state.document(), "Mark as meant", [&](Edit& edit) {
        if (key.entity.empty()) return add_entity(edit, marker_over_trap(edit.level, *found->finding));
        change_entity(edit.level, {key.entity}, [&](Entity& marked) { marked.intent = intent; });
    });
}

void apply_advice(EditorState& state, const Finding::Key& key) {
    const Finding* finding = current_finding(state, key);
    if (!finding || key.sort != Finding::Sort::advice) return;
    return_to_editing(state);
    const AuditAnswer& answer = *state.findings.audit.answer;
    const Advice& advice = answer.audit->advice[finding->index];
    edit_level(state.document(), "Apply advice", [&](Edit& edit) { take_advice(edit.level, answer.level, advice); });
    // The solver tries the Timeline's run first, so the verdict needs no search.
    state.tab().kept_run = playback_of(solver_route_title, advice.replay);
    if (overrides_shared_tuning(answer.level, advice))
        tell(state.notice, "This level now overrides its shared tuning. No other level has changed");
}

bool overrides_shared_tuning(const Level& level, const Advice& advice) {
    return !level.settings().player_base.path.empty() && advice.level.settings().player != level.settings().player;
}

}  // namespace apsis
