using MoonSharp.Interpreter;
using MoonSharp.Interpreter.Loaders;

/// <summary>MoonSharp as LuaCsSetup.Initialize sets it up.</summary>
static class Interpreter
{
    const CoreModules OfLuaCs = CoreModules.Preset_SoftSandbox | CoreModules.Debug | CoreModules.IO | CoreModules.OS_System;

    public static Script Create(string moduleFolder)
    {
        // Only the game's fork has this option.
        Script.GlobalOptions.GetType()
            .GetProperty("ShouldPCallCatchException")
            ?.SetValue(Script.GlobalOptions, (Func<Exception, bool>)(_ => true));

        // LuaCs puts its own load and require in place of LoadMethods. The mod is handed neither.
        var script = new Script(OfLuaCs | CoreModules.LoadMethods);
        script.Options.ScriptLoader = new FileSystemScriptLoader { ModulePaths = [$"{moduleFolder}/?.lua"] };
        script.Options.CheckThreadAccess = false;
        return script;
    }
}
