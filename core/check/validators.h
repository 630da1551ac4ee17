#pragma once

#include "core/check/named_files.h"
#include "core/check/report.h"
#include "core/level/level.h"

/// The rules, each of which reports what it finds. The Checker decides when each is due.
namespace apsis {

// Rules about the whole level: design.cpp, layout.cpp, crowding.cpp and instances.cpp.
void check_start_and_end(const Level& level, const Report& report);
void check_wiring(const Level& level, const Report& report);
void check_ranges(const Level& level, const Report& report);
void check_spawn_is_clear(const Level& level, const Report& report);
void check_rooms(const Level& level, const Report& report);
void check_gravity(const Level& level, const Report& report);
void check_crowding(const Level& level, const Report& report);
void check_instances(const Level& level, const Report& report);

// Parents and movers: parents.cpp, motion.cpp and collisions.cpp.
class FrameTree;
void check_parents(const Level& level, const Report& report);
void check_motion(const Level& level, const Report& report);
void check_collisions(const Level& level, const FrameTree& tree, const Report& report);

// Moves, surfaces, keys and power-ups: moves.cpp.
void check_surface(const Entity& entity, const Report& report);
void check_moves(const Player& player, const Report& report);
void check_power_ups(const Level& level, const Report& report);
void check_guards(const Level& level, const Report& report);

// The settings: settings.cpp.
void check_settings(const Level& level, NamedFiles& files, const Report& report);
void check_tuning(const Player& player, const Report& report);

/// All that concerns one entity, and what it names: entity.cpp.
void check_entity(const Entity& entity, const Level& level, NamedFiles& files, const Report& report);

// The game's own types, and the entities that have them: types.cpp.
void check_type_set(const TypeSet& types, NamedFiles& files, const Report& report);
void check_typed_entity(const Entity& entity, const Level& level, const Report& report);

// Art, and the entities that name it: art.cpp.
struct Art;
void check_whole_art(const Art& art, NamedFiles& files, const Report& outer);
void check_level_art(const Settings& settings, NamedFiles& files, const Report& report);
void check_art_names(const Entity& entity, const Settings& settings, NamedFiles& files, const Report& report);

// The parts of both: references.cpp and shapes.cpp.
void check_references(const Entity& entity, const Level& level, const Report& report);
void check_properties(const Properties& properties, const Level& level, NamedFiles& files, const Report& report);
void check_letter_case(const NamedFiles::Facts& file, std::string_view key, const Report& report);
void check_image(const std::string& image, NamedFiles& files, const Report& report);
void check_shape(const Entity& entity, const Report& report);
void check_sprite(const Sprite& sprite, NamedFiles& files, const Report& report);

}  // namespace apsis
