#include "core/c/flat_drawing.h"

#include <stdexcept>

using namespace apsis;

namespace {

apsis_batch flat_batch(const TriangleBatch& batch) {
    return {.kind = static_cast<std::int32_t>(batch.kind),
            .depth = batch.depth,
            .first = batch.first,
            .count = batch.count,
            .texture = batch.texture,
            .crisp = batch.crisp,
            .picture = batch.picture.data(),
            .role = batch.role.c_str(),
            .entity = batch.entity.c_str(),
            .layer = batch.layer.c_str(),
            .text = batch.text.c_str(),
            .centre = flat(batch.centre),
            .angle = batch.angle,
            .line_height = batch.line_height,
            .color = packed(batch.color),
            .framed = batch.framed};
}

const Drawing& drawn(const std::optional<Drawing>& drawing) {
    if (!drawing) throw std::logic_error("Nothing has been drawn into the drawing yet.");
    return *drawing;
}

}  // namespace

void apsis_drawing::show(Drawing drawing) {
    drawing_ = std::move(drawing);
    parts_.clear();
}

apsis_part apsis_drawing::flat_part(const DrawnPart& part) {
    const std::size_t shapes_before = shapes_.shapes().size();
    shapes_.add(*part.shapes, FlatScene::Form::whole);
    apsis_part result{.role = part.role.c_str(),
                      .entity = part.entity.c_str(),
                      .kind = part.kind.c_str(),
                      .type = part.type.c_str(),
                      .layer = part.layer.c_str(),
                      .shape_count = static_cast<std::int32_t>(shapes_.shapes().size() - shapes_before),
                      .depth = part.depth};
    if (const auto* grid = std::get_if<Backdrop>(&part.shapes->front())) {
        std::vector<std::uint32_t>& colors = grids_.emplace_back();
        for (const Color color : grid->colors) colors.push_back(packed(color));
        result.grid = colors.data();
        result.grid_columns = grid->columns;
        result.grid_rows = static_cast<std::int32_t>(colors.size()) / grid->columns;
    }
    return result;
}

const std::vector<apsis_part>& apsis_drawing::parts() {
    const Drawing& drawing = drawn(drawing_);
    if (!parts_.empty()) return parts_;
    shapes_.show({});
    grids_.clear();
    for (const DrawnPart& part : drawing.parts) parts_.push_back(flat_part(part));
    // Only now have the shapes stopped moving.
    const apsis_shape* next = shapes_.shapes().data();
    for (apsis_part& part : parts_) {
        part.shapes = next;
        next += part.shape_count;
    }
    return parts_;
}

apsis_triangles apsis_drawing::triangles() {
    static_assert(sizeof(TriangleVertex) == sizeof(apsis_vertex) && std::is_standard_layout_v<TriangleVertex>);
    c::succeed_or_throw(batcher.build(drawn(drawing_)));
    batches_.clear();
    for (const TriangleBatch& batch : batcher.batches()) batches_.push_back(flat_batch(batch));
    return {.vertex_count = static_cast<std::int32_t>(batcher.vertices().size()),
            .vertices = reinterpret_cast<const apsis_vertex*>(batcher.vertices().data()),
            .batches = batches_.data(),
            .batch_count = static_cast<std::int32_t>(batches_.size())};
}

Vec2 apsis_drawing::picture_size(const std::string& path) const {
    return drawn(drawing_).picture_size(path);
}
