// Reads a Levelsmith pack. Copy this file and Position.cs into Assets; docs/engines.md explains them.

using System;
using UnityEngine;

namespace Levelsmith
{
    [Serializable]
    public class Pack
    {
        public string format = "";
        public int version;
        public Level[] levels = { };

        public static Pack Load(string json)
        {
            var pack = JsonUtility.FromJson<Pack>(json);
            if (pack == null || pack.format != "levelsmith-pack" || pack.version != 1)
                throw new FormatException("Not a version 1 Levelsmith pack");
            return pack;
        }
    }

    /// <summary>Cells are numbered row by row from 0. What a pack leaves out is empty.</summary>
    [Serializable]
    public class Level
    {
        public string id = "", game = "";
        public int rows, columns, digits;
        public Group[] groups = { };
        public int[] solution = { };
        public int moves, effort;
        public string grade = "", hardest = "", chapter = "", teaches = "", date = "";
        public Move[] walkthrough = { };
    }

    [Serializable]
    public class Group
    {
        public string kind = "";
        public int[] cells = { };
        public int value, color;
    }

    [Serializable]
    public struct CellDigit
    {
        public int cell, digit;
    }

    [Serializable]
    public class Step
    {
        public string technique = "", template = "", text = "";
        public CellDigit[] answers = { }, removals = { };
        public int[] groups = { }, lines = { }, cells = { }, needs = { };
        public string[] args = { };
    }

    /// <summary>A class apart from Step, because Unity will not serialize a type that holds itself.</summary>
    [Serializable]
    public class Move : Step
    {
        public Step[] steps = { };
    }
}
