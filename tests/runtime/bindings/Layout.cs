// Prints the binding's structs, enums and imported functions as the runtime sees them, for layout_test.py.

using System;
using System.Linq;
using System.Reflection;
using System.Runtime.InteropServices;
using Apsis;

static class Layout
{
    static string Passed(Type type)
    {
        if (type.IsByRef) return Passed(type.GetElementType()) + "*";
        if (type.IsArray) return Passed(type.GetElementType()) + "*";
        return type.IsEnum ? Enum.GetUnderlyingType(type).Name : type.Name;
    }

    static void PrintFunction(string name, MethodInfo method)
    {
        var types = method.GetParameters().Select(each => each.ParameterType).Prepend(method.ReturnType);
        Console.WriteLine($"function {name} {string.Join(" ", types.Select(Passed))}");
    }

    static void PrintStruct(Type type)
    {
        Console.WriteLine($"struct {type.Name} {Marshal.SizeOf(type)}");
        foreach (FieldInfo field in type.GetFields(BindingFlags.Instance | BindingFlags.Public | BindingFlags.NonPublic))
        {
            long offset = (long)Marshal.OffsetOf(type, field.Name);
            Console.WriteLine($"member {type.Name} {field.Name} {offset} {Marshal.SizeOf(field.FieldType)} {field.FieldType.Name}");
        }
    }

    static void Main()
    {
        Assembly binding = typeof(Simulation).Assembly;
        Type native = binding.GetType("Apsis.Native");
        Type[] shared = { typeof(Vec2), typeof(Box), typeof(Probe), typeof(ViewCamera), typeof(TriangleVertex) };
        foreach (Type type in native.GetNestedTypes().Concat(shared))
        {
            if (type.IsValueType && !type.IsEnum) PrintStruct(type);
            if (type.IsSubclassOf(typeof(Delegate))) PrintFunction(type.Name, type.GetMethod("Invoke"));
        }
        foreach (Type type in binding.GetTypes().Where(each => each.IsEnum))
        {
            foreach (string name in Enum.GetNames(type)) Console.WriteLine($"constant {type.Name} {name} {(int)Enum.Parse(type, name)}");
        }
        foreach (MethodInfo method in native.GetMethods().Where(each => each.Attributes.HasFlag(MethodAttributes.PinvokeImpl)))
        {
            Marshal.Prelink(method);
            PrintFunction(method.Name, method);
        }
    }
}
