#include "tests/core/api/questions/brute_force.h"

#include <map>

#include "core/format/level_file.h"
#include "core/math/noise.h"
#include "tests/support/levels.h"
#include "tests/support/scratch.h"

using namespace apsis;
using namespace apsis::test;

namespace {

constexpr double asking_slack = 1e-3;

/// Asks random questions of one moment of a run, and holds each answer to every shape.
class Examiner {
public:
    Examiner(const CompiledLevel& compiled, const Simulation& run, Noise& noise, Categories& seen)
        : run_(run), world_(compiled, run), noise_(noise), seen_(seen) {}

    void ask_about_anything() {
        const PlainShape& target = world_.shapes[noise_.below(static_cast<int>(world_.shapes.size()))];
        const Vec2 near =
            target.edges[noise_.below(static_cast<int>(target.edges.size()))].line.at(noise_.between(0, 1));
        const double reach = target.edges.front().radius + 90;
        const Vec2 from = near + direction(noise_.between(0, 360)) * noise_.between(1, reach);
        const Vec2 move = (near - from) * noise_.between(0.5, 3) + direction(noise_.between(0, 360)) * 20;
        const std::array masks{category::all, category::solid, target.categories};
        filter_ = {.categories = masks[noise_.below(3)]};
        if (noise_.below(5) == 0) filter_.ignore = target.id;
        const Vec2 size{noise_.between(1, 40), noise_.between(1, 40)};
        const double angle = noise_.below(2) * noise_.between(0, 360);
        const std::array probes{Probe::circle(from, size.x / 2), Probe::box(from, size, angle),
                                Probe::capsule(from, direction(angle), size.x / 4, size.y),
                                Probe{from, size, angle, 3}};
        const Probe probe = probes[noise_.below(4)];
        check_ray(from, move);
        check_overlaps(probe);
        check_overlaps(Probe::point(from));
        check_sweep(probe, move);
    }

private:
    bool is_wanted(const PlainShape& shape) const {
        return (shape.categories & filter_.categories) != 0 && filter_.ignore != shape.id;
    }

    double least_gap_to_hit(const CastHit& hit, const Probe& probe) const {
        double least = 1;
        for (const PlainShape& shape : world_.shapes) {
            if (is_wanted(shape) && shape.id == hit.entity && shape.categories == hit.categories)
                least = std::min(least, shape.gap_to(probe));
        }
        return least;
    }

    static bool goes_into(const PlainShape& shape, Vec2 from, Vec2 move) {
        const bool starts_in_round = shape.edges.front().radius > 0 && shape.gap_to({from}) < 0;
        if (starts_in_round || !shape.bounds.overlaps(Box::between(from, from + move))) return false;
        return std::ranges::any_of(shape.edges, [&](const Edge& edge) {
            const double gap = contact_between(capsule_of({{from, from + move}}), edge).gap;
            return edge.radius > 0 ? gap < -asking_slack : gap < 1e-9 && dot(edge.outward(), move) < 0;
        });
    }

    void check_ray(Vec2 from, Vec2 move) {
        const CastHit hit = run_.cast_ray(from, move, filter_);
        seen_ |= hit.categories;
        CHECK_NEAR(distance(hit.point, from + move * hit.fraction), 0, 1e-6);
        const Vec2 free_move = move * hit.fraction - normalized(move) * asking_slack;
        for (const PlainShape& shape : world_.shapes) {
            if (is_wanted(shape) && goes_into(shape, from, free_move)) FAIL_CHECK("A ray went through ", shape.id);
        }
        if (!hit) return;
        CHECK(dot(hit.normal, move) < 0);
        CHECK_NEAR(length(hit.normal), 1, 1e-9);
        CHECK(least_gap_to_hit(hit, Probe::circle(hit.point, asking_slack)) < 0);
    }

    void check_overlaps(const Probe& probe) {
        std::map<std::string_view, Categories> by_id;
        for (const PlainShape& shape : world_.shapes) {
            if (is_wanted(shape) && shape.gap_to(probe) < 0) by_id[shape.id] |= shape.categories;
        }
        std::vector<Overlap> wanted;
        wanted.reserve(by_id.size());
        for (const auto& [id, categories] : by_id) wanted.push_back({id, categories});
        std::vector<Overlap> found;
        REQUIRE(run_.find_overlaps(probe, found, filter_));
        CHECK(found == wanted);
    }

    void check_sweep(const Probe& probe, Vec2 move) {
        constexpr int samples = 12;
        const CastHit hit = run_.sweep(probe, move, filter_);
        const auto probe_at = [&](double share, double grown_by) {
            return Probe{probe.centre + move * share, probe.size, probe.angle, probe.radius + grown_by};
        };
        if (hit) CHECK(least_gap_to_hit(hit, probe_at(hit.fraction, asking_slack)) < 0);
        if (hit && hit.normal == Vec2{}) return;
        for (const PlainShape& shape : world_.shapes) {
            if (!is_wanted(shape) || shape.is_one_way()) continue;
            for (int i = 0; i <= samples; ++i) {
                const double share = (hit.fraction - asking_slack / length(move)) * i / samples;
                if (shape.gap_to(probe_at(share, 0)) < 0) FAIL_CHECK("A sweep went through ", shape.id);
            }
        }
        if (!hit) return;
        CHECK(dot(hit.normal, move) < 0);
        CHECK(least_gap_to_hit(hit, Probe::circle(hit.point, asking_slack)) < 0);
        const Vec2 centre = probe_at(hit.fraction, 0).centre;
        const TurnedBox core{{centre, direction(probe.angle)}, probe.size / 2};
        CHECK_NEAR(core.distance_to(hit.point), probe.radius, asking_slack);
    }

    const Simulation& run_;
    PlainWorld world_;
    Noise& noise_;
    Categories& seen_;
    QueryFilter filter_;
};

/// A heap of everything at any angle, of which a third rides a mover and some crumbles.
Level jumble(Noise& noise) {
    const Points wedge{{-40, 20}, {10, -30}, {0, 5}, {50, 25}};
    const std::vector<TileFace> faces{
        {}, {.one_way = true}, {.ladder = true}, {.solid = false, .surface = {.deadly = true}}};
    std::vector<PlacedTile> tiles;
    for (int row = 0; row < 6; ++row) {
        for (int column = noise.below(2); column < 8; column += 1 + noise.below(2))
            tiles.push_back({{row, column}, noise.below(4)});
    }
    const std::vector<Kind> kinds{Solid{wedge},
                                  Solid{.points = wedge, .smooth = true, .surface = {.deadly = true}},
                                  Solid{.points = wedge, .one_way = true},
                                  Solid{.points = wedge, .open = true},
                                  Solid{.points = wedge, .crumbling = {0.1, 1}},
                                  Solid{TurnedBox{{}, {70, 70}}.outline(), {TurnedBox{{}, {50, 50}}.outline()}},
                                  Tiles{.solid = true, .map = {faces, tiles}},
                                  Well{{.radius = 40, .range = 80, .solid = true}},
                                  LineWell{.pull = {.radius = 12, .range = 40, .solid = true}, .wave = Wave{20, 0.5}},
                                  Platform{.path = {{200, 50}}},
                                  Platform{.path = {{0, 150}}, .one_way = true},
                                  Door{},
                                  Button{},
                                  Enemy{},
                                  Crate{},
                                  Ball{},
                                  Hazard{},
                                  Pickup{},
                                  Checkpoint{},
                                  Goal{.needs_pickups = true},
                                  Trigger{},
                                  Marker{.size = {40, 70}},
                                  Water{},
                                  Water{.round = true},
                                  Water{{90, 90}, true},
                                  Ladder{},
                                  Pad{}};
    Entities entities{spawn_at(), floor_block(), {"wheel", Mover{.spin = 25, .path = {{100, 0}}}, {0, -700}}};
    for (std::size_t i = 0; i < 2 * kinds.size(); ++i) {
        entities.push_back({.id = "thing" + std::to_string(i),
                            .kind = kinds[i % kinds.size()],
                            .position = {noise.between(-900, 900), noise.between(-1200, -150)},
                            .angle = noise.below(2) * noise.between(0, 360)});
        const bool roams = kinds_of<Enemy, Crate, Ball>.contains(entities.back());
        if (!roams && noise.below(3) == 0) entities.back().parent = "wheel";
    }
    return flat(entities);
}

}  // namespace

TEST_CASE("rays, sweeps and overlaps agree with brute force in a moving jumble of every kind") {
    Categories seen = 0;
    for (int seed = 1; seed <= 4; ++seed) {
        CAPTURE(seed);
        Noise noise(seed);
        const std::string text = write_level(jumble(noise));
        const CompiledLevel compiled(read_level(text, "").value().level);
        Loaded<Simulation> run = Simulation::from_text(text);
        REQUIRE_MESSAGE(run, run.error);
        for (int moment = 0; moment < 3; ++moment) {
            Examiner examiner(compiled, *run, noise, seen);
            for (int i = 0; i < 80; ++i) examiner.ask_about_anything();
            for (int i = 0; i < 50; ++i) run->step({});
        }
    }
    CHECK(seen == 2 * category::pad - 1 - category::walker);
}

TEST_CASE("rays, sweeps and overlaps agree with brute force along the samples' replays") {
    Categories seen = 0;
    Noise noise(1);
    for (const std::string name : {"orrery", "fairground", "evergreen", "rolling-hills", "locksmith", "waterworks"}) {
        CAPTURE(name);
        const std::string stem = source_path("samples/levels/" + name);
        const CompiledLevel compiled(load_level(stem + ".level.json").value().level);
        Simulation run = *Simulation::load(stem + ".level.json");
        const InputTrack track = *InputTrack::load(stem + ".replay.json");
        for (int third = 1; third <= 3; ++third) {
            while (run.tick() < track.ticks() * third / 3 && !run.won()) run.step(track.at(run.tick()));
            Examiner examiner(compiled, run, noise, seen);
            for (int i = 0; i < 20; ++i) examiner.ask_about_anything();
        }
    }
    const Categories ground_seen = seen & category::ground;
    CHECK(ground_seen != 0);
}
