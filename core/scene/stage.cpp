#include "core/scene/stage.h"

#include <algorithm>

#include "apsis/camera.h"
#include "core/level/art/level_art.h"
#include "core/level/geometry.h"
#include "core/level/ground_traits.h"
#include "core/level/kind_table.h"
#include "core/scene/art/skin_looks.h"
#include "core/scene/art/tile_stills.h"
#include "core/scene/casing.h"
#include "core/scene/dots.h"
#include "core/scene/moved_shapes.h"
#include "core/scene/palette.h"
#include "core/scene/submerged.h"
#include "core/scene/terrain/dresser.h"
#include "core/scene/tile_looks.h"

namespace apsis {
namespace {

DrawDepth depth_of(const Entity& entity) {
    return info_of(entity.kind).depth.of(entity);
}

/// A faulty level may hold numbers that no float can.
float as_float(double number) {
    constexpr double largest = 1e30;
    return static_cast<float>(std::clamp(number, -largest, largest));
}

bool has_too_many_in_view(const Tiles& tiles, const Box& area) {
    constexpr double most_tiles = 30'000;  // More would not be drawn in one frame by software OpenGL.
    const double cells_in_view = area.size().x * area.size().y / std::max(tiles.cell.x * tiles.cell.y, 1.0);
    return std::min(cells_in_view, static_cast<double>(tiles.map.tiles().size())) > most_tiles;
}

void add_tiles_as_dots(Dots& dots, const Entity& entity, const Shift& shift, std::vector<Color> colors) {
    constexpr double least_opacity = 0.3;  // Even an unseen layer is to be found.
    const Tiles& tiles = *entity.as<Tiles>();
    for (Color& color : colors) color = color.faded(std::clamp(tiles.opacity, least_opacity, 1.0));
    const Pose pose = shift.moved(entity.pose());
    for (const PlacedTile& tile : tiles.map.tiles()) {
        const Vec2 centre = pose.to_world(scaled(tile.cell.corner() + Vec2{0.5, 0.5}, tiles.cell));
        dots.add(Box::between(centre - tiles.cell / 2, centre + tiles.cell / 2), colors[tile.face]);
    }
}

bool same_art(const Settings& a, const Settings& b) {
    return a.sprites == b.sprites && a.sprite_libraries == b.sprite_libraries && a.prefab_sprites == b.prefab_sprites &&
           a.art == b.art && a.layers == b.layers && a.folder == b.folder && a.gravity == b.gravity &&
           a.player.radius == b.player.radius && a.player.height == b.player.height && a.player.guns == b.player.guns;
}

}  // namespace

Stage::Part Stage::part_for(const EntityList::Chunk& chunk) const {
    const Settings& settings = level_.settings();
    const bool has_skins = !art_of(settings).skins.empty();
    Part part;
    part.items.reserve(chunk.entities.size());
    for (const EntityRef& shared : chunk.entities) {
        const Entity& entity = *shared;
        const KindInfo& kind = info_of(entity.kind);
        if (!kind.has_place || kind.pick_shape.of(entity) == PickShape::parts) continue;
        const Box box = travel_bounds(entity, settings);
        if (is_seen_where_placed(entity, settings)) part.extent.add(box);
        const double margin = look_margin(entity, box) + overhang_of_chosen_tiles(entity, settings, pictures_);
        part.items.push_back({
            .box = {as_float(box.min.x), as_float(box.min.y), as_float(box.max.x), as_float(box.max.y)},
            .margin = as_float(margin + 1),  // The extra px covers a float's rounding.
            .color = color_of(entity),
            .layer = static_cast<int>(settings.layer_of(entity)),
            .order = entity.order,
            .depth = static_cast<std::uint8_t>(kind.depth.of(entity)),
            .drifts = kind.is_art.of(entity) && settings.parallax_of(entity) != Vec2{1, 1},
            .roams = kind.roams,
            .changes_in_play = kind.changes_in_play.of(entity),
            .is_unplayed = shows_only_in_editor(entity),
            .is_tiles = entity.is<Tiles>(),
            .is_water = entity.is<Water>(),
            .is_situated = is_situated(entity),
            .rides = may_be_carried(entity) && !kind.roams,
            .entity = &shared,
        });
        if (dresser_) note_style(part.items.back());
        if (has_skins || kinds_of<Decor, Tiles>.contains(entity)) note_wear(part.items.back());
        part.is_animated = part.is_animated || part.items.back().is_animated;
    }
    return part;
}

void Stage::note_wear(Item& item) const {
    if (item.is_tiles) item.is_animated = has_moving_tiles(*(*item.entity)->as<Tiles>(), level_.settings(), pictures_);
    // A wire may make it a key, or give it a lock, with no change to its own chunk.
    for (const bool is_keyed : {false, true}) {
        const Wear wear = wear_of(**item.entity, {.is_key = is_keyed});
        item.is_animated = item.is_animated || wear.moves();
        if (!wear.outfit) continue;
        const double turning = item.roams ? length(item.bounds().size()) / 2 : 0;
        item.margin = std::max(item.margin, as_float(wear.outfit->reach() + turning));
    }
}

bool Stage::is_animated() const {
    return std::ranges::any_of(parts_.values(), [](const auto& part) { return part->is_animated; });
}

Wear Stage::player_wear() const {
    if (art_of(level_.settings()).skins.empty()) return {};
    const std::vector<const Entity*> spawns = level_.entities().of(kinds_of<Spawn>);
    return spawns.empty() ? wear_of({.kind = Spawn{}}) : wear_of(*spawns.front());
}

void Stage::show(const Level& level) {
    if (&level.settings() != &level_.settings() && !same_art(level.settings(), level_.settings())) {
        parts_ = {};
        riders_.reset();
        looks_.clear();
        pictures_.forget();
        dresser_ = art_of(level.settings()).styles.empty() ? nullptr : std::make_shared<Dresser>();
        wardrobe_ = {};
    }
    level_ = level;
    situations_.follow(level);
    if (dresser_) dresser_->follow(level);
    const bool has_changed =
        parts_.follow(level.entities(), [&](const EntityList::Chunk& chunk) { return part_for(chunk); });
    if (has_changed) riders_.reset();
}

Box Stage::extent() const {
    Box box;
    for (const auto& part : parts_.values()) box.add(part->extent);
    return box.empty() ? Box::around({}, 0) : box;
}

std::vector<const Entity*> Stage::back_to_front(std::vector<const Item*>& items) {
    std::ranges::stable_sort(items, {},
                             [](const Item* item) { return std::tuple(item->layer, item->order, item->depth); });
    std::vector<const Entity*> entities;
    entities.reserve(items.size());
    for (const Item* item : items) entities.push_back(item->entity->get());
    return entities;
}

std::vector<const Entity*> Stage::within(const Box& area, Vec2 view_centre) const {
    std::vector<const Item*> items = items_in(area, view_centre, false, nullptr);
    return back_to_front(items);
}

std::vector<const Entity*> Stage::tile_layers() const {
    std::vector<const Entity*> found = level_.entities().of(kinds_of<Tiles>);
    std::erase_if(found, [](const Entity* layer) { return layer->is_part; });
    std::ranges::stable_sort(
        found, {}, [&](const Entity* e) { return std::tuple(level_.settings().layer_of(*e), e->order, depth_of(*e)); });
    return found;
}

void Stage::draw_items(Scene& scene, const std::vector<const Item*>& items, const Box& area, const Moment* moment,
                       const Travel& travel, Credits* credits) const {
    const Settings& settings = level_.settings();
    constexpr int draws_kept = 64;  // A look that has been out of view for about a second is dropped.
    ++draws_;
    if (draws_ % draws_kept == 0)
        std::erase_if(looks_, [&](const auto& entry) { return entry.second.last_drawn < draws_ - draws_kept; });
    // That is most of a large level, and nothing need be asked about it.
    const auto is_still_ground = [&](const Item* item) {
        const bool may_change = item->changes_in_play || item->is_tiles || item->is_animated || (moment && item->rides);
        return item->depth == static_cast<std::uint8_t>(DrawDepth::ground) && !may_change;
    };
    std::vector<ShownWater> waters_behind;
    std::optional<DressingPass> dressing;
    if (dresser_) dressing.emplace(dresser_->start(level_, moment, pictures_));
    const Item* last = nullptr;
    for (const Item* item : items) {
        const Entity& entity = **item->entity;
        if (moment && !moment->in_editor && item->is_unplayed) continue;
        const Credit credit{PartRole::entity, &entity};
        if (dressing) {
            if (last && !share_coats(*last, *item)) dressing->coats.finish(scene, credits);
            last = item;
            const bool is_drawn = item->is_styled && draw_styled(scene, *dressing, *item, area, travel);
            credit_new_parts(credits, scene, credit);
            if (is_drawn) continue;
        }
        if (is_still_ground(item)) {
            scene.parts.push_back(kept_look(*item, {}));
            credit_new_parts(credits, scene, credit);
            continue;
        }
        Condition condition =
            moment ? moment->condition_of(entity) : Condition{.seconds = item->is_animated ? clock_ : 0};
        if (condition.pose &&
            !item->bounds().grown(item->margin).moved(condition.pose->position - entity.position).overlaps(area))
            continue;
        const Shift shift = shift_of(*item, area.centre(), moment);
        condition.area = area_at_rest(area, shift);
        if (item->is_situated) condition.situation = situations_.of(entity, moment);
        const bool is_hidden_by_game = condition.gone && !item->is_unplayed;
        if (item->is_tiles || (moment && (item->changes_in_play || condition.dimmed || is_hidden_by_game))) {
            scene.add(moved_shapes(look_of(entity, settings, condition, pictures_, wardrobe_), shift));
        } else if (travel && info_of(entity.kind).slides) {
            condition.offset = travel(entity);
            Entity at_start = entity;
            at_start.position -= condition.offset;
            scene.add(look_of(at_start, settings, condition, pictures_, wardrobe_));
        } else if (is_no_move(shift)) {
            scene.parts.push_back(kept_look(*item, condition));
        } else {
            scene.add(moved_shapes(*kept_look(*item, condition), shift));
        }
        if (item->is_water) waters_behind.push_back({&entity, shift});
        if (item->roams && !waters_behind.empty()) {
            const Shapes* skin = wear_of(entity).outfit ? scene.parts.back().get() : nullptr;
            scene.add(draw_wet_actor(entity, condition, skin, waters_behind, settings));
        }
        credit_new_parts(credits, scene, credit);
    }
    if (dressing) dressing->coats.finish(scene, credits);
}

const std::shared_ptr<const Shapes>& Stage::kept_look(const Item& item, const Condition& condition) const {
    const Entity& entity = **item.entity;
    Condition kept{.situation = condition.situation};
    const Still* still = nullptr;
    if (item.is_animated) {
        kept.seconds = condition.seconds;
        kept.seconds_in_state = condition.seconds_in_state;
        still = still_worn(entity, wear_of(entity, kept.situation), kept);
    }
    Look& look = looks_[&entity];
    if (!look.shapes || look.situation != kept.situation || look.still != still) {
        Shapes shapes = look_of(entity, level_.settings(), kept, pictures_, wardrobe_);
        look = {*item.entity, std::make_shared<const Shapes>(std::move(shapes)), kept.situation, still};
    }
    look.last_drawn = draws_;
    return look.shapes;
}

void Stage::draw_round_guides(Scene& scene, std::vector<const Item*> items, const Box& area, const Moment* moment,
                              const Travel& travel, const Scene& guides, Credits* credits) const {
    const auto first_near_layer = static_cast<int>(count_far_layers(level_.settings()));
    const auto first_near = std::ranges::lower_bound(items, first_near_layer, {}, &Item::layer);
    if (first_near != items.begin() && !guides.parts.empty()) {
        draw_items(scene, {items.begin(), first_near}, area, moment, travel, credits);
        items.erase(items.begin(), first_near);
    }
    scene.parts.insert(scene.parts.end(), guides.parts.begin(), guides.parts.end());
    draw_items(scene, items, area, moment, travel, credits);
}

void Stage::draw(Scene& scene, const Box& area, const Moment* moment, const Travel& travel, const Scene& guides,
                 Credits* credits) const {
    std::vector<const Item*> items = items_in(area, area.centre(), true, moment);
    back_to_front(items);
    draw_round_guides(scene, std::move(items), area, moment, travel, guides, credits);
}

std::vector<const Entity*> Stage::draw(Scene& scene, const Camera& camera, const Moment* moment, const Travel& travel,
                                       const Scene& guides) const {
    return draw_seen(scene, items_in(camera.visible(), camera.centre, true, moment), camera, moment, travel, guides);
}

void Stage::glance(Scene& scene, const Camera& camera) const {
    draw_seen(scene, items_in(camera.visible(), camera.centre, false, nullptr), camera, nullptr);
}

std::vector<const Entity*> Stage::draw_seen(Scene& scene, const std::vector<const Item*>& items, const Camera& camera,
                                            const Moment* moment, const Travel& travel, const Scene& guides) const {
    constexpr int most_looks = 1500;    // More would not be drawn in one frame by software OpenGL.
    constexpr double largest_dot = 24;  // px on screen, below which little of a look can be made out.
    const Box area = camera.visible();

    // In a run, those that roam are listed wherever they started, so their boxes say nothing.
    const auto is_in_place = [&](const Item* item) { return !moment || !item->roams; };
    const bool is_crowded = std::ranges::count_if(items, is_in_place) > most_looks;
    Dots dots(camera);
    std::vector<const Item*> in_full;
    for (const Item* item : items) {
        if (moment && !moment->in_editor && item->is_unplayed) continue;
        const Shift shift = shift_of(*item, camera.centre, moment);
        const Box box = is_no_move(shift) ? item->bounds() : shift.moved(item->bounds());
        const bool is_small = std::max(box.size().x, box.size().y) * camera.zoom <= largest_dot;
        if (item->is_tiles && has_too_many_in_view(*(*item->entity)->as<Tiles>(), area)) {
            const Entity& layer = **item->entity;
            add_tiles_as_dots(dots, layer, shift,
                              far_colors_of_faces(*layer.as<Tiles>(), level_.settings(), pictures_));
        } else if (item->is_tiles || !is_in_place(item) || !is_crowded || !is_small) {
            in_full.push_back(item);
        } else {
            const bool is_taken = moment && item->changes_in_play && moment->condition_of(**item->entity).gone;
            if (!is_taken) dots.add(box, item->color.faded(0.75));
        }
    }
    std::vector<const Entity*> drawn = back_to_front(in_full);
    draw_round_guides(scene, std::move(in_full), area, moment, travel, guides);
    dots.finish(scene);
    return drawn;
}

}  // namespace apsis
