#pragma once

#include <map>
#include <set>

#include "core/audit/game_verdict.h"
#include "editor/state/import_order.h"

/// What the import dialog shows. Its *rows* are the choices for tiles, and then those for types, counted as one list.
namespace apsis {

struct PreviewedLevel {
    std::string name;
    Level level;
    /// By row, where its tiles or objects lie in the level. Of very many, only the first are here.
    std::map<std::size_t, std::vector<Box>> places;
};

/// What an order makes.
struct ImportPreview {
    ImportOrder order;
    std::string error;  ///< Why it makes nothing.
    std::vector<PreviewedLevel> levels;
    files::Reader reader;  ///< It has the files that they share, which are not written yet.
    Names warnings;
    Names dropped;

    bool is_again = false;       ///< Its target has had this source before.
    bool makes_project = false;  ///< Its target is not there yet.
    bool may_end_with_pickups = false;
    std::string tuning_words;  ///< For the tuning that has been chosen.
    /// What the objects of a type that is left automatic become, if they all become the same.
    std::map<std::string, std::string> automatic_kinds;
    std::set<std::string> missing_pictures;  ///< Among those of the rows and the tile sets.
};

enum class ImportInto { open_project, new_project, level };

/// How the dialog is being looked at.
struct ImportView {
    std::size_t level = 0;
    bool shows_report = false;
    bool shows_colors = true;
    std::string filter;
};

struct Importing {
    ImportOrder order;
    double guessed_scale = 1;

    /// The order's `out` follows from these.
    ImportInto into = ImportInto::level;
    std::string open_target;  ///< The file of the open project, or of an open world that has had this source.
    std::string new_folder;

    /// These two are of the last order that was worked out, and null until there is one.
    std::shared_ptr<const ImportPreview> preview;
    std::shared_ptr<const GameVerdict> verdict;
    bool is_again = false;
    ImportView view;

    bool is_previewed() const { return preview && preview->order == order; }
    /// Whether it is known that the order makes nothing.
    bool is_refused() const { return is_previewed() && !preview->error.empty(); }
    /// Null if there is none.
    const PreviewedLevel* shown_level() const {
        return preview && view.level < preview->levels.size() ? &preview->levels[view.level] : nullptr;
    }
};

}  // namespace apsis
