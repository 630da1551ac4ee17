#include "editor/convert/maps/meaning/tile_guesses.h"

#include <algorithm>
#include <set>
#include "editor/convert/maps/meaning/footing.h"
#include "editor/convert/maps/meaning/words.h"
#include "editor/convert/maps/trip/tiled_objects.h"

namespace apsis {
namespace {

/// In px. A start that is placed by hand lies within about this of what it stands on.
constexpr double standing_gap = 8;

/// A choice, and what is known of it.
struct TileRow {
    TileChoice choice;
    std::size_t layer_row = 0;       ///< Its own place, unless it is a class of tiles.
    std::string layer;               ///< The name of its layer.
    std::optional<TileRole> said;    ///< By names or properties.
    std::size_t pictured_count = 0;  ///< How often the tile in its picture is placed.
    bool is_said_by_property = false;
    bool is_own = false;  ///< It is of a layer that Apsis exported.

    /// Whether the evidence may make it solid.
    bool is_undecided() const { return !said && !is_own && choice.count > 0; }
};

/// By its properties, its name, its class, and its groups' names, in that order.
std::optional<TileRole> role_said_of(const ForeignLayer& layer) {
    if (layer.parallax != Vec2{1, 1}) return TileRole::art;
    std::optional<TileRole> role = label_in(layer.properties).role;
    Names names{layer.name, layer.type};
    names.insert(names.end(), layer.groups.begin(), layer.groups.end());
    for (const std::string& name : names) {
        const std::optional<TileRole> named = role_named(name);
        // "Ground" of the class "Slippery" is ice.
        const bool says_more = role == TileRole::solid && named > TileRole::solid && !makes_things(*named);
        if (!role || says_more) role = named;
    }
    return role;
}

std::optional<TileRole> role_said_of_value(const FaceSource& source, const ForeignLayer& layer) {
    const std::optional<TileRole> of_layer = role_said_of(layer);
    if (of_layer == TileRole::art) return of_layer;
    std::optional<TileRole> role = role_named(source.value);
    if (!role) role = label_of(source).role;
    // The "blocks" of a layer that is called "Ice" are ice.
    if (!role || (role == TileRole::solid && of_layer > TileRole::solid)) role = of_layer;
    return !role && names_material(source.value) ? TileRole::solid : role;
}

std::optional<TileRole> role_said_of_class(const TileLabel& label, const ForeignLayer& layer) {
    if (layer.parallax != Vec2{1, 1}) return std::nullopt;
    // The same wall tile is often used in the background too, and a one-way layer's tiles may be called solid.
    if (label.role == TileRole::solid && role_said_of(layer).value_or(TileRole::solid) != TileRole::solid)
        return std::nullopt;
    return label.role;
}

class TileGuesser {
public:
    explicit TileGuesser(const std::vector<KindChoice>& kinds) : kinds_(kinds) {
        for (const KindChoice& choice : kinds) {
            if (choice.kind == automatic_kind) automatic_types_.insert(choice.type);
        }
    }

    void add(const ForeignLayer& layer) {
        if (layer.is_scenery || is_preview(layer)) return;
        if (layer.has_cells && !is_own(layer)) add_tiles(layer);
        for (const ForeignObject& object : layer.objects) {
            const bool has_shape = !object.points.empty() || !object.rings().empty();
            if (has_shape && automatic_types_.contains(type_of(object, layer))) add_shape(object, layer);
        }
    }

    std::vector<TileChoice> finish(const ForeignGame& game) {
        leave_tiles_to_values();
        tell_platforms_from_walls();
        for (TileRow& row : rows_) row.choice.role = first_role_for(row);
        if (!is_own_export(game)) {
            follow_footings(game);
            if (!has_ground()) take_fullest_as_ground();
        }
        for (TileRow& row : rows_) row.choice.guess = row.choice.role;
        return choices();
    }

private:
    std::size_t row_for(const std::string& name, TileGroup group, const ForeignLayer& layer) {
        const auto [entry, is_new] = places_.try_emplace(name, rows_.size());
        if (is_new) rows_.push_back({{name, group}, entry->second, layer.name, role_said_of(layer)});
        return entry->second;
    }

    std::size_t row_of_face(const ForeignLayer& layer, const FaceSource& source, const std::string& name) {
        if (places_.contains(name)) return places_.at(name);
        if (!source.value.empty()) {
            const std::size_t place = row_for(name, TileGroup::value, layer);
            rows_[place].said = role_said_of_value(source, layer);
            return place;
        }
        const std::size_t layer_row = row_for(layer.name, TileGroup::tile_layer, layer);
        if (name == layer.name) return layer_row;
        const std::size_t place = row_for(name, TileGroup::tile_class, layer);
        const TileLabel label = label_of(source);
        rows_[place].layer_row = layer_row;
        rows_[place].said = role_said_of_class(label, layer);
        rows_[place].is_said_by_property = !label.property.empty();
        return place;
    }

    void add_tiles(const ForeignLayer& layer) {
        std::vector<std::size_t> counts(layer.faces.size());
        for (const PlacedTile& tile : layer.tiles) ++counts[tile.face];
        for (std::size_t i = 0; i < layer.faces.size(); ++i) {
            const std::string name = choice_name_of(layer, layer.sources[i]);
            if (name.empty()) continue;
            const std::size_t place = row_of_face(layer, layer.sources[i], name);
            count_tiles(rows_[place], layer.faces[i], counts[i]);
            const bool follows_layer = rows_[place].layer_row != place && !rows_[place].said;
            if (follows_layer) count_tiles(rows_[rows_[place].layer_row], layer.faces[i], counts[i]);
        }
    }

    static void count_tiles(TileRow& row, const TileFace& face, std::size_t count) {
        row.choice.count += count;
        row.choice.has_shapes = row.choice.has_shapes || !face.collision.empty();
        if (count < row.pictured_count) return;
        row.pictured_count = count;
        row.choice.picture = {
            .image = face.image, .region = face.region, .color = face.color, .tile_set = face.tile_set};
    }

    void add_shape(const ForeignObject& object, const ForeignLayer& layer) {
        TileRow& row = rows_[row_for(layer.name, TileGroup::object_layer, layer)];
        if (row.choice.count == 0) row.choice.picture = {object.face.image, object.face.region};
        ++row.choice.count;
        row.choice.has_shapes = row.choice.has_shapes || is_marked_solid(object);
        row.is_own = is_own(layer);
        // A shape that is added to one of our own layers is ground only if it says so itself.
        if (row.is_own) row.said.reset();
        if (row.said && makes_things(*row.said)) row.said = TileRole::art;
    }

    /// Where an IntGrid has the ground, tile layers that are named like it are only its art.
    void leave_tiles_to_values() {
        const bool has_values = std::ranges::any_of(rows_, [](const TileRow& row) {
            return row.choice.group == TileGroup::value && row.said.value_or(TileRole::solid) == TileRole::solid;
        });
        for (TileRow& row : rows_) {
            if (has_values && row.choice.group == TileGroup::tile_layer && row.said == TileRole::solid)
                row.said.reset();
        }
    }

    /// A value that is called "platform", in an IntGrid that has other ground, is there to differ from that.
    void tell_platforms_from_walls() {
        const auto is_solid_value = [](const TileRow& row) {
            return row.choice.group == TileGroup::value && row.said == TileRole::solid;
        };
        const auto is_platform = [](const TileRow& row) {
            return names_platform(std::string_view(row.choice.name).substr(row.layer.size()));
        };
        std::set<std::string> with_walls;
        for (const TileRow& row : rows_) {
            if (is_solid_value(row) && !is_platform(row)) with_walls.insert(row.layer);
        }
        for (TileRow& row : rows_) {
            if (is_solid_value(row) && is_platform(row) && with_walls.contains(row.layer)) row.said = TileRole::one_way;
        }
    }

    /// Where some of a layer's tiles have a property that says that they collide, the others do not.
    bool has_tiles_said_solid(const TileRow& layer) const {
        return std::ranges::any_of(rows_, [&](const TileRow& row) {
            return row.layer_row == layer.layer_row && row.is_said_by_property && row.said == TileRole::solid;
        });
    }

    TileRole first_role_for(const TileRow& row) const {
        const TileChoice& choice = row.choice;
        if (choice.group == TileGroup::tile_class) return row.said.value_or(TileRole::as_layer);
        const TileRole unnamed = choice.has_shapes ? TileRole::shapes : TileRole::art;
        if (row.said != TileRole::solid) return row.said.value_or(unnamed);
        // Likewise where some objects say that they are bodies.
        const bool has_own_marks =
            choice.group == TileGroup::object_layer ? choice.has_shapes : has_tiles_said_solid(row);
        return has_own_marks ? unnamed : TileRole::solid;
    }

    /// The row whose role it has.
    TileRow& deciding_row(const std::string& name) {
        TileRow& row = rows_[places_.at(name)];
        return row.choice.role == TileRole::as_layer ? rows_[row.layer_row] : row;
    }

    /// Makes what the starts stand on solid. Where names have told of ground already, half of them must agree.
    void follow_footings(const ForeignGame& game) {
        std::map<TileRow*, std::size_t> votes;
        std::size_t starts = 0;
        for (const ForeignMap& map : game.maps) {
            const Meanings meanings({.tiles = choices(), .kinds = kinds_});
            const std::optional<Box> start = start_in(map, meanings);
            if (!start) continue;
            ++starts;
            TileRow* row = missing_ground_in(footings_of(*start, map, meanings));
            if (row && !has_ground()) make_solid(*row);
            if (row) ++votes[row];
        }
        for (const auto& [row, count] : votes) {
            if (2 * count >= starts) make_solid(*row);
        }
    }

    /// What a start would stand or land on, if that were solid. Null if it has ground as things are.
    TileRow* missing_ground_in(const StartFootings& under) {
        std::map<TileRow*, StartFooting> footings;
        for (const auto& [name, footing] : under.by_choice) {
            if (!places_.contains(name)) continue;
            StartFooting& merged = footings[&deciding_row(name)];
            merged = {std::min(merged.drop, footing.drop), merged.buries || footing.buries};
        }
        double drop_to_ground = under.of_things.drop;
        TileRow* nearest = nullptr;
        const auto unlikeliness = [&](TileRow* row) {
            // Of those that are as near, a value comes before its art, and tiles before objects.
            return std::tuple(footings[row].drop, row->choice.group != TileGroup::value, row->choice.group,
                              -static_cast<double>(row->choice.count));
        };
        for (const auto& [row, footing] : footings) {
            if (is_ground(row->choice.role)) drop_to_ground = std::min(drop_to_ground, footing.drop);
            const bool may_hold = row->is_undecided() && !is_ground(row->choice.role) && !footing.buries;
            if (may_hold && (!nearest || unlikeliness(row) < unlikeliness(nearest))) nearest = row;
        }
        if (!nearest) return nullptr;
        const double drop = footings[nearest].drop;
        const bool is_stood_on = drop <= standing_gap && drop_to_ground > drop + standing_gap;
        const bool is_landed_on = drop < Box::endless && (drop_to_ground == Box::endless || !has_ground());
        return is_stood_on || is_landed_on ? nearest : nullptr;
    }

    bool has_ground() const {
        // One-way ledges are seldom all of it.
        const auto is_ground_row = [](const TileRow& row) {
            return is_ground(row.choice.role) && row.choice.role != TileRole::one_way && row.choice.count > 0;
        };
        const auto is_ground_type = [](const KindChoice& choice) { return choice.kind == "solid" && choice.count > 0; };
        return std::ranges::any_of(kinds_, is_ground_type) || std::ranges::any_of(rows_, is_ground_row);
    }

    /// The nameless values of one IntGrid are most often sorts of ground.
    void make_solid(TileRow& ground) {
        const bool takes_others = ground.choice.group == TileGroup::value && !has_ground();
        ground.choice.role = TileRole::solid;
        for (TileRow& row : rows_) {
            if (takes_others && row.layer == ground.layer && !row.said) row.choice.role = TileRole::solid;
        }
    }

    void take_fullest_as_ground() {
        const auto likeliness = [](const TileRow& row) {
            const bool may_be = row.is_undecided() &&
                                (row.choice.group == TileGroup::value || row.choice.group == TileGroup::tile_layer);
            return std::tuple(may_be, row.choice.group == TileGroup::value, !names_foreground(row.choice.name),
                              row.choice.count);
        };
        const auto fullest = std::ranges::max_element(rows_, {}, likeliness);
        if (fullest != rows_.end() && std::get<0>(likeliness(*fullest))) make_solid(*fullest);
    }

    std::vector<TileChoice> choices() const {
        std::vector<TileChoice> all;
        all.reserve(rows_.size());
        for (const TileRow& row : rows_) all.push_back(row.choice);
        return all;
    }

    const std::vector<KindChoice>& kinds_;
    std::set<std::string> automatic_types_;
    std::vector<TileRow> rows_;
    std::map<std::string, std::size_t> places_;
};

}  // namespace

std::vector<TileChoice> guess_tiles(const ForeignGame& game, const std::vector<KindChoice>& kinds) {
    TileGuesser guesser(kinds);
    for (const ForeignMap& map : game.maps) {
        for (const ForeignLayer& layer : map.layers) guesser.add(layer);
    }
    return guesser.finish(game);
}

}  // namespace apsis
