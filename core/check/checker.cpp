#include "core/check/checker.h"

#include <fmt/core.h>

#include <algorithm>

#include "core/base/limits.h"
#include "core/base/text.h"
#include "core/check/validators.h"
#include "core/level/art/art_names.h"
#include "core/level/art/level_art.h"
#include "core/level/geometry.h"
#include "core/level/kind_table.h"
#include "core/level/links.h"
#include "core/level/typing.h"

namespace apsis {
namespace {

/// Of all the level's ground and paths. More would take seconds to compile, and gigabytes to hold.
constexpr std::size_t most_points = 3'000'000;
/// Once an edit has moved so many ends of blocks, it is quicker to look at every seam than at those near each.
constexpr std::size_t most_block_ends = 100;
/// Once an edit has changed so much ground, it is quicker to look at the spawn again than to ask if each piece is near.
constexpr int most_grounds = 1000;

/// Whether the two have art with the same names, whatever its items hold.
bool same_art_names(const Settings& a, const Settings& b) {
    bool are_same = art_base_of(a).error.empty() == art_base_of(b).error.empty();
    for_each_named_list([&](Meaning meaning, auto) {
        are_same = are_same && art_names(art_of(a), meaning) == art_names(art_of(b), meaning);
    });
    return are_same;
}

/// Whether what entities' own checks read of the settings is the same.
bool same_for_entities(const Settings& a, const Settings& b) {
    return &a == &b || (a.folder == b.folder && a.is_prefab == b.is_prefab && a.layers == b.layers &&
                        a.sprites == b.sprites && a.sprite_libraries == b.sprite_libraries &&
                        a.prefab_sprites == b.prefab_sprites && a.types == b.types && same_art_names(a, b));
}

/// Such a change can neither make nor mend a fault of its own.
bool has_only_moved(const Entity& a, const Entity& b) {
    const auto rest = [](const Entity& e) {
        return std::tie(e.kind, e.layer, e.order, e.color, e.skin, e.parent, e.properties, e.extras, e.typing);
    };
    const auto is_in_range = [](const Entity& e) {
        return Box::around({}, limits::coordinate).contains(e.position) && Range{}.contains(e.angle);
    };
    return is_in_range(a) && is_in_range(b) && !b.is<Tiles>() && !b.id.empty() && rest(a) == rest(b);
}

void report_seam(const Seam& seam, const Report& report) {
    const Vec2 miss = unrotated(seam.miss, seam.left->pose().turn);
    const auto says = [&](std::string_view fault, double size) {
        return fmt::format("There is a {} of {} px between its height line and that of the block to its left.", fault,
                           number_text(size, 1));
    };
    if (miss.x > seam_tolerance) {
        report.about(*seam.right).warning("ground_gap", "position", says("gap", miss.x));
    } else if (std::abs(miss.y) > seam_tolerance) {
        report.about(*seam.right).warning("ground_step", "position", says("step", std::abs(miss.y)));
    }
}

std::vector<BlockEnds> blocks_in(const EntityList::Chunk& chunk, const Settings& settings) {
    std::vector<BlockEnds> blocks;
    for (std::size_t i = 0; i < chunk.kinds.size(); ++i) {
        if (!kinds_of<Ground>.contains(chunk.kinds[i])) continue;
        const std::optional<BlockEnds> ends = block_ends(*chunk.entities[i], settings);
        if (ends) blocks.push_back(*ends);
    }
    return blocks;
}

void report_too_many_points(const Level&, const Report& report) {
    report.error("too_complex", "",
                 "The level's ground and paths have more points than the limit of 3,000,000. A wave has 96 a period, "
                 "and solid tiles that overlap have many.");
}

void check_nothing(const Level&, const Report&) {}

}  // namespace

/// What an edit has touched.
struct Checker::Touched {
    bool everything = false;
    KindSet kinds;
    bool ids = false;      ///< An entity has come, gone or become another kind or type.
    bool parents = false;  ///< It has touched an entity that has one.
    bool ground_at_spawn = false;
    int grounds = 0;
    Points block_ends;

    bool any_of(KindSet some) const { return everything || kinds.overlaps(some); }

    /// Notes an entity as it was, or as it is. `spawn` may be null.
    void note(const Entity& entity, const Entity* spawn, const Settings& settings) {
        kinds.insert(entity.kind.index());
        if (!entity.parent.empty()) parents = true;
        if (!is_terrain(entity) && !entity.is<Door>()) return;
        if (block_ends.size() < most_block_ends) {
            const std::optional<BlockEnds> ends = apsis::block_ends(entity, settings);
            if (ends) block_ends.insert(block_ends.end(), {ends->left, ends->right});
        }
        if (!spawn || ground_at_spawn) return;
        ++grounds;
        ground_at_spawn = grounds > most_grounds || bounds_of(entity, settings).contains(spawn->position);
    }
};

bool Checker::shapes_fit() const {
    return points_ <= most_points;
}

void Checker::keep_problems_of(const EntityKey& key, Problems found) {
    if (found.empty()) {
        const std::size_t dropped = of_entities_.erase(key);
        if (dropped > 0) has_news_ = true;
        return;
    }
    Problems& kept = of_entities_[key];
    if (kept != found) has_news_ = true;
    kept = std::move(found);
}

void Checker::recheck(const Entity& entity, const Level& level) {
    Problems found;
    check_entity(entity, level, files_, Report(found));
    if (!found.empty() || !of_entities_.empty()) keep_problems_of(entity.key(), std::move(found));
}

void Checker::forget(const Entity& entity, const Settings& settings) {
    points_ -= point_count(entity, settings);
    referring_.erase(entity.key());
}

void Checker::learn(const Entity& entity, const Level& level) {
    points_ += point_count(entity, level.settings());
    if (has_references(entity)) referring_.insert(entity.key());
    recheck(entity, level);
}

Checker::Touched Checker::follow_entities(const Level& level) {
    const Settings& settings = level.settings();
    const Entity* spawn = level.entities().first_of(kinds_of<Spawn>);
    Touched touched;
    EntityList::diff(level_.entities(), level.entities(), any_kind, [&](const Entity* before, const Entity* after) {
        if (before) touched.note(*before, spawn, settings);
        if (after) touched.note(*after, spawn, settings);
        if (before && after && has_only_moved(*before, *after)) return true;
        const bool is_same_sort =
            before && after && before->kind.index() == after->kind.index() && type_name(*before) == type_name(*after);
        if (!is_same_sort) touched.ids = true;
        if (before) forget(*before, settings);
        if (after) {
            learn(*after, level);
        } else {
            keep_problems_of(before->key(), {});
        }
        return true;
    });
    const bool all_are_new = level_.entities().size() == 0;
    if (touched.ids && !all_are_new) {
        for (const EntityKey& key : referring_) recheck(*level.entities().find(key), level);
    }
    return touched;
}

// A block's problem rests on the ends that lie within two seams' widths of its left one. So a block that near a change
// is in doubt, and judging it takes the blocks within two widths more.
void Checker::follow_seams(const Level& level, const Touched& touched) {
    constexpr double doubted_reach = 2 * widest_seam;
    constexpr double consulted_reach = 2 * doubted_reach;
    const Settings& settings = level.settings();
    const bool everywhere = touched.everything || touched.block_ends.size() >= most_block_ends;
    const auto is_near_change = [&](Vec2 point, double reach) {
        return std::ranges::any_of(touched.block_ends,
                                   [&](Vec2 end) { return Box::around(end, reach).contains(point); });
    };

    blocks_.follow(level.entities(), [&](const EntityList::Chunk& chunk) { return blocks_in(chunk, settings); });
    std::vector<BlockEnds> consulted;
    std::set<const Entity*> doubted;
    for (const auto& chunk : blocks_.values()) {
        for (const BlockEnds& ends : *chunk) {
            if (everywhere) {
                consulted.push_back(ends);
            } else if (is_near_change(ends.left, consulted_reach) || is_near_change(ends.right, consulted_reach)) {
                consulted.push_back(ends);
                if (is_near_change(ends.left, doubted_reach)) doubted.insert(ends.block);
            }
        }
    }
    const auto is_doubted = [&](const Entity* block) { return everywhere || doubted.contains(block); };

    const std::size_t dropped = std::erase_if(of_seams_, [&](const auto& entry) {
        const Entity* block = level.entities().find(entry.first);
        return !block || is_doubted(block) || !ends_of(*block, settings);
    });
    if (dropped > 0) has_news_ = true;
    for (const Seam& seam : seams_among(consulted, settings.player)) {
        if (seam.is_closed() || !is_doubted(seam.right)) continue;
        report_seam(seam, Report(of_seams_[seam.right->key()]));
        has_news_ = true;
    }
}

void Checker::follow_rules(const Level& level, const Touched& touched) {
    struct Rule {
        bool is_due;
        std::function<void(const Level&, const Report&)> check;
    };
    static const KindSet wired = kinds_with(&KindInfo::needs_wire) | kinds_of<Wire>;
    static const KindSet weighed = kinds_with(&KindInfo::needs_gravity) | source_kinds;
    static const KindSet crowding = kinds_with(&KindInfo::roams) | kinds_with(&KindInfo::slides) | source_kinds;
    static const KindSet swept = terrain_kinds | source_kinds | kinds_with(&KindInfo::slides) | kinds_of<Mover>;
    const auto check_own_settings = [this](const Level& whole, const Report& report) {
        check_settings(whole, files_, report);
    };
    // A prefab has its start, its goal and its gravity from the level that it is placed in.
    const bool is_played = !level.settings().is_prefab;
    const std::vector<Rule> rules{
        {is_played && touched.any_of(kinds_of<Spawn, Goal>), check_start_and_end},
        {touched.any_of(wired), check_wiring},
        {touched.any_of(source_kinds), check_ranges},
        {touched.any_of(kinds_of<Spawn>) || touched.ground_at_spawn,
         shapes_fit() ? check_spawn_is_clear : check_nothing},
        {touched.any_of(kinds_of<Room>), check_rooms},
        {is_played && touched.any_of(weighed), shapes_fit() ? check_gravity : report_too_many_points},
        {is_played && touched.any_of(kinds_of<Pickup>), check_power_ups},
        {is_played && touched.any_of(kinds_of<Pickup, Enemy, Wire>), check_guards},
        {touched.any_of(crowding), check_crowding},
        {touched.everything || touched.parents || touched.ids, check_parents},
        {touched.parents || touched.any_of(swept), shapes_fit() ? check_motion : check_nothing},
        {touched.any_of(kinds_of<Instance>) || touched.ids, check_instances},
        {touched.everything || touched.ids, check_own_settings},
    };
    of_rules_.resize(rules.size());
    for (std::size_t i = 0; i < rules.size(); ++i) {
        if (!rules[i].is_due) continue;
        Problems found;
        rules[i].check(level, Report(found));
        if (found != of_rules_[i]) has_news_ = true;
        of_rules_[i] = std::move(found);
    }
}

void Checker::gather() {
    all_.clear();
    for (const Problems& problems : of_rules_) all_.insert(all_.end(), problems.begin(), problems.end());
    for (const auto* by_entity : {&of_seams_, &of_entities_}) {
        for (const auto& [key, problems] : *by_entity) all_.insert(all_.end(), problems.begin(), problems.end());
    }
    std::ranges::stable_partition(all_, [](const Problem& p) { return p.severity == Severity::error; });
    has_news_ = false;
}

bool Checker::must_start_afresh(const Level& level) {
    if (!same_for_entities(level.settings(), level_.settings())) return true;
    if (!doubts_files_) return false;
    doubts_files_ = false;
    return files_.have_changed();
}

const Problems& Checker::problems(const Level& level, const ImageProbe& probe, const files::Reader& reader) {
    files_.probe = probe;
    files_.reader = reader;
    const bool starts_afresh = must_start_afresh(level);
    if (starts_afresh) *this = {};
    if (is_started_ && level == level_) return all_;
    files_.probe = probe;
    files_.reader = reader;
    files_.folder = level.settings().folder;

    const bool did_fit = shapes_fit();
    Touched touched = follow_entities(level);
    touched.everything = !is_started_ || !level.same_settings(level_) || did_fit != shapes_fit();
    follow_rules(level, touched);
    if (!shapes_fit()) {
        of_seams_.clear();
    } else if (touched.any_of(kinds_of<Ground>)) {
        follow_seams(level, touched);
    }
    level_ = level;
    is_started_ = true;
    if (has_news_) gather();
    return all_;
}

}  // namespace apsis
