#include "apsis/batcher.h"

#include <map>

#include "core/api/camera_check.h"
#include "core/api/hidden_parts.h"
#include "core/base/overloaded.h"
#include "core/math/triangulation.h"
#include "core/scene/shading.h"
#include "core/scene/triangles/picture_triangles.h"
#include "core/scene/triangles/plain_triangles.h"

namespace apsis {

struct Batcher::Parts {
    struct NumberedPicture {
        int number = 0;
        std::optional<Vec2> size;  ///< It is asked anew in each build, since a reload may change it.
    };
    using NumberedPictures = std::map<std::string, NumberedPicture>;

    /// What a batch's triangles are painted with.
    struct Material {
        int texture = -1;
        std::string_view picture = "";
        bool crisp = false;
    };

    void add_part(const Drawing& drawing, const DrawnPart& part);
    void add_picture(const Drawing& drawing, const DrawnPart& part, const Picture& picture);
    void add_text(const DrawnPart& part, const Text& on_screen, bool framed);
    NumberedPictures::iterator numbered_picture(const Drawing& drawing, const std::string& path);
    TriangleBatch& new_batch(TriangleBatch::Kind kind, const DrawnPart& part);
    /// Puts the triangles that are in no batch yet into the last, or into a new one if they cannot join that.
    void batch_new_triangles(const DrawnPart& part, const Material& material);

    HiddenParts hidden;
    Camera camera;
    TriangleSink sink;
    TriangleCache cache{swept_triangles};
    PlainTriangles plain{camera, sink, cache};
    NumberedPictures pictures;
    NumberedPictures::iterator last_picture = pictures.end();
    std::vector<TriangleBatch> batches;
};

TriangleBatch& Batcher::Parts::new_batch(TriangleBatch::Kind kind, const DrawnPart& part) {
    const int first = batches.empty() ? 0 : batches.back().first + batches.back().count;
    TriangleBatch& batch = batches.emplace_back(
        TriangleBatch{.kind = kind, .role = part.role, .depth = part.depth, .first = first, .picture = ""});
    if (kind == TriangleBatch::Kind::triangles) return batch;
    batch.entity = part.entity;
    batch.layer = part.layer;
    return batch;
}

void Batcher::Parts::batch_new_triangles(const DrawnPart& part, const Material& material) {
    const int batched = batches.empty() ? 0 : batches.back().first + batches.back().count;
    const int count = static_cast<int>(sink.vertices().size()) - batched;
    if (count == 0) return;
    const auto can_join = [&](const TriangleBatch& last) {
        return last.kind == TriangleBatch::Kind::triangles && last.texture == material.texture &&
               last.crisp == material.crisp && last.depth == part.depth && last.role == part.role;
    };
    if (batches.empty() || !can_join(batches.back())) {
        TriangleBatch& batch = new_batch(TriangleBatch::Kind::triangles, part);
        batch.texture = material.texture;
        batch.picture = material.picture;
        batch.crisp = material.crisp;
    }
    batches.back().count += count;
}

Batcher::Parts::NumberedPictures::iterator Batcher::Parts::numbered_picture(const Drawing& drawing,
                                                                            const std::string& path) {
    // Tiles and strips come in long runs from one file.
    if (last_picture == pictures.end() || last_picture->first != path)
        last_picture = pictures.try_emplace(path, NumberedPicture{static_cast<int>(pictures.size())}).first;
    std::optional<Vec2>& size = last_picture->second.size;
    if (!size && drawing.picture_size) size = drawing.picture_size(path);
    return last_picture;
}

void Batcher::Parts::add_picture(const Drawing& drawing, const DrawnPart& part, const Picture& picture) {
    const auto known = numbered_picture(drawing, picture.path);
    const Vec2 size = known->second.size.value_or(Vec2{});
    if (size.x > 0 && size.y > 0) {
        add_picture_triangles(sink, cache, camera, picture, size);
        batch_new_triangles(part, {known->second.number, known->first, picture.crisp});
    } else {
        plain.add(RoundBox{picture.frame, 0, missing_picture});
        batch_new_triangles(part, {});
    }
}

void Batcher::Parts::add_text(const DrawnPart& part, const Text& on_screen, bool framed) {
    // No letter is wider than two lines are high.
    const double reach = on_screen.line_height * static_cast<double>(on_screen.text.size() + 1);
    if (on_screen.text.empty() || !sink.view().grown(reach).contains(on_screen.pose.position)) return;
    TriangleBatch& batch = new_batch(TriangleBatch::Kind::text, part);
    batch.text = on_screen.text;
    batch.centre = on_screen.pose.position;
    batch.angle = angle_of(on_screen.pose.turn);
    batch.line_height = on_screen.line_height;
    batch.color = on_screen.color;
    batch.framed = framed;
}

void Batcher::Parts::add_part(const Drawing& drawing, const DrawnPart& part) {
    const HiddenParts::Verdict verdict = hidden.see(part);
    if (verdict == HiddenParts::Verdict::first_hidden) new_batch(TriangleBatch::Kind::gap, part);
    if (verdict != HiddenParts::Verdict::shown || !part.shapes) return;
    const Overloaded add_each{
        [&](const Picture& picture) { add_picture(drawing, part, picture); },
        [&](const Text& text) {
            const Pose pose{camera.to_screen(text.pose.position), unrotated(text.pose.turn, camera.turn)};
            add_text(part, {pose, text.text, text.line_height * camera.zoom, text.color}, false);
        },
        [&](const Label& label) {
            add_text(part, {{camera.to_screen(label.at)}, label.text, label_height, label.color}, label.framed);
        },
        [&](const auto& shape) {
            plain.add(shape);
            batch_new_triangles(part, {});
        },
    };
    for (const Shape& shape : *part.shapes) std::visit(add_each, shape);
}

Batcher::Batcher() : parts_(std::make_unique<Parts>()) {}
Batcher::Batcher(Batcher&& other) noexcept = default;
Batcher& Batcher::operator=(Batcher&& other) noexcept = default;
Batcher::~Batcher() = default;

Outcome Batcher::hide(By by, std::string_view name, bool hidden) {
    return parts_->hidden.set(by, name, hidden);
}

Outcome Batcher::build(const Drawing& drawing) {
    if (!drawing.camera) return {"The drawing has no camera, and triangles are in screen px. Draw it for a camera."};
    if (Outcome checked = check_camera(*drawing.camera); !checked) return checked;
    Parts& parts = *parts_;
    parts.camera = *drawing.camera;
    parts.sink.start(parts.camera.size);
    parts.batches.clear();
    parts.hidden.start();
    parts.cache.drop_unused();
    for (auto& [path, picture] : parts.pictures) picture.size.reset();
    for (const DrawnPart& part : drawing.parts) parts.add_part(drawing, part);
    return {};
}

std::span<const TriangleVertex> Batcher::vertices() const {
    return parts_->sink.vertices();
}

std::span<const TriangleBatch> Batcher::batches() const {
    return parts_->batches;
}

}  // namespace apsis
