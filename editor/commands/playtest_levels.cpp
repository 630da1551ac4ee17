#include "editor/commands/playtest_levels.h"

#include <algorithm>
#include <cmath>
#include <set>

#include "editor/commands/save_commands.h"
#include "editor/state/tested_level.h"

namespace apsis {
namespace {

struct LevelAtHand {
    std::string key;
    std::string id;
    std::string stem;
    bool is_in_world = false;
};

bool lies_in_project(const EditorState& state, const std::string& key) {
    return state.project && paths::is_within(key, state.project->file.folder);
}

/// The first of a name gets its attempts. A level that is open from elsewhere comes before the world, which may be
/// left from other work.
std::vector<LevelAtHand> all_levels_at_hand(const EditorState& state) {
    std::vector<LevelAtHand> levels;
    std::set<std::string> keys;
    if (state.world) {
        for (const ListedLevel& listed : state.world->list.levels) {
            const std::string path = state.world->path_of(listed);
            if (keys.insert(path).second) levels.push_back({path, listed.id, paths::stem(path), true});
        }
    }
    std::vector<LevelAtHand> from_elsewhere;
    for (const auto& tab : state.tabs.all) {
        const std::string key = level_key(*tab);
        if (tab->document.is_prefab() || !keys.insert(key).second) continue;
        const std::string stem = file_stem(tab->document);
        const LevelAtHand level{key, tab->sample.empty() ? stem : paths::stem(tab->sample), stem};
        (lies_in_project(state, key) ? levels : from_elsewhere).push_back(level);
    }
    levels.insert(levels.begin(), from_elsewhere.begin(), from_elsewhere.end());
    if (!state.project) return levels;
    for (const std::string& path : state.project->listing.of_kind(FileKind::level)) {
        if (!keys.contains(path)) levels.push_back({path, paths::stem(path), paths::stem(path)});
    }
    return levels;
}

playtest::SortedReturns sorted_among(const Playtests& playtests, const std::vector<LevelAtHand>& levels) {
    std::vector<playtest::KnownLevel> known;
    for (const LevelAtHand& level : levels) {
        const auto hash = playtests.level_hashes.find(level.key);
        known.push_back({level.id, level.stem, hash == playtests.level_hashes.end() ? "" : hash->second});
    }
    return playtest::sorted_by_level(*playtests.returns, known);
}

void hash_open_levels(EditorState& state) {
    for (const auto& tab : state.tabs.all) {
        const auto [entry, is_new] = state.playtests.level_hashes.try_emplace(level_key(*tab));
        if (is_new) entry->second = level_hash(tab->document.committed());
    }
}

/// A light colour, whose hue is the golden angle on from the one before, so that any few differ well.
Color color_of_tester(std::size_t index) {
    constexpr double first_hue = 150;  // Degrees: a green, which is far from the heat map's colours.
    constexpr double golden_angle = 137.5;
    constexpr double middle = 185;
    constexpr double swing = 70;
    const double hue = first_hue + golden_angle * static_cast<double>(index);
    const auto part = [&](double peak) { return static_cast<std::uint8_t>(middle + swing * direction(hue - peak).x); };
    return {part(0), part(120), part(240)};
}

std::map<std::string, Color> colors_of_testers(const playtest::Returns& returns) {
    std::map<std::string, Color> colors;
    for (const playtest::Returned& returned : returns.attempts()) {
        if (!colors.contains(returned.tester)) colors.emplace(returned.tester, color_of_tester(colors.size()));
    }
    return colors;
}

TestedLevel with_figures(TestedLevel level, const std::map<std::string, Color>& colors) {
    level.summary = playtest::summary_of(level.attempts);
    for (const playtest::Returned& returned : level.attempts)
        level.colors[returned.tester] = colors.at(returned.tester);
    return level;
}

/// A level that is as it was stays the same object, and so keeps its reruns.
std::shared_ptr<const TestedLevel> kept_if_same(TestedLevel level, const Playtests& before) {
    const auto old = std::ranges::find(before.levels, level.key, &TestedLevel::key);
    return old != before.levels.end() && **old == level ? *old : std::make_shared<const TestedLevel>(std::move(level));
}

}  // namespace

std::string level_key(const Tab& tab) {
    if (!tab.document.path().empty()) return tab.document.path();
    return tab.sample.empty() ? tab.document.identity() : tab.sample;
}

LevelsAtHand levels_at_hand(const EditorState& state) {
    LevelsAtHand at_hand{.listing_version = state.project ? state.project->listing_version : 0};
    for (const auto& tab : state.tabs.all) at_hand.tabs.push_back(level_key(*tab) + file_stem(tab->document));
    if (!state.world) return at_hand;
    at_hand.world = state.world->file.path();
    at_hand.listed = state.world->list.levels;
    return at_hand;
}

void sort_playtests(EditorState& state) {
    Playtests& playtests = state.playtests;
    const std::vector<LevelAtHand> at_hand = all_levels_at_hand(state);
    playtest::SortedReturns sorted = sorted_among(playtests, at_hand);
    if (!sorted.of_others.empty()) {
        hash_open_levels(state);
        sorted = sorted_among(playtests, at_hand);
    }
    bool is_world_tried = false;
    for (std::size_t i = 0; i < at_hand.size(); ++i)
        is_world_tried = is_world_tried || (at_hand[i].is_in_world && !sorted.of_levels[i].empty());

    const std::map<std::string, Color> colors = colors_of_testers(*playtests.returns);
    std::vector<std::shared_ptr<const TestedLevel>> levels;
    for (std::size_t i = 0; i < at_hand.size(); ++i) {
        const bool is_listed = !sorted.of_levels[i].empty() || (at_hand[i].is_in_world && is_world_tried);
        if (!is_listed) continue;
        levels.push_back(kept_if_same(
            with_figures({at_hand[i].key, at_hand[i].id, std::move(sorted.of_levels[i])}, colors), playtests));
    }
    for (std::vector<playtest::Returned>& attempts : sorted.of_others) {
        const std::string id = attempts.front().attempt->level;
        levels.push_back(std::make_shared<const TestedLevel>(with_figures({"", id, std::move(attempts)}, colors)));
    }
    std::ranges::stable_partition(levels, [](const auto& level) { return !level->attempts.empty(); });
    playtests.levels = std::move(levels);
    find_shown_playtests(state);
    if (has_playtests_of_project(state))
        state.preferences.add_recent_project(state.project->path()).playtests = playtests.files;
}

Names levels_to_hash(const EditorState& state) {
    const Playtests& playtests = state.playtests;
    const bool all_have_levels = std::ranges::count(playtests.levels, "", &TestedLevel::key) == 0;
    if (all_have_levels) return {};
    Names paths;
    for (const LevelAtHand& level : all_levels_at_hand(state)) {
        const bool is_of_game = level.is_in_world || !state.world;
        if (is_of_game && !playtests.level_hashes.contains(level.key)) paths.push_back(level.key);
    }
    return paths;
}

bool has_playtests_of_project(const EditorState& state) {
    return std::ranges::any_of(state.playtests.levels, [&](const auto& level) {
        return !level->attempts.empty() && lies_in_project(state, level->key);
    });
}

void find_shown_playtests(EditorState& state) {
    Playtests& playtests = state.playtests;
    const auto found = std::ranges::find(playtests.levels, level_key(state.tab()), &TestedLevel::key);
    const bool has_attempts = found != playtests.levels.end() && !(*found)->attempts.empty();
    const std::shared_ptr<const TestedLevel> shown = has_attempts ? *found : nullptr;
    if (shown == playtests.shown) return;
    playtests.shown = shown;
    playtests.reruns.reset();
    playtests.chosen_hot_spot.reset();
    list_playtests(playtests);
}

void list_playtests(Playtests& playtests) {
    if (!playtests.shown) return playtests.listing.reset();
    const PlaytestListing* last = playtests.listing.get();
    const bool is_current =
        last && last->tested == playtests.shown && last->reruns == playtests.reruns && last->filter == playtests.filter;
    if (is_current) return;
    if (last && (last->filter != playtests.filter || last->filter.changed_only)) playtests.chosen_hot_spot.reset();
    playtests.listing =
        std::make_shared<const PlaytestListing>(listing_of(playtests.shown, playtests.reruns, playtests.filter));
}

}  // namespace apsis
