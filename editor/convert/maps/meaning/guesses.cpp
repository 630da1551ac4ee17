#include "editor/convert/maps/meaning/guesses.h"

#include <algorithm>
#include "core/level/tuning.h"
#include "editor/convert/maps/meaning/footing.h"
#include "editor/convert/maps/meaning/kind_guesses.h"
#include "editor/convert/maps/meaning/tile_guesses.h"

namespace apsis {
namespace {

// In px. The usual player gets about on cells between these sizes, and a map with others is scaled.
constexpr double least_usable_cell = 16;
constexpr double most_usable_cell = 64;
constexpr double usual_cell = 32;

/// In px. Among tiles, the player fits through a gap of one usual cell.
constexpr double player_height_among_tiles = 28;
/// Of the game's own player, so that ours passes wherever that just fits.
constexpr double share_of_hero_height = player_height_among_tiles / usual_cell;
constexpr double player_radius_in_cells = 0.45;
// In px.
constexpr double least_player_radius = 4;
constexpr double least_player_height = 14;

/// The size of the first start that has one; zero if none has.
Vec2 hero_size(const ForeignGame& game, const Meanings& meanings) {
    for (const ForeignMap& map : game.maps) {
        const std::optional<Box> start = start_in(map, meanings);
        if (start && start->size().y > 0) return start->size();
    }
    return {};
}

/// Coordinates stay as they are, unless the usual player could not get about.
double usable_scale(double cell, double hero) {
    if (cell > 0 && cell < least_usable_cell) return least_usable_cell / cell;
    const double measure = cell > 0 ? cell : hero;
    if (measure <= most_usable_cell) return 1;
    const double power_of_two = std::exp2(std::round(std::log2(usual_cell / measure)));
    return std::max(power_of_two, ImportChoices::scales.min);
}

}  // namespace

ImportChoices guess_choices(const ForeignGame& game) {
    ImportChoices choices{.kinds = guess_kinds(game)};
    choices.tiles = guess_tiles(game, choices.kinds);
    const Meanings meanings(choices);
    if (!is_own_export(game)) choices.scale = usable_scale(cell_of(game, meanings).y, hero_size(game, meanings).y);
    return choices;
}

Player player_for(const ForeignGame& game, const ImportChoices& choices, Player usual) {
    const Meanings meanings(choices);
    const Vec2 cell = cell_of(game, meanings) * choices.scale;
    const double hero = hero_size(game, meanings).y * choices.scale;
    if (cell.x > 0) {
        const double height = hero > 0 ? std::floor(hero * share_of_hero_height) : player_height_among_tiles;
        usual.height = std::min(usual.height, std::clamp(height, least_player_height, player_height_among_tiles));
        const double radius = std::max(std::floor(cell.x * player_radius_in_cells), least_player_radius);
        usual.radius = std::min({usual.radius, radius, usual.height / 2});
    }
    return with_grants(std::move(usual), choices.tuning);
}

}  // namespace apsis
