#pragma once

#include "core/level/make_field.h"

/// The fields that many parts of art have. Only their tables include this.
namespace apsis {

template <class Owner>
Field<Owner> picture_field(std::string_view help = "A PNG, JPEG or Aseprite file.") {
    return make_field<Owner, &Owner::image>({"image", "Picture", help, "", {}, Meaning::path});
}

template <class Owner>
Field<Owner> region_field(std::string_view help = "The part of the picture to show, in its pixels.") {
    return make_field<Owner, &Owner::region>(
        {.key = "region", .label = "Region", .help = help, .unit = "px", .absent = "All of it"});
}

template <class Owner>
Field<Owner> scale_field() {
    return make_field<Owner, &Owner::scale>(
        {"scale", "Scale", "How many px of the level one pixel of its pictures covers.", "", {0.01, 1000}});
}

}  // namespace apsis
