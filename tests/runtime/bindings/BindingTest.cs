// BindingTest SOURCE_FOLDER runs each public method of this class.

using System;
using System.Collections.Generic;
using System.IO;
using System.Linq;
using System.Reflection;
using System.Runtime.CompilerServices;
using System.Text;
using Apsis;

static class BindingTest
{
    const string Player = Simulation.ThePlayer;
    static string root;

    static int Main(string[] arguments)
    {
        root = arguments[0];
        int failures = 0;
        foreach (MethodInfo test in typeof(BindingTest).GetMethods(BindingFlags.Public | BindingFlags.Static))
        {
            try
            {
                test.Invoke(null, null);
            }
            catch (TargetInvocationException failure)
            {
                Console.Error.WriteLine($"{test.Name}: {failure.InnerException}");
                ++failures;
            }
        }
        return failures;
    }

    static void Same<T>(T seen, T wanted, [CallerLineNumber] int line = 0)
    {
        if (!Equals(seen, wanted)) throw new Exception($"Line {line}: {seen}, and not {wanted}.");
    }

    static void Holds(bool condition, [CallerLineNumber] int line = 0) => Same(condition, true, line);

    static T Refused<T>(Action call, string words, [CallerLineNumber] int line = 0) where T : Exception
    {
        try
        {
            call();
        }
        catch (T refusal) when (refusal.Message.Contains(words))
        {
            return refusal;
        }
        throw new Exception($"Line {line}: it was not refused.");
    }

    static string Fixture(string name) => Path.Combine(root, "tests/fixtures", name);
    static Simulation Cave() => Simulation.Load(Fixture("types/cave.level.json"));
    static Simulation Evergreen() => Simulation.Load(Path.Combine(root, "samples/levels/evergreen.level.json"));
    static string Joined<T>(IEnumerable<T> items) => string.Join(" ", items);

    static string LevelNamed(string name) =>
        "{\"format\": \"apsis-level\", \"version\": 1, \"name\": \"" + name + "\", \"properties\": {\"par\": 12}," +
        "\"entities\": [{\"id\": \"start\", \"kind\": \"spawn\"}]}";

    static void Collect()
    {
        GC.Collect();
        GC.WaitForPendingFinalizers();
        GC.Collect();
    }

    public static void ReadsEntitiesAndTypes()
    {
        using (Simulation sim = Cave())
        {
            Same(sim.Name, "Cave");
            Holds(sim.Extent.Max.X >= 900);
            Same(sim.Entities[sim.IndexOf("flag")].Position, new Vec2(-200, -24));
            Same(sim.Entities.Count(each => each.Kind == "goal"), 1);
            Same(Joined(sim.EntitiesOfType("Slime").Select(each => each.Id).Take(2)), "quick-slime slime");
            Same(sim.EntitiesOfKind("goal").Single().Size, new Vec2(48, 48));
            Same(sim.Has("ghost"), false);
            Same(Joined(sim.Field("rich-chest", "guards").Select(item => item.Text)), "slime quick-slime");
            Same(sim.Field("quick-slime", "route")[1].Point, new Vec2(96, -16));
            Same(Joined(new[] { "lock", "gold", "secret" }.Select(name => sim.Field("rich-chest", name)[0].Type)), "Text Number Bool");
            Same(sim.Properties("rich-chest").Single(each => each.Name == "owner").Text, "king");
            Same(sim.KindField("quick-slime", "speed")[0].Number, 60);
            Holds(sim.KindKeys("slime").Contains("weak_to"));
            Same(sim.TuningField(Player, "grapple")[0].Bool, true);
            Holds(Simulation.TuningKeys().Contains("jump.height"));
            TypeView chest = sim.Types()[0];
            Same(Joined(chest.Fields.Single(each => each.Name == "lock").Values), "open iron");
            Same(Joined(new[] { chest.Color.R, chest.Color.G, chest.Color.B, chest.Color.A }), "255 216 102 255");
            Same(sim.Points(sim.Spawn("marker", new Vec2(), "{\"points\": [[1, 2], [3, 4]]}"))[1], new Vec2(3, 4));
            Holds(sim.Outlines().Any(outline => outline.Points.Any(point => (point - new Vec2(-300, 0)).Length < 0.1)));
            Same(sim.GravityAt(new Vec2()), new Vec2(0, 1500));
        }
    }

    public static void ReadsAMovingWorldAndAReplay()
    {
        using (Simulation sim = Simulation.Load(Fixture("motion/fair.level.json")))
        using (Replay replay = Replay.FromText(File.ReadAllText(Fixture("motion/fair.replay.json"))))
        {
            Same(sim.Motion("spoke").Parent, "wheel");
            Holds(sim.CarriedOutlines().Any(load => load.Outlines[0].Type == OutlineType.OneWay));
            while (sim.Tick < replay.Ticks && !sim.Won) sim.Step(replay.InputAt(sim.Tick));
            Holds(sim.Won);
            Same(Math.Round(sim.Motion("spoke").Spin), 45);
            Same(sim.Events.Last().Type, GameEventType.Won);
        }
    }

    public static void Asks()
    {
        using (Simulation sim = Cave())
        {
            Holds(sim.CastRay(new Vec2(50, -100), new Vec2(0, 200), out CastHit hit));
            Same(Joined(new object[] { hit.Entity, hit.Categories, hit.Point, hit.Fraction }), "floor Ground (50, 0) 0.5");
            Same(sim.CastRay(new Vec2(50, -100), new Vec2(0, -200), out hit), false);
            var others = new QueryFilter(Category.Enemy, ignore: "slime", type: "Slime");
            Holds(sim.Sweep(Probe.Capsule(new Vec2(0, -20), new Vec2(1, 0), 5, 30), new Vec2(500, 0), out hit, others));
            Same(hit.Entity, "quick-slime");
            Holds(Math.Abs(hit.Fraction * 500 - 369) < 1);

            for (int i = 0; i < 40; ++i) sim.Spawn("pickup", new Vec2(i, -500));
            var found = new List<Overlap>();
            sim.FindOverlaps(Probe.Circle(new Vec2(0, -500), 100), found, Category.Pickup);
            Same(found.Select(each => each.Entity).Distinct().Count(), 40);
            sim.Step(new TickInput { Fire = true, Gun = Gun.Blue, Aim = -90 });
            Same(sim.Shots.Single().Gun, Gun.Blue);
        }
    }

    public static void PilotsAndDraws()
    {
        using (Simulation sim = Evergreen())
        using (var pilot = new Pilot(sim, 640, 360))
        using (var drawing = new Drawing())
        {
            var events = new List<BriefEvent>();
            pilot.Advance(0.1);
            pilot.Control(new Controls { Stick = new Vec2(1, 0), Jump = true });
            pilot.Advance(0.1, events);
            Holds(events.Any(each => each.Type == GameEventType.Jumped));
            Holds(sim.Player.Velocity.X > 0);
            Same(pilot.DrawnPosition("thorns", out double angle), new Vec2(1520, -210));
            Same(angle, 180);

            pilot.SetView(960, 720);
            drawing.Hide(By.Role, "player");
            pilot.Draw(drawing);
            TriangleVertex[] vertices = null;
            var batches = new List<TriangleBatch>();
            int count = drawing.Triangles(ref vertices, batches);
            Same(batches.Sum(batch => batch.Count), count);
            Holds(count > 1000);
            Holds(vertices.Take(count).All(each => each.U >= 0 && each.U <= 1 && each.V >= 0 && each.V <= 1));
            Holds(vertices[count - 1].A > 0);
            Holds(batches.Any(batch => batch.Kind == BatchKind.Text && batch.Text == "Fetch the key"));
            Same(batches.Single(batch => batch.Kind == BatchKind.Gap).Role, "player");
            Holds(drawing.PictureSize(batches.First(batch => batch.Texture >= 0).Picture).X > 0);
            Same(drawing.Parts().Last().Shapes[0].Type, ShapeType.Picture);
            Holds(pilot.Scene().Length > sim.Scene(pilot.Camera.Visible).Length);
            Holds(sim.Backdrop(pilot.Camera).Any(shape => ((PictureFlags)shape.Style).HasFlag(PictureFlags.RepeatX)));
            Same(sim.SkyColor.R, (byte)0x5f);
            Same(sim.Layers.Single(), "");
        }
    }

    public static void MovesCameras()
    {
        var camera = new ViewCamera(new Vec2(100, 0), new Vec2(400, 200), zoom: 2);
        Same(camera.ToScreen(new Vec2(110, 0)), new Vec2(220, 100));
        camera.Pan(new Vec2(20, 0));
        Same(camera.ToWorld(new Vec2(200, 100)), new Vec2(90, 0));
        Same(camera.ZoomWithin(new Box(new Vec2(), new Vec2(100, 100))), 4);
        camera.Follow(new Vec2(5000, 0), new Vec2(0, -1), false, 0.1);
        Holds(camera.Centre.X > 90);
        Refused<ApsisException>(() => new ViewCamera().Pan(new Vec2()), "32,768");
    }

    public static void LoadsThroughAReaderThatOnlyACopyKeepsAlive()
    {
        Simulation copy;
        using (Simulation sim = Simulation.Load("types/cave.level.json", new FileReader(
            path => File.Exists(Fixture(path)) ? File.ReadAllBytes(Fixture(path)) : null)))
        {
            copy = sim.Copy();
        }
        Collect();
        Holds(copy.Has(copy.SpawnPrefab("vault", new Vec2(0, -300)) + "/chest"));
        Same(copy.Reload(), Reloaded.Level);
    }

    public static void Reloads()
    {
        string text = LevelNamed("Höhle 洞");
        var reader = new FileReader(path => path == "ü.level.json" ? Encoding.UTF8.GetBytes(text) : null, path => text.Length);
        using (Simulation sim = Simulation.Load("ü.level.json", reader))
        {
            Same(sim.Name, "Höhle 洞");
            Same(sim.Properties().Single().Number, 12);
            Same(sim.ReloadIfChanged(), Reloaded.Nothing);
            text = LevelNamed("🌙");
            Same(sim.ReloadIfChanged(), Reloaded.Level);
            Refused<ApsisException>(() => sim.ReloadFromText("{"), "");
            Same(sim.Name, "🌙");
        }
        var broken = new FileReader(path => throw new IOException("The disc is out."));
        Same(Refused<ApsisException>(() => Simulation.Load("a.level.json", broken), "a.level.json").InnerException?.Message, "The disc is out.");
        Same(Refused<ApsisException>(() => Simulation.FromText(""), "").InnerException, null);
    }

    public static void FollowsACampaign()
    {
        using (Campaign campaign = Campaign.Open(Path.Combine(root, "samples/levels/campaign.world.json")))
        using (Simulation sim = Simulation.Load(campaign.Levels[0].Path))
        {
            Same(campaign.After(0, sim), 1);
            Same(campaign.After(campaign.Levels.Count - 1, sim), null);
            Refused<ApsisException>(() => campaign.After(-1, sim), "index");
        }
    }

    public static void GivesTheRightIdsWhereAddressesAreUsedAgain()
    {
        using (Simulation sim = Cave())
        {
            byte[] start = sim.Save();
            for (int i = 0; i < 1500; ++i)
            {
                string id = $"coin-{i:0000}";
                Same(sim.Spawn("pickup", sim.Player.Position, "{\"id\": \"" + id + "\"}"), id);
                sim.Step(new TickInput());
                Same(sim.Events.Single(each => each.Type == GameEventType.Collected).Entity, id);
                // Past a thousand ids that have gone, the binding drops their strings.
                if (i % 2 == 0 || i > 200) sim.Remove(id);
                else sim.Restore(start);
            }
        }
    }

    public static void RefusesBadArgumentsAndChangesNothing()
    {
        using (Simulation sim = Cave())
        {
            string stale = sim.Spawn("enemy", new Vec2(50, -20));
            sim.Remove(stale);
            sim.Step(new TickInput());
            byte[] before = sim.Save();

            Refused<ArgumentNullException>(() => sim.Kill(null), "id");
            Refused<ArgumentNullException>(() => sim.Restore(null), "bytes");
            Refused<ArgumentNullException>(() => new Pilot(null, 640, 360), "sim");
            Refused<ArgumentNullException>(() => sim.Draw(null, new Box()), "drawing");
            Refused<ArgumentException>(() => sim.Kill("slime\0y"), "zero");
            Refused<ApsisException>(() => sim.Push(Player, new Vec2(double.NaN, 0)), "not finite");
            Refused<ApsisException>(() => sim.CastRay(new Vec2(double.NaN, 0), new Vec2(), out CastHit _), "finite");
            Refused<ApsisException>(() => sim.Restart(new Vec2(double.NaN, 0)), "not finite");
            Refused<ApsisException>(() => sim.Hurt(stale, 1), stale);
            Refused<ApsisException>(() => sim.Entity(stale), stale);
            Refused<ApsisException>(() => sim.Spawn("pickup", new Vec2(), "{\"radiuz\": 3}"), "radiuz");
            Refused<ApsisException>(() => sim.Steer("plain-chest", new TickInput()), "add_walker");
            Refused<ApsisException>(() => sim.Step(new TickInput { Gun = (Gun)7 }), "gun");
            Refused<ApsisException>(() => sim.StartRecording(), "before");
            Refused<ApsisException>(() => sim.ReplayText(), "record");
            Refused<ApsisException>(() => sim.Restore(before.Take(before.Length - 1).ToArray()), "damaged");
            Refused<ApsisException>(() => sim.Events[99].ToString(), "index");
            Refused<ApsisException>(() => new Drawing().Parts(), "");
            Holds(Simulation.NoteIn(sim.Save(new byte[] { 7, 0, 9 })).SequenceEqual(new byte[] { 7, 0, 9 }));
            Same(Simulation.NoteIn(before).Length, 0);
            Holds(sim.Save().SequenceEqual(before));
        }
    }

    public static void RefusesWhatIsDisposed()
    {
        Simulation sim = Evergreen();
        var pilot = new Pilot(sim, 640, 360);
        var drawing = new Drawing();
        ViewList<EntityView> entities = sim.Entities;
        pilot.Draw(drawing);
        sim.Dispose();
        sim.Dispose();
        Refused<ObjectDisposedException>(() => sim.Step(new TickInput()), "");
        Refused<ObjectDisposedException>(() => entities.First(), "");
        Refused<ObjectDisposedException>(() => pilot.Step(), "");
        Holds(drawing.Parts().Length > 0);
        drawing.Dispose();
        Refused<ObjectDisposedException>(() => drawing.Parts(), "");
    }

    /// <summary>A game's frame, with all that it keeps from one to the next.</summary>
    sealed class Game
    {
        public readonly Simulation Sim = Evergreen();
        public readonly bool[] HasSeen = new bool[Enum.GetValues(typeof(GameEventType)).Length];
        readonly Drawing drawing = new Drawing();
        readonly List<Overlap> overlaps = new List<Overlap>(64);
        readonly List<TriangleBatch> batches = new List<TriangleBatch>(1024);
        TriangleVertex[] vertices = new TriangleVertex[100000];
        readonly Pilot pilot;

        public Game()
        {
            Sim.SetHealth(Player, 1000, 1000);
            Sim.TakeOverKind("enemy");
            Sim.AddWalker(Sim.Spawn("marker", new Vec2(200, -17), "{\"id\": \"zoë\"}"));
            pilot = new Pilot(Sim, 640, 360);
        }

        public void Play(int frames)
        {
            for (int frame = 0; frame < frames; ++frame)
            {
                pilot.Control(new Controls { Stick = new Vec2(1, 0), Jump = frame % 40 < 20 });
                pilot.GiveTime(1.0 / 60);
                while (pilot.Step()) Act();
                Sim.Step(new TickInput { Move = 1 });
                Act();
                Sim.ReloadIfChanged();
            }
        }

        public void Draw(ViewCamera camera)
        {
            Sim.Draw(drawing, camera);
            drawing.Triangles(ref vertices, batches);
            pilot.Draw(drawing);
            drawing.Triangles(ref vertices, batches);
        }

        void Act()
        {
            foreach (GameEvent happened in Sim.Events)
            {
                HasSeen[(int)happened.Type] = true;
                if (happened.Type == GameEventType.Touched && Sim.Entity(happened.Entity).Kind == "enemy")
                    Sim.Hurt(happened.Walker, 1, happened.Normal * 100, 0.5);
            }
            WalkerView hero = Sim.Player;
            foreach (string id in Sim.Walkers) Sim.Steer(id, new TickInput { Move = Math.Sign(hero.Position.X - Sim.Walker(id).Position.X) });
            foreach (EntityView entity in Sim.Entities) Sim.Motion(entity.Id);
            Sim.CastRay(hero.Position, new Vec2(Sim.Moves.Facing * 500, Sim.Health(Player).Left), out CastHit hit);
            Sim.Sweep(Probe.Circle(hero.Position, 4), hit.Normal, out hit, new QueryFilter(Category.All, ignore: "zoë"));
            Sim.FindOverlaps(Probe.Circle(hero.Position, 300), overlaps, Category.All);
        }
    }

    static long BytesAllocatedBy(Action work)
    {
        long before = GC.GetAllocatedBytesForCurrentThread();
        work();
        return GC.GetAllocatedBytesForCurrentThread() - before;
    }

    public static void AllocatesNothingInAStep()
    {
        Holds(BytesAllocatedBy(() => GC.KeepAlive(new object())) > 0);
        // The first game has the runtime compile it all. The second has then seen no event and no id.
        new Game().Play(200);
        var game = new Game();
        Same(BytesAllocatedBy(() => game.Play(200)), 0);
        foreach (GameEventType type in new[] { GameEventType.Jumped, GameEventType.Touched, GameEventType.Hurt })
            Holds(game.HasSeen[(int)type]);

        using (Simulation cave = Cave())
        {
            cave.SpawnPrefab("vault", new Vec2(0, -300));
            Simulation copy = cave.Copy();
            Same(BytesAllocatedBy(() => { foreach (EntityView entity in copy.Entities) copy.Has(entity.Id); }), 0);
        }

        // A drawing makes a string of each picture and each text once.
        var camera = new ViewCamera(new Vec2(1000, 0), new Vec2(3000, 1000));
        game.Draw(camera);
        Same(BytesAllocatedBy(() => { for (int i = 0; i < 20; ++i) game.Draw(camera); }), 0);
    }
}
