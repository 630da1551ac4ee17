#include "editor/state/import_order.h"

#include "editor/convert/maps/meaning/guesses.h"
#include "editor/convert/maps/read_game.h"
#include "editor/convert/maps/world/kept_choices.h"

namespace apsis {

Result<ImportOrder> read_as_chosen(ImportOrder order, const WorkProgress& progress) {
    if (order.read_with == order.choices.auto_tiles) return order;
    Result<ForeignGame> game = read_game(order.source, {order.choices.auto_tiles, progress});
    if (!game) return fail(game.error());
    Result<ImportChoices> choices = with_kept_choices(guess_choices(*game), {.choices = write_choices(order.choices)});
    if (!choices) return fail(choices.error());
    order.game = std::make_shared<const ForeignGame>(std::move(*game));
    order.choices = std::move(*choices);
    order.read_with = order.choices.auto_tiles;
    return order;
}

}  // namespace apsis
