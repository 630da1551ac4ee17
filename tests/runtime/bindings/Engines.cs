// Stand-ins for the little of Unity and Godot that the manual's sketches name. They let a compiler check the sketches'
// use of Apsis, and say nothing about the engines.

using System;

namespace AOT
{
    public sealed class MonoPInvokeCallbackAttribute : Attribute
    {
        public MonoPInvokeCallbackAttribute(Type type) { }
    }
}

namespace UnityEngine
{
    public class MonoBehaviour { public Transform transform; }
    public class Transform { public Vector3 position, up; }
    public struct Vector3 { public Vector3(float x, float y) { } }
    public static class Application { public static string streamingAssetsPath; }
    public static class Time { public static float fixedDeltaTime; }

    public static class Input
    {
        public static float GetAxisRaw(string name) => 0;
        public static bool GetButton(string name) => false;
    }
}

namespace Godot
{
    public struct Vector2 { public Vector2(float x, float y) { } }

    public class Node2D
    {
        public Vector2 Position;
        public float Rotation;

        public virtual void _Ready() { }
        public virtual void _PhysicsProcess(double delta) { }
        public virtual void _ExitTree() { }
    }

    public static class Input
    {
        public static float GetAxis(string negative, string positive) => 0;
        public static bool IsActionPressed(string action) => false;
    }

    public static class FileAccess
    {
        public static bool FileExists(string path) => false;
        public static byte[] GetFileAsBytes(string path) => null;
    }
}
