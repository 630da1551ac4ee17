#include <algorithm>
#include <set>
#include "core/base/text.h"
#include "editor/convert/maps/import.h"
#include "editor/convert/maps/trip/tiled_objects.h"

namespace apsis {
namespace {

// In px. The usual player gets about on cells between these sizes, and a map with others is scaled.
constexpr double least_usable_cell = 16;
constexpr double most_usable_cell = 64;
constexpr double usual_cell = 32;

/// In lower case. A word is any capitals, and then any small letters.
Names words_in(std::string_view name) {
    Names words;
    std::size_t start = 0;
    while (start < name.size()) {
        std::size_t end = start;
        while (end < name.size() && name[end] >= 'A' && name[end] <= 'Z') ++end;
        while (end < name.size() && name[end] >= 'a' && name[end] <= 'z') ++end;
        if (end > start) words.push_back(lower_case(name.substr(start, end - start)));
        start = std::max(end, start + 1);
    }
    return words;
}

/// Whether a name holds one of some words, which have a space before and after each. "PlayerStart", "player_starts" and
/// "Player start 2" all hold "player" and "start".
bool says(std::string_view name, std::string_view wanted) {
    const auto is_wanted = [&](const std::string& word) {
        return wanted.find(" " + word + " ") != std::string_view::npos;
    };
    for (const std::string& word : words_in(name)) {
        const std::string singular = word.ends_with('s') ? word.substr(0, word.size() - 1) : word;
        if (is_wanted(word) || is_wanted(singular)) return true;
    }
    return false;
}

constexpr std::string_view solid_words =
    " collision collider collide solid ground platform wall floor terrain block obstacle ";
constexpr std::string_view soft_words =
    " back background backdrop bg foreground fg deco decor decoration detail shadow shading sky cloud parallax ladder "
    "rope vine water lava spike "
    "coin gem item bomb enemy enemies hazard death moving air empty light ";

/// The first that fits counts: a "player death zone" is no player.
std::string_view kind_named(std::string_view type) {
    constexpr std::array<std::pair<std::string_view, std::string_view>, 14> kinds{{
        {"hazard", " hazard spike lava death kill trap "},
        {"checkpoint", " checkpoint savepoint "},
        {"enemy", " enemy enemies mob monster "},
        {"pickup", " coin pickup gem collectible collectable star "},
        {"button", " button switch lever "},
        {"goal", " exit goal finish "},
        {"door", " door gate "},
        {"spawn", " player hero spawn start "},
        {"trigger", " trigger "},
        {"pad", " teleporter teleport spring trampoline "},
        {"crate", " crate "},
        {"ball", " ball "},
        {"well", " planet "},
        {"solid", " solid collision collider wall ground "},
    }};
    for (const auto& [kind, words] : kinds) {
        if (says(type, words)) return kind;
    }
    return import_kinds.front();
}

std::string_view kind_for(const ForeignObject& object, const ForeignLayer& layer) {
    if (lower_case(text_property(object.properties, "bodyType")) == "dynamic" && object.type.empty()) return "crate";
    if (object.type.empty() && object.form == ForeignObject::Form::picture) return import_kinds.front();
    return kind_named(type_of(object, layer));
}

bool is_flagged_solid(const ForeignLayer& layer) {
    return std::ranges::any_of(layer.properties, [](const Property& property) {
        return says(property.name, " solid collision collide collidable ") &&
               property.value == decltype(property.value)(true);
    });
}

class Guesser {
public:
    void add(const ForeignLayer& layer) {
        for (std::size_t i = 0; i < layer.faces.size() && !is_own(layer); ++i) {
            const std::string name = solid_name_of(layer, layer.sources[i]);
            if (name.empty()) continue;
            offer(name, layer, !layer.faces[i].collision.empty());
            has_values_ = has_values_ || !layer.sources[i].value.empty();
            if (!layer.sources[i].value.empty()) values_.insert(name);
            if (!says(name, soft_words)) sizes_[name] = layer.tiles.size();
        }
        for (const ForeignObject& object : layer.objects) {
            if (is_own(layer) && kind_meant(object)) continue;
            const auto [entry, is_new] = kind_places_.try_emplace(type_of(object, layer), choices_.kinds.size());
            if (is_new) choices_.kinds.push_back({entry->first, std::string(kind_for(object, layer))});
            KindChoice& choice = choices_.kinds[entry->second];
            ++choice.count;
            if (object.type.empty()) offer(layer.name, layer, is_marked_solid(object));
            if (choice.kind == "spawn" && hero_ == 0) hero_ = object.size.y;
        }
        if (!layer.tiles.empty() && cell_ == 0) cell_ = layer.cell.y;
    }

    ImportChoices finish(bool is_own_map) {
        const auto is_solid = [](const SolidChoice& choice) { return choice.solidity != Solidity::none; };
        const bool none_named = std::ranges::none_of(choices_.solids, is_solid) && !is_own_map;
        const auto largest = std::ranges::max_element(sizes_, {}, [](const auto& entry) { return entry.second; });
        for (SolidChoice& choice : choices_.solids) {
            // Where there is an IntGrid, the tiles are only its art.
            if (has_values_ && !values_.contains(choice.name)) choice.solidity = Solidity::none;
            if (!none_named || !sizes_.contains(choice.name)) continue;
            const bool is_likeliest_ground =
                has_values_ ? values_.contains(choice.name) : choice.name == largest->first;
            if (is_likeliest_ground) choice.solidity = Solidity::all;
        }
        std::ranges::stable_partition(choices_.kinds,
                                      [](const KindChoice& choice) { return !choice.type.starts_with('('); });
        choices_.scale = is_own_map ? 1 : usable_scale();
        return std::move(choices_);
    }

private:
    /// Coordinates stay as they are, unless the usual player could not get about.
    double usable_scale() const {
        if (cell_ > 0 && cell_ < least_usable_cell) return least_usable_cell / cell_;
        const double measure = cell_ > 0 ? cell_ : hero_;
        if (measure <= most_usable_cell) return 1;
        const double power_of_two = std::exp2(std::round(std::log2(usual_cell / measure)));
        return std::max(power_of_two, ImportChoices::scales.min);
    }

    void offer(const std::string& name, const ForeignLayer& layer, bool is_marked) {
        const auto [entry, is_new] = solid_places_.try_emplace(name, choices_.solids.size());
        if (is_new) choices_.solids.push_back({name});
        SolidChoice& choice = choices_.solids[entry->second];
        choice.has_marked = choice.has_marked || is_marked;
        if (!is_new && !is_marked) return;
        if (choice.has_marked && !says(name, soft_words)) choice.solidity = Solidity::marked;
        // Where some objects say that they are bodies, the others are not.
        const bool is_named = says(name, solid_words) && !says(name, soft_words) && !is_own(layer) &&
                              (layer.has_cells || !choice.has_marked);
        if (is_named || is_flagged_solid(layer)) choice.solidity = Solidity::all;
    }

    ImportChoices choices_;
    std::map<std::string, std::size_t> solid_places_;
    std::map<std::string, std::size_t> kind_places_;
    std::map<std::string, std::size_t> sizes_;  ///< Of the tile layers and values that might be ground.
    std::set<std::string> values_;              ///< The names of those that are values of an IntGrid.
    bool has_values_ = false;
    double cell_ = 0;  ///< The height of the first tile layer's cells, in px.
    double hero_ = 0;  ///< That of the first object that is taken for the player.
};

}  // namespace

ImportChoices guess_choices(const ForeignGame& game) {
    Guesser guesser;
    for (const ForeignMap& map : game.maps) {
        for (const ForeignLayer& layer : map.layers) {
            if (!is_preview(layer) && !layer.is_scenery) guesser.add(layer);
        }
    }
    return guesser.finish(is_own_export(game));
}

}  // namespace apsis
