#include "editor/ui/widgets/pictures.h"

#include <chrono>

#include "core/base/hash.h"
#include "core/display/renderer.h"
#include "editor/ui/widgets/paint.h"
#include "editor/view/ground_colors.h"
#include "editor/view/overview.h"

namespace apsis::ui {
namespace {

std::uint64_t hash_of_collage(const std::vector<Picture>& pictures, const Camera& camera) {
    Hash hash;
    const auto add = [&](std::initializer_list<Vec2> vectors) {
        for (const Vec2 vector : vectors) {
            hash.add(vector.x);
            hash.add(vector.y);
        }
    };
    add({camera.centre, camera.size, camera.turn * camera.zoom});
    for (const Picture& picture : pictures) {
        const TurnedBox& frame = picture.frame;
        hash.add_text(picture.path);
        add({frame.pose.position, frame.pose.turn, frame.half, picture.region.min, picture.region.max});
        for (const bool flag : {picture.flip_x, picture.flip_y, picture.crisp}) hash.add_word(flag ? 1 : 0);
    }
    return hash.value();
}

}  // namespace

const Texture* Pictures::file(const std::string& path, bool crisp) {
    return files_[{path, crisp}];
}

Camera Pictures::paint_thumbnail(const std::string& key, const Thumbnail& thumbnail, const Box& box, double corner) {
    // Drawn at twice this, it still fits any card's textures.
    constexpr Box sizes{{1, 1}, {2048, 2048}};
    const Vec2 size = sizes.nearest(box.size());
    seen_.insert(key);
    const Drawn& drawn = drawn_[key];
    const Texture* texture = renderer_.textures().held(key);
    const bool hides_others = thumbnail.stage && thumbnail.stage->hidden() != drawn.hidden;
    if (!texture || drawn.camera.size != size || drawn.level != thumbnail.level || hides_others)
        wanted_[key] = {thumbnail, size};
    if (texture)
        shim::add_image(*ImGui::GetWindowDrawList(), texture->name, im(box.min), im(box.max),
                        static_cast<float>(corner));
    return drawn.camera;
}

void Pictures::paint_pictures(const std::string& key, const std::vector<Picture>& pictures, Color behind,
                              const Camera& camera, const Box& box, double corner) {
    const std::uint64_t hash = hash_of_collage(pictures, camera);
    const Texture* texture = renderer_.textures().held(key);
    Collage& collage = collages_[key];
    if (!texture || collage.hash != hash) {
        Shapes shapes{RoundBox{{{camera.centre}, camera.size / camera.zoom}, 0, behind}};
        shapes.insert(shapes.end(), pictures.begin(), pictures.end());
        collage = {hash, camera};
        collage.wanted.add(std::move(shapes));
    }
    if (texture)
        shim::add_image(*ImGui::GetWindowDrawList(), texture->name, im(box.min), im(box.max),
                        static_cast<float>(corner));
}

const Texture* Pictures::miniature(const std::string& key, const std::shared_ptr<const Image>& image) {
    seen_.insert(key);
    std::shared_ptr<const Image>& held = miniatures_[key];
    if (held == image) return renderer_.textures().held(key);
    held = image;
    return &renderer_.textures().hold(key, *image);
}

void Pictures::draw_thumbnail(const std::string& key, const Wanted& wanted) {
    const Thumbnail& thumbnail = wanted.thumbnail;
    Drawn& drawn = drawn_[key];
    if (!thumbnail.stage) drawn.own.show(thumbnail.level);
    const Stage& stage = thumbnail.stage ? *thumbnail.stage : drawn.own;
    if (!thumbnail.is_posed) drawn.extent = {};
    drawn.extent.add(stage.extent());
    Overview overview = overview_of(stage, thumbnail.level, wanted.size, drawn.extent);
    if (thumbnail.marks_ground) overview.scene.add(ground_colors(thumbnail.level, overview.camera));
    drawn.level = thumbnail.level;
    drawn.camera = overview.camera;
    drawn.hidden = stage.hidden();
    // At twice the size, since a fill has no smoothed edge of its own.
    const Camera fine{overview.camera.centre, 2 * overview.camera.zoom, {1, 0}, wanted.size * 2};
    renderer_.textures().hold(key, renderer_.picture_of(overview.scene, fine));
}

bool Pictures::has_waited_enough(const std::string& key, const Thumbnail& thumbnail) {
    // Drawing the whole level takes as long as the rest of a frame, and ten pictures a second show its motion.
    constexpr int frames_for_a_posed_picture = 6;
    int& waited = drawn_[key].frames_waited;
    waited = thumbnail.is_posed ? (waited + 1) % frames_for_a_posed_picture : 0;
    return waited == 0;
}

void Pictures::release_unseen() {
    // A few screens of cards, and some 50 MB. Scrolling through a large project then takes no more.
    constexpr std::size_t most_kept = 150;
    if (drawn_.size() + miniatures_.size() <= most_kept) return;
    const auto release_from = [this](auto& pictures) {
        for (const auto& [key, picture] : pictures) {
            if (!seen_.contains(key)) renderer_.textures().release(key);
        }
        std::erase_if(pictures, [this](const auto& entry) { return !seen_.contains(entry.first); });
    };
    release_from(drawn_);
    release_from(miniatures_);
}

bool Pictures::make_wanted() {
    // So that a panel full of new cards does not hold up a frame. The rest are asked for again in the next.
    constexpr auto time_for_thumbnails = std::chrono::milliseconds(8);
    const auto deadline = std::chrono::steady_clock::now() + time_for_thumbnails;
    bool made_any = !wanted_.empty();
    for (const auto& [key, wanted] : wanted_) {
        const bool is_due = has_waited_enough(key, wanted.thumbnail);
        if (!is_due) continue;
        // The minimap has a stage of its own, and must not wait behind the cards.
        if (wanted.thumbnail.stage || std::chrono::steady_clock::now() < deadline) draw_thumbnail(key, wanted);
    }
    for (auto& [key, collage] : collages_) {
        if (collage.wanted.parts.empty()) continue;
        renderer_.textures().hold(key, renderer_.picture_of(std::exchange(collage.wanted, {}), collage.camera));
        made_any = true;
    }
    release_unseen();
    seen_.clear();
    wanted_.clear();
    for (auto& [file, texture] : files_) {
        if (texture) continue;
        texture = &renderer_.textures().picture(file.first, file.second);
        made_any = true;
    }
    return made_any;
}

void Pictures::forget() {
    renderer_.textures().forget();
    renderer_.scene_textures().forget_changed();
    files_.clear();
    // A stage's looks rest on whether their pictures are there.
    drawn_.clear();
    miniatures_.clear();
    collages_.clear();
}

}  // namespace apsis::ui
