#pragma once

#include <map>
#include <optional>
#include <string>

namespace apsis::game {

/// The best of all the times that a level has been won.
struct Record {
    int ticks = 0;
    int stars = 0;
};

/// What the player has done in one campaign, by the levels' ids. It is saved at each change.
class SavedGame {
public:
    /// With no path, nothing is read or saved. A file that cannot be read is never written over.
    explicit SavedGame(std::string path = "");

    std::optional<Record> of(const std::string& level) const;
    void note_win(const std::string& level, Record run);

    bool camera_turns() const { return camera_turns_; }
    void set_camera_turns(bool turns);

    /// Why progress is not being kept; empty if it is.
    const std::string& trouble() const { return trouble_; }

private:
    bool read();
    void write();

    std::string path_;
    std::map<std::string, Record> records_;
    bool camera_turns_ = false;
    std::string trouble_;
};

}  // namespace apsis::game
