// The C# program of same_run_test.py.

using System;
using System.IO;
using Apsis;

static class Scripted
{
    const int HalfTime = 120, FullTime = 240;
    const string Friend = "zoë";

    static void GiveTimedCommands(Simulation sim)
    {
        switch (sim.Tick)
        {
            case 0:
                sim.SetHealth(Simulation.ThePlayer, 5, 5);
                sim.TakeOverKind("enemy");
                sim.TakeOverType("Slime");
                sim.Tune(Simulation.ThePlayer, "{\"run_speed\":200.5}");
                sim.Spawn("marker", new Vec2(60, -17), "{\"id\":\"zoë\"}");
                sim.AddWalker(Friend, "{\"run_speed\":120}", worksSwitches: true);
                break;
            case 10:
                sim.Spawn("door", new Vec2(850, -48), "{\"id\":\"door\",\"size\":[20,96]}");
                sim.Spawn("button", new Vec2(-100, -3), "{\"id\":\"button\"}");
                sim.Spawn("crate", new Vec2(-50, -200), "{\"id\":\"crate\"}");
                sim.Spawn("pickup", new Vec2(0, -300), "{\"id\":\"coin\"}");
                sim.SpawnType("Slime", new Vec2(500, -16));
                sim.SpawnPrefab("vault", new Vec2(750, 0));
                break;
            case 20:
                sim.SetOn("door", true);
                sim.SetSignal("button", false);
                sim.TakeOver("quick-slime", false);
                sim.Push("crate", new Vec2(-50, -100));
                sim.SetVelocity(Friend, new Vec2(10, -300));
                sim.Collect("coin");
                sim.Kill("quick-slime");
                break;
            case 150:
                sim.SetOn("door", null);
                sim.Respawn("quick-slime");
                sim.Remove("spawned-1");
                sim.SetPosition("crate", new Vec2(100, -100));
                sim.Spawn("pickup", new Vec2(0, -200));
                break;
            case FullTime - 1:
                sim.Win("flag");
                break;
        }
    }

    static void PlayUntil(Simulation sim, int lastTick)
    {
        while (sim.Tick < lastTick && !sim.Won)
        {
            GiveTimedCommands(sim);
            Vec2 hero = sim.Player.Position;
            sim.Steer(Friend, new TickInput { Move = sim.Walker(Friend).Position.X < hero.X ? 1 : -1 });
            sim.CastRay(hero, new Vec2(400, 0), out CastHit ahead, Category.Enemy);
            sim.Step(new TickInput { Move = 0.5 + ahead.Fraction / 2, Jump = sim.Tick % 200 < 5, Resync = sim.Tick == HalfTime });
            foreach (GameEvent happened in sim.Events)
            {
                if (happened.Type != GameEventType.Touched || sim.Won) continue;
                sim.Hurt(happened.Walker, 0.25, new Vec2(happened.Normal.X * 200, -200), 0.5);
            }
        }
    }

    static void Main(string[] arguments)
    {
        using (Simulation sim = Simulation.Load(arguments[1]))
        {
            if (arguments[0] == "replay")
            {
                using (Replay replay = Replay.Load(arguments[2]))
                {
                    replay.Begin(sim);
                    while (sim.Tick < replay.Ticks && !sim.Won) replay.Step(sim);
                }
            }
            else if (arguments[0] == "script")
            {
                sim.StartRecording();
                PlayUntil(sim, HalfTime);
                File.WriteAllBytes(arguments[3], sim.Save());
                PlayUntil(sim, FullTime);
                File.WriteAllText(arguments[2], sim.ReplayText());
            }
            else
            {
                sim.Restore(File.ReadAllBytes(arguments[2]));
                PlayUntil(sim, FullTime);
            }
            Console.WriteLine(sim.Hash());
        }
    }
}
