#pragma once

#include "core/format/json_writer.h"
#include "editor/cli/commands.h"

/// What the import of a map and that of a curve share.
namespace apsis::cli {

/// For a name that was typed, and is not one of `names`.
Error not_among(const std::string& what, const std::string& typed, const std::vector<std::string_view>& names);

/// What every report starts with.
JsonObject counts_json(std::size_t tiles, std::size_t objects, std::size_t rooms, const Names& dropped,
                       const Names& warnings);

struct FinishedImport {
    Level level;
    Names sources;
    JsonObject report;
    Names warnings;
};

/// Saves the level, unless only a list is asked for, and prints the warnings and the report.
Status finish_import(const FinishedImport& done, const ImportOptions& options, const Console& console);

}  // namespace apsis::cli
