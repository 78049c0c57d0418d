// Makes a level and asks for its first hint, outside any engine. README.md has the commands.

using System;
using Levelsmith;

static class Example
{
    static void Main()
    {
        using (var core = new Core())
        {
            string level = core.Generate("{\"size\": 6, \"max_moves\": 40}", "7", 0);
            Console.WriteLine(level);
            Console.WriteLine(core.Hint(level));
        }
    }
}
