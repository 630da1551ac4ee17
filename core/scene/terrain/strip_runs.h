#pragma once

#include "core/scene/terrain/site.h"

/// The stretches along which one strip runs: how each ends, and where its picture's repeats fall.
namespace apsis {

struct RunEnd {
    enum class Cut {
        square,
        capped,  ///< With the strip's picture of an end.
        mitred,  ///< Against another strip.
        joined,  ///< The same strip goes on along a neighbour.
        looped,  ///< The run goes on into its own start.
    };

    Cut cut = Cut::square;
    Vec2 point;
    Vec2 way_beyond;  ///< Of the side that adjoins it. Zero if none does.
    /// For so many px in from its cap the picture is mirrored, so that it joins the cap whatever the run's length.
    double fold = 0;

    bool goes_on() const { return cut == Cut::joined || cut == Cut::looped; }
    bool has_mitre() const { return cut == Cut::mitred || goes_on(); }
};

struct RunSide {
    const GroundSide* side = nullptr;
    double along = 0;         ///< From the start of the run to its own.
    double repeat_start = 0;  ///< How far from its start some repeat of the picture begins.
};

struct StripRun {
    const StripArt* strip = nullptr;  ///< Null where the ground is bare.
    std::vector<RunSide> sides;       ///< At least one.
    RunEnd start;
    RunEnd end;
    double length = 0;
    double repeat = 0;  ///< The length of one, which may be a little off the picture's so that the ends fit.

    bool is_floor() const { return sides.front().side->facing == Facing::floor; }
    /// Each is null unless that end is capped.
    const EndArt* start_cap() const;
    const EndArt* end_cap() const;
};

/// Whether the turn between two sides is a corner, and not part of a curve.
bool is_sharp_bend(Vec2 way_in, Vec2 way_out);

/// All of the site's own sides, in runs. They point into the site.
std::vector<StripRun> strip_runs(const Site& site);

/// Sets the run's `repeat`, its folds, and where its sides' repeats start. It has a strip.
void fit_repeats(StripRun& run, bool is_pixel_art);

}  // namespace apsis
