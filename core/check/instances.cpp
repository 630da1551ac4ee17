#include <fmt/core.h>

#include "core/base/text.h"
#include "core/check/validators.h"
#include "core/level/kind_fields.h"
#include "core/level/overrides.h"
#include "core/level/parts.h"

namespace apsis {
namespace {

void report_fault(const Prefab& prefab, const Report& report) {
    if (prefab.fault == Prefab::Fault::ring) {
        report.error("prefab_ring", "prefab", prefab.error);
    } else if (prefab.fault == Prefab::Fault::too_large) {
        report.error("too_complex", "prefab", prefab.error);
    } else {
        report.error("missing_prefab", "prefab", "Its prefab cannot be read: " + prefab.error);
    }
}

void check_overrides(const Instance& instance, const Prefab& prefab, const Report& report) {
    for (const Override& changed : instance.overrides) {
        if (!is_stale(changed, prefab.level.entities())) continue;
        report.warning("stale_override", "overrides",
                       fmt::format("It overrides the {} {}, but its prefab has no such part. The override is kept.",
                                   lower_case(kind_label(*changed.values)), in_quotes(changed.values->id)));
    }
}

/// An entity of the level's own may have the id that a part would.
void check_part_ids(const Entity& instance, const Level& level, const Report& report) {
    const PartMaker maker(instance, level.settings());
    for (const Entity* entity : level.entities().with_prefix(instance.id + part_separator)) {
        if (entity->is_part || !maker.part(id_in_prefab(entity->id))) continue;
        report.about(*entity).error("duplicate_id", "id",
                                    "Its id is that of a part of the instance " + in_quotes(instance.id) + ".");
    }
}

}  // namespace

void check_instances(const Level& level, const Report& report) {
    for (const Entity* instance : level.entities().of(kinds_of<Instance>)) {
        const Prefab* prefab = prefab_of(*instance, level.settings());
        if (!prefab) continue;
        const Report about = report.about(*instance);
        if (instance->id.find(part_separator) != std::string::npos)
            about.error("bad_id", "id", "An instance's id cannot hold a \"/\", which starts the ids of its parts.");
        if (prefab->fault != Prefab::Fault::none) {
            report_fault(*prefab, about);
        } else {
            check_overrides(*instance->as<Instance>(), *prefab, about);
        }
        check_part_ids(*instance, level, report);
    }
}

}  // namespace apsis
