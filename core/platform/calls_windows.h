#pragma once

#define WIN32_LEAN_AND_MEAN
#include <windows.h>

#include <string>
#include <string_view>
#include <system_error>
#include <utility>

/// What all the calls to Windows share. They use its wide functions, since the C library runs in other people's
/// programs, whose narrow text may be in any code page.
namespace apsis::platform {

std::wstring widened(std::string_view utf8);
std::string narrowed(std::wstring_view wide);

/// The path from the root, with `\`, as a person or another program would write it.
std::wstring native_path(std::string_view path);

/// The same in the form that has no limit of 260 characters.
std::wstring unlimited_path(std::string_view path);

/// A path that Windows has given, in our form.
std::string portable_path(std::wstring_view path);

/// One of Windows's errors, as the `std::errc` that means the same if there is one.
std::error_code windows_error(DWORD code = ::GetLastError());

/// The outcome of a call that has just returned, and has set the last error if it failed.
inline std::error_code outcome_of(BOOL succeeded) {
    return succeeded ? std::error_code() : windows_error();
}

/// Of a function that fills a buffer and returns the text's length, or else the room that it needs. Empty if it fails.
template <class Fill>
std::wstring filled_text(const Fill& fill) {
    std::wstring text(MAX_PATH, L'\0');
    for (;;) {
        const DWORD length = fill(text.data(), static_cast<DWORD>(text.size()));
        const bool fits = length < text.size();
        text.resize(fits ? length : length + MAX_PATH);
        if (fits) return text;
    }
}

/// An open file, process or job, which is closed at the end of its scope.
class Handle {
public:
    explicit Handle(HANDLE handle = nullptr) : handle_(handle == INVALID_HANDLE_VALUE ? nullptr : handle) {}
    Handle(Handle&& other) noexcept : handle_(other.release()) {}
    Handle& operator=(Handle&& other) noexcept {
        std::swap(handle_, other.handle_);
        return *this;
    }
    ~Handle() {
        if (is_open()) ::CloseHandle(handle_);
    }

    bool is_open() const { return handle_ != nullptr; }
    HANDLE get() const { return handle_; }
    HANDLE release() { return std::exchange(handle_, nullptr); }

private:
    HANDLE handle_;
};

/// With it, a file that we have open hinders no other program, as on Linux.
constexpr DWORD share_all = FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE;

/// Opens a file or a folder only to ask about it, which no other program's hold on it prevents.
Handle open_to_ask(std::string_view path);

}  // namespace apsis::platform
