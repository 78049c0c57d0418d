// Checks the hint rule against the published vectors. Give Run the text of pack.json and of hints.json.

using System;
using UnityEngine;

namespace Levelsmith
{
    public static class VectorCheck
    {
        [Serializable]
        public class HintVector
        {
            public int level;
            public int[] entries;
            public string[] marks;
            public bool tell_wrong;
            public Hint hint;
        }

        [Serializable]
        public class HintVectors
        {
            public HintVector[] vectors;
        }

        public static bool Run(string packJson, string hintsJson, Action<string> log)
        {
            var levels = Pack.Load(packJson).levels;
            var vectors = JsonUtility.FromJson<HintVectors>(hintsJson).vectors;
            int right = 0;
            for (int index = 0; index < vectors.Length; index++)
            {
                var vector = vectors[index];
                var hint = new Position(levels[vector.level], vector.entries, vector.marks).FindHint(vector.tell_wrong);
                if (Spell(hint) == Spell(vector.hint)) right++;
                else log($"vector {index}: got {Spell(hint)}");
            }
            log($"{right} of {vectors.Length} hints are right");
            return right == vectors.Length;
        }

        static string Spell(Hint hint) =>
            $"{hint.kind} {hint.cell} {hint.digit} {hint.group} {hint.line} [{string.Join(",", hint.moves)}]";
    }
}
