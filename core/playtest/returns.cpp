#include "core/playtest/returns.h"

#include <fmt/core.h>

#include <algorithm>
#include <tuple>
#include "core/base/unicode.h"

namespace apsis::playtest {
namespace {

/// Of two records of one attempt, the one that was saved later is the greater.
auto how_far_on(const Attempt& attempt) {
    return std::tuple(attempt.ticks(), attempt.notes.size(), attempt.ending != Ending::gave_up);
}

/// The game names every tester's file for itself and then for them, so only a few letters of their id tell them apart.
std::string telling_part(const std::string& name, const std::string& tester_id) {
    constexpr std::size_t telling_letters = 4;
    const bool is_named_by_game = tester_id.size() > telling_letters && name.find('-' + tester_id) != std::string::npos;
    return is_named_by_game ? valid_utf8(tester_id.substr(0, telling_letters)) : name;
}

std::optional<std::size_t> level_of(const Attempt& attempt, std::span<const KnownLevel> levels) {
    auto found = std::ranges::find(levels, attempt.level, &KnownLevel::id);
    if (found == levels.end()) found = std::ranges::find(levels, attempt.level, &KnownLevel::stem);
    if (found == levels.end() && !attempt.replay.level_hash.empty())
        found = std::ranges::find(levels, attempt.replay.level_hash, &KnownLevel::hash);
    if (found == levels.end()) return std::nullopt;
    return found - levels.begin();
}

}  // namespace

std::string Returns::free_name(const std::string& name) {
    std::string numbered = name;
    while (last_numbers_.contains(numbered)) numbered = fmt::format("{} {}", name, ++last_numbers_[name]);
    last_numbers_[numbered] = 1;
    return numbered;
}

std::size_t Returns::add(Playtest playtest, const std::string& name) {
    if (playtest.attempts.empty()) return 0;
    Tester& tester = testers_[playtest.tester];
    if (tester.name.empty()) tester.name = free_name(telling_part(name, playtest.tester));

    std::size_t news = 0;
    for (Attempt& attempt : playtest.attempts) {
        const auto [place, is_new] = tester.places.try_emplace(attempt.id, attempts_.size());
        if (is_new) attempts_.push_back({.tester = tester.name, .number = ++tester.counts[attempt.level]});
        std::shared_ptr<const Attempt>& kept = attempts_[place->second].attempt;
        if (kept && how_far_on(*kept) >= how_far_on(attempt)) continue;
        kept = std::make_shared<const Attempt>(std::move(attempt));
        ++news;
    }
    return news;
}

SortedReturns sorted_by_level(const Returns& returns, std::span<const KnownLevel> levels) {
    SortedReturns sorted;
    sorted.of_levels.resize(levels.size());
    std::map<std::string_view, std::size_t> other_places;
    for (const Returned& returned : returns.attempts()) {
        const std::optional<std::size_t> level = level_of(*returned.attempt, levels);
        if (level) {
            sorted.of_levels[*level].push_back(returned);
            continue;
        }
        const auto [place, is_new] = other_places.try_emplace(returned.attempt->level, sorted.of_others.size());
        if (is_new) sorted.of_others.emplace_back();
        sorted.of_others[place->second].push_back(returned);
    }
    return sorted;
}

}  // namespace apsis::playtest
