#pragma once

#include <string>

#include "core/base/files.h"

namespace apsis {

/// Removes a staging folder that has not taken its place, however the export ends.
class StagingGuard {
public:
    explicit StagingGuard(std::string folder) : folder_(std::move(folder)) {}
    StagingGuard(const StagingGuard&) = delete;
    StagingGuard& operator=(const StagingGuard&) = delete;
    ~StagingGuard() { files::remove(folder_); }

    /// The user knows nothing of the staging folder, so an error that names it is made to name their own path.
    Error reworded(Error error, const std::string& path) const {
        if (error.message.starts_with(folder_)) error.message.replace(0, folder_.size(), path);
        return error;
    }

private:
    std::string folder_;
};

}  // namespace apsis
