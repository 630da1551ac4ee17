#include "core/platform/calls_windows.h"

#include <array>

#include "core/platform/path_syntax.h"

namespace apsis::platform {
namespace {

/// Words Windows's errors in UTF-8, which `std::system_category` does not.
class WindowsErrors : public std::error_category {
public:
    const char* name() const noexcept override { return "windows"; }

    std::string message(int code) const override {
        if (code == ERROR_SHARING_VIOLATION) return "Another program is using it";
        if (code == ERROR_INVALID_NAME) return "Windows allows no such name, nor any with < > : \" | ? or * in it";
        std::array<wchar_t, 512> text{};
        const DWORD length = ::FormatMessageW(FORMAT_MESSAGE_FROM_SYSTEM | FORMAT_MESSAGE_IGNORE_INSERTS, nullptr,
                                              static_cast<DWORD>(code), 0, text.data(), text.size(), nullptr);
        if (length == 0) return "Windows's error " + std::to_string(code);
        const std::string words = narrowed({text.data(), length});
        return words.substr(0, words.find_last_not_of(". \r\n") + 1);
    }
};

}  // namespace

std::wstring widened(std::string_view utf8) {
    std::wstring wide(utf8.size(), L'\0');
    const int size = static_cast<int>(utf8.size());
    wide.resize(static_cast<std::size_t>(::MultiByteToWideChar(CP_UTF8, 0, utf8.data(), size, wide.data(), size)));
    return wide;
}

std::string narrowed(std::wstring_view wide) {
    constexpr std::size_t most_bytes_for_a_unit = 3;
    std::string utf8(wide.size() * most_bytes_for_a_unit, '\0');
    const int size = ::WideCharToMultiByte(CP_UTF8, 0, wide.data(), static_cast<int>(wide.size()), utf8.data(),
                                           static_cast<int>(utf8.size()), nullptr, nullptr);
    utf8.resize(static_cast<std::size_t>(size));
    return utf8;
}

std::wstring native_path(std::string_view path) {
    const std::wstring wide = widened(path);
    return filled_text(
        [&](wchar_t* text, DWORD room) { return ::GetFullPathNameW(wide.c_str(), room, text, nullptr); });
}

std::wstring unlimited_path(std::string_view path) {
    std::wstring whole = native_path(path);
    const bool is_special = whole.empty() || whole.starts_with(LR"(\\?\)") || whole.starts_with(LR"(\\.\)");
    if (is_special) return whole;
    return whole.starts_with(LR"(\\)") ? LR"(\\?\UNC)" + whole.substr(1) : LR"(\\?\)" + whole;
}

std::string portable_path(std::wstring_view path) {
    const RootedPath split = split_root(narrowed(path));
    return split.root + split.rest;
}

std::error_code windows_error(DWORD code) {
    static const WindowsErrors category;
    switch (code) {
        case ERROR_FILE_NOT_FOUND:
        case ERROR_PATH_NOT_FOUND: return std::make_error_code(std::errc::no_such_file_or_directory);
        case ERROR_ACCESS_DENIED: return std::make_error_code(std::errc::permission_denied);
        case ERROR_FILE_EXISTS:
        case ERROR_ALREADY_EXISTS: return std::make_error_code(std::errc::file_exists);
        case ERROR_DIRECTORY: return std::make_error_code(std::errc::not_a_directory);
        case ERROR_DISK_FULL:
        case ERROR_HANDLE_DISK_FULL: return std::make_error_code(std::errc::no_space_on_device);
        case ERROR_FILENAME_EXCED_RANGE: return std::make_error_code(std::errc::filename_too_long);
        case ERROR_LOCK_VIOLATION:
        case ERROR_USER_MAPPED_FILE: return {ERROR_SHARING_VIOLATION, category};
        default: return {static_cast<int>(code), category};
    }
}

Handle open_to_ask(std::string_view path) {
    return Handle(::CreateFileW(unlimited_path(path).c_str(), FILE_READ_ATTRIBUTES, share_all, nullptr, OPEN_EXISTING,
                                FILE_FLAG_BACKUP_SEMANTICS, nullptr));
}

}  // namespace apsis::platform
