// Rays, sweeps, overlaps, built-in fields, shots, and the search for entities.

#include "core/c/handles.h"
#include "core/c/sized.h"

using namespace apsis;
using namespace apsis::c;

static_assert(APSIS_CATEGORY_GROUND == category::ground && APSIS_CATEGORY_ONE_WAY == category::one_way &&
              APSIS_CATEGORY_MECHANISM == category::mechanism && APSIS_CATEGORY_PROP == category::prop &&
              APSIS_CATEGORY_ENEMY == category::enemy && APSIS_CATEGORY_WALKER == category::walker &&
              APSIS_CATEGORY_PLAYER == category::player && APSIS_CATEGORY_HAZARD == category::hazard &&
              APSIS_CATEGORY_PICKUP == category::pickup && APSIS_CATEGORY_GOAL == category::goal &&
              APSIS_CATEGORY_CHECKPOINT == category::checkpoint && APSIS_CATEGORY_AREA == category::area &&
              APSIS_CATEGORY_WATER == category::water && APSIS_CATEGORY_LADDER == category::ladder &&
              APSIS_CATEGORY_PAD == category::pad && APSIS_CATEGORY_SOLID == category::solid &&
              APSIS_CATEGORY_ALL == category::all);

namespace {

QueryFilter checked_filter(const apsis_filter* given) {
    if (!given) return {};
    const apsis_filter flat_filter = read_sized(given, "filter");
    QueryFilter filter{.categories = flat_filter.categories};
    if (flat_filter.ignore) filter.ignore = flat_filter.ignore;
    if (flat_filter.type) filter.type = flat_filter.type;
    return filter;
}

Probe checked_probe(const apsis_probe* probe) {
    check_not_null(probe, "probe");
    return {unflat(probe->centre), unflat(probe->size), probe->angle, probe->radius};
}

/// Returns 1 if it is a hit.
int write_hit(const CastHit& hit, apsis_hit* out) {
    if (!hit.error.empty()) throw std::invalid_argument(std::string(hit.error));
    write_sized({.categories = hit.categories,
                 .entity = hit.entity.data(),
                 .point = flat(hit.point),
                 .normal = flat(hit.normal),
                 .fraction = hit.fraction},
                out);
    return hit ? 1 : 0;
}

/// Writes as many of the list as there is room for, and returns how many it has.
template <class List, class Flat, class Flatten>
std::size_t write_some(const List& list, Flat* out, std::int32_t capacity, Flatten flatten) {
    check_not_negative(capacity, "capacity");
    if (capacity > 0) check_not_null(out, "out");
    for (std::int32_t i = 0; i < std::min(capacity, count_of(list)); ++i) out[i] = flatten(list[i]);
    return list.size();
}

std::size_t write_indices(const Simulation& sim, const std::vector<EntityView>& views, std::int32_t* out,
                          std::int32_t capacity) {
    return write_some(views, out, capacity, [&](const EntityView& view) {
        return static_cast<std::int32_t>(index_of_entity(sim, view.id.data()));
    });
}

std::size_t write_keys(const std::vector<std::string_view>& keys, const char** out, std::int32_t capacity) {
    return write_some(keys, out, capacity, [](std::string_view key) { return key.data(); });
}

std::size_t hand_out_items(apsis_sim& sim, FieldItems items, const apsis_item** out) {
    const FlatItems& kept = sim.asked_items.emplace(std::move(items));
    *out = kept.items().data();
    return kept.items().size();
}

}  // namespace

extern "C" {

int32_t apsis_sim_cast_ray(const apsis_sim* sim, double x, double y, double move_x, double move_y,
                           const apsis_filter* filter, apsis_hit* out) {
    return guarded([&] {
        check_not_null(sim, "sim");
        return write_hit(sim->cast_ray({x, y}, {move_x, move_y}, checked_filter(filter)), out);
    });
}

int32_t apsis_sim_sweep(const apsis_sim* sim, const apsis_probe* probe, double move_x, double move_y,
                        const apsis_filter* filter, apsis_hit* out) {
    return guarded([&] {
        check_not_null(sim, "sim");
        return write_hit(sim->sweep(checked_probe(probe), {move_x, move_y}, checked_filter(filter)), out);
    });
}

int32_t apsis_sim_find_overlaps(const apsis_sim* sim, const apsis_probe* probe, const apsis_filter* filter,
                                apsis_overlap* out, int32_t capacity) {
    return guarded([&] {
        check_not_null(sim, "sim");
        succeed_or_throw(sim->find_overlaps(checked_probe(probe), sim->overlaps, checked_filter(filter)));
        return write_some(sim->overlaps, out, capacity, [](const Overlap& overlap) {
            return apsis_overlap{overlap.entity.data(), overlap.categories};
        });
    });
}

int32_t apsis_sim_has(const apsis_sim* sim, const char* id) {
    return guarded([&] {
        check_not_null(sim, "sim");
        check_not_null(id, "id");
        return sim->find(id) ? 1 : 0;
    });
}

int32_t apsis_sim_entities_of_kind(const apsis_sim* sim, const char* kind, int32_t* out, int32_t capacity) {
    return guarded([&] {
        check_not_null(sim, "sim");
        check_not_null(kind, "kind");
        return write_indices(*sim, sim->entities_of_kind(kind), out, capacity);
    });
}

int32_t apsis_sim_entities_of_type(const apsis_sim* sim, const char* type, int32_t* out, int32_t capacity) {
    return guarded([&] {
        check_not_null(sim, "sim");
        check_not_null(type, "type");
        return write_indices(*sim, sim->entities_of_type(type), out, capacity);
    });
}

int32_t apsis_sim_kind_keys(const apsis_sim* sim, const char* id, const char** out, int32_t capacity) {
    return guarded([&] {
        check_not_null(sim, "sim");
        check_not_null(id, "id");
        index_of_entity(*sim, id);
        return write_keys(sim->kind_keys(id), out, capacity);
    });
}

int32_t apsis_tuning_keys(const char** out, int32_t capacity) {
    return guarded([&] { return write_keys(Simulation::tuning_keys(), out, capacity); });
}

int32_t apsis_sim_kind_field(apsis_sim* sim, const char* id, const char* key, const apsis_item** out) {
    return guarded([&] {
        check_not_null(sim, "sim");
        check_not_null(id, "id");
        check_not_null(key, "key");
        check_not_null(out, "out");
        index_of_entity(*sim, id);
        std::optional<FieldItems> items = sim->kind_field(id, key);
        if (!items) throw std::out_of_range(std::string("The kind of \"") + id + "\" has no field \"" + key + "\".");
        return hand_out_items(*sim, std::move(*items), out);
    });
}

int32_t apsis_sim_tuning_field(apsis_sim* sim, const char* id, const char* key, const apsis_item** out) {
    return guarded([&] {
        check_not_null(sim, "sim");
        check_not_null(id, "id");
        check_not_null(key, "key");
        check_not_null(out, "out");
        if (!sim->walker(id)) throw std::out_of_range(std::string("No walker has the id \"") + id + "\".");
        std::optional<FieldItems> items = sim->tuning_field(id, key);
        if (!items) throw std::out_of_range(std::string("A tuning has no field \"") + key + "\".");
        return hand_out_items(*sim, std::move(*items), out);
    });
}

int32_t apsis_sim_shot_count(const apsis_sim* sim) {
    return guarded([&] {
        check_not_null(sim, "sim");
        return sim->shot_count();
    });
}

int32_t apsis_sim_shot(const apsis_sim* sim, int32_t index, apsis_shot* out) {
    return guarded([&] {
        check_not_null(sim, "sim");
        check_index(index, sim->shot_count());
        const ShotView shot = sim->shot(index);
        write_sized({.gun = shot.gun == Gun::red ? APSIS_GUN_RED : APSIS_GUN_BLUE,
                     .position = flat(shot.position),
                     .velocity = flat(shot.velocity),
                     .age = shot.age},
                    out);
    });
}

}  // extern "C"
