#pragma once

#include "core/base/files.h"
#include "core/format/reading.h"
#include "core/level/level.h"
#include "core/level/types.h"

/// The shared file of a game's own types.
namespace apsis {

/// Reads the bytes as if they were the file at `path`. The paths in the types come back absolute; with an
/// empty `path`, here and in writing, they stay as they are.
Result<TypeSet> read_types(std::string bytes, const std::string& path, const files::Reader& reader = {});

/// The canonical text of a file at `path`.
std::string write_types(const TypeSet& types, const std::string& path);

/// The types file that a level in `folder` names by `path`. If it cannot be read, the set's `error` says why.
TypeSet read_named_types(const std::string& path, const std::string& folder, const files::Reader& reader);

/// Reads the types file that the settings name again. What has not changed stays shared, so that it compares at once.
void reread_types(Settings& settings, const EntityList& entities, const files::Reader& reader);

/// Each entity holds a copy of its type's defaults, so two small files could fill any memory. Past the limit on that,
/// the types count as unreadable.
void hold_types_to_limit(Settings& settings, const EntityList& entities);

/// The level, naming that types file and following it. With an empty path, it names none.
Level with_types_file(const Level& level, const std::string& path, const files::Reader& reader = files::read_named);

/// A field's default, as the file gives it.
std::string write_default(const TypeField& field);

}  // namespace apsis
