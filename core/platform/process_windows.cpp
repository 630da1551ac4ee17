// The programs that this one starts.
#include "core/platform/process.h"

#include <fmt/core.h>

#include <array>
#include <thread>

#include "core/platform/calls_windows.h"
#include "core/platform/command_line_windows.h"
#include "core/platform/started_program.h"

namespace apsis::platform {
namespace {

/// The two ends of a stream, of which a started program inherits the one that writes.
struct Pipe {
    Handle reading;
    Handle writing;
};

SECURITY_ATTRIBUTES inheritable() {
    return {.nLength = sizeof(SECURITY_ATTRIBUTES), .bInheritHandle = TRUE};
}

SystemResult<Pipe> make_pipe() {
    SECURITY_ATTRIBUTES attributes = inheritable();
    HANDLE reading = nullptr;
    HANDLE writing = nullptr;
    if (!::CreatePipe(&reading, &writing, &attributes, 0)) return tl::unexpected(windows_error());
    return Pipe{Handle(reading), Handle(writing)};
}

SystemResult<Handle> open_for_program(const std::wstring& path, DWORD access, DWORD creation) {
    SECURITY_ATTRIBUTES attributes = inheritable();
    Handle file(::CreateFileW(path.c_str(), access, share_all, &attributes, creation, FILE_ATTRIBUTE_NORMAL, nullptr));
    if (!file.is_open()) return tl::unexpected(windows_error());
    return file;
}

std::string read_to_end(const Handle& pipe) {
    std::string text;
    std::array<char, BUFSIZ> buffer{};
    DWORD count = 0;
    while (::ReadFile(pipe.get(), buffer.data(), buffer.size(), &count, nullptr)) text.append(buffer.data(), count);
    return text;
}

/// Makes a program inherit these handles alone. It would otherwise hold open a pipe that another thread waits on.
class InheritedHandles {
public:
    explicit InheritedHandles(std::vector<HANDLE> handles) : handles_(std::move(handles)) {
        SIZE_T size = 0;
        ::InitializeProcThreadAttributeList(nullptr, 1, 0, &size);
        storage_.resize(size);
        ::InitializeProcThreadAttributeList(list(), 1, 0, &size);
        ::UpdateProcThreadAttribute(list(), 0, PROC_THREAD_ATTRIBUTE_HANDLE_LIST, handles_.data(),
                                    handles_.size() * sizeof(HANDLE), nullptr, nullptr);
    }
    InheritedHandles(const InheritedHandles&) = delete;
    InheritedHandles& operator=(const InheritedHandles&) = delete;
    ~InheritedHandles() { ::DeleteProcThreadAttributeList(list()); }

    LPPROC_THREAD_ATTRIBUTE_LIST list() { return reinterpret_cast<LPPROC_THREAD_ATTRIBUTE_LIST>(storage_.data()); }

private:
    std::vector<HANDLE> handles_;
    std::vector<std::byte> storage_;
};

/// Starts a program with no input and no console's window. If there is a job, it and all that it starts belong to that.
SystemResult<Handle> spawn(const std::string& name, const std::vector<std::string>& arguments,
                           const std::string& folder, const Handle& output, const Handle& messages,
                           const Handle& job = Handle()) {
    SystemResult<CommandLine> command = command_line(name, arguments, folder);
    if (!command) return tl::unexpected(command.error());
    const SystemResult<Handle> input = open_for_program(L"NUL", GENERIC_READ, OPEN_EXISTING);
    if (!input) return tl::unexpected(input.error());
    std::vector<HANDLE> streams{input->get(), output.get()};
    if (messages.get() != output.get()) streams.push_back(messages.get());
    InheritedHandles inherited(std::move(streams));

    STARTUPINFOEXW startup{.StartupInfo = {.cb = sizeof(STARTUPINFOEXW),
                                           .dwFlags = STARTF_USESTDHANDLES,
                                           .hStdInput = input->get(),
                                           .hStdOutput = output.get(),
                                           .hStdError = messages.get()},
                           .lpAttributeList = inherited.list()};
    const std::wstring place = native_path(folder.empty() ? "." : folder);
    PROCESS_INFORMATION started{};
    const std::error_code error =
        outcome_of(::CreateProcessW(command->program.c_str(), command->line.data(), nullptr, nullptr, TRUE,
                                    CREATE_NO_WINDOW | CREATE_SUSPENDED | EXTENDED_STARTUPINFO_PRESENT, nullptr,
                                    folder.empty() ? nullptr : place.c_str(), &startup.StartupInfo, &started));
    if (error) return tl::unexpected(error);
    const Handle thread(started.hThread);
    if (job.is_open()) ::AssignProcessToJobObject(job.get(), started.hProcess);
    ::ResumeThread(thread.get());
    return Handle(started.hProcess);
}

DWORD exit_code(const Handle& process) {
    DWORD code = 0;
    ::GetExitCodeProcess(process.get(), &code);
    return code;
}

/// Empty if the code is one that the program chose, and not one of Windows's own for a fault.
std::string words_for_crash(DWORD code) {
    constexpr DWORD severity_bits = 0xF000'0000;
    constexpr DWORD severity_of_fault = 0xC000'0000;
    switch (code) {
        case STATUS_ACCESS_VIOLATION: return "Access violation";
        case STATUS_STACK_OVERFLOW: return "Stack overflow";
        case STATUS_DLL_NOT_FOUND: return "A DLL that it needs is missing";
        default: return (code & severity_bits) == severity_of_fault ? fmt::format("Exception {:#X}", code) : "";
    }
}

BOOL CALLBACK close_if_in_job(HWND window, LPARAM job) {
    DWORD id = 0;
    ::GetWindowThreadProcessId(window, &id);
    const Handle process(::OpenProcess(PROCESS_QUERY_LIMITED_INFORMATION, FALSE, id));
    BOOL is_in_job = FALSE;
    // NOLINTNEXTLINE(performance-no-int-to-ptr)
    if (process.is_open()) ::IsProcessInJob(process.get(), reinterpret_cast<HANDLE>(job), &is_in_job);
    if (is_in_job && ::IsWindowVisible(window)) ::PostMessageW(window, WM_CLOSE, 0, 0);
    return TRUE;
}

}  // namespace

struct StartedProgram::Process {
    Handle handle;
    Handle job;  ///< By which `stop` reaches a game that a script has started.
};

StartedProgram::StartedProgram(std::unique_ptr<Process> process) : process_(std::move(process)) {}

StartedProgram::~StartedProgram() = default;

tl::expected<std::unique_ptr<StartedProgram>, std::error_code> StartedProgram::start(
    const std::string& name, const std::vector<std::string>& arguments, const std::string& folder,
    const std::string& log) {
    // An earlier program may still be writing to the old file, whose name is taken until it ends unless it is moved.
    const std::string old_log = log + ".old";
    if (status_of(log).type == FileType::file) static_cast<void>(rename(log, old_log));
    remove(old_log);
    const SystemResult<Handle> output = open_for_program(unlimited_path(log), GENERIC_WRITE, CREATE_ALWAYS);
    if (!output) return tl::unexpected(output.error());
    Handle job(::CreateJobObjectW(nullptr, nullptr));
    SystemResult<Handle> process = spawn(name, arguments, folder, *output, *output, job);
    if (!process) return tl::unexpected(process.error());
    return std::make_unique<StartedProgram>(std::make_unique<Process>(Process{std::move(*process), std::move(job)}));
}

std::optional<StartedProgram::End> StartedProgram::end() const {
    if (::WaitForSingleObject(process_->handle.get(), 0) == WAIT_TIMEOUT) return std::nullopt;
    const DWORD code = exit_code(process_->handle);
    if (code == STATUS_CONTROL_C_EXIT) return End{};
    std::string crash = words_for_crash(code);
    return crash.empty() ? End{.status = static_cast<int>(code)} : End{.crash = std::move(crash)};
}

void StartedProgram::stop() const {
    constexpr DWORD patience = 1000;  // In ms.
    ::EnumWindows(close_if_in_job, reinterpret_cast<LPARAM>(process_->job.get()));
    ::WaitForSingleObject(process_->handle.get(), patience);
    ::TerminateJobObject(process_->job.get(), STATUS_CONTROL_C_EXIT);
    ::WaitForSingleObject(process_->handle.get(), patience);
}

tl::expected<ProgramEnd, std::error_code> run_to_end(const std::string& name,
                                                     const std::vector<std::string>& arguments) {
    SystemResult<Pipe> output = make_pipe();
    if (!output) return tl::unexpected(output.error());
    SystemResult<Pipe> messages = make_pipe();
    if (!messages) return tl::unexpected(messages.error());
    const SystemResult<Handle> process = spawn(name, arguments, "", output->writing, messages->writing);
    if (!process) return tl::unexpected(process.error());
    output->writing = Handle();
    messages->writing = Handle();

    // Both are read at once, since a pipe that is full holds the program up.
    ProgramEnd end;
    std::thread reader([&] { end.messages = read_to_end(messages->reading); });
    end.output = read_to_end(output->reading);
    reader.join();
    ::WaitForSingleObject(process->get(), INFINITE);
    end.succeeded = exit_code(*process) == 0;
    return end;
}

}  // namespace apsis::platform
