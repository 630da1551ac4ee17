#pragma once

#include <memory>
#include <span>
#include <string_view>

#include "apsis/camera.h"
#include "apsis/drawing.h"
#include "apsis/events.h"
#include "apsis/files.h"
#include "apsis/input.h"
#include "apsis/loaded.h"
#include "apsis/moves.h"
#include "apsis/outcome.h"
#include "apsis/outline.h"
#include "apsis/property.h"
#include "apsis/queries.h"
#include "apsis/shapes.h"
#include "apsis/types.h"

namespace apsis {

struct PlayerView {
    Vec2 position;  ///< The centre of a capsule that stands along `up`.
    Vec2 velocity;  ///< In the world, so one who stands on a moon has the moon's.
    Vec2 up;
    double radius = 0;  ///< A power-up may change it, and the height.
    double height = 0;  ///< From tip to tip.
    bool grounded = false;
    /// Ids of entities; empty for none.
    std::string_view source;  ///< The gravity source that sets its up.
    std::string_view room;
    std::string_view holding;
};

/// The player, or one of the game's own walkers.
struct WalkerView {
    PlayerView body;
    MovesView moves;
    bool dead = false;  ///< The player never is, as it comes back at once.
};

struct HealthView {
    double left = 1;  ///< 0 once it is dead.
    double most = 1;
    double safe_seconds = 0;  ///< For how much longer it cannot be hurt, at most.
};

/// The id by which commands and questions name the player.
inline constexpr std::string_view the_player;

/// An entity as it is at this tick, wherever it has been carried.
struct EntityView {
    std::string_view id;
    std::string_view kind;  ///< As in the level's file: "door", "marker".
    std::string_view name;
    std::string_view type;         ///< The game's own type, or whatever a marker's `type` says; otherwise empty.
    Vec2 position;                 ///< Its centre; for ground, the sprite's top-left corner.
    double angle = 0;              ///< It counts whole turns, but for a prop's or an enemy's.
    Vec2 size;                     ///< Of a kind that is a box or round; otherwise zero.
    std::span<const Vec2> points;  ///< A marker's, in its own frame.
    /// A button, trigger or wire that is on; a door, platform, mover, pad or source of gravity that is active; the
    /// checkpoint that counts; an angry enemy; a goal that is open. A pickup or an enemy that a wire starts at is on
    /// once it is taken, or dead.
    bool on = false;
    /// A pickup that is taken, a dead enemy or walker, a lost prop, ground that has crumbled, or what the game has
    /// hidden.
    bool gone = false;
    /// With every field of its type. A point or a list is JSON here, and `Simulation::field` gives it as values.
    std::span<const Property> properties;
};

/// How an entity has moved since the level placed it, and how it is moving, in the world.
struct MotionView {
    std::string_view parent;  ///< The id; empty for none.
    /// A point of the level that moves rigidly with the entity is now turned about the level's origin by `turn`
    /// degrees, and then moved by `origin`.
    Vec2 origin;
    double turn = 0;
    Vec2 velocity;    ///< Of its `position`.
    double spin = 0;  ///< In degrees a second.

    /// Where a point of the level has been taken.
    Vec2 moved(Vec2 point) const;
};

struct EventView {
    /// "jumped", "landed", "died", "won", "checkpoint", "collected", "pressed", "released", "bounced", "teleported",
    /// "grabbed", "dropped", "fired", "angered", "killed", "dashed", "wall_jumped" or "crumbled"; and if a game's
    /// commands cause them, "touched", "shot" and "hurt". Later versions may add more.
    std::string_view type;
    std::string_view entity;  ///< The id of what it concerns; empty for nothing.
    std::string_view prop;    ///< What a pad acted on, if not the player.
};

/// One run of one level. Units are px, seconds and degrees; x goes right, y down, and angles clockwise.
///
/// All text and spans in views last as long as the simulation or a copy of it does, and text ends with a zero byte.
/// Those of a spawned entity last until a restart or a restore, or the second step after it is removed. Use each
/// simulation on one thread at a time; different ones, and copies, may run side by side.
class Simulation {
public:
    static constexpr int ticks_per_second = 60;

    /// Reads a level, or the first level of a world or a bundle. A level with errors is refused.
    static Loaded<Simulation> load(const std::string& path);
    /// The same through the game's own reader.
    static Loaded<Simulation> load_with(const FileReader& reader, const std::string& path);
    /// Reads a level's text as if it were the file at `path`, with the files that it names from the reader or else the
    /// disk. With neither a path nor a reader it stands alone, and no file is read.
    static Loaded<Simulation> from_text(std::string text, const std::string& path = "", const FileReader& reader = {});

    /// Reads the level again from where it came, and goes on with it: the player, and all that the edit has left alone,
    /// keep their state. If it cannot be read or has errors, nothing changes. Once it has taken a level, the text and
    /// spans of earlier views last only as long as a copy of the simulation from before then does.
    Loaded<Reloaded> reload();
    /// The same with a new text, which from then on stands for the level's file.
    Loaded<Reloaded> reload_from_text(std::string text);
    /// For each frame: reloads if the level's file, a shared file or a picture has changed. It gives each failure once.
    Loaded<Reloaded> reload_if_changed();

    /// A copy is cheap, and goes on as the original would with `resync` set in its next input.
    Simulation(const Simulation& other);
    Simulation(Simulation&& other) noexcept;
    Simulation& operator=(Simulation other) noexcept;
    ~Simulation();

    /// Runs one tick; once the level is won, nothing. A `move` or a `climb` beyond 1 counts as 1, and a number that is
    /// not finite as 0.
    void step(Input input);
    /// Goes back to tick 0, with the player at the spawn or at `from`. A `from` that is not finite, or is over a
    /// million px from the origin, counts as none.
    void restart(std::optional<Vec2> from = std::nullopt);

    int tick() const;
    bool won() const;
    int deaths() const;
    int pickups_left() const;
    /// Of every tick so far: what `apsis simulate` prints for the same inputs. With props, it also depends on the
    /// system's libraries.
    std::string hash() const;

    PlayerView player() const;
    MovesView moves() const;
    /// What happened in the last tick.
    std::vector<EventView> events() const;
    /// The same at the end of a list that the game keeps, and so with no need to allocate.
    void append_events(std::vector<EventView>& list) const;
    /// The same with where and how hard, with the events of the game's own walkers, and with doors, areas, rooms and
    /// gravity. Commands leave the list as it is, so a game can act as it goes through it; their events come with the
    /// next step. It lasts until then, or until a restart, a restore or a reload.
    std::span<const EventDetail> event_details() const;
    /// It changes whenever entities may have come or gone, and so have other indices.
    int revision() const;
    /// Entities are numbered in order of id. A bad index throws std::out_of_range.
    std::size_t entity_count() const;
    EntityView entity(std::size_t index) const;
    MotionView motion(std::size_t index) const;
    std::optional<std::size_t> find(std::string_view id) const;
    std::vector<EntityView> entities_of_kind(std::string_view kind) const;
    std::vector<EntityView> entities_of_type(std::string_view type) const;
    /// What an entity holds in a field of its type, or in any other property: one item, or those of a list. Nothing if
    /// there is no such entity or field.
    std::optional<FieldItems> field(std::string_view id, std::string_view name) const;
    /// The game's own types that the level knows, used or not.
    std::vector<TypeView> types() const;
    /// In px/s²; zero at a point that is not finite.
    Vec2 gravity_at(Vec2 point) const;

    /// Of the player or one of the game's own walkers; otherwise nothing.
    std::optional<WalkerView> walker(std::string_view id) const;
    /// The ids of the game's own walkers, in order.
    std::vector<std::string_view> walkers() const;
    /// Of the player, an enemy or one of those; otherwise nothing.
    std::optional<HealthView> health(std::string_view id) const;

    // Questions. They see the world as it is now, and never change the run. docs/runtime/asking.md has the details.

    /// The first surface that a ray goes into. It passes out of whatever it starts in.
    CastHit cast_ray(Vec2 from, Vec2 move, const QueryFilter& filter = {}) const;
    /// The first thing that stops a probe. What it overlaps as it starts does so at once, unless that is one-way.
    CastHit sweep(const Probe& probe, Vec2 move, const QueryFilter& filter = {}) const;
    /// Replaces the list's contents with what the probe overlaps: each entity once, in order of id.
    Outcome find_overlaps(const Probe& probe, std::vector<Overlap>& found, const QueryFilter& filter = {}) const;

    /// A built-in field of an entity's kind, by its key in a level's file: a door's "speed". One that is not set has no
    /// items, and one that is nested is JSON. Nothing if there is no such entity or key.
    std::optional<FieldItems> kind_field(std::string_view id, std::string_view key) const;
    /// Empty if there is no such entity.
    std::vector<std::string_view> kind_keys(std::string_view id) const;
    /// The same for the tuning that the player or a walker has now: "run_speed", "jump.height".
    std::optional<FieldItems> tuning_field(std::string_view id, std::string_view key) const;
    static std::vector<std::string_view> tuning_keys();

    /// The shots in flight, oldest first. A bad index throws std::out_of_range.
    std::size_t shot_count() const;
    ShotView shot(std::size_t index) const;

    // Commands. Each acts at once, between two ticks, or else says why not and changes nothing. `fields` is a JSON
    // object as a level's file would hold it, or empty. docs/runtime/acting.md has the details.

    /// These three take the player, a walker, an enemy or a prop. One that would be in the ground is put beside it.
    Outcome set_position(std::string_view id, Vec2 position);
    Outcome set_velocity(std::string_view id, Vec2 velocity);
    /// Adds to its velocity, whatever its mass.
    Outcome push(std::string_view id, Vec2 impulse);
    /// Lays fields over the tuning of the player or a walker, in place of those that it was last given.
    Outcome tune(std::string_view id, std::string_view fields);

    /// Gives hit points to the player, a walker or an enemy. Until then each has one.
    Outcome set_health(std::string_view id, double left, double most);
    /// Takes some, and kills at none. Otherwise a `knock_back` becomes its velocity. While it is safe, nothing happens.
    Outcome hurt(std::string_view id, double damage, Vec2 knock_back = {}, double safe_seconds = 0);
    /// The player counts a death, and comes back as from any other.
    Outcome kill(std::string_view id);
    /// Puts the player at its checkpoint with no death, and any other body, dead or not, where it began.
    Outcome respawn(std::string_view id);

    /// Holds the signal of a button, a trigger, a key or a wire. With nothing, the level has it back.
    Outcome set_signal(std::string_view id, std::optional<bool> on);
    /// Works a door, platform, mover, pad or source of gravity as a wire would. Anything else is hidden and does
    /// nothing while it is off. With nothing, the level has it back.
    Outcome set_on(std::string_view id, std::optional<bool> on);

    /// Each gives the new entity's id, which is made up unless `fields` has one.
    Loaded<std::string> spawn(std::string_view kind, Vec2 position, std::string_view fields = {});
    Loaded<std::string> spawn_type(std::string_view type, Vec2 position, std::string_view fields = {});
    /// The ids of its parts are the instance's, a slash, and their own.
    Loaded<std::string> spawn_prefab(std::string_view name, Vec2 position, std::string_view fields = {});
    /// Its parts and its children go with it.
    Outcome remove(std::string_view id);

    /// What is taken over does nothing to the player, and shots do nothing to it: the game gets "touched" and "shot"
    /// events. The kinds are "hazard", with all deadly ground, "enemy", "pickup" and "goal". What is said of an id
    /// counts before its type, and that before its kind.
    Outcome take_over(std::string_view id, bool is_taken = true);
    Outcome take_over_kind(std::string_view kind, bool is_taken = true);
    Outcome take_over_type(std::string_view type, bool is_taken = true);
    /// Does what touching it would have done.
    Outcome collect(std::string_view pickup);
    /// The next step wins by this goal, whatever pickups it needs.
    Outcome win(std::string_view goal);

    /// Makes a walker of a marker, which the player's controller then moves, with these fields over the level's tuning.
    /// One that `works_switches` presses buttons, works triggers and cracks ledges, as a second player would.
    Outcome add_walker(std::string_view marker, std::string_view tuning = {}, bool works_switches = false);
    /// It holds this input until it is given another.
    Outcome steer(std::string_view walker, Input input);

    /// The whole run as bytes, with all that commands have done. This and later versions can restore it on any system.
    /// The note is any bytes of the game's own, such as the level's id.
    std::string save(std::string_view note = {}) const;
    /// It needs no level, and refuses bytes that are damaged.
    static Loaded<std::string> note_in(std::string_view bytes);
    /// Goes on from there, as a copy would. It refuses bytes that are damaged, or were saved on another level.
    Outcome restore(std::string_view bytes);
    /// Keeps every input and command from now on, and from each restart. It must come before the first of either.
    Outcome start_recording();
    /// The text of a replay's file. It fails if the run is not recorded, or has been restored or reloaded.
    Loaded<std::string> replay() const;

    std::string_view name() const;
    /// The level's own. Here and in entities, a file's path is absolute.
    std::span<const Property> properties() const;
    /// The level id that the goal that was won names; otherwise empty.
    std::string_view next_level() const;
    /// Holds all that the level has placed, wherever movers take it, but decor that has parallax.
    Box extent() const;
    /// The fixed ground, merged. It is worked out anew by each call.
    Outlines outlines() const;
    /// The same for the ground that is carried, which `outlines` leaves out.
    std::vector<CarriedOutlines> carried_outlines() const;

    /// All that may show in the area, with the player, as the editor draws it in play. `blend` goes from 0 at the last
    /// tick but one to 1 at the last, for displays that are faster than the ticks.
    Scene draw(const Box& area, double blend = 1) const;
    /// The sky and the far pictures of the level's art, to go behind that. It is empty if the art has none.
    Scene draw_backdrop(const Camera& camera) const;
    /// All that a camera of the game's own sees, from the sky to the player, in parts that say what they show. It fails
    /// for a blend that is not finite, or a camera that is not valid.
    Loaded<Drawing> draw_parts(const Camera& camera, double blend = 1) const;
    /// The shapes of `draw`, in such parts. The area may be endless.
    Loaded<Drawing> draw_parts_in(const Box& area, double blend = 1) const;
    /// The ids of the layers, back to front. A level that names none has one, whose id is empty.
    std::vector<std::string_view> layers() const;
    /// What to clear the view to: the top of the art's sky, or else the night's blue.
    Color sky_color() const;

private:
    friend class Pilot;
    friend class InputTrack;
    friend class PlaytestLog;
    class Parts;
    explicit Simulation(std::unique_ptr<Parts> parts);

    std::unique_ptr<Parts> parts_;
};

}  // namespace apsis
