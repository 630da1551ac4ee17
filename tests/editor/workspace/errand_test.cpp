#include <doctest/doctest.h>
#include <future>
#include "editor/workspace/background.h"
#include "editor/workspace/errands.h"
#include "tests/editor/desk.h"

using namespace apsis;
using namespace apsis::test;

TEST_CASE("a slow errand shows a prompt until it ends, and one that is cancelled does nothing") {
    for (const bool cancels : {false, true}) {
        Desk desk;
        desk.work.patience = 0;
        std::promise<void> go;
        REQUIRE(run_errand(desk.work, "Opening it", false, [gone = go.get_future().share()] {
                    gone.wait();
                    return telling("Done");
                }).has_value());
        CHECK(has(desk.question(), "Opening it"));
        if (cancels) cancel_prompt(desk.work);
        go.set_value();
        finish_in_background(desk.work);
        CHECK((desk.work.prompts.empty() && (desk.work.notice.text == "Done") != cancels));
    }
}
