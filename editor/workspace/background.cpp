#include "editor/workspace/background.h"
#include "editor/workspace/world_commands.h"

namespace apsis {

void follow_in_background(Workspace& workspace) {
    Names levels;
    if (workspace.world) {
        for (const ListedLevel& level : workspace.world->list.levels)
            levels.push_back(path_in(*workspace.world, level));
    }
    workspace.replays.follow(workspace.document(), levels);
    if (workspace.tab().review && !workspace.play) workspace.tab().review->follow(workspace.document().level());
}

void finish_in_background(Workspace& workspace) {
    follow_in_background(workspace);
    workspace.replays.wait();
    if (workspace.tab().review) workspace.tab().review->wait();
    follow_in_background(workspace);
}

}  // namespace apsis
