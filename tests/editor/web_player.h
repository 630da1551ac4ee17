#pragma once

#include <map>
#include <string>

#include "tests/support/scratch.h"

/// The export to the web is tested with a stand-in for the built player.
namespace apsis::test {

/// Returns the data folder that it is in.
std::string write_stand_in_player(const Scratch& scratch);

/// The one file of a zip, which must be "index.html".
std::string unzipped_page(const std::string& zip);

/// What the page's script would find in it.
struct ExportedPage {
    explicit ExportedPage(const std::string& html);

    std::string title;
    std::string key;
    std::map<std::string, std::string> files;
};

}  // namespace apsis::test
