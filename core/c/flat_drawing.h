#pragma once

#include "core/c/flat.h"

/// A drawing, and what has been handed out of it.
struct apsis_drawing {
public:
    void show(apsis::Drawing drawing);

    /// Each is made when it is asked for, since a game wants only one of the two forms.
    const std::vector<apsis_part>& parts();
    apsis_triangles triangles();
    apsis::Vec2 picture_size(const std::string& path) const;

    apsis::Batcher batcher;

private:
    apsis_part flat_part(const apsis::DrawnPart& part);

    std::optional<apsis::Drawing> drawing_;
    apsis::FlatScene shapes_;
    std::vector<apsis_part> parts_;
    std::deque<std::vector<std::uint32_t>> grids_;
    std::vector<apsis_batch> batches_;
};
