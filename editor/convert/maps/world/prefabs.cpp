#include "editor/convert/maps/world/prefabs.h"

#include <fmt/core.h>
#include "core/base/paths.h"
#include "core/base/text.h"
#include "core/format/level_file.h"
#include "core/level/links.h"
#include "core/level/parts.h"
#include "core/level/settle.h"
#include "editor/convert/maps/building/object_kinds.h"
#include "editor/convert/maps/world/types.h"

namespace apsis {
namespace {

std::string id_in_template(std::size_t place) {
    return place == 0 ? "object" : fmt::format("object-{}", place + 1);
}

/// An object may override its template's class, and so become something else.
bool has_same_kinds(const Level& level, const ThingOrigin& origin, const Level& prefab) {
    if (prefab.entities().size() != origin.ids.size()) return false;
    for (std::size_t place = 0; place < origin.ids.size(); ++place) {
        const Entity* source = prefab.entities().find(id_in_template(place));
        if (!source || source->kind.index() != level.entities().find(origin.ids[place])->kind.index()) return false;
    }
    return true;
}

}  // namespace

Level prefab_for(Drafting& drafting, const ThingOrigin& use, Settings settings) {
    const ForeignObject& source = drafting.game.templates.at(use.template_path);
    ForeignObject object = Placement{drafting.choices.scale}.of(source);
    // What a template refers to is in no map.
    change_values(object.properties, ValueType::entity,
                  [](PropertyValue& value) { value.items.assign(value.is_list ? 0 : 1, std::string()); });
    const ThingOptions options{.kind = use.options.route ? "platform" : use.options.kind,
                               .skin_name = use.options.skin_name,
                               .hides_ground = use.options.hides_ground};
    std::vector<Entity> entities = entities_for(object, options, {.player = drafting.player}, drafting.skins);
    const Vec2 centre = entities.front().position;
    for (std::size_t place = 0; place < entities.size(); ++place) {
        entities[place].id = id_in_template(place);
        entities[place].position = to_hundredths(entities[place].position - centre);
    }
    give_type(entities.front(), {.type = source.type, .tags = source.tags}, settings.types.get(),
              drafting.choices.scale);
    settings.name = paths::stem(use.template_path);
    settings.is_prefab = true;
    return {std::move(settings), std::move(entities)};
}

Level with_instances(Level level, std::span<const ThingOrigin> origins,
                     const std::map<std::string, std::string>& prefab_paths, const files::Reader& reader,
                     Notes& dropped) {
    std::map<std::string, Result<LevelFile>> prefabs;
    std::map<std::string, std::string> part_ids;  // By the ids that they had as entities of their own.
    std::vector<Entity> instances;
    for (const ThingOrigin& origin : origins) {
        const auto path = prefab_paths.find(origin.template_path);
        if (path == prefab_paths.end()) continue;
        if (!prefabs.contains(path->second))
            prefabs.emplace(path->second,
                            read_level(reader(path->second).value_or(""), path->second, prefab_format, reader));
        const Result<LevelFile>& prefab = prefabs.at(path->second);
        if (!prefab || !has_same_kinds(level, origin, prefab->level)) {
            dropped.add("The link to the template " + in_quotes(paths::file_name(path->first)) +
                        ", of an object that became another kind of thing than its others");
            continue;
        }
        const Entity& main = *level.entities().find(origin.ids.front());
        const double turn = main.angle - prefab->level.entities().find(id_in_template(0))->angle;
        instances.push_back({.id = main.id,
                             .kind = Instance{path->second},
                             .position = main.position,
                             .angle = turn,
                             .layer = main.layer,
                             .order = main.order});
        for (std::size_t place = 0; place < origin.ids.size(); ++place)
            part_ids[origin.ids[place]] = part_id(main.id, id_in_template(place));
    }
    if (instances.empty()) return level;

    rewrite_references(level, [&](const std::string& id) { return part_ids.contains(id) ? part_ids.at(id) : id; });
    const Level unlinked = level;
    for (const auto& [id, part] : part_ids) level.erase({id});
    for (Entity& instance : instances) level.put(std::move(instance));
    const Level linked = with_prefabs_read(level, reader);

    // Editing each part into what its object became records the overrides.
    Level edited = linked;
    for (const auto& [id, as_part] : part_ids) {
        const Entity& plain = *linked.entities().find(as_part);
        Entity part = *unlinked.entities().find(id);
        part.id = as_part;
        part.is_part = true;
        part.layer = plain.layer;
        if (part != plain) edited.put(std::move(part));
    }
    return settled(linked, std::move(edited));
}

}  // namespace apsis
