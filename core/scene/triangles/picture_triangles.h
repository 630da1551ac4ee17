#pragma once

#include "core/scene/triangles/triangle_cache.h"
#include "core/scene/triangles/triangle_sink.h"

namespace apsis {

/// Makes triangles of a picture whose file is of that size. No wrap mode can repeat a region, so what repeats is cut
/// along the edges of its copies. A region is sampled a little inside its edges, so its neighbours do not bleed in.
void add_picture_triangles(TriangleSink& sink, TriangleCache& cache, const Camera& camera, const Picture& picture,
                           Vec2 file_size);

}  // namespace apsis
