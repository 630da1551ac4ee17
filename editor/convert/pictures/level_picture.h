#pragma once

#include "core/analysis/recording.h"
#include "core/base/work_progress.h"
#include "core/level/motion/forecast.h"

namespace apsis {

struct PictureOptions {
    bool as_svg = false;
    bool gravity = false;
    bool wires = false;
    Trail route;
    /// By default 1, or less for a level that would be over 8,192 px a side or 32 million in all.
    std::optional<double> scale;
    double seconds = 0;  ///< The moment at which the level is posed.
    Forecast::Wires wired_things = Forecast::Wires::as_they_start;
};

/// In px.
Vec2 picture_size(const Box& shown, std::optional<double> scale);

/// Draws the whole of a level that has no errors into a file. It refuses to replace any of the level's UsedFiles.
Result<> export_picture(const Level& level, const std::string& path, const PictureOptions& options,
                        const Names& sources = {}, const WorkProgress& progress = {});

Trail trail_of(const Level& level, const Replay& replay);
Trail trail_of(const CompiledLevel& compiled, const Replay& replay);

}  // namespace apsis
