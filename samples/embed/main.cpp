// Plays a replay on a level, a world or a bundle, and prints what happens: a game's loop, with no window.

#include <apsis/apsis.h>

#include <iostream>

int main(int argc, char** argv) {
    if (argc != 3) {
        std::cerr << "Usage: embed LEVEL REPLAY\n";
        return 2;
    }
    apsis::Loaded<apsis::Simulation> level = apsis::Simulation::load(argv[1]);
    const apsis::Loaded<apsis::InputTrack> replay = apsis::InputTrack::load(argv[2]);
    if (!level || !replay) {
        std::cerr << (level ? replay.error : level.error) << '\n';
        return 2;
    }

    // Markers and custom properties are the game's own to interpret.
    for (const apsis::EntityView& marker : level->entities_of_kind("marker")) {
        std::cout << "marker " << marker.type << " at " << marker.position.x << ", " << marker.position.y << '\n';
        for (const apsis::Property& property : marker.properties) {
            std::visit([&](const auto& value) { std::cout << "  " << property.name << " = " << value << '\n'; },
                       property.value);
        }
    }

    level->restart(replay->start());
    while (!level->won() && level->tick() < replay->ticks()) {
        // A game fills in an apsis::Input from its controller here, 60 times a second.
        level->step(replay->at(level->tick()));
        for (const apsis::EventView& event : level->events())
            std::cout << "tick " << level->tick() << ": " << event.type << ' ' << event.entity << '\n';
    }

    // A game hands these to its renderer, each frame.
    std::size_t shapes = 0;
    const apsis::Scene scene = level->draw(apsis::Box::around(level->player().position, 400));
    for (const auto& part : scene.parts) shapes += part->size();
    std::cout << shapes << " shapes round the player\n";

    std::cout << (level->won() ? "won" : "not won") << ", with hash " << level->hash() << '\n';
    return level->won() ? 0 : 1;
}
