#include "core/playtest/summary.h"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <set>
#include <tuple>

#include "core/base/text.h"
#include "core/sim/tick.h"

namespace apsis::playtest {
namespace {

/// A square of a grid in a carrier's space.
struct HeatCell {
    FrameName carrier;
    std::int64_t column = 0;
    std::int64_t row = 0;

    auto operator<=>(const HeatCell&) const = default;
};

struct Heat {
    Vec2 sum;
    std::size_t count = 0;
};

std::map<HeatCell, Heat> heat_by_cell(std::span<const Spot> spots) {
    constexpr double cell_size = HotSpot::reach * 2 / 3;  // A cell and those round it are one hot spot.
    const auto cell_of = [](double px) { return static_cast<std::int64_t>(std::floor(px / cell_size)); };
    std::map<HeatCell, Heat> cells;
    for (const Spot& spot : spots) {
        Heat& heat = cells[{spot.carrier, cell_of(spot.at_rest.x), cell_of(spot.at_rest.y)}];
        heat.sum += spot.at_rest;
        ++heat.count;
    }
    return cells;
}

/// Takes a cell and the eight round it out of the grid.
Heat take_round(const HeatCell& middle, std::map<HeatCell, Heat>& cells) {
    Heat taken;
    for (const int across : {-1, 0, 1}) {
        for (const int down : {-1, 0, 1}) {
            const auto cell = cells.extract({middle.carrier, middle.column + across, middle.row + down});
            if (!cell) continue;
            taken.sum += cell.mapped().sum;
            taken.count += cell.mapped().count;
        }
    }
    return taken;
}

}  // namespace

double Summary::completion() const {
    return testers == 0 ? 0 : static_cast<double>(winners) / static_cast<double>(testers);
}

Summary summary_of(std::span<const Returned> attempts) {
    Summary summary{.attempts = attempts.size()};
    std::set<std::string_view> testers;
    std::set<std::string_view> winners;
    std::vector<int> times;
    for (const Returned& returned : attempts) {
        const Attempt& attempt = *returned.attempt;
        testers.insert(returned.tester);
        summary.deaths += attempt.track.deaths.size();
        summary.notes += attempt.notes.size();
        if (attempt.ending == Ending::restarted) ++summary.restarts;
        if (attempt.ending == Ending::gave_up) ++summary.give_ups;
        if (attempt.ending != Ending::won) continue;
        winners.insert(returned.tester);
        times.push_back(attempt.ticks());
    }
    summary.testers = testers.size();
    summary.winners = winners.size();
    summary.wins = times.size();
    if (times.empty()) return summary;

    std::ranges::sort(times);
    summary.best_time = times.front();
    summary.median_time = (times[(times.size() - 1) / 2] + times[times.size() / 2]) / 2;
    return summary;
}

std::string completion_text(const Summary& summary) {
    return fmt::format("{} of {} ({}%)", summary.winners, summary.testers, std::lround(100 * summary.completion()));
}

std::string time_text(int ticks) {
    constexpr long tenths_in_minute = 600;
    const long tenths = std::lround(10 * ticks * tick_seconds);
    if (tenths < tenths_in_minute) return fmt::format("{}.{} s", tenths / 10, tenths % 10);
    return fmt::format("{}:{:02}.{}", tenths / tenths_in_minute, tenths % tenths_in_minute / 10, tenths % 10);
}

std::string spot_text(const Spot& spot) {
    const std::string carrier = spot.carrier.id.empty() ? "" : " on " + in_quotes(spot.carrier.id);
    return fmt::format("({}, {}){}", number_text(spot.at_rest.x, 0), number_text(spot.at_rest.y, 0), carrier);
}

std::string attempt_title(const Returned& returned) {
    return fmt::format("{}, attempt {}", returned.tester, returned.number);
}

std::vector<Spot> spots_of(Mishap mishap, std::span<const Returned> attempts) {
    const Ending ending = mishap == Mishap::restart ? Ending::restarted : Ending::gave_up;
    std::vector<Spot> spots;
    for (const Returned& returned : attempts) {
        const Track& track = returned.attempt->track;
        if (mishap == Mishap::death) {
            spots.insert(spots.end(), track.deaths.begin(), track.deaths.end());
        } else if (returned.attempt->ending == ending) {
            spots.push_back(track.end);
        }
    }
    return spots;
}

std::vector<HotSpot> hot_spots(std::span<const Spot> spots) {
    std::map<HeatCell, Heat> cells = heat_by_cell(spots);
    std::vector<std::pair<HeatCell, Heat>> hottest_first(cells.begin(), cells.end());
    std::ranges::stable_sort(hottest_first, std::greater{}, [](const auto& cell) { return cell.second.count; });

    std::vector<HotSpot> found;
    for (const auto& cell : hottest_first) {
        if (!cells.contains(cell.first)) continue;
        const Heat heat = take_round(cell.first, cells);
        const Vec2 middle = heat.sum / static_cast<double>(heat.count);
        found.push_back({{.at = middle, .carrier = cell.first.carrier, .at_rest = middle}, heat.count});
    }
    std::ranges::stable_sort(found, std::greater{}, &HotSpot::count);
    return found;
}

}  // namespace apsis::playtest
