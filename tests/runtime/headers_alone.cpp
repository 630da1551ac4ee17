// The plain values of the public headers need no library.

#include <apsis/camera.h>
#include <apsis/vec2.h>

int main() {
    const apsis::Camera camera{.turn = apsis::direction(30)};
    return std::abs(apsis::angle_of(camera.turn) - 30) < 1e-9 ? 0 : 1;
}
