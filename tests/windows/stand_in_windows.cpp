// Stands in for the programs that Apsis starts, such as git and a game. Its first argument says what it does.
#include <cstdio>
#include <string>
#include <thread>
#include <vector>

#include "core/base/files.h"
#include "core/platform/calls_windows.h"
#include "core/platform/process.h"

namespace {

using namespace apsis;
using Words = std::vector<std::string>;

void print(const std::string& text, std::FILE* stream = stdout) {
    static_cast<void>(std::fwrite(text.data(), 1, text.size(), stream));
    static_cast<void>(std::fflush(stream));
}

std::string bracketed(const Words& words) {
    std::string text;
    for (const std::string& word : words) text += "[" + word + "]";
    return text;
}

/// Every folder is the top of a repository, and what is to be set goes into a file there.
int act_as_git(const std::string& folder, const Words& words) {
    if (words.front() == "rev-parse") print(folder + "\n");
    const std::string log = folder + "/asked.txt";
    return files::write(log, files::read(log).value_or("") + bracketed(words) + "\n") ? 0 : 1;
}

/// Presses Ctrl+C in its own console.
void interrupt_itself() {
    ::SetConsoleCtrlHandler(nullptr, FALSE);  // A test runner may have had it ignored.
    platform::catch_interrupt();
    ::GenerateConsoleCtrlEvent(CTRL_C_EVENT, 0);
    while (!platform::was_interrupted()) std::this_thread::yield();
    print("caught");
    platform::end_as_interrupted();
}

}  // namespace

int main(int argc, char** argv) {
    platform::prepare_process();
    const std::string deed = argv[1];
    const Words words(argv + 2, argv + argc);
    if (deed == "-C") return act_as_git(words.front(), {words.begin() + 1, words.end()});
    if (deed == "echo") print(bracketed(words));
    if (deed == "where") print(files::absolute("."));
    if (deed == "console") print(::IsWindowVisible(::GetConsoleWindow()) ? "shown" : "unseen");
    if (deed == "flood") {
        for (std::FILE* stream : {stderr, stdout}) print(std::string(std::stoul(words.front()), '\n'), stream);
    }
    if (deed == "exit") return static_cast<int>(std::stoul(words.front(), nullptr, 0));
    if (deed == "interrupt") interrupt_itself();
    if (deed == "lock") {
        const files::Lock lock(words.front());
        print("locked");
        std::this_thread::sleep_for(std::chrono::minutes(1));
    }
    return 0;
}
