// Finds a way through one of Wick's levels under the game's own rules, which the solver does not know, and prints its
// inputs as a replay. It is a beam search, which heads for each of some entities in turn.

#include <algorithm>
#include <set>
#include <tuple>

#include "core/analysis/replay.h"
#include "rules/rules.h"

namespace {

using namespace apsis;

constexpr int ticks_in_move = 10;
constexpr int most_moves = 400;
constexpr int beam_width = 20;  // Of attempts on the ground, and as many in the air, which may be doomed.
constexpr double cell_size = 24;

struct Attempt {
    Simulation level;
    std::vector<Input> moves;
    std::size_t stops_made = 0;
    double cost = 0;
};

/// The last stop is the goal, which is made only by winning.
Attempt after_move(Attempt attempt, const Input& move, const std::vector<std::string>& stops) {
    Simulation& level = attempt.level;
    const auto next_stop = [&] { return level.entity(level.find(stops[attempt.stops_made]).value()); };
    attempt.moves.push_back(move);
    for (int tick = 0; tick < ticks_in_move; ++tick) {
        level.step(move);
        wick::apply_rules(level);
        if (attempt.stops_made + 1 < stops.size() && (next_stop().on || next_stop().gone)) ++attempt.stops_made;
    }
    // In px of the way still to go.
    constexpr double stop_worth = 10'000;
    constexpr double hit_point_worth = 500;
    const double foes_hit_points = level.health(next_stop().id).value_or(HealthView{}).left;
    attempt.cost = distance(level.player().position, next_stop().position) - stop_worth * attempt.stops_made +
                   hit_point_worth * (foes_hit_points - wick::hearts_left(level));
    return attempt;
}

std::vector<Attempt> best_of(std::vector<Attempt> attempts) {
    std::ranges::stable_sort(attempts, {}, &Attempt::cost);
    std::set<std::tuple<long, long, bool>> places;
    std::array<int, 2> counts{};
    std::vector<Attempt> best;
    for (Attempt& attempt : attempts) {
        const PlayerView body = attempt.level.player();
        const Vec2 cell = body.position / cell_size;
        if (attempt.level.deaths() > 0 || counts[body.grounded] == beam_width) continue;
        const bool is_new = places.emplace(std::lround(cell.x), std::lround(cell.y), body.grounded).second;
        if (!is_new) continue;
        ++counts[body.grounded];
        best.push_back(std::move(attempt));
    }
    return best;
}

void print_replay(const Attempt& winner) {
    Replay replay;
    for (int tick = 0; tick < winner.level.tick(); ++tick) replay.append(winner.moves[tick / ticks_in_move]);
    std::cout << write_replay(replay);
}

}  // namespace

int main(int argc, char** argv) {
    Loaded<Simulation> level = Simulation::load(argc > 2 ? argv[1] : "");
    if (!level) {
        std::cerr << "Usage: apsis-wick-bot LEVEL STOP... GOAL\n" << level.error << '\n';
        return 2;
    }
    const std::vector<std::string> stops(argv + 2, argv + argc);
    wick::apply_rules(*level);
    std::vector<Attempt> beam{{*level}};
    for (int moves = 0; moves < most_moves; ++moves) {
        std::vector<Attempt> next;
        for (const Attempt& attempt : beam) {
            if (attempt.level.won()) {
                print_replay(attempt);
                return 0;
            }
            for (const double move : {1, -1, 0}) {
                for (const bool jump : {false, true}) next.push_back(after_move(attempt, {move, jump}, stops));
            }
        }
        if (next.empty()) break;
        beam = best_of(std::move(next));
    }
    std::cerr << "It found no way";
    if (!beam.empty()) std::cerr << " to " << stops[beam.front().stops_made];
    std::cerr << ".\n";
    return 1;
}
