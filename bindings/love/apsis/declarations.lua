-- apsis_c.h without its comments, for the FFI.

return [[
typedef struct apsis_campaign apsis_campaign;
typedef struct apsis_sim apsis_sim;
typedef struct apsis_replay apsis_replay;
typedef struct apsis_pilot apsis_pilot;
typedef struct apsis_vec2 { double x, y; } apsis_vec2;
typedef struct apsis_box { apsis_vec2 min, max; } apsis_box;
enum { APSIS_GUN_RED, APSIS_GUN_BLUE };
typedef struct apsis_input { double move, aim; int32_t jump, grab, fire, gun, resync; } apsis_input;
typedef struct apsis_sized_input {
    uint32_t size; int32_t jump, grab, fire, gun, resync; double move, aim; double climb; int32_t dash;
    int32_t reserved;
} apsis_sized_input;
typedef struct apsis_status {
    int32_t tick, won, deaths, pickups_left; const char *name, *next_level; apsis_box extent;
} apsis_status;
typedef struct apsis_player {
    apsis_vec2 position, velocity, up; double radius, height; const char *source, *room, *holding; int32_t grounded;
} apsis_player;
typedef struct apsis_moves {
    uint32_t size; int32_t facing, wall_side; int32_t wall_sliding, dashing, climbing, swimming;
    int32_t air_jumps_left, air_dashes_left; int32_t can_dash, can_climb, can_fall_fast;
} apsis_moves;
typedef struct apsis_event { const char *type, *entity, *prop; } apsis_event;
typedef struct apsis_entity {
    const char *id, *kind, *name, *type; apsis_vec2 position, size; double angle; const apsis_vec2* points;
    int32_t point_count, on, gone;
} apsis_entity;
typedef struct apsis_motion {
    uint32_t size; int32_t reserved; const char* parent; apsis_vec2 origin, velocity; double turn, spin;
} apsis_motion;
typedef struct apsis_property { const char* name; const char *type, *text; double number; } apsis_property;
typedef struct apsis_type { const char *name, *kind, *image; uint32_t color; int32_t field_count; } apsis_type;
typedef struct apsis_field {
    const char *name, *type; const char* const* values; int32_t value_count, is_list;
} apsis_field;
typedef struct apsis_item { const char* text; double number; apsis_vec2 point; } apsis_item;
enum { APSIS_OUTLINE_SOLID, APSIS_OUTLINE_HOLE, APSIS_OUTLINE_ONE_WAY };
typedef struct apsis_outline { const apsis_vec2* points; int32_t point_count, type; } apsis_outline;
typedef struct apsis_carried_outlines {
    const char* id; const apsis_outline* outlines; int32_t outline_count, entity;
} apsis_carried_outlines;
enum {
    APSIS_SHAPE_DISC, APSIS_SHAPE_RING, APSIS_SHAPE_BOX, APSIS_SHAPE_LINE, APSIS_SHAPE_FILL, APSIS_SHAPE_PICTURE,
    APSIS_SHAPE_TEXT
};
enum { APSIS_PICTURE_FLIP_X = 1, APSIS_PICTURE_FLIP_Y = 2, APSIS_PICTURE_REPEAT_X = 4, APSIS_PICTURE_REPEAT_Y = 8 };
typedef struct apsis_shape {
    int32_t type, style; uint32_t color; int32_t point_count, ring_count; const apsis_vec2* points;
    const int32_t* ring_sizes; const char* text; apsis_vec2 centre, size; double angle, radius;
    double pen_width, pen_pixels, pen_dash; apsis_box region;
} apsis_shape;
typedef struct apsis_controls { apsis_vec2 stick, aim; int32_t jump, grab, fire, swap; } apsis_controls;
typedef struct apsis_sized_controls {
    uint32_t size; int32_t jump, grab, fire, swap; int32_t reserved; apsis_vec2 stick, aim; int32_t dash;
    int32_t also_reserved;
} apsis_sized_controls;
typedef struct apsis_camera { apsis_vec2 centre, size; double zoom, angle; } apsis_camera;
enum { APSIS_ITEM_TEXT, APSIS_ITEM_NUMBER, APSIS_ITEM_BOOL, APSIS_ITEM_POINT };
enum { APSIS_OFF, APSIS_ON, APSIS_AS_LEVEL_SAYS };
typedef struct apsis_event_detail {
    uint32_t size; int32_t reserved; const char *type, *entity, *walker, *prop; apsis_vec2 position, normal;
    double strength;
} apsis_event_detail;
typedef struct apsis_health { uint32_t size; int32_t reserved; double left, most, safe_seconds; } apsis_health;
enum {
    APSIS_CATEGORY_GROUND = 1, APSIS_CATEGORY_ONE_WAY = 2, APSIS_CATEGORY_MECHANISM = 4, APSIS_CATEGORY_PROP = 8,
    APSIS_CATEGORY_ENEMY = 16, APSIS_CATEGORY_WALKER = 32, APSIS_CATEGORY_PLAYER = 64, APSIS_CATEGORY_HAZARD = 128,
    APSIS_CATEGORY_PICKUP = 256, APSIS_CATEGORY_GOAL = 512, APSIS_CATEGORY_CHECKPOINT = 1024, APSIS_CATEGORY_AREA =
    2048, APSIS_CATEGORY_WATER = 4096, APSIS_CATEGORY_LADDER = 8192, APSIS_CATEGORY_PAD = 16384, APSIS_CATEGORY_SOLID =
    15, APSIS_CATEGORY_ALL = 2147483647
};
typedef struct apsis_filter { uint32_t size; uint32_t categories; const char* ignore; const char* type; } apsis_filter;
typedef struct apsis_probe { apsis_vec2 centre, size; double angle, radius; } apsis_probe;
typedef struct apsis_hit {
    uint32_t size; uint32_t categories; const char* entity; apsis_vec2 point, normal; double fraction;
} apsis_hit;
typedef struct apsis_overlap { const char* entity; uint32_t categories; int32_t reserved; } apsis_overlap;
typedef struct apsis_shot { uint32_t size; int32_t gun; apsis_vec2 position, velocity; double age; } apsis_shot;
typedef struct apsis_drawing apsis_drawing;
enum { APSIS_SHAPE_LABEL = 7 };
enum { APSIS_PICTURE_CRISP = 16 };
typedef struct apsis_part {
    const char* role; const char *entity, *kind, *type, *layer; const apsis_shape* shapes; const uint32_t* grid;
    int32_t shape_count, grid_columns, grid_rows; int32_t depth;
} apsis_part;
typedef struct apsis_vertex { float x, y; float u, v; uint8_t r, g, b, a; } apsis_vertex;
enum { APSIS_BATCH_TRIANGLES, APSIS_BATCH_TEXT, APSIS_BATCH_GAP };
typedef struct apsis_batch {
    int32_t kind, depth; int32_t first, count; int32_t texture; int32_t crisp;
    const char *picture, *role, *entity, *layer, *text; apsis_vec2 centre; double angle, line_height; uint32_t color;
    int32_t framed;
} apsis_batch;
typedef struct apsis_triangles {
    uint32_t size; int32_t vertex_count; const apsis_vertex* vertices; const apsis_batch* batches; int32_t batch_count;
    int32_t reserved;
} apsis_triangles;
enum { APSIS_BY_ROLE, APSIS_BY_ENTITY, APSIS_BY_KIND, APSIS_BY_TYPE, APSIS_BY_LAYER };
typedef struct apsis_file apsis_file;
typedef int32_t (*apsis_read_function)(void* context, const char* path, apsis_file* file);
typedef int64_t (*apsis_stamp_function)(void* context, const char* path);
typedef struct apsis_reader {
    uint32_t size; uint32_t reserved; void* context; apsis_read_function read; apsis_stamp_function stamp;
} apsis_reader;
enum { APSIS_RELOADED_LEVEL = 1, APSIS_RELOADED_PICTURES = 2 };

const char* apsis_version(void);
const char* apsis_error(void);
apsis_campaign* apsis_campaign_open(const char* path);
void apsis_campaign_free(apsis_campaign* campaign);
int32_t apsis_campaign_count(const apsis_campaign* campaign);
const char* apsis_campaign_id(const apsis_campaign* campaign, int32_t index);
const char* apsis_campaign_path(const apsis_campaign* campaign, int32_t index);
int32_t apsis_campaign_after(const apsis_campaign* campaign, int32_t index, const apsis_sim* won);
apsis_sim* apsis_sim_load(const char* path);
apsis_sim* apsis_sim_copy(const apsis_sim* sim);
void apsis_sim_free(apsis_sim* sim);
int32_t apsis_sim_step(apsis_sim* sim, const apsis_input* input);
int32_t apsis_sim_step_sized(apsis_sim* sim, const apsis_sized_input* input);
int32_t apsis_sim_restart(apsis_sim* sim, const apsis_vec2* from);
int32_t apsis_sim_status(const apsis_sim* sim, apsis_status* out);
const char* apsis_sim_hash(apsis_sim* sim);
int32_t apsis_sim_player(const apsis_sim* sim, apsis_player* out);
int32_t apsis_sim_moves(const apsis_sim* sim, apsis_moves* out);
int32_t apsis_sim_event(const apsis_sim* sim, int32_t index, apsis_event* out);
int32_t apsis_sim_gravity(const apsis_sim* sim, double x, double y, apsis_vec2* out);
int32_t apsis_sim_entity_count(const apsis_sim* sim);
int32_t apsis_sim_entity(const apsis_sim* sim, int32_t index, apsis_entity* out);
int32_t apsis_sim_motion(const apsis_sim* sim, int32_t index, apsis_motion* out);
int32_t apsis_sim_find(const apsis_sim* sim, const char* id);
int32_t apsis_sim_property_count(const apsis_sim* sim, const char* id);
int32_t apsis_sim_property(const apsis_sim* sim, const char* id, int32_t index, apsis_property* out);
int32_t apsis_sim_types(apsis_sim* sim, const apsis_type** out);
int32_t apsis_sim_type_fields(apsis_sim* sim, int32_t type_index, const apsis_field** out);
int32_t apsis_sim_field(apsis_sim* sim, const char* id, const char* name, const apsis_item** out);
int32_t apsis_item_type(const apsis_item* item);
int32_t apsis_sim_outlines(apsis_sim* sim, const apsis_outline** out);
int32_t apsis_sim_carried_outlines(apsis_sim* sim, const apsis_carried_outlines** out);
int32_t apsis_sim_draw(apsis_sim* sim, const apsis_box* area, double blend, const apsis_shape** out);
apsis_replay* apsis_replay_load(const char* path);
void apsis_replay_free(apsis_replay* replay);
int32_t apsis_replay_ticks(const apsis_replay* replay);
int32_t apsis_replay_input(const apsis_replay* replay, int32_t tick, apsis_input* out);
int32_t apsis_replay_input_sized(const apsis_replay* replay, int32_t tick, apsis_sized_input* out);
int32_t apsis_replay_begin(const apsis_replay* replay, apsis_sim* sim);
apsis_pilot* apsis_pilot_new(const apsis_sim* sim, double width, double height, double zoom);
void apsis_pilot_free(apsis_pilot* pilot);
int32_t apsis_pilot_view(apsis_pilot* pilot, double width, double height, double zoom, int32_t camera_turns);
int32_t apsis_pilot_control(apsis_pilot* pilot, const apsis_sim* sim, const apsis_controls* controls);
int32_t apsis_pilot_control_sized(apsis_pilot* pilot, const apsis_sim* sim, const apsis_sized_controls* controls);
int32_t apsis_pilot_point(apsis_pilot* pilot, double x, double y, int32_t firing);
int32_t apsis_pilot_advance(apsis_pilot* pilot, apsis_sim* sim, double seconds);
int32_t apsis_pilot_camera(const apsis_pilot* pilot, apsis_camera* out);
int32_t apsis_pilot_draw(const apsis_pilot* pilot, apsis_sim* sim, const apsis_shape** out);
int32_t apsis_sim_set_position(apsis_sim* sim, const char* id, double x, double y);
int32_t apsis_sim_set_velocity(apsis_sim* sim, const char* id, double x, double y);
int32_t apsis_sim_push(apsis_sim* sim, const char* id, double x, double y);
int32_t apsis_sim_tune(apsis_sim* sim, const char* id, const char* fields);
int32_t apsis_sim_set_health(apsis_sim* sim, const char* id, double left, double most);
int32_t apsis_sim_hurt(apsis_sim* sim, const char* id, double damage, double knock_x, double knock_y,
    double safe_seconds);
int32_t apsis_sim_kill(apsis_sim* sim, const char* id);
int32_t apsis_sim_respawn(apsis_sim* sim, const char* id);
int32_t apsis_sim_set_signal(apsis_sim* sim, const char* id, int32_t order);
int32_t apsis_sim_set_on(apsis_sim* sim, const char* id, int32_t order);
int32_t apsis_sim_take_over(apsis_sim* sim, const char* id, int32_t is_taken);
int32_t apsis_sim_take_over_kind(apsis_sim* sim, const char* kind, int32_t is_taken);
int32_t apsis_sim_take_over_type(apsis_sim* sim, const char* type, int32_t is_taken);
int32_t apsis_sim_collect(apsis_sim* sim, const char* id);
int32_t apsis_sim_win(apsis_sim* sim, const char* id);
const char* apsis_sim_spawn(apsis_sim* sim, const char* name, double x, double y, const char* fields);
const char* apsis_sim_spawn_type(apsis_sim* sim, const char* name, double x, double y, const char* fields);
const char* apsis_sim_spawn_prefab(apsis_sim* sim, const char* name, double x, double y, const char* fields);
int32_t apsis_sim_remove(apsis_sim* sim, const char* id);
int32_t apsis_sim_revision(const apsis_sim* sim);
int32_t apsis_sim_add_walker(apsis_sim* sim, const char* id, const char* tuning, int32_t works_switches);
int32_t apsis_sim_steer(apsis_sim* sim, const char* id, const apsis_sized_input* input);
int32_t apsis_sim_walker(const apsis_sim* sim, const char* id, apsis_player* out);
int32_t apsis_sim_walker_moves(const apsis_sim* sim, const char* id, apsis_moves* out);
int32_t apsis_sim_walker_count(const apsis_sim* sim);
const char* apsis_sim_walker_id(const apsis_sim* sim, int32_t index);
int32_t apsis_sim_health(const apsis_sim* sim, const char* id, apsis_health* out);
int32_t apsis_sim_event_detail_count(const apsis_sim* sim);
int32_t apsis_sim_event_detail(const apsis_sim* sim, int32_t index, apsis_event_detail* out);
int32_t apsis_pilot_give_time(apsis_pilot* pilot, double seconds);
int32_t apsis_pilot_step(apsis_pilot* pilot, apsis_sim* sim);
int32_t apsis_sim_cast_ray(const apsis_sim* sim, double x, double y, double move_x, double move_y,
    const apsis_filter* filter, apsis_hit* out);
int32_t apsis_sim_sweep(const apsis_sim* sim, const apsis_probe* probe, double move_x, double move_y,
    const apsis_filter* filter, apsis_hit* out);
int32_t apsis_sim_find_overlaps(const apsis_sim* sim, const apsis_probe* probe, const apsis_filter* filter,
    apsis_overlap* out, int32_t capacity);
int32_t apsis_sim_entities_of_kind(const apsis_sim* sim, const char* kind, int32_t* out, int32_t capacity);
int32_t apsis_sim_entities_of_type(const apsis_sim* sim, const char* type, int32_t* out, int32_t capacity);
int32_t apsis_sim_kind_keys(const apsis_sim* sim, const char* id, const char** out, int32_t capacity);
int32_t apsis_tuning_keys(const char** out, int32_t capacity);
int32_t apsis_sim_kind_field(apsis_sim* sim, const char* id, const char* key, const apsis_item** out);
int32_t apsis_sim_tuning_field(apsis_sim* sim, const char* id, const char* key, const apsis_item** out);
int32_t apsis_sim_has(const apsis_sim* sim, const char* id);
int32_t apsis_sim_shot_count(const apsis_sim* sim);
int32_t apsis_sim_shot(const apsis_sim* sim, int32_t index, apsis_shot* out);
apsis_drawing* apsis_drawing_new(void);
void apsis_drawing_free(apsis_drawing* drawing);
int32_t apsis_pilot_draw_parts(const apsis_pilot* pilot, const apsis_sim* sim, apsis_drawing* drawing);
int32_t apsis_sim_draw_parts(const apsis_sim* sim, const apsis_camera* camera, double blend, apsis_drawing* drawing);
int32_t apsis_sim_draw_parts_in(const apsis_sim* sim, const apsis_box* area, double blend, apsis_drawing* drawing);
int32_t apsis_drawing_parts(apsis_drawing* drawing, const apsis_part** out);
int32_t apsis_drawing_hide(apsis_drawing* drawing, int32_t by, const char* name, int32_t hidden);
int32_t apsis_drawing_triangles(apsis_drawing* drawing, apsis_triangles* out);
int32_t apsis_drawing_picture_size(const apsis_drawing* drawing, const char* path, apsis_vec2* out);
int32_t apsis_sim_layer_count(const apsis_sim* sim);
const char* apsis_sim_layer(const apsis_sim* sim, int32_t depth);
int32_t apsis_sim_sky_color(const apsis_sim* sim, uint32_t* out);
int32_t apsis_sim_draw_backdrop(apsis_sim* sim, const apsis_camera* camera, const apsis_shape** out);
int32_t apsis_camera_to_screen(const apsis_camera* camera, double x, double y, apsis_vec2* out);
int32_t apsis_camera_to_world(const apsis_camera* camera, double x, double y, apsis_vec2* out);
int32_t apsis_camera_visible(const apsis_camera* camera, apsis_box* out);
int32_t apsis_camera_zoom_within(const apsis_camera* camera, const apsis_box* room, double* out);
int32_t apsis_camera_pan(apsis_camera* camera, double x, double y);
int32_t apsis_camera_zoom_about(apsis_camera* camera, double x, double y, double zoom);
int32_t apsis_camera_frame(apsis_camera* camera, const apsis_box* box, double max_zoom);
int32_t apsis_camera_follow(apsis_camera* camera, const apsis_vec2* position, const apsis_vec2* up, int32_t turning,
    double seconds, const apsis_box* room);
int32_t apsis_pilot_set_camera(apsis_pilot* pilot, const apsis_camera* camera);
int32_t apsis_pilot_settle(apsis_pilot* pilot, const apsis_sim* sim);
int32_t apsis_pilot_drawn_pose(const apsis_pilot* pilot, const apsis_sim* sim, const char* id, apsis_vec2* position,
    double* angle);
int32_t apsis_sim_save(apsis_sim* sim, const void** out);
int32_t apsis_sim_save_with_note(apsis_sim* sim, const void* note, int32_t note_size, const void** out);
int32_t apsis_note_in(const void* bytes, int32_t size, void* note, int32_t room);
int32_t apsis_sim_restore(apsis_sim* sim, const void* bytes, int32_t size);
int32_t apsis_sim_start_recording(apsis_sim* sim);
const char* apsis_sim_replay(apsis_sim* sim);
int32_t apsis_replay_step(const apsis_replay* replay, apsis_sim* sim);
int32_t apsis_file_write(apsis_file* file, const void* bytes, int32_t size);
apsis_sim* apsis_sim_load_with(const apsis_reader* reader, const char* path);
apsis_campaign* apsis_campaign_open_with(const apsis_reader* reader, const char* path);
apsis_replay* apsis_replay_load_with(const apsis_reader* reader, const char* path);
apsis_sim* apsis_sim_from_text(const char* text, int32_t size, const char* path, const apsis_reader* reader);
apsis_campaign* apsis_campaign_from_text(const char* text, int32_t size, const char* path);
apsis_replay* apsis_replay_from_text(const char* text, int32_t size);
int32_t apsis_sim_reload(apsis_sim* sim);
int32_t apsis_sim_reload_from_text(apsis_sim* sim, const char* text, int32_t size);
int32_t apsis_sim_reload_if_changed(apsis_sim* sim);
]]
