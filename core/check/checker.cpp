#include "core/check/checker.h"

#include <fmt/core.h>
#include <algorithm>
#include "core/base/limits.h"
#include "core/base/text.h"
#include "core/check/report.h"
#include "core/level/field.h"
#include "core/level/geometry.h"
#include "core/level/links.h"

namespace apsis {
namespace {

constexpr std::size_t most_points = 3'000'000;

/// Whether what entities' own checks read of the settings is the same.
bool same_for_entities(const Settings& a, const Settings& b) {
    return &a == &b || (a.folder == b.folder && a.layers == b.layers && a.sprites == b.sprites &&
                        a.sprite_libraries == b.sprite_libraries);
}

/// Such a change can neither make nor mend a fault of its own.
bool has_only_moved(const Entity& a, const Entity& b) {
    const auto rest = [](const Entity& e) {
        return std::tie(e.kind, e.layer, e.order, e.color, e.properties, e.extras);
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
    if (miss.x > 0.25) {
        report.about(*seam.right).warning("ground_gap", "position", says("gap", miss.x));
    } else if (std::abs(miss.y) > 0.25) {
        report.about(*seam.right).warning("ground_step", "position", says("step", std::abs(miss.y)));
    }
}

}  // namespace

void Checker::recheck(const Entity& entity, const Level& level) {
    Problems found;
    check_entity(entity, level, files_, Report(found));
    if (found.empty() && of_entities_.empty()) return;
    const auto entry = of_entities_.try_emplace(entity.key()).first;
    has_news_ = has_news_ || entry->second != found;
    entry->second = std::move(found);
    if (entry->second.empty()) of_entities_.erase(entry);
}

Checker::Touched Checker::follow_entities(const Level& level) {
    const Settings& settings = level.settings();
    const Entity* spawn = level.entities().first_of(kinds_of<Spawn>);
    Touched touched;
    const auto note = [&](const Entity* entity) {
        if (!entity) return;
        touched.kinds |= kind_bit(*entity);
        if ((kind_bit(*entity) & (terrain_kinds | kinds_of<Door>)) == 0) return;
        if (const std::optional<BlockEnds> ends =
                touched.block_ends.size() < 100 ? block_ends(*entity, settings) : std::nullopt)
            touched.block_ends.insert(touched.block_ends.end(), {ends->left, ends->right});

        if (spawn && !touched.ground_at_spawn && (is_terrain(*entity) || entity->is<Door>()))
            touched.ground_at_spawn =
                ++touched.grounds > 1000 || bounds_of(*entity, settings).contains(spawn->position);
    };
    EntityList::diff(level_.entities(), level.entities(), any_kind, [&](const Entity* before, const Entity* after) {
        note(before);
        note(after);
        if (before && after && has_only_moved(*before, *after)) return true;
        touched.ids = touched.ids || !before || !after || before->kind.index() != after->kind.index();
        if (before) points_ -= point_count(*before, settings);
        if (before) referring_.erase(before->key());
        if (!after) {
            has_news_ = of_entities_.erase(before->key()) > 0 || has_news_;
            return true;
        }
        points_ += point_count(*after, settings);
        if (has_references(*after)) referring_.insert(after->key());
        recheck(*after, level);
        return true;
    });
    if (touched.ids && level_.entities().size() > 0) {
        for (const EntityKey& key : referring_) recheck(*level.entities().find(key), level);
    }
    return touched;
}

// A block's problem rests on the ends that lie within two seams' widths of its left one.
void Checker::follow_seams(const Level& level, const Points& near, bool everywhere) {
    blocks_.follow(level.entities(), [&](const EntityList::Chunk& chunk) {
        std::vector<BlockEnds> blocks;
        for (std::size_t i = 0; i < chunk.kinds.size(); ++i) {
            if (const auto ends = chunk.kinds[i] == kinds_of<Ground> ? block_ends(*chunk.entities[i], level.settings())
                                                                     : std::nullopt)
                blocks.push_back(*ends);
        }
        return blocks;
    });
    const auto is_within = [&](Vec2 point, double widths) {
        return everywhere || std::ranges::any_of(near, [&](Vec2 end) {
                   return Box::around(end, widths * widest_seam).contains(point);
               });
    };
    std::vector<BlockEnds> blocks;
    std::set<const Entity*> doubted;
    for (const auto& chunk : blocks_.values()) {
        for (const BlockEnds& ends : *chunk) {
            if (!is_within(ends.left, 4) && !is_within(ends.right, 4)) continue;
            blocks.push_back(ends);
            if (!everywhere && is_within(ends.left, 2)) doubted.insert(ends.block);
        }
    }
    has_news_ =
        std::erase_if(of_seams_,
                      [&](const auto& entry) {
                          const Entity* block = level.entities().find(entry.first);
                          return everywhere || !block || !ends_of(*block, level.settings()) || doubted.contains(block);
                      }) > 0 ||
        has_news_;
    for (const Seam& seam : seams_among(blocks, level.settings().player)) {
        if (seam.is_closed() || (!everywhere && !doubted.contains(seam.right))) continue;
        report_seam(seam, Report(of_seams_[seam.right->key()]));
        has_news_ = true;
    }
}

void Checker::follow_whole(const Level& level, const Touched& touched, bool everything) {
    // Past the limit, the shapes are not made, since that is what would take too long.
    const bool fits = points_ <= most_points;
    const auto touches = [&](KindSet kinds) { return everything || (touched.kinds & kinds) != 0; };
    std::size_t place = 0;
    const auto follow = [&](bool is_due, const std::function<void(const Level&, const Report&)>& check) {
        Problems& kept = of_whole_.at(place++);
        Problems found;
        if (is_due) check(level, Report(found));
        if (!is_due || found == kept) return;
        kept = std::move(found);
        has_news_ = true;
    };
    follow(touches(kinds_of<Spawn, Goal>), check_start_and_end);
    follow(touches(kinds_of<Wire, Button, Trigger, Door>), check_wiring);
    follow(touches(kinds_of<Well, LineWell>), check_ranges);
    follow(touches(kinds_of<Spawn>) || touched.ground_at_spawn, [&](const Level&, const Report& report) {
        if (fits) check_spawn_is_clear(level, report);
    });
    follow(touches(kinds_of<Room>), check_rooms);
    follow(touches(source_kinds | kinds_of<Spawn, Checkpoint, Enemy, Ground>), [&](const Level&, const Report& report) {
        fits ? check_gravity(level, report)
             : report.error("too_complex", "",
                            "The level's ground and paths have more points than the limit of 3,000,000. A wave has 96 "
                            "a period, and solid tiles that overlap have many.");
    });
    follow(touches(kinds_of<Crate, Ball, Enemy, Well, LineWell, Button, Door, Platform>), check_crowding);
    follow(everything || touched.ids,
           [&](const Level&, const Report& report) { check_settings(level, files_, report); });
    if (!fits) of_seams_.clear();
    if (fits && touches(kinds_of<Ground>))
        follow_seams(level, touched.block_ends, everything || touched.block_ends.size() >= 100);
}

void Checker::gather() {
    all_.clear();
    for (const Problems& problems : of_whole_) all_.insert(all_.end(), problems.begin(), problems.end());
    for (const auto* by_entity : {&of_seams_, &of_entities_}) {
        for (const auto& [key, problems] : *by_entity) all_.insert(all_.end(), problems.begin(), problems.end());
    }
    std::ranges::stable_partition(all_, [](const Problem& p) { return p.severity == Severity::error; });
}

const Problems& Checker::problems(const Level& level, const ImageProbe& probe) {
    files_.probe = probe;
    if ((std::exchange(doubts_files_, false) && files_.have_changed()) ||
        !same_for_entities(level.settings(), level_.settings()))
        *this = {};
    const bool is_new = !std::exchange(is_started_, true);
    if (!is_new && level == level_) return all_;
    files_.probe = probe;
    files_.folder = level.settings().folder;

    const bool did_fit = points_ <= most_points;
    const Touched touched = follow_entities(level);
    follow_whole(level, touched, is_new || !level.same_settings(level_) || did_fit != (points_ <= most_points));
    level_ = level;
    if (std::exchange(has_news_, false)) gather();
    return all_;
}

}  // namespace apsis
