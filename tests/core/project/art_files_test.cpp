#include "core/check/check.h"
#include "core/format/project_file.h"
#include "core/project/defaults.h"
#include "core/project/move_files.h"
#include "core/project/new_project.h"
#include "core/project/search.h"
#include "tests/support/check.h"
#include "tests/support/glade.h"

using namespace apsis;
using namespace apsis::test;

namespace {

/// The glade's folder, made a project.
struct GladeProject {
    GladeProject() { REQUIRE(adopt_folder(folder).has_value()); }

    std::string path(const std::string& name) const { return paths::join(folder, name); }
    Names files_with(const Query& query) const {
        Names found;
        for (const SearchHit& hit : search_project(list_project(folder).value(), query).listed)
            found.push_back(paths::file_name(hit.file));
        return found;
    }

    Scratch scratch;
    std::string folder = paths::parent(write_glade(scratch));
};

}  // namespace

TEST_CASE_FIXTURE(GladeProject, "a project's art file is the look of its new levels") {
    const Project project = load_project(folder).value();
    CHECK(project.art == "glade.art.json");
    CHECK(art_of(empty_level_of(project).settings()).name == "Glade");
}

TEST_CASE_FIXTURE(GladeProject, "an art file and its pictures can be moved, and all that names them follows") {
    REQUIRE(files::make_folder(path("looks")).has_value());
    REQUIRE(move_in_project(folder, {path("glade.art.json"), path("looks/wood.art.json")}).has_value());
    REQUIRE(move_in_project(folder, {path("pictures"), path("looks/drawn")}).has_value());
    const Level level = load_level(path("glade.level.json")).value().level;
    CHECK(art_base_of(level.settings()).path == "looks/wood.art.json");
    CHECK(check_level(level).size() == 0);
    CHECK(load_project(folder).value().art == "looks/wood.art.json");
}

TEST_CASE_FIXTURE(GladeProject, "a search finds where art and its pictures are used") {
    CHECK(files_with({Query::For::file, path("pictures/hills.png")}) == Names{"glade.art.json"});
    CHECK(files_with({Query::For::file, path("pictures/totem.png")}) == Names{"glade.level.json"});
    CHECK(files_with({Query::For::file, path("glade.art.json")}) == Names{"apsis.project.json", "glade.level.json"});
    CHECK(files_with({Query::For::words, "flame"}) == Names{"glade.art.json", "glade.level.json"});
}
