#include "editor/convert/maps/meaning/kind_guesses.h"

#include <algorithm>
#include <set>
#include "core/base/text.h"
#include "editor/convert/maps/meaning/labels.h"
#include "editor/convert/maps/meaning/routes.h"
#include "editor/convert/maps/meaning/words.h"
#include "editor/convert/maps/trip/tiled_objects.h"

namespace apsis {
namespace {

bool is_start_or_exit(std::string_view kind) {
    return kind == "spawn" || kind == "goal";
}

/// By its type, its name, its tags, and a property such as `type`, in that order.
NamedKind kind_by_own_words(const ForeignObject& object) {
    Names names{object.type, object.name};
    names.insert(names.end(), object.tags.begin(), object.tags.end());
    for (const Property& property : object.properties) {
        // Where it has a type, such a property says only which variety it is.
        if (object.type.empty() && is_sort_property(property)) names.push_back(std::get<std::string>(property.value));
    }
    for (const std::string& name : names) {
        const NamedKind named = kind_named(name);
        if (named.kind != automatic_kind) return named;
    }
    return {};
}

NamedKind kind_by_layer(const ForeignObject& object, const ForeignLayer& layer) {
    NamedKind named = kind_named(layer.name);
    if (named.kind == automatic_kind) named = kind_named(layer.type);
    // Ground goes by the layer's own choice.
    if (is_ground_kind(named.kind)) return {};
    // A layer of "Spawns" or of "Triggers" holds things of any sort.
    const bool is_nameless = object.type.empty() && object.name.empty();
    const bool holds_anything = is_start_or_exit(named.kind) || named.kind == "trigger";
    return holds_anything && !is_nameless && layer.objects.size() > 1 ? NamedKind{} : named;
}

bool names_its_route(const ForeignObject& object) {
    constexpr std::array<std::string_view, 5> names{"path", "route", "track", "rail", "waypoints"};
    const auto is_route = [&](const Property& property) {
        return std::ranges::count(names, letters_of(property.name)) > 0;
    };
    return tells_of_route(object) && std::ranges::any_of(object.properties, is_route);
}

NamedKind kind_for(const ForeignObject& object, const ForeignLayer& layer) {
    const bool is_far_off = object.form == ForeignObject::Form::picture && layer.parallax != Vec2{1, 1};
    if (object.type.empty() && (is_far_off || object.form == ForeignObject::Form::text)) return {};
    const bool is_loose_body = lower_case(text_property(object.properties, "bodyType")) == "dynamic";
    if (is_loose_body && object.type.empty()) return {"crate"};
    const NamedKind named = kind_by_own_words(object);
    if (named.kind == "solid" && tells_of_route(object)) return {"platform"};
    if (named.kind != automatic_kind) return named;
    const NamedKind by_layer = kind_by_layer(object, layer);
    // A creature may have a route too, but is seldom so flat.
    const bool is_slab = object.size.y > 0 && object.size.x >= 2 * object.size.y;
    return by_layer.kind == automatic_kind && is_slab && names_its_route(object) ? NamedKind{"platform"} : by_layer;
}

class KindGuesser {
public:
    void add(const ForeignMap& map) {
        std::set<std::size_t>& placed = types_in_maps_.emplace_back();
        for (const ForeignLayer& layer : map.layers) {
            if (layer.is_scenery || is_preview(layer)) continue;
            for (const ForeignObject& object : layer.objects) {
                if (is_own(layer) && kind_meant(object)) continue;
                const std::size_t place = place_of(object, layer);
                ++choices_[place].count;
                placed.insert(place);
            }
        }
    }

    void add_unplaced(const ForeignType& type) { place_of(type.example, {}); }

    std::vector<KindChoice> finish() {
        for (const std::string_view kind : {"spawn", "goal"}) keep_only_surest(kind);
        for (KindChoice& choice : choices_) choice.guess = choice.kind;
        std::ranges::stable_partition(choices_, [](const KindChoice& choice) { return !choice.type.starts_with('('); });
        return std::move(choices_);
    }

private:
    std::size_t place_of(const ForeignObject& object, const ForeignLayer& layer) {
        const auto [entry, is_new] = places_.try_emplace(type_of(object, layer), choices_.size());
        if (is_new) {
            const NamedKind named = kind_for(object, layer);
            const TileFace picture{.image = object.face.image, .region = object.face.region, .color = object.color};
            choices_.push_back({.type = entry->first, .kind = std::string(named.kind), .picture = picture});
            sureness_.push_back(named.sureness);
        }
        return entry->second;
    }

    /// A flag is the exit only in a game where some map has nothing likelier. The same goes for starts.
    void keep_only_surest(std::string_view kind) {
        std::set<std::size_t> surest;
        for (const std::set<std::size_t>& placed : types_in_maps_) {
            int most = 0;
            for (const std::size_t place : placed) {
                if (choices_[place].kind == kind) most = std::max(most, sureness_[place]);
            }
            for (const std::size_t place : placed) {
                if (sureness_[place] == most) surest.insert(place);
            }
        }
        for (std::size_t place = 0; place < choices_.size(); ++place) {
            KindChoice& choice = choices_[place];
            if (choice.kind == kind && choice.count > 0 && !surest.contains(place)) choice.kind = automatic_kind;
        }
    }

    std::vector<KindChoice> choices_;
    std::vector<int> sureness_;  ///< Of each of those.
    std::map<std::string, std::size_t> places_;
    std::vector<std::set<std::size_t>> types_in_maps_;
};

}  // namespace

std::vector<KindChoice> guess_kinds(const ForeignGame& game) {
    KindGuesser guesser;
    for (const ForeignMap& map : game.maps) guesser.add(map);
    for (const ForeignType& type : game.types) guesser.add_unplaced(type);
    return guesser.finish();
}

}  // namespace apsis
