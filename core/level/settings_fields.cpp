#include "core/level/field.h"
#include "core/level/make_field.h"
#include "core/level/surface_fields.h"

namespace apsis {

Fields<Settings> settings_fields() {
    using S = Settings;
    static const std::vector fields{
        make_field<S, &S::name>({"name", "Name", "The level's title."}),
        make_field<S, &S::gravity>({.key = "gravity",
                                    .label = "Gravity",
                                    .help = "A uniform pull everywhere, of priority 0. Use 0, 0 for open space.",
                                    .unit = "px/s²",
                                    .section = "World"}),
        make_field<S, &S::bounds>({.key = "bounds",
                                   .label = "Bounds",
                                   .help = "The player dies outside them: x, y, width and height. Automatic bounds "
                                           "lie 2,000 px beyond the content.",
                                   .unit = "px",
                                   .meaning = Meaning::point,
                                   .absent = "Automatic"}),
        make_field<S, &S::reset_on_death>(
            {"reset_on_death", "Reset on death", "Dying restores the world as it was at the last checkpoint."}),
    };
    return fields;
}

Fields<Player> player_fields() {
    using P = Player;
    constexpr Range moment{0, 60};
    constexpr Range few{0, 1000};
    static const std::vector fields{
        make_field<P, &P::radius>({.key = "radius",
                                   .label = "Radius",
                                   .help = "Half the player's width.",
                                   .unit = "px",
                                   .range = {1, 1000},
                                   .section = "Body"}),
        make_field<P, &P::height>({"height", "Height", "From tip to tip; at least twice the radius.", "px", {2, 2000}}),
        make_field<P, &P::mass>({"mass", "Mass", "The load that the player puts on a button.", "", {0.001, 1e6}}),
        make_field<P, &P::run_speed>({.key = "run_speed",
                                      .label = "Run speed",
                                      .help = "The same on every slope.",
                                      .unit = "px/s",
                                      .range = some_speed,
                                      .section = "Running"}),
        make_field<P, &P::accel_time>(
            {"accel_time", "Speed-up time", "From rest to full speed; 0 is at once.", "s", moment}),
        make_field<P, &P::stop_time>({"stop_time", "Stop time", "From full speed to rest; 0 is at once.", "s", moment}),
        make_field<P, &P::turn_time>({.key = "turn_time",
                                      .label = "Turn time",
                                      .help = "From full speed to rest, while pushing the other way on the ground.",
                                      .unit = "s",
                                      .range = moment,
                                      .absent = "As speed-up",
                                      .folded = true}),
        make_field<P, &P::landing_slide>(
            {"landing_slide", "Landing slide", "How long friction takes to return after a fast landing.", "s", moment}),
        make_field<P, &P::max_slope>({"max_slope", "Steepest slope", "Anything steeper is a wall.", "°", {0, 89}}),
        make_field<P, &P::step_height>(
            {"step_height", "Step height", "The highest step that is walked up or down.", "px", {0, 1000}}),
        make_field<P, &P::air_acceleration>({.key = "air_acceleration",
                                             .label = "Air control",
                                             .help = "How hard input steers in the air.",
                                             .unit = "px/s²",
                                             .range = not_negative,
                                             .section = "In the air"}),
        make_field<P, &P::air_drag>({.key = "air_drag",
                                     .label = "Air drag",
                                     .help = "Slows sideways speed in the air while nothing steers.",
                                     .unit = "px/s²",
                                     .range = not_negative,
                                     .folded = true}),
        make_field<P, &P::terminal_speed>(
            {"terminal_speed", "Terminal speed", "The fastest fall.", "px/s", {1, 10'000}}),
        make_field<P, &P::fall_gravity>(
            {.key = "fall_gravity",
             .label = "Fall gravity",
             .help = "Multiplies the pull while the player falls. An acceleration jump keeps its own rate.",
             .range = {0.01, 100},
             .folded = true}),
        make_field<P, &P::fast_fall_speed>({.key = "fast_fall_speed",
                                            .label = "Fast fall",
                                            .help = "Replaces the terminal speed while down is held.",
                                            .unit = "px/s",
                                            .range = {1, 10'000},
                                            .absent = "Off",
                                            .folded = true}),
        make_field<P, &P::air_jumps>({.key = "air_jumps",
                                      .label = "Air jumps",
                                      .help = "Jumps in the air before the next landing. 1 is a double jump.",
                                      .range = few,
                                      .folded = true}),
        make_field<P, &P::wall_slide_speed>({.key = "wall_slide_speed",
                                             .label = "Wall slide",
                                             .help = "The fastest fall while pressing against a wall.",
                                             .unit = "px/s",
                                             .range = some_speed,
                                             .absent = "Off",
                                             .section = "Walls",
                                             .folded = true}),
        make_field<P, &P::wall_jump_push>({.key = "wall_jump_push",
                                           .label = "Wall jump",
                                           .help = "The speed at which a jump leaves a wall; 0 for no wall jump.",
                                           .unit = "px/s",
                                           .range = some_speed,
                                           .folded = true}),
        make_field<P, &P::wall_jump_lock>({.key = "wall_jump_lock",
                                           .label = "Steering lock",
                                           .help = "How long steering is ignored after a wall jump.",
                                           .unit = "s",
                                           .range = moment,
                                           .folded = true}),
        make_field<P, &P::dash_distance>({.key = "dash_distance",
                                          .label = "Dash length",
                                          .help = "How far a dash goes; 0 for no dash.",
                                          .unit = "px",
                                          .range = {0, 10'000},
                                          .section = "Dash",
                                          .folded = true}),
        make_field<P, &P::dash_time>({.key = "dash_time",
                                      .label = "Dash time",
                                      .help = "How long a dash lasts.",
                                      .unit = "s",
                                      .range = {0.01, 60},
                                      .folded = true}),
        make_field<P, &P::dash_cooldown>({.key = "dash_cooldown",
                                          .label = "Cooldown",
                                          .help = "From a dash's end until the next may start.",
                                          .unit = "s",
                                          .range = moment,
                                          .folded = true}),
        make_field<P, &P::air_dashes>({.key = "air_dashes",
                                       .label = "Air dashes",
                                       .help = "Dashes in the air before the next landing.",
                                       .range = few,
                                       .folded = true}),
        make_field<P, &P::climb_speed>({.key = "climb_speed",
                                        .label = "Climb speed",
                                        .help = "On a ladder.",
                                        .unit = "px/s",
                                        .range = {1, 10'000},
                                        .section = "Ladders",
                                        .folded = true}),
        make_field<P, &P::coyote_time>(
            {.key = "coyote_time",
             .label = "Coyote time",
             .help = "How long after leaving an edge or a wall a jump or a dash still works from it.",
             .unit = "s",
             .range = moment,
             .section = "Forgiveness"}),
        make_field<P, &P::jump_buffer>(
            {"jump_buffer", "Jump buffer", "How long a press of jump or dash waits until it can work.", "s", moment}),
        make_field<P, &P::corner_correction>({"corner_correction",
                                              "Corner nudge",
                                              "How far a jump or a dash is moved aside to miss a corner.",
                                              "px",
                                              {0, 1000}}),
        make_field<P, &P::grapple>({.key = "grapple",
                                    .label = "Grapple",
                                    .help = "Whether the player has the grapple.",
                                    .section = "Equipment"}),
        make_field<P, &P::grapple_range>({"grapple_range", "Grapple range", "How far it reaches.", "px", not_negative}),
        make_field<P, &P::hold_distance>(
            {"hold_distance", "Hold distance", "How far from the player a prop is held.", "px", not_negative}),
        make_field<P, &P::guns>(
            {.key = "guns", .label = "Guns", .help = "The guns that the player has.", .choices = {"red", "blue"}}),
        make_field<P, &P::camera_dead_zone>(
            {.key = "camera_dead_zone",
             .label = "Dead zone",
             .help = "The width and height of the box in which the player moves without moving the camera.",
             .unit = "px",
             .range = {0, 10'000},
             .section = "Camera",
             .folded = true}),
        make_field<P, &P::camera_look_ahead>({.key = "camera_look_ahead",
                                              .label = "Look ahead",
                                              .help = "How far the camera leads a player who runs at full speed.",
                                              .unit = "px",
                                              .range = {0, 10'000},
                                              .folded = true}),
        make_field<P, &P::camera_smoothing>({.key = "camera_smoothing",
                                             .label = "Smoothing",
                                             .help = "How long the camera takes to make up about two thirds of its "
                                                     "lag; 0 is at once. A sixth of a second is usual.",
                                             .unit = "s",
                                             .range = moment,
                                             .absent = "Usual",
                                             .folded = true}),
        make_field<P, &P::camera_holds_height>(
            {.key = "camera_holds_height",
             .label = "Holds height",
             .help = "The camera does not rise with a jump, but waits for the landing.",
             .folded = true}),
    };
    return fields;
}

Fields<Jump> jump_fields() {
    using J = Jump;
    constexpr Range rate{1, 1e6};
    static const std::vector fields{
        make_field<J, &J::mode>({.key = "mode",
                                 .label = "Mode",
                                 .help = "Curve: rises as drawn, whatever the gravity. Acceleration: rises and falls "
                                         "at its own rates. Impulse: leaves at a speed, and gravity does the rest.",
                                 .choices = {"curve", "acceleration", "impulse"}}),
        make_field<J, &J::height>(
            {"height", "Height", "The height at which the curve's value is 1.", "px", {0, 10'000}}),
        make_field<J, &J::duration>({"duration", "Duration", "How long the curve lasts.", "s", {0.01, 60}}),
        make_field<J, &J::speed>({"speed", "Speed", "The upward speed on leaving the ground.", "px/s", some_speed}),
        make_field<J, &J::deceleration>({"deceleration", "Slowing", "How fast the rise slows.", "px/s²", rate}),
        make_field<J, &J::fall_acceleration>(
            {"fall_acceleration", "Falling", "How fast the fall speeds up.", "px/s²", rate}),
        make_field<J, &J::short_hop>(
            {"short_hop", "Short hop", "The share of the rise that is kept on an early release.", "", {0, 1}}),
        make_field<J, &J::release>({.key = "release",
                                    .label = "Release",
                                    .help = "What an early release does to the rest of a curve. Scale: lowers it. Cut: "
                                            "also shortens it, so that a tap does not hover.",
                                    .choices = {"scale", "cut"}}),
        make_field<J, &J::run_bonus>(
            {.key = "run_bonus",
             .label = "Run bonus",
             .help = "A jump is higher by this share at the run speed, and in proportion below it.",
             .range = {0, 10},
             .folded = true}),
        make_field<J, &J::keys>({"keys", "Keys", "The curve's keys, in order of time."}),
    };
    return fields;
}

Fields<CurveKey> key_fields() {
    using K = CurveKey;
    constexpr Range modest{-100, 100};
    static const std::vector fields{
        make_field<K, &K::time>({.key = "time",
                                 .label = "Time",
                                 .help = "A share of the jump's duration.",
                                 .range = modest,
                                 .always = true}),
        make_field<K, &K::value>({.key = "value",
                                  .label = "Value",
                                  .help = "A share of the jump's height.",
                                  .range = modest,
                                  .always = true}),
        make_field<K, &K::in>({"in", "Slope in", "The slope arriving.", "", {-1000, 1000}}),
        make_field<K, &K::out>({"out", "Slope out", "The slope leaving.", "", {-1000, 1000}}),
        make_field<K, &K::in_weight>({"in_weight", "Weight in", "How far back the slope holds.", "", {0, 1}}),
        make_field<K, &K::out_weight>({"out_weight", "Weight out", "How far on the slope holds.", "", {0, 1}}),
        make_field<K, &K::step>({"step", "Step", "Holds the value until the next key."}),
        make_field<K, &K::tangents>({.key = "tangents",
                                     .label = "Tangents",
                                     .help = "How the slopes are kept while keys move.",
                                     .choices = {"free", "auto", "flat", "linear", "broken"}}),
    };
    return fields;
}

Fields<Sprite> sprite_fields() {
    using S = Sprite;
    static const std::vector fields{
        make_field<S, &S::image>({"image", "Image", "Without one, it is drawn from its lines.", "", {}, Meaning::path}),
        make_field<S, &S::size>({"size", "Size", "Width and height.", "px", some_length}),
        make_field<S, &S::height_lines>(
            {"height_lines", "Height lines", "The ground is solid from each line down.", "px", {}, Meaning::point}),
    };
    return fields;
}

Fields<Layer> layer_fields() {
    using L = Layer;
    static const std::vector fields{
        make_field<L, &L::id>({.key = "id", .label = "Id", .help = "What entities know it by.", .always = true}),
        make_field<L, &L::name>({"name", "Name", "What the outliner calls it."}),
        make_field<L, &L::parallax>(
            {"parallax",
             "Parallax",
             "How fast its decor, signs and tiles that are not solid pass, across and down. 1 is with the level.",
             "",
             {-100, 100}}),
    };
    return fields;
}

Fields<Wave> wave_fields() {
    using W = Wave;
    static const std::vector fields{
        make_field<W, &W::amplitude>(
            {.key = "amplitude", .label = "Amplitude", .help = "The height of a crest.", .unit = "px", .always = true}),
        make_field<W, &W::periods>({.key = "periods",
                                    .label = "Periods",
                                    .help = "How many waves lie between the checkers.",
                                    .range = {0, 1000},
                                    .always = true}),
    };
    return fields;
}

Fields<TileFace> face_fields() {
    using F = TileFace;
    static const std::vector own_fields{
        make_field<F, &F::image>(
            {"image", "Picture", "Its own picture. With none, a region is of the layer's.", "", {}, Meaning::path}),
        make_field<F, &F::region>({.key = "region",
                                   .label = "Region",
                                   .help = "The part of the picture to show, in its pixels.",
                                   .unit = "px",
                                   .absent = "All of it"}),
        make_field<F, &F::size>({"size", "Size", "It grows from its cell's bottom left.", "cells", {0.001, 256}}),
        make_field<F, &F::offset>({"offset", "Offset", "How far it is moved.", "cells", {-256, 256}}),
        make_field<F, &F::color>({"color", "Colour", "Fills a tile that has no picture.", "", {}, Meaning::color}),
        make_field<F, &F::solid>({"solid", "Solid", "Whether it collides, in a solid layer."}),
        make_field<F, &F::collision>(
            {"collision", "Collision", "Polygons, from 0, 0 at its top left to 1, 1. With none, its whole box."}),
        make_field<F, &F::one_way>(
            {.key = "one_way",
             .label = "One way",
             .help = "It stops only what comes down on its top, which turns and flips with the tile.",
             .folded = true}),
        make_field<F, &F::ladder>({.key = "ladder",
                                   .label = "Ladder",
                                   .help = "It is climbed, and is not solid. It works in any layer.",
                                   .folded = true}),
        make_field<F, &F::tile_set>({.key = "tile_set",
                                     .label = "Tile set",
                                     .help = "One of the art's tile sets, which chooses its picture by its neighbours.",
                                     .meaning = Meaning::tile_set,
                                     .folded = true}),
        make_field<F, &F::animation>({.key = "animation",
                                      .label = "Animation",
                                      .help = "One of the art's animations, or a tag of its Aseprite picture.",
                                      .meaning = Meaning::animation,
                                      .folded = true}),
    };
    static const std::vector fields = joined_fields(own_fields, surface_fields<F>());
    return fields;
}

}  // namespace apsis
