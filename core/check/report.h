#pragma once

#include "core/check/check.h"

namespace apsis {

/// Where a validator puts what it finds, and what it is looking at.
class Report {
public:
    explicit Report(Problems& problems) : problems_(&problems) {}

    Report about(const Entity& entity) const;
    /// A report about a part: its fields are then called `part.key`.
    Report inside(std::string_view part) const;

    /// The field's whole name, in quotes.
    std::string quoted(std::string_view key) const;

    void error(std::string_view code, std::string_view key, std::string message) const;
    void warning(std::string_view code, std::string_view key, std::string message) const;

private:
    std::string path_to(std::string_view key) const;
    void add(Severity severity, std::string_view code, std::string_view key, std::string message) const;

    Problems* problems_;
    const Entity* entity_ = nullptr;
    std::string path_;
};

// The validators.
void check_start_and_end(const Level& level, const Report& report);
void check_wiring(const Level& level, const Report& report);
void check_ranges(const Level& level, const Report& report);
void check_spawn_is_clear(const Level& level, const Report& report);
void check_rooms(const Level& level, const Report& report);
void check_gravity(const Level& level, const Report& report);
void check_crowding(const Level& level, const Report& report);
void check_settings(const Level& level, NamedFiles& files, const Report& report);
/// All that concerns one entity, and what it names.
void check_entity(const Entity& entity, const Level& level, NamedFiles& files, const Report& report);
void check_identity(const Entity& entity, const Report& report);
void check_references(const Entity& entity, const Level& level, const Report& report);
void check_properties(const Properties& properties, const Level& level, NamedFiles& files, const Report& report);
void check_shape(const Entity& entity, const Report& report);
void check_sprite(const Sprite& sprite, NamedFiles& files, const Report& report);
void check_image(const std::string& image, NamedFiles& files, const Report& report);
void check_tuning(const Player& player, const Report& report);

}  // namespace apsis
