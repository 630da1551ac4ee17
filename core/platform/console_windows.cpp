// The part of process.h that is about this process and its console.
#include <fcntl.h>
#include <io.h>

#include <atomic>
#include <cstdlib>

#include "core/platform/calls_windows.h"
#include "core/platform/process.h"

namespace apsis::platform {
namespace {

std::atomic<bool> catches_interrupt = false;
std::atomic<bool> interrupt_was_caught = false;
/// A console keeps its code page for the next program, so it is put back. Zero if there is no console.
UINT earlier_code_page = 0;

void restore_code_page() {
    if (earlier_code_page != 0) ::SetConsoleOutputCP(earlier_code_page);
}

/// Windows ends the program unless this returns true.
BOOL WINAPI on_console_event(DWORD event) {
    const bool is_interrupt = event == CTRL_C_EVENT || event == CTRL_BREAK_EVENT;
    if (is_interrupt && catches_interrupt.exchange(false)) {
        interrupt_was_caught = true;
        return TRUE;
    }
    restore_code_page();
    return FALSE;
}

HANDLE handle_of(std::FILE* stream) {
    return reinterpret_cast<HANDLE>(::_get_osfhandle(::_fileno(stream)));  // NOLINT(performance-no-int-to-ptr)
}

bool leads_somewhere(std::FILE* stream) {
    return ::_fileno(stream) >= 0 && ::GetFileType(handle_of(stream)) != FILE_TYPE_UNKNOWN;
}

/// A program with a window gets no console. If a terminal started it, it writes there whatever was not redirected.
void join_parents_console() {
    const bool has_output = leads_somewhere(stdout);
    const bool has_messages = leads_somewhere(stderr);
    if (has_output && has_messages) return;
    const char* device = ::AttachConsole(ATTACH_PARENT_PROCESS) ? "CONOUT$" : "NUL";
    if (!has_output) static_cast<void>(std::freopen(device, "w+", stdout));
    if (!has_messages) static_cast<void>(std::freopen(device, "w+", stderr));
}

}  // namespace

void prepare_process() {
    // Asking about a drive with no disk in it then fails, where it would have shown a dialog.
    ::SetErrorMode(::GetErrorMode() | SEM_FAILCRITICALERRORS);
    join_parents_console();
    for (std::FILE* stream : {stdout, stderr}) {
        ::_setmode(::_fileno(stream), _O_BINARY);
        DWORD mode = 0;
        if (::GetConsoleMode(handle_of(stream), &mode))
            ::SetConsoleMode(handle_of(stream), mode | ENABLE_VIRTUAL_TERMINAL_PROCESSING);
    }
    // Into a pipe, Windows's C library would hold messages back until the end.
    static_cast<void>(std::setvbuf(stderr, nullptr, _IONBF, 0));
    ::SetConsoleCtrlHandler(on_console_event, TRUE);
    if (!is_terminal(stdout) && !is_terminal(stderr)) return;
    earlier_code_page = ::GetConsoleOutputCP();
    ::SetConsoleOutputCP(CP_UTF8);
    static_cast<void>(std::atexit([] {
        static_cast<void>(std::fflush(nullptr));
        restore_code_page();
    }));
}

void catch_interrupt() {
    catches_interrupt = !interrupt_was_caught;
}

bool was_interrupted() {
    return interrupt_was_caught;
}

void release_interrupt() {
    catches_interrupt = false;
    interrupt_was_caught = false;
}

void end_as_interrupted() {
    std::exit(static_cast<int>(STATUS_CONTROL_C_EXIT));
}

bool is_terminal(std::FILE* stream) {
    DWORD mode = 0;
    return ::GetConsoleMode(handle_of(stream), &mode);
}

}  // namespace apsis::platform
