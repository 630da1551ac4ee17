#include "core/level/geometry.h"
#include "core/level/kinds/tables.h"

namespace apsis {
namespace {

TurnedBox frame_of_instance(const Entity& entity) {
    const Instance& instance = *entity.as<Instance>();
    if (instance.extent.empty()) return placeholder_box(entity);
    const Vec2 middle = scaled(instance.extent.centre(), {instance.flipped ? -1.0 : 1.0, 1}) * instance.scale;
    const Pose pose = entity.pose();
    return {{pose.to_world(middle), pose.turn}, instance.extent.size() * (std::abs(instance.scale) / 2)};
}

KindInfo describe(const Instance&) {
    KindInfo kind{"instance", "Instance"};
    kind.fields = {
        field<&Instance::prefab>({.key = "prefab",
                                  .label = "Prefab",
                                  .help = "The prefab that it follows.",
                                  .meaning = Meaning::path,
                                  .section = "Instance"}),
        field<&Instance::flipped>({.key = "flipped",
                                   .label = "Flip across",
                                   .help = "Mirrors it from left to right.",
                                   .role = FieldRole::flip}),
        field<&Instance::scale>({.key = "scale",
                                 .label = "Scale",
                                 .help = "How many times the prefab's size it is.",
                                 .range = {0.01, 100},
                                 .role = FieldRole::length}),
        // The inspector lists these among the instance's parts.
        field<&Instance::removed>({.key = "removed",
                                   .label = "Removed",
                                   .help = "The ids in the prefab of the parts that it goes without.",
                                   .matters = [](const Entity&) { return false; }}),
    };
    kind.bounds = [](const Entity& entity, const Settings&) { return frame_of_instance(entity).bounds(); };
    kind.silhouette = [](const Entity& entity, const Settings&) {
        return PointLists{frame_of_instance(entity).outline()};
    };
    kind.color = rgb(0x7dcfff);
    kind.only_in_editor = true;
    kind.icon = 0xe1bd;
    kind.group = OutlinerGroup::instances;
    kind.detail = [](const Entity& entity, const Level&) {
        const Instance& instance = *entity.as<Instance>();
        return std::string(instance.overrides.empty() && instance.removed.empty() ? "" : "changed");
    };
    kind.pick_shape = [](const Entity& entity) {
        return entity.as<Instance>()->extent.empty() ? PickShape::silhouette : PickShape::parts;
    };
    kind.search_text = text_from<&Instance::prefab>;
    return kind;
}

}  // namespace

std::vector<KindInfo> instance_table() {
    return describe_each(InstanceKinds{}, [](const auto& kind) { return describe(kind); });
}

}  // namespace apsis
