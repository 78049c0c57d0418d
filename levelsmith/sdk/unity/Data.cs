// The core's JSON as classes, for Unity's JsonUtility. A level that it writes from them is one that the core reads.

using System;

namespace Levelsmith.Data
{
    [Serializable]
    public class Pack
    {
        public int version;
        public Level[] levels = { };
    }

    /// <summary>Cells are numbered row by row from 0. A Kakuro's rows and columns count its clue border.</summary>
    [Serializable]
    public class Level
    {
        public string id = "", game = "";
        public int rows, columns, digits;
        public Group[] groups = { };
        public Kind[] kinds = { };
        public int[] solution = { };
        public int moves, effort;
        public string grade = "", hardest = "", chapter = "", teaches = "", date = "";
    }

    [Serializable]
    public class Group
    {
        public string kind = "";
        public int[] cells = { };
        public int value, color;
        public string[] ways = { };
    }

    /// <summary>A studio's own kind of group.</summary>
    [Serializable]
    public class Kind
    {
        public string name = "", label = "", rule = "";
        public bool ordered, overlaps, joined = true;
    }

    /// <summary>Each array is empty, or has an item for every cell: a digit or 0, and marks such as "135".</summary>
    [Serializable]
    public class Position
    {
        public int[] entries = { };
        public string[] marks = { };
        public string checking = "";
    }

    [Serializable]
    public class Verdict
    {
        public string verdict = "";
        public int[] cells = { }, groups = { }, solution = { };
    }

    /// <summary>Only the statuses "move" and "mistake" have a move. Otherwise the brief says why not.</summary>
    [Serializable]
    public class Hint
    {
        public string status = "", brief = "";
        public int[] cells = { };
        public Move[] after = { };
        public Move move = new Move();
    }

    [Serializable]
    public struct CellDigit
    {
        public int cell, digit;
    }

    [Serializable]
    public class Step
    {
        public string technique = "", name = "", meaning = "", brief = "";
        public bool known;
        public CellDigit[] answers = { }, removals = { }, erased = { }, restored = { }, candidates = { };
        public int[] groups = { }, lines = { }, cells = { }, needs = { };
    }

    /// <summary>A class apart from Step, because Unity will not serialize a type that holds itself.</summary>
    [Serializable]
    public class Move : Step
    {
        public Step[] steps = { };
    }
}
