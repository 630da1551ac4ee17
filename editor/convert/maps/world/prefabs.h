#pragma once

#include "editor/convert/maps/building/draft.h"

/// Tiled's templates as linked prefabs.
namespace apsis {

/// What the template becomes where it is used as `use` is, about 0, 0. `settings` name the shared files.
Level prefab_for(Drafting& drafting, const ThingOrigin& use, Settings settings);

/// Puts an instance in the place of the entities of each object that was placed from a template, with overrides for all
/// in which they differ. `prefab_paths` are by the templates' paths, and `reader` has those files.
Level with_instances(Level level, std::span<const ThingOrigin> origins,
                     const std::map<std::string, std::string>& prefab_paths, const files::Reader& reader,
                     Notes& dropped);

}  // namespace apsis
