#include "core/api/credited_drawing.h"

#include "core/api/camera_check.h"
#include "core/level/kind_fields.h"
#include "core/level/typing.h"

namespace apsis {
namespace {

const char* name_of_part_role(PartRole role) {
    // In the order of PartRole.
    constexpr std::array names{"sky", "backdrop", "entity", "wire", "walker", "equipment", "shot", "player"};
    return names[static_cast<std::size_t>(role)];
}

int depth_of_credit(const Credit& credit, const Settings& settings) {
    if (credit.role < PartRole::entity) return -1;
    if (credit.role == PartRole::entity) return static_cast<int>(settings.layer_of(*credit.entity));
    return std::max(static_cast<int>(settings.layers.size()), 1);
}

}  // namespace

Drawing credited_drawing(Scene scene, const Credits& credits, const Settings& settings,
                         const std::shared_ptr<const Stage>& stage) {
    Drawing drawing;
    drawing.parts.reserve(scene.parts.size());
    for (std::size_t i = 0; i < scene.parts.size(); ++i) {
        if (scene.parts[i]->empty()) continue;
        const Credit& credit = credits.at(i);
        DrawnPart& part = drawing.parts.emplace_back();
        part.role = name_of_part_role(credit.role);
        part.depth = depth_of_credit(credit, settings);
        part.shapes = std::move(scene.parts[i]);
        if (!credit.entity) continue;
        part.entity = credit.entity->id;
        part.kind = kind_key(*credit.entity);
        part.type = type_name(*credit.entity);
        part.layer = settings.layer_id_of(*credit.entity);
    }
    drawing.picture_size = [stage](const std::string& path) {
        const PictureFacts* facts = stage->pictures().facts(path);
        return facts ? facts->size : Vec2{};
    };
    return drawing;
}

Loaded<Drawing> credited_view(const std::shared_ptr<const Stage>& stage, const Camera& camera, const Moment& moment,
                              const PlayerLook& player, const CameraTrim& trim) {
    if (const Outcome checked = check_camera(camera); !checked) return {.error = checked.error};
    Credits credits;
    Scene scene = compose_play_scene(*stage, camera, moment, player, {}, trim, &credits);
    Drawing drawing = credited_drawing(std::move(scene), credits, moment.compiled.level.settings(), stage);
    drawing.camera = camera;
    return {std::move(drawing)};
}

}  // namespace apsis
