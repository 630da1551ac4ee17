/* The game that the guide's C examples are parts of. */
#include <stdio.h>
#include <string.h>

#include <apsis/apsis_c.h>

extern apsis_sim* sim;
extern apsis_pilot* pilot;
extern void* pack;

int32_t read_from_pack(void* context, const char* path, apsis_file* file);
void draw_triangles(const void* vertices, int count, const char* picture, int crisp);
void drop_textures(void);
