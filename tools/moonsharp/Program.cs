// Runs one share of the compiled specs, in place of busted, which needs C modules.
// Arguments: <module folder> <filter> <share> <shares> <spec module>...
using System.Text;
using MoonSharp.Interpreter;

Console.OutputEncoding = new UTF8Encoding(false);
var (folder, filter, share, shares) = (args[0], args[1], int.Parse(args[2]), int.Parse(args[3]));
var script = Interpreter.Create(folder);
var tests = new List<(string Name, Closure Run)>();

// A coroutine has its own stacks, so what a crash leaves on them cannot reach the next test.
bool Attempt(string name, DynValue function, params object[] values)
{
    try
    {
        script.CreateCoroutine(function).Coroutine.Resume(values);
        return true;
    }
    catch (Exception problem)
    {
        var text = problem is InterpreterException lua ? lua.DecoratedMessage ?? lua.Message : problem.ToString();
        Console.WriteLine($"FAIL {name}: {text.ReplaceLineEndings("\n    ")}");
        return false;
    }
}

script.Globals["it"] = (Action<string, Closure>)((name, run) => tests.Add((name, run)));
foreach (var spec in args[4..]) Attempt(spec, script.Globals.Get("require"), spec);

foreach (var (name, run) in tests.Where(test => filter.Split('|').Any(test.Name.Contains)).Where((_, index) => index % shares == share))
{
    if (Attempt(name, DynValue.NewClosure(run))) Console.WriteLine($"PASS {name}");
}
