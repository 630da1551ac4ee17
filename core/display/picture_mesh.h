#pragma once

#include <array>
#include <span>
#include <vector>

#include "apsis/camera.h"
#include "core/display/scene_textures.h"
#include "core/scene/triangles/triangle_cache.h"

namespace apsis {

struct PictureVertex {
    std::array<float, 2> position;   ///< In the view's pixels.
    std::array<float, 2> texel;      ///< In the pixels of the mipmap that is sampled.
    std::array<float, 4> sampled;    ///< The least and the greatest texel that may be sampled.
    std::array<float, 2> sharpness;  ///< How many times more quickly one texel gives way to the next than in a blur.
    std::array<float, 2> rim;        ///< 1 for a rim, and then how far across that it lies, from -1 to 1.
    Color tint;
};

/// The triangles of a scene's pictures, in screen space.
class PictureMesh {
public:
    /// Triangles that follow those before them, and what they are drawn from.
    struct Added {
        unsigned texture = 0;
        int mipmap = 0;
        int indices = 0;
    };

    void start(const Camera& camera);
    Added add(const Picture& picture, SceneTextures& textures, TriangleCache& triangles);

    const std::vector<PictureVertex>& vertices() const { return vertices_; }
    const std::vector<unsigned>& indices() const { return indices_; }

private:
    /// How the picture in hand is laid on the screen.
    struct Mapping {
        Pose frame;  ///< On screen.
        Vec2 texel_at_centre;
        Vec2 texels_per_pixel;  ///< Negative where it is flipped.
        PictureVertex shared;   ///< What is the same for each vertex.
    };

    /// Returns the mipmap to sample.
    int lay_out(const Picture& picture, const Box& region, const SceneTexture& texture);
    void add_frame(const TurnedBox& frame);
    void add_cut(const std::shared_ptr<const PointLists>& rings, TriangleCache& triangles);
    void add_convex(std::span<const Vec2> ring);
    void add_rims(std::span<const Vec2> ring);
    /// Joins the last vertices into triangles round the first of them.
    void close_fan(std::size_t count);
    void add_vertex(Vec2 screen, std::array<float, 2> rim = {});

    Camera camera_;
    Mapping mapping_{};
    std::vector<PictureVertex> vertices_;
    std::vector<unsigned> indices_;
};

}  // namespace apsis
