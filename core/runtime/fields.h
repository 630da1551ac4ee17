#pragma once

#include "core/check/problem.h"
#include "core/format/json_writer.h"
#include "core/level/level.h"

/// The JSON objects in which a game gives the fields of a tuning or an entity. Empty text stands for no fields.
namespace apsis {

/// It refuses a field that a tuning does not have.
Result<SharedValue<Grants>> read_tuning_fields(std::string_view fields);
std::string write_tuning_fields(const SharedValue<Grants>& fields);

/// The entity that a level's file would hold with the fields of both objects, which may share none.
Result<Entity> entity_with_fields(JsonObject object, std::string_view fields);

/// There must be one.
const Problem& first_error(const Problems& problems);

}  // namespace apsis
