#include <fmt/core.h>

#include "core/base/text.h"
#include "core/check/report.h"
#include "core/level/kind_fields.h"

namespace apsis {

void check_identity(const Entity& entity, const Report& report) {
    if (entity.id.empty()) {
        report.error("missing_id", "id",
                     fmt::format("The {} at {}, {} has no \"id\".", lower_case(kind_label(entity)),
                                 number_text(entity.position.x), number_text(entity.position.y)));
    } else if (entity.twin > 0) {
        report.error("duplicate_id", "id", "Its id is used twice. Each entity needs its own.");
    }

    const auto* unknown = entity.as<UnknownKind>();
    if (!unknown) return;
    if (unknown->name.empty()) {
        report.error("missing_kind", "kind", "It has no \"kind\".");
        return;
    }
    std::vector<std::string_view> known;
    for (const KindInfo& kind : known_kinds()) known.push_back(kind.key);
    report.warning("unknown_kind", "kind",
                   fmt::format("Unknown kind {} is kept, but does nothing.{}", in_quotes(unknown->name),
                               suggestion(unknown->name, known)));
}

}  // namespace apsis
