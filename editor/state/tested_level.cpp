#include "editor/state/tested_level.h"

#include <algorithm>
#include <set>

namespace apsis {
namespace {

std::vector<PlaytestListing::Attempt> filtered_attempts(const PlaytestListing& listing) {
    const TestedLevel& tested = *listing.tested;
    const bool has_reruns = listing.reruns && !listing.reruns->has_errors;
    std::vector<PlaytestListing::Attempt> attempts;
    for (std::size_t i = 0; i < tested.attempts.size(); ++i) {
        const playtest::Returned& returned = tested.attempts[i];
        const bool has_changed = has_reruns && listing.reruns->reruns[i].change != playtest::Change::none;
        if (listing.filter.changed_only && !has_changed) continue;
        if (!listing.filter.tester.empty() && returned.tester != listing.filter.tester) continue;
        attempts.push_back(
            {&returned, has_changed ? &listing.reruns->reruns[i] : nullptr, tested.colors.at(returned.tester)});
    }
    std::ranges::stable_sort(attempts, {},
                             [](const auto& each) -> const std::string& { return each.returned->tester; });
    return attempts;
}

void list_mishaps(PlaytestListing& listing) {
    std::vector<playtest::Returned> attempts;
    attempts.reserve(listing.attempts.size());
    for (const PlaytestListing::Attempt& listed : listing.attempts) attempts.push_back(*listed.returned);
    for (const playtest::Mishap mishap : all_mishaps) {
        PlaytestListing::Mishaps& mishaps = listing.mishaps[mishap];
        mishaps.spots = playtest::spots_of(mishap, attempts);
        for (playtest::HotSpot& spot : playtest::hot_spots(mishaps.spots)) {
            mishaps.hottest = std::max(mishaps.hottest, spot.count);
            listing.hot_spots.push_back({mishap, std::move(spot)});
        }
    }
    std::ranges::stable_sort(listing.hot_spots, std::greater{}, [](const auto& each) { return each.spot.count; });
}

}  // namespace

const PlaytestListing::Attempt* PlaytestListing::find(const playtest::Attempt* attempt) const {
    if (!attempt) return nullptr;
    const auto found =
        std::ranges::find(attempts, attempt, [](const Attempt& each) { return each.returned->attempt.get(); });
    return found == attempts.end() ? nullptr : &*found;
}

PlaytestListing listing_of(std::shared_ptr<const TestedLevel> tested, std::shared_ptr<const RerunAnswer> reruns,
                           PlaytestFilter filter) {
    PlaytestListing listing{std::move(tested), std::move(reruns), std::move(filter)};
    listing.attempts = filtered_attempts(listing);
    std::set<FrameName> carriers;
    for (const PlaytestListing::Attempt& listed : listing.attempts) {
        const playtest::Attempt& attempt = *listed.returned->attempt;
        for (std::size_t i = 0; i < attempt.notes.size(); ++i) listing.notes.push_back({listed, i});
        for (const playtest::Leg& leg : attempt.track.legs) {
            listing.points += leg.points.size();
            if (!leg.carrier.id.empty()) carriers.insert(leg.carrier);
        }
    }
    listing.carriers.assign(carriers.begin(), carriers.end());
    list_mishaps(listing);
    return listing;
}

}  // namespace apsis
