// Apsis for C#, over the shared library apsis_c. Copy this one file into a game. docs/runtime/csharp.md is its manual,
// and the comments of the C++ headers say in full what each value means.
//
// Units are px, seconds and degrees; x goes right, y down, and angles clockwise. All that it hands out is a copy, which
// stays as it is whatever becomes of the simulation. An id that stands for nothing is empty, and never null. A call that
// fails throws, and changes nothing. Use each object on one thread at a time.

using System;
using System.Collections;
using System.Collections.Generic;
using System.Globalization;
using System.Runtime.InteropServices;
using System.Text;
#if UNITY_5_3_OR_NEWER
using AOT;
#endif

namespace Apsis
{
    #region Values

    /// <summary>The library has refused a call. The message is its own.</summary>
    public sealed class ApsisException : Exception
    {
        internal ApsisException(string message, Exception cause) : base(message, cause) { }
    }

    [StructLayout(LayoutKind.Sequential)]
    public struct Vec2 : IEquatable<Vec2>
    {
        public double X, Y;

        public Vec2(double x, double y) { X = x; Y = y; }

        public double Length => Math.Sqrt(X * X + Y * Y);

        public static Vec2 operator +(Vec2 a, Vec2 b) => new Vec2(a.X + b.X, a.Y + b.Y);
        public static Vec2 operator -(Vec2 a, Vec2 b) => new Vec2(a.X - b.X, a.Y - b.Y);
        public static Vec2 operator -(Vec2 a) => new Vec2(-a.X, -a.Y);
        public static Vec2 operator *(Vec2 a, double scale) => new Vec2(a.X * scale, a.Y * scale);
        public static bool operator ==(Vec2 a, Vec2 b) => a.X == b.X && a.Y == b.Y;
        public static bool operator !=(Vec2 a, Vec2 b) => !(a == b);

        public bool Equals(Vec2 other) => X.Equals(other.X) && Y.Equals(other.Y);
        public override bool Equals(object other) => other is Vec2 && Equals((Vec2)other);
        public override int GetHashCode() => unchecked(X.GetHashCode() * 31 + Y.GetHashCode());
        public override string ToString() => string.Format(CultureInfo.InvariantCulture, "({0}, {1})", X, Y);
    }

    [StructLayout(LayoutKind.Sequential)]
    public struct Box
    {
        public Vec2 Min, Max;

        public Box(Vec2 min, Vec2 max) { Min = min; Max = max; }
    }

    /// <summary>A colour that is not premultiplied.</summary>
    public readonly struct Rgba
    {
        public readonly byte R, G, B, A;

        internal Rgba(uint packed)
        {
            R = (byte)(packed >> 24);
            G = (byte)(packed >> 16 & 0xff);
            B = (byte)(packed >> 8 & 0xff);
            A = (byte)(packed & 0xff);
        }
    }

    public enum Gun { Red, Blue }

    /// <summary>The whole controller, for one tick.</summary>
    public struct TickInput
    {
        /// <summary>From -1 to 1 in the walker's own frame: +1 is its right, or its up.</summary>
        public double Move, Climb;
        /// <summary>A world angle.</summary>
        public double Aim;
        public bool Jump, Dash, Grab, Fire;
        public Gun Gun;
        /// <summary>Rebuilds the props' physics before the tick, as a copy or a restore does.</summary>
        public bool Resync;

        internal TickInput(Native.SizedInput flat)
        {
            Move = flat.move;
            Climb = flat.climb;
            Aim = flat.aim;
            Jump = flat.jump != 0;
            Dash = flat.dash != 0;
            Grab = flat.grab != 0;
            Fire = flat.fire != 0;
            Gun = (Gun)flat.gun;
            Resync = flat.resync != 0;
        }

        internal Native.SizedInput Flat() => new Native.SizedInput
        {
            size = Native.SizeOf<Native.SizedInput>(),
            move = Move,
            climb = Climb,
            aim = Aim,
            jump = Native.Flag(Jump),
            dash = Native.Flag(Dash),
            grab = Native.Flag(Grab),
            fire = Native.Flag(Fire),
            gun = (int)Gun,
            resync = Native.Flag(Resync),
        };
    }

    /// <summary>What a person is holding down, for a <see cref="Pilot"/>.</summary>
    public struct Controls
    {
        /// <summary>As seen on screen, with y down. The aim is a gamepad's, and is zero while that rests.</summary>
        public Vec2 Stick, Aim;
        public bool Jump, Dash, Grab, Fire, Swap;

        internal Native.SizedControls Flat() => new Native.SizedControls
        {
            size = Native.SizeOf<Native.SizedControls>(),
            stick = Stick,
            aim = Aim,
            jump = Native.Flag(Jump),
            dash = Native.Flag(Dash),
            grab = Native.Flag(Grab),
            fire = Native.Flag(Fire),
            swap = Native.Flag(Swap),
        };
    }

    #endregion

    #region Views

    /// <summary>The player, or one of the game's own walkers: a capsule that stands along <see cref="Up"/>.</summary>
    public readonly struct WalkerView
    {
        public readonly Vec2 Position, Velocity, Up;
        public readonly double Radius, Height;
        /// <summary>The ids of its source of gravity, its room, and the prop that it holds.</summary>
        public readonly string Source, Room, Holding;
        public readonly bool Grounded, Dead;

        internal WalkerView(Handle owner, Native.Player flat, bool dead)
        {
            Position = flat.position;
            Velocity = flat.velocity;
            Up = flat.up;
            Radius = flat.radius;
            Height = flat.height;
            Source = owner.Name(flat.source);
            Room = owner.Name(flat.room);
            Holding = owner.Name(flat.holding);
            Grounded = flat.grounded != 0;
            Dead = dead;
        }
    }

    /// <summary>What a walker is doing besides running and jumping, and what it can do.</summary>
    public readonly struct MovesView
    {
        /// <summary>+1 for its right hand, and -1 for its left; no wall is 0.</summary>
        public readonly int Facing, WallSide;
        public readonly bool WallSliding, Dashing, Climbing, Swimming;
        public readonly int AirJumpsLeft, AirDashesLeft;
        public readonly bool CanDash, CanClimb, CanFallFast;

        internal MovesView(Native.Moves flat)
        {
            Facing = flat.facing;
            WallSide = flat.wall_side;
            WallSliding = flat.wall_sliding != 0;
            Dashing = flat.dashing != 0;
            Climbing = flat.climbing != 0;
            Swimming = flat.swimming != 0;
            AirJumpsLeft = flat.air_jumps_left;
            AirDashesLeft = flat.air_dashes_left;
            CanDash = flat.can_dash != 0;
            CanClimb = flat.can_climb != 0;
            CanFallFast = flat.can_fall_fast != 0;
        }
    }

    public readonly struct HealthView
    {
        public readonly double Left, Most, SafeSeconds;

        internal HealthView(Native.Health flat)
        {
            Left = flat.left;
            Most = flat.most;
            SafeSeconds = flat.safe_seconds;
        }
    }

    /// <summary>An entity as it is at this tick, wherever it has been carried.</summary>
    public readonly struct EntityView
    {
        public readonly string Id, Kind, Name, Type;
        public readonly Vec2 Position, Size;
        public readonly double Angle;
        public readonly bool On, Gone;

        internal EntityView(Handle owner, Native.Entity flat)
        {
            Id = owner.Name(flat.id);
            Kind = owner.Name(flat.kind);
            Name = owner.Name(flat.name);
            Type = owner.Name(flat.type);
            Position = flat.position;
            Size = flat.size;
            Angle = flat.angle;
            On = flat.on != 0;
            Gone = flat.gone != 0;
        }
    }

    /// <summary>A point of the level that moves rigidly with an entity is now turned about the level's origin by
    /// <see cref="Turn"/>, and then moved by <see cref="Origin"/>.</summary>
    public readonly struct MotionView
    {
        public readonly string Parent;
        public readonly Vec2 Origin, Velocity;
        public readonly double Turn, Spin;

        internal MotionView(Handle owner, Native.Motion flat)
        {
            Parent = owner.Name(flat.parent);
            Origin = flat.origin;
            Velocity = flat.velocity;
            Turn = flat.turn;
            Spin = flat.spin;
        }
    }

    /// <summary>A type that a later library has added is <see cref="Unknown"/>.</summary>
    public enum GameEventType
    {
        Unknown, Jumped, Landed, Died, Won, Checkpoint, Collected, Pressed, Released, Bounced, Teleported, Grabbed,
        Dropped, Fired, Angered, Killed, Dashed, WallJumped, Crumbled, Touched, Shot, Hurt, Entered, Left, Opening,
        Opened, Closing, Closed, GravityChanged,
    }

    /// <summary>Something that happened in a tick.</summary>
    public readonly struct GameEvent
    {
        public readonly GameEventType Type;
        /// <summary>The library's word for the type, such as "wall_jumped".</summary>
        public readonly string TypeName;
        /// <summary>What it concerns, which of the game's own walkers did it, and what a pad acted on.</summary>
        public readonly string Entity, Walker, Prop;
        public readonly Vec2 Position, Normal;
        public readonly double Strength;

        internal GameEvent(Handle owner, Native.EventDetail flat)
        {
            TypeName = owner.Name(flat.type);
            Type = Words<GameEventType>.Parse(TypeName);
            Entity = owner.Name(flat.entity);
            Walker = owner.Name(flat.walker);
            Prop = owner.Name(flat.prop);
            Position = flat.position;
            Normal = flat.normal;
            Strength = flat.strength;
        }
    }

    /// <summary>An event of <see cref="Pilot.Advance"/>, which says only what happened and to what.</summary>
    public readonly struct BriefEvent
    {
        public readonly GameEventType Type;
        public readonly string TypeName, Entity, Prop;

        internal BriefEvent(Handle owner, Native.Event flat)
        {
            TypeName = owner.Name(flat.type);
            Type = Words<GameEventType>.Parse(TypeName);
            Entity = owner.Name(flat.entity);
            Prop = owner.Name(flat.prop);
        }
    }

    /// <summary>A "number", an "int" or a "bool" is <see cref="Number"/>, and any other type is <see cref="Text"/>.</summary>
    public readonly struct PropertyView
    {
        public readonly string Name, Type, Text;
        public readonly double Number;

        internal PropertyView(Handle owner, Native.Property flat)
        {
            Name = owner.Name(flat.name);
            Type = owner.Name(flat.type);
            Text = owner.Text(flat.text);
            Number = flat.number;
        }
    }

    /// <summary>A colour, a file, an entity's id and an enum's value are all text.</summary>
    public enum ItemType { Text, Number, Bool, Point }

    /// <summary>The value of a field, or one item of a list. Its type says which member holds it.</summary>
    public readonly struct FieldItem
    {
        public readonly ItemType Type;
        public readonly string Text;
        public readonly double Number;
        public readonly Vec2 Point;

        FieldItem(Handle owner, Native.Item flat)
        {
            Type = (ItemType)Native.apsis_item_type(ref flat);
            Text = owner.Text(flat.text);
            Number = flat.number;
            Point = flat.point;
        }

        public bool Bool => Number != 0;

        internal static FieldItem[] All(Handle owner, IntPtr first, int count) =>
            Array.ConvertAll(owner.Items<Native.Item>(first, count), flat => new FieldItem(owner, flat));
    }

    public sealed class FieldView
    {
        public readonly string Name, Type;
        public readonly bool IsList;
        /// <summary>An enum's.</summary>
        public readonly string[] Values;

        internal FieldView(Handle owner, Native.Field flat)
        {
            Name = owner.Name(flat.name);
            Type = owner.Name(flat.type);
            IsList = flat.is_list != 0;
            Values = Array.ConvertAll(owner.Items<IntPtr>(flat.values, flat.value_count), owner.Text);
        }
    }

    /// <summary>One of the game's own types.</summary>
    public sealed class TypeView
    {
        public readonly string Name, Kind, Image;
        public readonly Rgba Color;
        public readonly FieldView[] Fields;

        internal TypeView(Handle owner, Native.Type flat, FieldView[] fields)
        {
            Name = owner.Name(flat.name);
            Kind = owner.Name(flat.kind);
            Image = owner.Text(flat.image);
            Color = new Rgba(flat.color);
            Fields = fields;
        }
    }

    public enum OutlineType { Solid, Hole, OneWay }

    /// <summary>A piece of ground. Going along the points, the ground is on the right hand, as seen on screen.</summary>
    public sealed class GroundOutline
    {
        public readonly OutlineType Type;
        public readonly Vec2[] Points;

        GroundOutline(Handle owner, Native.Outline flat)
        {
            Type = (OutlineType)flat.type;
            Points = owner.Items<Vec2>(flat.points, flat.point_count);
        }

        internal static GroundOutline[] All(Handle owner, IntPtr first, int count) =>
            Array.ConvertAll(owner.Items<Native.Outline>(first, count), flat => new GroundOutline(owner, flat));
    }

    /// <summary>Ground that moves rigidly with one entity, where the level puts it.</summary>
    public sealed class CarriedGround
    {
        public readonly string Id;
        public readonly GroundOutline[] Outlines;

        internal CarriedGround(Handle owner, Native.CarriedOutlines flat)
        {
            Id = owner.Name(flat.id);
            Outlines = GroundOutline.All(owner, flat.outlines, flat.outline_count);
        }
    }

    /// <summary>A list that the simulation holds, read an item at a time. A foreach over it allocates nothing.</summary>
    public readonly struct ViewList<T> : IReadOnlyList<T>
    {
        readonly SimHandle sim;
        readonly Func<SimHandle, int> count;
        readonly Func<SimHandle, int, T> item;

        internal ViewList(SimHandle sim, Func<SimHandle, int> count, Func<SimHandle, int, T> item)
        {
            this.sim = sim;
            this.count = count;
            this.item = item;
        }

        public int Count => Native.Check(count(sim));
        public T this[int index] => item(sim, index);

        public Enumerator GetEnumerator() => new Enumerator(this);
        IEnumerator<T> IEnumerable<T>.GetEnumerator() => GetEnumerator();
        IEnumerator IEnumerable.GetEnumerator() => GetEnumerator();

        public struct Enumerator : IEnumerator<T>
        {
            readonly ViewList<T> list;
            int next;
            T current;

            internal Enumerator(ViewList<T> list)
            {
                this.list = list;
                next = 0;
                current = default(T);
            }

            public T Current => current;
            object IEnumerator.Current => current;

            public bool MoveNext()
            {
                if (next >= list.Count) return false;
                current = list[next++];
                return true;
            }

            public void Reset() => next = 0;
            public void Dispose() { }
        }
    }

    #endregion

    #region Questions

    /// <summary>Deadly ground is a hazard as well as ground. Solid is all that can be stood on.</summary>
    [Flags]
    public enum Category
    {
        None = 0, Ground = 1, OneWay = 2, Mechanism = 4, Prop = 8, Enemy = 16, Walker = 32, Player = 64, Hazard = 128,
        Pickup = 256, Goal = 512, Checkpoint = 1024, Area = 2048, Water = 4096, Ladder = 8192, Pad = 16384,
        Solid = Ground | OneWay | Mechanism | Prop,
        All = int.MaxValue,
    }

    /// <summary>What a question looks for. A <see cref="Category"/> converts to one.</summary>
    public readonly struct QueryFilter
    {
        public readonly Category Categories;
        /// <summary>An id to pass over, and the only type to look for. Each is null for none.</summary>
        public readonly string Ignore, Type;

        public QueryFilter(Category categories, string ignore = null, string type = null)
        {
            Categories = categories;
            Ignore = ignore;
            Type = type;
        }

        public static implicit operator QueryFilter(Category categories) => new QueryFilter(categories);

        internal static Native.Filter Flat(QueryFilter? given)
        {
            QueryFilter filter = given ?? new QueryFilter(Category.Solid);
            var flat = new Native.Filter { size = Native.SizeOf<Native.Filter>(), categories = (uint)filter.Categories };
            if (filter.Ignore != null) flat.ignore = Utf8.PinnedFirst(filter.Ignore, nameof(Ignore));
            if (filter.Type != null) flat.type = Utf8.PinnedSecond(filter.Type, nameof(Type));
            return flat;
        }
    }

    /// <summary>All that lies within a radius of a box. So it may be a point, a circle, a box or a capsule.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public struct Probe
    {
        public Vec2 Centre, Size;
        public double Angle, Radius;

        public static Probe Point(Vec2 at) => new Probe { Centre = at };
        public static Probe Circle(Vec2 at, double radius) => new Probe { Centre = at, Radius = radius };
        public static Probe Box(Vec2 at, Vec2 size, double angle = 0) => new Probe { Centre = at, Size = size, Angle = angle };

        /// <summary>It stands along an up, and its height is from tip to tip, as a walker's is.</summary>
        public static Probe Capsule(Vec2 at, Vec2 up, double radius, double height) => new Probe
        {
            Centre = at,
            Size = new Vec2(0, Math.Max(height - 2 * radius, 0)),
            Angle = Math.Atan2(up.X, -up.Y) * 180 / Math.PI,
            Radius = radius,
        };
    }

    /// <summary>The first thing that a ray or a sweep meets. With none, the point is where the move ends.</summary>
    public readonly struct CastHit
    {
        /// <summary>Empty for the player.</summary>
        public readonly string Entity;
        public readonly Category Categories;
        public readonly Vec2 Point, Normal;
        /// <summary>How much of the move is free.</summary>
        public readonly double Fraction;

        internal CastHit(Handle owner, Native.Hit flat)
        {
            Entity = owner.Name(flat.entity);
            Categories = (Category)flat.categories;
            Point = flat.point;
            Normal = flat.normal;
            Fraction = flat.fraction;
        }
    }

    public readonly struct Overlap
    {
        /// <summary>Empty for the player.</summary>
        public readonly string Entity;
        public readonly Category Categories;

        internal Overlap(Handle owner, Native.Overlap flat)
        {
            Entity = owner.Name(flat.entity);
            Categories = (Category)flat.categories;
        }
    }

    public readonly struct ShotView
    {
        public readonly Vec2 Position, Velocity;
        public readonly Gun Gun;
        public readonly double Age;

        internal ShotView(Native.Shot flat)
        {
            Position = flat.position;
            Velocity = flat.velocity;
            Gun = (Gun)flat.gun;
            Age = flat.age;
        }
    }

    #endregion

    #region Simulation

    [Flags]
    public enum Reloaded { Nothing = 0, Level = 1, Pictures = 2 }

    /// <summary>One run of one level.</summary>
    public sealed class Simulation : IDisposable
    {
        public const int TicksPerSecond = 60;
        /// <summary>The id by which commands and questions name the player.</summary>
        public const string ThePlayer = "";

        const int UsualMostOverlaps = 32;

        internal readonly SimHandle Handle;
        Native.Overlap[] overlaps = new Native.Overlap[UsualMostOverlaps];

        Simulation(SimHandle made, FileReader reader)
        {
            Handle = FileReader.Check(made, reader);
            Handle.Reader = reader;
            Handle.LearnNames();
        }

        public static string LibraryVersion => Utf8.Decode(Native.apsis_version());

        /// <summary>Reads a level, or the first level of a world or a bundle, from the disk or through a reader.</summary>
        public static Simulation Load(string path, FileReader reader = null)
        {
            byte[] name = Utf8.First(path, nameof(path));
            if (reader == null) return new Simulation(Native.apsis_sim_load(name), null);
            return new Simulation(Native.apsis_sim_load_with(reader.Flat, name), reader);
        }

        /// <summary>Reads a level's text as if it were the file at a path. With no path and no reader it stands alone.</summary>
        public static Simulation FromText(string text, string path = null, FileReader reader = null)
        {
            byte[] bytes = Utf8.Whole(text, nameof(text));
            byte[] name = Utf8.Optional(path, nameof(path));
            return new Simulation(Native.apsis_sim_from_text(bytes, bytes.Length, name, reader?.Flat), reader);
        }

        public Simulation Copy()
        {
            SimHandle copy = Native.Check(Native.apsis_sim_copy(Handle));
            copy.TakeNamesOf(Handle);
            return new Simulation(copy, Handle.Reader);
        }

        public void Dispose() => Handle.Dispose();

        public Reloaded Reload() => AfterReload(Native.apsis_sim_reload(Handle));
        /// <summary>For each frame. It throws once for each failure, and the run goes on with the level that it had.</summary>
        public Reloaded ReloadIfChanged() => AfterReload(Native.apsis_sim_reload_if_changed(Handle));

        public Reloaded ReloadFromText(string text)
        {
            byte[] bytes = Utf8.Whole(text, nameof(text));
            return AfterReload(Native.apsis_sim_reload_from_text(Handle, bytes, bytes.Length));
        }

        Reloaded AfterReload(int result)
        {
            var reloaded = (Reloaded)FileReader.Check(result);
            if ((reloaded & Reloaded.Level) != 0) Handle.LearnNames();
            return reloaded;
        }

        // The run

        /// <summary>Runs one tick; once the level is won, nothing.</summary>
        public void Step(TickInput input)
        {
            Native.SizedInput flat = input.Flat();
            Native.Check(Native.apsis_sim_step_sized(Handle, ref flat));
        }

        public void Restart() => Handle.CheckChange(Native.apsis_sim_restart(Handle, IntPtr.Zero));
        public void Restart(Vec2 from) => Handle.CheckChange(Native.apsis_sim_restart(Handle, ref from));

        public int Tick => Status.tick;
        public bool Won => Status.won != 0;
        public int Deaths => Status.deaths;
        public int PickupsLeft => Status.pickups_left;
        public string Name => Handle.Name(Status.name);
        /// <summary>The level id that the goal that was won names.</summary>
        public string NextLevel => Handle.Name(Status.next_level);
        public Box Extent => Status.extent;
        /// <summary>It changes whenever entities may have come or gone, and so have other indices.</summary>
        public int Revision => Native.Check(Native.apsis_sim_revision(Handle));
        /// <summary>Of every tick so far: what `apsis simulate` prints.</summary>
        public string Hash() => Handle.Text(Native.Check(Native.apsis_sim_hash(Handle)));

        Native.Status Status
        {
            get
            {
                Native.Check(Native.apsis_sim_status(Handle, out Native.Status flat));
                return flat;
            }
        }

        /// <summary>Of the last tick. Commands leave the list as it is, so a game can act as it goes through it.</summary>
        public ViewList<GameEvent> Events => new ViewList<GameEvent>(Handle, eventCount, eventAt);

        static readonly Func<SimHandle, int> eventCount = Native.apsis_sim_event_detail_count;
        static readonly Func<SimHandle, int, GameEvent> eventAt = (sim, index) =>
        {
            var flat = new Native.EventDetail { size = Native.SizeOf<Native.EventDetail>() };
            Native.Check(Native.apsis_sim_event_detail(sim, index, ref flat));
            return new GameEvent(sim, flat);
        };

        // Walkers

        public WalkerView Player
        {
            get
            {
                Native.Check(Native.apsis_sim_player(Handle, out Native.Player flat));
                return new WalkerView(Handle, flat, false);
            }
        }

        public MovesView Moves
        {
            get
            {
                var flat = new Native.Moves { size = Native.SizeOf<Native.Moves>() };
                Native.Check(Native.apsis_sim_moves(Handle, ref flat));
                return new MovesView(flat);
            }
        }

        /// <summary>The ids of the game's own walkers, in order.</summary>
        public ViewList<string> Walkers => new ViewList<string>(Handle, walkerCount, walkerAt);

        static readonly Func<SimHandle, int> walkerCount = Native.apsis_sim_walker_count;
        static readonly Func<SimHandle, int, string> walkerAt =
            (sim, index) => sim.Name(Native.Check(Native.apsis_sim_walker_id(sim, index)));

        public WalkerView Walker(string id)
        {
            int alive = Native.Check(Native.apsis_sim_walker(Handle, Id(id), out Native.Player flat));
            return new WalkerView(Handle, flat, alive == 0);
        }

        public MovesView WalkerMoves(string id)
        {
            var flat = new Native.Moves { size = Native.SizeOf<Native.Moves>() };
            Native.Check(Native.apsis_sim_walker_moves(Handle, Id(id), ref flat));
            return new MovesView(flat);
        }

        /// <summary>Of the player, a walker or an enemy.</summary>
        public HealthView Health(string id)
        {
            var flat = new Native.Health { size = Native.SizeOf<Native.Health>() };
            Native.Check(Native.apsis_sim_health(Handle, Id(id), ref flat));
            return new HealthView(flat);
        }

        // The level

        /// <summary>In order of id. A spawn or a removal changes the list at once.</summary>
        public ViewList<EntityView> Entities => new ViewList<EntityView>(Handle, entityCount, entityAt);

        static readonly Func<SimHandle, int> entityCount = Native.apsis_sim_entity_count;
        static readonly Func<SimHandle, int, EntityView> entityAt = (sim, index) => new EntityView(sim, sim.Entity(index));

        public bool Has(string id) => Native.Check(Native.apsis_sim_has(Handle, Id(id))) != 0;
        /// <summary>Its place in <see cref="Entities"/>.</summary>
        public int IndexOf(string id) => Native.Check(Native.apsis_sim_find(Handle, Id(id)));
        public EntityView Entity(string id) => Entities[IndexOf(id)];

        public EntityView[] EntitiesOfKind(string kind) =>
            EntitiesAt((indices, room) => Native.apsis_sim_entities_of_kind(Handle, Utf8.First(kind, nameof(kind)), indices, room));
        public EntityView[] EntitiesOfType(string type) =>
            EntitiesAt((indices, room) => Native.apsis_sim_entities_of_type(Handle, Utf8.First(type, nameof(type)), indices, room));

        EntityView[] EntitiesAt(Func<int[], int, int> fill) => Array.ConvertAll(Native.Filled(fill), index => Entities[index]);

        public MotionView Motion(string id)
        {
            var flat = new Native.Motion { size = Native.SizeOf<Native.Motion>() };
            Native.Check(Native.apsis_sim_motion(Handle, IndexOf(id), ref flat));
            return new MotionView(Handle, flat);
        }

        /// <summary>A marker's, in its own frame.</summary>
        public Vec2[] Points(string id)
        {
            Native.Entity flat = Handle.Entity(IndexOf(id));
            return Handle.Items<Vec2>(flat.points, flat.point_count);
        }

        /// <summary>An entity's, or with no id the level's own.</summary>
        public PropertyView[] Properties(string id = null)
        {
            byte[] name = Utf8.Optional(id, nameof(id));
            var properties = new PropertyView[Native.Check(Native.apsis_sim_property_count(Handle, name))];
            for (int i = 0; i < properties.Length; ++i)
            {
                Native.Check(Native.apsis_sim_property(Handle, name, i, out Native.Property flat));
                properties[i] = new PropertyView(Handle, flat);
            }
            return properties;
        }

        /// <summary>What an entity holds in a field of its type, or in any other property: one item, or a list's.</summary>
        public FieldItem[] Field(string id, string name)
        {
            int count = Native.Check(Native.apsis_sim_field(Handle, Id(id), Utf8.Second(name, nameof(name)), out IntPtr first));
            return FieldItem.All(Handle, first, count);
        }

        /// <summary>A built-in field of its kind, by its key in a level's file. One that is not set has no items.</summary>
        public FieldItem[] KindField(string id, string key)
        {
            int count = Native.Check(Native.apsis_sim_kind_field(Handle, Id(id), Utf8.Second(key, nameof(key)), out IntPtr first));
            return FieldItem.All(Handle, first, count);
        }

        /// <summary>The same for the tuning that the player or a walker has now: "run_speed", "jump.height".</summary>
        public FieldItem[] TuningField(string id, string key)
        {
            int count = Native.Check(Native.apsis_sim_tuning_field(Handle, Id(id), Utf8.Second(key, nameof(key)), out IntPtr first));
            return FieldItem.All(Handle, first, count);
        }

        public string[] KindKeys(string id) =>
            Array.ConvertAll(Native.Filled<IntPtr>((keys, room) => Native.apsis_sim_kind_keys(Handle, Id(id), keys, room)), Handle.Text);
        public static string[] TuningKeys() => Array.ConvertAll(Native.Filled<IntPtr>(Native.apsis_tuning_keys), Utf8.Decode);

        /// <summary>The game's own types that the level knows, used or not.</summary>
        public TypeView[] Types()
        {
            int count = Native.Check(Native.apsis_sim_types(Handle, out IntPtr first));
            Native.Type[] flat = Handle.Items<Native.Type>(first, count);
            var types = new TypeView[count];
            for (int i = 0; i < count; ++i) types[i] = new TypeView(Handle, flat[i], FieldsOfType(i));
            return types;
        }

        FieldView[] FieldsOfType(int index)
        {
            int count = Native.Check(Native.apsis_sim_type_fields(Handle, index, out IntPtr first));
            return Array.ConvertAll(Handle.Items<Native.Field>(first, count), flat => new FieldView(Handle, flat));
        }

        /// <summary>The fixed ground, merged.</summary>
        public GroundOutline[] Outlines()
        {
            int count = Native.Check(Native.apsis_sim_outlines(Handle, out IntPtr first));
            return GroundOutline.All(Handle, first, count);
        }

        public CarriedGround[] CarriedOutlines()
        {
            int count = Native.Check(Native.apsis_sim_carried_outlines(Handle, out IntPtr first));
            return Array.ConvertAll(Handle.Items<Native.CarriedOutlines>(first, count), flat => new CarriedGround(Handle, flat));
        }

        public Vec2 GravityAt(Vec2 point)
        {
            Native.Check(Native.apsis_sim_gravity(Handle, point.X, point.Y, out Vec2 gravity));
            return gravity;
        }

        // Commands. Each acts at once, between two ticks. `fields` is a JSON object as a level's file would hold it.

        public void SetPosition(string id, Vec2 position) =>
            Native.Check(Native.apsis_sim_set_position(Handle, Id(id), position.X, position.Y));
        public void SetVelocity(string id, Vec2 velocity) =>
            Native.Check(Native.apsis_sim_set_velocity(Handle, Id(id), velocity.X, velocity.Y));
        /// <summary>Adds to its velocity, whatever its mass.</summary>
        public void Push(string id, Vec2 impulse) => Native.Check(Native.apsis_sim_push(Handle, Id(id), impulse.X, impulse.Y));
        /// <summary>Lays fields over a walker's tuning, in place of those that it was last given. Null is none.</summary>
        public void Tune(string id, string fields) => Native.Check(Native.apsis_sim_tune(Handle, Id(id), Json(fields)));

        public void SetHealth(string id, double left, double most) =>
            Native.Check(Native.apsis_sim_set_health(Handle, Id(id), left, most));
        /// <summary>Kills at no hit points; otherwise a knock-back becomes its velocity. While it is safe, nothing happens.</summary>
        public void Hurt(string id, double damage, Vec2 knockBack = default(Vec2), double safeSeconds = 0) =>
            Native.Check(Native.apsis_sim_hurt(Handle, Id(id), damage, knockBack.X, knockBack.Y, safeSeconds));
        public void Kill(string id) => Native.Check(Native.apsis_sim_kill(Handle, Id(id)));
        public void Respawn(string id) => Native.Check(Native.apsis_sim_respawn(Handle, Id(id)));

        /// <summary>Holds the signal of a button, a trigger, a key or a wire. With null, the level has it back.</summary>
        public void SetSignal(string id, bool? on) => Native.Check(Native.apsis_sim_set_signal(Handle, Id(id), OrderOf(on)));
        /// <summary>Works a door, platform, mover, pad or source of gravity, and hides anything else while it is off.</summary>
        public void SetOn(string id, bool? on) => Native.Check(Native.apsis_sim_set_on(Handle, Id(id), OrderOf(on)));

        /// <summary>Each returns the new entity's id, which is made up unless the fields have one.</summary>
        public string Spawn(string kind, Vec2 position, string fields = null) =>
            Spawned(Native.apsis_sim_spawn(Handle, Utf8.First(kind, nameof(kind)), position.X, position.Y, Json(fields)));
        public string SpawnType(string type, Vec2 position, string fields = null) =>
            Spawned(Native.apsis_sim_spawn_type(Handle, Utf8.First(type, nameof(type)), position.X, position.Y, Json(fields)));
        public string SpawnPrefab(string name, Vec2 position, string fields = null) =>
            Spawned(Native.apsis_sim_spawn_prefab(Handle, Utf8.First(name, nameof(name)), position.X, position.Y, Json(fields)));
        public void Remove(string id) => Native.Check(Native.apsis_sim_remove(Handle, Id(id)));

        /// <summary>What is taken over does nothing to the player: the game gets Touched and Shot events.</summary>
        public void TakeOver(string id, bool isTaken = true) =>
            Native.Check(Native.apsis_sim_take_over(Handle, Id(id), Native.Flag(isTaken)));
        public void TakeOverKind(string kind, bool isTaken = true) =>
            Native.Check(Native.apsis_sim_take_over_kind(Handle, Utf8.First(kind, nameof(kind)), Native.Flag(isTaken)));
        public void TakeOverType(string type, bool isTaken = true) =>
            Native.Check(Native.apsis_sim_take_over_type(Handle, Utf8.First(type, nameof(type)), Native.Flag(isTaken)));
        public void Collect(string id) => Native.Check(Native.apsis_sim_collect(Handle, Id(id)));
        /// <summary>The next step wins by this goal.</summary>
        public void Win(string id) => Native.Check(Native.apsis_sim_win(Handle, Id(id)));

        /// <summary>Makes a walker of a marker, with these fields over the level's tuning.</summary>
        public void AddWalker(string id, string fields = null, bool worksSwitches = false) =>
            Native.Check(Native.apsis_sim_add_walker(Handle, Id(id), Json(fields), Native.Flag(worksSwitches)));

        /// <summary>The walker holds this input until it is given another.</summary>
        public void Steer(string id, TickInput input)
        {
            Native.SizedInput flat = input.Flat();
            Native.Check(Native.apsis_sim_steer(Handle, Id(id), ref flat));
        }

        static byte[] Id(string id) => Utf8.First(id, nameof(id));
        static byte[] Json(string fields) => Utf8.Optional(fields, nameof(fields));

        static Native.Order OrderOf(bool? on)
        {
            if (on == null) return Native.Order.AsLevelSays;
            return on.Value ? Native.Order.On : Native.Order.Off;
        }

        string Spawned(IntPtr result)
        {
            FileReader.Check(result == IntPtr.Zero ? -1 : 0);
            string id = Handle.Name(result);
            Handle.LearnNamesOfSpawn(id, IndexOf(id));
            return id;
        }

        // Questions. They see the world as it is now, and never change the run. With no filter, they look for all
        // that is solid.

        /// <summary>The first surface that a ray goes into. It passes out of whatever it starts in.</summary>
        public bool CastRay(Vec2 from, Vec2 move, out CastHit hit, QueryFilter? filter = null)
        {
            Native.Filter wanted = QueryFilter.Flat(filter);
            var flat = new Native.Hit { size = Native.SizeOf<Native.Hit>() };
            int count = Native.Check(Native.apsis_sim_cast_ray(Handle, from.X, from.Y, move.X, move.Y, ref wanted, ref flat));
            hit = new CastHit(Handle, flat);
            return count != 0;
        }

        /// <summary>The first thing that stops a probe. What it overlaps as it starts does so at once.</summary>
        public bool Sweep(Probe probe, Vec2 move, out CastHit hit, QueryFilter? filter = null)
        {
            Native.Filter wanted = QueryFilter.Flat(filter);
            var flat = new Native.Hit { size = Native.SizeOf<Native.Hit>() };
            int count = Native.Check(Native.apsis_sim_sweep(Handle, ref probe, move.X, move.Y, ref wanted, ref flat));
            hit = new CastHit(Handle, flat);
            return count != 0;
        }

        /// <summary>Replaces what the list holds with what the probe overlaps: each entity once, in order of id.</summary>
        public void FindOverlaps(Probe probe, List<Overlap> found, QueryFilter? filter = null)
        {
            if (found == null) throw new ArgumentNullException(nameof(found));
            Native.Filter wanted = QueryFilter.Flat(filter);
            int count = Native.Check(Native.apsis_sim_find_overlaps(Handle, ref probe, ref wanted, overlaps, overlaps.Length));
            if (count > overlaps.Length)
            {
                overlaps = new Native.Overlap[count * 2];
                Native.Check(Native.apsis_sim_find_overlaps(Handle, ref probe, ref wanted, overlaps, overlaps.Length));
            }
            found.Clear();
            for (int i = 0; i < count; ++i) found.Add(new Overlap(Handle, overlaps[i]));
        }

        /// <summary>The shots in flight, oldest first.</summary>
        public ViewList<ShotView> Shots => new ViewList<ShotView>(Handle, shotCount, shotAt);

        static readonly Func<SimHandle, int> shotCount = Native.apsis_sim_shot_count;
        static readonly Func<SimHandle, int, ShotView> shotAt = (sim, index) =>
        {
            var flat = new Native.Shot { size = Native.SizeOf<Native.Shot>() };
            Native.Check(Native.apsis_sim_shot(sim, index, ref flat));
            return new ShotView(flat);
        };

        // Keeping

        /// <summary>The whole run, for <see cref="Restore"/> in any language, on any system.</summary>
        public byte[] Save() => Save(Array.Empty<byte>());

        /// <summary>The same with any bytes of the game's own, such as the level's id.</summary>
        public byte[] Save(byte[] note)
        {
            if (note == null) throw new ArgumentNullException(nameof(note));
            int count = Native.Check(Native.apsis_sim_save_with_note(Handle, note, note.Length, out IntPtr first));
            return Handle.Items<byte>(first, count);
        }

        /// <summary>It needs no level, and refuses bytes that are damaged.</summary>
        public static byte[] NoteIn(byte[] bytes)
        {
            if (bytes == null) throw new ArgumentNullException(nameof(bytes));
            var note = new byte[bytes.Length + 1];
            Array.Resize(ref note, Native.Check(Native.apsis_note_in(bytes, bytes.Length, note, note.Length)));
            return note;
        }

        /// <summary>It refuses bytes that are damaged, or were saved on another level.</summary>
        public void Restore(byte[] bytes)
        {
            if (bytes == null) throw new ArgumentNullException(nameof(bytes));
            Handle.CheckChange(Native.apsis_sim_restore(Handle, bytes, bytes.Length));
        }

        /// <summary>Keeps every input and command from now on. It must come before the first of either.</summary>
        public void StartRecording() => Native.Check(Native.apsis_sim_start_recording(Handle));
        /// <summary>The text of a replay's file.</summary>
        public string ReplayText() => Handle.Text(Native.Check(Native.apsis_sim_replay(Handle)));

        // Drawing

        /// <summary>The layers' ids, back to front.</summary>
        public ViewList<string> Layers => new ViewList<string>(Handle, layerCount, layerAt);

        static readonly Func<SimHandle, int> layerCount = Native.apsis_sim_layer_count;
        static readonly Func<SimHandle, int, string> layerAt = (sim, depth) => sim.Name(Native.Check(Native.apsis_sim_layer(sim, depth)));

        /// <summary>What to clear the view to.</summary>
        public Rgba SkyColor
        {
            get
            {
                Native.Check(Native.apsis_sim_sky_color(Handle, out uint packed));
                return new Rgba(packed);
            }
        }

        /// <summary>All that a camera sees. The blend goes from 0 at the last tick but one to 1 at the last.</summary>
        public void Draw(Drawing drawing, ViewCamera camera, double blend = 1) =>
            Native.Check(Native.apsis_sim_draw_parts(Handle, ref camera, blend, Drawing.HandleFor(drawing, this)));
        /// <summary>The level and the player in an area. With no camera, it gives parts but no triangles.</summary>
        public void Draw(Drawing drawing, Box area, double blend = 1) =>
            Native.Check(Native.apsis_sim_draw_parts_in(Handle, ref area, blend, Drawing.HandleFor(drawing, this)));

        /// <summary>The same as shapes with no names, back to front.</summary>
        public DrawnShape[] Scene(Box area, double blend = 1)
        {
            int count = Native.Check(Native.apsis_sim_draw(Handle, ref area, blend, out IntPtr first));
            return DrawnShape.All(Handle, first, count);
        }

        /// <summary>The sky and the far pictures of the level's art, to go behind a scene.</summary>
        public DrawnShape[] Backdrop(ViewCamera camera)
        {
            int count = Native.Check(Native.apsis_sim_draw_backdrop(Handle, ref camera, out IntPtr first));
            return DrawnShape.All(Handle, first, count);
        }

        internal static SimHandle HandleOf(Simulation sim) => sim?.Handle ?? throw new ArgumentNullException(nameof(sim));
    }

    #endregion

    #region Files, campaigns and replays

    /// <summary>The game's own way to its files. It is called only while loading, reloading or spawning a prefab.</summary>
    public sealed class FileReader
    {
        // They are static, and kept for good, because IL2CPP can call back no other kind.
        static readonly Native.ReadFunction readFunction = OnRead;
        static readonly Native.StampFunction stampFunction = OnStamp;
        // No exception may cross the library, so one from the game's functions waits here until the call returns.
        [ThreadStatic] static Exception thrown;

        readonly Func<string, byte[]> read;
        readonly Func<string, long> stamp;
        GCHandle context;  // It is weak: the simulations that need this reader keep it alive.
        internal readonly Native.Reader[] Flat;

        /// <param name="read">Gives a whole file, or null if there is none. It must not call Apsis.</param>
        /// <param name="stamp">Gives any number that changes when the file does, which makes hot reload cheap.</param>
        public FileReader(Func<string, byte[]> read, Func<string, long> stamp = null)
        {
            this.read = read ?? throw new ArgumentNullException(nameof(read));
            this.stamp = stamp;
            context = GCHandle.Alloc(this, GCHandleType.WeakTrackResurrection);
            var flat = new Native.Reader
            {
                size = Native.SizeOf<Native.Reader>(),
                context = GCHandle.ToIntPtr(context),
                read = Marshal.GetFunctionPointerForDelegate(readFunction),
                stamp = stamp == null ? IntPtr.Zero : Marshal.GetFunctionPointerForDelegate(stampFunction),
            };
            Flat = new[] { flat };
        }

        ~FileReader()
        {
            if (context.IsAllocated) context.Free();
        }

        /// <summary>For a call that may have used a reader. What that threw becomes the cause of a failure.</summary>
        internal static int Check(int result)
        {
            Exception cause = thrown;
            thrown = null;
            if (result < 0) throw Native.Failure(cause);
            return result;
        }

        internal static T Check<T>(T made, FileReader reader) where T : Handle
        {
            GC.KeepAlive(reader);
            Check(made.IsInvalid ? -1 : 0);
            return made;
        }

        static FileReader At(IntPtr context) => (FileReader)GCHandle.FromIntPtr(context).Target;

        [MonoPInvokeCallback(typeof(Native.ReadFunction))]
        static int OnRead(IntPtr context, IntPtr path, IntPtr file)
        {
            try
            {
                byte[] bytes = At(context).read(Utf8.Decode(path));
                if (bytes == null) return 0;
                Native.apsis_file_write(file, bytes, bytes.Length);
                return 1;
            }
            catch (Exception exception)
            {
                thrown = exception;
                return 0;
            }
        }

        [MonoPInvokeCallback(typeof(Native.StampFunction))]
        static long OnStamp(IntPtr context, IntPtr path)
        {
            try
            {
                FileReader reader = At(context);
                return reader.stamp(Utf8.Decode(path));
            }
            catch (Exception exception)
            {
                thrown = exception;
                return 0;
            }
        }
    }

    /// <summary>The levels of a bundle or a world, in playing order.</summary>
    public sealed class Campaign : IDisposable
    {
        public readonly struct Entry
        {
            /// <summary>What saved progress should go by, and what to give <see cref="Simulation.Load"/>.</summary>
            public readonly string Id, Path;

            internal Entry(string id, string path) { Id = id; Path = path; }
        }

        readonly CampaignHandle handle;

        Campaign(CampaignHandle made, FileReader reader)
        {
            handle = FileReader.Check(made, reader);
            var levels = new Entry[Native.Check(Native.apsis_campaign_count(handle))];
            for (int i = 0; i < levels.Length; ++i)
                levels[i] = new Entry(handle.Text(Native.apsis_campaign_id(handle, i)), handle.Text(Native.apsis_campaign_path(handle, i)));
            Levels = levels;
        }

        public static Campaign Open(string path, FileReader reader = null)
        {
            byte[] name = Utf8.First(path, nameof(path));
            if (reader == null) return new Campaign(Native.apsis_campaign_open(name), null);
            return new Campaign(Native.apsis_campaign_open_with(reader.Flat, name), reader);
        }

        /// <summary>Reads a text as if it were the manifest or the world at the path, whose name says which.</summary>
        public static Campaign FromText(string text, string path)
        {
            byte[] bytes = Utf8.Whole(text, nameof(text));
            return new Campaign(Native.apsis_campaign_from_text(bytes, bytes.Length, Utf8.First(path, nameof(path))), null);
        }

        public IReadOnlyList<Entry> Levels { get; }

        /// <summary>Where to go once the level at an index is won; null after the last.</summary>
        public int? After(int index, Simulation sim)
        {
            int next = Native.Check(Native.apsis_campaign_after(handle, index, Simulation.HandleOf(sim)));
            return next < Levels.Count ? next : (int?)null;
        }

        public void Dispose() => handle.Dispose();
    }

    /// <summary>The inputs of a replay's file, and the commands of the game that recorded it.</summary>
    public sealed class Replay : IDisposable
    {
        readonly ReplayHandle handle;

        Replay(ReplayHandle made, FileReader reader) { handle = FileReader.Check(made, reader); }

        public static Replay Load(string path, FileReader reader = null)
        {
            byte[] name = Utf8.First(path, nameof(path));
            if (reader == null) return new Replay(Native.apsis_replay_load(name), null);
            return new Replay(Native.apsis_replay_load_with(reader.Flat, name), reader);
        }

        public static Replay FromText(string text)
        {
            byte[] bytes = Utf8.Whole(text, nameof(text));
            return new Replay(Native.apsis_replay_from_text(bytes, bytes.Length), null);
        }

        public int Ticks => Native.Check(Native.apsis_replay_ticks(handle));

        /// <summary>Past the replay's end, nothing is pressed.</summary>
        public TickInput InputAt(int tick)
        {
            var flat = new Native.SizedInput { size = Native.SizeOf<Native.SizedInput>() };
            Native.Check(Native.apsis_replay_input_sized(handle, tick, ref flat));
            return new TickInput(flat);
        }

        /// <summary>Restarts the simulation where the replay starts.</summary>
        public void Begin(Simulation sim) => Simulation.HandleOf(sim).CheckChange(Native.apsis_replay_begin(handle, sim.Handle));
        /// <summary>Gives the simulation the commands of the tick that it is at, and steps it with that tick's input.</summary>
        public void Step(Simulation sim) => Simulation.HandleOf(sim).CheckChange(Native.apsis_replay_step(handle, sim.Handle));
        public void Dispose() => handle.Dispose();
    }

    #endregion

    #region Cameras and pilots

    /// <summary>A view of the world. Screen points are measured from its top-left corner.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public struct ViewCamera
    {
        public Vec2 Centre, Size;
        public double Zoom, Angle;

        public ViewCamera(Vec2 centre, Vec2 size, double zoom = 1, double angle = 0)
        {
            Centre = centre;
            Size = size;
            Zoom = zoom;
            Angle = angle;
        }

        public Vec2 ToScreen(Vec2 world)
        {
            Native.Check(Native.apsis_camera_to_screen(ref this, world.X, world.Y, out Vec2 screen));
            return screen;
        }

        public Vec2 ToWorld(Vec2 screen)
        {
            Native.Check(Native.apsis_camera_to_world(ref this, screen.X, screen.Y, out Vec2 world));
            return world;
        }

        public Box Visible
        {
            get
            {
                Native.Check(Native.apsis_camera_visible(ref this, out Box visible));
                return visible;
            }
        }

        /// <summary>The least zoom at which the view fits inside the room.</summary>
        public double ZoomWithin(Box room)
        {
            Native.Check(Native.apsis_camera_zoom_within(ref this, ref room, out double zoom));
            return zoom;
        }

        public void Pan(Vec2 screenMove) => Native.Check(Native.apsis_camera_pan(ref this, screenMove.X, screenMove.Y));
        public void ZoomAbout(Vec2 screen, double zoom) => Native.Check(Native.apsis_camera_zoom_about(ref this, screen.X, screen.Y, zoom));
        public void Frame(Box box, double maxZoom) => Native.Check(Native.apsis_camera_frame(ref this, ref box, maxZoom));

        /// <summary>Eases toward a body. With turning, it also turns until the body's up is the screen's.</summary>
        public void Follow(Vec2 position, Vec2 up, bool turning, double seconds) =>
            Native.Check(Native.apsis_camera_follow(ref this, ref position, ref up, Native.Flag(turning), seconds, IntPtr.Zero));
        public void Follow(Vec2 position, Vec2 up, bool turning, double seconds, Box room) =>
            Native.Check(Native.apsis_camera_follow(ref this, ref position, ref up, Native.Flag(turning), seconds, ref room));
    }

    /// <summary>Plays one simulation in real time, with the editor's controls and camera.</summary>
    public sealed class Pilot : IDisposable
    {
        readonly PilotHandle handle;
        readonly Simulation sim;

        /// <summary>The view's size is in screen px. The camera starts on the player.</summary>
        public Pilot(Simulation sim, double width, double height, double zoom = 1)
        {
            handle = Native.Check(Native.apsis_pilot_new(Simulation.HandleOf(sim), width, height, zoom));
            this.sim = sim;
        }

        /// <param name="cameraTurns">Keeps the player upright on screen, and not the level.</param>
        public void SetView(double width, double height, double zoom = 1, bool cameraTurns = false) =>
            Native.Check(Native.apsis_pilot_view(handle, width, height, zoom, Native.Flag(cameraTurns)));

        public ViewCamera Camera
        {
            get
            {
                Native.Check(Native.apsis_pilot_camera(handle, out ViewCamera camera));
                return camera;
            }
            set { Native.Check(Native.apsis_pilot_set_camera(handle, ref value)); }
        }

        /// <summary>Puts the camera on the player at once, as after a restart.</summary>
        public void Settle() => Native.Check(Native.apsis_pilot_settle(handle, sim.Handle));

        /// <summary>A tap that falls between two ticks still counts for one.</summary>
        public void Control(Controls controls)
        {
            Native.SizedControls flat = controls.Flat();
            Native.Check(Native.apsis_pilot_control_sized(handle, sim.Handle, ref flat));
        }

        /// <summary>The mouse, in the view's px. It aims once it has moved.</summary>
        public void Point(Vec2 screen, bool firing) => Native.Check(Native.apsis_pilot_point(handle, screen.X, screen.Y, Native.Flag(firing)));

        /// <summary>Give it the frame's time, and then call <see cref="Step"/> until that returns false.</summary>
        public void GiveTime(double seconds) => Native.Check(Native.apsis_pilot_give_time(handle, seconds));
        public bool Step() => Native.Check(Native.apsis_pilot_step(handle, sim.Handle)) != 0;

        /// <summary>Runs all the ticks of a frame, and replaces what the list holds, if there is one, with their events.</summary>
        public void Advance(double seconds, List<BriefEvent> events = null)
        {
            int count = Native.Check(Native.apsis_pilot_advance(handle, sim.Handle, seconds));
            if (events == null) return;
            events.Clear();
            for (int i = 0; i < count; ++i)
            {
                Native.Check(Native.apsis_sim_event(sim.Handle, i, out Native.Event flat));
                events.Add(new BriefEvent(sim.Handle, flat));
            }
        }

        /// <summary>Where it draws an entity or the player, which is between the last two ticks.</summary>
        public Vec2 DrawnPosition(string id, out double angle)
        {
            Native.Check(Native.apsis_pilot_drawn_pose(handle, sim.Handle, Utf8.First(id, nameof(id)), out Vec2 position, out angle));
            return position;
        }

        /// <summary>All that its camera sees, from the sky to the player.</summary>
        public void Draw(Drawing drawing) => Native.Check(Native.apsis_pilot_draw_parts(handle, sim.Handle, Drawing.HandleFor(drawing, sim)));

        /// <summary>The same as shapes with no names, back to front.</summary>
        public DrawnShape[] Scene()
        {
            int count = Native.Check(Native.apsis_pilot_draw(handle, sim.Handle, out IntPtr first));
            return DrawnShape.All(sim.Handle, first, count);
        }

        public void Dispose() => handle.Dispose();
    }

    #endregion

    #region Drawing

    /// <summary>In screen px from the view's top left; U and V go across the picture, and down it.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public struct TriangleVertex
    {
        public float X, Y, U, V;
        public byte R, G, B, A;
    }

    /// <summary>Skip a batch whose kind you do not know. A gap is where something hidden would have been drawn.</summary>
    public enum BatchKind { Triangles, Text, Gap }

    /// <summary>What is drawn with one call.</summary>
    public readonly struct TriangleBatch
    {
        public readonly BatchKind Kind;
        public readonly string Role, Entity, Layer;
        public readonly int Depth;

        /// <summary>Of the vertices. Three make a triangle, which is clockwise on screen.</summary>
        public readonly int First, Count;
        /// <summary>The picture's number, which is the same while the drawing lives; -1 for plain colours.</summary>
        public readonly int Texture;
        public readonly string Picture;
        public readonly bool Crisp;

        public readonly string Text;
        public readonly Vec2 Centre;
        public readonly double Angle, LineHeight;
        public readonly Rgba Color;
        public readonly bool Framed;

        internal TriangleBatch(Handle owner, Native.Batch flat)
        {
            Kind = (BatchKind)flat.kind;
            Role = owner.Name(flat.role);
            Entity = owner.Name(flat.entity);
            Layer = owner.Name(flat.layer);
            Depth = flat.depth;
            First = flat.first;
            Count = flat.count;
            Texture = flat.texture;
            Picture = owner.Name(flat.picture);
            Crisp = flat.crisp != 0;
            Text = owner.Name(flat.text);
            Centre = flat.centre;
            Angle = flat.angle;
            LineHeight = flat.line_height;
            Color = new Rgba(flat.color);
            Framed = flat.framed != 0;
        }
    }

    /// <summary>Skip a shape whose type you do not know. apsis_c.h says which members each one uses.</summary>
    public enum ShapeType { Disc, Ring, Box, Line, Fill, Picture, Text, Label }

    [Flags]
    public enum PictureFlags { None = 0, FlipX = 1, FlipY = 2, RepeatX = 4, RepeatY = 8, Crisp = 16 }

    public sealed class DrawnShape
    {
        public readonly ShapeType Type;
        /// <summary>For a picture, its <see cref="PictureFlags"/>.</summary>
        public readonly int Style;
        public readonly Rgba Color;
        public readonly Vec2[] Points;
        /// <summary>The rings lie one after another in the points.</summary>
        public readonly int[] RingSizes;
        public readonly string Text;
        public readonly Vec2 Centre, Size;
        public readonly double Angle, Radius, PenWidth, PenPixels, PenDash;
        public readonly Box Region;

        DrawnShape(Handle owner, Native.Shape flat)
        {
            Type = (ShapeType)flat.type;
            Style = flat.style;
            Color = new Rgba(flat.color);
            Points = owner.Items<Vec2>(flat.points, flat.point_count);
            RingSizes = owner.Items<int>(flat.ring_sizes, flat.ring_count);
            Text = owner.Name(flat.text);
            Centre = flat.centre;
            Size = flat.size;
            Angle = flat.angle;
            Radius = flat.radius;
            PenWidth = flat.pen_width;
            PenPixels = flat.pen_pixels;
            PenDash = flat.pen_dash;
            Region = flat.region;
        }

        internal static DrawnShape[] All(Handle owner, IntPtr first, int count) =>
            Array.ConvertAll(owner.Items<Native.Shape>(first, count), flat => new DrawnShape(owner, flat));
    }

    /// <summary>Some shapes, and what they show.</summary>
    public sealed class DrawnPart
    {
        public readonly string Role, Entity, Kind, Type, Layer;
        public readonly int Depth;
        public readonly DrawnShape[] Shapes;
        /// <summary>The sky's colours, row by row, to be blended over the whole view behind the shapes.</summary>
        public readonly Rgba[] Grid;
        public readonly int GridColumns, GridRows;

        internal DrawnPart(Handle owner, Native.Part flat)
        {
            Role = owner.Name(flat.role);
            Entity = owner.Name(flat.entity);
            Kind = owner.Name(flat.kind);
            Type = owner.Name(flat.type);
            Layer = owner.Name(flat.layer);
            Depth = flat.depth;
            Shapes = DrawnShape.All(owner, flat.shapes, flat.shape_count);
            Grid = Array.ConvertAll(owner.Items<uint>(flat.grid, flat.grid_columns * flat.grid_rows), packed => new Rgba(packed));
            GridColumns = flat.grid_columns;
            GridRows = flat.grid_rows;
        }
    }

    public enum By { Role, Entity, Kind, Type, Layer }

    /// <summary>It holds one frame, as parts or as triangles. Keep it, and draw each frame into it.</summary>
    public sealed class Drawing : IDisposable
    {
        // A frame's texts and pictures are a few hundred at most. Past this, most are of spawns that have gone.
        const int MostNames = 4096;

        readonly DrawingHandle handle = Native.Check(Native.apsis_drawing_new());

        /// <summary>Leaves the parts with this name out of all later triangles, or puts them back.</summary>
        public void Hide(By by, string name, bool hidden = true) =>
            Native.Check(Native.apsis_drawing_hide(handle, by, Utf8.First(name, nameof(name)), Native.Flag(hidden)));

        /// <summary>Copies the frame's vertices to the start of the array, and returns how many there are. It makes a
        /// larger array only if that one is null or too short. The batches, back to front, replace what the list holds.</summary>
        public int Triangles(ref TriangleVertex[] vertices, List<TriangleBatch> batches)
        {
            if (batches == null) throw new ArgumentNullException(nameof(batches));
            var flat = new Native.Triangles { size = Native.SizeOf<Native.Triangles>() };
            Native.Check(Native.apsis_drawing_triangles(handle, ref flat));

            if (vertices == null || vertices.Length < flat.vertex_count) vertices = new TriangleVertex[flat.vertex_count * 2];
            handle.Copy(flat.vertices, vertices, flat.vertex_count);
            if (handle.Names.Count > MostNames) handle.Names.Clear();
            batches.Clear();
            for (int i = 0; i < flat.batch_count; ++i) batches.Add(new TriangleBatch(handle, handle.Item<Native.Batch>(flat.batches, i)));
            return flat.vertex_count;
        }

        /// <summary>The frame's shapes, back to front, in groups that say what they show.</summary>
        public DrawnPart[] Parts()
        {
            int count = Native.Check(Native.apsis_drawing_parts(handle, out IntPtr first));
            if (handle.Names.Count > MostNames) handle.Names.Clear();
            return Array.ConvertAll(handle.Items<Native.Part>(first, count), flat => new DrawnPart(handle, flat));
        }

        /// <summary>In px, from the file's header; zero if that cannot be read.</summary>
        public Vec2 PictureSize(string path)
        {
            Native.Check(Native.apsis_drawing_picture_size(handle, Utf8.First(path, nameof(path)), out Vec2 size));
            return size;
        }

        public void Dispose() => handle.Dispose();

        internal static DrawingHandle HandleFor(Drawing drawing, Simulation sim)
        {
            if (drawing == null) throw new ArgumentNullException(nameof(drawing));
            drawing.handle.Shown = sim;
            return drawing.handle;
        }
    }

    #endregion

    #region Handles and text

    /// <summary>Owns an object of the library's. What that hands out is read through here, so that the collector cannot
    /// free it in the middle of a read.</summary>
    abstract class Handle : SafeHandle
    {
        const int ChunkSize = 16384;
        [ThreadStatic] static byte[] chunk;

        static class One<T>
        {
            [ThreadStatic] public static T[] Slot;
        }

        public readonly NameTable Names = new NameTable();

        protected Handle() : base(IntPtr.Zero, true) { }

        public override bool IsInvalid => handle == IntPtr.Zero;

        /// <summary>For text that is read once.</summary>
        public string Text(IntPtr text)
        {
            string copy = Utf8.Decode(text);
            GC.KeepAlive(this);
            return copy;
        }

        /// <summary>For text that comes again and again, which is then the same string.</summary>
        public string Name(IntPtr text)
        {
            string name = Names.Find(text);
            GC.KeepAlive(this);
            return name;
        }

        public T[] Items<T>(IntPtr first, int count) where T : struct
        {
            if (count == 0) return Array.Empty<T>();
            var items = new T[count];
            Copy(first, items, count);
            return items;
        }

        public T Item<T>(IntPtr first, int index) where T : struct
        {
            if (One<T>.Slot == null) One<T>.Slot = new T[1];
            Copy(first + index * (int)Native.SizeOf<T>(), One<T>.Slot, 1);
            return One<T>.Slot[0];
        }

        /// <summary>Marshal.PtrToStructure boxes, and Marshal.Copy takes no structs, so the bytes go by way of a buffer.</summary>
        public void Copy<T>(IntPtr first, T[] items, int count) where T : struct
        {
            if (chunk == null) chunk = new byte[ChunkSize];
            int size = checked(count * (int)Native.SizeOf<T>());
            GCHandle pin = GCHandle.Alloc(items, GCHandleType.Pinned);
            try
            {
                for (int done = 0; done < size; done += ChunkSize)
                {
                    int length = Math.Min(ChunkSize, size - done);
                    Marshal.Copy(first + done, chunk, 0, length);
                    Marshal.Copy(chunk, 0, pin.AddrOfPinnedObject() + done, length);
                }
            }
            finally
            {
                pin.Free();
            }
            GC.KeepAlive(this);
        }
    }

    sealed class SimHandle : Handle
    {
        const int SpareNames = 1024;  // For the types of events, the names of fields and the like.
        const int NamesOfEntity = 4;

        /// <summary>The library may call it for as long as this lives.</summary>
        public FileReader Reader;
        int learntRevision = -1;

        public SimHandle() { }

        public Native.Entity Entity(int index)
        {
            Native.Check(Native.apsis_sim_entity(this, index, out Native.Entity flat));
            return flat;
        }

        /// <summary>For a call that may have read files, and brought in any entities.</summary>
        public void CheckChange(int result)
        {
            FileReader.Check(result);
            LearnNames();
        }

        /// <summary>Makes the strings that a step may need ahead of it, and drops those of spawns that have gone.</summary>
        public void LearnNames()
        {
            int revision = Native.apsis_sim_revision(this);
            if (revision == learntRevision) return;
            learntRevision = revision;
            if (HasTooManyNames) Names.Clear();
            foreach (string word in Words<GameEventType>.All) Names.Add(word);
            int count = Native.apsis_sim_entity_count(this);
            for (int index = 0; index < count; ++index) LearnNamesAt(index);
        }

        /// <summary>The ids of a prefab's parts begin with that of its instance, and so follow it.</summary>
        public void LearnNamesOfSpawn(string id, int index)
        {
            if (HasTooManyNames) LearnNames();
            learntRevision = Native.apsis_sim_revision(this);
            int count = Native.apsis_sim_entity_count(this);
            for (; index < count; ++index)
            {
                string learnt = LearnNamesAt(index);
                if (!learnt.StartsWith(id, StringComparison.Ordinal)) break;
            }
        }

        public void TakeNamesOf(SimHandle original)
        {
            Names.CopyFrom(original.Names);
            learntRevision = Native.apsis_sim_revision(this);
        }

        bool HasTooManyNames => Names.Count > Native.apsis_sim_entity_count(this) * NamesOfEntity + SpareNames;

        /// <summary>Returns the entity's id.</summary>
        string LearnNamesAt(int index) => new EntityView(this, Entity(index)).Id;

        protected override bool ReleaseHandle()
        {
            Native.apsis_sim_free(handle);
            return true;
        }
    }

    sealed class CampaignHandle : Handle
    {
        public CampaignHandle() { }

        protected override bool ReleaseHandle()
        {
            Native.apsis_campaign_free(handle);
            return true;
        }
    }

    sealed class ReplayHandle : Handle
    {
        public ReplayHandle() { }

        protected override bool ReleaseHandle()
        {
            Native.apsis_replay_free(handle);
            return true;
        }
    }

    sealed class PilotHandle : Handle
    {
        public PilotHandle() { }

        protected override bool ReleaseHandle()
        {
            Native.apsis_pilot_free(handle);
            return true;
        }
    }

    sealed class DrawingHandle : Handle
    {
        /// <summary>The two share memory, so the finalizers' thread must not free it while the drawing is in use.</summary>
        public Simulation Shown;

        public DrawingHandle() { }

        protected override bool ReleaseHandle()
        {
            Native.apsis_drawing_free(handle);
            return true;
        }
    }

    /// <summary>Text to and from the library. The default marshalling allocates, and on Windows is not UTF-8.</summary>
    static class Utf8
    {
        const int LeastBuffer = 1024;
        // A call takes two texts at most: a first, and a second or optional one.
        [ThreadStatic] static byte[] first, second, received;
        [ThreadStatic] static char[] decoded;
        [ThreadStatic] static Block firstBlock, secondBlock;

        /// <summary>Memory that the collector does not move, for text that a struct points to.</summary>
        sealed class Block
        {
            IntPtr memory;
            int size;

            ~Block() { Marshal.FreeHGlobal(memory); }

            public IntPtr Take(byte[] text)
            {
                int length = Array.IndexOf(text, (byte)0) + 1;
                if (length > size)
                {
                    IntPtr larger = Marshal.AllocHGlobal(text.Length);
                    Marshal.FreeHGlobal(memory);
                    memory = larger;
                    size = text.Length;
                }
                Marshal.Copy(text, 0, memory, length);
                return memory;
            }
        }

        public static byte[] First(string text, string name) => Encode(text, name, ref first);
        public static byte[] Second(string text, string name) => Encode(text, name, ref second);
        public static byte[] Optional(string text, string name) => text == null ? null : Second(text, name);
        public static IntPtr PinnedFirst(string text, string name) => Made(ref firstBlock).Take(First(text, name));
        public static IntPtr PinnedSecond(string text, string name) => Made(ref secondBlock).Take(Second(text, name));
        /// <summary>For a file's text, which goes with its size.</summary>
        public static byte[] Whole(string text, string name) => Encoding.UTF8.GetBytes(text ?? throw new ArgumentNullException(name));

        public static string Decode(IntPtr text)
        {
            char[] chars = Decode(text, out int length);
            return new string(chars, 0, length);
        }

        /// <summary>The buffer lasts until this is next called.</summary>
        public static char[] Decode(IntPtr text, out int length)
        {
            int size = 0;
            while (Marshal.ReadByte(text, size) != 0) ++size;
            Reserve(ref received, size);
            Reserve(ref decoded, size);
            Marshal.Copy(text, received, 0, size);
            length = Encoding.UTF8.GetChars(received, 0, size, decoded, 0);
            return decoded;
        }

        static byte[] Encode(string text, string name, ref byte[] buffer)
        {
            if (text == null) throw new ArgumentNullException(name);
            if (text.IndexOf('\0') >= 0) throw new ArgumentException("The text holds a zero character.", name);
            Reserve(ref buffer, Encoding.UTF8.GetMaxByteCount(text.Length) + 1);
            buffer[Encoding.UTF8.GetBytes(text, 0, text.Length, buffer, 0)] = 0;
            return buffer;
        }

        static Block Made(ref Block block) => block ?? (block = new Block());

        static void Reserve<T>(ref T[] buffer, int length)
        {
            if (buffer == null || buffer.Length < length) buffer = new T[Math.Max(length, LeastBuffer)];
        }
    }

    /// <summary>Gives the same string for the same text. It goes by content, since the library may free a text and put
    /// another at its address. A Dictionary would need the string before it could look for it.</summary>
    sealed class NameTable
    {
        const int LeastSlots = 256;

        string[] slots = new string[LeastSlots];  // Open addressing; a power of two, and at most half full.

        public int Count { get; private set; }

        public string Find(IntPtr text)
        {
            if (Marshal.ReadByte(text) == 0) return "";
            char[] chars = Utf8.Decode(text, out int length);
            uint hash = 0;
            for (int i = 0; i < length; ++i) hash = Mix(hash, chars[i]);
            for (int slot = Home(hash); slots[slot] != null; slot = Next(slot))
            {
                if (Spells(slots[slot], chars, length)) return slots[slot];
            }
            string name = new string(chars, 0, length);
            Add(name);
            return name;
        }

        public void Add(string name)
        {
            if (Count * 2 >= slots.Length) Grow();
            uint hash = 0;
            foreach (char letter in name) hash = Mix(hash, letter);
            int slot = Home(hash);
            while (slots[slot] != null && slots[slot] != name) slot = Next(slot);
            if (slots[slot] == null) ++Count;
            slots[slot] = name;
        }

        public void CopyFrom(NameTable other)
        {
            slots = (string[])other.slots.Clone();
            Count = other.Count;
        }

        public void Clear()
        {
            Array.Clear(slots, 0, slots.Length);
            Count = 0;
        }

        void Grow()
        {
            string[] old = slots;
            slots = new string[old.Length * 2];
            Count = 0;
            foreach (string name in old)
            {
                if (name != null) Add(name);
            }
        }

        static uint Mix(uint hash, char letter) => unchecked((hash ^ letter) * 16777619);  // FNV-1a's prime.
        int Home(uint hash) => (int)(hash & (uint)(slots.Length - 1));
        int Next(int slot) => (slot + 1) & (slots.Length - 1);

        static bool Spells(string name, char[] chars, int length)
        {
            if (name.Length != length) return false;
            for (int i = 0; i < length; ++i)
            {
                if (name[i] != chars[i]) return false;
            }
            return true;
        }
    }

    /// <summary>The library's words for the members of an enum: "wall_jumped" for WallJumped.</summary>
    static class Words<T> where T : struct
    {
        static readonly Dictionary<string, T> members = Spell();

        public static Dictionary<string, T>.KeyCollection All => members.Keys;

        /// <summary>A word that it does not know is the member whose value is 0.</summary>
        public static T Parse(string word) => members.TryGetValue(word, out T member) ? member : default(T);

        static Dictionary<string, T> Spell()
        {
            var spelt = new Dictionary<string, T>();
            foreach (T member in Enum.GetValues(typeof(T)))
            {
                var word = new StringBuilder();
                foreach (char letter in member.ToString())
                {
                    if (char.IsUpper(letter) && word.Length > 0) word.Append('_');
                    word.Append(char.ToLowerInvariant(letter));
                }
                spelt.Add(word.ToString(), member);
            }
            return spelt;
        }
    }

#if !UNITY_5_3_OR_NEWER
    /// <summary>Stands in for Unity's, which marks what native code may call.</summary>
    [AttributeUsage(AttributeTargets.Method)]
    sealed class MonoPInvokeCallbackAttribute : Attribute
    {
        public MonoPInvokeCallbackAttribute(Type type) { }
    }
#endif

    #endregion

    #region apsis_c.h

    /// <summary>The C interface, under its own names. Vec2, Box, Probe, ViewCamera and TriangleVertex are its too.</summary>
    static class Native
    {
        const string Library = "apsis_c";
        const CallingConvention Cdecl = CallingConvention.Cdecl;

        static class Layout<T>
        {
            public static readonly uint Size = (uint)Marshal.SizeOf(typeof(T));
        }

        public static uint SizeOf<T>() where T : struct => Layout<T>.Size;
        public static int Flag(bool on) => on ? 1 : 0;

        public static ApsisException Failure(Exception cause = null) => new ApsisException(Utf8.Decode(apsis_error()), cause);
        public static int Check(int result) => result >= 0 ? result : throw Failure();
        public static IntPtr Check(IntPtr text) => text != IntPtr.Zero ? text : throw Failure();
        public static T Check<T>(T made) where T : Handle => !made.IsInvalid ? made : throw Failure();

        /// <summary>For a function that writes as many items as fit, and returns how many there are.</summary>
        public static T[] Filled<T>(Func<T[], int, int> fill)
        {
            var items = new T[Check(fill(null, 0))];
            Check(fill(items, items.Length));
            return items;
        }

        public enum Order { Off, On, AsLevelSays }

        [UnmanagedFunctionPointer(Cdecl)] public delegate int ReadFunction(IntPtr context, IntPtr path, IntPtr file);
        [UnmanagedFunctionPointer(Cdecl)] public delegate long StampFunction(IntPtr context, IntPtr path);

#pragma warning disable 649  // The library fills these in.
        [StructLayout(LayoutKind.Sequential)]
        public struct Input
        {
            public double move, aim;
            public int jump, grab, fire, gun, resync;
        }

        [StructLayout(LayoutKind.Sequential)]
        public struct SizedInput
        {
            public uint size;
            public int jump, grab, fire, gun, resync;
            public double move, aim, climb;
            public int dash, reserved;
        }

        [StructLayout(LayoutKind.Sequential)]
        public struct Status
        {
            public int tick, won, deaths, pickups_left;
            public IntPtr name, next_level;
            public Box extent;
        }

        [StructLayout(LayoutKind.Sequential)]
        public struct Player
        {
            public Vec2 position, velocity, up;
            public double radius, height;
            public IntPtr source, room, holding;
            public int grounded;
        }

        [StructLayout(LayoutKind.Sequential)]
        public struct Moves
        {
            public uint size;
            public int facing, wall_side, wall_sliding, dashing, climbing, swimming, air_jumps_left, air_dashes_left, can_dash, can_climb, can_fall_fast;
        }

        [StructLayout(LayoutKind.Sequential)]
        public struct Event
        {
            public IntPtr type, entity, prop;
        }

        [StructLayout(LayoutKind.Sequential)]
        public struct Entity
        {
            public IntPtr id, kind, name, type;
            public Vec2 position, size;
            public double angle;
            public IntPtr points;
            public int point_count, on, gone;
        }

        [StructLayout(LayoutKind.Sequential)]
        public struct Motion
        {
            public uint size;
            public int reserved;
            public IntPtr parent;
            public Vec2 origin, velocity;
            public double turn, spin;
        }

        [StructLayout(LayoutKind.Sequential)]
        public struct Property
        {
            public IntPtr name, type, text;
            public double number;
        }

        [StructLayout(LayoutKind.Sequential)]
        public struct Type
        {
            public IntPtr name, kind, image;
            public uint color;
            public int field_count;
        }

        [StructLayout(LayoutKind.Sequential)]
        public struct Field
        {
            public IntPtr name, type, values;
            public int value_count, is_list;
        }

        [StructLayout(LayoutKind.Sequential)]
        public struct Item
        {
            public IntPtr text;
            public double number;
            public Vec2 point;
        }

        [StructLayout(LayoutKind.Sequential)]
        public struct Outline
        {
            public IntPtr points;
            public int point_count, type;
        }

        [StructLayout(LayoutKind.Sequential)]
        public struct CarriedOutlines
        {
            public IntPtr id, outlines;
            public int outline_count, entity;
        }

        [StructLayout(LayoutKind.Sequential)]
        public struct Shape
        {
            public int type, style;
            public uint color;
            public int point_count, ring_count;
            public IntPtr points, ring_sizes, text;
            public Vec2 centre, size;
            public double angle, radius, pen_width, pen_pixels, pen_dash;
            public Box region;
        }

        [StructLayout(LayoutKind.Sequential)]
        public struct Controls
        {
            public Vec2 stick, aim;
            public int jump, grab, fire, swap;
        }

        [StructLayout(LayoutKind.Sequential)]
        public struct SizedControls
        {
            public uint size;
            public int jump, grab, fire, swap, reserved;
            public Vec2 stick, aim;
            public int dash, also_reserved;
        }

        [StructLayout(LayoutKind.Sequential)]
        public struct EventDetail
        {
            public uint size;
            public int reserved;
            public IntPtr type, entity, walker, prop;
            public Vec2 position, normal;
            public double strength;
        }

        [StructLayout(LayoutKind.Sequential)]
        public struct Health
        {
            public uint size;
            public int reserved;
            public double left, most, safe_seconds;
        }

        [StructLayout(LayoutKind.Sequential)]
        public struct Filter
        {
            public uint size, categories;
            public IntPtr ignore, type;
        }

        [StructLayout(LayoutKind.Sequential)]
        public struct Hit
        {
            public uint size, categories;
            public IntPtr entity;
            public Vec2 point, normal;
            public double fraction;
        }

        [StructLayout(LayoutKind.Sequential)]
        public struct Overlap
        {
            public IntPtr entity;
            public uint categories;
            public int reserved;
        }

        [StructLayout(LayoutKind.Sequential)]
        public struct Shot
        {
            public uint size;
            public int gun;
            public Vec2 position, velocity;
            public double age;
        }

        [StructLayout(LayoutKind.Sequential)]
        public struct Part
        {
            public IntPtr role, entity, kind, type, layer, shapes, grid;
            public int shape_count, grid_columns, grid_rows, depth;
        }

        [StructLayout(LayoutKind.Sequential)]
        public struct Batch
        {
            public int kind, depth, first, count, texture, crisp;
            public IntPtr picture, role, entity, layer, text;
            public Vec2 centre;
            public double angle, line_height;
            public uint color;
            public int framed;
        }

        [StructLayout(LayoutKind.Sequential)]
        public struct Triangles
        {
            public uint size;
            public int vertex_count;
            public IntPtr vertices, batches;
            public int batch_count, reserved;
        }

        [StructLayout(LayoutKind.Sequential)]
        public struct Reader
        {
            public uint size, reserved;
            public IntPtr context, read, stamp;
        }
#pragma warning restore 649

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern IntPtr apsis_version();
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern IntPtr apsis_error();
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern CampaignHandle apsis_campaign_open(byte[] path);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern void apsis_campaign_free(IntPtr campaign);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern int apsis_campaign_count(CampaignHandle campaign);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern IntPtr apsis_campaign_id(CampaignHandle campaign, int index);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern IntPtr apsis_campaign_path(CampaignHandle campaign, int index);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern int apsis_campaign_after(CampaignHandle campaign, int index, SimHandle won);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern SimHandle apsis_sim_load(byte[] path);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern SimHandle apsis_sim_copy(SimHandle sim);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern void apsis_sim_free(IntPtr sim);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern int apsis_sim_step(SimHandle sim, ref Input input);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern int apsis_sim_step_sized(SimHandle sim, ref SizedInput input);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern int apsis_sim_restart(SimHandle sim, ref Vec2 from);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern int apsis_sim_restart(SimHandle sim, IntPtr none);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern int apsis_sim_status(SimHandle sim, out Status result);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern IntPtr apsis_sim_hash(SimHandle sim);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern int apsis_sim_player(SimHandle sim, out Player result);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern int apsis_sim_moves(SimHandle sim, ref Moves result);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern int apsis_sim_event(SimHandle sim, int index, out Event result);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern int apsis_sim_gravity(SimHandle sim, double x, double y, out Vec2 result);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern int apsis_sim_entity_count(SimHandle sim);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern int apsis_sim_entity(SimHandle sim, int index, out Entity result);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern int apsis_sim_motion(SimHandle sim, int index, ref Motion result);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern int apsis_sim_find(SimHandle sim, byte[] id);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern int apsis_sim_property_count(SimHandle sim, byte[] id);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern int apsis_sim_property(SimHandle sim, byte[] id, int index, out Property result);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern int apsis_sim_types(SimHandle sim, out IntPtr result);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern int apsis_sim_type_fields(SimHandle sim, int type_index, out IntPtr result);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern int apsis_sim_field(SimHandle sim, byte[] id, byte[] name, out IntPtr result);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern int apsis_item_type(ref Item item);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern int apsis_sim_outlines(SimHandle sim, out IntPtr result);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern int apsis_sim_carried_outlines(SimHandle sim, out IntPtr result);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern int apsis_sim_draw(SimHandle sim, ref Box area, double blend, out IntPtr result);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern ReplayHandle apsis_replay_load(byte[] path);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern void apsis_replay_free(IntPtr replay);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern int apsis_replay_ticks(ReplayHandle replay);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern int apsis_replay_input(ReplayHandle replay, int tick, out Input result);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern int apsis_replay_input_sized(ReplayHandle replay, int tick, ref SizedInput result);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern int apsis_replay_begin(ReplayHandle replay, SimHandle sim);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern PilotHandle apsis_pilot_new(SimHandle sim, double width, double height, double zoom);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern void apsis_pilot_free(IntPtr pilot);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern int apsis_pilot_view(PilotHandle pilot, double width, double height, double zoom, int camera_turns);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern int apsis_pilot_control(PilotHandle pilot, SimHandle sim, ref Controls controls);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern int apsis_pilot_control_sized(PilotHandle pilot, SimHandle sim, ref SizedControls controls);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern int apsis_pilot_point(PilotHandle pilot, double x, double y, int firing);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern int apsis_pilot_advance(PilotHandle pilot, SimHandle sim, double seconds);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern int apsis_pilot_camera(PilotHandle pilot, out ViewCamera result);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern int apsis_pilot_draw(PilotHandle pilot, SimHandle sim, out IntPtr result);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern int apsis_sim_set_position(SimHandle sim, byte[] id, double x, double y);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern int apsis_sim_set_velocity(SimHandle sim, byte[] id, double x, double y);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern int apsis_sim_push(SimHandle sim, byte[] id, double x, double y);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern int apsis_sim_tune(SimHandle sim, byte[] id, byte[] fields);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern int apsis_sim_set_health(SimHandle sim, byte[] id, double left, double most);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern int apsis_sim_hurt(
            SimHandle sim, byte[] id, double damage, double knock_x, double knock_y, double safe_seconds);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern int apsis_sim_kill(SimHandle sim, byte[] id);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern int apsis_sim_respawn(SimHandle sim, byte[] id);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern int apsis_sim_set_signal(SimHandle sim, byte[] id, Order order);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern int apsis_sim_set_on(SimHandle sim, byte[] id, Order order);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern int apsis_sim_take_over(SimHandle sim, byte[] id, int is_taken);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern int apsis_sim_take_over_kind(SimHandle sim, byte[] kind, int is_taken);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern int apsis_sim_take_over_type(SimHandle sim, byte[] type, int is_taken);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern int apsis_sim_collect(SimHandle sim, byte[] id);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern int apsis_sim_win(SimHandle sim, byte[] id);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern IntPtr apsis_sim_spawn(SimHandle sim, byte[] name, double x, double y, byte[] fields);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern IntPtr apsis_sim_spawn_type(SimHandle sim, byte[] name, double x, double y, byte[] fields);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern IntPtr apsis_sim_spawn_prefab(SimHandle sim, byte[] name, double x, double y, byte[] fields);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern int apsis_sim_remove(SimHandle sim, byte[] id);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern int apsis_sim_revision(SimHandle sim);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern int apsis_sim_add_walker(SimHandle sim, byte[] id, byte[] tuning, int works_switches);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern int apsis_sim_steer(SimHandle sim, byte[] id, ref SizedInput input);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern int apsis_sim_walker(SimHandle sim, byte[] id, out Player result);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern int apsis_sim_walker_moves(SimHandle sim, byte[] id, ref Moves result);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern int apsis_sim_walker_count(SimHandle sim);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern IntPtr apsis_sim_walker_id(SimHandle sim, int index);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern int apsis_sim_health(SimHandle sim, byte[] id, ref Health result);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern int apsis_sim_event_detail_count(SimHandle sim);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern int apsis_sim_event_detail(SimHandle sim, int index, ref EventDetail result);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern int apsis_pilot_give_time(PilotHandle pilot, double seconds);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern int apsis_pilot_step(PilotHandle pilot, SimHandle sim);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern int apsis_sim_cast_ray(
            SimHandle sim, double x, double y, double move_x, double move_y, ref Filter filter, ref Hit result);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern int apsis_sim_sweep(
            SimHandle sim, ref Probe probe, double move_x, double move_y, ref Filter filter, ref Hit result);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern int apsis_sim_find_overlaps(
            SimHandle sim, ref Probe probe, ref Filter filter, [Out] Overlap[] result, int capacity);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern int apsis_sim_entities_of_kind(SimHandle sim, byte[] kind, [Out] int[] result, int capacity);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern int apsis_sim_entities_of_type(SimHandle sim, byte[] type, [Out] int[] result, int capacity);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern int apsis_sim_kind_keys(SimHandle sim, byte[] id, [Out] IntPtr[] result, int capacity);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern int apsis_tuning_keys([Out] IntPtr[] result, int capacity);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern int apsis_sim_kind_field(SimHandle sim, byte[] id, byte[] key, out IntPtr result);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern int apsis_sim_tuning_field(SimHandle sim, byte[] id, byte[] key, out IntPtr result);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern int apsis_sim_has(SimHandle sim, byte[] id);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern int apsis_sim_shot_count(SimHandle sim);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern int apsis_sim_shot(SimHandle sim, int index, ref Shot result);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern DrawingHandle apsis_drawing_new();
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern void apsis_drawing_free(IntPtr drawing);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern int apsis_pilot_draw_parts(PilotHandle pilot, SimHandle sim, DrawingHandle drawing);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern int apsis_sim_draw_parts(SimHandle sim, ref ViewCamera camera, double blend, DrawingHandle drawing);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern int apsis_sim_draw_parts_in(SimHandle sim, ref Box area, double blend, DrawingHandle drawing);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern int apsis_drawing_parts(DrawingHandle drawing, out IntPtr result);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern int apsis_drawing_hide(DrawingHandle drawing, By by, byte[] name, int hidden);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern int apsis_drawing_triangles(DrawingHandle drawing, ref Triangles result);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern int apsis_drawing_picture_size(DrawingHandle drawing, byte[] path, out Vec2 result);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern int apsis_sim_layer_count(SimHandle sim);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern IntPtr apsis_sim_layer(SimHandle sim, int depth);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern int apsis_sim_sky_color(SimHandle sim, out uint result);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern int apsis_sim_draw_backdrop(SimHandle sim, ref ViewCamera camera, out IntPtr result);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern int apsis_camera_to_screen(ref ViewCamera camera, double x, double y, out Vec2 result);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern int apsis_camera_to_world(ref ViewCamera camera, double x, double y, out Vec2 result);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern int apsis_camera_visible(ref ViewCamera camera, out Box result);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern int apsis_camera_zoom_within(ref ViewCamera camera, ref Box room, out double result);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern int apsis_camera_pan(ref ViewCamera camera, double x, double y);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern int apsis_camera_zoom_about(ref ViewCamera camera, double x, double y, double zoom);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern int apsis_camera_frame(ref ViewCamera camera, ref Box box, double max_zoom);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern int apsis_camera_follow(
            ref ViewCamera camera, ref Vec2 position, ref Vec2 up, int turning, double seconds, ref Box room);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern int apsis_camera_follow(
            ref ViewCamera camera, ref Vec2 position, ref Vec2 up, int turning, double seconds, IntPtr none);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern int apsis_pilot_set_camera(PilotHandle pilot, ref ViewCamera camera);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern int apsis_pilot_settle(PilotHandle pilot, SimHandle sim);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern int apsis_pilot_drawn_pose(PilotHandle pilot, SimHandle sim, byte[] id, out Vec2 position, out double angle);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern int apsis_sim_save(SimHandle sim, out IntPtr result);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern int apsis_sim_save_with_note(SimHandle sim, byte[] note, int note_size, out IntPtr result);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern int apsis_note_in(byte[] bytes, int size, [Out] byte[] note, int room);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern int apsis_sim_restore(SimHandle sim, byte[] bytes, int size);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern int apsis_sim_start_recording(SimHandle sim);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern IntPtr apsis_sim_replay(SimHandle sim);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern int apsis_replay_step(ReplayHandle replay, SimHandle sim);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern int apsis_file_write(IntPtr file, byte[] bytes, int size);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern SimHandle apsis_sim_load_with(Reader[] reader, byte[] path);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern CampaignHandle apsis_campaign_open_with(Reader[] reader, byte[] path);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern ReplayHandle apsis_replay_load_with(Reader[] reader, byte[] path);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern SimHandle apsis_sim_from_text(byte[] text, int size, byte[] path, Reader[] reader);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern CampaignHandle apsis_campaign_from_text(byte[] text, int size, byte[] path);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern ReplayHandle apsis_replay_from_text(byte[] text, int size);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern int apsis_sim_reload(SimHandle sim);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern int apsis_sim_reload_from_text(SimHandle sim, byte[] text, int size);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern int apsis_sim_reload_if_changed(SimHandle sim);
    }

    #endregion
}
