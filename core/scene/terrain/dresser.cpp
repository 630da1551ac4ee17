#include "core/scene/terrain/dresser.h"

#include <algorithm>

#include "core/level/art/level_art.h"
#include "core/level/geometry.h"
#include "core/level/ground_traits.h"
#include "core/scene/moved_shapes.h"
#include "core/scene/palette.h"
#include "core/scene/surface_looks.h"
#include "core/scene/terrain/style_choice.h"
#include "core/sim/tuning.h"

namespace apsis {
namespace {

bool is_same_pose(const Pose& a, const Pose& b) {
    return a.position == b.position && a.turn == b.turn;
}

std::shared_ptr<const Shapes> moved_part(const std::shared_ptr<const Shapes>& shapes, const Shift& shift) {
    return is_no_move(shift) ? shapes : std::make_shared<const Shapes>(moved_shapes(*shapes, shift));
}

Color dress_tint(const Entity& entity, const Condition& condition, const StyleArt& style) {
    constexpr double dimming = 0.35;
    const Color tint = mix(palette::untinted, tint_of(entity), style.tint_strength);
    return condition.dimmed ? mix(tint, palette::night, dimming) : tint;
}

}  // namespace

void Coats::add(Coat coat, const Entity& entity, std::shared_ptr<const Shapes> shapes) {
    if (!shapes->empty()) parts_[static_cast<std::size_t>(coat)].push_back({&entity, std::move(shapes)});
}

void Coats::finish(Scene& scene, Credits* credits) {
    for (auto& coat : parts_) {
        for (Part& part : coat) {
            scene.parts.push_back(std::move(part.shapes));
            credit_new_parts(credits, scene, {PartRole::entity, part.entity});
        }
        coat.clear();
    }
}

void Dresser::follow(const Level& level) {
    if (&level.settings() == &level_.settings() && level.entities().chunks() == level_.entities().chunks()) return;
    const Level before = std::exchange(level_, level);
    is_index_current_ = false;
    frames_.reset();
    ++version_;
    if (kept_.empty() || !EntityList::same(before.entities(), level.entities(), source_kinds)) {
        has_endless_well_.reset();
        ++gravity_version_;
    }
    if (kept_.empty()) return;

    std::vector<Box> changes;
    const auto note = [&](const Entity* was, const Entity* is) {
        if (was) kept_.erase(was->key());
        for (const Entity* each : {was, is}) {
            if (each && joins_other_ground(*each)) changes.push_back(bounds_of(*each, level.settings()));
        }
        return true;
    };
    EntityList::diff(before.entities(), level.entities(), terrain_kinds | kinds_of<Platform>, note);
    // What carries a piece may have changed with no change to the piece.
    std::erase_if(kept_, [&](const auto& entry) {
        const auto& [key, kept] = entry;
        const bool is_reseated = kept.has_parent && seat_of(*level.entities().find(key)) != kept.seat;
        if (is_reseated) changes.push_back(kept.reach);
        return is_reseated;
    });
    forget_round(changes);
}

void Dresser::forget_round(const std::vector<Box>& changes) {
    if (changes.empty()) return;
    const BoxTree index(changes);
    for (auto& entry : kept_) {
        Kept& kept = entry.second;
        index.query(kept.reach, [&](int) {
            kept.neighbours.reset();
            return false;
        });
    }
}

std::shared_ptr<const StyleArt> Dresser::art_named(const std::string& name, const PicturesOnDisk& pictures) {
    std::shared_ptr<const StyleArt>& art = arts_[name];
    const Settings& settings = level_.settings();
    if (!art) art = std::make_shared<const StyleArt>(art_of(settings).styles.at(name), settings, pictures);
    return art;
}

std::optional<double> Dresser::reach_of(const Entity& entity, const PicturesOnDisk& pictures) {
    const std::string* name = chosen_style(entity, level_.settings(), pictures);
    return name ? std::optional(art_named(*name, pictures)->reach) : std::nullopt;
}

Dresser::Seat Dresser::seat_of(const Entity& entity) {
    if (entity.is<Platform>()) return {entity.id, entity.pose()};
    if (entity.parent.empty()) return {};
    if (!frames_) frames_.emplace(level_);
    const FrameIndex frame = frames_->frame_of(*level_.entities().find(entity.key()));
    if (frame == no_frame) return {};
    const Entity& carrier = *frames_->frames()[frame].entity;
    return {carrier.id, carrier.pose()};
}

Dresser::Kept& Dresser::kept_for(const Entity& entity, const PicturesOnDisk& pictures) {
    const auto [entry, is_new] = kept_.try_emplace(entity.key());
    Kept& kept = entry->second;
    if (!is_new) return kept;
    const Settings& settings = level_.settings();
    kept.seat = seat_of(entity);
    kept.has_parent = !entity.parent.empty();
    kept.joins = joins_other_ground(entity);
    kept.layer = settings.layer_of(entity);
    kept.reach = bounds_of(entity, settings).grown(1);  // The px covers all that touches.
    kept.styled.piece = std::make_shared<const GroundPiece>(entity, settings, kept.seat.anchor);
    if (const std::string* name = chosen_style(entity, settings, pictures)) {
        kept.style_name = *name;
        kept.styled.style = art_named(*name, pictures);
        kept.styled.is_see_through = is_one_way(entity) && *name != "one_way";
        kept.styled.is_barren = is_conveyor(entity) || (is_deadly(entity) && *name != "deadly");
        kept.reach = kept.reach.grown(kept.styled.style->reach);
    }
    return kept;
}

const std::vector<EntityKey>& Dresser::neighbours_of(Kept& kept, const PicturesOnDisk& pictures) {
    if (kept.neighbours) return *kept.neighbours;
    const GroundPiece& piece = *kept.styled.piece;
    std::vector<const GroundPiece*> others;
    if (kept.joins) {
        if (!is_index_current_) index_.follow(level_);
        is_index_current_ = true;
        // More than could lie round it are a heap of copies, which would take the square of their number.
        constexpr double neighbours_to_spare = 256;
        constexpr double most_neighbours = 1e6;
        const double most = std::min(neighbours_to_spare + piece.perimeter, most_neighbours);
        for (const Entity* entity : index_.near(kept.reach, static_cast<std::size_t>(most))) {
            const Kept& other = kept_for(*entity, pictures);
            if (&other != &kept && other.layer == kept.layer && other.seat == kept.seat)
                others.push_back(other.styled.piece.get());
        }
        std::ranges::sort(others, {}, &GroundPiece::key);
    }
    kept.exposed = exposed_rims(piece, others);
    kept.faced_in_gravity = -1;
    std::vector<EntityKey>& keys = kept.neighbours.emplace();
    keys.reserve(others.size());
    for (const GroundPiece* other : others) keys.push_back(other->key);
    return keys;
}

const StyledPiece& Dresser::faced(Kept& kept, const Errand& errand) {
    neighbours_of(kept, errand.pictures);
    if (kept.faced_in_gravity == gravity_version_ && is_same_pose(kept.faced_at, errand.moved.pose)) return kept.styled;
    kept.faced_in_gravity = gravity_version_;
    kept.faced_at = errand.moved.pose;
    const GroundPlace place{errand.moved.after({kept.seat.anchor}), kept.seat.carrier.empty()};
    std::vector<SideChain> chains = faced_sides(*kept.styled.piece, kept.exposed, errand.rule, place);
    if (!kept.styled.sides || kept.styled.sides->chains() != chains)
        kept.styled.sides = std::make_shared<const GroundSides>(std::move(chains));
    return kept.styled;
}

void Dresser::bring_up_to_date(Kept& kept, Color tint, const Errand& errand) {
    if (kept.dressed_in_version == version_ && is_same_pose(kept.dressed_at, errand.moved.pose) && kept.tint == tint)
        return;
    kept.dressed_in_version = version_;
    kept.dressed_at = errand.moved.pose;
    std::vector<StyledPiece> pieces{faced(kept, errand)};
    // One that is buried all round has only its fill, whatever its neighbours are like.
    if (!kept.exposed.empty()) {
        for (const EntityKey& key : neighbours_of(kept, errand.pictures))
            pieces.push_back(faced(kept_.at(key), errand));
    }
    if (pieces == kept.dressed_among && tint == kept.tint) return;
    kept.dress = dress_of(Site(pieces), tint);
    kept.dressed_among = std::move(pieces);
    kept.tint = tint;
}

FloorRule Dresser::floor_rule(const Moment* moment) {
    if (!has_endless_well_) {
        has_endless_well_ = std::ranges::any_of(gravity_.of(level_).sources(), [](const GravitySource& source) {
            return source.entity() && !source.reach();
        });
    }
    static const SourcesOff all_on;
    static const Frames at_rest;
    if (!moment) return {gravity_.last(), all_on, at_rest, gait_of(level_.settings().player), *has_endless_well_};
    const DynamicState& now = moment->after.dynamic;
    return {moment->compiled.gravity, now.sources_off, now.frames, moment->compiled.gait_in(now), *has_endless_well_};
}

void Dresser::note_gravity(const FloorRule& rule, const Moment* moment) {
    GravityState state{.run = moment ? &moment->compiled : nullptr,
                       .off = rule.off,
                       .gait = {rule.gait.slope_cos, rule.gait.radius, rule.gait.half_axis}};
    for (const GravitySource& source : rule.field.sources()) {
        if (rule.frames.is_still(source.frame())) continue;
        const Pose pose = rule.frames.shift(source.frame()).pose;
        state.moved.insert(state.moved.end(), {pose.position, pose.turn});
    }
    if (state == gravity_state_) return;
    gravity_state_ = std::move(state);
    ++gravity_version_;
    ++version_;
}

DressingPass Dresser::start(const Level& level, const Moment* moment, const PicturesOnDisk& pictures) {
    follow(level);
    // What has been seen piles up as the view travels. Starting again costs only what is in view.
    constexpr std::size_t views_kept = 16;
    constexpr std::size_t fewest_kept = 8192;
    most_drawn_ = std::max(most_drawn_, std::exchange(drawn_, 0));
    if (kept_.size() > std::max(fewest_kept, views_kept * most_drawn_)) kept_.clear();
    DressingPass pass{moment, pictures, floor_rule(moment)};
    note_gravity(pass.rule, moment);
    return pass;
}

std::shared_ptr<const Shapes> Dresser::marks_of(Kept& kept, const Entity& entity, const Condition& condition,
                                                const DressingPass& pass) const {
    const auto marks_in = [&](const Condition& shown) {
        Shapes marks;
        // A line has strips only on its floors, so its style tells nothing of the rest.
        draw_ground_marks(marks, {entity, level_.settings(), shown, pass.pictures},
                          kept.styled.piece->is_line ? "" : kept.style_name);
        return std::make_shared<const Shapes>(std::move(marks));
    };
    if (pass.moment && (is_restless_ground(entity) || entity.is<Platform>())) return marks_in(condition);
    if (!kept.marks) kept.marks = marks_in({});
    return kept.marks;
}

void Dresser::draw(DressingPass& pass, const Entity& entity, const Condition& condition, const Shift& carried) {
    ++drawn_;
    Kept& kept = kept_for(entity, pass.pictures);
    // Gravity is known only as the tick has left it. A ledge's shaking does not count.
    const Vec2 slid = entity.is<Platform>() ? condition.offset : Vec2{};
    const Shift felt = pass.moment ? pass.rule.frames.shift(pass.moment->frame_of(entity)) : Shift{};
    bring_up_to_date(kept, dress_tint(entity, condition, *kept.styled.style),
                     {pass.rule, felt.after(Shift::by(slid)), pass.pictures});

    const Shift to_rest = Shift::by(condition.offset).after({kept.seat.anchor});
    const Shift to_world = carried.after(to_rest);
    for (const DressPart& part : kept.dress) {
        if (to_rest.moved(part.bounds).overlaps(condition.area))
            pass.coats.add(part.coat, entity, moved_part(part.shapes, to_world));
    }
    if (!surface_of(entity)->is_plain() || crumbles(entity))
        pass.coats.add(Coat::marks, entity, moved_part(marks_of(kept, entity, condition, pass), carried));
}

}  // namespace apsis
