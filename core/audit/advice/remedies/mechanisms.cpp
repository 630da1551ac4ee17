#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <utility>

#include "core/audit/advice/edits/moving.h"
#include "core/audit/advice/remedies/proposals.h"
#include "core/base/text.h"
#include "core/level/reshape.h"

namespace apsis::advising {
namespace {

/// In px. A mechanism that is further from an obstacle has nothing to do with it.
constexpr double mechanism_reach = 800;

void propose_for_pads(Site& site) {
    constexpr double speed_step = 5;     // Px/s, which is some 3 px of a usual launch.
    constexpr double least_extra = 900;  // Px/s: a usual launch, for a pad that has hardly any.
    std::vector<const Entity*> pads;
    for (const Landmark& pad : site.compiled.pads) {
        const bool is_used = pad.entity->as<Pad>()->mode == PadMode::launch &&
                             site.territory.expedition().visits().has_touched(*pad.entity);
        if (is_used && site.distance_to(site.position_of(*pad.entity)) < mechanism_reach) pads.push_back(pad.entity);
    }
    for (const Entity* pad : site.nearest_of(pads)) {
        Remedy remedy =
            site.field_remedy(Sort::strengthen_pad, *pad, [name = site.the(*pad)](Entity& entity, int steps) {
                double& speed = entity.as<Pad>()->speed;
                speed = tidy(speed + speed_step * steps);
                return fmt::format("make {} launch {} px/s faster, at {} px/s", name, number_text(speed_step * steps),
                                   number_text(speed));
            });
        remedy.most = static_cast<int>(std::max(pad->as<Pad>()->speed, least_extra) / speed_step);
        remedy.starts_near = {pad->position, site.compiled.frame_tree.frame_of(*pad)};
        site.propose(std::move(remedy));
    }
}

void propose_for_buttons(Site& site) {
    constexpr double steps_in_one = 10;     // Of mass.
    constexpr double most_steps = 100'000;  // So that any mass can be counted.
    double lightest = site.tuning().mass;
    for (const PropShape& prop : site.compiled.props) lightest = std::min(lightest, prop.prop().mass);

    std::vector<const Entity*> buttons;
    for (const int index : site.territory.expedition().guide().wired_switches.all) {
        const Entity* giver = site.compiled.switches[index].entity;
        const bool is_in_question = !site.obstacle.thing || site.obstacle.thing == giver;
        if (is_in_question && giver->is<Button>() && giver->as<Button>()->min_mass > lightest) buttons.push_back(giver);
    }
    for (const Entity* button : site.nearest_of(buttons)) {
        const double steps_now = std::min(std::ceil(button->as<Button>()->min_mass * steps_in_one), most_steps);
        Remedy remedy = site.field_remedy(
            Sort::lighten_button, *button, [name = site.the(*button), steps_now](Entity& entity, int steps) {
                const double was = std::exchange(entity.as<Button>()->min_mass, (steps_now - steps) / steps_in_one);
                return fmt::format("let a mass of {} press {}, in place of {}",
                                   number_text(entity.as<Button>()->min_mass), name, number_text(was));
            });
        remedy.most = static_cast<int>(steps_now - std::floor(lightest * steps_in_one));
        remedy.starts_near = {button->position, site.compiled.frame_tree.frame_of(*button)};
        site.propose(std::move(remedy));
    }
}

void propose_for_doors(Site& site) {
    constexpr double clearance = 8;  // Px.
    for (const Circuit& circuit : site.compiled.circuits) {
        for (const SliderIndex slider : circuit.sliders) {
            const Entity& entity = *site.compiled.sliders[slider].entity;
            const auto* door = entity.as<Door>();
            if (!door || site.distance_to(site.position_of(entity)) > length(door->size)) continue;
            const Vec2 way = normalized(door->slide, screen_up);
            Remedy remedy =
                site.field_remedy(Sort::open_further, entity, [name = site.the(entity), way](Entity& changed, int px) {
                    Vec2& slide = changed.as<Door>()->slide;
                    slide = tidy(slide + way * px);
                    return fmt::format("open {} {} px further", name, px);
                });
            const double to_clear = length(scaled(way, door->size)) - length(door->slide);
            if (to_clear <= 0 || circuit.switches.empty()) continue;
            const int first = circuit.switches.front();
            const Switch& giver = site.compiled.switches[first];
            remedy.most = static_cast<int>(to_clear + clearance);
            remedy.starts_near = {giver.entity->position, giver.frame};
            remedy.is_at_work = [first](const State& state) { return state.dynamic.switches[first].on; };
            site.propose(std::move(remedy));
        }
    }
}

/// Null unless it is a platform or a mover that goes to and fro.
Points* shuttle_path_of(Entity& entity) {
    const auto path_of = [](auto* kind) {
        return kind && kind->mode == PathMode::ping_pong && !kind->path.empty() ? &kind->path : nullptr;
    };
    return entity.is<Platform>() ? path_of(entity.as<Platform>()) : path_of(entity.as<Mover>());
}

/// One end of such a path.
struct PathEnd {
    const Entity* entity = nullptr;
    bool is_start = false;
    Vec2 outward;      ///< In the entity's own space.
    double ahead = 0;  ///< How far the obstacle lies beyond it, in px.
    double distance = 0;
};

std::vector<PathEnd> ends_that_stop_short(const Site& site) {
    constexpr double least_ahead = 16;  // Px.
    std::vector<PathEnd> ends;
    for (const Entity* entity : site.compiled.level.entities().of(kinds_of<Platform, Mover>)) {
        Entity copy = *entity;
        const Points* path = shuttle_path_of(copy);
        if (!path) continue;
        FrameIndex frame = site.compiled.frame_tree.frame_of(*entity);
        if (entity->is<Mover>() && frame != no_frame) frame = site.compiled.frame_tree.frames()[frame].parent;
        const Pose pose = site.frames.moved(frame, entity->pose());
        const Vec2 before_last = path->size() > 1 ? (*path)[path->size() - 2] : Vec2{};
        for (const bool is_start : {true, false}) {
            const Vec2 point = pose.to_world(is_start ? Vec2{} : path->back());
            const Vec2 outward = normalized(is_start ? -path->front() : path->back() - before_last);
            const Vec2 way = rotated(outward, pose.turn);
            const double ahead = std::max(dot(site.obstacle.from - point, way), dot(site.obstacle.to - point, way));
            const double away = site.distance_to(point);
            if (ahead > least_ahead && away < mechanism_reach) ends.push_back({entity, is_start, outward, ahead, away});
        }
    }
    std::ranges::stable_sort(ends, {}, &PathEnd::distance);
    return ends;
}

void propose_for_paths(Site& site) {
    constexpr std::size_t most_ends = 2;
    std::vector<PathEnd> ends = ends_that_stop_short(site);
    if (ends.size() > most_ends) ends.resize(most_ends);
    for (const PathEnd& end : ends) {
        const Entity& entity = *end.entity;
        const Vec2 way = rotated(end.outward, entity.pose().turn);
        const std::string name = entity.is<Mover>() ? "the mover " + site.name_of(entity) : site.the(entity);
        Remedy remedy = site.remedy_for(Sort::travel_further, entity, end.is_start ? "start" : "end");
        remedy.by = [move = WholeMove(site.compiled, entity), level = site.compiled.level, key = entity.key(), name,
                     is_start = end.is_start, outward = end.outward, way](int px) {
            Mend mend{is_start ? move.by(way * px) : level};
            Entity changed = *mend.level.entities().find(key);
            Points& path = *shuttle_path_of(changed);
            if (is_start) {
                for (Vec2& point : path) point = tidy(point - outward * px);
            } else {
                path.back() = tidy(path.back() + outward * px);
            }
            mend.words = fmt::format("make {} go {} px further {}", name, px, words_for_way(way));
            mend.level.put(std::move(changed));
            return mend;
        };
        remedy.most = static_cast<int>(end.ahead);
        if (site.ground_of_landing() == &entity) remedy.landing_shift = way;
        remedy.is_at_work = [](const State& state) {
            const std::optional<Contact>& support = state.player.support;
            return support && (support->slider != fixed_ground || support->frame != no_frame);
        };
        site.propose(std::move(remedy));
    }
}

}  // namespace

void propose_for_mechanisms(Site& site) {
    propose_for_pads(site);
    propose_for_buttons(site);
    propose_for_doors(site);
    propose_for_paths(site);
}

}  // namespace apsis::advising
