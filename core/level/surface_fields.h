#pragma once

#include "core/level/make_field.h"

/// The fields that several kinds and a tile's face share. Only the tables include this.
namespace apsis {

template <class Owner>
std::vector<Field<Owner>> surface_fields() {
    return {
        make_field<Owner, &Surface::grip>({.key = "grip",
                                           .label = "Grip",
                                           .help = "Below 1 it is ice: starts and stops take longer, and props slide.",
                                           .range = {0, 10},
                                           .section = "Surface",
                                           .folded = true}),
        make_field<Owner, &Surface::conveyor>(
            {.key = "conveyor",
             .label = "Conveyor",
             .help = "Carries what rests on it, clockwise round its outline. A negative speed goes the other way.",
             .unit = "px/s",
             .range = any_speed,
             .folded = true,
             .role = FieldRole::heading}),
        make_field<Owner, &Surface::deadly>(
            {.key = "deadly", .label = "Deadly", .help = "Touching it kills the player.", .folded = true}),
    };
}

}  // namespace apsis
