#pragma once

#include "tests/editor/desk.h"

/// A folder in which the levels `a`, `b` and `c` share `hero.player.json` and `gate.prefab.json`. Each level and the
/// prefab has the pickups `e0` to `e3`, and each level has an instance `gate` at its origin.
namespace apsis::test {

constexpr const char* hero_file = "hero.player.json";
constexpr const char* gate_file = "gate.prefab.json";

void write_shared_project(const Scratch& folder);

std::string player_text(const std::string& members);

/// The absolute path of one of its files.
std::string path_in(const Scratch& folder, const std::string& name);

/// Shows a level or the prefab, in its tab or a new one.
void show(Desk& desk, const std::string& path);

/// Each is one step, made in the shown tab.
void tune(Desk& desk, double Player::*field, double value);
void move_to(Desk& desk, const std::string& id, double x);

/// Where an entity is in the text of a level or a prefab.
double x_in(const std::string& text, const std::string& path, const std::string& id);
/// The same text with the entity moved.
std::string with_x(const std::string& text, const std::string& path, const std::string& id, double x);

/// Moves an entity in a file, as another program would.
void move_on_disk(const std::string& path, const std::string& id, double x);
double x_on_disk(const std::string& path, const std::string& id);

}  // namespace apsis::test
