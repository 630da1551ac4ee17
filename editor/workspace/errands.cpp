#include "editor/workspace/errands.h"

#include <chrono>
#include <thread>
#include "editor/workspace/workspace.h"

namespace apsis {
namespace {

bool is_waiting(const Prompt& prompt) {
    return std::holds_alternative<Question>(prompt) && std::get<Question>(prompt).waits;
}

}  // namespace

Result<> run_errand(Workspace& workspace, std::string doing, bool writes, Errand errand) {
    if (std::ranges::any_of(workspace.prompts, is_waiting))
        return errand().map([&](const Then& then) { then(workspace); });
    workspace.errand.post(
        [errand = std::move(errand)](const auto& deliver, const Worker::Stop&) {
            try {
                deliver(errand());
            } catch (const std::bad_alloc&) {
                deliver(fail("There is not enough memory for that."));
            }
        },
        true);
    const auto start = std::chrono::steady_clock::now();
    while (!workspace.errand.has_news() &&
           std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count() < workspace.patience)
        std::this_thread::sleep_for(std::chrono::microseconds(200));
    if (const auto done = workspace.errand.take()) return done->map([&](const Then& then) { then(workspace); });
    Question question{.title = std::move(doing) + "…", .waits = true};
    if (!writes) question.answers = {{"Cancel", Answer::Role::cancel, [](Workspace& w) { w.errand.cancel(); }}};
    workspace.prompts.emplace_back(std::move(question));
    return {};
}

void follow_errand(Workspace& workspace) {
    const auto done = workspace.errand.take();
    if (!done) return;
    const auto waiting = std::ranges::find_if(workspace.prompts, is_waiting);
    if (waiting == workspace.prompts.end()) return;
    std::string doing = std::get<Question>(*waiting).title;
    doing.resize(doing.rfind("…"));
    workspace.prompts.erase(waiting);
    *done ? (**done)(workspace) : show_error(workspace, doing + " failed", done->error());
}

bool end_errand(Workspace& workspace) {
    const auto waiting = std::ranges::find_if(workspace.prompts, is_waiting);
    if (waiting == workspace.prompts.end()) return true;
    if (!std::get<Question>(*waiting).answers.empty()) {
        workspace.errand.cancel();
        workspace.prompts.erase(waiting);
        return true;
    }
    const std::size_t prompts = workspace.prompts.size();
    workspace.errand.wait();
    follow_errand(workspace);
    return workspace.prompts.size() < prompts;
}

Then telling(std::string text) {
    return [text = std::move(text)](Workspace& w) { w.tell(text); };
}

}  // namespace apsis
