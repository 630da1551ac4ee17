// The game that the guide's C++ examples are parts of.
#include <algorithm>
#include <array>
#include <optional>
#include <string>
#include <string_view>

#include <apsis/apsis.h>

extern apsis::Simulation& sim;
extern apsis::Pilot& pilot;
extern apsis::Vec2 stick;
extern bool jump_held;
extern double frame_seconds;

void report(const std::string& message);
void play_sound(std::string_view name);
void raise_dust(apsis::Vec2 position, apsis::Vec2 normal);
void place_chest(apsis::Vec2 position, double gold);
void add_stop(std::string_view id, apsis::Vec2 stop);
void add_kinematic_body(const std::string& id, const apsis::Outlines& outlines);
void move_body(const std::string& id, apsis::Vec2 origin, double turn);

void draw_hero(apsis::Vec2 position, apsis::Vec2 up);
void draw_triangles(const void* vertices, int count, const char* picture, int crisp);
void draw_text(const char* text, double x, double y, double height);
void draw_sprite(const char* name);
void drop_textures();

std::optional<std::string> read_from_archive(const std::string& path);
std::string read_save();
void write_save(const std::string& bytes);
