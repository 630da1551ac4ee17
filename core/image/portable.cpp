#include "core/image/portable.h"

#include "core/base/files.h"

namespace apsis {

Result<std::string> portable_picture(const std::string& path) {
    return files::read(path);
}

}  // namespace apsis
