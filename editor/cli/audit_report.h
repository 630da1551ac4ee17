#pragma once

#include "core/audit/audit.h"
#include "core/format/json_writer.h"

/// What `audit` prints.
namespace apsis::cli {

/// Where each finding was written. Each list runs beside the Audit's, or is empty if nothing was.
struct AuditFiles {
    std::string route;
    Names traps;
    Names skips;
    Names advised_levels;
    Names advised_routes;
};

void add_audit(JsonObject& object, const Audit& audit, const AuditFiles& files);

/// For a person: the verdict, and a line or two for each finding.
Names audit_lines(const std::string& id, const Audit& audit, const AuditFiles& files);

}  // namespace apsis::cli
