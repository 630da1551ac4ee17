#include "editor/jobs/import_preview.h"

#include <numeric>

#include "core/base/paths.h"
#include "core/image/image.h"
#include "editor/convert/maps/building/build_level.h"
#include "editor/convert/maps/meaning/labels.h"
#include "editor/convert/maps/world/build_world.h"

namespace apsis {
namespace {

/// Finds where the things of each row lie.
class RowFinder {
public:
    explicit RowFinder(const ImportOrder& order) : order_(order) {
        const ImportChoices& choices = order.choices;
        for (std::size_t i = 0; i < choices.tiles.size(); ++i) tile_rows_[choices.tiles[i].name] = i;
        for (std::size_t i = 0; i < choices.kinds.size(); ++i)
            kind_rows_[choices.kinds[i].type] = choices.tiles.size() + i;
    }

    std::map<std::size_t, std::vector<Box>> places_in(const ImportedLevel& level) {
        for (const std::size_t place : level.maps) {
            const ForeignMap& map = order_.game->maps[place];
            // One that is back from Tiled lies where it did before it went.
            if (is_own_export(map)) continue;
            shift_ = map.place - level.origin;
            for (const ForeignLayer& layer : map.layers) {
                if (layer.is_scenery) continue;
                add_tiles(layer);
                add_objects(layer);
            }
        }
        return std::exchange(places_, {});
    }

private:
    using Rows = std::map<std::string, std::size_t>;

    /// Null if there is no such row.
    std::vector<Box>* boxes_of(const Rows& rows, const std::string& name) {
        const auto row = rows.find(name);
        return row == rows.end() ? nullptr : &places_[row->second];
    }

    /// A box that goes on from the last, to its right, joins that.
    void add_box(std::vector<Box>* boxes, const Box& in_map) const {
        constexpr std::size_t most_boxes = 4000;  // About what a frame of the interface can paint.
        constexpr double touching = 0.01;         // Px.
        if (!boxes) return;
        const double scale = order_.choices.scale;
        const Box box{(in_map.min + shift_) * scale, (in_map.max + shift_) * scale};
        const bool goes_on = !boxes->empty() && boxes->back().min.y == box.min.y && boxes->back().max.y == box.max.y &&
                             std::abs(boxes->back().max.x - box.min.x) < touching;
        if (goes_on) {
            boxes->back().add(box);
        } else if (boxes->size() < most_boxes) {
            boxes->push_back(box);
        }
    }

    void add_tiles(const ForeignLayer& layer) {
        std::vector<std::vector<Box>*> by_face;
        by_face.reserve(layer.sources.size());
        for (const FaceSource& source : layer.sources)
            by_face.push_back(boxes_of(tile_rows_, choice_name_of(layer, source)));
        for (const PlacedTile& tile : layer.tiles) {
            const Box cells = box_in_cells(tile, layer.faces[tile.face]);
            add_box(by_face[tile.face],
                    Box{scaled(cells.min, layer.cell), scaled(cells.max, layer.cell)}.moved(layer.corner));
        }
    }

    void add_objects(const ForeignLayer& layer) {
        for (const ForeignObject& object : layer.objects) {
            Box box;
            for (const Vec2 point : object.points) box.add(object.pose().to_world(point));
            if (box.empty()) box = object.box().bounds();
            add_box(boxes_of(kind_rows_, type_of(object, layer)), box);
            add_box(boxes_of(tile_rows_, layer.name), box);
        }
    }

    const ImportOrder& order_;
    Rows tile_rows_;
    Rows kind_rows_;
    Vec2 shift_;  ///< From the map in hand to its level, before the scale.
    std::map<std::size_t, std::vector<Box>> places_;
};

std::map<std::string, std::string> automatic_kinds_in(const ImportOrder& order) {
    ImportChoices choices = order.choices;
    choices.kinds.clear();
    const Meanings meanings(choices);
    std::map<std::string, std::string> kinds;
    for (const ForeignMap& map : order.game->maps) {
        for (const ForeignLayer& layer : map.layers) {
            for (const ForeignObject& object : layer.objects) {
                const std::string kind = meanings.kind_of(object, layer);
                std::string& known = kinds.try_emplace(type_of(object, layer), kind).first->second;
                if (known != kind) known.clear();
            }
        }
    }
    std::erase_if(kinds, [](const auto& entry) { return entry.second.empty(); });
    return kinds;
}

std::set<std::string> missing_pictures_in(const ImportOrder& order) {
    std::set<std::string> pictures;
    for (const TileChoice& choice : order.choices.tiles) pictures.insert(choice.picture.image);
    for (const KindChoice& choice : order.choices.kinds) pictures.insert(choice.picture.image);
    for (const auto& [name, set] : order.game->art.tile_sets) pictures.insert(set.image);
    std::erase_if(pictures, [](const std::string& path) { return path.empty() || probe_image(path).has_value(); });
    return pictures;
}

bool has_only_pickups_to_end_it(const Level& level) {
    const Entity* goal = level.entities().first_of(kinds_of<Goal>);
    return level.entities().first_of(kinds_of<Pickup>) && (!goal || goal->as<Goal>()->needs_pickups);
}

Result<ImportedWorld> build_for_preview(ImportPreview& preview, const WorkProgress& progress) {
    const ImportOrder& order = preview.order;
    if (order.makes_world()) {
        return import_target(order.out, order.source).and_then([&](const ImportTarget& target) {
            preview.is_again = target.is_import_again();
            preview.makes_project = target.makes_project;
            return build_world(*order.game, order.choices, target, progress);
        });
    }
    return build_level(*order.game, order.choices, progress).map([&](const Imported& imported) {
        MapPlaces maps(order.game->maps.size());
        std::iota(maps.begin(), maps.end(), 0);
        return ImportedWorld{.levels = {{paths::stem(order.source), "", imported.level, maps, imported.warnings}},
                             .dropped = imported.dropped};
    });
}

}  // namespace

ImportPreview preview_of(const ImportOrder& order, const WorkProgress& progress) {
    ImportPreview preview{order};
    const Result<ImportedWorld> world = read_as_chosen(order, progress).and_then([&](ImportOrder read) {
        preview.order = std::move(read);
        return build_for_preview(preview, progress);
    });
    if (!world) {
        preview.error = world.error().message;
        return preview;
    }
    RowFinder finder(preview.order);
    for (const ImportedLevel& each : world->levels) {
        progress.reach(1.0);
        preview.levels.push_back({each.id, each.level, finder.places_in(each)});
        if (has_only_pickups_to_end_it(each.level)) preview.may_end_with_pickups = true;
    }
    preview.reader = world->reader;
    preview.warnings = world->warnings();
    preview.dropped = world->dropped;
    preview.tuning_words = tuning_words(world->levels.front().level, preview.order.choices.tuning);
    preview.automatic_kinds = automatic_kinds_in(preview.order);
    preview.missing_pictures = missing_pictures_in(preview.order);
    return preview;
}

}  // namespace apsis
