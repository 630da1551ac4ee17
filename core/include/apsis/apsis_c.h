/* The runtime's C interface, in the shared library apsis_c. It mirrors the C++ headers, whose comments say what each
 * value means.
 *
 * - Text is UTF-8, and never null. Unless a function says otherwise, text and arrays last as long as the handle they
 *   came from.
 * - A function that fails returns null, or -1 for an int, changes nothing, and apsis_error says why. No exception ever
 *   leaves the library. A null argument, a bad index, a negative tick or time, and a number that is not finite are such
 *   failures, unless a function says otherwise. Freeing null does nothing.
 * - An int32_t that is a flag is 0 or 1.
 * - A struct that begins with `size` may gain members at its end. Set that to its sizeof before any call, even one that
 *   fills it in. A program and a library of different ages then work together: a member that either one lacks counts
 *   as 0. A size that is too small for the members marked as needed, or is over 4096, is a failure.
 * - The other structs never change: what a later version adds comes through new functions.
 * - Use each handle on one thread at a time. */
#ifndef APSIS_C_H
#define APSIS_C_H

#include <stdint.h>

#if defined(__GNUC__)
#define APSIS_API __attribute__((visibility("default")))
#else
#define APSIS_API
#endif

#ifdef __cplusplus
extern "C" {
#endif

typedef struct apsis_campaign apsis_campaign;
typedef struct apsis_sim apsis_sim;
typedef struct apsis_replay apsis_replay;
typedef struct apsis_pilot apsis_pilot;

typedef struct apsis_vec2 {
    double x, y;
} apsis_vec2;

typedef struct apsis_box {
    apsis_vec2 min, max;
} apsis_box;

enum { APSIS_GUN_RED, APSIS_GUN_BLUE };

typedef struct apsis_input {
    double move, aim;
    int32_t jump, grab, fire, gun, resync;
} apsis_input;

/* The whole controller. apsis_input cannot climb or dash. */
typedef struct apsis_sized_input {
    uint32_t size;
    int32_t jump, grab, fire, gun, resync;
    double move, aim; /* The members up to here are needed. */
    double climb;
    int32_t dash;
    int32_t reserved; /* Leave it 0. */
} apsis_sized_input;

typedef struct apsis_status {
    int32_t tick, won, deaths, pickups_left;
    const char *name, *next_level;
    apsis_box extent;
} apsis_status;

typedef struct apsis_player {
    apsis_vec2 position, velocity, up;
    double radius, height;
    const char *source, *room, *holding;
    int32_t grounded;
} apsis_player;

typedef struct apsis_moves {
    uint32_t size;
    int32_t facing, wall_side; /* +1 for the player's right hand, and -1 for its left; no wall is 0. */
    int32_t wall_sliding, dashing, climbing, swimming;
    int32_t air_jumps_left, air_dashes_left; /* The members up to here are needed. */
    int32_t can_dash, can_climb, can_fall_fast;
} apsis_moves;

typedef struct apsis_event {
    const char *type, *entity, *prop;
} apsis_event;

typedef struct apsis_entity {
    const char *id, *kind, *name, *type;
    apsis_vec2 position, size;
    double angle;
    const apsis_vec2* points;
    int32_t point_count, on, gone;
} apsis_entity;

/* How an entity has moved since the level placed it, and how it is moving. A point of the level that moves rigidly with
 * it is now turned about the level's origin by `turn`, and then moved by `origin`. */
typedef struct apsis_motion {
    uint32_t size;
    int32_t reserved;
    const char* parent;
    apsis_vec2 origin, velocity;
    double turn, spin; /* The members up to here are needed. */
} apsis_motion;

typedef struct apsis_property {
    const char* name;
    /* "text", "color", "file", "entity" or "json" (of a type that this version does not know), whose value is `text`;
     * or "number", "int" or "bool", whose value is `number`. */
    const char *type, *text;
    double number;
} apsis_property;

/* One of the game's own types. */
typedef struct apsis_type {
    const char *name, *kind, *image;
    uint32_t color; /* 0xRRGGBBAA */
    int32_t field_count;
} apsis_type;

typedef struct apsis_field {
    const char *name, *type;
    const char* const* values; /* An enum's. */
    int32_t value_count, is_list;
} apsis_field;

/* The value of a field, or one item of a list. A "number", an "int" or a "bool" is `number`, a "point" is `point`, and
 * any other is `text`. */
typedef struct apsis_item {
    const char* text;
    double number;
    apsis_vec2 point;
} apsis_item;

enum { APSIS_OUTLINE_SOLID, APSIS_OUTLINE_HOLE, APSIS_OUTLINE_ONE_WAY };

typedef struct apsis_outline {
    const apsis_vec2* points;
    int32_t point_count, type;
} apsis_outline;

/* Ground that moves rigidly with one entity, where the level puts it. */
typedef struct apsis_carried_outlines {
    const char* id;
    const apsis_outline* outlines;
    int32_t outline_count, entity; /* The entity's index. */
} apsis_carried_outlines;

/* Skip a shape whose type you do not know. */
enum {
    APSIS_SHAPE_DISC,    /* centre, radius; `style` is 0 flat, 1 shaded as a ball, or 2 a glow that fades outward */
    APSIS_SHAPE_RING,    /* centre, radius, and the pen */
    APSIS_SHAPE_BOX,     /* centre, size, angle; `radius` rounds its corners */
    APSIS_SHAPE_LINE,    /* points, and the pen; `style` is 1 if it is closed */
    APSIS_SHAPE_FILL,    /* the rings, filled where they wind */
    APSIS_SHAPE_PICTURE, /* `text` is its path; centre, size, angle, region; cut to the rings if there are any; `style`
                            has the flags below; `pen_pixels` is 1 if it is enlarged without smoothing */
    APSIS_SHAPE_TEXT     /* text, centre, angle; `size.y` is the height of a line */
};

/* A picture that repeats has one copy of its region in its box, and more beside that to fill its rings. */
enum { APSIS_PICTURE_FLIP_X = 1, APSIS_PICTURE_FLIP_Y = 2, APSIS_PICTURE_REPEAT_X = 4, APSIS_PICTURE_REPEAT_Y = 8 };

typedef struct apsis_shape {
    int32_t type, style;
    uint32_t color; /* 0xRRGGBBAA */
    int32_t point_count, ring_count;
    const apsis_vec2* points;
    const int32_t* ring_sizes; /* The rings lie one after another in `points`. */
    const char* text;
    apsis_vec2 centre, size;
    double angle, radius;
    double pen_width, pen_pixels, pen_dash;
    apsis_box region; /* In the picture's pixels; all zero for the whole of it. */
} apsis_shape;

typedef struct apsis_controls {
    apsis_vec2 stick, aim;
    int32_t jump, grab, fire, swap;
} apsis_controls;

/* The same with a dash. In both, the stick climbs. */
typedef struct apsis_sized_controls {
    uint32_t size;
    int32_t jump, grab, fire, swap;
    int32_t reserved;      /* Leave it 0. */
    apsis_vec2 stick, aim; /* The members up to here are needed. */
    int32_t dash;
    int32_t also_reserved; /* Leave it 0. */
} apsis_sized_controls;

typedef struct apsis_camera {
    apsis_vec2 centre, size;
    double zoom, angle;
} apsis_camera;

APSIS_API const char* apsis_version(void);
/* Why the last call that failed on this thread did. It lasts until the next one fails. */
APSIS_API const char* apsis_error(void);

APSIS_API apsis_campaign* apsis_campaign_open(const char* path);
APSIS_API void apsis_campaign_free(apsis_campaign* campaign);
APSIS_API int32_t apsis_campaign_count(const apsis_campaign* campaign);
APSIS_API const char* apsis_campaign_id(const apsis_campaign* campaign, int32_t index);
APSIS_API const char* apsis_campaign_path(const apsis_campaign* campaign, int32_t index);
/* The level to go to once `won` is; after the last, the count of levels. */
APSIS_API int32_t apsis_campaign_after(const apsis_campaign* campaign, int32_t index, const apsis_sim* won);

APSIS_API apsis_sim* apsis_sim_load(const char* path);
APSIS_API apsis_sim* apsis_sim_copy(const apsis_sim* sim);
APSIS_API void apsis_sim_free(apsis_sim* sim);
/* Returns how many events the tick had. As in C++, a `move` beyond 1 counts as 1, and a `move` or an `aim` that is not
 * finite as 0. */
APSIS_API int32_t apsis_sim_step(apsis_sim* sim, const apsis_input* input);
/* The same. A `climb` is treated as a `move` is. */
APSIS_API int32_t apsis_sim_step_sized(apsis_sim* sim, const apsis_sized_input* input);
/* `from` may be null, for the spawn. It must be within a million px of the origin each way. */
APSIS_API int32_t apsis_sim_restart(apsis_sim* sim, const apsis_vec2* from);
APSIS_API int32_t apsis_sim_status(const apsis_sim* sim, apsis_status* out);
/* It lasts until this is next called. */
APSIS_API const char* apsis_sim_hash(apsis_sim* sim);
APSIS_API int32_t apsis_sim_player(const apsis_sim* sim, apsis_player* out);
APSIS_API int32_t apsis_sim_moves(const apsis_sim* sim, apsis_moves* out);
/* Of the last step, or of all the ticks of a pilot's last advance. */
APSIS_API int32_t apsis_sim_event(const apsis_sim* sim, int32_t index, apsis_event* out);
APSIS_API int32_t apsis_sim_gravity(const apsis_sim* sim, double x, double y, apsis_vec2* out);

APSIS_API int32_t apsis_sim_entity_count(const apsis_sim* sim);
APSIS_API int32_t apsis_sim_entity(const apsis_sim* sim, int32_t index, apsis_entity* out);
APSIS_API int32_t apsis_sim_motion(const apsis_sim* sim, int32_t index, apsis_motion* out);
/* The entity's index. */
APSIS_API int32_t apsis_sim_find(const apsis_sim* sim, const char* id);
/* `id` is an entity's, or null for the level's own properties. */
APSIS_API int32_t apsis_sim_property_count(const apsis_sim* sim, const char* id);
APSIS_API int32_t apsis_sim_property(const apsis_sim* sim, const char* id, int32_t index, apsis_property* out);

/* Each sets `*out` to an array, and returns its length: the level's types, the fields of one of those, and the items
 * that an entity holds in a field. A field that is not a list has one. */
APSIS_API int32_t apsis_sim_types(apsis_sim* sim, const apsis_type** out);
APSIS_API int32_t apsis_sim_type_fields(apsis_sim* sim, int32_t type_index, const apsis_field** out);
APSIS_API int32_t apsis_sim_field(apsis_sim* sim, const char* id, const char* name, const apsis_item** out);
/* Which of these an item that the library has handed out holds, for a caller that does not know its field's type. */
enum { APSIS_ITEM_TEXT, APSIS_ITEM_NUMBER, APSIS_ITEM_BOOL, APSIS_ITEM_POINT };
APSIS_API int32_t apsis_item_type(const apsis_item* item);

/* Each sets `*out` to an array, and returns its length. The shapes, back to front, last until this simulation is next
 * drawn. The area may be endless. */
APSIS_API int32_t apsis_sim_outlines(apsis_sim* sim, const apsis_outline** out);
APSIS_API int32_t apsis_sim_carried_outlines(apsis_sim* sim, const apsis_carried_outlines** out);
APSIS_API int32_t apsis_sim_draw(apsis_sim* sim, const apsis_box* area, double blend, const apsis_shape** out);

APSIS_API apsis_replay* apsis_replay_load(const char* path);
APSIS_API void apsis_replay_free(apsis_replay* replay);
APSIS_API int32_t apsis_replay_ticks(const apsis_replay* replay);
/* Past the replay's end, nothing is pressed. The first succeeds for a replay that climbs or dashes too, but leaves
 * those two out, so the run that it gives parts from the recorded one. */
APSIS_API int32_t apsis_replay_input(const apsis_replay* replay, int32_t tick, apsis_input* out);
APSIS_API int32_t apsis_replay_input_sized(const apsis_replay* replay, int32_t tick, apsis_sized_input* out);
/* Restarts the simulation where the replay starts. */
APSIS_API int32_t apsis_replay_begin(const apsis_replay* replay, apsis_sim* sim);

/* Its camera starts on the simulation's player. */
APSIS_API apsis_pilot* apsis_pilot_new(const apsis_sim* sim, double width, double height, double zoom);
APSIS_API void apsis_pilot_free(apsis_pilot* pilot);
APSIS_API int32_t apsis_pilot_view(apsis_pilot* pilot, double width, double height, double zoom, int32_t camera_turns);
APSIS_API int32_t apsis_pilot_control(apsis_pilot* pilot, const apsis_sim* sim, const apsis_controls* controls);
APSIS_API int32_t apsis_pilot_control_sized(apsis_pilot* pilot, const apsis_sim* sim,
                                            const apsis_sized_controls* controls);
APSIS_API int32_t apsis_pilot_point(apsis_pilot* pilot, double x, double y, int32_t firing);
/* Returns how many events its ticks had. */
APSIS_API int32_t apsis_pilot_advance(apsis_pilot* pilot, apsis_sim* sim, double seconds);
APSIS_API int32_t apsis_pilot_camera(const apsis_pilot* pilot, apsis_camera* out);
/* As apsis_sim_draw, with stars, wires and the aim, but no colour behind them. */
APSIS_API int32_t apsis_pilot_draw(const apsis_pilot* pilot, apsis_sim* sim, const apsis_shape** out);

/* Commands */

/* The id by which commands and questions name the player. */
#define APSIS_PLAYER ""

/* The order of apsis_sim_set_signal and apsis_sim_set_on. */
enum { APSIS_OFF, APSIS_ON, APSIS_AS_LEVEL_SAYS };

typedef struct apsis_event_detail {
    uint32_t size;
    int32_t reserved;
    const char *type, *entity, *walker, *prop;
    apsis_vec2 position, normal;
    double strength; /* The members up to here are needed. */
} apsis_event_detail;

typedef struct apsis_health {
    uint32_t size;
    int32_t reserved;
    double left, most, safe_seconds; /* The members up to here are needed. */
} apsis_health;

/* `fields` and `tuning` are JSON objects, or null for none. */
APSIS_API int32_t apsis_sim_set_position(apsis_sim* sim, const char* id, double x, double y);
APSIS_API int32_t apsis_sim_set_velocity(apsis_sim* sim, const char* id, double x, double y);
APSIS_API int32_t apsis_sim_push(apsis_sim* sim, const char* id, double x, double y);
APSIS_API int32_t apsis_sim_tune(apsis_sim* sim, const char* id, const char* fields);
APSIS_API int32_t apsis_sim_set_health(apsis_sim* sim, const char* id, double left, double most);
APSIS_API int32_t apsis_sim_hurt(apsis_sim* sim, const char* id, double damage, double knock_x, double knock_y,
                                 double safe_seconds);
APSIS_API int32_t apsis_sim_kill(apsis_sim* sim, const char* id);
APSIS_API int32_t apsis_sim_respawn(apsis_sim* sim, const char* id);
APSIS_API int32_t apsis_sim_set_signal(apsis_sim* sim, const char* id, int32_t order);
APSIS_API int32_t apsis_sim_set_on(apsis_sim* sim, const char* id, int32_t order);
APSIS_API int32_t apsis_sim_take_over(apsis_sim* sim, const char* id, int32_t is_taken);
APSIS_API int32_t apsis_sim_take_over_kind(apsis_sim* sim, const char* kind, int32_t is_taken);
APSIS_API int32_t apsis_sim_take_over_type(apsis_sim* sim, const char* type, int32_t is_taken);
APSIS_API int32_t apsis_sim_collect(apsis_sim* sim, const char* id);
APSIS_API int32_t apsis_sim_win(apsis_sim* sim, const char* id);

/* `name` is that of a kind, a type or a prefab. Each returns the new entity's id. The text of a spawned entity lasts
 * until a restart, a restore or a reload, or the second step after it is removed. */
APSIS_API const char* apsis_sim_spawn(apsis_sim* sim, const char* name, double x, double y, const char* fields);
APSIS_API const char* apsis_sim_spawn_type(apsis_sim* sim, const char* name, double x, double y, const char* fields);
APSIS_API const char* apsis_sim_spawn_prefab(apsis_sim* sim, const char* name, double x, double y, const char* fields);
APSIS_API int32_t apsis_sim_remove(apsis_sim* sim, const char* id);
/* When it changes, entities may have other indices, and the arrays of outlines, types and fields are void. */
APSIS_API int32_t apsis_sim_revision(const apsis_sim* sim);

APSIS_API int32_t apsis_sim_add_walker(apsis_sim* sim, const char* id, const char* tuning, int32_t works_switches);
APSIS_API int32_t apsis_sim_steer(apsis_sim* sim, const char* id, const apsis_sized_input* input);
/* Returns 1, or 0 for one that is dead. */
APSIS_API int32_t apsis_sim_walker(const apsis_sim* sim, const char* id, apsis_player* out);
APSIS_API int32_t apsis_sim_walker_moves(const apsis_sim* sim, const char* id, apsis_moves* out);
APSIS_API int32_t apsis_sim_walker_count(const apsis_sim* sim);
APSIS_API const char* apsis_sim_walker_id(const apsis_sim* sim, int32_t index);
APSIS_API int32_t apsis_sim_health(const apsis_sim* sim, const char* id, apsis_health* out);

/* Of the last tick. Commands leave them as they are. */
APSIS_API int32_t apsis_sim_event_detail_count(const apsis_sim* sim);
APSIS_API int32_t apsis_sim_event_detail(const apsis_sim* sim, int32_t index, apsis_event_detail* out);

/* apsis_pilot_advance a tick at a time, for a game that acts between ticks: give the frame's time, and then step until
 * that returns 0. */
APSIS_API int32_t apsis_pilot_give_time(apsis_pilot* pilot, double seconds);
APSIS_API int32_t apsis_pilot_step(apsis_pilot* pilot, apsis_sim* sim);

/* Questions */

/* Deadly ground is a hazard as well as ground. SOLID is the first four: all that can be stood on. */
enum {
    APSIS_CATEGORY_GROUND = 1,
    APSIS_CATEGORY_ONE_WAY = 2,
    APSIS_CATEGORY_MECHANISM = 4,
    APSIS_CATEGORY_PROP = 8,
    APSIS_CATEGORY_ENEMY = 16,
    APSIS_CATEGORY_WALKER = 32,
    APSIS_CATEGORY_PLAYER = 64,
    APSIS_CATEGORY_HAZARD = 128,
    APSIS_CATEGORY_PICKUP = 256,
    APSIS_CATEGORY_GOAL = 512,
    APSIS_CATEGORY_CHECKPOINT = 1024,
    APSIS_CATEGORY_AREA = 2048,
    APSIS_CATEGORY_WATER = 4096,
    APSIS_CATEGORY_LADDER = 8192,
    APSIS_CATEGORY_PAD = 16384,
    APSIS_CATEGORY_SOLID = 15,
    APSIS_CATEGORY_ALL = 2147483647
};

typedef struct apsis_filter {
    uint32_t size;
    uint32_t categories; /* What has any of these. */
    const char* ignore;  /* An id, APSIS_PLAYER, or null for none. */
    const char* type;    /* Only entities of this type, or null for any. The members up to here are needed. */
} apsis_filter;

/* All that lies within `radius` of a box. So it may be a point, a circle, a box or a capsule. */
typedef struct apsis_probe {
    apsis_vec2 centre, size;
    double angle, radius;
} apsis_probe;

typedef struct apsis_hit {
    uint32_t size;
    uint32_t categories; /* Of the part that was hit; 0 for no hit. */
    const char* entity;  /* Empty for the player. */
    apsis_vec2 point, normal;
    double fraction; /* The members up to here are needed. */
} apsis_hit;

typedef struct apsis_overlap {
    const char* entity; /* Empty for the player. */
    uint32_t categories;
    int32_t reserved;
} apsis_overlap;

typedef struct apsis_shot {
    uint32_t size;
    int32_t gun;
    apsis_vec2 position, velocity;
    double age; /* In seconds. The members up to here are needed. */
} apsis_shot;

/* Each returns 1 for a hit, or 0 and a `fraction` of 1 for none. A null filter looks for all that is solid. A ray
 * passes out of what it starts in. A sweep hits that at once, with a normal of zero. */
APSIS_API int32_t apsis_sim_cast_ray(const apsis_sim* sim, double x, double y, double move_x, double move_y,
                                     const apsis_filter* filter, apsis_hit* out);
APSIS_API int32_t apsis_sim_sweep(const apsis_sim* sim, const apsis_probe* probe, double move_x, double move_y,
                                  const apsis_filter* filter, apsis_hit* out);

/* Each returns how many there are, and writes the first `capacity` of them. If that is 0, `out` may be null. Entities
 * come in order of id, and those of a kind or a type as indices. */
APSIS_API int32_t apsis_sim_find_overlaps(const apsis_sim* sim, const apsis_probe* probe, const apsis_filter* filter,
                                          apsis_overlap* out, int32_t capacity);
APSIS_API int32_t apsis_sim_entities_of_kind(const apsis_sim* sim, const char* kind, int32_t* out, int32_t capacity);
APSIS_API int32_t apsis_sim_entities_of_type(const apsis_sim* sim, const char* type, int32_t* out, int32_t capacity);
APSIS_API int32_t apsis_sim_kind_keys(const apsis_sim* sim, const char* id, const char** out, int32_t capacity);
APSIS_API int32_t apsis_tuning_keys(const char** out, int32_t capacity);

/* As apsis_sim_field, for a built-in field of an entity's kind, and for the tuning that the player or a walker has now.
 * A field that is not set has no items. They last until either is next called. */
APSIS_API int32_t apsis_sim_kind_field(apsis_sim* sim, const char* id, const char* key, const apsis_item** out);
APSIS_API int32_t apsis_sim_tuning_field(apsis_sim* sim, const char* id, const char* key, const apsis_item** out);

/* Returns 1 if an entity has the id, and otherwise 0. */
APSIS_API int32_t apsis_sim_has(const apsis_sim* sim, const char* id);

/* The shots in flight, oldest first. */
APSIS_API int32_t apsis_sim_shot_count(const apsis_sim* sim);
APSIS_API int32_t apsis_sim_shot(const apsis_sim* sim, int32_t index, apsis_shot* out);

/* Parts and triangles */

/* It holds one frame, as parts or as triangles. Keep it, and draw each frame into it. What it hands out lasts until it
 * is next drawn into, whatever becomes of the simulation. While that lives, use the two on one thread at a time. */
typedef struct apsis_drawing apsis_drawing;

/* Only the shapes of parts have these. A label is `text` of a fixed size on screen, 15 px to a line, at `centre`; its
 * `style` is 1 if it has a dark box behind it. A crisp picture is enlarged without smoothing. */
enum { APSIS_SHAPE_LABEL = 7 };
enum { APSIS_PICTURE_CRISP = 16 };

/* Some shapes, and what they show. */
typedef struct apsis_part {
    /* "sky", "backdrop", "entity", "wire", "walker", "equipment", "shot" or "player". Later versions may add more. */
    const char* role;
    const char *entity, *kind, *type, *layer; /* Empty if it shows no entity. */
    const apsis_shape* shapes;
    /* The sky's colours as 0xRRGGBBAA, row by row, to be blended over the whole view behind the shapes; or null. */
    const uint32_t* grid;
    int32_t shape_count, grid_columns, grid_rows;
    int32_t depth; /* -1 behind all layers, then the layer's place, and then the count of layers. */
} apsis_part;

typedef struct apsis_vertex {
    float x, y;         /* In screen px, from the view's top-left corner. */
    float u, v;         /* From 0 to 1 across the picture, and down it. */
    uint8_t r, g, b, a; /* It multiplies the picture's colour. It is not premultiplied. */
} apsis_vertex;

/* Skip a batch whose kind you do not know. Only the first has vertices. */
enum {
    APSIS_BATCH_TRIANGLES, /* first, count, texture, picture, crisp */
    APSIS_BATCH_TEXT,      /* text, centre, angle, line_height, color, framed, in screen px; entity, layer */
    APSIS_BATCH_GAP        /* entity, layer: where something that is hidden would have been drawn */
};

typedef struct apsis_batch {
    int32_t kind, depth;
    int32_t first, count; /* Of the vertices. Three make a triangle, which is clockwise on screen. */
    int32_t texture;      /* The picture's number, which is the same while the drawing lives; -1 for plain colours. */
    int32_t crisp;
    const char *picture, *role, *entity, *layer, *text;
    apsis_vec2 centre;
    double angle, line_height;
    uint32_t color; /* 0xRRGGBBAA */
    int32_t framed;
} apsis_batch;

typedef struct apsis_triangles {
    uint32_t size;
    int32_t vertex_count;
    const apsis_vertex* vertices;
    const apsis_batch* batches; /* Back to front. */
    int32_t batch_count;
    int32_t reserved; /* The members up to here are needed. */
} apsis_triangles;

enum { APSIS_BY_ROLE, APSIS_BY_ENTITY, APSIS_BY_KIND, APSIS_BY_TYPE, APSIS_BY_LAYER };

APSIS_API apsis_drawing* apsis_drawing_new(void);
APSIS_API void apsis_drawing_free(apsis_drawing* drawing);
/* Each replaces the drawing's frame. The first two draw all from the sky to the player. The third has the shapes of
 * apsis_sim_draw, and no camera, so it gives no triangles. */
APSIS_API int32_t apsis_pilot_draw_parts(const apsis_pilot* pilot, const apsis_sim* sim, apsis_drawing* drawing);
APSIS_API int32_t apsis_sim_draw_parts(const apsis_sim* sim, const apsis_camera* camera, double blend,
                                       apsis_drawing* drawing);
APSIS_API int32_t apsis_sim_draw_parts_in(const apsis_sim* sim, const apsis_box* area, double blend,
                                          apsis_drawing* drawing);
/* Sets `*out` to all the parts, back to front, and returns how many there are. */
APSIS_API int32_t apsis_drawing_parts(apsis_drawing* drawing, const apsis_part** out);
/* Leaves the parts with this name out of all later triangles, or with a `hidden` of 0 puts them back. */
APSIS_API int32_t apsis_drawing_hide(apsis_drawing* drawing, int32_t by, const char* name, int32_t hidden);
/* Makes the triangles of the frame, in place of those that it last made. */
APSIS_API int32_t apsis_drawing_triangles(apsis_drawing* drawing, apsis_triangles* out);
/* In px, from the file's header; zero if that cannot be read. */
APSIS_API int32_t apsis_drawing_picture_size(const apsis_drawing* drawing, const char* path, apsis_vec2* out);

/* The layers' ids, back to front. A level that names none has one, whose id is empty. */
APSIS_API int32_t apsis_sim_layer_count(const apsis_sim* sim);
APSIS_API const char* apsis_sim_layer(const apsis_sim* sim, int32_t depth);
/* What to clear the view to, as 0xRRGGBBAA. */
APSIS_API int32_t apsis_sim_sky_color(const apsis_sim* sim, uint32_t* out);
/* As apsis_sim_draw, whose shapes it replaces: the sky and the far pictures of the level's art, to go behind those. */
APSIS_API int32_t apsis_sim_draw_backdrop(apsis_sim* sim, const apsis_camera* camera, const apsis_shape** out);

/* A camera is 1 to 32,768 px a side, at a zoom from 0.001 to 32. These mirror the methods in camera.h. */
APSIS_API int32_t apsis_camera_to_screen(const apsis_camera* camera, double x, double y, apsis_vec2* out);
APSIS_API int32_t apsis_camera_to_world(const apsis_camera* camera, double x, double y, apsis_vec2* out);
APSIS_API int32_t apsis_camera_visible(const apsis_camera* camera, apsis_box* out);
APSIS_API int32_t apsis_camera_zoom_within(const apsis_camera* camera, const apsis_box* room, double* out);
APSIS_API int32_t apsis_camera_pan(apsis_camera* camera, double x, double y);
APSIS_API int32_t apsis_camera_zoom_about(apsis_camera* camera, double x, double y, double zoom);
APSIS_API int32_t apsis_camera_frame(apsis_camera* camera, const apsis_box* box, double max_zoom);
/* `room` may be null. */
APSIS_API int32_t apsis_camera_follow(apsis_camera* camera, const apsis_vec2* position, const apsis_vec2* up,
                                      int32_t turning, double seconds, const apsis_box* room);
/* The pilot draws and aims with this camera, and eases on from it when it next advances. */
APSIS_API int32_t apsis_pilot_set_camera(apsis_pilot* pilot, const apsis_camera* camera);
/* Puts the camera on the player at once, as after a restart. */
APSIS_API int32_t apsis_pilot_settle(apsis_pilot* pilot, const apsis_sim* sim);
/* Where the pilot draws an entity, or with "" the player, which is between the last two ticks. */
APSIS_API int32_t apsis_pilot_drawn_pose(const apsis_pilot* pilot, const apsis_sim* sim, const char* id,
                                         apsis_vec2* position, double* angle);

/* Saved states */

/* Sets `*out` to the bytes, which last until this is next called, and returns how many there are. */
APSIS_API int32_t apsis_sim_save(apsis_sim* sim, const void** out);
APSIS_API int32_t apsis_sim_save_with_note(apsis_sim* sim, const void* note, int32_t note_size, const void** out);
/* Copies as much of the note in a saved state as there is room for, and returns its whole size. */
APSIS_API int32_t apsis_note_in(const void* bytes, int32_t size, void* note, int32_t room);
APSIS_API int32_t apsis_sim_restore(apsis_sim* sim, const void* bytes, int32_t size);

APSIS_API int32_t apsis_sim_start_recording(apsis_sim* sim);
/* The text of a replay's file. It lasts until this is next called. */
APSIS_API const char* apsis_sim_replay(apsis_sim* sim);
/* Gives the simulation the commands of the tick that it is at, and steps it with that tick's input. It returns what
 * apsis_sim_step does. */
APSIS_API int32_t apsis_replay_step(const apsis_replay* replay, apsis_sim* sim);

/* The game's own files, and reloading */

/* Takes the bytes of one file. It lasts only until the `read` that was given it returns. */
typedef struct apsis_file apsis_file;

/* Hands the whole file to apsis_file_write, in one piece or several, and returns 1; or returns 0 if there is none. */
typedef int32_t (*apsis_read_function)(void* context, const char* path, apsis_file* file);
/* Any number that changes when the file does, comes or goes, such as the time of its last change. */
typedef int64_t (*apsis_stamp_function)(void* context, const char* path);

/* The game's own way to its files. The struct is copied, but its functions and its context must last as long as any
 * simulation that was loaded with it, or copied from one. They are called only from within the functions of this
 * section and those that spawn or restore a prefab, on the caller's thread. They must return, and not throw or jump
 * out, and may call only apsis_file_write. */
typedef struct apsis_reader {
    uint32_t size;
    uint32_t reserved; /* 0. */
    void* context;
    apsis_read_function read;   /* Needed, as are those above. */
    apsis_stamp_function stamp; /* May be null. */
} apsis_reader;

/* It copies the bytes, which stay the caller's. If it fails, the file counts as one that cannot be read. */
APSIS_API int32_t apsis_file_write(apsis_file* file, const void* bytes, int32_t size);

APSIS_API apsis_sim* apsis_sim_load_with(const apsis_reader* reader, const char* path);
APSIS_API apsis_campaign* apsis_campaign_open_with(const apsis_reader* reader, const char* path);
APSIS_API apsis_replay* apsis_replay_load_with(const apsis_reader* reader, const char* path);

/* Each copies `size` bytes of text, which need not end with a zero. A simulation's path and reader may each be null. */
APSIS_API apsis_sim* apsis_sim_from_text(const char* text, int32_t size, const char* path, const apsis_reader* reader);
APSIS_API apsis_campaign* apsis_campaign_from_text(const char* text, int32_t size, const char* path);
APSIS_API apsis_replay* apsis_replay_from_text(const char* text, int32_t size);

enum { APSIS_RELOADED_LEVEL = 1, APSIS_RELOADED_PICTURES = 2 };

/* Each returns the sum of those flags that hold. With APSIS_RELOADED_LEVEL, all text and arrays that the simulation has
 * handed out are void, as are those that a pilot has handed out for it. */
APSIS_API int32_t apsis_sim_reload(apsis_sim* sim);
APSIS_API int32_t apsis_sim_reload_from_text(apsis_sim* sim, const char* text, int32_t size);
APSIS_API int32_t apsis_sim_reload_if_changed(apsis_sim* sim);

#ifdef __cplusplus
}
#endif

#endif
