#include "core/platform/disk.h"

#include <algorithm>
#include <array>
#include <thread>

#include "core/platform/calls_windows.h"
#include "core/platform/hard_links.h"
#include "core/platform/path_syntax.h"

// After windows.h.
#include <aclapi.h>

namespace apsis::platform {
namespace {

/// Windows counts time from 1601, in these.
using FileTicks = std::chrono::duration<std::int64_t, std::ratio<1, 10'000'000>>;
constexpr std::chrono::seconds from_1601_to_1970{11'644'473'600};

constexpr std::size_t block_size = 65'536;

std::uint64_t joined_halves(DWORD high, DWORD low) {
    return std::uint64_t{high} << 32U | low;
}

bool is_in_use(std::error_code error) {
    return error == windows_error(ERROR_SHARING_VIOLATION);
}

/// Virus scanners, indexers and programs that copy to a cloud each hold a file for a moment after it has changed.
template <class Attempt>
std::error_code retried_while_in_use(const Attempt& attempt) {
    constexpr std::chrono::milliseconds between_attempts{25};
    constexpr int attempts_in_a_second = 40;
    std::error_code error = attempt();
    for (int made = 1; is_in_use(error) && made < attempts_in_a_second; ++made) {
        std::this_thread::sleep_for(between_attempts);
        error = attempt();
    }
    return error;
}

SystemResult<Handle> open_file(const std::string& path, DWORD access, DWORD sharing, DWORD creation) {
    const std::wstring wide = unlimited_path(path);
    Handle file;
    std::error_code error = retried_while_in_use([&] {
        file = Handle(::CreateFileW(wide.c_str(), access, sharing, nullptr, creation, FILE_ATTRIBUTE_NORMAL, nullptr));
        return outcome_of(file.is_open());
    });
    if (!error) return file;
    if (error == std::errc::permission_denied && status_of(path).type == FileType::folder)
        error = std::make_error_code(std::errc::is_a_directory);
    return tl::unexpected(error);
}

std::error_code seek(const Handle& file, std::size_t offset) {
    LARGE_INTEGER place{};
    place.QuadPart = static_cast<LONGLONG>(offset);
    return outcome_of(::SetFilePointerEx(file.get(), place, nullptr, FILE_BEGIN));
}

std::error_code write_at(const Handle& file, std::size_t offset, std::string_view bytes) {
    std::error_code error = seek(file, offset);
    while (!error && !bytes.empty()) {
        DWORD written = 0;
        const auto count = static_cast<DWORD>(std::min(bytes.size(), block_size));
        error = outcome_of(::WriteFile(file.get(), bytes.data(), count, &written, nullptr));
        bytes.remove_prefix(written);
    }
    return error;
}

std::error_code set_size(const Handle& file, std::size_t size) {
    const std::error_code error = seek(file, size);
    return error ? error : outcome_of(::SetEndOfFile(file.get()));
}

bool is_read_only(DWORD attributes) {
    // On a folder, the mark only tells Explorer that it has an icon of its own.
    return attributes != INVALID_FILE_ATTRIBUTES && (attributes & FILE_ATTRIBUTE_READONLY) &&
           !(attributes & FILE_ATTRIBUTE_DIRECTORY);
}

/// Whether this user's permissions allow it, whoever is holding the file.
bool is_permitted(const std::wstring& path, DWORD access) {
    const Handle file(
        ::CreateFileW(path.c_str(), access, share_all, nullptr, OPEN_EXISTING, FILE_FLAG_BACKUP_SEMANTICS, nullptr));
    return file.is_open() || ::GetLastError() != ERROR_ACCESS_DENIED;
}

std::error_code move_once(const std::wstring& from, const std::wstring& to) {
    const std::error_code error =
        outcome_of(::MoveFileExW(from.c_str(), to.c_str(), MOVEFILE_REPLACE_EXISTING | MOVEFILE_WRITE_THROUGH));
    if (error != std::errc::permission_denied) return error;
    // Windows also says that access is denied if the file to replace is open, or anything in the folder to move.
    const DWORD replaced = ::GetFileAttributesW(to.c_str());
    if (replaced != INVALID_FILE_ATTRIBUTES && (replaced & FILE_ATTRIBUTE_DIRECTORY))
        return std::make_error_code(std::errc::is_a_directory);
    const bool may_move = is_permitted(from, DELETE) && is_permitted(to, DELETE) &&
                          is_permitted(to.substr(0, to.rfind('\\') + 1), FILE_ADD_FILE);
    return may_move ? windows_error(ERROR_SHARING_VIOLATION) : error;
}

std::error_code move_when_free(const std::wstring& from, const std::wstring& to) {
    return retried_while_in_use([&] { return move_once(from, to); });
}

/// Some file systems take a change of case alone for no change, so it goes by way of a third name.
std::error_code respell(const std::wstring& from, const std::wstring& to) {
    const std::wstring between = to + L".apsis-renaming";
    std::error_code error = move_when_free(from, between);
    if (error) return error;
    error = move_when_free(between, to);
    if (error) static_cast<void>(move_when_free(between, from));
    return error;
}

}  // namespace

FileStatus status_of(const std::string& path) {
    const Handle file = open_to_ask(path);
    if (!file.is_open()) return {};
    if (::GetFileType(file.get()) != FILE_TYPE_DISK) return {.type = FileType::other};
    BY_HANDLE_FILE_INFORMATION facts{};
    if (!::GetFileInformationByHandle(file.get(), &facts)) return {.type = FileType::other};
    FILE_BASIC_INFO times{};
    ::GetFileInformationByHandleEx(file.get(), FileBasicInfo, &times, sizeof times);
    // FAT keeps no time of change.
    const FileTicks changed(times.ChangeTime.QuadPart > 0 ? times.ChangeTime.QuadPart : times.LastWriteTime.QuadPart);
    return {.type = facts.dwFileAttributes & FILE_ATTRIBUTE_DIRECTORY ? FileType::folder : FileType::file,
            .size = joined_halves(facts.nFileSizeHigh, facts.nFileSizeLow),
            .identity = {facts.dwVolumeSerialNumber, joined_halves(facts.nFileIndexHigh, facts.nFileIndexLow)},
            .hard_links = facts.nNumberOfLinks,
            .changed = std::max<FileTicks>(changed - from_1601_to_1970, {})};
}

std::chrono::seconds age_of(const std::string& path) {
    WIN32_FILE_ATTRIBUTE_DATA facts{};
    if (!::GetFileAttributesExW(unlimited_path(path).c_str(), GetFileExInfoStandard, &facts)) return {};
    const FileTicks written(joined_halves(facts.ftLastWriteTime.dwHighDateTime, facts.ftLastWriteTime.dwLowDateTime));
    const auto now = std::chrono::floor<FileTicks>(std::chrono::system_clock::now().time_since_epoch());
    return std::chrono::duration_cast<std::chrono::seconds>(now + from_1601_to_1970 - written);
}

std::error_code check_writable(const std::string& path) {
    const std::wstring wide = unlimited_path(path);
    const DWORD attributes = ::GetFileAttributesW(wide.c_str());
    if (attributes == INVALID_FILE_ATTRIBUTES) return windows_error();
    if (is_read_only(attributes) || !is_permitted(wide, FILE_WRITE_DATA)) return windows_error(ERROR_ACCESS_DENIED);
    return {};
}

SystemResult<std::string> read_file(const std::string& path, std::size_t most_bytes) {
    const SystemResult<Handle> file = open_file(path, GENERIC_READ, share_all, OPEN_EXISTING);
    if (!file) return tl::unexpected(file.error());
    auto too_large = tl::unexpected(std::make_error_code(std::errc::file_too_large));
    LARGE_INTEGER stated_size{};
    ::GetFileSizeEx(file->get(), &stated_size);
    if (std::cmp_greater(stated_size.QuadPart, most_bytes)) return too_large;

    // A pipe states no size, and a file may grow while it is read.
    std::string bytes;
    bytes.reserve(static_cast<std::size_t>(stated_size.QuadPart));
    std::array<char, block_size> block{};
    for (;;) {
        DWORD count = 0;
        const BOOL succeeded = ::ReadFile(file->get(), block.data(), block.size(), &count, nullptr);
        if (!succeeded && ::GetLastError() != ERROR_BROKEN_PIPE) return tl::unexpected(windows_error());
        if (count == 0) return bytes;
        if (bytes.size() + count > most_bytes) return too_large;
        bytes.append(block.data(), count);
    }
}

std::error_code create_file(const std::string& path, std::string_view bytes, const std::string& model) {
    std::error_code error;
    {
        // It is shared with nobody, so none can open it before it has its permissions.
        const SystemResult<Handle> file = open_file(path, GENERIC_WRITE, 0, CREATE_NEW);
        if (!file) return file.error();
        if (status_of(model).type == FileType::file) copy_access(model, path);
        error = write_at(*file, 0, bytes);
        if (!error) error = outcome_of(::FlushFileBuffers(file->get()));
    }
    if (error) remove(path);
    return error;
}

std::error_code overwrite_file(const std::string& path, std::string_view bytes) {
    const SystemResult<Handle> file = open_file(path, GENERIC_WRITE, FILE_SHARE_READ, OPEN_EXISTING);
    if (!file) return file.error();
    // The part that needs more room goes first, while it can still be taken back.
    const std::size_t old_size = status_of(path).size;
    const std::size_t overlap = std::min(old_size, bytes.size());
    std::error_code error = write_at(*file, overlap, bytes.substr(overlap));
    // Windows will not cut a file that another program has mapped, so that too goes before the old bytes do.
    if (!error) error = set_size(*file, bytes.size());
    if (error) {
        static_cast<void>(set_size(*file, old_size));
        return error;
    }
    error = write_at(*file, 0, bytes.substr(0, overlap));
    return error ? error : outcome_of(::FlushFileBuffers(file->get()));
}

void copy_access(const std::string& model, const std::string& path) {
    std::wstring from = unlimited_path(model);
    std::wstring to = unlimited_path(path);
    ACL* permissions = nullptr;
    PSECURITY_DESCRIPTOR descriptor = nullptr;
    const DWORD failure = ::GetNamedSecurityInfoW(from.data(), SE_FILE_OBJECT, DACL_SECURITY_INFORMATION, nullptr,
                                                  nullptr, &permissions, nullptr, &descriptor);
    if (failure != ERROR_SUCCESS) return;  // Some file systems have no permissions.
    SECURITY_DESCRIPTOR_CONTROL control = 0;
    DWORD revision = 0;
    ::GetSecurityDescriptorControl(descriptor, &control, &revision);
    const SECURITY_INFORMATION inheritance =
        control & SE_DACL_PROTECTED ? PROTECTED_DACL_SECURITY_INFORMATION : UNPROTECTED_DACL_SECURITY_INFORMATION;
    if (permissions) {
        ::SetNamedSecurityInfoW(to.data(), SE_FILE_OBJECT, DACL_SECURITY_INFORMATION | inheritance, nullptr, nullptr,
                                permissions, nullptr);
    }
    ::LocalFree(descriptor);
}

std::error_code rename(const std::string& from, const std::string& to) {
    const std::wstring source = unlimited_path(from);
    const std::wstring target = unlimited_path(to);
    if (is_same_name(narrowed(source), narrowed(target))) return respell(source, target);
    // Whether a read-only file may be replaced is for the caller to say, as it is on Linux.
    const DWORD attributes = ::GetFileAttributesW(target.c_str());
    const bool must_unlock = is_read_only(attributes);
    if (must_unlock) ::SetFileAttributesW(target.c_str(), attributes & ~DWORD{FILE_ATTRIBUTE_READONLY});
    const std::error_code error = move_when_free(source, target);
    if (error && must_unlock) ::SetFileAttributesW(target.c_str(), attributes);
    return error;
}

std::error_code make_hard_link(const std::string& file, const std::string& name) {
    return outcome_of(::CreateHardLinkW(unlimited_path(name).c_str(), unlimited_path(file).c_str(), nullptr));
}

FileLock::FileLock(const std::string& path) {
    SystemResult<Handle> file = open_file(path, GENERIC_READ | GENERIC_WRITE, share_all, OPEN_ALWAYS);
    if (!file) return;
    OVERLAPPED from_start{};
    held_ = ::LockFileEx(file->get(), LOCKFILE_EXCLUSIVE_LOCK | LOCKFILE_FAIL_IMMEDIATELY, 0, 1, 0, &from_start);
    handle_ = reinterpret_cast<std::intptr_t>(file->release());
}

FileLock::~FileLock() {
    if (handle_ >= 0) ::CloseHandle(reinterpret_cast<HANDLE>(handle_));  // NOLINT(performance-no-int-to-ptr)
}

}  // namespace apsis::platform
