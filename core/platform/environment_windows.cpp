#include "core/platform/environment.h"

#include "core/platform/calls_windows.h"

namespace apsis::platform {

std::string environment_variable(const char* name) {
    const std::wstring wide_name = widened(name);
    return narrowed(filled_text(
        [&](wchar_t* text, DWORD room) { return ::GetEnvironmentVariableW(wide_name.c_str(), text, room); }));
}

}  // namespace apsis::platform
