// What a level holds: its entities, types and ground.

#include "core/c/handles.h"
#include "core/c/sized.h"

using namespace apsis;
using namespace apsis::c;

namespace {

/// The level's own, if `id` is null.
std::span<const Property> properties_of(const Simulation& sim, const char* id) {
    if (!id) return sim.properties();
    return sim.entity(index_of_entity(sim, id)).properties;
}

const FlatTypes& flat_types_of(apsis_sim& sim) {
    forget_older_level(sim);
    if (!sim.flat_types) sim.flat_types.emplace(sim.types());
    return *sim.flat_types;
}

}  // namespace

extern "C" {

int32_t apsis_sim_entity_count(const apsis_sim* sim) {
    return guarded([&] {
        check_not_null(sim, "sim");
        return sim->entity_count();
    });
}

int32_t apsis_sim_entity(const apsis_sim* sim, int32_t index, apsis_entity* out) {
    return guarded([&] {
        check_not_null(sim, "sim");
        check_not_null(out, "out");
        check_index(index, sim->entity_count());
        *out = flat(sim->entity(index));
    });
}

int32_t apsis_sim_motion(const apsis_sim* sim, int32_t index, apsis_motion* out) {
    return guarded([&] {
        check_not_null(sim, "sim");
        check_index(index, sim->entity_count());
        write_sized(flat(sim->motion(index)), out);
    });
}

int32_t apsis_sim_find(const apsis_sim* sim, const char* id) {
    return guarded([&] {
        check_not_null(sim, "sim");
        check_not_null(id, "id");
        return index_of_entity(*sim, id);
    });
}

int32_t apsis_sim_property_count(const apsis_sim* sim, const char* id) {
    return guarded([&] {
        check_not_null(sim, "sim");
        return properties_of(*sim, id).size();
    });
}

int32_t apsis_sim_property(const apsis_sim* sim, const char* id, int32_t index, apsis_property* out) {
    return guarded([&] {
        check_not_null(sim, "sim");
        check_not_null(out, "out");
        const std::span<const Property> properties = properties_of(*sim, id);
        check_index(index, properties.size());
        *out = flat(properties[index]);
    });
}

int32_t apsis_sim_types(apsis_sim* sim, const apsis_type** out) {
    return guarded([&] {
        check_not_null(sim, "sim");
        check_not_null(out, "out");
        const std::vector<apsis_type>& types = flat_types_of(*sim).types();
        *out = types.data();
        return types.size();
    });
}

int32_t apsis_sim_type_fields(apsis_sim* sim, int32_t type_index, const apsis_field** out) {
    return guarded([&] {
        check_not_null(sim, "sim");
        check_not_null(out, "out");
        const FlatTypes& types = flat_types_of(*sim);
        check_index(type_index, types.types().size());
        *out = types.fields_of(type_index).data();
        return types.fields_of(type_index).size();
    });
}

int32_t apsis_sim_field(apsis_sim* sim, const char* id, const char* name, const apsis_item** out) {
    return guarded([&] {
        check_not_null(sim, "sim");
        check_not_null(id, "id");
        check_not_null(name, "name");
        check_not_null(out, "out");
        index_of_entity(*sim, id);
        std::optional<FieldItems> items = sim->field(id, name);
        if (!items) throw std::out_of_range(std::string("The entity \"") + id + "\" has no field \"" + name + "\".");
        forget_older_level(*sim);
        const FlatItems& kept = sim->flat_fields.try_emplace({id, name}, std::move(*items)).first->second;
        *out = kept.items().data();
        return kept.items().size();
    });
}

int32_t apsis_item_type(const apsis_item* item) {
    return guarded([&] {
        check_not_null(item, "item");
        return item_type_of(*item);
    });
}

int32_t apsis_sim_outlines(apsis_sim* sim, const apsis_outline** out) {
    return guarded([&] {
        check_not_null(sim, "sim");
        check_not_null(out, "out");
        forget_older_level(*sim);
        if (sim->flat_ground.empty()) {
            sim->ground = sim->outlines();
            for (const Outline& outline : sim->ground) sim->flat_ground.push_back(flat(outline));
        }
        *out = sim->flat_ground.data();
        return sim->flat_ground.size();
    });
}

int32_t apsis_sim_carried_outlines(apsis_sim* sim, const apsis_carried_outlines** out) {
    return guarded([&] {
        check_not_null(sim, "sim");
        check_not_null(out, "out");
        forget_older_level(*sim);
        if (!sim->flat_carried_ground) sim->flat_carried_ground.emplace(*sim);
        *out = sim->flat_carried_ground->loads().data();
        return sim->flat_carried_ground->loads().size();
    });
}

}  // extern "C"
