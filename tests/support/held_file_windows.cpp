#include "tests/support/held_file.h"

#include <stdexcept>

#include "core/platform/calls_windows.h"

namespace apsis::test {

HeldFile::HeldFile(const std::string& path)
    : handle_(::CreateFileW(platform::unlimited_path(path).c_str(), GENERIC_READ, FILE_SHARE_READ, nullptr,
                            OPEN_EXISTING, FILE_ATTRIBUTE_NORMAL, nullptr)) {
    if (handle_ == INVALID_HANDLE_VALUE) throw std::runtime_error(path + " cannot be held.");
}

HeldFile::~HeldFile() {
    ::CloseHandle(handle_);
}

}  // namespace apsis::test
