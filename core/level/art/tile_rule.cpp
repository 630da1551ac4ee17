#include "core/level/art/tile_rule.h"

#include <algorithm>

#include "core/level/make_field.h"

namespace apsis {

Fields<PatternCell> PatternCell::fields() {
    using C = PatternCell;
    static const std::vector fields{
        make_field<C, &C::at>({.key = "at",
                               .label = "At",
                               .help = "How far right of the pattern's middle it is, and how far below.",
                               .unit = "cells",
                               .range = {-TileRule::most_reach, TileRule::most_reach},
                               .always = true}),
        make_field<C, &C::wants>({.key = "wants",
                                  .label = "Wants",
                                  .help = "One of its terrains, none of them, any terrain or solid tile, or neither.",
                                  .choices = {"terrain", "not_terrain", "anything", "nothing"}}),
        make_field<C, &C::terrains>({"terrains",
                                     "Terrains",
                                     "Names of tile sets. With none, it is the rule's own.",
                                     "",
                                     {},
                                     Meaning::tile_set}),
    };
    return fields;
}

Fields<RuleChoice> RuleChoice::fields() {
    using C = RuleChoice;
    static const std::vector fields{
        make_field<C, &C::tiles>({"tiles", "Tiles", "Columns and rows in the sheet. More than one make a stamp."}),
        make_field<C, &C::weight>(
            {"weight", "Weight", "How often it is chosen, among the rule's choices.", "", not_negative}),
        make_field<C, &C::animation>({.key = "animation",
                                      .label = "Animation",
                                      .help = "Plays in its place: one of the art's, or a tag of an Aseprite sheet.",
                                      .meaning = Meaning::animation}),
        make_field<C, &C::stop>({"stop", "Stop if drawn",
                                 "Where this one is drawn, later rules are left out, though its rule does not stop."}),
    };
    return fields;
}

Fields<TileRule> TileRule::fields() {
    using R = TileRule;
    static const std::vector usual{
        make_field<R, &R::name>({"name", "Name", "What the list calls it."}),
        make_field<R, &R::on>({"on", "On", "A rule that is off draws nothing."}),
        make_field<R, &R::stop>({"stop", "Stop on match",
                                 "Where it matches, later rules and the cell's joining tile are left out. Otherwise "
                                 "it is stacked over them."}),
        make_field<R, &R::flip_x>({"flip_x", "Flip across", "It is also tried mirrored, left for right."}),
        make_field<R, &R::flip_y>({"flip_y", "Flip down", "It is also tried upside down."}),
        make_field<R, &R::chance>({"chance", "Chance", "The share of the cells in which it is tried.", "", {0, 1}}),
        make_field<R, &R::pivot>({"pivot",
                                  "Pivot",
                                  "Which of a stamp's tiles lies in the cell: from 0, 0 for its top left one to 1, 1.",
                                  "",
                                  {0, 1}}),
    };
    static const std::vector rare{
        make_field<R, &R::patches>({.key = "patches",
                                    .label = "Patches",
                                    .help = "It is tried only in random patches of about this size, which cover half "
                                            "of the layer.",
                                    .unit = "cells",
                                    .range = {1, 1000},
                                    .absent = "Everywhere"}),
        make_field<R, &R::modulo>(
            {"modulo", "Modulo", "It is tried only in every so many columns, and rows.", "cells", {1, 1000}}),
        make_field<R, &R::modulo_offset>(
            {"modulo_offset", "Modulo offset", "The column and the row that those start from.", "cells", {0, 1000}}),
        make_field<R, &R::checker>({.key = "checker",
                                    .label = "Checker",
                                    .help = "Shifts every other one of those rows, or columns, by a cell.",
                                    .choices = {"none", "rows", "columns"}}),
        make_field<R, &R::offset>(
            {"offset", "Offset", "Moves its tiles, in the sheet's pixels.", "px", {-most_shift, most_shift}}),
        make_field<R, &R::jitter>(
            {"jitter", "Jitter", "Moves them at random, by up to this much each way.", "px", {0, most_shift}}),
        make_field<R, &R::opacity>({"opacity", "Opacity", "Of its tiles.", "", {0, 1}}),
        make_field<R, &R::outside>(
            {.key = "outside",
             .label = "Outside",
             .help = "What its pattern finds past the box round the layer's tiles and its extent.",
             .choices = {"nothing", "terrain", "no_match"}}),
        make_field<R, &R::outside_terrain>({.key = "outside_terrain",
                                            .label = "Terrain outside",
                                            .help = "Which terrain that is. With none, it is the rule's own.",
                                            .meaning = Meaning::tile_set}),
        make_field<R, &R::option>(
            {"option", "Option", "If it has one, it is tried only in the layers that have this among their options."}),
    };
    static const std::vector fields = [] {
        std::vector<Field<R>> all = joined_fields(usual, rare);
        for (std::size_t i = usual.size(); i < all.size(); ++i) all[i].folded = true;
        return all;
    }();
    return fields;
}

int TileRule::reach() const {
    double furthest = 0;
    for (const PatternCell& cell : pattern) furthest = std::max({furthest, std::abs(cell.at.x), std::abs(cell.at.y)});
    return static_cast<int>(std::min<double>(std::ceil(furthest), most_reach));
}

}  // namespace apsis
