#pragma once

#include "core/format/reading.h"
#include "core/level/level.h"

/// The canonical form of a file, from its bytes alone. Git hands over a file under another name and in another folder,
/// so no file that it names is read, and its paths stay relative as they are.
namespace apsis {

/// Whether its name ends as that of a file which has a canonical form.
bool is_apsis_file(std::string_view path);

/// By what the bytes say. If they say nothing that is known it is a level's, whose reader can tell what is wrong.
FileFormat format_of(const std::string& bytes);

/// Whether it is a level's or a prefab's.
bool holds_entities(FileFormat format);

/// `name` starts any error.
Result<std::string> canonical_text(const std::string& bytes, const std::string& name, FileFormat format);

/// A level or a prefab, with only what its own file holds.
Result<Level> read_level_alone(const std::string& bytes, const std::string& name, FileFormat format);

/// The canonical text of all of a level but its entities.
std::string settings_json(const Level& level);

/// The ids of the entities that have been added, changed or deleted, in order and each once.
Names ids_that_differ(const Level& before, const Level& after);

/// The entities that have an id. Only a faulty level has more than one.
std::vector<const Entity*> entities_with_id(const Level& level, const std::string& id);

}  // namespace apsis
