#pragma once

#include <string>

namespace apsis::test {

/// While it lives, a file is open as most of Windows's programs open one: others may read it, and do nothing else.
class HeldFile {
public:
    explicit HeldFile(const std::string& path);
    HeldFile(const HeldFile&) = delete;
    HeldFile& operator=(const HeldFile&) = delete;
    ~HeldFile();

private:
    void* handle_;
};

}  // namespace apsis::test
