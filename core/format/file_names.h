#pragma once

/// The files that say what a folder is.
namespace apsis {

constexpr const char* manifest_name = "bundle.json";
constexpr const char* project_file_name = "apsis.project.json";
constexpr const char* bundled_levels_folder = "levels";

}  // namespace apsis
